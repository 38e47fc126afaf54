"""The background colour that a picture gets when its scene sets none."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from ..fields.values import Color
from ..geometry.extent import extents
from ..geometry.mesh_data import MeshData
from ..scene.graph.placements import Placements
from ..scene.materials.material import MaterialBase, color_of, is_uncolored, textures_of
from ..transforms import Array
from .look import Look
from .placement_tree import PlacementTree
from .studio import STUDIO
from .tables import Table

_DARK_BACKGROUND = (0.17, 0.2, 0.25, 1.0)
_LIGHT_BACKGROUND = (0.66, 0.71, 0.78, 1.0)
_LIGHT_BACKDROP = (0.945, 0.952, 0.965, 1.0)  # The studio look has these two.
_DARK_BACKDROP = (0.24, 0.27, 0.32, 1.0)
_PAPER = (1.0, 1.0, 1.0, 1.0)
# Between these lumas, a colour goes from clearly seen to lost against each backdrop. Lines and
# points are not shaded, and are thin, so they are lost sooner.
_LOST_ON_LIGHT = 0.8, 0.92
_STROKES_LOST_ON_LIGHT = 0.62, 0.85
_LOST_ON_DARK = 0.25, 0.55
_MIN_GAIN_FROM_DARK = 0.15  # The dark backdrop must save this share of the picture to be chosen.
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
        self._look_when_chosen = ""

    def color(self, look: Look, get_placements: Callable[[], Placements]) -> Color:
        """Return the colour, first choosing it from `get_placements()` if it is out of date."""
        if look.name == "paper":
            return _PAPER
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
        if self._color is None or has_changed or look.name != self._look_when_chosen:
            choose = _studio_backdrop if look.is_studio else contrasting_background
            self._color = choose(get_placements())
            self._look_when_chosen = look.name
            self._edit_count_when_chosen = edit_count
        return self._color


class _LargestShapes(NamedTuple):
    """The largest shapes of a scene. Each array has a value for each."""

    luma: Array
    """Roughly how bright it is under white light, from 0 to 1."""
    shares: Array
    """Roughly its share of the area that they all cover."""
    is_stroke: Array
    """Whether it is drawn only as lines or points."""


def contrasting_background(placements: Placements) -> Color:
    """Return the plain look's background, which is dark unless the largest shapes are."""
    subjects = _largest_shapes(placements, is_studio=False)
    is_dark = subjects.luma @ subjects.shares < _MIN_LUMA_ON_DARK * subjects.shares.sum()
    return _LIGHT_BACKGROUND if is_dark else _DARK_BACKGROUND


def _studio_backdrop(placements: Placements) -> Color:
    """Return the studio look's background, which is light unless the largest shapes are pale."""
    subjects = _largest_shapes(placements, is_studio=True)
    luma = subjects.luma
    lost_on_light = np.where(
        subjects.is_stroke,
        np.interp(luma, _STROKES_LOST_ON_LIGHT, (0, 1)),
        np.interp(luma, _LOST_ON_LIGHT, (0, 1)),
    )
    lost_on_dark = np.interp(luma, _LOST_ON_DARK, (1, 0))
    gain = (lost_on_light - lost_on_dark) @ subjects.shares
    return _DARK_BACKDROP if gain > _MIN_GAIN_FROM_DARK else _LIGHT_BACKDROP


def _largest_shapes(placements: Placements, *, is_studio: bool) -> _LargestShapes:
    """Measure the shapes that will fill most of the picture."""
    indices = list(placements.meshes)
    if not indices:
        return _LargestShapes(np.zeros(0), np.zeros(0), np.zeros(0, bool))
    indices = indices[:: 1 + len(indices) // _MAX_SAMPLES]
    meshes = [placements.meshes[index] for index in indices]
    radii = np.nan_to_num(extents(meshes)[:, _RADIUS_COLUMN])
    sizes = radii * np.abs(placements.matrices[indices, :3, :3]).max((1, 2))
    largest = np.argsort(-sizes, kind="stable")[:_MAX_JUDGED_SHAPES]

    colors, is_stroke = [], []
    for i in largest:
        shape = placements.nodes[indices[i]]
        colors.append(_mean_color(shape.material, meshes[i], is_studio))
        is_stroke.append(shape.draw_mode != "solid" or not len(meshes[i].triangles))
    areas = (sizes[largest] / (sizes.max() or 1)) ** 2
    return _LargestShapes(
        np.array(colors) @ _LUMA_WEIGHTS, areas / (areas.sum() or 1), np.array(is_stroke)
    )


def _mean_color(material: MaterialBase, mesh_data: MeshData, is_studio: bool) -> Array:
    """Return roughly the average RGB that a shape shows under white light."""
    color, emission = np.array(color_of(material)[:3]), np.array(material.emission[:3])
    if is_studio and is_uncolored(material):
        color = np.array(STUDIO["color"])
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
