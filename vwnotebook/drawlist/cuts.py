"""The draw items that close shapes where clipping planes cut them.

A cut is the surface in one plane through one placed shape: the caps of its closed solids, or the
polygons of its solid cells. It is made of sections, each of which is one cap or all the cells.
js/src/scene/cuts.ts does the same in the browser.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..geometry.bounding_volumes import bounding_volumes
from ..geometry.caps import Cap, caps_of
from ..geometry.cells import CellCut, cut_cells
from ..geometry.extent import CENTRE, HALF_SIZE, extents
from ..geometry.mesh_data import MeshData
from ..geometry.surface_lines import segments
from ..shading.color_mapping import Coloring
from ..transforms import Array, normalize, transform_points, translation
from .constants import CUTS
from .cut_layers import sink_depths
from .draw_item import Cut, DrawItem
from .look import Look
from .snapshot import SceneSnapshot


class _Section(NamedTuple):
    """A flat part of a cut, in the space in which its shape's item is drawn."""

    positions: Array
    triangles: Array
    lines: Array
    colors: Array | None = None
    """The RGBA of each vertex, or None for the material's colour."""
    scalars: Array | None = None
    """(n, 2): each vertex's scalar as the user has them and normalised, or None for none."""
    copy_row: int = 0
    """The row of the shape's instances that it lies in."""


def cut_items(snapshot: SceneSnapshot, planes: Array, look: Look) -> list[DrawItem]:
    """Return the items of the cuts that these (n, 4) planes of the world make, and their lines."""
    if not len(planes) or not (look.caps or look.cuts_cells):
        return []
    placements = snapshot.placements
    fronts = snapshot.unstyled_shapes[: len(placements.meshes)]
    indices = [
        index
        for index, item in enumerate(fronts)
        if _can_be_cut(item, look) and placements.hulls[item.placement].is_drawn
    ]
    placed = [fronts[index].placement for index in indices]
    volumes = bounding_volumes([placements.hulls[i] for i in placed], placements.matrices[placed])

    items: list[DrawItem] = []
    for plane_index, plane in enumerate(planes):
        plane = plane / np.linalg.norm(plane[:3])
        is_crossed = _crosses_boxes(plane, volumes.centres, volumes.half_axes)
        sections_by_shape = {
            index: list(_sections_of(snapshot, fronts[index], plane))
            for index in np.compress(is_crossed, indices).tolist()
        }
        in_world = [
            transform_points(placements.matrices[fronts[index].placement], section.positions)
            for index, sections in sections_by_shape.items()
            for section in sections
        ]
        depths = iter(sink_depths(in_world, plane[:3]))
        for index, sections in sections_by_shape.items():
            to_world = placements.matrices[fronts[index].placement][:3, :3]
            if sections:
                inwards = np.linalg.solve(to_world, plane[:3])
                sunk = [
                    section._replace(positions=section.positions + next(depths) * inwards)
                    for section in sections
                ]
                normal = normalize(-plane[:3] @ to_world)
                items += _items_of_cut(snapshot, index, sunk, normal, plane_index)
    return items


def texture_tint(snapshot: SceneSnapshot, item: DrawItem) -> Array | None:
    """Return the RGB vertex colour that stands for an item's colour texture on a cut, or None.

    It multiplies any other vertex colour.
    """
    if "color" not in item.maps or item.coloring is not None:
        return None
    tint = snapshot.samplers[item.maps["color"]].bitmap.mean
    has_colors = item.mesh_data.colors is not None
    has_colors |= item.instances is not None and item.instances.colors is not None
    if has_colors or snapshot.material_value(item, "physical"):
        return tint
    # A vertex colour replaces a Material's diffuse colour, whereas a texture multiplies it.
    with_diffuse: Array = tint * snapshot.material_value(item, "diffuse")
    return with_diffuse


