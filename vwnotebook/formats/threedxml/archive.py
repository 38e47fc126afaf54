"""The zip file that a 3DXML model is, and the links between its members."""

import functools
import io
import lzma
import zipfile
import zlib
from typing import NamedTuple

import numpy as np

from ...transforms import Array
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..markup import Element, find_all, parse_xml, tag
from ..numbers import BadLine, floats

_BLOCK = 1 << 20
_DAMAGE = zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, RuntimeError


class Link(NamedTuple):
    """A member of the archive, and an id in it."""

    member: str
    id: str

    @classmethod
    def of(cls, text: str | None, within: str = "") -> "Link":
        """From "urn:3DXML:member#id", or from an id in the member `within`."""
        text = (text or "").strip()
        if not text.lower().startswith("urn:"):
            return cls(within, text.removeprefix("#"))
        member, _, id = text.split(":", 2)[-1].partition("#")
        return cls(member, id)


class Archive:
    """Each member is unpacked once, and only if it is needed."""

    def __init__(self, context: LoadContext) -> None:
        self.context = context
        data = context.read(context.path)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (*_DAMAGE, ValueError):
            cause = "it is cut short, or is not a zip file as 3DXML 4 is"
            raise LoadError(context.path, cause, "byte 0") from None
        self._members = {info.filename.casefold(): info for info in self._zip.infolist()}
        self.xml = functools.cache(self._xml)
        self._ids = functools.cache(self._index)

    def __contains__(self, member: str) -> bool:
        return member.casefold() in self._members

    def read(self, member: str) -> bytes:
        """A member's bytes."""
        path = self.context.path
        if not (info := self._members.get(member.casefold())):
            raise LoadError(path, f"there is no {excerpt(member)} in it", "the archive")
        self.context.unpacked(info.file_size, path)
        try:
            with self._zip.open(info) as file:
                return file.read(info.file_size)
        except (*_DAMAGE, ValueError) as error:
            raise LoadError(path, f"cannot be unpacked: {error}", excerpt(member)) from None

    def element(self, link: Link) -> Element:
        """What a link points to, or None."""
        return self._ids(link.member).get(link.id) if link.member in self else None

    def fail(self, element: Element, member: str, cause: str) -> LoadError:
        """An error at an element."""
        place = f"{member[:60]} line {element.sourceline}"
        return LoadError(self.context.path, f"<{tag(element)}>: {cause}", place)

    def numbers(self, text: str | None, element: Element, member: str) -> tuple[Array, Array]:
        """Numbers between blanks and commas, and how many there are from comma to comma."""
        data = f" {text or ''},".encode()
        ends = np.flatnonzero(np.frombuffer(data, np.uint8) == ord(",")) + 1
        try:
            return floats(data.replace(b",", b"\n"), ends)
        except BadLine as bad:
            raise self.fail(element, member, bad.cause) from None

    def _xml(self, member: str) -> Element:
        """A member's root element, or None if it is binary."""
        data = self.read(member)
        if b"<" not in data[:16]:
            return None
        blocks = (data[at : at + _BLOCK] for at in range(0, len(data), _BLOCK))
        return parse_xml(self.context, self.context.path, blocks, member[:60])

    def _index(self, member: str) -> dict[str, Element]:
        return {element.get("id"): element for element in find_all(self.xml(member), "*/*[@id]")}
