"""`FrustumView`, which shows a scene through its camera, beside that camera from outside."""

import weakref

import numpy as np

from ... import helpers
from ...fields import changes
from ...geometry.mesh import Geometry, mesh_data_of
from ...geometry.up_axes import TO_Y_UP, up_vector
from ...helpers.frustum import FRUSTUM_EDGES, FRUSTUM_NEAR_CORNERS
from ...render.explain.display import matrix_html
from ...scene.graph.links import parent_matrices
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Scene
from ...scene.nodes.node import Node
from ...scene.nodes.preview_scene import PreviewScene
from ...transforms import translation
from ...view.page import Control, PageBuilder
from ...view.page.builder import box, column
from ..controls.boxes import Box
from ..controls.inputs import Html
from ..controls.scene_extent import extent_of
from ..controls.sliders import make_panel
from ..sync.sender import sender
from ..viewer import Viewer
from .tool import Tool

_VIEW_SIZE = 400, 300  # pixels
_ASPECT = _VIEW_SIZE[0] / _VIEW_SIZE[1]
_OBSERVER_AZIMUTH_OFFSET = 70  # degrees from the camera that is observed
_OBSERVER_ELEVATION = 25  # degrees
_INSIDE_TITLE = "Through the camera"
_OUTSIDE_TITLE = "From outside"
_OUTSIDE_DESCRIPTION = "3D view from outside of the scene and the frustum of its camera"
_CAMERA_CONTROLS = (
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


class FrustumView(Tool):
    """What a camera sees, its frustum from outside, its sliders and its two matrices, all live.

        vw.FrustumView(scene, camera)

    Parameters
    ----------
    scene : Node or geometry
        What the camera looks at.
    camera : Camera, optional
        The camera to study. The default is the scene's first, or one that frames the scene.

    Attributes
    ----------
    inside : Viewer
        The view through the camera.
    outside : Viewer
        The view of the scene and the camera's frustum, through a second camera.
    sliders : Panel
        The camera's controls.
    """

    def __init__(self, scene: Node | Geometry, camera: Camera | None = None) -> None:
        self.inside = Viewer(scene, camera, size=_VIEW_SIZE)
        frustum = helpers.Frustum(self.inside.camera, _ASPECT, self.inside.scene)
        self._frustum = weakref.ref(frustum)  # A closed tool must not keep the scene alive.
        self.outside = _make_outside_view(self.inside.scene, self.inside.camera, frustum)
        self._matrices = Html()
        self.sliders = make_panel(
            self.inside.camera,
            *_CAMERA_CONTROLS,
            extent=extent_of(self.inside.scene),
            view=self.inside,
        )

        inside_column = _with_title(_INSIDE_TITLE, self.inside)
        outside_column = _with_title(_OUTSIDE_TITLE, self.outside)
        super().__init__(
            Box(inside_column, outside_column, flex_flow="row wrap", grid_gap="4px 12px"),
            Box(self.sliders, self._matrices, flex_flow="row wrap", grid_gap="4px 12px"),
            flex_flow="column",
        )
        self._update_matrices()

    def _describe_for_page_(self, page: PageBuilder) -> Control:
        """Return the tool for a page, where js/src/page/frustum.ts follows the camera."""
        inside = page.describe(self.inside)
        source = self.outside._page_source_through_(self.outside.camera)
        outside = page.add_view(page.encode_view(source))

        frustum = self._frustum()
        if frustum is None or not source.draw_list.follows(frustum):  # The user has removed it.
            return column(inside, outside, page.describe(self.sliders))
        lines = mesh_data_of(frustum.geometry)
        to_world = parent_matrices(frustum)[0] @ frustum.local_matrix @ translation(*lines.origin)
        from_eye = [end for corner in FRUSTUM_NEAR_CORNERS.tolist() for end in (None, corner)]
        matrices = {
            "kind": "frustum",
            "inside": inside["view"],
            "outside": outside["view"],
            "size": self.inside.size,
            "endpoints": FRUSTUM_EDGES.reshape(-1, 3).tolist() + from_eye,
            "resource": source.draw_list.tables["resources"].find([lines.positions])[0],
            "toLines": np.linalg.pinv(to_world).T.ravel().tolist(),
        }

        # The views stay side by side on a phone, so that both are in sight above the sliders.
        views = [
            column({"kind": "text", "value": title, "style": "font-weight:bold"}, view)
            for title, view in [(_INSIDE_TITLE, inside), (_OUTSIDE_TITLE, outside)]
        ]
        return column(
            box(*views, style="gap:8px;padding-bottom:4px", classes=["vw-pinned"]),
            box(page.describe(self.sliders), matrices, style="flex-flow:row wrap;gap:4px 12px"),
        )

    def _on_change(self, change: changes.Change) -> None:
        if self.inside.follows(change.source):
            sender.request(self._update_matrices)

    def _update_matrices(self) -> None:
        if self.inside.comm is None:
            return

        render_view = self.inside.shot()
        self._matrices.value = (
            f"<div><b>View matrix</b></div>{matrix_html(render_view.view_matrix)}"
            f"<div><b>Projection matrix</b></div>{matrix_html(render_view.projection_matrix)}"
        )


def _make_outside_view(scene: Scene, camera: Camera, frustum: helpers.Frustum) -> Viewer:
    """Return a view of a scene and a camera's frustum, from beside and above that camera."""
    scene_with_frustum = PreviewScene(
        scene,
        frustum,
        ambient=scene.ambient,
        background=scene.background,
        headlight=scene.headlight,
        look=scene.look,
        up=scene.up,
    )

    # Any eye off the up axis will do, since the next lines turn the camera and set its distance.
    observer = Camera(fovy=30, eye=5 * TO_Y_UP[scene.up][0], up=up_vector(scene.up))
    azimuth = camera.azimuth + _OBSERVER_AZIMUTH_OFFSET
    observer.update(azimuth=azimuth, elevation=_OBSERVER_ELEVATION)
    observer.frame(scene_with_frustum, _ASPECT)
    return Viewer(scene_with_frustum, observer, size=_VIEW_SIZE, description=_OUTSIDE_DESCRIPTION)


def _with_title(title: str, view: Viewer) -> Box:
    return Box(Html(f"<b>{title}</b>"), view, flex_flow="column", flex="0 1 auto", min_width="0")
