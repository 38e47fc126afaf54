"""Shapes and transforms in the plain forms that files have."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ... import quaternions
from ...animation.rest_pose import at_rest
from ...animation.track import Track
from ...geometry.algorithms.triangulation import triangulate
from ...geometry.arrays import Polygons
from ...geometry.draw_styles import DrawStyle, in_draw_mode, styled
from ...geometry.mesh_data import MeshData
from ...geometry.polygon_recovery import outlines
from ...scene.nodes.light import Light
from ...scene.nodes.node import Node, parts_of
from ...scene.nodes.shape import Shape, coloring_of
from ...transforms import Array
from .copies import check_repeated, colored_layout, size_of
from .save_context import SaveContext

OF_PICTURES = ("clip_planes", "exposure", "tone_mapping", "up")
"""Fields of a Scene that no format has."""
OF_LIGHTING = ("ambient", "environment", "headlight", "headlight_lux", "local_viewer")
"""Fields of a Scene that only X3D has any of."""
MAX_SINGLE = 1e4
"""Past this, the steps between float32 numbers are a thousandth of a unit or more."""
_ROWS_AT_A_TIME = 1 << 16


@contextmanager
def in_rest_pose(tracks: Iterable[Track], context: SaveContext) -> Iterator[None]:
    """Write a file's nodes inside this block, so that no clip inherits the pose of another."""
    with at_rest(tracks) as rests:
        if rests:
            context.note("The model is saved in its rest pose, not as its animations have it now.")
        yield


def as_drawn(
    shape: Shape, plain: MeshData, context: SaveContext, *, with_normals: bool = False
) -> MeshData:
    """A surface in its shape's style, with any scalars as colours and any copies merged."""
    instances = colored_layout(shape)
    if instances is None:
        return one_copy_as_drawn(shape, plain, context, with_normals=with_normals)
    context.repeated += (len(instances.matrices) - 1) * size_of(plain)
    remedy = "Use fewer copies or a coarser geometry."
    if context.path.suffix.lower() not in (".glb", ".gltf"):
        remedy = "Save it as .glb, which shares one mesh among them."
    check_repeated(context.repeated, context.path.name, remedy)
    # Normals that a reader worked out from stretched copies would not be the ones that are drawn.
    with_normals = with_normals or not keeps_angles(instances.matrices)
    mesh_data = instances.merged(
        one_copy_as_drawn(shape, plain, context, with_normals=with_normals)
    )
    mesh_data.face_of = None
    context.note("Copies are merged into one mesh.")
    return mesh_data


def one_copy_as_drawn(
    shape: Shape, plain: MeshData, context: SaveContext, *, with_normals: bool = False
) -> MeshData:
    """As `as_drawn`, but a shape that has copies gives only the surface that they share."""
    context.leave_out_fields(shape, Shape, "shader", "edges", "shading")
    coloring = coloring_of(shape)
    # These two are smooth across vertices that the file has apart, which no reader would guess.
    if with_normals or shape.normal_mode == "vertex" or (coloring and coloring.per == "face"):
        style = DrawStyle(shape.draw_mode, shape.normal_mode, shape.draw_mode != "solid")
        (mesh_data,) = styled([(plain, style)])
    else:
        mesh_data = in_draw_mode(plain, plain, shape.draw_mode)
        if shape.normal_mode != "auto":
            mesh_data = replace(mesh_data, normals=None)
    has_strokes = len(mesh_data.lines) or len(mesh_data.points)
    if (
        shape.cull_back_faces
        and has_strokes
        and (len(plain.triangles) or plain.normals is not None)
    ):
        context.leave_out("the culling of wireframes, lines and points")
    if shape.normal_mode != "auto":
        mesh_data = replace(mesh_data, crease_angle=180 if shape.normal_mode == "vertex" else 0)
    if coloring:
        context.note("Scalars are saved as colours, with no colour bar.")
        colors = None
        if coloring.per != "copy":
            mesh_data = coloring.paint(mesh_data)
            assert mesh_data.uvs is not None
            colors = coloring.at(mesh_data.uvs).astype(np.float32)
        mesh_data = replace(mesh_data, uvs=None, uvs2=None, colors=colors)
    return mesh_data


def keeps_angles(matrices: Array) -> bool:
    """Whether each of these matrices scales evenly, with no shear."""
    linear = matrices[..., :3, :3].reshape(-1, 3, 3)
    products = linear.transpose(0, 2, 1) @ linear
    squares = products[:, :1, :1]
    return bool((np.abs(products - squares * np.eye(3)) <= 1e-4 * squares).all())


def has_lit_strokes(shape: Shape, plain: MeshData) -> bool:
    """Whether a shape draws lines or points that have normals, and so are lit."""
    has_strokes = shape.draw_mode != "solid" or len(plain.lines) or len(plain.points)
    if not (shape.material.lit and has_strokes):
        return False
    (mesh_data,) = styled([(plain, DrawStyle(shape.draw_mode, shape.normal_mode))])
    used = np.append(mesh_data.lines, mesh_data.points)
    return mesh_data.normals is not None and bool(mesh_data.normals[used].any())


def polygons_of(mesh_data: MeshData) -> Polygons:
    """Its faces as they were given, but for those that a reader would cut into other triangles."""
    triangles, face_of = mesh_data.triangles, mesh_data.face_of
    if face_of is None or not len(triangles):
        return Polygons(triangles.ravel(), np.full(len(triangles), 3))
    faces = outlines(mesh_data.positions, triangles, face_of)
    corners = faces.corners if isinstance(faces, Polygons) else faces.ravel()
    sizes = faces.sizes if isinstance(faces, Polygons) else np.full(len(faces), faces.shape[1])
    places, face = triangulate(mesh_data.positions, corners, sizes)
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


def note_cone(light: Light, equation: str, context: SaveContext) -> None:
    """Tell the user if a spot light's cone is not one that a format's equation has."""
    if light.spot_cutoff == 180:
        return
    if light.beam_width is None:
        fades_otherwise = light.spot_exponent > 0
    else:
        fades_otherwise = (light.equation == "gltf") != (equation == "gltf")
    if fades_otherwise or light.spot_cutoff > 90 or not light.position[3]:
        context.note("The cones of spot lights are the nearest that the format has.")


def rows_of(template: str, table: Array) -> str:
    """The template, filled in with each row."""
    # A number takes many times its size as a Python object, so a large table goes in parts.
    parts = (table[i : i + _ROWS_AT_A_TIME] for i in range(0, len(table), _ROWS_AT_A_TIME))
    return "".join((template * len(part)) % tuple(part.ravel().tolist()) for part in parts)


def digits(positions: Array) -> str:
    """A format that keeps what float32 would, of their size rather than of their distance."""
    reach = np.abs(positions).max(initial=0)
    return (
        "%.9g" if not len(positions) or reach <= 10 * np.ptp(positions, axis=0).max() else "%.17g"
    )
