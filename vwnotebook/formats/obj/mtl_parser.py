"""The parser for MTL files, which keeps each material's values as they are written."""

import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...transforms import Array
from ..errors import excerpt
from ..export.save_context import SIGNATURE
from ..load_context import LoadContext
from ..text import decode, replace_typographic_characters

_NUMBER = r"[-+]?[\d.,]+(?:e[-+]?\d+)?(?=\s)"
_MAP_OPTION = re.compile(
    rf"-(?:([ost]|mm)((?:\s+{_NUMBER}){{1,3}})"  # These options take one to three numbers.
    r"|(blendu|blendv|bm|boost|cc|clamp|colorspace|imfchan|texres|type)\s+(\S+))\s+",
    re.IGNORECASE,
)
_MAP_KEYWORD = re.compile(r"map_\w+|bump|disp|decal|refl|norm")
# This gives the count of numbers that follow each keyword.
_NUMBER_COUNTS = {"ka": 3, "kd": 3, "ks": 3, "ke": 3, "ns": 1, "d": 1, "tr": 1, "illum": 1}
_MAX_MAGNITUDE = 1e7  # A statement with larger numbers is skipped as damaged.


class MtlMap(NamedTuple):
    """A texture map statement, such as `map_Kd -s 2 2 wood.png`."""

    text: str
    """Everything after the keyword."""
    file_names: list[str]
    """The file name with and without what may be a comment, since a name can contain a "#"."""
    uv_matrix: Array
    """The 3x3 transform of texture coordinates, from the options -s and -o."""
    wrap: str
    """Either "repeat" or "clamp", from the option -clamp."""
    bump_multiplier: float
    """The value of the option -bm."""


@dataclass
class MtlMaterial:
    """The statements after one `newmtl`, by their keywords in lower case."""

    path: Path
    """The MTL file that defines the material."""
    is_written_by_vwnotebook: bool
    """Whether this package wrote the file. Its values are then exact, and need no corrections."""
    numbers: dict[str, list[float]] = field(default_factory=dict)
    maps: dict[str, MtlMap] = field(default_factory=dict)


def parse_mtl(path: Path, context: LoadContext) -> dict[str, MtlMaterial]:
    """Return the materials of an MTL file by name. If a name is repeated, the first counts.

    Each image that the file names is recorded in `context`, so that nothing is saved over it.
    """
    text = replace_typographic_characters(decode(context.read(path)))
    is_written_by_vwnotebook = text.startswith(f"# {SIGNATURE}")
    materials: dict[str, MtlMaterial] = {}
    material = MtlMaterial(
        path, is_written_by_vwnotebook
    )  # It absorbs any lines before the first `newmtl`.
    for line_number, line in enumerate(re.split(r"\r\n?|\n", text.rstrip("\0\x1a")), 1):
        words = line.strip().split(maxsplit=1)
        if not words:
            continue
        keyword = words[0].lower()
        arguments = words[1] if len(words) > 1 else ""

        if keyword == "newmtl":
            material = MtlMaterial(path, is_written_by_vwnotebook)
            materials.setdefault(arguments, material)
        elif keyword in _NUMBER_COUNTS:
            numbers = _parse_numbers(arguments.removeprefix("-halo"), _NUMBER_COUNTS[keyword])
            if numbers:
                material.numbers[keyword] = numbers
            else:
                context.note(f"{path.name}, line {line_number}: {excerpt(line)} was skipped.")
        elif arguments and _MAP_KEYWORD.fullmatch(keyword):
            material.maps[keyword] = _parse_map(arguments)
            for file_name in material.maps[keyword].file_names:
                context.forbid_overwriting(file_name, path)
    return materials


def strip_comment(text: str) -> str:
    """Remove the comment after a name. The "#25" in 3ds Max's "Material #25" is not a comment."""
    return re.sub(r"(?:^#(?!\S)|(?<=\s)#(?!\d)).*", "", text).rstrip()


def _parse_map(text: str) -> MtlMap:
    """Parse the options and the file name of a texture map statement."""
    uv_matrix = np.eye(3)
    wrap = "repeat"
    bump_multiplier = 1.0
    offset = 0
    while option := _MAP_OPTION.match(text, offset):
        offset = option.end()
        name, arguments = (group.lower() for group in option.groups() if group is not None)
        numbers = [number for word in arguments.split() for number in _parse_numbers(word, count=1)]
        if name == "s":
            for axis, scale in enumerate(_pad_to_pair(numbers, default=1)):
                uv_matrix[axis, axis] = scale
        elif name == "o":
            uv_matrix[:2, 2] = _pad_to_pair(numbers, default=0)
        elif name == "bm" and numbers:
            bump_multiplier = numbers[0]
        elif name == "clamp" and arguments == "on":
            wrap = "clamp"

    file_name = text[offset:]
    without_comment = re.sub(r"(?<=\s)#.*", "", file_name).rstrip()
    return MtlMap(text, [file_name, without_comment], uv_matrix, wrap, bump_multiplier)


def _pad_to_pair(numbers: list[float], default: float) -> list[float]:
    """Return the u and v of an option's numbers, with a default for any that is missing."""
    return [*numbers, default, default][:2]


def _parse_numbers(text: str, count: int) -> list[float]:
    """Parse `count` numbers, or a single one that stands for all. Return [] for anything else."""
    words = text.partition("#")[0].split()
    try:
        numbers = [float(word.rstrip(",").replace(",", ".")) for word in words[:count]]
    except ValueError:
        return []
    if len(numbers) == 1:
        numbers *= count
    is_valid = len(numbers) == count and math.hypot(*numbers) < _MAX_MAGNITUDE
    return numbers if is_valid else []
