"""Layered materials, thick glass, variants and Gaussian splats, in a browser."""

import re

import layered_scenes
import numpy as np
import pytest
import splat_scenes
from browser.exported_pages import enter, matches_numpy, serious_violations
from browser.harness import in_chromium
from browser.lab import CANVAS, center_pixel, pixels, wait_until
from browser.test_webgl_limits import MINIMUM_LIMITS
from measures import agreement, foreground_agreement, hue

import vwnotebook as vw

pytestmark = pytest.mark.slow

# The red splats are in front of the blue ones. There are enough for a worker to sort them.
TWO_WALLS = """
import numpy as np
positions = np.random.default_rng(0).uniform(-1, 1, (120_000, 3))
positions[:, 2] = np.sign(positions[:, 2]) * 0.3
colors = np.where(positions[:, 2:] > 0, (1.0, 0, 0), (0, 0, 1.0))
splats = vw.Splats(positions, 0.004, (1, 0, 0, 0), 1, colors)
view = vw.show(splats, camera=vw.Camera((0, 0, 4)), size=(120, 90)); view
"""
VARIANTS = """
import layered_scenes
scene, camera = layered_scenes.variants()
view = vw.show(scene, camera=camera, size=(240, 180), antialias=False); view
"""


@pytest.fixture(scope="module")
def harness(browser):
    with in_chromium(browser) as harness:
        yield harness


@pytest.mark.parametrize("build_scene", [*layered_scenes.SCENES, *splat_scenes.SCENES])
def test_a_scene_looks_as_in_numpy(harness, build_scene):
    harness.check(*build_scene())


def test_the_least_important_maps_are_left_out_past_sixteen_textures(browser):
    images = np.random.default_rng(0).uniform(0.9, 1, (len(layered_scenes.MAP_FIELDS), 2, 2, 4))
    scene, camera = layered_scenes.mapped_layers()
    material = scene.shapes()[0].material.update(transmission=0.2, thickness=0.1)
    material.update(**dict(zip(layered_scenes.MAP_FIELDS, images)))
    view = vw.View(scene, camera, size=(80, 60), antialias=False)
    with in_chromium(browser, MINIMUM_LIMITS) as harness:
        capture = harness.show(view)
    left_out = re.findall(r"\w+_map", capture.message)
    assert "sheen_roughness_map" in left_out
    assert "normal_map" not in left_out
    material.update(**dict.fromkeys(left_out))
    assert foreground_agreement(capture.picture, view.snapshot().color, levels=8) > 0.9


def test_the_menu_switches_variants_in_a_page(pages):
    view = vw.View(*layered_scenes.variants(), antialias=False)
    page = pages.open(view, size=(240, 180))
    for name in "gold", "glass", None:
        page.get_by_label("Material variant").select_option(label=name or "default")
        view.scene.variant = name
        wait_until(lambda: matches_numpy(page, view, 0.98))
    assert not serious_violations(page)


def test_a_slider_turns_a_layer_on_and_off_in_a_page(pages):
    material = vw.PhysicalMaterial(base_color="grey", metallic=1, iridescence_ior=1.8)
    view = vw.show(vw.Shape(vw.Sphere(), material), size=(240, 180), antialias=False)
    page = pages.open([view, vw.sliders(material, "iridescence")], size=(900, 260))
    for material.iridescence in 1, 0:
        enter(page, "iridescence", material.iridescence)
        wait_until(lambda: matches_numpy(page, view, 0.98))


def test_the_menu_and_python_both_choose_the_variant(open_notebook):
    notebook = open_notebook()
    canvas = notebook.show(VARIANTS)
    menu = notebook.page.get_by_label("Material variant")
    menu.select_option(label="gold")
    wait_until(lambda: notebook.evaluate("scene.variant") == "gold")
    wait_until(lambda: agreement(pixels(canvas), notebook.snapshot(), 12) > 0.98)
    notebook.execute("scene.variant = None")
    wait_until(lambda: menu.input_value() == "0" and hue(center_pixel(canvas)) == "red")


def test_many_splats_follow_the_camera_new_arrays_and_a_reload(open_notebook):
    notebook = open_notebook()
    notebook.run(TWO_WALLS)

    def wait_for_hue(expected):
        canvas = notebook.page.locator(CANVAS)
        wait_until(lambda: hue(center_pixel(canvas)) == expected, seconds=40)

    wait_for_hue("red")
    notebook.execute("view.camera.eye = (0, 0, -4)")
    wait_for_hue("blue")
    notebook.run(
        "for count in range(110_000, 110_003):\n"
        "    splats.update(positions=positions[:count], colors=(0, 1.0, 0))"
    )
    wait_for_hue("green")
    notebook.reload()
    wait_for_hue("green")
    assert not notebook.page_errors


def test_many_splats_show_where_a_page_may_start_no_worker(browser):
    failing_worker = """window.Worker = class {
        postMessage() { setTimeout(() => this.onerror()); }
        terminate() {}
    }"""
    splats = splat_scenes.cloud(100_001, size=0.003).update(colors="red")
    with in_chromium(browser, failing_worker) as harness:
        assert hue(harness.show(vw.View(splats, size=(60, 45))).picture[22, 30, :3]) == "red"
