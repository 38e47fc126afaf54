"""OpenCV's description of a camera, and its conversion to and from ours.

OpenCV's camera looks along +Z with +Y down, where OpenGL's looks along -Z with +Y up. Its pixel
centres are at whole numbers, where ours are at halves. It has an intrinsic matrix K, and a rigid
matrix from the world to the camera.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from ..fields import values
from ..fields.values import FieldValues
from ..tensors import as_array
from ..transforms import Array
from .lens import Lens

_FLIP_Y_AND_Z = np.diag([1.0, -1, -1, 1])
_RIGID_TOLERANCE = 1e-3  # A rotation that was printed with four digits is within this.
_MAX_SKEW_ERROR = 1 / 3  # pixels
_MIN_FOCAL_SHARE = 0.05  # A focal length of this share of the image gives a view of 169°.
_MAX_IMAGE_SIDE = 1_000_000  # pixels
_MIN_TARGET_COSINE = 0.5  # The origin sets the target's depth if it is within 60° of the view axis.


def image_size(value: object) -> tuple[int, int]:
    """Convert the (width, height) of a photograph, which may be larger than any picture of ours."""
    try:
        width, height = values.Numbers(2, component=values.Count(1, _MAX_IMAGE_SIDE))(value)
    except (TypeError, ValueError):
        raise ValueError(
            f"a size is (width, height) in whole pixels, not {value!r}; "
            "an image array's shape has them the other way round"
        ) from None
    return int(width), int(height)


def lens_fields(intrinsic_matrix: ArrayLike, size: tuple[int, int]) -> FieldValues:
    """Return the fields of a Camera that an intrinsic matrix gives, for an image of this size."""
    width, height = size
    (fx, skew, cx), (_, fy, cy), _ = _checked_intrinsic_matrix(intrinsic_matrix).tolist()
    if max(fx, fy) < _MIN_FOCAL_SHARE * min(size) and max(abs(cx), abs(cy)) <= 1:
        raise ValueError(
            "K must be in pixels, but seems to be normalised; "
            "multiply its first row by the width, and its second by the height"
        )
    if abs(skew) * max(cy, height - cy) / fy > _MAX_SKEW_ERROR:
        raise ValueError(
            f"K has a skew of {skew:g}, which a Camera cannot have; "
            "set K[0, 1] to 0, which is how cv2.projectPoints reads it"
        )
    return {
        "fovy": math.degrees(2 * math.atan(height / 2 / fy)),
        "pixel_aspect": fy / fx,
        "shift": ((width / 2 - (cx + 0.5)) / height, (cy + 0.5 - height / 2) / height),
        "image_size": size,
    }


def pose_fields(world_to_camera: ArrayLike) -> FieldValues:
    """Return the eye, target and up of a Camera that has one of OpenCV's poses.

    A pose has no target, which orbiting needs. It is put as deep as the world's origin if that is
    ahead, since most scenes lie around it, and otherwise at a distance of 1.
    """
    rotation, translation = _checked_pose(world_to_camera)
    _, down, forward = rotation
    eye = -translation @ rotation
    is_origin_ahead = translation[2] > _MIN_TARGET_COSINE * np.linalg.norm(translation)
    distance = translation[2] if is_origin_ahead else 1
    return {"eye": eye, "target": eye + distance * forward, "up": -down}


def opencv_matrices(lens: Lens, size: tuple[int, int]) -> tuple[Array, Array]:
    """Return K and the 4x4 matrix from the world to the camera, for an image of this size."""
    if lens.orthographic:
        raise ValueError("OpenCV has no orthographic cameras")
    x, y, width, height = lens.viewport_in_pixels(size)
    left, right, bottom, top = lens.window(width / height)
    fx, fy = width / (right - left), height / (top - bottom)
    intrinsic_matrix = np.array(
        [[fx, 0, x - left * fx - 0.5], [0, fy, y + top * fy - 0.5], [0, 0, 1]]
    )
    return intrinsic_matrix, _FLIP_Y_AND_Z @ lens.view_matrix + 0.0  # This turns -0.0 into 0.0.


def _finite_matrix(value: ArrayLike, shapes: list[tuple[int, int]], expectation: str) -> Array:
    """Return a matrix of one of these shapes, or raise a ValueError that starts as given."""
    try:
        matrix = as_array(value, float)
    except (TypeError, ValueError):
        raise ValueError(f"{expectation}, not a {type(value).__name__} like this") from None
    if matrix.ndim == 3 and len(matrix) == 1:  # It is a batch of one.
        matrix = matrix[0]
    if matrix.shape not in shapes:
        raise ValueError(f"{expectation}, but its shape is {matrix.shape}")
    if not np.isfinite(matrix).all():
        raise ValueError(f"{expectation}, but it has NaN or inf")
    return matrix


def _checked_intrinsic_matrix(value: ArrayLike) -> Array:
    expectation = "K must be the 3x3 matrix [[fx, 0, cx], [0, fy, cy], [0, 0, 1]]"
    matrix = _finite_matrix(value, [(3, 3)], expectation)
    if not np.allclose([matrix[1, 0], *matrix[2]], (0, 0, 0, 1), rtol=0, atol=1e-6):
        is_transposed = np.allclose(matrix[:, 2], (0, 0, 1))
        cause = "it seems to be transposed" if is_transposed else f"it is {matrix.tolist()}"
        raise ValueError(f"{expectation}, but {cause}")
    if min(matrix[0, 0], matrix[1, 1]) <= 0:
        raise ValueError(f"{expectation}, with fx and fy above 0")
    return matrix


def _checked_pose(value: ArrayLike) -> tuple[Array, Array]:
    """Return the rotation and translation of a rigid matrix, with any rounding taken out."""
    expectation = "world_to_camera must be a rigid 4x4 or 3x4 matrix [R | t]"
    matrix = _finite_matrix(value, [(4, 4), (3, 4)], expectation)
    if len(matrix) == 4 and not np.allclose(matrix[3], (0, 0, 0, 1), rtol=0, atol=1e-6):
        raise ValueError(f"{expectation}, but its last row is not 0 0 0 1; is it transposed?")

    u, scales, vt = np.linalg.svd(matrix[:3, :3])
    if np.abs(scales - 1).max() > _RIGID_TOLERANCE:
        factors = ", ".join(f"{scale:.4g}" for scale in scales)
        raise ValueError(f"{expectation}, but R is no rotation: it scales by {factors}")
    if np.linalg.det(matrix[:3, :3]) < 0:
        raise ValueError(f"{expectation}, but R is no rotation: it mirrors")
    return u @ vt, matrix[:3, 3]
