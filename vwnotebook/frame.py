"""A picture, as every renderer returns it."""

import base64
import html
from dataclasses import dataclass

from PIL import Image

from .images import png
from .transforms import Array


@dataclass(eq=False)
class Frame:
    """A picture. A notebook shows it as one."""

    color: Array
    """(height, width, 4) uint8, from the top row down."""
    depth: Array
    """(height, width): 0 at the near plane, and 1 at the far plane or where nothing opaque is."""
    notes: tuple[str, ...] = ()
    """What it could not draw as the scene has it."""
    errors: tuple[str, ...] = ()
    """Those of the notes that are mistakes in shaders."""

    @property
    def image(self) -> Image.Image:
        """`color` as a Pillow image."""
        return Image.fromarray(self.color)

    def __repr__(self) -> str:
        height, width = self.depth.shape
        return " ".join([f"{type(self).__name__}({width}x{height})", *self.notes])

    def _repr_png_(self) -> bytes:
        return png(self.image)

    def _repr_html_(self) -> str | None:
        return picture_html(self._repr_png_(), self.notes) if self.notes else None


def picture_html(picture: bytes, notes: tuple[str, ...], css_class: str = "") -> str:
    """A PNG with notes under it, as HTML that needs nothing else."""
    source = f"data:image/png;base64,{base64.b64encode(picture).decode()}"
    lines = "".join(f"<div><small>{html.escape(note)}</small></div>" for note in notes)
    image = f'<img src="{source}" alt="A picture of the 3D scene" style="max-width:100%">'
    return f'<div class="{css_class} tex2jax_ignore mathjax_ignore">{image}{lines}</div>'
