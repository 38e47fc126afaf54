"""Cut the package's fonts out of DejaVu Sans 2.37:  python tools/subset_fonts.py FOLDER

FOLDER has DejaVu's own files, as /usr/share/fonts/truetype/dejavu does on Debian. Run
tools/trace_font.py afterwards.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from vwnotebook.geometry.glyphs import FONT
from vwnotebook.typesetting import symbols
from vwnotebook.typesetting.fonts import FONT_FILES


def write_subset(source: Path, target: Path, codes: set[int]) -> None:
    """Write the glyphs of a font that have these code points, without their hinting."""
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(hinting=False, notdef_outline=True, layout_features=[])
    options.drop_tables += ["FFTM", "MATH"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    font.save(target)


def main(folder: Path) -> None:
    """Give the upright font each sign that it has or that TeX needs, and the others letters."""
    signs = [*symbols.SYMBOLS.values(), *(accent.mark for accent in symbols.ACCENTS.values())]
    upright_codes = {*TTFont(FONT).getBestCmap(), *map(ord, signs)}
    for path in FONT_FILES.values():
        codes = upright_codes if path == FONT else set(map(ord, symbols.STYLED_CHARACTERS))
        write_subset(folder / path.name, path, codes)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
