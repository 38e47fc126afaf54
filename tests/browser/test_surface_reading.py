"""Scales, categories and lines over surfaces in the browser, compared with NumPy's."""

import numpy as np
import pytest
import scenes
from browser.harness import SIZE, in_chromium
from PIL import Image, ImageFilter

import vwnotebook as vw


@pytest.fixture(scope="module")
def harness(browser):
    """Open the harness in Chromium, once for all the tests here."""
    with in_chromium(browser) as harness:
        yield harness


def dilate(mask):
    return np.asarray(Image.fromarray(mask).convert("L").filter(ImageFilter.MaxFilter(3))) > 0


def assert_same_lines(harness, scene, camera, is_line):
    """Check that each renderer's lines are within a pixel of the other's."""
    view = vw.View(scene, camera, size=SIZE, antialias=False)
    in_browser = is_line(harness.show(view).picture[..., :3]).all(-1)
    in_numpy = is_line(view.snapshot(antialias=False).color[..., :3]).all(-1)
    assert in_numpy.sum() > 100
    assert in_browser.sum() == pytest.approx(in_numpy.sum(), rel=0.1)
    assert dilate(in_numpy)[in_browser].mean() > 0.99
    assert dilate(in_browser)[in_numpy].mean() > 0.99


@pytest.mark.parametrize("build_scene", [scenes.categories, scenes.scales_and_isolines])
def test_hovers_give_the_users_values_and_names(harness, build_scene):
    capture = harness.check(*build_scene(), picks=80, message="")
    assert sum(bool(probe["tip"]) for probe in capture.probes) > 8


@pytest.mark.parametrize("projection", ["perspective", "orthographic"])
def test_creases_and_outlines_are_where_numpys_are(harness, projection):
    scene, camera = scenes.creases_and_outlines(projection=projection)
    assert_same_lines(harness, scene, camera, lambda rgb: rgb == 255)


def test_isolines_and_outlines_follow_a_morph_far_from_the_origin(harness):
    mesh = vw.Sphere().mesh.copy()
    offsets, centre = mesh.positions, np.array([5e5, 4e6, 0])
    mesh.update(positions=offsets + centre, morphs=[offsets * offsets[:, 1:2]])
    shape = vw.Shape(mesh, vw.Material(lit=False), morph_weights=[0.5], outline=True)
    shape.update(scalars=offsets[:, 0], isolines=5, colormap="autumn", colorbar=False)
    camera = vw.Camera(centre + np.array([1, 1, 4]), centre)
    scene = vw.Scene(shape, background="white", look="plain")
    assert_same_lines(harness, scene, camera, lambda rgb: rgb < 40)


@pytest.mark.parametrize("draw_mode", ["solid", "wireframe", "points"])
def test_categories_of_vertices_are_never_blended(harness, draw_mode):
    ball = vw.Shape(vw.Sphere(slices=8, stacks=5), vw.Material(lit=False), draw_mode=draw_mode)
    names = np.random.default_rng(0).choice(["a", "b", "c", ""], len(ball.mesh.positions))
    ball.update(scalars=names, colorbar=False, line_width=3, point_size=9)
    view = vw.View(vw.Scene(ball, look="plain"), size=SIZE, antialias=False)
    in_browser, in_numpy = harness.show(view).picture, view.snapshot(antialias=False).color
    assert len(np.unique(in_browser.reshape(-1, 4), axis=0)) == 5  # One is the background's.
    assert (in_browser == in_numpy).all(-1).mean() > 0.99
