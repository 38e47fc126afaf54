import numpy as np
import pytest
from measures import foreground_mask
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook import transforms as tf

pytestmark = pytest.mark.usefixtures("plain_look")


def test_the_matrices_are_those_of_glu(rng):
    eye, target, up = rng.normal(size=(3, 3))
    camera = vw.Camera(eye, target, up=up, fovy=30, near=1, far=9)
    assert_allclose(camera.view_matrix, tf.look_at(eye, target, up), atol=1e-12)
    assert_allclose(camera.view_matrix @ camera.local_matrix, np.eye(4), atol=1e-12)
    assert_allclose(camera.projection_matrix(1.5), tf.perspective(30, 1.5, 1, 9))


def test_transforming_a_camera_moves_its_eye_and_target(rng):
    camera = vw.Camera(*rng.normal(size=(2, 3)))
    distance = camera.distance
    camera.translate(*rng.normal(size=3)).rotate(50, rng.normal(size=3))
    assert_allclose(
        tf.look_at(camera.eye, camera.target, camera.up) @ camera.local_matrix, np.eye(4), atol=1e-9
    )
    assert camera.distance == pytest.approx(distance)


def test_orbit_angles_and_the_eye_agree(rng):
    up = rng.normal(size=3)
    azimuth, elevation, distance = rng.uniform((-180, -89, 1), (180, 89, 9))
    by_angles = vw.Camera(up=up).update(azimuth=azimuth, elevation=elevation, distance=distance)
    by_eye = vw.Camera(by_angles.eye, up=up)
    assert_allclose(
        (by_eye.azimuth, by_eye.elevation, by_eye.distance), (azimuth, elevation, distance)
    )


def test_a_camera_rides_with_its_parent():
    camera = vw.Camera((0, 0, 5))
    car = vw.Group(camera).translate(10, 0, 0).rotate(90, (0, 1, 0))
    assert camera.eye == (0, 0, 5)
    assert_allclose(camera.view_matrix, tf.look_at((15, 0, 0), car.translation), atol=1e-12)


@pytest.mark.parametrize("scale", [1e-3, 1, 1e5])
@pytest.mark.parametrize("size", [(80, 60), (40, 90)])
def test_any_model_is_framed_all_round_an_orbit(rng, scale, size):
    shape = vw.Shape(vw.Box(rng.uniform(0.3, 1, 3))).translate(5e6, 0, 4e5).scale(scale)
    view = vw.Viewer(shape, size=size)
    for azimuth in range(0, 180, 45):
        view.camera.azimuth = azimuth
        mask = foreground_mask(view.snapshot().color)
        assert mask.mean() > 0.04
        assert mask.sum() == mask[1:-1, 1:-1].sum()


def test_frame_works_from_inside_a_moved_parent():
    camera = vw.Camera()
    ball = vw.Shape(vw.Sphere()).translate(7, 8, 9)
    scene = vw.Scene(ball, vw.Group(camera).translate(1, 2, 3).rotate(30, (1, 0, 0)))
    camera.frame(ball)
    assert_allclose(tf.transform_points(camera.view_matrix, (7, 8, 9))[:2], 0, atol=1e-9)
    assert 0.4 < foreground_mask(vw.render(scene, camera, (50, 50)).color).mean() < 0.8


def test_fitted_planes_do_not_clip_a_close_look():
    camera = vw.Camera((0, 0, 1.001), (0, 0, 1))
    scene = vw.Scene(vw.Shape(vw.Box(), vw.Material(diffuse="red"), cull_back_faces=True))
    assert vw.render(scene, camera, (9, 9)).color[4, 4, 0] == 255


@pytest.mark.parametrize("color", ["black", "navy", "white", "grey", "red"])
def test_a_model_stands_out_from_the_default_background(color):
    picture = vw.render(vw.Shape(vw.Sphere(), vw.Material(diffuse=color)), size=(21, 21)).color
    assert np.abs(picture[10, 10].astype(int) - picture[0, 0]).max() > 80


def test_look_at_levels_a_camera_that_was_rotated():
    camera = vw.Camera((0, 2, 5)).rotate(30, (0, 1, 0)).look_at((5, 2, 0), (0, 0, 0))
    assert_allclose(camera.view_matrix, tf.look_at((5, 2, 0), (0, 0, 0)), atol=1e-12)
    assert vw.Camera(target=(0, 0, 5), distance=3, azimuth=90).eye == pytest.approx((3, 0, 5))
