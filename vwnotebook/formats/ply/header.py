"""A PLY file's header: the elements that follow, and how they are written."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..errors import LoadError, excerpt

_TYPES = {"char": "i1", "uchar": "u1", "short": "i2", "ushort": "u2", "int": "i4", "uint": "u4"}
_TYPES |= {"float": "f4", "double": "f8"}
_TYPES |= {np.dtype(code).name: code for code in (*_TYPES.values(), "i8", "u8", "f2")}
_ORDERS = {"ascii": "", "binary_little_endian": "<", "binary_big_endian": ">"}


class Property(NamedTuple):
    """A number of NumPy's type `kind`; or a list of them, after a length of the type `size`."""

    name: str
    kind: str
    size: str | None = None


@dataclass
class Element:
    """`count` records with the same properties."""

    name: str
    count: int
    properties: list[Property] = field(default_factory=list)


@dataclass
class Header:
    """Its `order` is "<" or ">" for binary data, and "" for text."""

    order: str
    elements: list[Element]
    textures: list[str]


def parse_header(text: str, path: Path) -> Header:
    """The header in the lines before end_header. Names are put in lower case."""
    order, elements = None, list[Element]()
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        match line.lower().split():
            case ["format", form, *_] if form in _ORDERS:
                order = _ORDERS[form]
            case ["element", name, count] if re.fullmatch("[0-9]{1,15}", count):
                elements.append(Element(name, int(count)))
            case ["property", "list", size, kind, name] if elements and {size, kind} <= {*_TYPES}:
                elements[-1].properties.append(Property(name, _TYPES[kind], _TYPES[size]))
            case ["property", kind, name] if elements and kind in _TYPES:
                elements[-1].properties.append(Property(name, _TYPES[kind]))
            case ["format" | "element" | "property", *_]:
                raise LoadError(path, f"cannot read {excerpt(line)}", f"line {number}")
    if order is None:
        raise LoadError(path, "it does not say its format", "the header")
    textures = re.findall(r"(?i)[\r\n]\s*comment[ \t]+TextureFile[ \t]+([^\r\n]*\S)", text)
    return Header(order, [element for element in elements if element.properties], textures)
