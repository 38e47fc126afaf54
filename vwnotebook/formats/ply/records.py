"""Reading of a PLY file's records into a column for each property, even if they are miscounted.

A PLY element, such as "vertex" or "face", is a table. A record is one of its rows.
"""

import itertools
import re
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from ..errors import LoadError
from ..load_context import LoadContext, join_blocks
from ..rows import Rows, read_rows
from ..text import decode, whole_lines
from .body import AsciiBody, BinaryBody, Body, Columns, ListColumn
from .header import Element, Header, parse_header

_MAX_QUOTED_NAME_LENGTH = 60
_MALFORMED_DATA_ERRORS = (IndexError, ValueError, OverflowError)


def read_records(context: LoadContext) -> tuple[Header, dict[str, Columns]]:
    """Return a PLY file's header, and the columns of each element by its name."""
    header_text, blocks = _split_off_header(context)
    header = parse_header(header_text, context.path)
    with np.errstate(invalid="ignore"):
        if header.is_binary:
            body = BinaryBody(join_blocks(blocks), header.byte_order)
            return header, _read_as_stream(body, header.elements, context)
        rows = read_rows(whole_lines(blocks), context.path, line=len(header_text.splitlines()) + 1)
        return header, _read_ascii(rows, header.elements, context)


def _split_off_header(context: LoadContext) -> tuple[str, Iterator[bytes]]:
    """Return the text of the header, and the blocks of bytes after it."""
    blocks = context.blocks(context.path, share=0.7)
    first_block = next(blocks, b"")
    header_end = _find_header_end(first_block)
    if not header_end:  # The file may be in UTF-16, so try again after converting it to UTF-8.
        blocks = (block[1:] for block in whole_lines(itertools.chain([first_block], blocks)))
        first_block = next(blocks)
        header_end = _find_header_end(first_block)

    text = decode(first_block[:header_end])
    if not re.match(r"(?i)\s*ply\s", text):
        raise LoadError(context.path, "there is no PLY header", "line 1")
    return text, itertools.chain([first_block[header_end:]], blocks)


def _find_header_end(data: bytes) -> int:
    """Return the offset just past the `end_header` line, or 0 if there is none."""
    # Where lines end in a bare CR, an LF after the header is the first byte of the binary data.
    has_cr_endings = re.search(rb"\r(?!\r*\n)", data[:12])
    newline = rb"\r" if has_cr_endings else rb"\r*\n"
    last_line = re.search(rb"(?i)[\r\n][ \t]*end_header[ \t]*(?:%b|\Z)" % newline, data)
    return last_line.end() if last_line else 0


def _read_ascii(rows: Rows, elements: list[Element], context: LoadContext) -> dict[str, Columns]:
    """Return each element's columns, reading a record per line, or else ignoring line breaks."""
    rows.raise_or_note_fault(sum(element.count for element in elements), context)
    body = AsciiBody(rows.numbers)
    try:
        return _read_by_line(body, rows, elements, context)
    except LoadError:
        # A few writers break their lines elsewhere. If that is not it, the first error stands.
        with suppress(LoadError):
            return _read_as_stream(body, elements, context)
        raise


def _read_by_line(
    body: AsciiBody, rows: Rows, elements: list[Element], context: LoadContext
) -> dict[str, Columns]:
    """Read one record from each line. Surplus lines join the faces, or else the last element."""
    if not elements:
        return {}
    surplus = max(len(rows.starts) - sum(element.count for element in elements), 0)
    undercounted = next((element for element in elements if element.name == "face"), elements[-1])

    columns_by_element = {}
    overlong_lines: list[int] = []
    first_row = 0
    for element in elements:
        count = element.count + surplus if element is undercounted else element.count
        element_rows = rows.select(first_row, first_row + count)
        first_row += count

        name = element.name[:_MAX_QUOTED_NAME_LENGTH]
        too_short = f"a {name} has fewer numbers than the header declares"
        element_rows.raise_if_any(
            element_rows.lengths < len(element.properties), context.path, too_short
        )
        if len(element_rows.starts) < count:
            raise _truncation_error(element, context)
        try:
            columns, ends = body.read_columns(element_rows.starts, element.properties)
        except IndexError:
            raise _truncation_error(element, context) from None
        columns_by_element[element.name] = columns

        unread_counts = element_rows.starts + element_rows.lengths - ends
        element_rows.raise_if_any(unread_counts < 0, context.path, too_short)
        if unread_counts.any():
            overlong_lines.append(element_rows.lines[unread_counts.argmax()])

    if overlong_lines:
        place = f"line {overlong_lines[0]}"
        if surplus:
            raise LoadError(context.path, "the header's counts do not fit the data", place)
        context.note(f"Numbers that the header does not declare were skipped, as on {place}.")
    if surplus:
        _note_undercount(undercounted, surplus, context)
    return columns_by_element


def _read_as_stream(
    body: Body, elements: list[Element], context: LoadContext
) -> dict[str, Columns]:
    """Read records that directly follow one another, with no regard to lines."""
    # A count of 0 faces may be wrong, so that element stays in case data is left over.
    elements = [element for element in elements if element.count or element.name == "face"]
    columns_by_element = {}
    offset = 0
    starts = np.empty(0, np.int64)
    for element in elements:
        try:
            starts = body.find_record_starts(offset, element.count, element.properties)
            columns_by_element[element.name], ends = body.read_columns(starts, element.properties)
        except _MALFORMED_DATA_ERRORS:
            raise _truncation_error(element, context) from None
        if len(starts) < element.count:
            raise _truncation_error(element, context)
        if len(ends):
            offset = int(ends[-1])
    if offset >= body.padding_start or not elements:
        return columns_by_element

    # Data is left over. It may be faces that the header did not count.
    last = elements[-1]
    with suppress(*_MALFORMED_DATA_ERRORS):
        extra_starts = body.find_record_starts(
            offset, count=body.length, properties=last.properties
        )
        extra_starts = extra_starts[extra_starts < body.padding_start]
        columns, _ = body.read_columns(np.concatenate([starts, extra_starts]), last.properties)
        if _are_faces(columns):
            _note_undercount(last, len(extra_starts), context)
            return columns_by_element | {last.name: columns}

    if isinstance(body, BinaryBody) and _are_faces(columns_by_element[last.name]):
        context.note(f"{body.padding_start - offset:,} bytes after the last face were skipped.")
        return columns_by_element
    cause = "there is more data than the header's counts and properties account for"
    raise LoadError(context.path, cause, f"after element {last.name}")


def _are_faces(columns: Columns) -> bool:
    """Return whether some list property has at least three values in every record.

    That is the only sign that records were read in step, and not shifted by undeclared properties.
    """
    lists = (column for column in columns.values() if isinstance(column, ListColumn))
    return any(len(column.sizes) and column.sizes.min() >= 3 for column in lists)


def _truncation_error(element: Element, context: LoadContext) -> LoadError:
    """Return the error for an element that has fewer records than the header declares."""
    cause = f"the data is cut short, or is not the {element.count:,} records declared"
    return LoadError(context.path, cause, f"element {element.name}")


def _note_undercount(element: Element, surplus: int, context: LoadContext) -> None:
    """Tell the user that an element has `surplus` more records than the header declares."""
    name = element.name[:_MAX_QUOTED_NAME_LENGTH]
    context.note(
        f"The header counts {element.count:,} of the element {name!r}; "
        f"all {element.count + surplus:,} were read."
    )
