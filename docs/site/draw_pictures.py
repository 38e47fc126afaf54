"""Redraw the manual's pictures from its examples, and the README's banner.

python docs/site/draw_pictures.py
"""

import ipywidgets
import numpy as np
from examples import DOCS, PICTURES, run_examples
from PIL import Image

import vwnotebook as vw
from vwnotebook.drawlist.framing import is_framing

PICTURE_WIDTH, PICTURE_HEIGHT = 400, 300
FILLED_SHARE, FILLED_SHARE_WITH_LABELS = 0.88, 0.76  # of the picture, by its subject
SCREENSHOTS = {"start-sliders"}  # These are taken in a browser, and are not redrawn.
BANNER_TILE_SIZE = 280, 210
BANNER_ROWS = [
    ["a-file", "a-function", "metals"],
    ["many-copies", "categories", "a-curve-with-axes"],
]


def draw_widget(widget: object) -> Image.Image:
    """Return the picture of a view, a figure, or a box whose first child is a view."""
    if isinstance(widget, vw.SoftwareView):  # It has few pixels, which are meant to be seen.
        return widget.snapshot().enlarged(PICTURE_WIDTH)
    if isinstance(widget, vw.FrustumView):
        views = widget.inside, widget.outside
        size = PICTURE_WIDTH, PICTURE_HEIGHT
        frames = [view.snapshot(size, antialias=True) for view in views]
        return Image.fromarray(np.hstack(frames))
    if type(widget) is ipywidgets.HBox:
        return draw_widget(widget.children[0])

    if isinstance(widget, vw.View) and widget.size == vw.View.size.default_value:
        widget.size = PICTURE_WIDTH, PICTURE_HEIGHT
        is_still_model = widget.scene.bounds is not None and not widget.scene.animations
        if is_framing(widget.camera) and is_still_model:
            fill_frame(widget)
    return widget.snapshot(antialias=True).image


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
    for page in sorted(DOCS.rglob("*.md")):
        text = page.read_text("utf-8")
        if "pictures/" not in text:
            continue
        for illustration in run_examples(text):
            picture_by_name[illustration.name] = draw_widget(illustration.widget).convert("RGB")
    for name, picture in picture_by_name.items():
        if name not in SCREENSHOTS:
            picture.save(PICTURES / f"{name}.png", optimize=True)
    draw_banner(picture_by_name).save(DOCS / "images" / "banner.png", optimize=True)


if __name__ == "__main__":
    main()
