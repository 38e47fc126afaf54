"""A COLLADA file's elements, the links between them, and their numbers."""

import functools
from collections.abc import Sequence

import numpy as np

from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..markup import Element, find, find_all, parse_xml, tag, text
from ..numbers import BadLine, floats


class Document:
    """One file."""

    def __init__(self, context: LoadContext) -> None:
        self.context = context
        self.root = parse_xml(context, context.path, context.blocks(context.path, share=0.4))
        if tag(self.root) != "COLLADA":
            raise self.fail(self.root, "this is not COLLADA")
        # By kind too, since exporters give a node and its geometry the same id.
        self._ids: dict[tuple[str, str], Element] = {}
        for element in self.root.iterfind(".//*[@id]"):
            self._ids.setdefault((tag(element), element.get("id")), element)
        self.table = functools.cache(self._table)
        self._array = functools.cache(self.numbers)

    def fail(self, element: Element, cause: str) -> LoadError:
        """An error at an element."""
        return LoadError(self.context.path, f"<{tag(element)}>: {cause}", self.place(element))

    def place(self, element: Element) -> str:
        """Where an element is, for messages."""
        return f"line {element.sourceline}"

    def named(self, url: str, *kinds: str) -> Element:
        """The element of one of these kinds that has this id, or None."""
        keys = ((kind, url.strip().removeprefix("#")) for kind in kinds)
        return next((self._ids[key] for key in keys if key in self._ids), None)

    def follow(self, link: Element, attribute: str, *kinds: str) -> Element:
        """What a link points to. If that is not there, leaves a note and gives None."""
        if link is None:
            return None
        url = link.get(attribute, "")
        if (found := self.named(url, *kinds)) is None:
            self.context.note(
                f"The {kinds[0]} {excerpt(url)} is not in this file, and was skipped."
            )
        return found

    def numbers(self, element: Element) -> Array:
        """An element's numbers. Only blanks separate them, so a comma is a decimal point."""
        return self._numbers([element])[0]

    def _numbers(self, elements: Sequence[Element]) -> tuple[Array, Array]:
        texts = [f" {text(element)}\n".encode() for element in elements or [None]]
        try:
            numbers, counts = floats(b"".join(texts), np.cumsum([len(one) for one in texts]))
        except BadLine as bad:
            raise self.fail(elements[bad.row], bad.cause) from None
        return numbers, counts[: len(elements)]

    def vector(self, element: Element, count: int) -> Array:
        """The first `count` numbers of an element, which must be there and be sound."""
        numbers = self.numbers(element)[:count]
        if len(numbers) < count or not limits.sound(numbers).all():
            raise self.fail(element, f"expected {count} finite numbers")
        return numbers

    def number(self, element: Element, default: float) -> float:
        """An element's one number, if it has any."""
        return float(self.vector(element, 1)[0]) if text(element) else default

    def indices(self, *elements: Element) -> tuple[Array, Array]:
        """The whole numbers of these elements, and how many each has."""
        numbers, counts = self._numbers(elements)
        if not (whole := (np.abs(numbers) < 2**31) & (numbers == np.floor(numbers))).all():
            culprit = elements[np.searchsorted(np.cumsum(counts), whole.argmin(), "right")]
            raise self.fail(culprit, "expected whole numbers")
        return numbers.astype(np.int32), counts

    def count(self, element: Element, attribute: str, default: int) -> int:
        """An attribute that is a whole number."""
        value = element.get(attribute, str(default)).strip()
        if not (value.isdecimal() and len(value) < 10):
            raise self.fail(element, f"{attribute} must be a whole number, not {excerpt(value)}")
        return int(value)

    def _table(self, source: Element) -> Array:
        """A <source>'s numbers, a row for each value."""
        accessor = find(source, "technique_common/accessor")
        array = (
            self.named(accessor.get("source", ""), "float_array") if accessor is not None else None
        )
        # Its own comes first, since exporters repeat ids.
        array = next(iter(find_all(source, "float_array")), array)
        if array is None or accessor is None:
            raise self.fail(source, "it needs a float_array and an accessor")
        numbers = self._array(array)[self.count(accessor, "offset", 0) :]
        stride = self.count(accessor, "stride", 1) or 1
        table = numbers[: len(numbers) - len(numbers) % stride].reshape(-1, stride)
        # A parameter with no name is a column to step over.
        named = [bool(p.get("name")) for p in find_all(accessor, "param")][:stride]
        if any(named) and not all(named):
            self.context.work(table.size, self.context.path, self.place(source))
            return table[:, np.flatnonzero(named)]
        return table
