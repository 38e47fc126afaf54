"""Cuts, calibrated cameras, sequences, the ruler and the menu of sides, in a browser."""

import inside_scenes
import numpy as np
import pytest
from browser.exported_pages import enter, matches_numpy, scrub, serious_violations
from browser.harness import in_chromium
from browser.lab import CANVAS, center_pixel, pixels, wait_until
from measures import agreement, hue
from random_scenes import random_scene

import vwnotebook as vw

pytestmark = pytest.mark.slow

# Each frame has one colour, and the browser may hold only a few of them.
LONG_SEQUENCE = """
from vwnotebook.view.wire import frames
frames.MAX_BYTES_SENT_WHOLE, frames.MAX_HELD_BYTES = 50_000, 200_000
hues = ["red"] * 10 + ["lime"] * 10 + ["blue"] * 10
balls = [vw.Shape(vw.Sphere(1 + step / 100), color) for step, color in enumerate(hues)]
sequence = vw.Sequence(balls)
view = vw.show(sequence, size=(200, 150), antialias=False); view
"""


@pytest.fixture(scope="module")
def harness(browser):
    with in_chromium(browser) as harness:
        yield harness


@pytest.mark.parametrize("build_scene", inside_scenes.SCENES)
def test_a_scene_looks_and_picks_as_in_numpy(harness, build_scene):
    harness.check(*build_scene(), picks=12)


def test_a_face_that_is_seen_edge_on_does_not_occlude_the_rim_of_its_cap(harness):
    scene, camera = random_scene(7)
    harness.check(scene.update(clip_planes=[(0.1, 0.15, -1, 0.35)], caps=True), camera)


def test_a_planes_slider_moves_the_cut_in_a_page(pages):
    positions, tetrahedra = inside_scenes.tetrahedral_grid(4)
    solid = vw.Shape(vw.Mesh(positions, tetrahedra=tetrahedra), scalars=(positions**2).sum(1))
    ball = vw.Shape(vw.Sphere(), "tomato").translate(2.2, 0, 0)
    options = {"size": (240, 180), "colorbar": False, "antialias": False}
    view = vw.show(solid, ball, clip_planes=[(0, 0, -1, 2)], **options)
    page = pages.open([view, vw.sliders(view.scene, "clip_planes")], size=(900, 260))
    for offset in 0.6, -0.3:
        enter(page, "plane 1", -offset)
        view.scene.clip_planes = [(0, 0, -1, offset)]
        wait_until(lambda: matches_numpy(page, view, 0.98))


def test_a_cap_follows_its_solid_as_that_moves_and_morphs_in_a_page(pages):
    ball = vw.Shape(vw.Sphere().mesh.copy(), "tomato")
    ball.mesh.morphs = [ball.mesh.positions * (0.8, -0.5, 0)]
    box = vw.Shape(vw.Box(), "teal").translate(0, 1.6, 0)
    tracks = [
        vw.Track(box, "translation", [0, 1], [(0, 1.6, -1), (1, 1.6, 0)]),
        vw.Track(ball, "morph_weights", [1, 2], [[0], [1]]),
    ]
    scene = vw.Scene(ball, box, animations=[vw.Animation(*tracks)])
    view = vw.View(scene, clip_planes=[inside_scenes.HALF_CUT], antialias=False)
    page = pages.open(view, size=(240, 210), reduced_motion="reduce")
    for view.time in 0.7, 1, 1.9, 0.1:
        scrub(page, view.time)
        wait_until(lambda: matches_numpy(page, view, 0.99))


