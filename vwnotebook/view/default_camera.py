"""The camera of a view that was given none."""

from ..drawlist.draw_list import DrawList
from ..drawlist.framing import first_camera
from ..scene.nodes.camera import frame_volumes
from .wire.camera import CameraLink, resettable_fields

# A small scene is framed again for each new shape. A larger one is framed only when it has grown
# by an eighth, which keeps the average cost of an edit constant.
_MAX_SHAPES_FRAMED_SINGLY = 100
_GROWTH_DIVISOR = 8


class DefaultCamera:
    """The scene's first camera, or else a new one that frames the scene."""

    def __init__(self, draw_list: DrawList, size: tuple[int, int]) -> None:
        draw_list.update()
        placements, _ = draw_list.placements_in_order()
        self.camera = first_camera(placements, size, draw_list.colorbars)
        self._began_empty = not placements.meshes
        self._framed_shape_count = 0

    def frame_new_shapes(
        self, draw_list: DrawList, camera_link: CameraLink, size: tuple[int, int]
    ) -> None:
        """If the scene began empty, frame what is added, until something else moves the camera.

        `camera_link` has the view's active camera, and as `home`, the fields that a reset restores.
        """
        if not self._began_empty:
            return

        shape_count = len(draw_list.tables["shapes"])
        threshold = self._framed_shape_count
        if threshold > _MAX_SHAPES_FRAMED_SINGLY:
            threshold += threshold // _GROWTH_DIVISOR
        if shape_count <= threshold:
            return

        camera = self.camera
        is_unmoved = camera_link.camera is camera and resettable_fields(camera) == camera_link.home
        if is_unmoved and not camera.parents:
            self._framed_shape_count = shape_count
            placements, _ = draw_list.placements_in_order()
            width, height = size
            frame_volumes(camera, placements.volumes, width / height)
            camera_link.home = resettable_fields(camera)
