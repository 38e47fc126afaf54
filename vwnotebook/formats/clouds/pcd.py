"""The reader of the Point Cloud Library's PCD, as text, binary or compressed with LZF."""

import re
import struct

import numpy as np

from ...scene.nodes.group import Scene
from ...transforms import Array
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..rows import read_rows
from ..text import decode, whole_lines
from .named_columns import PACKED_COLOR_NAMES, build_cloud

_HEADER_END = re.compile(rb"(?im)(?:^|\r)[ \t]*DATA[ \t]+(\w+)[ \t]*(?:\r\n?|\n|\Z)")
_MAX_HEADER_BYTES = 1 << 16
_NUMPY_KINDS = {"F": "f", "I": "i", "U": "u"}
_MAX_NUMBERS_PER_POINT = 10_000
_PADDING_NAME = "_"
_LIDAR_FIELDS = {"intensity", "ring"}
_SIZES = struct.Struct("<2I")  # Compressed data starts with its packed and unpacked sizes.

_Fields = list[tuple[str, np.dtype[np.generic], int]]
"""The name, the type and the count of numbers of each field."""


def read(context: LoadContext) -> Scene:
    """Read a .pcd file as one point cloud."""
    path, data = context.path, context.read(context.path)
    header_end = _HEADER_END.search(data[:_MAX_HEADER_BYTES])
    if header_end is None:
        raise LoadError(path, "it has no PCD header", "line 1")
    lines = decode(data[: header_end.end()]).splitlines()
    header = {words[0].upper(): words[1:] for words in map(str.split, lines) if words}
    try:
        fields = _read_fields(header)
        width, height = (int(header.get(name, ["1"])[0]) for name in ("WIDTH", "HEIGHT"))
        count = int(header["POINTS"][0]) if "POINTS" in header else width * height
    except (LookupError, TypeError, ValueError):
        raise LoadError(
            path, "its fields, sizes, types and counts do not agree", "the header"
        ) from None
    if count < 1:
        raise LoadError(path, "it has no points", "the header")

    body, encoding = data[header_end.end() :], header_end[1].lower()
    if encoding == b"ascii":
        arrays = _read_text(context, body, fields, count, first_line=len(lines) + 1)
    elif encoding in (b"binary", b"binary_compressed"):
        arrays = _read_binary(context, body, fields, count, is_compressed=encoding != b"binary")
    else:
        raise LoadError(path, f"there is no encoding {excerpt(encoding)}", "the header")

    columns = {
        name: array[:, 0] if size == 1 else array
        for (name, _, size), array in zip(fields, arrays)
        if name != _PADDING_NAME
    }
    up = _guess_up(columns, is_organized=min(width, height) > 1)
    return build_cloud(context, columns).update(up=up)


def _guess_up(columns: dict[str, Array], *, is_organized: bool) -> str:
    """Return the axis that is up for the kind of sensor that a cloud seems to come from."""
    by_lower_name = {name.lower(): column for name, column in columns.items()}
    with np.errstate(invalid="ignore"):
        is_in_front = not (by_lower_name.get("z", np.zeros(0)) < 0).any()
    if is_organized and is_in_front:
        return "-y"  # A depth camera looks along z, and its y points down.
    return "y" if _LIDAR_FIELDS.isdisjoint(by_lower_name) else "z"


def _read_fields(header: dict[str, list[str]]) -> _Fields:
    """Return the fields. Early versions have no sizes, types or counts."""
    names = header.get("FIELDS") or header["COLUMNS"]
    sizes, types, counts = (
        header.get(key, [default] * len(names))
        for key, default in (("SIZE", "4"), ("TYPE", "F"), ("COUNT", "1"))
    )
    fields = [
        (name, np.dtype(f"<{_NUMPY_KINDS[kind.upper()]}{int(size)}"), int(count))
        for name, size, kind, count in zip(names, sizes, types, counts, strict=True)
    ]
    counts_of_numbers = [count for _, _, count in fields]
    if min(counts_of_numbers) < 1 or sum(counts_of_numbers) > _MAX_NUMBERS_PER_POINT:
        raise ValueError("a count is out of range")
    return fields