def test_the_ruler_measures_in_a_page_and_snaps_only_near_a_corner(pages):
    scene = vw.Scene(vw.Shape(vw.Box((6, 4, 1))).translate(1e6, 0, 0), unit="mm")
    camera = vw.Camera((1e6, 0, 3), (1e6, 0, 0), fovy=90, projection="orthographic")
    page = pages.open(vw.View(scene, camera), size=(400, 300))
    canvas, reading = page.locator(CANVAS), page.locator(".vw-reading")

    def measure(*points):
        for x, y in points:  # A unit is 50 pixels.
            canvas.click(position={"x": 200 + 50 * x, "y": 150 - 50 * y})
        return reading.inner_text().split()

    canvas.hover()
    page.get_by_role("button", name="Measure a distance").click()
    assert measure((-2.92, 1.92), (3.06, -2.06)) == [
        "7.2111",
        "mm",
        "Δx",
        "6",
        "Δy",
        "4",
        "Δz",
        "0",
    ]
    assert float(measure((-2.6, 1.6), (0.4, 1.6))[0]) == pytest.approx(3, abs=0.03)
    assert measure((0, 0), (0, -2.5)) == ["Click", "another", "point."]
    assert not serious_violations(page)
    page.get_by_role("button", name="Measure a distance").click()
    assert reading.is_hidden()


def test_a_sequence_plays_and_steps_by_frames_in_a_page(pages):
    sequence = vw.Sequence(inside_scenes.wave(6), colorbar=False)
    view = vw.View(sequence, antialias=False)
    page = pages.open(view, size=(240, 210))
    page.get_by_text("frame 3 / 5").wait_for()
    page.get_by_role("button", name="Pause").click()
    for key, index in [("End", 5), ("ArrowLeft", 4), ("Home", 0), ("ArrowRight", 1)]:
        page.get_by_label("Time", exact=True).press(key)
        page.get_by_text(f"frame {index} / 5").wait_for()
        sequence.index = index
        wait_until(lambda: matches_numpy(page, view, 0.985))


def test_a_long_sequence_loads_as_it_plays_and_wherever_it_is_scrubbed_to(open_notebook):
    notebook = open_notebook()
    canvas = notebook.show(LONG_SEQUENCE)
    for expected in "green", "blue", "red":
        wait_until(lambda expected=expected: hue(center_pixel(canvas)) == expected)
    notebook.page.get_by_role("button", name="Pause").click()
    for key, index in ("End", 29), ("Home", 0):
        notebook.page.get_by_label("Time", exact=True).press(key)
        wait_until(lambda index=index: notebook.evaluate("sequence.index") == index)
        wait_until(lambda: agreement(pixels(canvas), notebook.snapshot(), 12) > 0.99)
    notebook.execute("sequence.index = 15")
    notebook.reload()
    wait_until(lambda: hue(center_pixel(notebook.page.locator(CANVAS))) == "green")
    assert not notebook.page_errors


def test_the_menu_of_sides_turns_the_camera_as_python_does(notebook):
    canvas = notebook.show("view = vw.show(vw.Box((1, 2, 3)), up='z', size=(240, 180)); view")
    for side in "top", "left", "bottom", "back":
        canvas.hover()
        notebook.page.get_by_role("button", name="Look from a side").click()
        notebook.page.get_by_title(f"Look from the {side}").press("Enter")
        expected = vw.Camera().frame(vw.Scene(vw.Shape(vw.Box()), up="z"), direction=side)
        wait_until(
            lambda expected=expected: np.allclose(
                notebook.evaluate("view.camera.view_matrix[:3, :3].tolist()"),
                expected.view_matrix[:3, :3],
                atol=0.01,
            )
        )


def test_the_slider_of_a_level_changes_the_surface(notebook):
    canvas = notebook.show(
        """
        from inside_scenes import torus
        ring = vw.Isosurface(torus, resolution=24)
        view = vw.show(ring, controls=True, size=(240, 180), antialias=False); view
        """
    )
    notebook.slider_handle("level").press("PageUp")
    wait_until(lambda: notebook.evaluate("ring.level") > 0.05)
    wait_until(lambda: agreement(pixels(canvas), notebook.snapshot(), 12) > 0.98)


def test_the_explorer_marks_open_edges_while_its_box_is_ticked(notebook):
    canvas = notebook.show("vw.Explorer(vw.Shape(vw.Cylinder(slices=9, top=False)))")

    def has_marks():
        return (pixels(canvas)[..., :3] == (0xFF, 0x2D, 0x55)).all(-1).any()

    checkbox = notebook.page.get_by_text("mark open edges")
    checkbox.click()
    notebook.page.get_by_text("open edges: 9").wait_for()
    wait_until(has_marks)
    checkbox.click()
    wait_until(lambda: not has_marks())
