"""Scenes that mix features, with default settings, compared with NumPy's pictures and picks."""

import edge_case_scenes
import pytest
import scenes
from browser.harness import SIZE, in_chromium
from random_scenes import random_scene
from scoring import Reference

import vwnotebook as vw

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 4))]


@pytest.fixture(scope="module")
def harness(browser):
    """Open the harness in Chromium, once for all the tests here."""
    with in_chromium(browser) as harness:
        yield harness


@pytest.mark.parametrize("seed", SEEDS)
def test_random_scenes_look_and_pick_as_in_numpy(harness, seed):
    harness.check(*random_scene(seed), picks=12)


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_the_score_notices_any_one_shape_missing(seed):
    scene, camera = random_scene(seed)
    view = vw.View(scene, camera, size=SIZE)
    reference = Reference(view.shot())
    assert reference.faults(view.snapshot(antialias=True).color) == {}
    visible = [shape for shape in scene.shapes() if shape.name in reference.visible]
    assert len(visible) >= 4
    for shape in visible:
        shape.visible = False
        assert shape.name in reference.faults(view.snapshot(antialias=True).color)
        shape.visible = True


@pytest.mark.parametrize(
    "build_scene",
    [
        edge_case_scenes.translucent_solids,
        scenes.crossing_panes,
        edge_case_scenes.shader_on_glass,
        edge_case_scenes.shader_that_sets_depth,
    ],
)
def test_translucent_shapes_blend_in_order_when_antialiased(harness, build_scene):
    harness.check(*build_scene())


def test_a_shader_decides_whether_its_shape_casts_a_shadow(harness):
    scene, camera = edge_case_scenes.opaque_shader_on_a_clear_material()
    assert "the shadows" in Reference(vw.View(scene, camera, size=SIZE).shot()).visible
    harness.check(scene, camera)


@pytest.mark.slow
def test_hovers_and_drags_go_through_holes(harness):
    capture = harness.check(*edge_case_scenes.holes(), picks=40)
    depths = {round(probe["press"]["point"][2]) for probe in capture.probes}
    assert depths == {0, -1}
