"""The bitstreams of indices in KHR_meshopt_compression, as Appendix A of it defines them.

No Python library with wheels decodes them. Each decoder raises a ValueError for damaged data.
"""

from collections import deque
from collections.abc import Iterator

import numpy as np

from ...transforms import Array

DAMAGED = "its meshopt data is damaged"

# The first byte of a stream identifies its mode.
_TRIANGLES_HEADER = b"\xe1"
_INDICES_HEADER = b"\xd1"

# Mode 1 stores triangles. Each has a code byte, which is read as two 4-bit codes.
_FIFO_SIZE = 16
_CODEAUX_BYTES = 16  # `codeaux` is the table of common pairs of codes that ends the stream.
_NO_SHARED_EDGE = 0xF  # Any other first code is a position in the FIFO of edges.
# These codes say how to get a vertex. Any other is a position in the FIFO of vertices.
_NEXT_INDEX = 0x0
_LAST_MINUS_ONE = 0xD
_LAST_PLUS_ONE = 0xE
_EXPLICIT_INDEX = 0xF
_CODEAUX_ENTRIES = 0xE  # From this code on, the other two vertices' codes are in the data stream.

# Mode 2 stores any sequence of indices.
_INDICES_TAIL_BYTES = 4

# A varint (LEB128) has seven bits in each byte, and sets the top bit in all bytes but its last.
_VARINT_BITS = 7
_VARINT_MASK = 0x7F
_VARINT_CONTINUES = 0x80
_MAX_VARINT_BYTES = 5


def decode_zigzag(codes: Array) -> Array:
    """Map 0, 1, 2, 3, ... to 0, -1, 1, -2, ... In an unsigned type, negatives wrap around."""
    return np.where(codes & 1, ~(codes >> 1), codes >> 1)


def decode_triangles(data: bytes, count: int) -> Array:
    """Decode mode 1 (triangles), and return `count` indices as uint32."""
    codes_end = 1 + count // 3
    if data[:1] != _TRIANGLES_HEADER or len(data) < codes_end + _CODEAUX_BYTES:
        raise ValueError(DAMAGED)
    decoder = _TriangleDecoder(iter(data[codes_end:-_CODEAUX_BYTES]), data[-_CODEAUX_BYTES:])
    try:
        indices = (index for code in data[1:codes_end] for index in decoder.decode(code))
        return np.fromiter(indices, np.uint32, count)
    except (IndexError, OverflowError):
        raise ValueError(DAMAGED) from None


class _TriangleDecoder:
    """The state of mode 1, in which a triangle refers to FIFOs of recent edges and vertices.

    `data` yields the bytes that follow the codes. `codeaux` is the stream's table of common
    pairs of vertex codes.
    """

    def __init__(self, data: Iterator[int], codeaux: bytes) -> None:
        self._data = data
        self._codeaux = codeaux
        self._edge_fifo: deque[tuple[int, int]] = deque(maxlen=_FIFO_SIZE)
        self._vertex_fifo: deque[int] = deque(maxlen=_FIFO_SIZE)
        self._next_index = 0  # This is the first index that has not been used yet.
        self._last_index = 0  # Explicit indices are stored relative to this one.

    def decode(self, code: int) -> tuple[int, int, int]:
        """Return the three indices of the next triangle, which has this code byte."""
        edge_code, vertex_code = code >> 4, code & 0xF
        if edge_code == _NO_SHARED_EDGE:
            a, b, c = self._decode_three_vertices(vertex_code)
            self._edge_fifo.appendleft((b, a))
        else:
            a, b = self._edge_fifo[edge_code]
            c = self._decode_third_vertex(vertex_code)
        self._edge_fifo.extendleft(((c, b), (a, c)))
        return a, b, c

    def _decode_third_vertex(self, code: int) -> int:
        """Return the index that completes a triangle whose first edge is in the FIFO."""
        if _NEXT_INDEX < code < _LAST_MINUS_ONE:
            return self._vertex_fifo[code]
        if code == _NEXT_INDEX:
            index = self._take_next_index()
        elif code == _EXPLICIT_INDEX:
            index = self._read_explicit_index()
        else:
            self._last_index += 1 if code == _LAST_PLUS_ONE else -1
            index = self._last_index
        self._vertex_fifo.appendleft(index)
        return index

    def _decode_three_vertices(self, code: int) -> list[int]:
        """Return the indices of a triangle that shares no edge with a recent one."""
        if code < _CODEAUX_ENTRIES:
            code_pair = self._codeaux[code]
        else:
            code_pair = self._read_byte()
            if code_pair == 0:  # This restarts the numbering of new vertices.
                self._next_index = 0

        indices = [self._decode_new_vertex(code == _EXPLICIT_INDEX)]
        new_indices = indices.copy()
        for vertex_code in code_pair >> 4, code_pair & 0xF:
            if _NEXT_INDEX < vertex_code < _EXPLICIT_INDEX:
                indices.append(self._vertex_fifo[vertex_code - 1])
            else:
                indices.append(self._decode_new_vertex(vertex_code == _EXPLICIT_INDEX))
                new_indices.append(indices[-1])
        self._vertex_fifo.extendleft(new_indices)
        return indices

    def _decode_new_vertex(self, is_explicit: bool) -> int:
        """Return the index of a vertex that is not in the FIFO."""
        return self._read_explicit_index() if is_explicit else self._take_next_index()

    def _take_next_index(self) -> int:
        """Return the first index that has not been used yet, and mark it as used."""
        self._next_index += 1
        return self._next_index - 1

    def _read_explicit_index(self) -> int:
        """Read an index that is stored as a varint of its zigzag difference from the last."""
        zigzag = 0
        for shift in range(0, _MAX_VARINT_BYTES * _VARINT_BITS, _VARINT_BITS):
            byte = self._read_byte()
            zigzag |= (byte & _VARINT_MASK) << shift
            if byte < _VARINT_CONTINUES:
                break
        delta = ~(zigzag >> 1) if zigzag & 1 else zigzag >> 1
        self._last_index = (self._last_index + delta) & 0xFFFFFFFF
        return self._last_index

    def _read_byte(self) -> int:
        byte = next(self._data, None)
        if byte is None:
            raise ValueError(DAMAGED)
        return byte


def decode_indices(data: bytes, count: int) -> Array:
    """Decode mode 2 (indices), and return `count` indices as uint32."""
    if data[:1] != _INDICES_HEADER:
        raise ValueError(DAMAGED)
    codes = _decode_varints(np.frombuffer(data[1:-_INDICES_TAIL_BYTES], np.uint8), count)
    indices = decode_zigzag(codes >> 1)
    # The lowest bit says which of two running sums a delta adds to.
    for baseline in 0, 1:
        selected = (codes & 1) == baseline
        indices[selected] = np.cumsum(indices[selected], dtype=np.uint32)
    return indices


def _decode_varints(stream: Array, count: int) -> Array:
    """Decode an array of bytes that holds exactly `count` varints, as uint32."""
    ends = np.flatnonzero(stream < _VARINT_CONTINUES)
    lengths = np.diff(ends, prepend=-1)
    if len(ends) != count or lengths.max(initial=0) > _MAX_VARINT_BYTES:
        raise ValueError(DAMAGED)
    starts = ends - lengths + 1
    values = np.zeros(count, np.uint32)
    for i in range(_MAX_VARINT_BYTES):
        has_byte = lengths > i
        digits = stream[starts[has_byte] + i] & _VARINT_MASK
        values[has_byte] |= digits.astype(np.uint32) << (_VARINT_BITS * i)
    return values
