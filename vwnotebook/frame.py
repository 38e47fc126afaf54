"""The Frame class, in which every renderer returns its picture."""

import base64
import html
from dataclasses import dataclass

from PIL import Image

from .images import encode_png
from .transforms import Array


@dataclass(eq=False)
class Frame:
    """A rendered picture with its depth buffer. A notebook displays it as an image.

    Parameters
    ----------
    color : ndarray
        The (height, width, 4) RGBA pixels as uint8, from the top row down.
    depth : ndarray
        The (height, width) depths, from 0 at the near plane to 1 at the far plane. A pixel with
        nothing opaque in it has 1.
    notes : tuple of str, default ()
        Notes on anything that could not be drawn as the scene describes it.
    errors : tuple of str, default ()
        The notes that report mistakes in shaders.
    """

    color: Array
    """The (height, width, 4) RGBA pixels as uint8, from the top row down."""
    depth: Array
    """The (height, width) depths: 0 at the near plane, 1 at the far one or with nothing opaque."""
    notes: tuple[str, ...] = ()
    """Notes on anything that could not be drawn as the scene describes it."""
    errors: tuple[str, ...] = ()
    """The notes that report mistakes in shaders."""

    @property
    def image(self) -> Image.Image:
        """The picture as an RGBA Pillow image."""
        return Image.fromarray(self.color)

    def __repr__(self) -> str:
        height, width = self.depth.shape
        return " ".join([f"{type(self).__name__}({width}x{height})", *self.notes])

    def _repr_png_(self) -> bytes:
        """Return the picture as a PNG file, for a notebook to display."""
        return encode_png(self.image)

    def _repr_html_(self) -> str | None:
        """Return the picture with its notes as HTML, or None so that the PNG alone is displayed."""
        return picture_html(self._repr_png_(), self.notes) if self.notes else None


def picture_html(png_data: bytes, notes: tuple[str, ...], css_class: str = "") -> str:
    """Return self-contained HTML that shows a PNG file with notes under it."""
    url = f"data:image/png;base64,{base64.b64encode(png_data).decode()}"
    image = f'<img src="{url}" alt="A picture of the 3D scene" style="max-width:100%">'
    note_lines = "".join(f"<div><small>{html.escape(note)}</small></div>" for note in notes)
    # The two further classes keep MathJax from reading a $ in a note as mathematics.
    return f'<div class="{css_class} tex2jax_ignore mathjax_ignore">{image}{note_lines}</div>'
