"""Redraw the pictures of gallery.md, and the README's banner:  python docs/draw_gallery.py"""

import ast
import re
from pathlib import Path

import numpy as np
from PIL import Image

import vwnotebook as vw
from vwnotebook.drawlist.framing import is_framing

DOCS = Path(__file__).parent
GALLERY = DOCS / "gallery"
PICTURE_WIDTH, PICTURE_HEIGHT = 400, 300
FILLED_SHARE, FILLED_SHARE_WITH_LABELS = 0.88, 0.76  # of the picture, by its subject
BANNER_TILE_SIZE = 280, 210
BANNER_ROWS = [
    ["a-file", "a-function", "metals"],
    ["many-copies", "categories", "a-curve-with-axes"],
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
    elif isinstance(view, vw.Figure):
        image = view.snapshot(antialias=True).image
    else:
        view.size = PICTURE_WIDTH, PICTURE_HEIGHT
        if is_framing(view.camera):
            fill_frame(view)
        image = view.snapshot(antialias=True).image
    return image.convert("RGB")


def fill_frame(view: vw.View) -> None:
    """Bring the camera close, since a still does not need the room that is left for orbiting."""
    view.camera = None  # This frames the scene again, for the view's new size.
    camera = view.camera
    for _ in range(3):  # Perspective keeps each step from being exact.
        _, _, width, height = view.shot().viewport
        rows, columns = np.nonzero(view.snapshot(antialias=False).depth < 1)
        middle = (columns.min() + columns.max()) / 2, (rows.min() + rows.max()) / 2
        pixel_size = 2 * camera.distance * np.tan(np.radians(camera.fovy / 2)) / height
        offset = np.array([middle[0] - width / 2, height / 2 - middle[1], 0]) * pixel_size
        shift = camera.local_matrix[:3, :3] @ offset
        camera.update(eye=camera.eye + shift, target=camera.target + shift)
        share = FILLED_SHARE_WITH_LABELS if view.shot().captions else FILLED_SHARE
        camera.distance *= max(np.ptp(columns) / width, np.ptp(rows) / height) / share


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
