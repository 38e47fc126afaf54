"""A PLY file's records, as a column for each property."""

import itertools
import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ...geometry.algorithms.vectors import ranges
from ...transforms import Array
from ..errors import LoadError
from ..load_context import LoadContext, concatenated
from ..rows import Rows, read_rows
from ..text import decode, whole_lines
from .header import Element, Header, Property, parse_header

_BLOCK = 1 << 16
_PADDING = b"\0\x1a \t\r\n"


class Lists(NamedTuple):
    """A list property: its values end to end, and how many each record has."""

    values: Array
    sizes: Array


Columns = dict[str, Array | Lists]


class _Body(NamedTuple):
    """Data in which a place is a byte, or for text, a number. Leaving it raises IndexError."""

    length: int
    padded_from: int
    width: Callable[[str], int]
    view: Callable[[str], Array]  # the value of a type that starts at each place

    def gather(self, starts: Array, properties: list[Property]) -> tuple[Columns, Array]:
        """The columns of the records at these places, and where each record ends."""
        columns: Columns = {}
        at = starts.astype(np.int64)
        for name, kind, size in properties:
            column = self.view(size or kind)[at]
            at += self.width(size or kind)
            if size is None:
                columns[name] = column
                continue
            sizes = column.astype(np.int32)
            total = sizes.sum(dtype=np.int64)
            if (sizes != column).any() or (sizes < 0).any() or total > self.length:
                raise IndexError
            columns[name] = Lists(self._values(kind, at, sizes), sizes)
            at += sizes * np.int64(self.width(kind))
        return columns, at

    def _values(self, kind: str, starts: Array, sizes: Array) -> Array:
        """Lists end to end. A block at a time, since their places take more room than they do."""
        values, done = np.empty(sizes.sum(), (view := self.view(kind)).dtype), 0
        if len(sizes) and sizes.min() == (size := sizes.max()) < 8:  # as faces usually are
            for place in range(size):
                values[place::size] = view[place * self.width(kind) :][starts]
            return values
        for first in range(0, len(sizes), _BLOCK):
            places = ranges(starts[first:][:_BLOCK], sizes[first:][:_BLOCK], self.width(kind))
            values[done : (done := done + len(places))] = view[places]
        return values

    def starts(self, at: int, count: int, properties: list[Property]) -> Array:
        """Where up to `count` records start, if they follow one another from `at`."""
        lists, fixed = [], 0  # each list has the way to its length, that, and its values' width
        for _, kind, size in properties:
            if size:
                lists.append((fixed, self.view(size), self.width(kind)))
            fixed = (0 if size else fixed) + self.width(size or kind)

        def end(at: int, _: object = None) -> int:
            for skip, lengths, width in lists:
                at += skip + max(int(lengths.item(at + skip)), 0) * width
            return at + fixed

        if not count or at >= self.length:
            return np.empty(0, np.int64)
        # Records are nearly always alike. Only if they are not must each be stepped over.
        if (stride := end(at) - at) > self.length:
            raise IndexError
        place = alike = np.arange(at, min(at + count * stride, self.length), stride)
        for skip, lengths, width in lists:
            found = lengths.take(place + skip, mode="clip")
            if (found != found[0]).any():
                places = itertools.accumulate(range(count - 1), end, initial=at)
                return np.fromiter(itertools.takewhile(self.length.__gt__, places), np.int64)
            place = place + skip + int(found[0]) * width
        return alike


def read_records(context: LoadContext) -> tuple[Header, dict[str, Columns]]:
    """A file's header, and the columns of each of its elements."""
    blocks = context.blocks(context.path, share=0.7)
    first = next(blocks, b"")
    if not (end := _end_of_header(first)):  # as in UTF-16
        blocks = (block[1:] for block in whole_lines(itertools.chain([first], blocks)))
        end = _end_of_header(first := next(blocks))
    if not end or not re.match(r"(?i)\s*ply\s", text := decode(first[:end])):
        raise LoadError(context.path, "there is no PLY header", "line 1")
    header, blocks = parse_header(text, context.path), itertools.chain([first[end:]], blocks)
    with np.errstate(invalid="ignore"):
        if header.order:
            body = _binary(concatenated(blocks), header.order)
            return header, _end_to_end(body, header.elements, context)
        rows = read_rows(whole_lines(blocks), context.path, len(text.splitlines()) + 1)
        rows.expect(sum(element.count for element in header.elements), context)
        body = _Body(len(rows.numbers), len(rows.numbers), lambda _: 1, lambda _: rows.numbers)
        try:
            return header, _by_line(body, rows, header.elements, context)
        except LoadError:
            with suppress(LoadError):  # a few writers break their lines elsewhere
                return header, _end_to_end(body, header.elements, context)
            raise


