"""XML files, for the formats that are written in it. No DTD or external entity is loaded."""

import functools
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lxml import etree

from . import limits
from .errors import LoadError
from .load_context import LoadContext

Element = Any  # lxml's


def parse_xml(
    context: LoadContext, path: Path, blocks: Iterable[bytes], member: str = ""
) -> Element:
    """The root element of a file, or of a `member` of an archive."""
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        load_dtd=False,
        huge_tree=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        for block in blocks:
            # Counted before they are built: each takes fifty times its length in memory.
            marks = sum(block.count(mark) for mark in (b"<", b"=", b"&") if mark in block)
            context.spend(marks, limits.XML_MARKS, "XML tags and attributes", path)
            parser.feed(block)
        return parser.close()
    except etree.XMLSyntaxError as error:
        cause = re.sub(r", line \d+, column \d+", "", error.msg).strip()
        place = f"{member} line {error.lineno}".lstrip()
        raise LoadError(path, f"not well-formed XML: {cause}", place) from None


def find(element: Element, path: str) -> Element:
    """The first element at a path below this one, or None. `element` may be None too."""
    return None if element is None else element.find(_anywhere(path))


def find_all(element: Element, path: str) -> list[Element]:
    """All the elements at a path."""
    return [] if element is None else list(element.iterfind(_anywhere(path)))


def text(element: Element) -> str:
    """What an element holds, or nothing if there is no element."""
    return "" if element is None else (element.text or "").strip()


def tag(element: Element) -> str:
    """An element's name, without its namespace."""
    return str(element.tag).rpartition("}")[2]


@functools.cache
def _anywhere(path: str) -> str:
    """A path for `find` that matches in any namespace: "a/b" as "{*}a/{*}b"."""
    return re.sub(r"(?<![^/])(?=\w)", "{*}", path)