def _can_be_cut(item: DrawItem, look: Look) -> bool:
    """Return whether an item is a solid that stays where its mesh is."""
    if item.style.draw_mode != "solid" or not len(item.mesh_data.triangles):
        return False
    if item.shader and item.shader.program.moves_vertices:
        return False
    return look.caps if item.mesh_data.cells is None else look.cuts_cells


def _crosses_boxes(plane: Array, centres: Array, half_axes: Array) -> Array:
    """Return a mask of the oriented boxes that a plane passes through."""
    mask: Array = np.abs(centres @ plane[:3] + plane[3]) < np.abs(plane[:3] @ half_axes).sum(1)
    return mask


def _sections_of(snapshot: SceneSnapshot, item: DrawItem, plane: Array) -> Iterator[_Section]:
    """Yield the sections in which a plane of the world cuts an unstyled item, or its copies."""
    to_world = snapshot.placements.matrices[item.placement]
    if np.linalg.det(to_world) == 0:
        return
    mesh, instances = item.mesh_data, item.instances
    plane = plane @ to_world
    tint = texture_tint(snapshot, item)
    if instances is None:
        yield from (_tinted(section, tint) for section in _sections_of_mesh(item, plane))
        return

    hull_origin = snapshot.placements.hulls[item.placement].origin
    matrices = instances.matrices.astype(float) @ translation(*mesh.origin)
    matrices[:, :, 3] += np.subtract(instances.origin, hull_origin)
    (extent,) = extents([mesh])
    centres, half_axes = matrices @ (*extent[CENTRE], 1), matrices[:, :, :3] * extent[HALF_SIZE]
    crossed_rows = np.flatnonzero(_crosses_boxes(plane, centres, half_axes))
    if len(crossed_rows) > CUTS["max_copies"]:
        return
    for row in crossed_rows.tolist():
        matrix = np.vstack([matrices[row], (0, 0, 0, 1)])
        for section in _sections_of_mesh(item, plane @ matrix):
            positions = transform_points(matrix, section.positions)
            section = section._replace(positions=positions, copy_row=row)
            yield _tinted(_colored_as_copy(section, item), tint)


def _sections_of_mesh(item: DrawItem, plane: Array) -> list[_Section]:
    """Return the sections of an item's mesh, for a plane in that mesh's own space."""
    mesh, coloring = item.mesh_data, item.coloring
    distances = mesh.positions @ plane[:3] + plane[3]
    # A face that lies in the plane is drawn as it is, however its corners were rounded.
    tolerance = CUTS["tolerance"] * np.abs(distances).max()
    distances[np.abs(distances) <= tolerance] = 0
    if not distances.min() < 0 < distances.max():
        return []

    colors = mesh.colors if coloring is None else None
    if mesh.cells is None:
        return [
            _Section(cap.positions, cap.triangles, cap.lines, _rim_color(cap, mesh, colors))
            for cap in caps_of(mesh, distances, plane[:3])
        ]

    cut = cut_cells(mesh.cells, distances)
    scalars = None
    if coloring is not None and coloring.per == "vertex":
        scalars = _scalars_on_edges(cut, coloring)
    elif coloring is not None and coloring.cell_values is not None:
        cells = cut.cell_of_vertex
        scalars = np.column_stack(
            [coloring.normalized.user_scalars[cells], coloring.cell_values[cells]]
        )
    if colors is not None:
        colors = cut.interpolate(colors)
    section = _Section(cut.interpolate(mesh.positions), cut.triangles, cut.lines, colors, scalars)
    return [section] if len(cut.triangles) else []


def _scalars_on_edges(cut: CellCut, coloring: Coloring) -> Array:
    """Return a section's `scalars` from those of the vertices, blended as they are over a face."""
    sample = cut.interpolate if coloring.categories is None else cut.nearest
    user_scalars, values = sample(coloring.normalized.user_scalars), sample(coloring.values)
    if coloring.is_log:
        base, unit = coloring.scale
        user_scalars = np.where(np.isnan(values), user_scalars, 10 ** (base + unit * values))
    return np.column_stack([user_scalars, values])


