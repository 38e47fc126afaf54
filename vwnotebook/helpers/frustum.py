"""`Frustum`, the helper that follows a camera, and may show its photograph."""

import os
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from ..fields import values
from ..fields.values import Color, FieldValues
from ..geometry.bounding_volumes import depth_range
from ..geometry.extent import BOX_CORNERS
from ..geometry.lens import Lens
from ..geometry.mesh import Mesh
from ..images import open_image
from ..scene.graph import links
from ..scene.materials.material import Material
from ..scene.nodes.camera import Camera, lens_of
from ..scene.nodes.node import Node
from ..shading.bitmap import Bitmap
from ..transforms import Array, transform_points
from .follower import Follower, flatten_without_followers
from .lines import BOX_EDGES, ColorLike, lines_from_origin

# These points and lines are in normalised device coordinates.
_UP_MARK = [[(-0.3, 1, -1), (0, 1.3, -1)], [(0, 1.3, -1), (0.3, 1, -1)]]
_IMAGE_CORNERS = np.array([(-1.0, -1, -1), (1, -1, -1), (1, 1, -1), (-1, 1, -1)])
_PYRAMID_EDGES = np.concatenate(
    [np.stack([_IMAGE_CORNERS, np.roll(_IMAGE_CORNERS, -1, axis=0)], axis=1), _UP_MARK]
)
"""The lines of a pyramid's base. Its first four start at the corners of the image."""
FRUSTUM_EDGES = np.concatenate([BOX_CORNERS[BOX_EDGES], _UP_MARK])
"""The (14, 2, 3) lines with which a whole frustum starts."""
FRUSTUM_NEAR_CORNERS = BOX_CORNERS[BOX_CORNERS[:, 2] < 0]
"""The (4, 3) points to which the rest of the lines run from the eye."""

# With no scene, a frustum is fitted to depths at these multiples of the target's distance.
_DEFAULT_MIN_DEPTH = 0.25
_DEFAULT_MAX_DEPTH = 1.5
_DEFAULT_PYRAMID_DEPTH = 0.15
_DEFAULT_ASPECT = 4 / 3
_THUMBNAIL_SIZE = 256, 256  # A thousand photographs of this size fit in a view and in a page.


