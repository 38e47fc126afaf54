"""Counts the frames from a key press on a slider to the new picture, in JupyterLab."""

import contextlib
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from browser.barriers import busy_kernel
from browser.lab import Notebook, Server, launch

PRESSES = 6
PAUSE_MS = 700  # The kernel's answer to one press has been drawn before the next.
CELL = """
import time, ipywidgets, vwnotebook as vw

car = vw.load(vw.sample("car.obj"))
lamp = vw.Light(position=(1, 2, 3, 0))
ball = vw.Shape(vw.Sphere(0.5), vw.Material(diffuse="teal")).translate(0, 2, 0)
glow = vw.Shader("void main() { fragColor = vec4(gain, 0.3, 0.3, 1); }", uniforms={"gain": 0.5})
cube = vw.Shape(vw.Box(0.8), shader=glow).translate(1.5, 2, 0)
chart = vw.Shape(vw.Box(0.8), scalars=range(6)).translate(-1.5, 2, 0)
scene = vw.Scene(car, lamp, ball, cube, chart, clip_planes=[(-1, 0, 0, 1.5)])
view = vw.show(scene, size=(640, 480))

stock = ipywidgets.FloatSlider(view.camera.fovy, min=10, max=90, step=1, description="stock")
ipywidgets.dlink((stock, "value"), (view.camera, "fovy"))
fields = [
    (view.camera, "azimuth"), (lamp, "intensity"), (ball.material, "opacity"), (ball, "scaling"),
    (glow, "gain"), (scene, "clip_planes"), (chart, "limits"),
]
ipywidgets.HBox([view, ipywidgets.VBox([stock, *(vw.sliders(*field) for field in fields)])])
"""
OUR_LABELS = ["azimuth", "intensity", "opacity", "scaling x", "gain", "plane 1", "high"]

# A frame is counted as it begins, so a picture that is drawn in the very next one takes 1.
WATCH_MOVES = """() => {
    let frameTime, frameCount = 0, start;
    const countFrame = () => {
        if (document.timeline.currentTime !== frameTime) frameCount++;
        frameTime = document.timeline.currentTime;
    };
    const onFrame = () => { countFrame(); requestAnimationFrame(onFrame); };
    onFrame();
    addEventListener("keydown", () => {
        window.move = null;
        start = { frameCount, time: performance.now() };
    }, { capture: true });
    addEventListener("vwnotebook:drawn", () => {
        countFrame();
        if (start) window.move = [frameCount - start.frameCount, performance.now() - start.time];
        start = undefined;
    });
}"""
DELAY_MESSAGES = """() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 200); };
    window.endDelay = () => { WebSocket.prototype.send = send; };
}"""


@contextlib.contextmanager
def distant_kernel(notebook):
    """Add 200 ms to each round trip, for as long as the `with` block runs."""
    notebook.page.evaluate(DELAY_MESSAGES)
    yield
    notebook.page.evaluate("endDelay()")


def measure_moves(notebook, labels):
    """Press keys on sliders, and return the most frames and the median time that a move took."""
    moves = []
    for label in labels:
        for key in ["ArrowLeft", "ArrowRight"] * (PRESSES // 2):
            notebook.page.wait_for_timeout(PAUSE_MS)
            notebook.slider_handle(label).press(key)
            moves.append(notebook.page.wait_for_function("window.move").json_value())
    frame_counts, times = zip(*moves)
    return f"{max(frame_counts)}; {statistics.median(times):.0f} ms"


def table():
    """Yield the table's header and rows, as lists of text."""
    yield ["the kernel is", "`vw.sliders` (the aim is 2 frames)", "a linked ipywidgets slider"]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        try:
            page = launch(playwright).new_page(viewport={"width": 1400, "height": 1300})
            notebook = Notebook(page, server, server.write("pass"))
            notebook.show(CELL)
            page.evaluate(WATCH_MOVES)

            yield ["idle", measure_moves(notebook, OUR_LABELS), measure_moves(notebook, ["stock"])]
            with distant_kernel(notebook):
                figures = measure_moves(notebook, OUR_LABELS), measure_moves(notebook, ["stock"])
            yield ["200 ms away", *figures]
            with busy_kernel(notebook, 0):
                figure = measure_moves(notebook, OUR_LABELS)
            yield ["running a cell", figure, "it waits for the cell"]
        finally:
            server.stop()
