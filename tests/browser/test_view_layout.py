"""The size of a view on the page, and full screen."""

import pytest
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


def test_there_is_no_full_screen_button_where_there_is_no_full_screen(open_notebook):
    notebook = open_notebook(script="delete Document.prototype.fullscreenEnabled")
    notebook.show("vw.show(ball())")
    assert (
        notebook.page.locator(".vw-buttons button:visible").count()
        == notebook.page.locator(CANVAS).count()
    )
