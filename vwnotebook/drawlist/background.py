"""The background colour that a picture gets when its scene sets none."""

from collections.abc import Callable, Mapping

import numpy as np

from ..fields.values import Color
from ..geometry.extent import extents
from ..geometry.mesh_data import MeshData
from ..scene.graph.placements import Placements
from ..scene.materials.material import MaterialBase, color_of, textures_of
from ..transforms import Array
from .placement_tree import PlacementTree
from .tables import Table

_DARK_BACKGROUND = (0.17, 0.2, 0.25, 1.0)
_LIGHT_BACKGROUND = (0.66, 0.71, 0.78, 1.0)
_LUMA_WEIGHTS = (0.35, 0.5, 0.15)
_MIN_LUMA_ON_DARK = 0.27  # Shapes with a lower mean luma, in 0..1, get the light background.
_MAX_SAMPLES = 1000  # At most this many shapes, or vertex colours of one mesh, are looked at.
_MAX_JUDGED_SHAPES = 50  # The colours of this many of the largest shapes are averaged.
_MAX_EDITS_PER_SHAPE = 1 / 8  # Past this ratio of edits to shapes, the colour is chosen again.
_RADIUS_COLUMN = 6  # This column of `extents` holds each mesh's bounding radius.


class AutomaticBackground:
    """The background of a draw list, which is chosen again only when much of it has changed.

    Edits to a material's colours do not count, so that dragging a colour slider does not flip it.
    """

    def __init__(self, tree: PlacementTree, tables: Mapping[str, Table]) -> None:
        self._tree = tree
        self._tables = tables
        self._color: Color | None = None
        self._edit_count_when_chosen = 0

    def color(self, get_placements: Callable[[], Placements]) -> Color:
        """Return the colour, first choosing it from `get_placements()` if it is out of date."""
        tables = self._tables
        edit_count = (
            self._tree.turnover
            + tables["shapes"].edit_count("geometry", "material")
            + tables["geometries"].edit_count("colors")
            + tables["materials"].edit_count("color_map")
        )
        has_changed = edit_count - self._edit_count_when_chosen > _MAX_EDITS_PER_SHAPE * len(
            tables["shapes"]
        )
        if self._color is None or has_changed:
            self._color = contrasting_background(get_placements())
            self._edit_count_when_chosen = edit_count
        return self._color


def contrasting_background(placements: Placements) -> Color:
    """Return a colour that the largest shapes stand out from: a dark one, unless they are dark."""
    indices = list(placements.meshes)
    if not indices:
        return _DARK_BACKGROUND
    indices = indices[:: 1 + len(indices) // _MAX_SAMPLES]
    meshes = [placements.meshes[index] for index in indices]
    radii = np.nan_to_num(extents(meshes)[:, _RADIUS_COLUMN])
    sizes = radii * np.abs(placements.matrices[indices, :3, :3]).max((1, 2))
    largest = np.argsort(-sizes, kind="stable")[:_MAX_JUDGED_SHAPES]

    colors = [_mean_color(placements.nodes[indices[i]].material, meshes[i]) for i in largest]
    luma = np.array(colors) @ _LUMA_WEIGHTS
    areas = (sizes[largest] / (sizes.max() or 1)) ** 2
    is_dark = luma @ areas < _MIN_LUMA_ON_DARK * areas.sum()
    return _LIGHT_BACKGROUND if is_dark else _DARK_BACKGROUND


def _mean_color(material: MaterialBase, mesh_data: MeshData) -> Array:
    """Return roughly the average RGB that a shape shows under white light."""
    color, emission = np.array(color_of(material)[:3]), np.array(material.emission[:3])
    vertex_colors = mesh_data.colors
    if vertex_colors is not None and len(vertex_colors):
        color = vertex_colors[:: 1 + len(vertex_colors) // _MAX_SAMPLES, :3].mean(0)
    if mesh_data.uvs is not None:
        textures = textures_of(material)
        if "color" in textures:
            color = color * textures["color"].image.mean
        if "emission" in textures:
            emission = emission * textures["emission"].image.mean
    total: Array = color + emission
    return total
