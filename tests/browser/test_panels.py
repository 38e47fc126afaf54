"""Panels of sliders: their readouts, their keys, and moves that are made while a cell runs."""

import numpy as np
import pytest
from browser.barriers import busy_kernel, wait_for_quiet
from browser.lab import CANVAS, pixels, wait_until
from measures import agreement

CONTROLS = "view = vw.show(vw.Box(), size=(200, 150), antialias=False, controls=True); view"


def unfold_camera(notebook):
    notebook.page.get_by_role("button", name="more of Camera").click()


def type_into(notebook, label, text):
    """Replace the text of a slider's readout by key presses, and press Enter."""
    notebook.slider(label).locator(".widget-readout").click()
    notebook.page.keyboard.press("Control+a")
    notebook.page.keyboard.type(text + "\n")


def test_fitted_planes_read_as_the_projection_has_them(notebook):
    notebook.show(
        "box = vw.Shape(vw.Box()); tool = vw.FrustumView(box, vw.Camera(eye=(4, 2, 5))); tool",
    )
    for change in "", "tool.inside.camera.azimuth = 0", "box.scale(2)":
        depth_scale, depth_offset = notebook.evaluate(
            "tool.inside.shot().projection_matrix[2, 2:]", after=change
        )
        near = depth_offset / (depth_scale - 1)
        far = depth_offset / (depth_scale + 1)
        planes = pytest.approx([near, far], abs=0.051)
        wait_until(
            lambda planes=planes: [notebook.readout("near"), notebook.readout("far")] == planes, 5
        )


@pytest.mark.parametrize("order", ["drag first", "slider first"])
def test_a_drag_and_a_slider_move_both_count_while_a_cell_runs(notebook, order):
    canvas = notebook.show(CONTROLS)
    label = "azimuth" if order == "drag first" else "distance"
    with busy_kernel(notebook):
        if order == "drag first":
            notebook.drag(canvas, -50, 20)
        notebook.drag(notebook.slider_handle(label), 30, 0)
        notebook.slider_handle("field of view").press("ArrowRight")
        elevation = 22 + np.degrees(20 * 0.007)  # It starts at 22°, and turns 0.007 rad a pixel.
        expected = [notebook.readout(label), notebook.readout("field of view"), elevation]
        if order == "slider first":
            notebook.drag(canvas, -50, 20)
    wait_for_quiet(notebook)
    python_values = notebook.evaluate(
        f"[view.camera.{label}, view.camera.fovy, view.camera.elevation]"
    )
    assert python_values == pytest.approx(expected, abs=0.51)
    labels = label, "field of view", "elevation"
    wait_until(
        lambda: list(map(notebook.readout, labels)) == pytest.approx(python_values, abs=0.51)
    )
    wait_until(lambda: agreement(pixels(canvas), notebook.snapshot()) > 0.99)


@pytest.mark.parametrize("button", ["Reset view", "reset"])
def test_reset_undoes_the_moves_that_came_before_it_while_a_cell_runs(notebook, button):
    canvas = notebook.show(CONTROLS)
    first_picture = pixels(canvas)
    eye = notebook.evaluate("view.camera.eye")
    with busy_kernel(notebook):
        notebook.drag(canvas, -50, 20)
        notebook.page.mouse.wheel(0, 100)
        notebook.drag(notebook.slider_handle("azimuth"), 30, 0)
        notebook.page.get_by_role("button", name=button, exact=True).click()
    wait_for_quiet(notebook)
    assert notebook.evaluate("view.camera.eye") == pytest.approx(eye)
    wait_until(
        lambda: notebook.readout("azimuth") == 35 and agreement(pixels(canvas), first_picture) == 1
    )


def test_reset_remembers_a_camera_that_was_left_for_another(notebook):
    canvas = notebook.show(
        "front = vw.Camera(name='front'); view = vw.show(vw.Scene(ball(), front), controls=True); view"
    )
    notebook.drag(canvas, -100, 0)
    menu = notebook.page.get_by_label("camera", exact=True)
    menu.select_option(index=1)
    wait_until(lambda: notebook.readout("azimuth") == 35)
    menu.select_option(index=0)
    wait_until(lambda: notebook.readout("azimuth") == 40)
    notebook.page.get_by_title("Reset view").click()
    wait_until(lambda: notebook.evaluate("front.eye") == [0, 0, 5], 5)


def test_a_refusal_message_disappears_with_its_cause(notebook):
    notebook.show(CONTROLS)
    unfold_camera(notebook)
    refusal = notebook.page.get_by_text("must be less than far")
    notebook.execute("view.camera.far = 8")
    type_into(notebook, "near", "9")
    refusal.wait_for()
    notebook.execute("view.camera.far = 20")
    refusal.wait_for(state="detached", timeout=5000)


def test_keys_step_a_slider_by_the_last_digit_of_its_readout(notebook):
    notebook.show(CONTROLS)
    for key, azimuth in ("ArrowRight", 36), ("PageUp", 46), ("Shift+ArrowDown", 36), ("End", 180):
        notebook.slider_handle("azimuth").press(key)
        assert notebook.readout("azimuth") == azimuth
        expected = pytest.approx(azimuth, abs=1e-9)
        wait_until(lambda expected=expected: notebook.evaluate("view.camera.azimuth") == expected)


