"""Notes that tell the user what cannot be drawn as the scene has it."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

import numpy as np

from ..geometry.mesh import Geometry, mesh_data_of, notes_of
from ..geometry.point_clouds import stray_points_note
from ..scene.materials.shader import compiled_or_fallback
from ..scene.nodes.shape import Shape
from ..scene.nodes.shape_notes import point_sizes_note, scalars_note
from ..scene.nodes.skinning import skin_mismatch_note
from .colorbars import MAX_BARS
from .tables import Table

if TYPE_CHECKING:  # The compiler is slow to import.
    from ..shading.compiled_shader import CompiledShader

TOO_MANY_BARS = f"Only {MAX_BARS} colour bars fit. Shapes with the same `limits` share one."
_MAX_NOTES_OF_A_KIND = 3  # `first_notes` keeps this many.


class GeometryNotes:
    """The notes on a draw list's geometries. Each is found once, when its row is read."""

    def __init__(self, geometries: Table) -> None:
        self._geometries = geometries
        self._notes: dict[Geometry, list[str]] = {}

    def update(self, refreshed_rows: list[int]) -> None:
        """Find the notes of these rows, and forget those of geometries that have left."""
        for row in refreshed_rows:
            geometry = self._geometries.objects[row]
            self._notes.pop(geometry, None)
            notes = [*notes_of(geometry), stray_points_note(mesh_data_of(geometry))]
            if any(notes):
                self._notes[geometry] = notes
        for geometry in [key for key in self._notes if key not in self._geometries]:
            del self._notes[geometry]

    def __iter__(self) -> Iterator[str]:
        return itertools.chain(*self._notes.values())


def first_notes(notes: Iterable[str | None]) -> list[str]:
    """Return the first few distinct, non-empty notes, so that no one kind swamps the others."""
    distinct: dict[str, None] = {}
    for note in filter(None, notes):
        distinct[note] = None
        if len(distinct) == _MAX_NOTES_OF_A_KIND:
            break
    return list(distinct)


def unset_uniform_notes(tables: Mapping[str, Table]) -> list[str]:
    """Return a note for each shader that reads uniforms which have no value."""
    shaders = filter(None, map(compiled_or_fallback, tables["shaders"].objects))
    return [shader.unset_note for shader in shaders if shader.unset]


def mismatch_notes(tables: Mapping[str, Table], deformed_shapes: Iterable[Shape]) -> Iterator[str]:
    """Yield a note, or "", for each shape's scalars, points' sizes, skin and shader attributes.

    The note says how they fail to match the shape's mesh, and is "" if they match.
    """
    shapes = tables["shapes"]
    yield from map(scalars_note, shapes.objects_with("has_scalars"))
    yield from map(point_sizes_note, shapes.objects_with("has_point_style"))
    yield from map(skin_mismatch_note, deformed_shapes)
    for shape, shader in shapes_with_attributes(tables):
        yield shader.missing_attribute_note(shape)


def shapes_with_attributes(tables: Mapping[str, Table]) -> list[tuple[Shape, "CompiledShader"]]:
    """Return each shape whose shader reads `mesh.data`, paired with that shader as compiled."""
    shaders = {
        row: shader
        for row, shader in enumerate(map(compiled_or_fallback, tables["shaders"].objects))
        if shader and shader.program.attributes
    }
    if not shaders:
        return []
    shapes = tables["shapes"]
    rows = np.flatnonzero(np.isin(shapes["shader"], list(shaders))).tolist()
    return [(shapes.objects[row], shaders[int(shapes["shader"][row])]) for row in rows]
