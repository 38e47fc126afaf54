"""The conversion of X3D's Background and Fog nodes."""

import numpy as np
from PIL import Image

from ...shading.bitmap import Bitmap
from ...shading.fog import Fog
from ...transforms import Array
from .document import ANGLE, LENGTH, X3dNode

_GRADIENT_HEIGHT = 512  # This is the number of pixel rows in a sky that has only colours.
_PANORAMA_HEIGHT = 1024  # This is the number of pixel rows in a sky that has images.
# For each face of the cube, this has the directions to it, to its image's right, and to its top.
_CUBE_FACE_AXES = {
    "front": ((0, 0, -1), (1, 0, 0), (0, 1, 0)),
    "back": ((0, 0, 1), (-1, 0, 0), (0, 1, 0)),
    "left": ((-1, 0, 0), (0, 0, -1), (0, 1, 0)),
    "right": ((1, 0, 0), (0, 0, 1), (0, 1, 0)),
    "top": ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "bottom": ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
}


def read_background(node: X3dNode) -> Array | Bitmap:
    """Return a Background as one RGB colour, or else as an equirectangular panorama.

    The panorama shows the sky and the ground, behind any images on the faces of the cube.
    """
    gradient = _sky_and_ground(node)
    face_images = {}
    for face in _CUBE_FACE_AXES:
        urls = node.read_strings(f"{face}Url")
        if image := node.document.context.load_texture(urls, node.document.path):
            face_images[face] = image

    if face_images:
        cube = _cube_to_panorama(face_images)
        backdrop = Bitmap.of(gradient[:, None]).resize(cube.size)
        return Bitmap.of(Image.alpha_composite(backdrop, cube))
    if (gradient == gradient[0]).all():
        color: Array = gradient[0]
        return color
    return Bitmap.of(gradient[:, None])


def _sky_and_ground(node: X3dNode) -> Array:
    """Return the background's colours from the zenith down to the nadir, as (rows, 3)."""
    from_zenith = (np.arange(_GRADIENT_HEIGHT) + 0.5) * np.pi / _GRADIENT_HEIGHT
    from_nadir = np.pi - from_zenith
    sky = _sample_gradient(node, "sky", from_zenith)
    if sky is None:
        sky = np.zeros((_GRADIENT_HEIGHT, 3))
    ground = _sample_gradient(node, "ground", from_nadir)
    if ground is None:
        return sky
    # The ground reaches up to its last angle, or to the horizontal if it has no angles.
    horizon = node.read_array("groundAngle", width=1, unit=ANGLE).max(initial=0) or np.pi / 2
    return np.where((from_nadir <= horizon)[:, None], ground, sky)


def _sample_gradient(node: X3dNode, prefix: str, angles: Array) -> Array | None:
    """Return the "sky" or "ground" colour at each angle from its pole, or None if it has none."""
    colors = node.read_array(f"{prefix}Color", width=3).clip(0, 1)
    # The first colour is at the pole, for which the file lists no angle.
    stops = np.append(0, node.read_array(f"{prefix}Angle", width=1, unit=ANGLE))[: len(colors)]
    if not len(colors):
        return None
    channels = colors[: len(stops)].T
    return np.column_stack([np.interp(angles, stops, channel) for channel in channels])


def _cube_to_panorama(face_images: dict[str, Bitmap]) -> Image.Image:
    """Resample a cube's faces as an equirectangular RGBA image. A missing face is transparent."""
    size = _PANORAMA_HEIGHT
    polar, azimuth = np.meshgrid(
        (np.arange(size, dtype=np.float32) + 0.5) * np.pi / size,
        (np.arange(2 * size, dtype=np.float32) + 0.5) * np.pi / size,
        indexing="ij",
    )
    directions = np.dstack(
        [-np.sin(polar) * np.sin(azimuth), np.cos(polar), np.sin(polar) * np.cos(azimuth)]
    )

    pixels = np.zeros((size, 2 * size, 4), np.uint8)
    for face, image in face_images.items():
        axes = np.array(_CUBE_FACE_AXES[face], np.float32)
        depth, x, y = np.moveaxis(directions @ axes.T, -1, 0)
        hits_face = depth >= np.maximum(abs(x), abs(y))
        u = 0.5 + 0.5 * x[hits_face] / depth[hits_face]
        v = 0.5 - 0.5 * y[hits_face] / depth[hits_face]
        columns = (u * (size - 1) + 0.5).astype(np.intp)
        rows = (v * (size - 1) + 0.5).astype(np.intp)
        texels = np.asarray(image.resize((size, size), Image.Resampling.BILINEAR))
        pixels[hits_face] = texels[rows, columns]
    return Image.fromarray(pixels)


def read_fog(node: X3dNode) -> Fog | None:
    """Return the fog of a Fog node, or None if its visibilityRange is 0, which turns it off."""
    distance = node.read_float("visibilityRange", default=0, unit=LENGTH)
    falloff = "exponential" if node.read_string("fogType", "") == "EXPONENTIAL" else "linear"
    return (
        Fog(distance, node.read_color("color", default_grey=1), falloff) if distance > 0 else None
    )
