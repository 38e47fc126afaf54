"""XML parsing and searching, for DAE, X3D, 3MF and 3DXML. No DTD or external entity is loaded."""

import functools
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from lxml import etree

from . import limits
from .errors import LoadError
from .load_context import LoadContext

Element = Any
"""An lxml element, or None where a search found nothing."""


def parse_xml(
    context: LoadContext, path: Path, blocks: Iterable[bytes], member: str = ""
) -> Element:
    """Parse XML from blocks of bytes, and return the root element.

    Errors name `path`, and also `member` if the XML is a file inside an archive. The tags,
    attributes and entities count against the load's limit, `limits.MAX_XML_ITEMS`.
    """

    def counted_blocks() -> Iterator[bytes]:
        for block in blocks:
            # Tags, attributes and entities are counted before they are built, because each takes
            # fifty times its length in memory.
            item_count = sum(block.count(mark) for mark in (b"<", b"=", b"&") if mark in block)
            context.spend(item_count, limits.MAX_XML_ITEMS, "XML tags and attributes", path)
            yield block

    return feed_parser(path, counted_blocks(), member)


def feed_parser(path: Path, blocks: Iterable[bytes], member: str, target: Any = None) -> Element:
    """Parse XML, and return its root. With one of lxml's parser targets, no tree is built."""
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        load_dtd=False,
        huge_tree=True,
        remove_comments=True,
        remove_pis=True,
        target=target,
    )
    try:
        for block in blocks:
            parser.feed(block)
        return parser.close()
    except etree.XMLSyntaxError as error:
        cause = re.sub(r", line \d+, column \d+", "", error.msg).strip()
        place = f"{member} line {error.lineno}".lstrip()
        raise LoadError(path, f"not well-formed XML: {cause}", place) from None


def find(element: Element, path: str) -> Element:
    """Return the first element at a path such as "a/b" below `element`, in any namespace.

    Return None if there is none, or if `element` is None.
    """
    if element is None:
        return None
    return element.find(_in_any_namespace(path))


def find_all(element: Element, path: str) -> list[Element]:
    """Return all the elements at a path below `element`, which may be None, in any namespace."""
    if element is None:
        return []
    return list(element.iterfind(_in_any_namespace(path)))


def text_of(element: Element) -> str:
    """Return an element's text without surrounding whitespace, or "" if `element` is None."""
    if element is None or element.text is None:
        return ""
    content: str = element.text
    return content.strip()


def local_name(element: Element) -> str:
    """Return an element's tag name without its namespace."""
    return str(element.tag).rpartition("}")[2]


@functools.cache
def _in_any_namespace(path: str) -> str:
    """Add lxml's namespace wildcard to each step of a path: "a/b" becomes "{*}a/{*}b"."""
    return re.sub(r"(?<![^/])(?=\w)", "{*}", path)
