"""`interact` in marimo, which draws none of ipywidgets' own controls."""

from browser.lab import CANVAS, Notebook, center_pixel, wait_until
from hosts.test_marimo import MarimoApp

NOTEBOOK = """
import marimo
app = marimo.App()

@app.cell
def _():
    import time
    import ipywidgets
    import vwnotebook as vw

    @vw.interact(red=(0, 255, 5), blue=ipywidgets.RadioButtons(options=[0, 255]), size=(240, 180))
    def ball(blue, red=0, green="0"):
        with open("calls.txt", "a") as log:
            print(red, file=log)
        time.sleep(0.2)
        color = red / 255, int(green) / 255, blue / 255
        return vw.Shape(vw.Sphere(), vw.Material(diffuse=color, lit=False))
    return
"""


class InteractApp(MarimoApp):
    """A marimo server that runs this file's `NOTEBOOK`."""

    source = NOTEBOOK


def test_the_controls_call_the_function_and_moves_do_not_queue_up(browser, tmp_path):
    server = InteractApp(tmp_path)
    try:
        with browser.new_context(viewport={"width": 1000, "height": 600}) as context:
            page = context.new_page()
            notebook = Notebook(page, server, "", f"{server.url}/?access_token={server.token}")
            page.locator(CANVAS).wait_for(timeout=90_000)
            canvas = notebook.wait_for_picture(page.locator(CANVAS))

            page.get_by_role("slider", name="red").focus()
            for _ in range(40):
                page.keyboard.press("ArrowRight")
            wait_until(lambda: center_pixel(canvas)[0] == 200)
            assert len((tmp_path / "calls.txt").read_text().split()) < 30

            page.get_by_label("blue").select_option("255")
            page.get_by_label("green").fill("x")
            page.locator(".vw-error", has_text="ValueError").wait_for()
            page.get_by_label("green").fill("100")
            wait_until(lambda: list(center_pixel(canvas)) == [200, 100, 255])
            assert not notebook.page_errors
    finally:
        server.stop()
    assert "Traceback" not in server.log.read_text()