def test_readouts_and_screen_readers_get_no_rounding_noise(notebook):
    notebook.show("view = vw.show(vw.Box(1e-4), controls=True); view")
    unfold_camera(notebook)
    for azimuth in 35, 70:
        notebook.execute(f"view.camera.azimuth = {azimuth}")
        wait_until(lambda azimuth=azimuth: notebook.readout("azimuth") == azimuth)
        wait_until(
            lambda: notebook.slider("target x").locator(".widget-readout").inner_text() == "0", 5
        )
        slider = notebook.page.get_by_role("slider", name="azimuth")
        assert slider.get_attribute("aria-valuetext") == str(azimuth)
        assert slider.get_attribute("aria-valuenow") == str(azimuth)


def test_controls_follow_their_view_into_a_box_and_close_with_it(notebook):
    canvas = notebook.show(
        """
        view = vw.show(vw.Box(), size=(200, 150), controls=True)
        ipywidgets.HBox([view, ipywidgets.Label("next")])
        """
    )
    notebook.slider_handle("azimuth").press("PageUp", timeout=5000)
    wait_until(lambda: notebook.evaluate("view.camera.azimuth") == pytest.approx(45))
    parts = (
        canvas,
        notebook.slider("azimuth"),
        notebook.page.locator(".widget-label", has_text="next"),
    )
    left, middle, right = (part.bounding_box() for part in parts)
    assert left["x"] + left["width"] < middle["x"] <= right["x"] - middle["width"]
    notebook.show("view")
    wait_until(lambda: notebook.page.get_by_role("slider", name="azimuth").count() == 2)
    assert notebook.page.locator(".vw-with-controls").count() == 1
    notebook.execute("view.close()")
    wait_until(lambda: not notebook.page.locator(f".vw-panel, {CANVAS}").count())


def test_the_sliders_of_limits_span_new_scalars(notebook):
    notebook.run("shape = vw.Shape(vw.Box(), scalars=range(6)); vw.sliders(shape, 'limits')")
    notebook.slider_handle("low").wait_for()
    notebook.execute("shape.scalars = np.linspace(100, 200, 6)")
    wait_until(lambda: notebook.readout("high") == 200)
    assert notebook.evaluate("shape.limits") is None
    notebook.slider_handle("high").press("PageDown")
    notebook.slider_handle("low").press("ArrowRight")
    wait_until(lambda: notebook.evaluate("shape.limits") == pytest.approx([101, 190]), 5)
    assert float(notebook.slider_handle("low").get_attribute("aria-valuemin")) == 100


def shown_sliders(notebook):
    return set(notebook.page.locator(".widget-slider:visible label").all_inner_texts())


def test_a_lights_rows_follow_it_from_directional_to_point_to_spot(notebook):
    notebook.show(CONTROLS)
    directional = {"azimuth", "elevation", "distance", "field of view", "intensity"}
    directional |= {"position x", "position y", "position z"}
    point = directional | {"spot cutoff", "constant", "linear", "quadratic"}
    spot = point | {"spot x", "spot y", "spot z", "spot exponent"}
    wait_until(lambda: shown_sliders(notebook) == directional)

    notebook.page.get_by_label("directional").uncheck()
    wait_until(lambda: shown_sliders(notebook) == point)
    assert notebook.page.get_by_text("attenuation", exact=True).is_visible()
    place = notebook.slider("spot cutoff").bounding_box()
    notebook.drag(notebook.slider_handle("spot cutoff"), -100, 0)
    wait_until(lambda: shown_sliders(notebook) == spot)
    assert notebook.slider("spot cutoff").bounding_box() == place
    assert not notebook.page.get_by_role("button", name="more of Light").count()

    notebook.execute("view.headlight.position = 0, 0, 1, 0")
    wait_until(lambda: shown_sliders(notebook) == directional)


def test_keys_unfold_rows_even_while_a_cell_runs(notebook):
    notebook.show(CONTROLS)
    more = notebook.page.get_by_role("button", name="more of Camera")
    more.wait_for()
    with busy_kernel(notebook):
        for key, is_unfolded in ("Enter", True), ("Space", False), ("Space", True):
            more.press(key)
            assert notebook.slider("near").is_visible() == is_unfolded
            assert more.get_attribute("aria-expanded") == str(is_unfolded).lower()
        assert not notebook.slider("linear").is_visible()


def test_the_look_has_a_menu_and_its_details_are_folded(notebook):
    notebook.show(CONTROLS)
    page = notebook.page
    page.get_by_label("look", exact=True).select_option("paper")
    ground = page.get_by_label("ground", exact=True)
    assert not ground.is_visible()
    page.get_by_role("button", name="more of Scene").click()
    for option, value in ("grid", "grid"), ("off", False), ("auto", None):
        ground.select_option(option)
        wait_until(lambda value=value: notebook.evaluate("view.scene.ground") == value)
    assert ground.input_value() == "auto"
    assert notebook.evaluate("view.scene.look") == "paper"


def test_sliders_folds_nothing_and_a_handle_at_the_minimum_is_clear_of_its_label(notebook):
    notebook.run("vw.sliders(vw.Light())")
    notebook.slider("linear").wait_for()
    label = notebook.slider("linear").locator("label").bounding_box()
    assert notebook.slider_handle("linear").bounding_box()["x"] >= label["x"] + label["width"] + 4
    assert not notebook.page.get_by_role("button", name="more of").count()