def _end_of_header(data: bytes) -> int:
    # Binary data may start with the byte that would make a CRLF of a CR.
    newline = rb"\r" if re.search(rb"\r(?!\r*\n)", data[:12]) else rb"\r*\n"
    found = re.search(rb"(?i)[\r\n][ \t]*end_header[ \t]*(?:%b|\Z)" % newline, data)
    return found.end() if found else 0


def _binary(data: bytes, order: str) -> _Body:
    def width(kind: str) -> int:
        return np.dtype(kind).itemsize

    def view(kind: str) -> Array:
        return np.ndarray(max(len(data) - width(kind) + 1, 0), order + kind, data, strides=(1,))

    tail = data[-4096:]
    return _Body(len(data), len(data) - len(tail) + len(tail.rstrip(_PADDING)), width, view)


def _likeliest_undercounted(elements: list[Element]) -> Element:
    return next((element for element in elements if element.name == "face"), elements[-1])


def _by_line(
    body: _Body, rows: Rows, elements: list[Element], context: LoadContext
) -> dict[str, Columns]:
    found, done, too_long = {}, 0, list[str]()
    surplus = max(len(rows.starts) - sum(element.count for element in elements), 0)
    for element in elements:
        count = element.count + surplus * (element is _likeliest_undercounted(elements))
        own = rows.part(done, done := done + count)
        cause = f"a {element.name[:60]} has fewer numbers than the header declares"
        own.refuse(own.lengths < len(element.properties), context.path, cause)
        try:
            if len(own.starts) < count:
                raise IndexError
            found[element.name], ends = body.gather(own.starts, element.properties)
        except IndexError:
            raise _cut_short(element, context) from None
        spare = own.starts + own.lengths - ends
        own.refuse(spare < 0, context.path, cause)
        if spare.any():
            too_long.append(f"line {own.lines[spare.argmax()]}")
    if surplus and too_long:
        raise LoadError(context.path, "the header's counts do not fit the data", too_long[0])
    if too_long:
        context.note(f"Numbers that the header does not declare were skipped, as on {too_long[0]}.")
    if surplus and elements:
        context.note(_undercounted(_likeliest_undercounted(elements), surplus))
    return found


def _end_to_end(body: _Body, elements: list[Element], context: LoadContext) -> dict[str, Columns]:
    found, at, starts = {}, 0, np.empty(0, np.int64)
    elements = [element for element in elements if element.count or element.name == "face"]
    for element in elements:
        try:
            starts = body.starts(at, element.count, element.properties)
            found[element.name], ends = body.gather(starts, element.properties)
            if len(starts) < element.count:
                raise IndexError
        except (IndexError, ValueError, OverflowError):
            raise _cut_short(element, context) from None
        at = int(ends[-1]) if len(ends) else at
    if at >= body.padded_from or not elements:
        return found
    last = elements[-1]
    with suppress(IndexError, ValueError, OverflowError):
        more = body.starts(at, body.length, last.properties)
        more = more[more < body.padded_from]
        columns, _ = body.gather(np.concatenate([starts, more]), last.properties)
        if _are_faces(columns):
            context.note(_undercounted(last, len(more)))
            return found | {last.name: columns}
    if _are_faces(found[last.name]) and body.width("i4") > 1:
        context.note(f"{body.padded_from - at:,} bytes after the last face were skipped.")
        return found
    cause = "there is more data than the header's counts and properties account for"
    raise LoadError(context.path, cause, f"after element {last.name}")


def _are_faces(columns: Columns) -> bool:
    """Only lengths that make sense can tell sound records from ones with undeclared columns."""
    lists = (column for column in columns.values() if isinstance(column, Lists))
    return any(len(column.sizes) and column.sizes.min() >= 3 for column in lists)


def _cut_short(element: Element, context: LoadContext) -> LoadError:
    cause = f"the data is cut short, or is not the {element.count:,} records declared"
    return LoadError(context.path, cause, f"element {element.name}")


def _undercounted(element: Element, surplus: int) -> str:
    said = f"The header counts {element.count:,} of the element {element.name[:60]!r}"
    return f"{said}; all {element.count + surplus:,} were read."
