"""Times how large scenes arrive in JupyterLab, and how quickly they turn."""

import contextlib
import sys
import tempfile
from pathlib import Path

import numpy as np
import viewing_cells as cells
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(cells.TESTS))
from browser.lab import CANVAS, Notebook, Server, launch
from browser.slow_link import SlowLink

SLOW_LINK = {"megabits_per_second": 20, "round_trip_seconds": 0.2}
ORBIT_SECONDS = 5
TIMEOUT_MS = 300_000

# This records when anything is first put on a view's canvas, and how long the page is held up.
WATCH_PAGE = """
Object.assign(probe, { firstSight: 0, longestTask: 0 });
const { drawImage } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.drawImage = function (...values) {
  drawImage.apply(this, values);
  probe.firstSight ||= performance.now();
};
new PerformanceObserver((tasks) => {
  for (const { startTime, duration } of tasks.getEntries()) {
    if (probe.firstSight && startTime > probe.firstSight) probe.longestTask = Math.max(probe.longestTask, duration);
  }
}).observe({ type: "longtask" });
"""
SET_UP = f"""{cells.SET_UP}
import sys; sys.path += [{str(cells.TESTS)!r}, {str(Path(__file__).parent)!r}]
import models, splat_scenes
def terrain(count):
    positions, _, _, quads = models.sheet(count)
    positions += rng.normal(size=positions.shape) / count ** 0.5  # A scan's numbers are irregular.
    return positions.astype("f4"), models.triangulate(quads).astype("u4")
"""
# Each scene has the code that makes its `data`, which is not timed.
MILLION_TRIANGLES = "data = terrain(10**6)"
SCENES = {
    "a box": "data = [vw.Box()]",
    "a million triangles": MILLION_TRIANGLES,
    "ten million triangles": "data = terrain(10**7)",
    "ten million points": "data = [rng.normal(size=(10**7, 3)).astype('f4')]",
    "a million splats": "data = [splat_scenes.cloud(10**6, degree=3, size=0.005)]",
    "100,000 Copies of a box": "data = [vw.Copies(vw.Box(1), rng.uniform(-90, 90, (10**5, 3)))]",
}
SHOW = "view = vw.show(*data, size=(640, 480)); view"
SHOW_IN_PEERS = {
    "pythreejs": "vertices, triangles = data\n" + cells.SHOW_ARRAYS["pythreejs"],
    "k3d": "vertices, triangles = data\n" + cells.SHOW_ARRAYS["k3d"],
}


@contextlib.contextmanager
def _open_notebook(browser, server, make_data, library="vwnotebook"):
    """Open a new page and kernel in which `data` is made, and a small view has been shown."""
    with browser.new_context(viewport={"width": 1280, "height": 1300}) as context:
        context.add_init_script(cells.PROBE + WATCH_PAGE)
        name = server.write(SET_UP + make_data)
        notebook = Notebook(context.new_page(), server, name)
        notebook.run(None, 0)
        notebook.run(cells.ONE_BOX[library])
        notebook.page.wait_for_timeout(3000)
        notebook.command("notebook:clear-cell-output")
        fresh_probe = "{ start: 0, firstSight: 0, longestTask: 0, pictures: [] }"
        notebook.page.evaluate(f"Object.assign(probe, {fresh_probe})")
        yield notebook
        server.end_session(name)


def _wait_for_finished_picture(page):
    is_finished = "probe.pictures.some(({ isDraft }) => !isDraft)"
    page.wait_for_function(is_finished, timeout=TIMEOUT_MS, polling=250)


def _time_arrival(notebook):
    """Show the data. Return the seconds until it is seen and finished, and of the longest task."""
    notebook.start(SHOW)
    _wait_for_finished_picture(notebook.page)
    notebook.finish()
    times = "[probe.firstSight - probe.start, probe.pictures.at(-1).time - probe.start, probe.longestTask]"
    return np.divide(notebook.page.evaluate(times), 1000)


def _time_orbit_step(notebook):
    """Return the median seconds between the frames of a view whose camera never stops."""
    page = notebook.page
    page.evaluate("probe.pictures = []")
    page.locator(CANVAS).evaluate(cells.ORBIT)
    page.wait_for_timeout(1000 * ORBIT_SECONDS)
    times = [picture["time"] for picture in page.evaluate("probe.pictures")]
    return np.median(np.diff(times)) / 1000


def _time_peer(notebook, library):
    """Show a million triangles in another library, and return the seconds until they are drawn."""
    page = notebook.page
    page.evaluate("Object.assign(probe, { frames: [], minTriangles: 990000 })")
    notebook.start(SHOW_IN_PEERS[library])
    frame = "probe.frames.find(([, count]) => count >= probe.minTriangles)"
    page.wait_for_function(frame, timeout=TIMEOUT_MS, polling=250)
    return page.evaluate(f"{frame}[0] - probe.start") / 1000


def _local_rows(browser, server):
    box_step = None
    for title, make_data in SCENES.items():
        with _open_notebook(browser, server, make_data) as notebook:
            seen, finished, longest_task = _time_arrival(notebook)
            step = _time_orbit_step(notebook)
        box_step = box_step or step
        step_text = f"{1000 * step:.0f} ms ({step / box_step:.1f}x)"
        yield [title, f"{seen:.2f} s", f"{finished:.1f} s", f"{longest_task:.2f} s", step_text, ""]


def _slow_link_rows(browser, server):
    for library in "vwnotebook", *SHOW_IN_PEERS:
        with (
            contextlib.closing(SlowLink(server)) as link,
            _open_notebook(browser, link.server, MILLION_TRIANGLES, library) as notebook,
        ):
            link.slow_down(**SLOW_LINK)
            link.received_bytes = 0
            if library != "vwnotebook":
                seconds = f"{_time_peer(notebook, library):.1f} s"
                megabytes = f"{link.received_bytes / 1e6:.1f} MB"
                yield [f"the same in {library}", seconds, seconds, "", "", megabytes]
                continue

            seen, finished, longest_task = _time_arrival(notebook)
            texts = f"{seen:.2f} s", f"{finished:.1f} s", f"{longest_task:.2f} s"
            yield [
                "a million triangles, far away",
                *texts,
                "",
                f"{link.received_bytes / 1e6:.1f} MB",
            ]


def table():
    """Yield the table's header and rows, as lists of text."""
    yield ["scene", "to see", "finished", "longest pause", "a step of an orbit", "sent"]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        try:
            browser = launch(playwright)
            yield from _local_rows(browser, server)
            yield from _slow_link_rows(browser, server)
        finally:
            server.stop()
