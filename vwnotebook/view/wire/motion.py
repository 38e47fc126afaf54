"""What a browser needs to move a scene by itself: curves, skins and morphs."""

from typing import Any

import numpy as np

from ... import quaternions
from ...animation.animation import Animation
from ...animation.track import Track
from ...drawlist.draw_list import DrawList
from ...geometry.mesh import mesh_data_of
from ...scene.nodes.camera import Camera
from ...scene.nodes.node import parts_of
from ...scene.nodes.shape import Shape
from ...scene.nodes.skin import influences
from ...scene.nodes.skinning import joint_matrices, skin_misfit
from ...transforms import Array
from ..numbering import number_of
from .channels import PARTS, Curves


class MotionWire:
    """Follows one draw list."""

    def __init__(self, draw_list: DrawList) -> None:
        self._draw_list = draw_list
        self._curves: dict[Animation, Curves] = {}
        self._arrays: dict[object, tuple[Any, Array]] = {}
        self._sent: object = None
        self._posed: dict[int, Any] = {}

    @property
    def unplayed(self) -> list[str]:
        """The tracks of playing animations that only the kernel can play."""
        return [name for one, own in self._curves.items() if one.playing for name in own.unplayed]

    def news(self, camera: Camera | None) -> dict[str, Any]:
        """Call it before the resources are read, as it adds to them."""
        draw_list, state = self._draw_list, dict[str, Any]()
        edited = draw_list.animated.take_edits()
        if edited or (camera,) != self._sent:
            self._sent, before, self._arrays = (camera,), self._arrays, {}
            self._curves = {
                one: self._curves_of(one, edited, camera) for one in draw_list.animations
            }
            rigs = {shape: self._rig(shape, before) for shape in draw_list.animated.deformed_shapes}
            arrays = [own.numbers for own in self._curves.values()] + [
                a for _, a in self._arrays.values()
            ]
            draw_list.hold_resources("motion", arrays)
            state["_rigs"] = {
                self._row("shapes", shape): self._linked(rig) for shape, rig in rigs.items()
            }
            state["_clips"] = [self._clip(one, own, camera) for one, own in self._curves.items()]
            channels = (c for own in self._curves.values() for c in own.channels if c.part in PARTS)
            self._posed = {
                row: c.target for c in channels if (row := self._row("nodes", c.target)) is not None
            }
        return state | {"_parts": {row: _parts(node) for row, node in self._posed.items()}}

    def _row(self, table: str, thing: Any) -> int | None:
        return self._draw_list.tables[table].find([thing])[0]

    def _curves_of(
        self, animation: Animation, edited: dict[Any, set[str]], camera: Camera | None
    ) -> Curves:
        """Made again when a track changes, or another field that has gone into a curve."""
        own = self._curves.get(animation)
        if (
            own is None
            or "tracks" in edited.get(animation, ())
            or not edited.keys().isdisjoint(animation.tracks)
        ):
            return Curves(tracks_to_send(animation, self._draw_list, camera))
        for target in own.baked & edited.keys():
            if edited[target] - {
                track.field for track in animation.tracks if track.target is target
            }:
                return Curves(tracks_to_send(animation, self._draw_list, camera))
        return own

    def _clip(self, animation: Animation, own: Curves, camera: Camera | None) -> dict[str, Any]:
        channels = []
        for channel, place in zip(own.channels, own.places):
            is_camera = channel.table == "camera"
            row = (
                (0 if channel.target is camera else None)
                if is_camera
                else self._row(channel.table, channel.target)
            )
            if row is not None:
                named = {n: getattr(channel, n) for n in ("table", "part", "interpolation")}
                channels.append(place | named | {"row": row})
        return {
            "id": number_of(animation),
            "numbers": self._row("resources", own.numbers),
            "channels": channels,
            "triggers": self._draw_list.tables["nodes"].find(animation.triggers),
        }

    def _rig(self, shape: Shape, before: dict[object, tuple[Any, Array]]) -> dict[str, Any]:
        plain, mesh, skin = mesh_data_of(shape.geometry), shape.geometry.mesh, shape.skin

        def sent(table: Array | None, axis: int | None = None) -> Array | None:
            """As float32 or int32, and for each of the surface's vertices along an axis."""
            if table is None or not table.size:
                return None
            rows = None if axis is None else plain.vertex_of
            if (key := (id(table), id(rows))) not in self._arrays:
                if key not in before:
                    own = table if rows is None else table.take(rows, axis)
                    before[key] = (
                        (table, rows),
                        own.astype(np.float32) if own.dtype == float else own,
                    )
                self._arrays[key] = before[key]
            return self._arrays[key][1]

        rig = {"morphs": sent(mesh.morphs, 1), "morphNormals": sent(mesh.morph_normals, 1)}
        rig |= {"weights": shape.morph_weights, "joints": [], "fixed": None}  # type: ignore[dict-item]
        if skin is None or skin_misfit(shape):
            return rig
        joints = self._draw_list.tables["nodes"].find(skin.joints)
        # The browser cannot pose joints that the view does not have.
        fixed = joint_matrices(shape, plain).ravel().tolist() if None in joints else None
        indices, shares = (sent(table, 0) for table in influences(skin))
        own = {"indices": indices, "shares": shares, "binds": sent(skin.inverse_bind_matrices)}
        return rig | own | {"joints": joints, "fixed": fixed}

    def _linked(self, rig: dict[str, Any]) -> dict[str, Any]:
        return {
            n: self._row("resources", v) if isinstance(v, np.ndarray) else v for n, v in rig.items()
        }


def tracks_to_send(animation: Animation, draw_list: DrawList, camera: Camera | None) -> list[Track]:
    """The tracks that a browser may have.

    Keys can give a hidden thing away, and those of a mesh's positions are the mesh. So a draw list
    without hidden nodes sends only the tracks of what it has, and of its camera and its scenes.
    """
    if draw_list.with_hidden:
        return list(animation.tracks)
    return [
        track
        for track in animation.tracks
        if track.target is camera
        or (draw_list.follows(track.target) and not isinstance(track.target, Camera))
    ]


def _parts(node: Any) -> list[float]:
    """Its translation, quaternion and scaling, then the three numbers of its shear."""
    translation, rotation, scaling, shear = parts_of(node)
    return [
        *translation,
        *quaternions.from_euler(rotation).tolist(),
        *scaling,
        *shear[np.triu_indices(3, 1)].tolist(),
    ]