class Frustum(Follower):
    """The edges of the volume that a camera sees, with a mark over the top of its near plane.

        Frustum(camera, size=0.2, image="0001.jpg")

    With a `size` or an `image` it is a small pyramid, which suits a scene with many cameras. So is
    that of a calibrated camera, unless you give a `scene`.

    Parameters
    ----------
    camera : Camera
        The camera to follow.
    aspect : float, optional
        The picture's width over its height, above 0. The default is that of the camera's
        `image_size`, or else that of the `image`, or else 4 / 3.
    scene : Node, optional
        The scene to fit the planes to, if the camera's `near` or `far` is None. With no scene,
        such a plane is drawn in front of the camera's target or behind it.
    color : colour, default "#ffb020"
        The colour of the lines, as a CSS name, a hex string or numbers from 0 to 1.
    size : float, optional
        The distance from the eye to the pyramid's base, in world units and above 0. The
        default is 0.15 times the distance to the camera's target.
    image : path, array or Pillow image, optional
        The photograph to show on the base. It is reduced to at most 256 pixels each way. An array
        is RGB, so reverse the channels of one from `cv2.imread`.
    **fields
        Values for the fields of a Shape, such as `line_width`.
    """

    _size: float | None = None
    _thumbnail: Image.Image | None = None

    def __init__(
        self,
        camera: Camera,
        aspect: float | None = None,
        scene: Node | None = None,
        color: ColorLike = "#ffb020",
        *,
        size: float | None = None,
        image: object = None,
        **fields: Any,
    ) -> None:
        self._aspect = values.Optional(values.positive)(aspect)
        self._size = values.Optional(values.positive)(size)
        self._thumbnail = None if image is None else _thumbnail_of(image)
        self._dependencies = () if scene is None else (scene,)
        super().__init__(camera, subject_type=Camera, color=color, **fields)
        if image is not None:
            self.color = color

    def _derive(self, name: str) -> object:
        if name == "color" and "_line_color" in self._field_values:
            return self._field_values["_line_color"]
        return super()._derive(name)

    def _store(self, fields: FieldValues) -> None:
        """Store the fields. Beside a photograph, `color` is that of the lines alone."""
        if "color" in fields and self._thumbnail is not None:
            fields = fields.copy()
            color = fields["_line_color"] = fields.pop("color")
            atlas = _with_row_of_color(self._thumbnail, color)
            fields["material"] = Material(
                diffuse="white", lit=False, texture=atlas, texture_wrap="clamp"
            )
        super()._store(fields)

    def _build_segments(self) -> Array:
        camera: Camera = self._subject
        lens = lens_of(camera, links.parent_matrices(camera)[0])
        is_small = self._size or self._thumbnail or (camera.image_size and not self._dependencies)
        if not is_small:
            near, far = lens.clip_planes(self._depths_to_fit(lens))
            edges = FRUSTUM_EDGES
        else:
            near = self._size or _DEFAULT_PYRAMID_DEPTH * lens.distance
            far = 2 * near
            edges = _PYRAMID_EDGES

        clip_to_eye = np.linalg.inv(lens.projection_matrix(self._picture_aspect(), near, far))
        to_corners = lines_from_origin(transform_points(clip_to_eye, FRUSTUM_NEAR_CORNERS))
        segments = np.concatenate([transform_points(clip_to_eye, edges), to_corners])
        return transform_points(np.linalg.inv(lens.view_matrix), segments)

    def _build_mesh(self, endpoints: Array) -> Mesh:
        """Return the lines, and with a photograph, a quad for it.

        A shape has one material, so the lines take their colour from an extra row of the texture.
        """
        lines = super()._build_mesh(endpoints)
        if self._thumbnail is None:
            return lines
        texture_height = self._thumbnail.height + 1
        top = self._thumbnail.height / texture_height
        line_uvs = np.tile((0.5, 1 - 0.5 / texture_height), (len(lines.positions), 1))
        return Mesh(
            np.concatenate([lines.positions, endpoints[0:8:2]]),
            [len(lines.positions) + np.arange(4)],
            lines=lines.lines,
            uvs=np.concatenate([line_uvs, [(0, 0), (1, 0), (1, top), (0, top)]]),
        )

    def _picture_aspect(self) -> float:
        if self._aspect is not None:
            return self._aspect
        size = self._subject.image_size or getattr(self._thumbnail, "size", None)
        return _DEFAULT_ASPECT if size is None else size[0] / size[1]

    def _depths_to_fit(self, lens: Lens) -> tuple[float, float]:
        """Return the scene's range of depths, or a range about the target if there is none."""
        if self._dependencies:  # The only dependency is the scene, if one was given.
            (scene,) = self._dependencies
            volumes = flatten_without_followers(scene, np.eye(4)).volumes
            depths = depth_range(volumes, lens.view_matrix)
            if depths is not None:
                return depths
        return lens.distance * _DEFAULT_MIN_DEPTH, lens.distance * _DEFAULT_MAX_DEPTH


def _thumbnail_of(image: object) -> Image.Image:
    """Return a small RGBA copy of an image. A file is turned upright, as `cv2.imread` turns it."""
    if isinstance(image, str | os.PathLike):
        with open_image(image) as photograph:
            photograph.draft("RGB", _THUMBNAIL_SIZE)  # A JPEG is then decoded at a lower scale.
            image = ImageOps.exif_transpose(photograph)
    thumbnail = Bitmap.of(image).copy()
    thumbnail.thumbnail(_THUMBNAIL_SIZE)
    return thumbnail


def _with_row_of_color(image: Image.Image, color: Color) -> Image.Image:
    """Return an image with one more row on top, which has this colour."""
    fill = tuple(round(255 * channel) for channel in color)
    return ImageOps.expand(image, border=(0, 1, 0, 0), fill=fill)
