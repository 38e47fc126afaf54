"""Shapes and transforms in the plain forms that files have."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ... import quaternions
from ...geometry.arrays import Polygons
from ...geometry.outlines import outlines
from ...geometry.styles import Style, in_draw_mode, styled
from ...geometry.surface import Surface
from ...geometry.triangulation import triangulate
from ...scene import links
from ...scene.light import Light
from ...scene.node import Node, parts_of
from ...scene.shape import Shape, coloring_of
from ...transforms import Array
from .writing import Writing

OF_PICTURES = ("clip_planes", "exposure", "tone_mapping", "up")
"""Fields of a Scene that no format has."""


def as_drawn(
    shape: Shape, plain: Surface, writing: Writing, *, with_normals: bool = False
) -> Surface:
    """A surface in its shape's style, with any scalars as colours."""
    writing.leave_out_fields(shape, Shape, "shader", "edges")
    if with_normals:
        (surface,) = styled(
            [(plain, Style(shape.draw_mode, shape.normal_mode, shape.draw_mode != "solid"))]
        )
    else:
        surface = in_draw_mode(plain, plain, shape.draw_mode)
        if shape.normal_mode != "auto":
            surface = replace(
                surface, normals=None, crease_angle=180 * (shape.normal_mode == "vertex")
            )
    if (coloring := coloring_of(shape)) and coloring.per != "copy":
        writing.note("Scalars are saved as colours, with no colour bar.")
        painted = coloring.paint(surface)
        assert painted.uvs is not None
        surface = replace(painted, uvs=None, colors=coloring.at(painted.uvs).astype(np.float32))
    if layout := links.layout(shape):
        if coloring and coloring.per == "copy":
            writing.note("Scalars are saved as colours, with no colour bar.")
            layout = replace(
                layout, colors=coloring.at(coloring.coordinates(coloring.values)).astype(np.float32)
            )
        writing.note("Copies are merged into one mesh.")
        surface = layout.merged(surface)
        surface.face_of = None
    return surface


def polygons_of(surface: Surface) -> Polygons:
    """Its faces as they were given, but for those that a reader would cut into other triangles."""
    triangles, face_of = surface.triangles, surface.face_of
    if face_of is None or not len(triangles):
        return Polygons(triangles.ravel(), np.full(len(triangles), 3))
    faces = outlines(surface.positions, triangles, face_of)
    corners = faces.corners if isinstance(faces, Polygons) else faces.ravel()
    sizes = faces.sizes if isinstance(faces, Polygons) else np.full(len(faces), faces.shape[1])
    places, face = triangulate(surface.positions, corners, sizes)
    own = np.cumsum(np.diff(face_of, prepend=face_of[0]) != 0)

    def marks(cut: Array, owner: Array) -> Array:
        """The same for a face however its triangles are ordered and turned."""
        a, b, c = np.sort(cut, 1).T % 8191
        return np.bincount(owner, (a + 1.0) * (b + 2) * (c + 3) % 1_000_003, len(sizes))

    is_kept = marks(triangles, own) == marks(corners[places], face)
    loose = ~is_kept[own]
    owner = np.append(np.flatnonzero(is_kept), own[loose])
    corners = np.append(corners[is_kept.repeat(sizes)], triangles[loose])
    sizes = np.append(sizes[is_kept], np.full(loose.sum(), 3))
    return Polygons(
        corners[np.argsort(owner.repeat(sizes), kind="stable")],
        sizes[np.argsort(owner, kind="stable")],
    )


class Step(NamedTuple):
    """A transform as glTF and X3D have them."""

    translation: Array = np.zeros(3)
    rotation: Array = np.array([0, 0, 0, 1.0])
    scale: Array = np.ones(3)


def steps_of(node: Node) -> list[Step]:
    """One, or with shear three: the first translates and rotates, and the last scales."""
    translation, degrees, scaling, shear = parts_of(node)
    first = Step(np.array(translation), quaternions.from_euler(degrees))
    if np.abs(shear - np.eye(3)).max() < 1e-6:
        return [first._replace(scale=np.array(scaling))]
    after, stretch, before = np.linalg.svd(shear)
    signs = [np.linalg.det(turn).round() for turn in (after, before)]
    turns = [quaternions.from_matrices(turn * sign) for turn, sign in zip((after, before), signs)]
    return [
        first,
        Step(rotation=turns[0], scale=stretch * np.prod(signs)),
        Step(rotation=turns[1], scale=np.array(scaling)),
    ]


def beam_of(light: Light) -> float:
    """The degrees within which a spot is at its full, as near as an exponent allows."""
    beam: float | None = light.beam_width
    return light.spot_cutoff * (not light.spot_exponent) if beam is None else beam


def rows_of(template: str, table: Array) -> str:
    """The template, filled in with each row."""
    return (template * len(table)) % tuple(table.ravel().tolist())


def digits(positions: Array) -> str:
    """A format that keeps what float32 would, of their size rather than of their distance."""
    reach = np.abs(positions).max(initial=0)
    return (
        "%.9g" if not len(positions) or reach <= 10 * np.ptp(positions, axis=0).max() else "%.17g"
    )
