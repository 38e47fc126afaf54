"""Cameras made from OpenCV's matrices, named directions, and the frusta that show cameras."""

import numpy as np
import pytest
from inside_scenes import opencv_camera, project, random_calibration
from measures import hue

import vwnotebook as vw

K = [[500, 0, 300], [0, 480, 250], [0, 0, 1]]
SIZE = 640, 480


def test_the_matrices_come_back_as_they_were_given(rng):
    matrix, pose, size = random_calibration(rng)
    camera = vw.Camera.from_opencv(matrix, pose, size)
    for given_back in camera.to_opencv(), camera.to_opencv(size), camera.copy().to_opencv():
        np.testing.assert_allclose(given_back[0], matrix, atol=1e-6)
        np.testing.assert_allclose(given_back[1], pose, atol=1e-9)


def test_each_ray_passes_through_its_own_pixel(rng):
    matrix, pose, size = random_calibration(rng)
    origins, directions = vw.Camera.from_opencv(matrix, pose, size).rays()
    pixels = project(matrix, pose, (origins + 3 * directions).reshape(-1, 3))
    expected = np.stack(np.meshgrid(*map(np.arange, size)), -1).reshape(-1, 2)
    np.testing.assert_allclose(pixels, expected, atol=1e-6)


def test_clicks_and_explanations_are_of_the_point_that_lands_on_the_pixel(rng):
    matrix, pose, size = random_calibration(rng)
    camera = vw.Camera.from_opencv(matrix, pose, size)
    view = vw.View(vw.Sphere(20), camera, size=size)
    for pixel in rng.integers(0, size, (3, 2)).tolist():
        for point in view.click(*pixel).point, view.explain(*pixel).points["world"]:
            np.testing.assert_allclose(project(matrix, pose, [point]), [pixel], atol=0.02)


def test_any_camera_has_the_matrices_of_its_picture(rng):
    camera = vw.Camera(rng.uniform(2, 4, 3), fovy=rng.uniform(20, 70), viewport=(0.1, 0, 0.7, 0.9))
    group = vw.Group(camera).translate(*rng.normal(size=3)).rotate(40, rng.normal(size=3))
    origins, directions = camera.rays((40, 30))
    pixel = project(*camera.to_opencv((40, 30)), [origins[12, 21] + directions[12, 21]])
    assert camera.parent is group
    np.testing.assert_allclose(pixel, [(21, 12)], atol=1e-6)


def test_a_larger_picture_shows_the_same():
    camera = opencv_camera((80, 60))
    small, large = vw.render(vw.Box(), camera).z, vw.render(vw.Box(), camera, (240, 180)).z
    np.testing.assert_allclose(small, large[1::3, 1::3], rtol=1e-4)


def test_a_picture_has_the_size_of_the_scenes_own_camera():
    scene = vw.Scene(vw.Shape(vw.Box()), opencv_camera((30, 20), default=True))
    assert vw.render(scene).z.shape == (20, 30)
    with pytest.raises(ValueError, match="image_size"):
        vw.render(scene, opencv_camera((9000, 6000)))


def test_a_view_orbits_at_the_depth_of_its_scene_unless_a_target_was_given():
    box = vw.Shape(vw.Box()).translate(0.5, 0, 6)
    camera, aimed = (vw.Camera.from_opencv(K, np.eye(4), SIZE) for _ in range(2))
    aimed.target = 0, 0, 2
    assert vw.View(box, aimed).camera.target == (0, 0, 2)
    assert vw.View(box, camera).camera.target == pytest.approx((0, 0, 6))
    np.testing.assert_allclose(camera.to_opencv()[1], np.eye(4), atol=1e-12)


def test_a_views_direction_and_its_own_camera_replace_each_other():
    view, camera = vw.View(vw.Box(), direction="top"), vw.Camera()
    view.camera = camera
    assert view.direction is None
    view.direction = None
    assert view.camera is camera
    view.direction = "left"
    assert view.camera.azimuth == pytest.approx(-90)


def test_the_frustum_of_a_calibrated_camera_is_small():
    camera = opencv_camera()
    assert np.ptp(vw.helpers.Frustum(camera).bounds, axis=0).max() < camera.distance / 4


def test_framing_keeps_the_whole_model_in_an_off_centre_picture():
    box = vw.Shape(vw.Box((4, 1, 2))).translate(3, 0, 0)
    is_seen = vw.render(box, opencv_camera((80, 60)).frame(box, 4 / 3)).shape_ids == 0
    assert is_seen.sum() == is_seen[1:-1, 1:-1].sum() > 300


