"""Times `vwnotebook check` on a class, and watches how it uses the cores and the memory."""

import contextlib
import shutil
import sys
import tempfile
import time
from pathlib import Path

import psutil

import vwnotebook as vw

CLONE = Path(__file__).parent.parent
LAB = "lab3"
UNANSWERED_SHARE = 10  # One student in this many hands in the handout as it was.
COMMAND = "import sys; from vwnotebook.cli import main; sys.exit(main(sys.argv[1:]))"


def _write_class(folder, size):
    for student in range(size):
        source = "handouts" if student % UNANSWERED_SHARE == 0 else "solutions"
        shutil.copytree(folder.parent / source / LAB, folder / f"student{student}")


def _row(folder, size, *options):
    if not folder.exists():
        _write_class(folder, size)
    arguments = ["check", folder, "--solutions", CLONE, "-o", folder.with_suffix(".csv"), *options]
    start_time = time.monotonic()
    psutil.cpu_percent()
    marker = psutil.Popen([sys.executable, "-c", COMMAND, *arguments])
    peak_bytes = 0
    while marker.poll() is None:
        with contextlib.suppress(psutil.Error):
            peak_bytes = max(peak_bytes, marker.memory_info().rss)
        time.sleep(0.2)
    assert marker.returncode == 0
    return [
        " ".join([f"{size} notebooks", *(f"`{option}`" for option in options)]),
        f"{time.monotonic() - start_time:.0f} s",
        f"{psutil.cpu_percent():.0f}%",
        f"{peak_bytes / 2**20:.0f} MB",
    ]


def table():
    """Yield the table's header and rows, as lists of text."""
    yield ["a class", "time", "of all cores", "the command's own memory"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        vw.labs.write_labs(folder / "handouts")
        vw.labs.write_labs(folder / "solutions", solutions=CLONE)
        yield _row(folder / "small", 30, "--jobs=1")
        yield _row(folder / "small", 30)
        yield _row(folder / "large", 300)
