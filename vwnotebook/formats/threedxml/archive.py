"""The zip archive that holds a 3DXML model, and the references between its files.

A member is one file in the archive. A link refers to an XML element, which may be in any member.
"""

import functools
from typing import NamedTuple

import numpy as np

from ...transforms import Array
from ..errors import LoadError
from ..load_context import LoadContext
from ..markup import Element, find_all, local_name, parse_xml
from ..numbers import LineError, parse_floats
from ..zip_archive import ZipArchive

_MAX_NAME_LENGTH = 60  # Messages cut the name of a member to this many characters.
_BLOCK_BYTES = 1 << 20  # The XML parser is fed this much at a time.
_SNIFF_BYTES = 16  # A member counts as XML if it has a "<" this near its start.


class Link(NamedTuple):
    """A reference to an element: the name of an archive member, and an id in that member."""

    member: str
    id: str

    @classmethod
    def parse(cls, text: str | None, current_member: str = "") -> "Link":
        """Parse "urn:3DXML:member#id", or a bare id, which refers to `current_member`."""
        text = (text or "").strip()
        if not text.lower().startswith("urn:"):
            return cls(current_member, text.removeprefix("#"))
        member, _, element_id = text.split(":", 2)[-1].partition("#")
        return cls(member, element_id)


class Archive(ZipArchive):
    """An open 3DXML file. Each XML member is unpacked and parsed once, on first use."""

    def __init__(self, context: LoadContext) -> None:
        super().__init__(context, "3DXML 4")
        self.read_xml = functools.cache(self._parse_member)
        self._elements_by_id = functools.cache(self._index_member)

    def resolve(self, link: Link) -> Element | None:
        """Return the element that a link points to, or None if there is none."""
        if link.member not in self:
            return None
        return self._elements_by_id(link.member).get(link.id)

    def error(self, element: Element, member: str, cause: str) -> LoadError:
        """Return a LoadError that names an element, its member and its line."""
        location = f"{member[:_MAX_NAME_LENGTH]} line {element.sourceline}"
        return LoadError(self.context.path, f"<{local_name(element)}>: {cause}", location)

    def parse_numbers(self, text: str | None, element: Element, member: str) -> tuple[Array, Array]:
        """Return the numbers in `text`, and how many each comma-separated group has.

        `element` and `member` say where the text is from, for error messages.
        """
        data = f" {text or ''},".encode()
        group_ends = np.flatnonzero(np.frombuffer(data, np.uint8) == ord(",")) + 1
        try:
            return parse_floats(data.replace(b",", b"\n"), group_ends)
        except LineError as error:
            raise self.error(element, member, error.cause) from None

    def _parse_member(self, member: str) -> Element | None:
        """Return a member's root element, or None if the member is binary."""
        data = self.read_bytes(member)
        if b"<" not in data[:_SNIFF_BYTES]:
            return None
        blocks = (data[start : start + _BLOCK_BYTES] for start in range(0, len(data), _BLOCK_BYTES))
        return parse_xml(self.context, self.context.path, blocks, member[:_MAX_NAME_LENGTH])

    def _index_member(self, member: str) -> dict[str, Element]:
        """Return the elements of a member that links can point to, by id."""
        elements = find_all(self.read_xml(member), "*/*[@id]")
        return {element.get("id"): element for element in elements}
