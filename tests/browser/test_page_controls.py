"""Controls in exported pages, which work with no kernel."""

import numpy as np
import pytest
from browser.exported_pages import enter, readout
from browser.lab import CANVAS, center_pixel, pixels, wait_until
from measures import agreement
from numpy.lib.stride_tricks import sliding_window_view

import vwnotebook as vw


def block(*others):
    """Return a scene of a box that looks different from each side."""
    return vw.Scene(vw.Shape(vw.Box((2, 1, 0.5)), "tomato"), *others, look="plain")


def wait_for_match(canvas, view):
    """Wait until a canvas shows what NumPy draws for a view."""

    def matches():
        picture = pixels(canvas)
        return agreement(picture, view.snapshot(picture.shape[1::-1]).color, levels=12) > 0.99

    wait_until(matches)


def drag(page, canvas, dx, dy):
    box = canvas.bounding_box()
    x, y = box["x"] + 100, box["y"] + 100
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + dx, y + dy, steps=3)
    page.mouse.up()


def test_a_views_controls_move_its_picture_and_follow_the_mouse(pages):
    scene = block()
    scene.clip_planes = [(-1, 0, 0, 2)]
    view = vw.show(scene, vw.Camera(eye=(0, 0, 5)), controls=True, antialias=False)
    page = pages.open(view, size=(720, 280))
    canvas = page.locator(CANVAS)

    page.get_by_role("slider", name="azimuth").press("PageUp")
    enter(page, "elevation", 30)
    enter(page, "plane 1", -0.4)
    enter(page, "intensity", 0.5)
    view.camera.update(azimuth=10, elevation=30)
    scene.clip_planes = [(-1, 0, 0, 0.4)]
    view.headlight.intensity = 0.5
    wait_for_match(canvas, view)

    enter(page, "elevation", "high")
    assert readout(page, "elevation") == 30
    drag(page, canvas, 50, 0)
    wait_until(lambda: readout(page, "azimuth") == -10)

    assert not page.get_by_role("slider", name="near").is_visible()
    page.get_by_label("more of Camera").click()
    enter(page, "near", 4.5)
    assert not page.get_by_label("fit near").is_checked()
    enter(page, "far", 3)  # Python would refuse it.
    assert readout(page, "far") > 4.5
    page.get_by_role("button", name="reset", exact=True).click()
    view.camera.update(azimuth=0, elevation=0)
    wait_for_match(canvas, view)
    assert (readout(page, "azimuth"), page.get_by_label("fit near").is_checked()) == (0, True)

    assert page.get_by_role("combobox", name="look").is_disabled()
    assert page.get_by_text("Greyed-out controls need Python").count() == 1


def test_the_menus_choose_cameras_and_lights(pages):
    front, side = vw.Camera(name="front", eye=(0, 1, 5)), vw.Camera(name="side", eye=(5, 1, 1))
    key = vw.Light(name="key", position=(1, 2, 3, 0))
    fill = vw.Light(name="fill", position=(2, -1, 1, 0), on=False)
    view = vw.show(block(front, side, key, fill), controls=True, antialias=False)
    page = pages.open(view, size=(720, 280))
    canvas = page.locator(CANVAS)
    cameras, lights = (page.get_by_role("combobox", name=name) for name in ("camera", "light"))

    drag(page, canvas, 50, 0)
    cameras.select_option("side")
    enter(page, "distance", 4)
    lights.select_option("fill")
    page.get_by_role("checkbox", name="on", exact=True).check()
    enter(page, "intensity", 0.4)
    view.camera = side.update(distance=4)
    fill.update(on=True, intensity=0.4)
    wait_for_match(canvas, view)

    cameras.select_option("front")  # It is where the drag left it.
    lights.select_option("key")
    page.get_by_role("checkbox", name="on", exact=True).uncheck()
    view.camera = front.update(azimuth=-20)
    key.on = False
    wait_for_match(canvas, view)
    assert cameras.locator("option").all_inner_texts() == ["front", "side", "whole scene"]


