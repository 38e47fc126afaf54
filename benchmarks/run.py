"""Run the benchmarks, and rewrite the tables of docs/performance.md.

    python benchmarks/run.py [TABLE ...]

Each table comes from the module of that name, whose `table()` yields a header and then rows.
"""

import importlib
import re
import sys
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs" / "performance.md"
TABLES = [
    "loading",
    "exchange_formats",
    "drawing",
    "looks",
    "shading",
    "inside",
    "splats",
    "viewing",
    "large_scenes",
    "sliders",
    "publishing",
    "marking",
]


def measure_table(name):
    """Run one benchmark, printing each row as it comes, and return its table as Markdown."""
    lines = []
    for row in importlib.import_module(name).table():
        line = f"| {' | '.join(row)} |"
        print(line, flush=True)
        lines.append(line)
        is_header = len(lines) == 1
        if is_header:
            lines.append("|---" * len(row) + "|")
    return "\n".join(lines) + "\n"


def replace_table(name, markdown):
    """Replace the table that follows the comment `<!-- name -->` in the page."""
    marker = f"<!-- {name} -->\n"
    PAGE.write_text(re.sub(rf"{marker}(\|.*\n)*", marker + markdown, PAGE.read_text()))


if __name__ == "__main__":
    for name in sys.argv[1:] or TABLES:
        replace_table(name, measure_table(name))
