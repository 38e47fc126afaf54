"""The header of a PLY file, which declares the elements that follow and their encoding."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..errors import LoadError, excerpt

_NUMPY_TYPES = {
    "char": "i1",
    "uchar": "u1",
    "short": "i2",
    "ushort": "u2",
    "int": "i4",
    "uint": "u4",
    "float": "f4",
    "double": "f8",
    "int8": "i1",
    "uint8": "u1",
    "int16": "i2",
    "uint16": "u2",
    "int32": "i4",
    "uint32": "u4",
    "int64": "i8",
    "uint64": "u8",
    "float16": "f2",
    "float32": "f4",
    "float64": "f8",
}
_BYTE_ORDERS = {"ascii": "", "binary_little_endian": "<", "binary_big_endian": ">"}
_TEXTURE_COMMENT = re.compile(r"(?i)[\r\n]\s*comment[ \t]+TextureFile[ \t]+([^\r\n]*\S)")


class Property(NamedTuple):
    """One field of a record: a number, or a list of numbers that is preceded by its length."""

    name: str
    value_type: str
    """A NumPy type code without a byte order, such as "f4"."""
    length_type: str | None = None
    """The type code of a list's length, or None for a single number."""


@dataclass
class Element:
    """A table of `count` records with the same properties, such as the vertices or the faces."""

    name: str
    count: int
    properties: list[Property] = field(default_factory=list)


@dataclass
class Header:
    """The declarations of a PLY file."""

    byte_order: str
    """The byte order as NumPy writes it: "<" or ">" for binary data, and "" for ASCII."""
    elements: list[Element]
    texture_names: list[str]
    """The file names in `comment TextureFile` lines."""
    comments: list[str]
    """The words after each `comment`, in lower case and with single spaces."""

    @property
    def is_binary(self) -> bool:
        """Whether the records are binary rather than ASCII."""
        return self.byte_order != ""


def parse_header(text: str, path: Path) -> Header:
    """Parse the lines up to `end_header`. Names of elements and properties become lower case."""
    byte_order = None
    elements: list[Element] = []
    comments = []
    for line_number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        match line.lower().split():
            case ["format", encoding, *_] if encoding in _BYTE_ORDERS:
                byte_order = _BYTE_ORDERS[encoding]
            case ["element", name, count] if re.fullmatch("[0-9]{1,15}", count):
                elements.append(Element(name, int(count)))
            case ["property", "list", length_type, value_type, name] if (
                elements and length_type in _NUMPY_TYPES and value_type in _NUMPY_TYPES
            ):
                elements[-1].properties.append(
                    Property(name, _NUMPY_TYPES[value_type], _NUMPY_TYPES[length_type])
                )
            case ["property", value_type, name] if elements and value_type in _NUMPY_TYPES:
                elements[-1].properties.append(Property(name, _NUMPY_TYPES[value_type]))
            case ["comment", *words]:
                comments.append(" ".join(words))
            case ["format" | "element" | "property", *_]:
                raise LoadError(path, f"cannot read {excerpt(line)}", f"line {line_number}")
    if byte_order is None:
        raise LoadError(path, "it does not say its format", "the header")

    elements = [element for element in elements if element.properties]
    return Header(byte_order, elements, _TEXTURE_COMMENT.findall(text), comments)
