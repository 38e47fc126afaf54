"""Redraw the pictures of gallery.md and the README's:  python docs/draw_gallery.py"""

import ast
import re
from pathlib import Path

import numpy as np
from PIL import Image

import vwnotebook as vw

DOCS, SIZE = Path(__file__).parent, (400, 300)
BANNER = "a-function", "metals", "shadows", "many-copies", "a-shader", "a-curve-with-axes"
EXAMPLE = r"(?s)\]\(gallery/([\w-]+)\.png\)\s*```python\n(.*?)```"

pictures = {}
for name, code in re.findall(EXAMPLE, (DOCS / "gallery.md").read_text()):
    *steps, last = ast.parse(code).body
    exec(ast.unparse(steps), names := {"np": np, "vw": vw})
    view = eval(ast.unparse(last), names)
    is_coarse = isinstance(view, vw.SoftwareView)
    image = (
        view.snapshot().enlarged(SIZE[0])
        if is_coarse
        else view.snapshot(SIZE, antialias=True).image
    )
    pictures[name] = image.convert("RGB")
    pictures[name].save(DOCS / "gallery" / f"{name}.png", optimize=True)
banner = np.hstack([pictures[name].resize((280, 210)) for name in BANNER])
Image.fromarray(np.vstack(np.hsplit(banner, 2))).save(
    DOCS / "gallery" / "banner.png", optimize=True
)
