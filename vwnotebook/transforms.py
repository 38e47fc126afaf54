"""The standard 4x4 matrices of computer graphics, as OpenGL defines them.

They are right-handed, are for column vectors (`matrix @ point`), and are float64 NumPy arrays.
Angles are in degrees.
"""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .tensors import as_array

Array = NDArray[Any]

_MIN_SQUARED_SINE = 1e-20  # Two vectors are parallel if their angle's squared sine is less.
_NEARLY_ALONG_X = 0.9  # A unit vector with a larger x counts as parallel to the X axis.
_GIMBAL_LOCK_COSINE = 1e-9  # With a smaller cosine, the angle about Y counts as a right angle.


def translation(x: float, y: float, z: float) -> Array:
    """Return the matrix that moves points by (x, y, z), as `glTranslate` does.

    Parameters
    ----------
    x, y, z : float
        The distance to move along each axis.

    Returns
    -------
    ndarray
        A 4x4 matrix.
    """
    matrix = np.eye(4)
    matrix[:3, 3] = as_array((x, y, z))
    return matrix


def scale(x: float, y: float | None = None, z: float | None = None) -> Array:
    """Return the matrix that scales points about the origin, as `glScale` does.

    Parameters
    ----------
    x : float
        The factor along X, or along all three axes if it is the only one given.
    y, z : float, optional
        The factors along Y and Z. Give both or neither. A negative factor mirrors.

    Returns
    -------
    ndarray
        A 4x4 matrix.
    """
    if y is None and z is None:
        y = z = x
    if y is None or z is None:
        raise TypeError("scale takes one factor or three")
    return np.diag(as_array([x, y, z, 1], float))


def rotation(degrees: float, axis: ArrayLike) -> Array:
    """Return the matrix that rotates points about an axis through the origin, as `glRotate` does.

    Parameters
    ----------
    degrees : float
        The angle. A positive one turns anticlockwise when the axis points at you.
    axis : (x, y, z)
        The direction of the axis, of any length but zero.

    Returns
    -------
    ndarray
        A 4x4 matrix.
    """
    x, y, z = as_array(axis, float).tolist()
    length = math.hypot(x, y, z)
    if not length > 0:
        raise ValueError(f"cannot rotate about the axis {(x, y, z)}: it has no direction")
    x, y, z = x / length, y / length, z / length

    cos = math.cos(math.radians(degrees))
    sin = math.sin(math.radians(degrees))
    if degrees % 90 == 0:  # Quarter turns are exact.
        cos = round(cos)
        sin = round(sin)

    # This is Rodrigues' rotation formula.
    t = 1 - cos
    return np.array(
        [
            [t * x * x + cos, t * x * y - sin * z, t * x * z + sin * y, 0],
            [t * x * y + sin * z, t * y * y + cos, t * y * z - sin * x, 0],
            [t * x * z - sin * y, t * y * z + sin * x, t * z * z + cos, 0],
            [0, 0, 0, 1],
        ]
    )


def euler(x: float, y: float, z: float) -> Array:
    """Return the matrix that rotates about X, then about Y, then about Z, with the axes held still.

    Parameters
    ----------
    x, y, z : float
        The angle about each axis, in degrees.

    Returns
    -------
    ndarray
        A 4x4 matrix.
    """
    matrix: Array = rotation(z, (0, 0, 1)) @ rotation(y, (0, 1, 0)) @ rotation(x, (1, 0, 0))
    return matrix


def look_at(eye: ArrayLike, target: ArrayLike, up: ArrayLike = (0, 1, 0)) -> Array:
    """Return the view matrix, from world to eye coordinates, as `gluLookAt` does.

    Parameters
    ----------
    eye : (x, y, z)
        The position of the camera, in world coordinates.
    target : (x, y, z)
        The point that the camera looks at, which must differ from `eye`.
    up : (x, y, z), default (0, 1, 0)
        The direction that is upwards in the picture. If the camera looks straight along it, a world
        axis is chosen to point to the right instead.

    Returns
    -------
    ndarray
        A 4x4 matrix that moves the eye to the origin, and the target onto the -Z axis.
    """
    eye = as_array(eye, float)
    back = normalize(eye - as_array(target, float))
    if not back.any():
        raise ValueError(f"the eye and the target are both at {eye.tolist()}")

    right = cross(normalize(up), back)
    is_looking_along_up = right @ right < _MIN_SQUARED_SINE
    if is_looking_along_up:
        # Take a world axis instead, and remove its component along the line of sight.
        right = np.array([1.0, 0, 0] if abs(back[0]) < _NEARLY_ALONG_X else [0, 1.0, 0])
        right -= back * (right @ back)
    right = normalize(right)
    true_up = cross(back, right)

    matrix = np.eye(4)
    matrix[:3, :3] = right, true_up, back
    matrix[:3, 3] = -matrix[:3, :3] @ eye
    return matrix


