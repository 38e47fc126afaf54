"""Shapes as X3D's sets of faces, lines and points."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from ....animation.twins import twins_at
from ....geometry.mesh import surface_of
from ....geometry.surface import ELEMENTS, Surface
from ....scene import links
from ....scene.material import PhysicalMaterial, color_of
from ....scene.posing import posed
from ....scene.shape import Shape
from ....transforms import Array
from ...export.baking import as_drawn, polygons_of
from .appearance import add_appearance
from .draft import Draft

_FRAME_RATE = 15
_MOST_NUMBERS = 3_000_000  # in the keys of one pose


def add_shapes(draft: Draft, parent: Any, shape: Shape) -> list[Any]:
    """A Shape for each kind of thing that it draws."""
    plain = links.surface(shape)
    assert plain is not None
    surface, made = as_drawn(shape, plain, draft.writing), []
    if len(shape.mesh.data):
        draft.writing.leave_out("mesh.data")
    if shape.skin or shape.morph_weights:
        draft.writing.note("Skins and morphs are saved as the positions that they give.")
    is_own = (
        shape.scalars is not None
        or links.layout(shape)
        or (isinstance(shape.material, PhysicalMaterial) and surface.colors is not None)
    )
    for kind in (kind for kind in ELEMENTS if len(getattr(surface, kind))):
        made.append(
            element := draft.add(
                parent, "Shape", **({} if shape.casts_shadow else {"castShadow": False})
            )
        )
        add_appearance(draft, element, shape, surface, kind)
        key = (
            (kind, shape)
            if is_own or shape.skin or shape.morph_weights
            else (
                kind,
                plain,
                shape.draw_mode,
                shape.normal_mode,
                shape.cull_back_faces,
                surface.translucent and color_of(shape.material),
            )
        )
        draft.shared(element, key, lambda e=element, k=kind: _geometry(draft, e, shape, surface, k))  # type: ignore[misc]
    return made


def _points(surface: Surface) -> Array:
    positions: Array = np.nan_to_num(surface.positions)
    return positions + np.array(surface.origin) if any(surface.origin) else positions


def _geometry(draft: Draft, parent: Any, shape: Shape, surface: Surface, kind: str) -> Any:
    own: Any = surface.points if kind == "points" else slice(None)
    if kind == "triangles":
        faces = polygons_of(surface)
        element = draft.add(
            parent,
            "IndexedFaceSet",
            solid=shape.cull_back_faces,
            convex=bool(faces.sizes.max() == 3),
            creaseAngle=math.radians(surface.crease_angle),
            coordIndex=np.insert(faces.corners, np.cumsum(faces.sizes), -1),
        )
    elif kind == "lines":
        element = draft.add(parent, "IndexedLineSet", coordIndex=np.insert(surface.lines, 2, -1, 1))
    else:
        element = draft.add(parent, "PointSet")
    points = draft.add(element, "Coordinate", point=_points(surface)[own])
    if surface.vertex_of is surface_of(shape.geometry).vertex_of and not links.layout(shape):
        surface = _animate(draft, points, shape, surface, own)
    elif shape.skin and draft.tracks:
        draft.writing.leave_out("the movement of skins on copies, or with values for each face")
    if surface.colors is not None:
        colors = surface.colors[own] * np.array([1, 1, 1, color_of(shape.material)[3]], np.float32)
        if (
            isinstance(shape.material, PhysicalMaterial)
            and shape.material.lit
            and kind == "triangles"
        ):
            colors[:, :3] *= color_of(shape.material)[:3]  # in X3D they take its place
        draft.add(
            element,
            "ColorRGBA" if surface.translucent else "Color",
            color=colors[:, : 3 + surface.translucent],
        )
    if kind == "triangles" and surface.normals is not None:
        draft.add(element, "Normal", vector=surface.normals.astype(np.float32))
    if kind == "triangles" and surface.uvs is not None:
        draft.add(element, "TextureCoordinate", point=surface.uvs)
    return element


def _animate(draft: Draft, points: Any, shape: Shape, surface: Surface, own: Any) -> Surface:
    """Interpolators for its points. Returns the surface, less normals that would not follow."""
    if not (shape.skin or shape.morph_weights):
        if shape.geometry in draft.tracks and hasattr(shape.geometry, "positions"):
            draft.follow(
                points,
                shape.geometry,
                lambda mesh: {"point": _points(surface_of(mesh))[own]},
                "positions".__eq__,
            )
        return surface
    movers = {*links.lineage(shape, *(shape.skin.joints if shape.skin else ()))}
    for animation in dict.fromkeys(
        one for node in draft.tracks if node in movers for one in draft.tracks[node]
    ):
        count = min(
            math.ceil(animation.duration * _FRAME_RATE), _MOST_NUMBERS // surface.positions.size
        )
        times = np.linspace(0, animation.duration, max(count, 1) + 1)
        poses = [
            posed(shape, surface_of(shape.geometry), twins_at([(animation, t)])) for t in times
        ]
        draft.route(
            animation, times, np.array([_points(pose)[own] for pose in poses]), points, "point"
        )
        for track in animation.tracks:
            if track.target is shape and track.field == "morph_weights":
                draft.unplayed.pop(track, None)
        surface = replace(surface, normals=None)
    return surface
