"""A scene as X3D's nodes."""

import math
from typing import Any

import numpy as np

from .... import quaternions
from ....animation.twins import animations_in
from ....fields.field import fields_of
from ....scene import links
from ....scene.billboard import Billboard
from ....scene.bitmap import Bitmap
from ....scene.camera import Camera, lens
from ....scene.group import Group, Scene
from ....scene.light import Light
from ....scene.node import Node
from ....scene.placements import flatten
from ....scene.shape import Shape
from ...export.baking import OF_PICTURES, beam_of, steps_of
from ...export.writing import Writing
from .draft import Draft, Fields, axis_and_angle
from .shapes import add_shapes

_OF_NODES = fields_of(Node).keys()
_BANDS = 32  # of a sky


def write(scene: Scene, writing: Writing) -> bytes:
    """The whole file."""
    placements = flatten(scene, with_hidden=True)
    draft = Draft(writing, animations_in(placements))
    is_lit = any(light.on for _, light in placements.of_type(Light))
    draft.add(
        draft.scene,
        "NavigationInfo",
        headlight=not is_lit if scene.headlight == "auto" else scene.headlight,
    )
    _add_air(draft, scene)
    for node in [scene] if _needs_transform(draft, scene) else scene:
        _add(draft, draft.scene, node)
    return draft.file()


def _add_air(draft: Draft, scene: Scene) -> None:
    sky = scene.background
    if isinstance(sky, Bitmap):
        colors = np.asarray(sky.resize((1, _BANDS + 1)))[:, 0, :3] / np.float32(255)
        draft.add(
            draft.scene,
            "Background",
            skyColor=colors,
            skyAngle=np.linspace(0, math.pi, _BANDS + 1)[1:],
        )
        if sky.width > 1:
            draft.writing.note("The panorama is saved as bands of colour.")
    elif isinstance(sky, tuple):
        draft.add(draft.scene, "Background", skyColor=sky[:3])
    if fog := scene.fog:
        color = fog.color or (sky if isinstance(sky, tuple) else (1, 1, 1))
        draft.add(
            draft.scene,
            "Fog",
            color=color[:3],
            visibilityRange=fog.distance,
            fogType=fog.falloff.upper(),
        )
    draft.writing.leave_out_fields(
        scene, Scene, *OF_PICTURES, *["environment"] * (scene.environment is not None)
    )


def _needs_transform(draft: Draft, node: Node) -> bool:
    moves = any(
        t.field in _OF_NODES for tracks in draft.tracks.get(node, {}).values() for t in tracks
    )
    return (
        moves
        or not node.visible
        or bool((node.local_matrix != np.eye(4)).any() or draft.triggered(node))
    )


def _add(draft: Draft, parent: Any, node: Node) -> None:
    draft.shared(parent, node, lambda: _node(draft, parent, node))


def _node(draft: Draft, parent: Any, node: Node) -> Any:
    if links.captions(node):
        draft.writing.leave_out("labels")
    if isinstance(node, Camera):
        outer = draft.add(
            parent,
            "Viewpoint" if node.projection == "perspective" else "OrthoViewpoint",
            description=node.name,
        )
        draft.follow(outer, node, _viewpoint)
        draft.writing.leave_out_fields(node, Camera, "near", "far")
        draft.name(outer, node.name)
        return outer
    outer, inner = None, parent
    if _needs_transform(draft, node) or not isinstance(node, Light | Shape | Billboard):
        for i in range(len(steps_of(node))):
            inner = draft.add(inner, "Transform")
            outer = inner if outer is None else outer
            draft.follow(inner, node, lambda own, i=i: _step(own, i), _OF_NODES.__contains__)  # type: ignore[misc]
        for animation in draft.triggered(node):
            draft.connect(
                draft.add(inner, "TouchSensor"),
                "touchTime",
                draft.clock(animation),
                "set_startTime",
            )
    made = []
    if isinstance(node, Shape):
        made = add_shapes(draft, inner, node)
    elif isinstance(node, Light):
        kind = (
            "Directional"
            if not node.position[3]
            else "Point"
            if node.spot_cutoff == 180
            else "Spot"
        )
        made = [
            draft.add(inner, f"{kind}Light", **{"global": not node.scoped or outer is not None})
        ]
        draft.follow(made[0], node, _light, lambda field: field not in _OF_NODES)
    elif isinstance(node, Billboard):
        made = [inner := draft.add(inner, "Billboard", axisOfRotation=node.axis)]
    if outer is None and len(made) != 1:
        (outer := draft.add(parent, "Group")).extend(made)
    outer = made[0] if outer is None else outer
    draft.name(outer, node.name)
    for child in links.below(node) if isinstance(node, Group) else ():
        _add(draft, inner, child)
    return outer


def _step(own: Node, index: int) -> Fields:
    steps = steps_of(own)
    translation, rotation, scale = steps[min(index, len(steps) - 1)]
    fields = {"translation": translation, "rotation": quaternions.to_axes(rotation), "scale": scale}
    return fields | ({} if index else {"visible": own.visible})


def _viewpoint(camera: Camera) -> Fields:
    half = lens(camera).slope(1) * camera.distance
    return {
        "position": camera.eye,
        "orientation": axis_and_angle(lens(camera).view_matrix[:3, :3].T),
        "fieldOfView": math.radians(camera.fovy)
        if camera.projection == "perspective"
        else f"{-half} {-half} {half} {half}",
    }


def _light(light: Light) -> Fields:
    *place, w = light.position
    color = np.array(light.diffuse[:3], float)
    fields = {
        "on": light.on,
        "color": color,
        "intensity": float(light.intensity),
        "ambientIntensity": min(np.sum(light.ambient[:3]) / (color.sum() or 1), 1.0),
    } | ({"shadows": True} if light.shadows else {})
    if not w:
        return fields | {"direction": np.negative(place) / math.hypot(*place)}
    fields |= {
        "location": np.divide(place, w),
        "attenuation": light.attenuation,
        "radius": 1e9 if light.radius is None else light.radius,
    }
    if light.spot_cutoff < 180:
        beam = beam_of(light)
        fields |= {
            "direction": light.spot_direction,
            "beamWidth": math.radians(min(beam, 90)),
            "cutOffAngle": math.radians(min(light.spot_cutoff, 90)),
        }
    return fields
