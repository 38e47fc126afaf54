"""A scene through its camera, beside a view of that camera from outside."""

from collections.abc import Collection

from .. import helpers
from ..geometry.mesh import Geometry
from ..pipeline.explanation_display import matrix_html
from ..scene.camera import Camera
from ..scene.group import Setting
from ..scene.node import Node
from .inputs import Box, Markup
from .reach import reach_of
from .sliders import panel_for
from .sync import throttle
from .tool import Tool
from .viewer import Viewer

_SIZE = 400, 300


class FrustumView(Tool):
    """What a camera sees, its frustum from outside, its sliders and its two matrices, all live.

    The views are `inside` and `outside`.
    """

    def __init__(self, scene: Node | Geometry, camera: Camera | None = None) -> None:
        self.inside = inside = Viewer(scene, camera, size=_SIZE)
        camera, scene = inside.camera, inside.scene
        settings = {name: getattr(scene, name) for name in ("ambient", "background", "headlight")}
        world = Setting(scene, helpers.Frustum(camera, _SIZE[0] / _SIZE[1], scene), **settings)
        observer = Camera(fovy=30, azimuth=camera.azimuth + 70, elevation=25).frame(world, 4 / 3)
        self.outside = Viewer(world, observer, size=_SIZE)
        self._matrices = Markup()
        fields = (
            "azimuth",
            "elevation",
            "distance",
            "target",
            "fovy",
            "near",
            "far",
            "projection",
            "reset",
        )
        self.sliders = panel_for(camera, *fields, reach=reach_of(scene), reset=inside.reset_camera)
        row = {"flex_flow": "row wrap", "grid_gap": "4px 12px"}
        views = (
            Box(Markup(f"<b>{title}</b>"), view, flex_flow="column", flex="0 1 auto", min_width="0")
            for title, view in (("Through the camera", inside), ("From outside", self.outside))
        )
        super().__init__(
            [inside, self.outside],
            Box(*views, **row),
            Box(self.sliders, self._matrices, **row),
            flex_flow="column",
        )
        self._show_matrices()

    def _note(self, source: object, names: Collection[str]) -> None:
        if self.inside._follows(source):
            throttle.request(self._show_matrices)

    def _show_matrices(self) -> None:
        if self.inside.comm is not None:
            stage = self.inside._stage()
            self._matrices.value = "".join(
                f"<div><b>{name} matrix</b></div>{matrix_html(matrix)}"
                for name, matrix in (
                    ("View", stage.view_matrix),
                    ("Projection", stage.projection_matrix),
                )
            )
