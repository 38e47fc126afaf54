"""Times the live view, pythreejs and k3d in JupyterLab, from inside the page."""

import functools
import sys
import tempfile
from pathlib import Path

import numpy as np
import viewing_cells as cells
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(cells.TESTS))
from browser.lab import CANVAS, Notebook, Server, launch

LIBRARIES = ["vwnotebook", "pythreejs", "k3d"]
BOX_TRIANGLES = 12
QUIET_MS = 3000  # A view has finished drawing once it has drawn nothing for this long.
SETTLE_MS = 1500  # JupyterLab has finished its own work on a page or a cell by then.
ANTIALIAS_DELAY_SECONDS = 0.7  # A last frame that comes this late only adds antialiasing.
MAX_REPEATED_SECONDS = 3  # A slower measurement is taken only once.


def _whole_frame_times(page, triangles):
    """Return the page's clock, in milliseconds, at each frame with at least this many triangles."""
    return [time for time, count in page.evaluate("probe.frames") if count >= triangles]


def time_frames(notebook, library, source, triangles):
    """Run a cell, and return the seconds from its leaving the page to each whole frame."""
    page = notebook.page
    if library == "vwnotebook":
        times, min_triangles = "probe.pictures.map(({ time }) => time)", "Infinity"
    else:
        times = (
            "probe.frames.filter(([, count]) => count >= probe.minTriangles).map(([time]) => time)"
        )
        min_triangles = triangles
    fresh_probe = f"{{ frames: [], pictures: [], start: 0, minTriangles: {min_triangles} }}"
    page.evaluate(f"Object.assign(probe, {fresh_probe})")
    notebook.start(source)
    page.wait_for_function(f"{times}.length", timeout=150_000, polling=250)
    notebook.finish()
    while page.evaluate("performance.now() - probe.frames.at(-1)[0]") < QUIET_MS:
        page.wait_for_timeout(1000)

    start = page.evaluate("probe.start")
    return [(time - start) / 1000 for time in page.evaluate(times)]


def frame_rate(notebook, triangles, seconds=5):
    """Return the whole frames a second of a view, which draws only when something changes."""
    page = notebook.page
    page.evaluate(f"probe.minTriangles = {triangles}")
    page.wait_for_timeout(2000)
    page.evaluate("probe.frames = []")
    page.wait_for_timeout(1000 * seconds)
    times = _whole_frame_times(page, triangles)
    return 1000 * (len(times) - 1) / (times[-1] - times[0])


def _measure_cloth(notebook, source, triangles):
    notebook.show(source)
    rate = frame_rate(notebook, triangles)
    notebook.execute("view.size = 160, 120")
    return {"rate": rate, "small_rate": frame_rate(notebook, triangles)}


def _measure_character(notebook, source, triangles):
    notebook.show(source)
    rate = frame_rate(notebook, triangles)
    notebook.execute("view.scene.animations.clear()")
    notebook.page.locator(CANVAS).evaluate(cells.ORBIT)
    return {"rate": rate, "orbit_rate": frame_rate(notebook, triangles)}


def _time_moving_shapes(notebook, library):
    """Move all the shapes, and return the seconds until the frame that shows the last move."""
    times = time_frames(notebook, library, cells.MOVE_SHAPES[library], triangles=100)
    # Long after a quick frame, vwnotebook draws the same picture again with antialiasing.
    has_late_frame = len(times) > 1 and times[-1] - times[-2] > ANTIALIAS_DELAY_SECONDS
    if library == "vwnotebook" and has_late_frame:
        return times[-2]
    return times[-1]


def measure(browser, server, library, work, count, triangles, *, move=False):
    """Run a library's cell in a new page and kernel, mostly after a small view. Return figures.

    `work` maps libraries to cells, `count` is the size that the cell reads, and a frame is whole
    if it has `triangles` triangles. With `move`, moving all the shapes is timed too.
    """
    with browser.new_context(viewport={"width": 1280, "height": 1300}) as context:
        context.add_init_script(cells.PROBE)
        is_first_view = work is cells.FIRST_VIEW
        name = server.write("pass" if is_first_view else f"{cells.SET_UP}count = {count}")
        notebook = Notebook(context.new_page(), server, name)
        notebook.run(None, 0)
        if not is_first_view:
            time_frames(notebook, library, cells.ONE_BOX[library], BOX_TRIANGLES)
            notebook.command("notebook:clear-cell-output")
        notebook.page.wait_for_timeout(SETTLE_MS)

        if work is cells.CLOTH:
            figures = _measure_cloth(notebook, work[library], triangles)
        elif work is cells.CHARACTER:
            figures = _measure_character(notebook, work[library], triangles)
        else:
            times = time_frames(notebook, library, work[library], triangles)
            figures = {"first": times[0], "last": times[-1]}

        if move:
            figures["move"] = _time_moving_shapes(notebook, library)
        server.end_session(name)
    return figures


def measure_median(*arguments, **options):
    """Call `measure` three times, or once if it is slow, and return the median run's figures."""
    first_run = measure(*arguments, **options)
    if first_run.get("first", np.inf) >= MAX_REPEATED_SECONDS:
        return first_run
    runs = [first_run, measure(*arguments, **options), measure(*arguments, **options)]
    return sorted(runs, key=lambda figures: figures["first"])[1]


def _row(title, library_figures, key="first"):
    """Format one figure of each library. The first is vwnotebook, and later ones may be absent."""
    our_figures, *peer_figures = library_figures
    our_seconds = our_figures[key]
    texts = [f"{our_seconds:.2f} s"]
    if key == "first":
        texts[0] += f"; {our_figures['last']:.2f} s refined"
    for figures in peer_figures:
        texts.append(f"{figures[key]:.2f} s ({figures[key] / our_seconds:.1f}x)")
    blanks = [""] * (len(LIBRARIES) - len(texts))
    return [title, *texts, *blanks]


def _rows(run):
    """Yield the header and every row. `run` is `measure_median` with its browser and server."""
    yield ["work", *LIBRARIES]
    for title, work in [
        ("a new kernel's first view, with the import", cells.FIRST_VIEW),
        ("one box, to first frame", cells.ONE_BOX),
    ]:
        yield _row(title, [run(library, work, 1, BOX_TRIANGLES) for library in LIBRARIES[:2]])

    shared = [run(library, cells.SHARED_MESH, 1000, 12_000, move=True) for library in LIBRARIES]
    yield _row("1,000 shapes sharing a mesh and material, to first frame", shared)
    yield _row("moving them all", shared, "move")
    separate = [run(library, cells.SEPARATE_MESHES, 1000, 12_000) for library in LIBRARIES]
    yield _row("1,000 shapes, each with its own, to first frame", separate)

    many_separate = run("vwnotebook", cells.SEPARATE_MESHES, 10_000, 120_000)
    yield _row("10,000 shapes with their own, to first frame", [many_separate])

    cloth = run("vwnotebook", cells.CLOTH, 100, 2 * 99 * 99)
    rates = f"{cloth['rate']:.0f} frames a second; {cloth['small_rate']:.0f} at 160x120"
    yield ["a 100x100 cloth assigned each frame", rates, "", ""]

    character = run("vwnotebook", cells.CHARACTER, 1, 50_000)
    rates = "{rate:.1f} frames a second; {orbit_rate:.1f} orbiting at rest".format(**character)
    yield ["a skinned character of 50,000 triangles, playing", rates, "", ""]


def table():
    """Yield the table's header and rows, as lists of text."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        try:
            yield from _rows(functools.partial(measure_median, launch(playwright), server))
        finally:
            server.stop()
