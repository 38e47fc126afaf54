"""One panel of a figure."""

from collections.abc import Callable

from ...drawlist.draw_list import DrawList
from ...drawlist.headlight import Headlight
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Scene
from ...scene.nodes.node import unregister
from ..page import PageSource
from ..view import View
from ..view_parts import ViewParts
from ..wire.camera import resettable_fields
from .sharing import PanelDrawList, SharedColors


def _do_nothing() -> None:
    pass


class FigurePanel(View):
    """A view that is part of a figure, and is drawn with what the figure's panels share.

    It starts with a stand-in for its camera, since framing must wait until the bars are known.
    """

    _panel_draw_list: PanelDrawList  # It is made whenever a scene is stored.

    def __init__(
        self, scene: Scene, sharing: SharedColors, update_figure: Callable[[], None]
    ) -> None:
        self._state_listener: Callable[[], None] = _do_nothing
        self._picture_listener: Callable[[], None] = _do_nothing
        self._sharing = sharing
        self._update_figure = update_figure
        super().__init__(scene, unregister(Camera()))

    @property
    def draw_list(self) -> DrawList:
        """The scene as the tables that renderers read, brought up to date with all the panels."""
        if not self._is_closed:
            self._update_figure()
        return super().draw_list

    @property
    def unframed_draw_list(self) -> PanelDrawList:
        """The draw list as it stands, without first bringing the figure up to date."""
        return self._panel_draw_list

    @property
    def parts(self) -> ViewParts:
        """The clock, the renderer and the rest, through which the figure drives the panel."""
        return self._get_parts()

    def connect(
        self, on_state_changed: Callable[[], None], on_picture_changed: Callable[[], None]
    ) -> None:
        """Have functions called when the clock, console and so on change, or the picture may."""
        self._state_listener = on_state_changed
        self._picture_listener = on_picture_changed

    def note_picture_changed(self) -> None:
        """Report that an edit to another panel has changed this one's picture."""
        self._on_picture_changed()

    def set_home(self) -> None:
        """Make the camera's present state the one that a reset restores."""
        self.parts.get_camera_link().home = resettable_fields(self.camera)
        self._on_state_changed()

    def page_source(self) -> PageSource:
        """Return what a page needs to show the panel."""
        self._update_figure()
        return self._page_source()

    def _create_draw_list(self, scene: Scene, headlight: Headlight, with_hidden: bool) -> DrawList:
        draw_list = PanelDrawList(scene, headlight, self._sharing, with_hidden=with_hidden)
        if with_hidden:  # It is the panel's own, and not a page's.
            self._panel_draw_list = draw_list
        return draw_list

    def _on_state_changed(self) -> None:
        self._state_listener()

    def _on_picture_changed(self) -> None:
        self._picture_listener()
