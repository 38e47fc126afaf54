"""Notes on the parts of a shape that cannot be drawn as its fields ask."""

from collections.abc import Iterator

import numpy as np

from ...fields.field import describe
from ...geometry.ambiguities import vertex_or_face_note
from ...geometry.mesh import cell_rows
from ...shading.color_mapping import COLORMAP_SIZE, Coloring
from .shape import Shape, bind_to_drawn_mesh, coloring_of
from .shape_points import point_sizes_of, radii_or_diameters


def point_sizes_note(shape: Shape) -> str:
    """Return a note if a shape's array of points' sizes does not fit its mesh, or else ""."""
    sizes = radii_or_diameters(shape)
    if not isinstance(sizes, np.ndarray) or point_sizes_of(shape).fractions is not None:
        return ""
    return (
        f"{describe(shape)} has {len(sizes)} sizes of points for "
        f"{len(shape.geometry.mesh.positions)} positions, so all have their mean size."
    )


def scalars_note(shape: Shape) -> str:
    """Return a note on why a shape's scalars cannot be shown or may be shown wrongly, or ""."""
    try:
        binding = bind_to_drawn_mesh(shape)
    except ValueError as error:
        return f"{describe(shape)} is drawn without its scalars: {error}."
    notes = []
    if binding.is_ambiguous and cell_rows(shape.geometry.mesh):
        notes.append(
            f"{describe(shape)} has {binding.row_count:,} scalars, which are taken to be per "
            f'{binding.per}. Set scalars_per to "vertex", "face" or "cell" to say which they are.'
        )
    elif binding.is_ambiguous:
        notes.append(vertex_or_face_note(describe(shape), binding.row_count, "scalars"))
    if coloring := coloring_of(shape):
        notes += _coloring_notes(shape, coloring)
    return " ".join(notes)


def _coloring_notes(shape: Shape, coloring: Coloring) -> Iterator[str]:
    """Yield a sentence for each thing that a shape's colouring cannot show."""
    if coloring.linear_values is not None:
        yield f"{describe(shape)} has scalars of 0 or less, which are grey on a log scale."
    if coloring.categories and len(coloring.categories) > COLORMAP_SIZE:
        yield (
            f"{describe(shape)} has {len(coloring.categories):,} categories, "
            f"so its colours repeat after {COLORMAP_SIZE}."
        )
    if shape.isolines and not coloring.requested_isolines:
        yield f"{describe(shape)} has no isolines: they need faces, and a number for each vertex."
