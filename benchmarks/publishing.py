"""The size of notebooks/figures.ipynb as a published page, and the time that it takes."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

NOTEBOOK = Path(__file__).parent.parent / "notebooks" / "figures.ipynb"
COMMAND = Path(sys.executable).with_name("vwnotebook")


def _megabytes(paths):
    return f"{sum(path.stat().st_size for path in paths) / 1e6:.2f} MB"


def table():
    """Yield the table's header and rows, as lists of text."""
    yield ["measure", "figures.ipynb"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        start = time.perf_counter()
        subprocess.run([COMMAND, "publish", NOTEBOOK, "-o", folder], check=True)
        seconds = time.perf_counter() - start

        page = folder / "figures.html"
        yield ["live views", str(page.read_text("utf-8").count("data-vw-state="))]
        yield ["all files (the aim is under 5 MB)", _megabytes(folder.iterdir())]
        yield ["the page, with its pictures and states", _megabytes([page])]
        yield ["the script and the font, which pages share", _megabytes(folder.glob("vwnotebook*"))]
        yield ["time to run and publish", f"{seconds:.0f} s"]