def _rim_color(cap: Cap, mesh: MeshData, colors: Array | None) -> Array | None:
    """Return the mean vertex colour around a cap for each of its vertices, or None for none."""
    if colors is None:
        return None
    lengths = np.linalg.norm(cap.positions[cap.lines[:, 1]] - cap.positions, axis=1)
    mean = lengths @ colors[mesh.triangles[cap.crossed_triangles]].mean(1) / lengths.sum()
    return np.tile(mean, (len(cap.positions), 1))


def _colored_as_copy(section: _Section, item: DrawItem) -> _Section:
    """Give a section the scalar or the colour of the copy that it lies in, if that has one."""
    instances, coloring, row = item.instances, item.coloring, section.copy_row
    assert instances is not None
    repeats = len(section.positions), 1
    if coloring is not None and coloring.per == "copy":
        scalar = coloring.normalized.user_scalars[instances.copy_index(row)], coloring.values[row]
        return section._replace(scalars=np.tile(scalar, repeats))
    if coloring is None and instances.colors is not None:
        return section._replace(colors=np.tile(instances.colors[row], repeats))
    return section


def _tinted(section: _Section, tint: Array | None) -> _Section:
    if tint is None:
        return section
    colors = np.ones((len(section.positions), 4)) if section.colors is None else section.colors
    return section._replace(colors=colors * (*tint, 1))


def _items_of_cut(
    snapshot: SceneSnapshot, index: int, sections: list[_Section], normal: Array, plane_index: int
) -> Iterator[DrawItem]:
    """Yield the item of one cut through the placed shape with this index, and then its lines."""
    front = snapshot.unstyled_shapes[index]
    origin = snapshot.placements.hulls[front.placement].origin
    mesh, lines = _join(sections, normal, origin)
    rows = np.repeat(
        [part.copy_row for part in sections], [len(part.positions) for part in sections]
    )
    cut = Cut(plane_index, rows, front.instances)

    coloring = None
    if front.coloring is not None and sections[0].scalars is not None:
        scalars = np.concatenate([part.scalars for part in sections if part.scalars is not None])
        normalized = front.coloring.normalized.for_vertices(*scalars.T)
        coloring = replace(front.coloring, per="vertex", normalized=normalized, numbers=None)
    item = snapshot.cut_item(index, mesh, coloring)._replace(cut=cut)
    yield item

    rim = snapshot.line_item(index, "edge_material") or snapshot.line_item(
        index, "outline_material"
    )
    if rim is not None and (front.mesh_data.cells is None or snapshot.shows_all_edges(index)):
        yield rim._replace(
            mesh_data=segments(mesh.positions[lines], origin), instances=None, cut=cut
        )
    isolines = snapshot.line_item(index, "isoline_material")
    if isolines is not None and coloring is not None:
        isolines = isolines._replace(mesh_data=coloring.isoline_mesh(mesh), instances=None, cut=cut)
        if len(isolines.mesh_data.lines):
            yield isolines


def _join(
    sections: list[_Section], normal: Array, origin: tuple[float, ...]
) -> tuple[MeshData, Array]:
    """Return one mesh of some sections that faces along a normal, and the sides of its polygons."""
    offsets = np.cumsum([0, *(len(section.positions) for section in sections)]).tolist()
    positions = np.concatenate([section.positions for section in sections])
    triangles = np.concatenate([part.triangles + offset for part, offset in zip(sections, offsets)])
    lines = np.concatenate([part.lines + offset for part, offset in zip(sections, offsets)])
    colors = [section.colors for section in sections if section.colors is not None]

    a, b, c = positions[triangles.T]
    is_backwards = np.cross(b - a, c - a) @ normal < 0
    triangles[is_backwards] = triangles[is_backwards, ::-1]
    mesh = replace(
        MeshData.from_points(positions.astype(np.float32), origin),
        triangles=triangles,
        points=np.empty(0, np.int32),
        normals=np.tile(normal.astype(np.float32), (len(positions), 1)),
        colors=np.concatenate(colors, dtype=np.float32) if colors else None,
    )
    return mesh, lines
