"""The camera of a view that was given none."""

from collections.abc import Callable, Sequence

from ..drawlist.colorbar_layout import full_width
from ..drawlist.colorbar_room import frame_beside_bars, room_of
from ..drawlist.colorbars import Colorbar
from ..drawlist.draw_list import DrawList
from ..drawlist.framing import first_camera, framed_volumes, is_framing
from ..geometry.bounding_volumes import BoundingVolumes
from ..geometry.directions import Direction
from ..scene.nodes.camera import Camera, frame_volumes
from .wire.camera import CameraLink, resettable_fields

# A small scene is framed again for each new shape. A larger one is framed only when it has grown
# by an eighth, which keeps the average cost of an edit constant.
_MAX_SHAPES_FRAMED_SINGLY = 100
_GROWTH_DIVISOR = 8


class ColorbarFraming:
    """Frames a scene again when colour bars come, go or widen, until something moves the camera."""

    def __init__(self, camera: Camera, bars: Sequence[Colorbar]) -> None:
        self._camera = camera
        self._bars = list(bars)
        self.note_framing()

    def note_framing(self) -> None:
        """Record that the camera is where framing has put it."""
        self._framed_pose = self._pose()

    def move_to(self, framed: Camera) -> None:
        """Give the camera the pose of another that has just been framed."""
        self._camera.update(**resettable_fields(framed))
        self.note_framing()

    def make_room(
        self,
        bars: Sequence[Colorbar],
        get_volumes: Callable[[], BoundingVolumes],
        size: tuple[int, int],
    ) -> bool:
        """Leave room for the bars that there are now, and return whether the camera has moved."""
        old_bars, self._bars = self._bars, list(bars)
        if self._bars == old_bars or self._pose() != self._framed_pose or self._camera.parents:
            return False

        # The room does not shrink with the labels, or the model would shake as the limits change.
        room = room_of(self._camera)
        bars_width = full_width(bars)
        if len(bars) == len(old_bars) and room is not None and bars_width <= room.width:
            return False
        frame_beside_bars(self._camera, get_volumes(), size, bars_width)
        self.note_framing()
        return True

    def _pose(self) -> object:
        return resettable_fields(self._camera), self._camera.viewport


class DefaultCamera:
    """The scene's first camera, or else a new one that frames the scene."""

    def __init__(
        self, draw_list: DrawList, size: tuple[int, int], direction: Direction | None
    ) -> None:
        draw_list.update()
        placements, _ = draw_list.placements_in_order()
        self.camera = first_camera(placements, size, draw_list.colorbars, direction)
        self._colorbar_framing = ColorbarFraming(self.camera, draw_list.colorbars)
        self._began_empty = not (placements.meshes or any(placements.splats.values()))
        self._framed_shape_count = 0

    def frame_new_shapes(
        self, draw_list: DrawList, camera_link: CameraLink, size: tuple[int, int]
    ) -> None:
        """Make room for new colour bars, and if the scene began empty, frame what is added.

        Both stop once something else moves the camera. `camera_link` has the view's active camera,
        and as `home`, the fields that a reset restores.
        """
        if camera_link.camera is not self.camera:
            return
        if self._began_empty:
            self._frame_if_grown(draw_list, camera_link, size)

        def get_volumes() -> BoundingVolumes:
            return framed_volumes(draw_list.placements_in_order()[0])

        if is_framing(self.camera) and self._colorbar_framing.make_room(
            draw_list.colorbars, get_volumes, size
        ):
            camera_link.home = resettable_fields(self.camera)

    def _frame_if_grown(
        self, draw_list: DrawList, camera_link: CameraLink, size: tuple[int, int]
    ) -> None:
        shape_count = len(draw_list.tables["shapes"]) + len(draw_list.tables["splats"])
        threshold = self._framed_shape_count
        if threshold > _MAX_SHAPES_FRAMED_SINGLY:
            threshold += threshold // _GROWTH_DIVISOR
        if shape_count <= threshold:
            return

        camera = self.camera
        if resettable_fields(camera) == camera_link.home and not camera.parents:
            self._framed_shape_count = shape_count
            placements, _ = draw_list.placements_in_order()
            width, height = size
            room = room_of(camera)
            frame_volumes(camera, placements.volumes, room.aspect if room else width / height)
            camera_link.home = resettable_fields(camera)
            self._colorbar_framing.note_framing()
