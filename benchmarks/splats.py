"""Times the drawing and loading of Gaussian splats, and how long sorting them blocks a page."""

import sys
import tempfile
from pathlib import Path

import viewing_cells as cells
from drawing import best_seconds
from playwright.sync_api import sync_playwright

import vwnotebook as vw

sys.path.insert(0, str(cells.TESTS))
from browser.lab import CANVAS, launch, pixels, wait_until
from splat_scenes import cloud

# Records how long each sort takes in the worker, and how long the page spends on asking for it.
WATCH_SORTS = """
window.sorts = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (...message) {
  const start = performance.now();
  postMessage.apply(this, message);
  const inPage = performance.now() - start;
  const record = () => sorts.push([inPage / 1000, (performance.now() - start) / 1000]);
  this.addEventListener("message", record, { once: true });
};
"""


def _sorting_row(folder):
    # The splats are clear, so that software WebGL's drawing does not hide the time of sorting.
    splats = cloud(1_000_000, size=0.001).update(opacities=0)
    path = vw.View(splats, size=(320, 240)).to_html(folder / "splats.html")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.add_init_script(WATCH_SORTS)
        page.goto(path.as_uri())
        wait_until(lambda: pixels(page.locator(CANVAS))[..., 3].any(), seconds=120)
        for count in range(1, 6):
            wait_until(lambda count=count: page.evaluate("sorts.length") >= count, seconds=120)
            page.locator(CANVAS).press("ArrowLeft")
        in_page, in_all = zip(*page.evaluate("sorts"))
    return [
        "sorting a million splats in a browser",
        f"{max(in_page):.3f} s of the page's time, and {min(in_all):.2f} s until the answer",
        "never blocks the page",
    ]


def table():
    """Yield the table's header and rows, as lists of text."""
    yield ["work", "vwnotebook", "the aim"]
    splats = cloud(100_000, degree=3, size=0.015)
    seconds = best_seconds(lambda: vw.render(splats, size=(640, 480)))
    yield ["a NumPy picture of 100,000 splats", f"{seconds:.2f} s", "2 s"]

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "splats.ply")
        vw.save(cloud(1_000_000, degree=3, size=0.005), path)
        seconds = best_seconds(lambda: vw.load(path))
        megabytes = path.stat().st_size / 1e6
        yield [f"loading a million splats from PLY ({megabytes:.0f} MB)", f"{seconds:.2f} s", "2 s"]
        yield _sorting_row(Path(folder))
