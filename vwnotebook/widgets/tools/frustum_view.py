"""A scene through its camera, beside a view of that camera from outside."""

from ... import helpers
from ...fields import changes
from ...geometry.mesh import Geometry
from ...render.explain.display import matrix_html
from ...scene.nodes.camera import Camera
from ...scene.nodes.node import Node
from ...scene.nodes.preview_scene import PreviewScene
from ..controls.boxes import Box
from ..controls.inputs import Markup
from ..controls.reach import reach_of
from ..controls.sliders import panel_for
from ..sync.sender import sender
from ..viewer import Viewer
from .tool import Tool

_SIZE = 400, 300


class FrustumView(Tool):
    """What a camera sees, its frustum from outside, its sliders and its two matrices, all live.

    The views are `inside` and `outside`.
    """

    def __init__(self, scene: Node | Geometry, camera: Camera | None = None) -> None:
        self.inside = inside = Viewer(scene, camera, size=_SIZE)
        camera, scene = inside.camera, inside.scene
        settings = {n: getattr(scene, n) for n in ("ambient", "background", "headlight", "up")}
        world = PreviewScene(scene, helpers.Frustum(camera, _SIZE[0] / _SIZE[1], scene), **settings)
        observer = Camera(fovy=30, eye=(5, 0, 0), up=(0, 0, 1) if scene.up == "z" else (0, 1, 0))
        observer.update(azimuth=camera.azimuth + 70, elevation=25).frame(world, 4 / 3)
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
        self.sliders = panel_for(camera, *fields, reach=reach_of(scene), view=inside)
        row = {"flex_flow": "row wrap", "grid_gap": "4px 12px"}
        views = (
            Box(Markup(f"<b>{title}</b>"), view, flex_flow="column", flex="0 1 auto", min_width="0")
            for title, view in (("Through the camera", inside), ("From outside", self.outside))
        )
        super().__init__(
            Box(*views, **row),
            Box(self.sliders, self._matrices, **row),
            flex_flow="column",
        )
        self._show_matrices()

    def _note(self, change: changes.Change) -> None:
        if self.inside.follows(change.source):
            sender.request(self._show_matrices)

    def _show_matrices(self) -> None:
        if self.inside.comm is not None:
            shot = self.inside.shot()
            self._matrices.value = "".join(
                f"<div><b>{name} matrix</b></div>{matrix_html(matrix)}"
                for name, matrix in (
                    ("View", shot.view_matrix),
                    ("Projection", shot.projection_matrix),
                )
            )
