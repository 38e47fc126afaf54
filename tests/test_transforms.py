import numpy as np
import pytest
from numpy.testing import assert_allclose

from vwnotebook import transforms as tf


def test_rotation_is_right_handed_and_in_degrees():
    assert tf.transform_points(tf.rotation(90, (0, 0, 5)), (1, 0, 0)).tolist() == [0, 1, 0]


def test_rotation_is_rigid_and_keeps_its_axis(rng):
    axis = rng.normal(size=3)
    angle = rng.uniform(-180, 180)
    matrix = tf.rotation(angle, axis)
    assert_allclose(matrix @ matrix.T, np.eye(4), atol=1e-12)
    assert_allclose(matrix[:3, :3] @ axis, axis)
    assert np.trace(matrix) == pytest.approx(2 + 2 * np.cos(np.radians(angle)))


def test_look_at_puts_the_target_down_minus_z_with_up_upwards(rng):
    eye, target, up = rng.normal(size=(3, 3))
    view = tf.look_at(eye, target, up)
    expected = [(0, 0, 0), (0, 0, -np.linalg.norm(eye - target))]
    assert_allclose(tf.transform_points(view, [eye, target]), expected, atol=1e-12)
    x, y, _ = view[:3, :3] @ up
    assert abs(x) < 1e-12 < y
    assert np.linalg.det(view) == pytest.approx(1)


def test_looking_straight_down_continues_the_tilt():
    assert_allclose(
        tf.look_at((0, 5, 0), (0, 0, 0)), tf.look_at((0, 5, 1e-7), (0, 0, 0)), atol=1e-6
    )


def test_projections_take_their_volumes_to_the_unit_cube(rng):
    fovy, aspect, near = rng.uniform((10, 0.5, 0.1), (120, 2, 3))
    corner = np.array([aspect, 1, 0]) * np.tan(np.radians(fovy) / 2) - (0, 0, 1)
    perspective = tf.perspective(fovy, aspect, near, 9)
    projected = tf.transform_points(perspective, [near * corner, 9 * corner])
    assert_allclose(projected, [(1, 1, -1), (1, 1, 1)])
    box = tf.orthographic(-1, aspect, 2, 5, near, 9)
    assert_allclose(
        tf.transform_points(box, [(-1, 2, -near), (aspect, 5, -9)]), [[-1] * 3, [1] * 3]
    )


def test_normal_matrix_is_the_inverse_transpose(rng):
    matrix = rng.normal(size=(4, 4))
    assert_allclose(tf.normal_matrix(matrix), np.linalg.inv(matrix[:3, :3]).T)


def test_compose_undoes_decompose_with_shear_and_mirrors(rng):
    matrix = np.vstack([rng.normal(size=(3, 4)), (0, 0, 0, 1)])
    assert_allclose(tf.compose(tf.decompose(matrix)), matrix, atol=1e-12)


@pytest.mark.parametrize("angles", [(0, 120, 0), (30, 90, 0), (-170, 0, 0), (10, 20, 30)])
def test_decompose_finds_the_smaller_angles(angles):
    assert_allclose(tf.decompose(tf.euler(*angles)).rotation, angles, atol=1e-6)


@pytest.mark.parametrize(
    "call",
    [
        lambda: tf.rotation(10, (0, 0, 0)),
        lambda: tf.look_at((1, 1, 1), (1, 1, 1)),
        lambda: tf.perspective(45, 1, 0, 10),
        lambda: tf.orthographic(1, 1, 0, 1, 0, 1),
    ],
)
def test_degenerate_arguments_are_refused(call):
    with pytest.raises(ValueError):
        call()