def perspective(fovy: float, aspect: float, near: float, far: float) -> Array:
    """Return a perspective projection, from eye to clip coordinates, as `gluPerspective` does.

    Parameters
    ----------
    fovy : float
        The vertical field of view in degrees, above 0 and below 180.
    aspect : float
        The picture's width over its height, above 0.
    near, far : float
        The distances from the eye to the clipping planes, with 0 < near < far.

    Returns
    -------
    ndarray
        A 4x4 matrix. After the division by w, what the camera sees lies in -1..1 on each axis.
    """
    if not (0 < fovy < 180 and aspect > 0 and 0 < near < far):
        raise ValueError(
            "perspective needs 0 < fovy < 180, aspect > 0 and 0 < near < far, "
            f"not {fovy=}, {aspect=}, {near=}, {far=}"
        )
    focal_length = 1 / math.tan(math.radians(fovy) / 2)
    return np.array(
        [
            [focal_length / aspect, 0, 0, 0],
            [0, focal_length, 0, 0],
            [0, 0, (far + near) / (near - far), 2 * far * near / (near - far)],
            [0, 0, -1, 0],
        ]
    )


def orthographic(
    left: float, right: float, bottom: float, top: float, near: float, far: float
) -> Array:
    """Return an orthographic projection, from eye to clip coordinates, as `glOrtho` does.

    Parameters
    ----------
    left, right : float
        The x of the two sides of the visible box, in eye coordinates. They must differ.
    bottom, top : float
        The y of its bottom and top. They must differ.
    near, far : float
        The distances in front of the eye of its two ends. They must differ, and may be negative.

    Returns
    -------
    ndarray
        A 4x4 matrix that takes the box to -1..1 on each axis.
    """
    if left == right or bottom == top or near == far:
        raise ValueError("orthographic needs a box with width, height and depth")
    to_origin = translation(-(left + right) / 2, -(bottom + top) / 2, (near + far) / 2)
    return scale(2 / (right - left), 2 / (top - bottom), -2 / (far - near)) @ to_origin


def viewport(x: float, y: float, width: float, height: float) -> Array:
    """Return the matrix from normalised device coordinates to window coordinates.

    Parameters
    ----------
    x, y : float
        The viewport's top left corner, in pixels from the picture's top left.
    width, height : float
        The viewport's size, in pixels.

    Returns
    -------
    ndarray
        A 4x4 matrix that gives pixels from the top left, with y downwards, and depth in 0..1.
    """
    to_centre = translation(x + width / 2, y + height / 2, 0.5)
    return to_centre @ scale(width / 2, -height / 2, 0.5)


def normal_matrix(matrix: ArrayLike) -> Array:
    """Return the 3x3 inverse transpose, which keeps normals perpendicular to their surface.

    Parameters
    ----------
    matrix : array_like
        The 4x4 or 3x3 matrix that transforms the points, or a stack of such matrices.

    Returns
    -------
    ndarray
        A 3x3 matrix, or a stack of them. A matrix that flattens space has no inverse, and gives its
        cofactor matrix instead. Normalise the normals after you transform them.
    """
    linear = as_array(matrix, float)[..., :3, :3]
    cofactors = np.cross(linear[..., [1, 2, 0], :], linear[..., [2, 0, 1], :])
    determinant = (linear[..., :1, :] * cofactors[..., :1, :]).sum(-1, keepdims=True)
    inverse_transpose: Array = cofactors / np.where(determinant == 0, 1, determinant)
    return inverse_transpose


def transform_points(matrix: ArrayLike, points: ArrayLike) -> Array:
    """Transform points by a 4x4 matrix, and divide them by w.

    Parameters
    ----------
    matrix : array_like
        A 4x4 matrix, which may be a projection.
    points : array_like
        One point (x, y, z), or an (n, 3) array of them. Each is given w = 1.

    Returns
    -------
    ndarray
        The transformed points, in the shape of `points`.
    """
    matrix = as_array(matrix, float)
    homogeneous = as_array(points, float) @ matrix[:, :3].T + matrix[:, 3]
    transformed: Array = homogeneous[..., :3] / homogeneous[..., 3:]
    return transformed


def normalize(vectors: ArrayLike) -> Array:
    """Scale vectors to unit length. A zero vector stays zero.

    Parameters
    ----------
    vectors : array_like
        One vector, or an (n, 3) array with a vector in each row.

    Returns
    -------
    ndarray
        The unit vectors, in the shape of `vectors`.
    """
    vectors = as_array(vectors, float)
    lengths = np.sqrt((vectors * vectors).sum(-1, keepdims=True))
    unit_vectors: Array = vectors / np.where(lengths > 0, lengths, 1)
    return unit_vectors