def test_a_panel_drives_the_views_in_other_outputs(pages):
    material = vw.Material(diffuse="red", lit=False)
    views = [vw.show(vw.Shape(vw.Box(), material), size=(80, 60), look="plain") for _ in range(2)]
    page = pages.open_document(views[0], vw.sliders(material), views[1])
    page.get_by_label("diffuse").fill("#0000ff")
    for index in 0, 1:
        canvas = page.locator(CANVAS).nth(index)
        wait_until(lambda canvas=canvas: center_pixel(canvas) == (0, 0, 255))

    page.evaluate("disposers[0]()")
    page.get_by_label("diffuse").fill("#00ff00")
    assert page.locator(CANVAS).count() == 1
    wait_until(lambda: center_pixel(page.locator(CANVAS)) == (0, 255, 0))


def shown_matrices(page):
    texts = page.locator(".vw-matrix").all_inner_texts()
    return np.array([text.split() for text in texts], float).reshape(2, 4, 4)


def lines_of(picture):
    """Return a mask of the pixels that have the frustum's orange."""
    return (picture[..., 0] > 200) & (picture[..., 1] > 140) & (picture[..., 2] < 90)


def is_beside(mask, other):
    """Return whether nearly all the pixels of a mask are within a pixel of another's."""
    widened = sliding_window_view(np.pad(other, 1), (3, 3)).any((2, 3))
    return widened[mask].mean() > 0.97


def test_a_frustum_view_agrees_with_python(pages):
    camera = vw.Camera(eye=(3, 2, 5))
    tool = vw.FrustumView(block(), camera)
    tool.inside.antialias = tool.outside.antialias = False
    page = pages.open(tool, size=(840, 600))

    def agrees():
        shot = tool.inside.shot()
        matrices = [shot.view_matrix, shot.projection_matrix]
        shown = lines_of(pixels(page.locator(CANVAS).nth(1)))
        expected = lines_of(tool.outside.snapshot().color)
        are_lines_close = is_beside(shown, expected) and is_beside(expected, shown)
        return np.allclose(shown_matrices(page), matrices, rtol=6e-4, atol=1e-6) and are_lines_close

    wait_until(agrees)
    drag(page, page.locator(CANVAS).first, 50, 0)
    enter(page, "field of view", 30)
    enter(page, "near", 2)
    camera.update(azimuth=camera.azimuth - np.degrees(50 * 0.007), fovy=30, near=2)
    wait_until(agrees)

    page.get_by_role("combobox", name="projection").select_option("orthographic")
    page.get_by_label("fit near").check()
    camera.update(projection="orthographic", near=None)
    wait_until(agrees)


@pytest.mark.slow
def test_hover_values_and_the_timeline_work_beside_controls(pages):
    ball = vw.Copies(vw.Sphere(), [(0, 0, 0)], scalars=[12.5], colorbar=False)
    slide = vw.Track(ball, "translation", [0, 1], [(0, 0, 0), (1, 0, 0)])
    scene = vw.Scene(ball, animations=[vw.Animation(slide)], look="plain")
    view = vw.show(scene, vw.Camera(eye=(0, 0, 6)), controls=True, antialias=False)
    page = pages.open(view, size=(720, 300), reduced_motion="reduce", has_touch=True)
    canvas = page.locator(CANVAS)
    canvas.tap()
    page.get_by_text("12.5").wait_for()

    page.get_by_label("Time", exact=True).fill("0.5")
    enter(page, "elevation", 40)
    view.time = 0.5
    view.camera.elevation = 40
    wait_for_match(canvas, view)


@pytest.mark.slow
def test_the_camera_menu_keeps_a_cameras_animation(pages):
    still, moving = vw.Camera(name="still", eye=(0, 0, 5)), vw.Camera(name="moving", eye=(0, 0, 5))
    flight = vw.Track(moving, "eye", [0, 1], [(0, 0, 5), (4, 3, 2)])
    spin = vw.Track(block().shapes()[0], "scaling", [0, 1], [(1, 1, 1), (1, 2, 1)])
    scene = vw.Scene(spin.target, still, moving, look="plain")
    scene.animations = [vw.Animation(flight, spin)]
    view = vw.show(scene, controls=True, antialias=False)
    page = pages.open(view, size=(720, 300), reduced_motion="reduce")
    page.get_by_role("combobox", name="camera").select_option("moving")
    page.get_by_label("Time", exact=True).fill("0.5")
    view.camera = moving
    view.time = 0.5
    wait_for_match(page.locator(CANVAS), view)
