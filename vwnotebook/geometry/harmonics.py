"""Real spherical harmonics up to degree 3, which say how a splat's colour varies with direction.

js/src/gpu/splats.glsl has the same basis. Its order and signs are those of 3D Gaussian Splatting.
"""

import numpy as np

from ..transforms import Array, normalize

CONSTANT_HARMONIC = 0.28209479177387814
"""The value of the harmonic of degree 0. A colour is 0.5 plus its coefficient times this."""
HARMONIC_COUNTS = 1, 4, 9, 16
"""How many harmonics there are up to each degree."""

_FIT_DIRECTIONS = 64


def color_from_constant(coefficients: Array) -> Array:
    """Return the colours that coefficients of the harmonic of degree 0 stand for."""
    return 0.5 + CONSTANT_HARMONIC * coefficients


def constant_from_color(colors: Array) -> Array:
    """Return the coefficients of the harmonic of degree 0 that give these colours."""
    return (colors - 0.5) / CONSTANT_HARMONIC


def directional_basis(directions: Array, count: int) -> Array:
    """Return the 3, 8 or 15 harmonics after the constant one, as (n, count), for unit vectors."""
    x, y, z = directions.T
    basis = [-0.48860251 * y, 0.48860251 * z, -0.48860251 * x]
    if count > 3:
        xx, yy, zz = x * x, y * y, z * z
        basis += [
            1.09254843 * x * y,
            -1.09254843 * y * z,
            0.31539157 * (3 * zz - 1),
            -1.09254843 * x * z,
            0.54627422 * (xx - yy),
        ]
    if count > 8:
        basis += [
            -0.59004359 * y * (3 * xx - yy),
            2.89061144 * x * y * z,
            -0.45704580 * y * (5 * zz - 1),
            0.37317633 * z * (5 * zz - 3),
            -0.45704580 * x * (5 * zz - 1),
            1.44530572 * z * (xx - yy),
            -0.59004359 * x * (xx - 3 * yy),
        ]
    return np.stack(basis, axis=1)


def transform_harmonics(coefficients: Array, matrix: Array) -> Array:
    """Return (n, count, 3) directional harmonics that look the same after a 3x3 matrix is applied.

    They are fitted by least squares, which is exact unless the matrix stretches one axis more.
    """
    count = coefficients.shape[1]
    directions = normalize(np.random.default_rng(0).normal(size=(_FIT_DIRECTIONS, 3)))
    before = directional_basis(normalize(directions @ np.linalg.pinv(matrix).T), count)
    mixing = np.linalg.lstsq(directional_basis(directions, count), before)[0]
    transformed: Array = mixing.astype(np.float32) @ coefficients
    return transformed