class Parts(NamedTuple):
    """The factors of an affine matrix: translation @ euler(rotation) @ shear @ scale(scaling).

    Parameters
    ----------
    translation : (x, y, z)
        The distance moved along each axis.
    rotation : (x, y, z)
        The Euler angles in degrees, as `euler` takes them.
    scaling : (x, y, z)
        The scale factor along each axis.
    shear : ndarray
        An upper triangular 3x3 matrix, which is the identity if there is no shear.
    """

    translation: tuple[float, ...]
    rotation: tuple[float, ...]
    scaling: tuple[float, ...]
    shear: Array


def compose(parts: Parts) -> Array:
    """Multiply a translation, rotation, shear and scaling together. This undoes `decompose`.

    Parameters
    ----------
    parts : Parts
        The factors, as `decompose` returns them.

    Returns
    -------
    ndarray
        A 4x4 matrix.
    """
    matrix = euler(*parts.rotation)
    matrix[:3, :3] = matrix[:3, :3] @ parts.shear * parts.scaling
    matrix[:3, 3] = parts.translation
    return matrix


def decompose(matrix: ArrayLike) -> Parts:
    """Split an affine matrix into its translation, rotation, scaling and shear.

    Parameters
    ----------
    matrix : array_like
        A 4x4 matrix whose last row is 0 0 0 1.

    Returns
    -------
    Parts
        The factors. A mirror shows as one negative scale factor.
    """
    matrix = as_array(matrix, float)
    orthogonal, triangular = np.linalg.qr(matrix[:3, :3])

    # QR leaves the sign of each axis open. Choose signs that make the scale factors positive, or
    # for a factor of zero, that keep the rotation small.
    diagonal = np.where(np.diag(triangular) != 0, np.diag(triangular), np.diag(orthogonal))
    signs = np.where(diagonal < 0, -1.0, 1.0)
    is_mirrored = np.linalg.det(orthogonal * signs) < 0
    if is_mirrored:
        most_reversed_axis = np.argmin(np.diag(orthogonal * signs))
        signs[most_reversed_axis] *= -1
    rotation_matrix = orthogonal * signs
    stretch = triangular * signs[:, None]

    scaling = np.diag(stretch)
    # Where the diagonal is zero, the column's length lets `compose` restore that column.
    scaling = np.where(scaling != 0, scaling, np.linalg.norm(stretch, axis=0))
    return Parts(
        translation=tuple(matrix[:3, 3].tolist()),
        rotation=euler_angles(rotation_matrix),
        scaling=tuple(scaling.tolist()),
        shear=np.divide(stretch, scaling, out=np.eye(3), where=scaling != 0),
    )


def euler_angles(turn: Array) -> tuple[float, ...]:
    """Return the Euler angles of a rotation matrix. This undoes `euler`.

    Parameters
    ----------
    turn : ndarray
        A 3x3 or 4x4 rotation matrix, with no scaling.

    Returns
    -------
    (x, y, z)
        The angles in degrees, each from -180 to 180. Of the two sets of angles that give the
        matrix, this is the one with the smaller sum of absolute values.
    """
    cos_y = math.hypot(turn[0, 0], turn[1, 0])
    y = math.atan2(-turn[2, 0], cos_y)
    if cos_y < _GIMBAL_LOCK_COSINE:  # X and Z turn about the same line, so X takes it all.
        x = math.atan2(-turn[1, 2], turn[1, 1])
        return _to_wrapped_degrees(x, y, 0.0)

    x = math.atan2(turn[2, 1], turn[2, 2])
    z = math.atan2(turn[1, 0], turn[0, 0])
    first = _to_wrapped_degrees(x, y, z)
    second = _to_wrapped_degrees(x + math.pi, math.pi - y, z + math.pi)
    return min(first, second, key=lambda angles: sum(map(abs, angles)))


def _to_wrapped_degrees(*radians: float) -> tuple[float, ...]:
    """Convert angles to degrees from -180 to 180."""
    # Adding zero turns -0.0 into 0.0.
    return tuple([math.degrees(math.remainder(angle, math.tau)) + 0.0 for angle in radians])


def cross(a: Array, b: Array) -> Array:
    """Return the cross product of one pair of vectors, ten times quicker than `np.cross` does.

    Parameters
    ----------
    a, b : ndarray
        Two NumPy arrays of three numbers each.

    Returns
    -------
    ndarray
        The vector that is perpendicular to both, by the right-hand rule.
    """
    ax, ay, az = a.tolist()
    bx, by, bz = b.tolist()
    return np.array([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx])
