"""Gaussian splats in the NumPy renderer, and the arrays that they take."""

import numpy as np
import pytest
import splat_scenes
from numpy.testing import assert_allclose

import vwnotebook as vw

NO_TURN = 1, 0, 0, 0
SIZE = 41, 31
FRONT = vw.Camera((0, 0, 5), fovy=40)


def picture(*nodes, camera=FRONT):
    scene = vw.Scene(*nodes, background="black", look="plain")
    return vw.render(scene, camera, size=SIZE).color[..., :3] / 255


@pytest.mark.parametrize("seed", range(5))
def test_a_splat_is_the_projection_of_its_gaussian(seed):
    rng = np.random.default_rng(seed)
    scales, quaternion = rng.uniform(0.1, 0.6, 3), rng.normal(size=4)
    w, *axis = quaternion / np.linalg.norm(quaternion)
    axes = vw.transforms.rotation(np.degrees(2 * np.arccos(w)), axis)[:3, :3] * scales
    pixels_per_unit = SIZE[1] / (2 * 5 * np.tan(np.radians(20)))
    covariance = pixels_per_unit**2 * (axes @ axes.T)[:2, :2] + 0.3 * np.eye(2)
    offsets = np.stack(np.meshgrid(np.arange(41) - 20, 15 - np.arange(31)), -1)
    squared = np.einsum("...i,ij,...j", offsets, np.linalg.inv(covariance), offsets)
    splat = vw.Splats([(0, 0, 0)], [scales], quaternion, 0.8, (1.0, 1, 1))
    assert_allclose(picture(splat)[..., 0], 0.8 * np.exp(-squared / 2), atol=0.012)


def test_splats_blend_from_front_to_back_and_a_mesh_hides_those_behind_it():
    splats = vw.Splats([(0, 0, -1), (0, 0, 1)], 1, NO_TURN, 0.6, [(0, 0, 1.0), (1, 0, 0)])
    assert_allclose(picture(splats)[15, 20], (0.6, 0, 0.24), atol=0.01)
    assert_allclose(
        picture(splats, camera=vw.Camera((0, 0, -5)))[15, 20], (0.24, 0, 0.6), atol=0.01
    )
    wall = vw.Shape(vw.Box((3, 3, 0.1)), vw.Material(diffuse="lime", lit=False))
    assert_allclose(picture(splats, wall)[15, 20], (0.6, 0.4, 0), atol=0.01)


def test_harmonics_turn_with_their_node():
    harmonics = np.zeros((1, 3, 3))
    harmonics[0, 1, 0] = 1  # This is red's coefficient of z.
    splat = vw.Splats([(0, 0, 0)], 1, NO_TURN, 0.9, harmonics=harmonics)
    assert picture(splat)[15, 20, 0] == pytest.approx(0.9 * (0.5 - 0.4886), abs=0.01)
    splat.rotate(180, (0, 1, 0))
    assert picture(splat)[15, 20, 0] == pytest.approx(0.9 * (0.5 + 0.4886), abs=0.01)


def test_the_weights_that_explain_lists_add_up_to_the_pixel(rng):
    scene = vw.Scene(splat_scenes.cloud(degree=2), background="black")
    view = vw.View(scene, FRONT, size=SIZE, antialias=False)
    colors = view.snapshot().color
    for x, y in rng.integers((16, 11), (25, 20), (6, 2)).tolist():
        total = sum(splat.weight * np.array(splat.color) for splat in view.explain(x, y).splats)
        assert_allclose(255 * total.clip(0, 1), colors[y, x, :3], atol=2)


def test_floaters_do_not_spoil_the_framing_or_the_size():
    splats = splat_scenes.cloud(2000)
    positions = splats.positions.copy()
    positions[:5] *= 1000
    splats.positions = positions
    assert vw.View(splats).camera.distance < 15
    description = vw.describe(splats)
    assert description.splats == 2000
    assert 1 < max(description.size) < 10


def test_new_arrays_of_another_length_replace_the_old_in_a_view():
    splats = splat_scenes.cloud(10)
    view = vw.View(vw.Scene(splats, background="black"), FRONT, size=SIZE)
    view.snapshot()
    with pytest.raises(ValueError, match="all the arrays whose length changes"):
        splats.positions = np.zeros((3, 3))
    splats.update(
        positions=np.zeros((3, 3)), scales=1, rotations=NO_TURN, opacities=1, colors="red"
    )
    assert_allclose(view.snapshot().color[15, 20], (255, 0, 0, 255), atol=1)


@pytest.mark.parametrize(
    ("fields", "phrase"),
    [
        ({"scales": -np.ones((300, 3))}, "np.exp"),
        ({"scales": (1, 1, 0.1)}, "one row for all"),
        ({"opacities": np.full(300, 4.0)}, "sigmoid"),
        ({"rotations": np.ones((300, 3))}, "w, x, y, z"),
        ({"colors": np.ones((300, 16, 3))}, "harmonics="),
        ({"harmonics": np.ones((300, 5, 3))}, "1, 4, 9 or 16"),
    ],
)
def test_raw_training_parameters_get_an_error_that_says_what_to_give(fields, phrase):
    with pytest.raises(ValueError, match=phrase):
        splat_scenes.cloud().update(**fields)


def test_a_view_that_began_empty_frames_the_first_splats():
    splats = vw.Splats(np.zeros((0, 3)), 1, NO_TURN, 1)
    view = vw.View(splats, size=SIZE)
    view.snapshot()
    splats.positions = splat_scenes.cloud().positions + 30
    view.snapshot()
    assert_allclose(view.camera.target, (30, 30, 30), atol=2)


def test_the_node_of_a_capture_is_shown_and_saved_with_its_up_axis(tmp_path):
    vw.save(vw.Scene(splat_scenes.cloud(), up="-y"), tmp_path / "a.ply")
    (splats,) = vw.load(tmp_path / "a.ply")
    assert vw.View(splats).scene.up == vw.View(vw.Box(), splats).scene.up == "-y"
    vw.save(splats, tmp_path / "b.ply")
    assert vw.load(tmp_path / "b.ply").up == "-y"
