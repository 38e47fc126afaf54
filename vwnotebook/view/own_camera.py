"""The camera of a view that was given none."""

from ..drawlist.defaults import first_camera
from ..drawlist.draw_list import DrawList
from ..scene.nodes.camera import frame_volumes
from .wire.camera import CameraLink, settings


class OwnCamera:
    """The scene's first, or one that frames it."""

    def __init__(self, draw_list: DrawList, size: tuple[int, int]) -> None:
        draw_list.update()
        placements, _ = draw_list.flattened()
        self.camera = first_camera(placements, size, len(draw_list.colorbars))
        self._framed = None if placements.meshes else 0  # how many shapes, if it began with none

    def keep_up(self, draw_list: DrawList, link: CameraLink, size: tuple[int, int]) -> None:
        """If the scene began empty, frame what is added, until something else moves the camera."""
        count, camera, framed = len(draw_list.tables["shapes"]), self.camera, self._framed
        # Past the first hundred, each eighth is enough, and keeps the cost of an edit level.
        if framed is None or count <= framed + (framed > 100) * framed // 8:
            return
        if link.camera is camera and settings(camera) == link.home and not camera.parents:
            self._framed = count
            frame_volumes(camera, draw_list.flattened()[0].volumes, size[0] / size[1])
            link.home = settings(camera)
