"""A figure in marimo, where it carries its own code and meshes."""

from browser.lab import CANVAS, Notebook, center_pixel, pixels, wait_until
from hosts.test_marimo import MarimoApp
from measures import agreement

NOTEBOOK = """
import marimo
app = marimo.App()

@app.cell
def _():
    import vwnotebook as vw
    boxes = [vw.Shape(vw.Box((1, 2, 3)), scalars=range(6)) for _ in range(2)]
    figure = vw.Figure(boxes, titles=["a", "b"], look="plain")

    @figure.views[1].on_key("g")
    def _(event):
        boxes[1].scalars = range(0, 600, 100)

    figure
    return
"""


class FigureApp(MarimoApp):
    """A marimo server that runs this file's `NOTEBOOK`."""

    source = NOTEBOOK


def test_a_figures_panels_move_together_and_follow_edits(browser, tmp_path):
    server = FigureApp(tmp_path)
    try:
        with browser.new_context(viewport={"width": 1400, "height": 800}) as context:
            url = f"{server.url}/?access_token={server.token}"
            notebook = Notebook(context.new_page(), server, "", url)
            first, second = (notebook.page.locator(CANVAS).nth(index) for index in range(2))
            second.wait_for(timeout=90_000)
            before = pixels(notebook.wait_for_picture(first))
            notebook.drag(second, -100, 0)
            wait_until(lambda: agreement(pixels(first), before) < 0.9)
            wait_until(lambda: agreement(pixels(first), pixels(second)) > 0.98)

            backdrop = notebook.page.locator(".vw-backdrop")
            color, bar = center_pixel(first), pixels(backdrop)
            second.press("g")
            wait_until(lambda: center_pixel(first) != color and (pixels(backdrop) != bar).any())
            assert not notebook.page_errors
    finally:
        server.stop()
    assert "Traceback" not in server.log.read_text()
