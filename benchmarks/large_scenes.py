"""Times how large scenes arrive in JupyterLab, and how quickly they turn."""

import contextlib
import functools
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

# This records when anything is first put on a view's canvas, how long the page is held up after
# that, and how much the kernel sends.
WATCH_PAGE = """
Object.assign(probe, { firstSight: 0, longestTask: 0, bytes: 0 });
window.WebSocket = class extends WebSocket {
  constructor(...values) {
    super(...values);
    this.addEventListener("message", ({ data }) => { probe.bytes += data.byteLength ?? data.length; });
  }
};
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
        fresh_probe = "{ start: 0, firstSight: 0, longestTask: 0, bytes: 0, pictures: [] }"
        notebook.page.evaluate(f"Object.assign(probe, {fresh_probe})")
        yield notebook
        server.end_session(name)


def _wait_for_finished_picture(page):
    is_finished = "probe.pictures.some(({ isDraft }) => !isDraft)"
    page.wait_for_function(is_finished, timeout=TIMEOUT_MS, polling=250)


def _arrival_times(page):
    """Return the seconds until the scene is seen and finished, and those of the longest task."""
    _wait_for_finished_picture(page)
    times = "[probe.firstSight - probe.start, probe.pictures.at(-1).time - probe.start, probe.longestTask]"
    return np.divide(page.evaluate(times), 1000)


def _time_arrival(notebook):
    notebook.start(SHOW)
    times = _arrival_times(notebook.page)
    notebook.finish()
    return times


def _time_until_it_turns(notebook):
    """Show the data with an arrow key held down, and return the seconds until its first frame."""
    page = notebook.page
    notebook.start(SHOW)
    page.wait_for_function("probe.firstSight", timeout=TIMEOUT_MS)
    page.locator(CANVAS).evaluate(cells.ORBIT)
    page.wait_for_function("probe.pictures.length", timeout=TIMEOUT_MS, polling=250)
    return page.evaluate("probe.pictures[0].time - probe.start") / 1000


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


@contextlib.contextmanager
def _open_far_away(browser, server, make_data, library="vwnotebook"):
    """Open a notebook as `_open_notebook` does, and then slow its link down."""
    with (
        contextlib.closing(SlowLink(server)) as link,
        _open_notebook(browser, link.server, make_data, library) as notebook,
    ):
        link.slow_down(**SLOW_LINK)
        yield notebook


def _megabytes_sent(notebook):
    return f"{notebook.page.evaluate('probe.bytes') / 1e6:.1f} MB"


def _row(title, arrival_times, turns, sent, step=""):
    seen, finished, longest_task = arrival_times
    pause = f"{longest_task:.2f} s" if longest_task else "under 0.05 s"
    turns_text = f"{turns:.1f} s" if turns else ""
    return [title, f"{seen:.2f} s", turns_text, f"{finished:.1f} s", pause, step, sent]


def _peer_rows(open_notebook):
    for library in SHOW_IN_PEERS:
        with open_notebook(MILLION_TRIANGLES, library) as notebook:
            seconds = f"{_time_peer(notebook, library):.1f} s"
            yield [f"the same in {library}", *[seconds] * 3, "", "", _megabytes_sent(notebook)]


def _local_rows(open_notebook):
    box_step = None
    for title, make_data in SCENES.items():
        with open_notebook(make_data) as notebook:
            turns = _time_until_it_turns(notebook)
        with open_notebook(make_data) as notebook:
            times = _time_arrival(notebook)
            sent = _megabytes_sent(notebook)
            step = _time_orbit_step(notebook)
        box_step = box_step or step
        yield _row(title, times, turns, sent, f"{1000 * step:.0f} ms ({step / box_step:.1f}x)")
        if make_data == MILLION_TRIANGLES:
            yield from _peer_rows(open_notebook)


def _slow_link_rows(open_notebook):
    with open_notebook(MILLION_TRIANGLES) as notebook:
        turns = _time_until_it_turns(notebook)
    with open_notebook(MILLION_TRIANGLES) as notebook:
        times = _time_arrival(notebook)
        yield _row("a million triangles, far away", times, turns, _megabytes_sent(notebook))
        notebook.reload()
        reload_times = _arrival_times(notebook.page)
        reload_sent = _megabytes_sent(notebook)
    yield from _peer_rows(open_notebook)
    yield _row("reloading our page, with JupyterLab's own start", reload_times, None, reload_sent)


def table():
    """Yield the table's header and rows, as lists of text."""
    yield ["scene", "seen", "turns", "finished", "longest pause", "a step of an orbit", "sent"]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        try:
            browser = launch(playwright)
            yield from _local_rows(functools.partial(_open_notebook, browser, server))
            yield from _slow_link_rows(functools.partial(_open_far_away, browser, server))
        finally:
            server.stop()