def _read_text(
    context: LoadContext, body: bytes, fields: _Fields, count: int, first_line: int
) -> list[Array]:
    """Return the (count, numbers) array of each field, from a line for each point."""
    rows = read_rows(whole_lines([body]), context.path, first_line)
    rows.raise_or_note_fault(count, context)
    if len(rows.starts) < count:
        raise _cut_short_error(context, count)
    rows = rows.select(0, count)
    sizes = [size for _, _, size in fields]
    rows.raise_if_any(rows.lengths < sum(sizes), context.path, "a point has too few numbers")

    arrays = []
    for (name, dtype, size), first in zip(fields, np.cumsum([0, *sizes])):
        numbers = rows.columns(first, size)
        with np.errstate(all="ignore"):
            if name.lower() in PACKED_COLOR_NAMES and size == 1:
                arrays.append(_packed_colors(numbers, dtype.kind == "f" and b"e+" in body))
            else:  # The text may have more digits than its declared type of float.
                arrays.append(numbers.astype(float if dtype.kind == "f" else dtype))
    return arrays


def _packed_colors(numbers: Array, has_large_floats: bool) -> Array:
    """Return colours in four bytes, from integers or else from the floats that have their bits.

    Programs write either under the type F. Large floats are whole numbers too, as 4.2108e+06 is.
    """
    are_integers = ((numbers % 1 == 0) & (np.abs(numbers) < 1 << 32)).all()
    if are_integers and not has_large_floats:
        return numbers.astype(np.int64).astype("<u4")
    return numbers.astype("<f4")


def _read_binary(
    context: LoadContext, body: bytes, fields: _Fields, count: int, *, is_compressed: bool
) -> list[Array]:
    """Return the array of each field. Compressed data has a field at a time, and else a point."""
    widths = [dtype.itemsize * size for _, dtype, size in fields]
    total = count * sum(widths)
    if is_compressed and len(body) >= _SIZES.size:
        context.spend_unpacked(total, context.path)
        packed_size, _ = _SIZES.unpack_from(body)
        body = _decompress_lzf(body[_SIZES.size : _SIZES.size + packed_size], total)
    if len(body) < total:
        raise _cut_short_error(context, count)

    table, ends = np.frombuffer(body, np.uint8, total), np.cumsum(widths)[:-1]
    sections = (
        np.split(table, count * ends)
        if is_compressed
        else np.hsplit(table.reshape(count, -1), ends)
    )
    return [
        section.copy().view(dtype).reshape(count, size)
        for section, (_, dtype, size) in zip(sections, fields)
    ]


def _decompress_lzf(packed: bytes, size: int) -> bytes:
    """Return about `size` bytes that LZF data holds, or fewer if it is damaged."""
    output = bytearray()
    offset, last = 0, len(packed) - 1
    while offset < last and len(output) < size:
        control = packed[offset]
        offset += 1
        if control < 32:  # This many bytes and one more follow as they are.
            output += packed[offset : offset + control + 1]
            offset += control + 1
            continue
        length = (control >> 5) + 2
        if length == 9 and offset < last:
            length += packed[offset]
            offset += 1
        distance = ((control & 31) << 8) + packed[offset] + 1
        offset += 1
        if distance > len(output):
            break
        if length < distance:
            output += output[-distance : length - distance]
        else:  # The copy overlaps itself, and so repeats.
            output += (output[-distance:] * (length // distance + 1))[:length]
    return bytes(output)


def _cut_short_error(context: LoadContext, count: int) -> LoadError:
    cause = f"it is damaged or cut short: it has fewer than {count:,} points"
    return LoadError(context.path, cause, "the end")
