"""The sliders and menus beside a view show what Python has."""

import numpy as np
import pytest
from browser.barriers import wait_for_rest
from browser.lab import center_pixel, pixels, wait_until
from measures import agreement, hue

CONTROLS = "view = vw.show(vw.Box(), size=(200, 150), antialias=False, controls=True); view"


def menu(notebook, label):
    """Return the locator of the visible menu with this label."""
    return notebook.page.get_by_label(label, exact=True).locator("visible=true")


def selected_option(notebook, label):
    """Return the text of a menu's selected option."""
    return menu(notebook, label).evaluate(
        "menu => menu.selectedOptions[0]?.text.replaceAll('\\xa0', ' ')"
    )


def fill_readout(notebook, label, text):
    """Set the text of a slider's readout, and press Enter."""
    readout = notebook.slider(label).locator(".widget-readout")
    readout.fill(text)
    readout.press("Enter")


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_sliders_python_and_the_picture_agree_after_any_run_of_moves(notebook, seed):
    canvas = notebook.show(CONTROLS)
    rng = np.random.default_rng(seed)

    def readouts_match_python():
        python_values = notebook.evaluate("[view.camera.azimuth, view.camera.elevation]")
        return np.allclose(
            python_values, [notebook.readout("azimuth"), notebook.readout("elevation")], atol=0.51
        )

    def step_there_and_back(label):
        notebook.slider_handle(label).press("ArrowRight")
        notebook.slider_handle(label).press("ArrowLeft")

    def drag_there_and_back(label):
        notebook.drag(notebook.slider_handle(label), 25, 0, steps=3, release=False)
        box = notebook.slider_handle(label).bounding_box()
        notebook.page.mouse.move(box["x"] + box["width"] / 2 - 25, box["y"] + 5, steps=3)
        notebook.page.mouse.up()

    moves = [
        lambda label: notebook.slider_handle(label).press("ArrowRight"),
        lambda label: notebook.slider_handle(label).press("ArrowLeft"),
        step_there_and_back,
        lambda label: notebook.execute(f"view.camera.{label} = {rng.choice([-36, 0, 18, 36])}"),
        lambda label: notebook.execute(
            f"for view.camera.{label} in 0, 18, 36, 0: time.sleep(0.03)"
        ),
        lambda _: notebook.drag(canvas, *rng.integers(-30, 30, 2).tolist(), steps=3),
        drag_there_and_back,
    ]
    for _ in range(12):
        label = str(rng.choice(["azimuth", "elevation"]))
        for move in rng.choice(moves, 4):
            move(label)
        wait_until(readouts_match_python)
        wait_until(lambda: agreement(pixels(canvas), notebook.snapshot()) > 0.99, 5)


def test_a_number_typed_beside_a_slider_is_taken_or_refused_with_a_message(notebook):
    notebook.show(CONTROLS)
    fill_readout(notebook, "distance", "500")
    wait_until(
        lambda: (
            notebook.evaluate("view.camera.distance")
            == pytest.approx(500)
            == notebook.readout("distance")
        )
    )
    fill_readout(notebook, "field of view", "500")
    notebook.page.get_by_text("fovy cannot be 500").wait_for()
    assert notebook.evaluate("view.camera.fovy") == notebook.readout("field of view") == 35
    fill_readout(notebook, "distance", "abc")
    notebook.page.get_by_text("'abc' is not a number").wait_for()
    notebook.page.get_by_role("button", name="Reset view").click()
    wait_until(
        lambda: (
            notebook.readout("distance") == round(notebook.evaluate("view.camera.distance"), 1) < 10
        )
    )
    fill_readout(notebook, "field of view", "40")
    notebook.page.get_by_text("not a number").wait_for(state="detached")


def test_every_readout_fits(notebook):
    notebook.show(
        "vw.show(vw.Scene(vw.Shape(vw.Box(9000)), vw.Light(position=(0, 9, 0))), controls=True)"
    )
    notebook.slider("quadratic").wait_for()
    readouts = notebook.page.locator(".widget-readout")
    assert readouts.evaluate_all(
        "all => all.every(readout => readout.scrollWidth <= readout.clientWidth)"
    )


@pytest.mark.parametrize("button", ["Reset view", "reset"])
def test_reset_brings_back_a_clipped_view(notebook, button):
    canvas = notebook.show(CONTROLS)
    wait_for_rest(notebook)
    first_picture = pixels(canvas)
    assert hue(center_pixel(canvas)) != "grey"
    notebook.execute("view.camera.update(near=0.1, far=0.2, projection='orthographic', azimuth=3)")
    wait_until(lambda: hue(center_pixel(canvas)) == "grey")
    notebook.page.get_by_role("button", name=button, exact=True).click()
    wait_until(lambda: agreement(pixels(canvas), first_picture) == 1)


def test_the_only_light_goes_off_and_the_headlight_is_listed(notebook):
    canvas = notebook.show(
        "view = vw.show(vw.Scene(vw.Shape(vw.Sphere()), vw.Light(name='lamp', diffuse='grey')), controls=True); view"
    )
    lit_color = center_pixel(canvas)
    checkbox = notebook.page.get_by_label("on", exact=True)
    checkbox.uncheck()
    wait_until(lambda: center_pixel(canvas) < lit_color)
    menu(notebook, "light").select_option("headlight")
    wait_until(lambda: notebook.page.locator(".vw-panel b", has_text="headlight").count())
    checkbox.check()
    wait_until(lambda: center_pixel(canvas) > lit_color)


def test_the_camera_menu_follows_python_and_lists_the_whole_scene_once(notebook):
    notebook.show("view = vw.show(vw.Scene(ball(), vw.Camera(name='front')), controls=True); view")
    for _ in range(2):
        menu(notebook, "camera").select_option(index=1)
        wait_until(lambda: notebook.evaluate("view.camera.name") != "front")
        notebook.execute("view.camera = view.scene['front']")
        wait_until(lambda: selected_option(notebook, "camera") == "front")
    notebook.execute("view.scene.add(vw.Camera(name='side'))")
    options = menu(notebook, "camera").locator("option")
    wait_until(
        lambda: (
            [text.split() for text in options.all_inner_texts()]
            == [["front"], ["side"], ["whole", "scene"]]
        )
    )
