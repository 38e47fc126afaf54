"""A COLLADA file's XML elements, the references between them, and the numbers that they hold."""

import functools
from collections.abc import Sequence

import numpy as np

from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..markup import Element, find, find_all, local_name, parse_xml, text_of
from ..numbers import LineError, parse_floats

_PARSING_PROGRESS = 0.4  # Parsing the XML counts as this fraction of the load.
_MAX_DIGITS = 9  # A whole number with this many digits always fits in 32 bits.


class Document:
    """A parsed COLLADA file. Each <source> is read once, on first use."""

    def __init__(self, context: LoadContext) -> None:
        self.context = context
        blocks = context.blocks(context.path, _PARSING_PROGRESS)
        self.root = parse_xml(context, context.path, blocks)
        if local_name(self.root) != "COLLADA":
            raise self.error(self.root, "this is not COLLADA")
        # The tag is part of the key, since exporters give a node and its geometry the same id.
        self._elements: dict[tuple[str, str], Element] = {}
        for element in self.root.iterfind(".//*[@id]"):
            self._elements.setdefault((local_name(element), element.get("id")), element)
        self.read_source = functools.cache(self._read_source)
        self._read_float_array = functools.cache(self.read_floats)

    def error(self, element: Element, cause: str) -> LoadError:
        """Return a LoadError that names an element and its line, for the caller to raise."""
        return LoadError(
            self.context.path, f"<{local_name(element)}>: {cause}", self.location(element)
        )

    def location(self, element: Element) -> str:
        """Return an element's line in the file, in the words that messages use."""
        return f"line {element.sourceline}"

    def count_toward_work_limit(self, amount: int, place: str) -> None:
        """Add to the work that this load has done, and raise a LimitError if that is too much.

        References let a small file ask for the same work again and again. The unit of `amount` is
        the work of parsing one byte. `place` names the part of the file, for the error.
        """
        self.context.count_toward_work_limit(amount, self.context.path, place)

    def find_by_id(self, url: str, *tags: str) -> Element | None:
        """Return the element that has this id and one of these tags. A leading "#" is ignored."""
        element_id = url.strip().removeprefix("#")
        for tag in tags:
            if (tag, element_id) in self._elements:
                return self._elements[tag, element_id]
        return None

    def resolve(
        self, reference: Element | None, *, attribute: str, tags: Sequence[str]
    ) -> Element | None:
        """Return the element, with one of `tags`, that a URL in `reference`'s attribute points to.

        The result is None if `reference` is None, or, with a note, if the target is missing.
        """
        if reference is None:
            return None
        url = reference.get(attribute, "")
        target = self.find_by_id(url, *tags)
        if target is None:
            self.context.note(f"The {tags[0]} {excerpt(url)} is not in this file, and was skipped.")
        return target

    def resolve_input(self, input_element: Element | None) -> Element | None:
        """Return the <source> element that an <input source="#id"> points to, as `resolve` does."""
        return self.resolve(input_element, attribute="source", tags=["source"])

    def read_floats(self, element: Element | None) -> Array:
        """Return an element's numbers. Only blanks separate them, so a comma is a decimal point."""
        numbers, _ = self._parse_numbers([element])
        return numbers

    def read_vector(self, element: Element, count: int) -> Array:
        """Return the first `count` numbers of an element, which must be present and finite."""
        numbers = self.read_floats(element)[:count]
        if len(numbers) < count or not limits.is_valid_coordinate(numbers).all():
            raise self.error(element, f"expected {count} finite numbers")
        return numbers

    def read_float(self, element: Element | None, default: float) -> float:
        """Return an element's first number, or `default` if the element is missing or empty."""
        return float(self.read_vector(element, 1)[0]) if text_of(element) else default

    def read_integers(self, *elements: Element | None) -> tuple[Array, Array]:
        """Return the integers of these elements end to end, and how many each element has."""
        numbers, counts = self._parse_numbers(elements)
        is_int32 = (np.abs(numbers) < 2**31) & (numbers == np.floor(numbers))
        if not is_int32.all():
            bad_element = elements[np.searchsorted(np.cumsum(counts), is_int32.argmin(), "right")]
            raise self.error(bad_element, "expected whole numbers")
        return numbers.astype(np.int32), counts

    def read_uint_attribute(self, element: Element, attribute: str, default: int) -> int:
        """Return the value of an attribute that is an unsigned integer, such as an offset."""
        value = element.get(attribute, str(default)).strip()
        if not value.isdecimal() or len(value) > _MAX_DIGITS:
            raise self.error(element, f"{attribute} must be a whole number, not {excerpt(value)}")
        return int(value)

    def _parse_numbers(self, elements: Sequence[Element | None]) -> tuple[Array, Array]:
        """Return the numbers of these elements end to end, and how many each element has."""
        # The parser takes one line for each element, and needs at least one line.
        lines = [f" {text_of(element)}\n".encode() for element in elements] or [b" \n"]
        try:
            numbers, counts = parse_floats(
                b"".join(lines), np.cumsum([len(line) for line in lines])
            )
        except LineError as error:
            raise self.error(elements[error.row], error.cause) from None
        return numbers, counts[: len(elements)]

    def _read_source(self, source: Element) -> Array:
        """Return a <source>'s numbers as (values, parameters), as its <accessor> lays them out."""
        accessor = find(source, "technique_common/accessor")
        # The source's own array is preferred to the accessor's URL, since exporters repeat ids.
        array = find(source, "float_array")
        if array is None and accessor is not None:
            array = self.find_by_id(accessor.get("source", ""), "float_array")
        if array is None or accessor is None:
            raise self.error(source, "it needs a float_array and an accessor")

        numbers = self._read_float_array(array)[self.read_uint_attribute(accessor, "offset", 0) :]
        stride = self.read_uint_attribute(accessor, "stride", 1) or 1
        # Numbers after the last whole value are dropped.
        values = numbers[: len(numbers) - len(numbers) % stride].reshape(-1, stride)
        # A <param> with no name is a column to skip.
        has_name = [bool(param.get("name")) for param in find_all(accessor, "param")][:stride]
        if any(has_name) and not all(has_name):
            self.count_toward_work_limit(values.size, self.location(source))
            return values[:, np.flatnonzero(has_name)]
        return values


def read_names(source: Element | None) -> list[str]:
    """Return the words in a <source>'s <Name_array> or <IDREF_array>."""
    return (text_of(find(source, "Name_array")) or text_of(find(source, "IDREF_array"))).split()


def display_name(element: Element, default: str) -> str:
    """Return an element's name, or else its id, or else `default`."""
    return str(element.get("name") or element.get("id") or default)
