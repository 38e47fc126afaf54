"""A view with sliders in Debian's Firefox, which Playwright cannot drive. It needs Xvfb."""

import numpy as np
import pytest
from browser.drivers import launch_firefox
from browser.lab import CANVAS, MAIN_JOB, Server, decode_png, wait_until

KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
IS_READY = f"return {KERNEL}?.status === 'idle' && !document.querySelector('#jupyterlab-splash')"
# The arguments are a slider's label and the selector of a part of it.
FIND_SLIDER_PART = """return [...document.querySelectorAll(".widget-slider")]
    .find((slider) => slider.querySelector("label").textContent === arguments[0])
    .querySelector(arguments[1])"""


@pytest.fixture
def firefox(tmp_path):
    """Launch Firefox with a window that is tall enough for the view and its sliders."""
    with launch_firefox(tmp_path) as firefox:
        firefox.set_window_rect(0, 0, 1000, 1270)
        yield firefox


def test_a_model_shows_and_follows_a_drag_and_a_slider(firefox, tmp_path):
    def run_script(script, *arguments):
        return firefox.execute_script(script, arguments, sandbox=None)

    def pixels():
        """Return the canvas's RGBA, or one blank pixel while there is no picture."""
        url = run_script("return document.querySelector(arguments[0])?.toDataURL()", CANVAS)
        if url is None or url == "data:,":
            return np.zeros((1, 1, 4))
        return decode_png(url).astype(int)

    def shows_red_car():
        picture = pixels()
        return (picture[..., 0] > 2 * picture[..., 1]).mean() > 0.05

    def drag(element, dx):
        mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(0, 0, origin=element).pointer_down()
        mouse.pointer_move(dx, 0, duration=200, origin="pointer").pointer_up().perform()

    server = Server(tmp_path)
    try:
        firefox.navigate(f"{server.url}/lab/tree/{server.write(MAIN_JOB)}?token={server.token}")
        wait_until(lambda: run_script(IS_READY), 90)
        run_script(
            "jupyterapp.shell.collapseLeft(); jupyterapp.commands.execute('notebook:run-cell')"
        )
        wait_until(shows_red_car, 90)
        drag(firefox.find_element("css selector", CANVAS), -100)
        wait_until(lambda: run_script(FIND_SLIDER_PART, "azimuth", ".widget-readout").text == "75")
        orbited_picture = pixels()
        drag(run_script(FIND_SLIDER_PART, "distance", ".noUi-handle"), 30)
        wait_until(lambda: (pixels() != orbited_picture).any(-1).mean() > 0.1)
    finally:
        server.stop()
