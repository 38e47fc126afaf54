"""`interact` in a browser: live in JupyterLab, and in pages that have no kernel."""

import numpy as np
import pytest
from browser.lab import CANVAS, center_pixel, pixels, wait_until
from measures import agreement

import vwnotebook as vw

# This notes the corner and the centre of every picture that is drawn.
WATCH_PICTURES = """canvas => {
    window.pictures = [];
    const pixel = (x, y) => canvas.getContext("2d").getImageData(x, y, 1, 1).data.join();
    canvas.addEventListener("vwnotebook:drawn", () =>
        pictures.push([pixel(0, 0), pixel(canvas.width >> 1, canvas.height >> 1)]));
}"""
LIVE_CELL = """
calls = []

@vw.interact(radius=(0.5, 1.0), color=["navy", "white", "no such"], size=(240, 180))
def view(color, radius=1.0):
    calls.append(radius)
    time.sleep(0.1)
    return ball(color).scale(radius)

view
"""


def plate(height, shape, edges=False):
    """Return a scene whose tree, mesh, scalars and label all depend on the values."""
    if height == 3:
        raise ValueError("<b>three<b> is unlucky")
    geometry = vw.Box() if shape == "box" else vw.Sphere(1.2, slices=12, stacks=6)
    scalars = np.full(len(geometry.mesh.positions), 10.0 * height)
    body = vw.Shape(geometry, scalars=scalars, limits=(0, 20 + height), edges=edges)
    body.scale(1, 0.5 + height / 8, 1)
    return vw.Group(vw.Group(), body) if height % 2 else vw.Group(body, vw.Group())


def matches(canvas, view):
    picture = pixels(canvas)
    expected = view.snapshot(picture.shape[1::-1]).color
    without_bar = np.s_[:, : picture.shape[1] * 3 // 4]
    return agreement(picture[without_bar], expected[without_bar], levels=12) > 0.985


def test_a_page_shows_each_state_as_the_function_gives_it(browser, tmp_path):
    camera = vw.Camera(eye=(2, 2, 5), widen=False)
    options = {"look": "plain", "antialias": False, "camera": camera, "size": (200, 150)}
    view = vw.interact(plate, height=range(6), shape=["box", "ball"], **options).set(height=1)
    with browser.new_context(viewport={"width": 390, "height": 340}) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.goto(view.to_html(tmp_path / "a.html").as_uri())
        canvas, slider = page.locator(CANVAS), page.get_by_role("slider", name="height")
        wait_until(lambda: pixels(canvas)[..., 3].any() and matches(canvas, view))
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        canvas.evaluate(WATCH_PICTURES)
        bar = pixels(canvas)[:, -50:]

        slider.press("ArrowRight")
        view.set(height=2)
        wait_until(lambda: matches(canvas, view))
        assert page.locator(".vw-step").inner_text() == "2"
        assert (pixels(canvas)[:, -50:] != bar).any()
        canvas.hover()
        page.locator(".vw-tip", has_text="20").wait_for()

        slider.press("ArrowRight")
        page.get_by_text("no picture for these values: <b>three<b> is unlucky.").wait_for()
        slider.press("End")
        page.get_by_label("shape").select_option("ball")
        page.get_by_label("edges").check()
        view.set(height=5, shape="ball", edges=True)
        wait_until(lambda: matches(canvas, view))
        assert not page.locator(".vw-failure").inner_text()

        # The camera stays where the reader has put it.
        before = pixels(canvas)
        canvas.press("ArrowUp")
        wait_until(lambda: agreement(pixels(canvas), before) < 0.99)
        turned = pixels(canvas)
        slider.press("Home")
        wait_until(lambda: agreement(pixels(canvas), turned) < 0.99)
        slider.press("End")
        wait_until(lambda: (pixels(canvas) == turned).all())

        corners, centers = map(set, zip(*page.evaluate("pictures")))
        assert len(corners) == 1 and not corners & centers and not errors


@pytest.mark.slow
def test_a_live_view_follows_its_controls_and_closes_on_rerun(notebook):
    page = notebook.page
    canvas = notebook.show(LIVE_CELL)
    assert page.locator(CANVAS).count() == 1 and page.locator(".widget-slider").count() == 1
    notebook.drag(canvas, 40, 10)
    eye = wait_until(lambda: notebook.evaluate("view.camera.azimuth < 30 and view.camera.eye"))
    canvas.evaluate(WATCH_PICTURES)

    notebook.drag(notebook.slider_handle("radius"), -500, 0, steps=100)
    wait_until(lambda: notebook.evaluate("calls[-1]") == 0.5)
    steps_passed = 100
    assert notebook.evaluate("len(calls)") < steps_passed / 3
    notebook.slider_handle("radius").press("ArrowRight")
    wait_until(lambda: notebook.evaluate("calls[-1]") == 0.505)

    menu = page.locator(".widget-dropdown select")
    menu.select_option("white")
    wait_until(lambda: min(center_pixel(canvas)) == 255)
    menu.select_option("no such")
    page.locator(".vw-error", has_text="no such").wait_for()
    assert min(center_pixel(canvas)) == 255
    menu.select_option("navy")
    page.locator(".vw-error").wait_for(state="detached")
    wait_until(lambda: agreement(pixels(canvas), notebook.snapshot(antialias=True), 12) > 0.97)

    corners, centers = map(set, zip(*page.evaluate("pictures")))
    assert len(corners) == 1 and not corners & centers
    assert notebook.evaluate("view.camera.eye") == eye

    count_widgets = "len(vw.widgets.closing.open_widgets())"
    widget_count = notebook.evaluate(count_widgets, after="old = view")
    outputs = notebook.run(None, 1)
    assert notebook.evaluate(f"[old.comm, {count_widgets}]") == [None, widget_count]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 1
    wait_until(lambda: page.locator(CANVAS).count() == 1)
