"""Redraw the pictures of gallery.md, and the README's banner:  python docs/draw_gallery.py"""

import ast
import re
from pathlib import Path

import numpy as np
from PIL import Image

import vwnotebook as vw

DOCS = Path(__file__).parent
GALLERY = DOCS / "gallery"
PICTURE_WIDTH, PICTURE_HEIGHT = 400, 300
BANNER_TILE_SIZE = 280, 210
BANNER_ROWS = [
    ["a-function", "metals", "shadows"],
    ["many-copies", "a-shader", "a-curve-with-axes"],
]
EXAMPLE = re.compile(r"\]\(gallery/([\w-]+)\.png\)\s*```python\n(.*?)```", re.DOTALL)
"""The pattern of a picture's link and the code after it. Its groups are the name and the code."""


def draw_example(code: str) -> Image.Image:
    """Run an example whose last line is a view, and return that view's picture."""
    *statements, last_line = ast.parse(code).body
    namespace = {"np": np, "vw": vw}
    exec(ast.unparse(statements), namespace)
    view = eval(ast.unparse(last_line), namespace)

    if isinstance(view, vw.SoftwareView):  # It has few pixels, which are meant to be seen.
        image = view.snapshot().enlarged(PICTURE_WIDTH)
    else:
        image = view.snapshot((PICTURE_WIDTH, PICTURE_HEIGHT), antialias=True).image
    return image.convert("RGB")


def draw_banner(picture_by_name: dict[str, Image.Image]) -> Image.Image:
    """Return a grid of some of the gallery's pictures."""
    rows = []
    for names in BANNER_ROWS:
        rows.append(np.hstack([picture_by_name[name].resize(BANNER_TILE_SIZE) for name in names]))
    return Image.fromarray(np.vstack(rows))


def main() -> None:
    picture_by_name = {}
    for name, code in EXAMPLE.findall((DOCS / "gallery.md").read_text("utf-8")):
        picture_by_name[name] = draw_example(code)
        picture_by_name[name].save(GALLERY / f"{name}.png", optimize=True)
    draw_banner(picture_by_name).save(GALLERY / "banner.png", optimize=True)


if __name__ == "__main__":
    main()