@pytest.mark.parametrize(
    ("matrix", "pose", "size", "message"),
    [
        (np.eye(4), np.eye(4), SIZE, r"K must be the 3x3 .* \(4, 4\)"),
        (np.transpose(K), np.eye(4), SIZE, "transposed"),
        (np.diag([-500, 500, 1]), np.eye(4), SIZE, "above 0"),
        (np.add(K, [[0, 9, 0], [0, 0, 0], [0, 0, 0]]), np.eye(4), SIZE, "skew"),
        ([[0.9, 0, 0.5], [0, 1.2, 0.5], [0, 0, 1]], np.eye(4), SIZE, "normalised"),
        (K, np.eye(3), SIZE, r"rigid 4x4 or 3x4 .* \(3, 3\)"),
        (K, np.diag([2, 2, 2, 1]), SIZE, "rigid .* scales by 2"),
        (K, np.diag([1, 1, -1, 1]), SIZE, "mirrors"),
        (K, vw.transforms.translation(1, 2, 3).T, SIZE, "transposed"),
        (K, np.full((4, 4), np.nan), SIZE, "NaN"),
        (K, np.eye(4), (480, 640, 3), r"\(width, height\)"),
    ],
)
def test_a_bad_calibration_is_refused_with_what_was_expected(matrix, pose, size, message):
    with pytest.raises(ValueError, match=message):
        vw.Camera.from_opencv(matrix, pose, size)


def test_a_pose_that_was_rounded_for_printing_is_taken(rng):
    matrix, pose, size = random_calibration(rng)
    camera = vw.Camera.from_opencv(matrix, pose[:3].round(4), size)
    np.testing.assert_allclose(camera.to_opencv()[1], pose, atol=2e-4)


@pytest.mark.parametrize(
    ("up", "direction", "towards_eye"),
    [
        ("y", "front", (0, 0, 1)),
        ("y", "back", (0, 0, -1)),
        ("y", "left", (-1, 0, 0)),
        ("y", "right", (1, 0, 0)),
        ("y", "top", (0, 1, 0)),
        ("y", "bottom", (0, -1, 0)),
        ("z", "front", (0, -1, 0)),
        ("z", "right", (1, 0, 0)),
        ("z", "top", (0, 0, 1)),
        ("z", (1, 2, -2), (1 / 3, 2 / 3, -2 / 3)),
    ],
)
def test_a_direction_puts_the_eye_on_that_side(up, direction, towards_eye):
    scene = vw.Scene(vw.Shape(vw.Box((1, 2, 3))).translate(5, 0, 0), up=up, look="plain")
    view = vw.View(scene, direction=direction, size=(40, 30))
    for camera in view.camera, vw.Camera().frame(scene, direction=direction):
        offset = np.subtract(camera.eye, camera.target)
        np.testing.assert_allclose(offset / np.linalg.norm(offset), towards_eye, atol=1e-3)
    assert (vw.render(scene, size=(40, 30), direction=direction).z == view.snapshot().z).all()


@pytest.mark.parametrize("direction", ["above", (0, 0, 0), (1, 2)])
def test_a_bad_direction_is_refused_with_the_names(direction):
    with pytest.raises(ValueError, match="'front', 'back'"):
        vw.render(vw.Box(), direction=direction)


def test_a_small_frustum_has_its_base_at_the_corners_of_the_picture(rng):
    matrix, pose, (width, height) = random_calibration(rng)
    frustum = vw.helpers.Frustum(vw.Camera.from_opencv(matrix, pose, (width, height)), size=0.3)
    points = frustum.mesh.positions + frustum.translation
    depths = points @ pose[2, :3] + pose[2, 3]
    assert set(depths.round(4).tolist()) == {0, 0.3}
    pixels = project(matrix, pose, points[depths > 0.1]) + 0.5
    for corner in (0, 0), (width, 0), (0, height), (width, height):
        assert np.abs(pixels - corner).max(1).min() < 0.02


def test_a_frustums_photograph_fills_its_cameras_picture_and_follows_it():
    quarters = np.array([[(255, 0, 0), (0, 255, 0)], [(0, 0, 255), (255, 255, 0)]], np.uint8)
    camera = opencv_camera((80, 60))
    frustum = vw.helpers.Frustum(camera, size=0.5, image=quarters.repeat(450, 0).repeat(600, 1))
    for azimuth in 0, 130:
        camera.azimuth = azimuth
        picture = vw.render(frustum, camera.copy().update(near=0.1, far=2)).color
        hues = [hue(picture[y, x]) for y in (5, 55) for x in (5, 75)]
        assert hues == ["red", "green", "blue", "yellow"]
