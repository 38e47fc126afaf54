"""The package's fonts, with which pictures are the same everywhere."""

import functools

from PIL import ImageFont

from ..geometry.glyphs import FONT

FONT_FILES = {
    (False, False): FONT,
    (True, False): FONT.with_stem("DejaVuSans-Oblique"),
    (False, True): FONT.with_stem("DejaVuSans-Bold"),
    (True, True): FONT.with_stem("DejaVuSans-BoldOblique"),
}
"""The file for each (italic, bold). All but the first have only `symbols.STYLED_CHARACTERS`."""


@functools.lru_cache(64)
def load_font(size: float, italic: bool = False, bold: bool = False) -> ImageFont.FreeTypeFont:
    """Return the package's font at a size in pixels."""
    size = max(size, 1)  # FreeType refuses a font of less than a pixel.
    return ImageFont.truetype(FONT_FILES[italic, bold], size, layout_engine=ImageFont.Layout.BASIC)
