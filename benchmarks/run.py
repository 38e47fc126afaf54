"""Measure, and rewrite the tables of docs/performance.md:  python benchmarks/run.py [TABLE ...]"""

import importlib
import re
import sys
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs" / "performance.md"

for name in sys.argv[1:] or ["loading", "drawing", "shading", "viewing"]:
    lines = []
    for row in importlib.import_module(name).table():
        lines.append(f"| {' | '.join(row)} |")
        print(lines[-1], flush=True)
        if len(lines) == 1:
            lines.append("|---" * len(row) + "|")
    marker = f"<!-- {name} -->\n"
    PAGE.write_text(
        re.sub(rf"{marker}(\|.*\n)*", marker + "\n".join(lines) + "\n", PAGE.read_text())
    )
