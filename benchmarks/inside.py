"""Times isosurfaces, cuts through solids, and the playing of a long sequence."""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import viewing_cells as cells
from drawing import best_seconds
from playwright.sync_api import sync_playwright
from skimage.measure import marching_cubes
from viewing import frame_rate

import vwnotebook as vw

sys.path.insert(0, str(cells.TESTS))
from browser.lab import CANVAS, Notebook, Server, launch
from inside_scenes import tetrahedral_grid

VOLUME_SIDE = 128
GRID_SIDE = 56  # Its cubes hold 1,053,696 tetrahedra.
PLANE_OFFSETS = np.linspace(-0.6, 0.6, 7).tolist()
SEQUENCE_TRIANGLES = 20_000
# The sequence is told to play faster than any screen, so that each picture has a new frame.
SEQUENCE = """
from inside_scenes import wave
sequence = vw.Sequence(wave(count=200, side=101), fps=120)
view = vw.show(sequence, size=(640, 480), look=look); view
"""
CUT_GRID = f"""
from inside_scenes import tetrahedral_grid
positions, tetrahedra = tetrahedral_grid({GRID_SIDE})
solid = vw.Mesh(positions, tetrahedra=tetrahedra)
view = vw.show(solid, scalars=(positions**2).sum(1), clip_planes=[(0, -0.4, -1, 0)]); view
"""
# Times from the assignment to the end of sending, and leaves the median in `seconds`.
MOVE_PLANE = f"""
from vwnotebook.widgets.sync.sender import sender
def move_plane(offset):
    start = time.perf_counter()
    view.scene.clip_planes = [(0, -0.4, -1, offset)]
    sender.flush()
    return time.perf_counter() - start
seconds = float(np.median([move_plane(offset) for offset in {PLANE_OFFSETS}]))
"""
SET_UP = f"import sys, time, numpy as np, vwnotebook as vw; sys.path.append({str(cells.TESTS)!r})"


def _isosurface_rows():
    x, y, z = np.meshgrid(*[np.linspace(-1, 1, VOLUME_SIDE, dtype=np.float32)] * 3, indexing="ij")
    a, b, c = 9 * x, 9 * y, 9 * z
    volumes = {
        "a ball": x * x + y * y + z * z - 0.7,
        "a gyroid": np.sin(a) * np.cos(b) + np.sin(b) * np.cos(c) + np.sin(c) * np.cos(a),
    }
    for name, volume in volumes.items():
        triangle_count = len(vw.Isosurface(volume).mesh.triangles)
        ours = best_seconds(lambda volume=volume: vw.Isosurface(volume).mesh)
        theirs = best_seconds(lambda volume=volume: marching_cubes(volume, 0))
        yield [
            f"an isosurface of 128³: {name}, of {triangle_count:,} triangles",
            f"{ours:.3f} s",
            f"scikit-image: {theirs:.3f} s ({theirs / ours:.1f}x)",
        ]


def _numpy_cut_row(title, *things, **keywords):
    """Time pictures of something while a plane moves through it, and with the cuts left open."""
    view = vw.View(*things, **keywords)

    def seconds_at(offset):
        start = time.perf_counter()
        view.scene.clip_planes = [(0, -0.4, -1, offset)]
        view.snapshot()
        return time.perf_counter() - start

    first, *later = map(seconds_at, PLANE_OFFSETS)
    view.scene.caps = False
    left_open = np.median(list(map(seconds_at, PLANE_OFFSETS)))
    return [
        f"a NumPy picture of a cut through {title}",
        f"{np.median(later):.2f} s; {first:.2f} s for the first",
        f"with `caps=False`: {left_open:.2f} s",
    ]


def _in_new_notebook(browser, server, measure, *arguments):
    """Return what `measure` finds in a new page and kernel."""
    with browser.new_context(viewport={"width": 1280, "height": 1300}) as context:
        context.add_init_script(cells.PROBE)
        name = server.write(SET_UP)
        notebook = Notebook(context.new_page(), server, name)
        notebook.run(None, 0)
        row = measure(notebook, *arguments)
        server.end_session(name)
    return row


def _live_cut_row(notebook):
    notebook.show(CUT_GRID)
    notebook.page.wait_for_timeout(5000)
    seconds = notebook.evaluate("seconds", after=MOVE_PLANE)
    return ["moving a live cut through a million tetrahedra: kernel time", f"{seconds:.4f} s", ""]


def _sequence_row(notebook, look):
    notebook.execute(f"look = {look!r}")
    notebook.show(SEQUENCE)
    notebook.page.wait_for_timeout(10_000)  # The frames load during the first time through.
    playing = frame_rate(notebook, SEQUENCE_TRIANGLES)
    notebook.execute("view.paused = True")
    notebook.page.locator(CANVAS).evaluate(cells.ORBIT)
    orbiting = frame_rate(notebook, SEQUENCE_TRIANGLES)
    return [
        f"playing 200 frames of 20,000 triangles, in the {look} look",
        f"{playing:.1f} frames a second",
        f"orbiting one of them: {orbiting:.1f}",
    ]


def table():
    """Yield the table's header and rows, as lists of text."""
    yield ["work", "vwnotebook", "beside"]
    yield from _isosurface_rows()

    positions, tetrahedra = tetrahedral_grid(GRID_SIDE)
    solid = vw.Mesh(positions, tetrahedra=tetrahedra)
    yield _numpy_cut_row("a million tetrahedra", solid, scalars=(positions**2).sum(1))
    yield _numpy_cut_row("a ball of a million triangles", vw.Sphere(1, slices=1000, stacks=500))

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        try:
            browser = launch(playwright)
            yield _in_new_notebook(browser, server, _live_cut_row)
            for look in "studio", "plain":
                yield _in_new_notebook(browser, server, _sequence_row, look)
        finally:
            server.stop()
