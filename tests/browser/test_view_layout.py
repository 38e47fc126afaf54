"""The size of a view on the page, and full screen."""

import numpy as np
import pytest
from browser.barriers import wait_for_rest
from browser.lab import CANVAS, center_pixel, pixels, wait_until


def test_the_full_screen_button_enlarges_and_restores_the_view(notebook):
    canvas = notebook.show("vw.show(ball(), size=(200, 150))")
    notebook.page.get_by_title("Full screen").click()
    wait_until(lambda: pixels(canvas).shape[1] > 700 and center_pixel(canvas) == (255, 0, 0))
    notebook.page.get_by_title("Full screen").click()
    wait_until(lambda: pixels(canvas).shape[:2] == (150, 200))


def test_views_with_no_size_share_a_row_and_keep_their_shape(notebook):
    notebook.show("ipywidgets.HBox([vw.Viewer(vw.Box()) for _ in range(2)])")
    for box in (canvas.bounding_box() for canvas in notebook.page.locator(CANVAS).all()):
        assert box["width"] == pytest.approx(box["height"] * 4 / 3, abs=1)
        assert box["width"] > 400


@pytest.mark.slow
def test_there_is_no_full_screen_button_where_there_is_no_full_screen(open_notebook):
    notebook = open_notebook(script="delete Document.prototype.fullscreenEnabled")
    notebook.show("vw.show(ball())")
    buttons = notebook.page.locator(".vw-buttons button:visible").all()
    titles = [button.get_attribute("title").lower() for button in buttons]
    assert any("reset view" in title for title in titles)
    assert not any("full screen" in title for title in titles)


def test_a_view_that_is_hidden_while_it_refines_keeps_its_size(notebook):
    canvas = notebook.show("view = vw.show(vw.Box(), size=(200, 150)); view")
    wait_for_rest(notebook)
    canvas.evaluate(
        """(canvas) => canvas.addEventListener(
          "vwnotebook:drawn", () => { canvas.parentElement.style.display = "none"; })"""
    )
    notebook.execute("for _ in range(2): view.camera.azimuth += 20; time.sleep(0.1)")
    wait_for_rest(notebook)
    assert canvas.evaluate("(canvas) => [canvas.width, canvas.height]") == [200, 150]


def test_text_on_a_transparent_background_follows_the_theme(notebook):
    canvas = notebook.show("vw.show(vw.Label('Text', size=40), background='transparent')")

    def text_level():
        picture = pixels(canvas)
        return np.median(picture[picture[..., 3] == 255][:, 0])

    assert text_level() < 40
    style = "document.body.style"
    notebook.page.evaluate(f"{style}.setProperty('--jp-ui-font-color0', 'white')")
    try:
        wait_until(lambda: text_level() > 200)
    finally:
        notebook.page.evaluate(f"{style}.removeProperty('--jp-ui-font-color0')")
