"""Cut the font of published formulas out of DejaVu Math:  python tools/subset_math_font.py FOLDER

FOLDER has DejaVuMathTeXGyre.ttf, as /usr/share/fonts/truetype/dejavu does on Debian.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

TARGET = Path(__file__).parent.parent / "vwnotebook/publish/static/math.woff"
RANGES = [
    (0x20, 0xFF),  # Latin
    (0x131, 0x131),  # dotless i
    (0x237, 0x237),  # dotless j
    (0x2C6, 0x3FF),  # accents and Greek
    (0x2000, 0x23FF),  # punctuation, letterlike signs, arrows, operators and brackets
    (0x25A0, 0x25FF),  # shapes
    (0x27C0, 0x27FF),  # angle brackets and long arrows
    (0x2A00, 0x2AFF),  # large operators
    (0x1D400, 0x1D4CF),  # bold, italic and script letters
    (0x1D504, 0x1D56B),  # fraktur and double-struck letters
    (0x1D5A0, 0x1D5D3),  # sans-serif letters
    (0x1D6A4, 0x1D755),  # bold and italic Greek
    (0x1D7CE, 0x1D7E1),  # bold and double-struck digits
]


def main(folder: Path) -> None:
    """Write the glyphs in RANGES, with the table by which a browser stretches and places them."""
    font = TTFont(folder / "DejaVuMathTeXGyre.ttf", recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=["*"]))
    subsetter.populate(unicodes=[code for low, high in RANGES for code in range(low, high + 1)])
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(TARGET)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
