"""The colour scales, colour bars and background that a figure's panels have in common.

They are applied in each panel's draw list, so the user's shapes and scenes never change, and look
as before in any other view.
"""

import statistics
from collections import defaultdict
from collections.abc import Sequence

from ...drawlist.colorbars import Colorbar
from ...drawlist.columns import Record
from ...drawlist.draw_list import DrawList
from ...drawlist.headlight import Headlight
from ...drawlist.records import SHAPE, TABLES
from ...drawlist.surroundings import Surroundings
from ...fields import changes
from ...fields.values import Color
from ...scene.nodes.color_scales import ColorScale, shared_scales
from ...scene.nodes.group import Scene
from ...scene.nodes.shape import Shape, coloring_of, shapes_on_shared_scale
from ...shading.color_mapping import Coloring


class SharedColors:
    """What the panels of one figure share. `update` works it out from their draw lists."""

    def __init__(self, share_limits: bool) -> None:
        self.bars: list[Colorbar] = []
        """The colour bars that the figure draws once, in place of its panels."""
        self.automatic_backgrounds: dict[str, Color] = {}
        """The colour behind each panel whose scene sets none, by the name of its look."""
        self.background: Color = (1, 1, 1, 1)
        """The colour behind the titles and the shared bars, which is that of most panels."""
        self._share_limits = share_limits
        self._scales: dict[Shape, ColorScale] = {}
        self._scaled: dict[Shape, tuple[Coloring, ColorScale, Coloring]] = {}
        """Each shape's own coloring and its scale, with the coloring that was made of those."""
        self._versions: list[object] = []

    def coloring_of(self, shape: Shape) -> Coloring | None:
        """Return a shape's coloring in the figure, as the same object while it stays the same."""
        coloring, scale = coloring_of(shape), self._scales.get(shape)
        if coloring is None or scale is None:
            return coloring
        if shape not in self._scaled or self._scaled[shape][:2] != (coloring, scale):
            self._scaled[shape] = coloring, scale, scale.applied_to(shape, coloring)
        return self._scaled[shape][2]

    def shapes_on_scale_of(self, shape: Shape) -> Sequence[Shape]:
        """Return the shapes that share a scale with a shape, itself among them."""
        scale = self._scales.get(shape)
        return shapes_on_shared_scale(shape) if scale is None else scale.shapes

    def update(self, draw_lists: Sequence["PanelDrawList"]) -> bool:
        """Bring the panels' draw lists up to date, and return whether what they share changed."""
        for draw_list in draw_lists:
            draw_list.update()
        with changes.lock:
            before = self._scales, self.bars, self.automatic_backgrounds, self.background
            versions = [draw_list.colorings_version for draw_list in draw_lists]
            if self._share_limits and versions != self._versions:
                self._update_scales(draw_lists)
            self._update_backgrounds(draw_lists)
            return before != (self._scales, self.bars, self.automatic_backgrounds, self.background)

    def _update_scales(self, draw_lists: Sequence["PanelDrawList"]) -> None:
        old_scales = self._scales
        scales = self._scales = shared_scales([panel.own_colorings() for panel in draw_lists])
        self._scaled = {shape: entry for shape, entry in self._scaled.items() if shape in scales}
        rescaled = [
            shape for shape in scales | old_scales if scales.get(shape) != old_scales.get(shape)
        ]
        for draw_list in draw_lists:
            for shape in rescaled:
                draw_list.record_change(changes.Change(shape, {"limits"}))
            draw_list.update()
        self.bars = _shared_bars([draw_list.all_colorbars for draw_list in draw_lists])
        self._versions = [draw_list.colorings_version for draw_list in draw_lists]

    def _update_backgrounds(self, draw_lists: Sequence["PanelDrawList"]) -> None:
        colors_by_look = defaultdict(list)
        for panel in draw_lists:
            if panel.scene.background is None:
                colors_by_look[panel.look.name].append(panel.own_background)
        self.automatic_backgrounds = {
            look: statistics.mode(colors) for look, colors in colors_by_look.items()
        }
        self.background = statistics.mode(panel.surroundings.background for panel in draw_lists)


def _shared_bars(panels: Sequence[Sequence[Colorbar]]) -> list[Colorbar]:
    """Return the bars that are in every panel which has any. The figure draws them once."""
    first, *others = [bars for bars in panels if bars] or [[]]
    return [bar for bar in first if all(bar in bars for bars in others)]


class PanelDrawList(DrawList):
    """A panel's draw list, which has the figure's scales and background in place of its own."""

    def __init__(
        self, scene: Scene, headlight: Headlight, sharing: SharedColors, *, with_hidden: bool = True
    ) -> None:
        self._sharing = sharing
        columns = (
            column._replace(read=sharing.coloring_of) if column.name == "coloring" else column
            for column in SHAPE.columns
        )
        self.records = TABLES | {"shapes": Record(SHAPE.name, SHAPE.dtype.type, *columns)}
        super().__init__(scene, headlight, with_hidden=with_hidden)

    def drawn_coloring(self, shape: Shape) -> Coloring | None:
        """Return a shape's coloring on the figure's scale."""
        return self._sharing.coloring_of(shape)

    def shapes_on_scale_of(self, shape: Shape) -> Sequence[Shape]:
        """Return the shapes of all the panels that share a scale with a shape."""
        return self._sharing.shapes_on_scale_of(shape)

    @property
    def colorbars(self) -> list[Colorbar]:
        """The colour bars that the panel draws itself."""
        return [bar for bar in self.all_colorbars if bar not in self._sharing.bars]

    @property
    def all_colorbars(self) -> list[Colorbar]:
        """The colour bars of the panel's shapes, among them those that the figure draws."""
        return super().colorbars

    @property
    def surroundings(self) -> Surroundings:
        """The background, environment and fog, with the figure's colour if the scene sets none."""
        surroundings = super().surroundings
        color = self._sharing.automatic_backgrounds.get(self.look.name)
        if color is None or self.scene.background is not None:
            return surroundings
        fog = self.scene.fog
        if fog is not None and fog.color is None:
            fog = fog._replace(color=color)
        return surroundings._replace(background=color, fog=fog)

    @property
    def own_background(self) -> Color:
        """The colour that would be behind the scene in a view of its own."""
        return super().surroundings.background

    @property
    def colorings_version(self) -> object:
        """A value that differs whenever `own_colorings` or the bars may."""
        shapes_version = self.tables["shapes"].version("coloring", "has_colorbar")
        return self.tree, shapes_version, self._visibility_version()

    def own_colorings(self) -> dict[Shape, Coloring]:
        """Return the coloring that each visible shape with scalars has outside the figure.

        The other frames of a sequence count as visible, since a browser plays them by itself.
        """
        if not len(self.tables["colorings"]):
            return {}
        placements, _ = self.placements_in_order()
        visible = (placements.nodes[index] for index in placements.meshes)
        shapes = (member for shape in visible for member in shapes_on_shared_scale(shape))
        return {shape: coloring for shape in shapes if (coloring := coloring_of(shape))}
