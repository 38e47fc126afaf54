"""The main job in Debian's Firefox, which Playwright cannot drive. It needs Xvfb for WebGL."""

import base64
import io
import os
import subprocess

import numpy as np
import pytest
from browser.lab import CANVAS, MAIN_JOB, Server, free_port, until
from marionette_driver.marionette import Marionette
from PIL import Image

QUIET = {"network.dns.disabled": True, "network.proxy.type": 0, "webgl.force-enabled": True}
READOUT = """return [...document.querySelectorAll(".widget-slider")]
    .find((slider) => slider.querySelector("label").textContent === arguments[0])
    .querySelector(arguments[1])"""


@pytest.fixture
def firefox(tmp_path, monkeypatch):
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE
    ) as screen:
        try:
            monkeypatch.setenv("DISPLAY", f":{int(screen.stdout.readline())}")
            program = os.environ.get("FIREFOX", "/usr/lib/firefox-esr/firefox-esr")
            log = str(tmp_path / "firefox.log")
            firefox = Marionette(bin=program, port=free_port(), prefs=QUIET, gecko_log=log)
            try:
                firefox.start_session()
                firefox.set_window_rect(0, 0, 1000, 1270)
                yield firefox
            finally:
                firefox.cleanup()
        finally:
            screen.terminate()


def test_the_main_job(firefox, tmp_path):
    def run(script, *arguments):
        return firefox.execute_script(script, arguments, sandbox=None)

    def pixels():
        url = run("return document.querySelector(arguments[0])?.toDataURL()", CANVAS)
        png = url and base64.b64decode(url.partition(",")[2])
        return np.asarray(Image.open(io.BytesIO(png)), int) if png else np.zeros((1, 1, 4))

    def drag(element, dx):
        mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(0, 0, origin=element).pointer_down()
        mouse.pointer_move(dx, 0, duration=200, origin="pointer").pointer_up().perform()

    server = Server(tmp_path)
    try:
        firefox.navigate(f"{server.url}/lab/tree/{server.write(MAIN_JOB)}?token={server.token}")
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        ready = (
            f"return {kernel}?.status === 'idle' && !document.querySelector('#jupyterlab-splash')"
        )
        until(lambda: run(ready), 90)
        run("jupyterapp.shell.collapseLeft(); jupyterapp.commands.execute('notebook:run-cell')")
        until(lambda: ((picture := pixels())[..., 0] > 2 * picture[..., 1]).mean() > 0.05, 90)
        drag(firefox.find_element("css selector", CANVAS), -100)
        until(lambda: run(READOUT, "azimuth", ".widget-readout").text == "75")
        turned = pixels()
        drag(run(READOUT, "distance", ".noUi-handle"), 30)
        until(lambda: (pixels() != turned).any(-1).mean() > 0.1)
    finally:
        server.stop()
