"""The bitstreams of EXT_meshopt_compression, as Appendix A of its specification defines them.

No Python library with wheels decodes them. Each decoder raises a ValueError for damaged data.
"""

import math
from collections import deque
from collections.abc import Iterator

import numpy as np

from ...transforms import Array

_DAMAGED = "its meshopt data is damaged"

# The first byte of a stream identifies its mode.
_ATTRIBUTES_HEADER = b"\xa0"
_TRIANGLES_HEADER = b"\xe1"
_INDICES_HEADER = b"\xd1"

# Mode 0 stores attributes.
_GROUP_SIZE = 16  # The deltas of this many elements are packed together.
_BITS_PER_DELTA = {1: 2, 2: 4, 3: 8}  # The key is a group's encoding. In encoding 0, all are zero.
_MIN_TAIL_BYTES = 32  # The stream ends with padding and the element that the deltas start from.
_MAX_BLOCK_BYTES = 8192
_MAX_BLOCK_ELEMENTS = 256
_BLOCKS_PER_BATCH = 64  # This bounds the memory that the unpacked deltas take.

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


def decode_attributes(data: bytes, count: int, stride: int) -> Array:
    """Decode mode 0 (attributes), and return (count, stride) bytes."""
    tail_bytes = max(stride, _MIN_TAIL_BYTES)
    if data[:1] != _ATTRIBUTES_HEADER or len(data) < 1 + tail_bytes:
        raise ValueError(_DAMAGED)
    stream = _DeltaStream(data, len(data) - tail_bytes)
    groups_that_fit = _MAX_BLOCK_BYTES // stride // _GROUP_SIZE
    block_size = min(groups_that_fit * _GROUP_SIZE, _MAX_BLOCK_ELEMENTS)

    deltas = np.empty((count, stride), np.uint8)
    full_blocks_end = count - count % block_size
    for start in range(0, full_blocks_end, block_size * _BLOCKS_PER_BATCH):
        block_count = min(_BLOCKS_PER_BATCH, (full_blocks_end - start) // block_size)
        end = start + block_count * block_size
        deltas[start:end] = stream.read_blocks(block_count, block_size, stride)
    if full_blocks_end < count:
        deltas[full_blocks_end:] = stream.read_blocks(1, count - full_blocks_end, stride)
    if stream.offset != stream.end:
        raise ValueError(_DAMAGED)

    baseline = np.frombuffer(data[-stride:], np.uint8)
    elements: Array = np.cumsum(_decode_zigzag(deltas), axis=0, dtype=np.uint8) + baseline
    return elements


class _DeltaStream:
    """A reader of groups of 16 byte deltas, each packed in 0, 2, 4 or 8 bits.

    An attribute block has one data block for each byte of an element. A data block starts with
    a header, which has two bits for the encoding of each of its groups.
    """

    def __init__(self, data: bytes, end: int) -> None:
        self.offset = len(_ATTRIBUTES_HEADER)
        self.end = end
        self._data = data
        self._bytes = np.frombuffer(data, np.uint8)
        # For each encoding, this has the length of a group that would start at each offset.
        # Only the walk from one group to the next is then left to Python.
        self._group_lengths = [
            bytes(len(data)),
            self._measure_groups(bits=2),
            self._measure_groups(bits=4),
            bytes([_GROUP_SIZE]) * len(data),
        ]

    def read_blocks(self, block_count: int, block_size: int, stride: int) -> Array:
        """Read attribute blocks, and return (block_count * block_size, stride) zigzag deltas."""
        group_count = math.ceil(block_size / _GROUP_SIZE)
        encodings, starts = map(np.array, self._locate_groups(block_count * stride, group_count))
        deltas = np.zeros((len(encodings), _GROUP_SIZE), np.uint8)
        for encoding, bits in _BITS_PER_DELTA.items():
            selected = encodings == encoding
            deltas[selected] = self._unpack_groups(starts[selected], bits)
        by_byte = deltas.reshape(block_count, stride, -1)[:, :, :block_size]
        return by_byte.transpose(0, 2, 1).reshape(-1, stride)

    def _locate_groups(
        self, data_block_count: int, group_count: int
    ) -> tuple[list[int], list[int]]:
        """Advance over data blocks, and return the encoding and the offset of each group."""
        data = self._data
        group_lengths = self._group_lengths
        offset = self.offset
        header_length = math.ceil(group_count / 4)  # A byte holds four encodings.
        encodings = []
        starts = []
        for _ in range(data_block_count):
            header = int.from_bytes(data[offset : offset + header_length], "little")
            offset += header_length
            for _ in range(group_count):
                if offset > self.end:
                    raise ValueError(_DAMAGED)
                encoding = header & 0b11
                encodings.append(encoding)
                starts.append(offset)
                offset += group_lengths[encoding][offset]
                header >>= 2
        self.offset = offset
        return encodings, starts

    def _measure_groups(self, bits: int) -> bytes:
        """Return, for each offset, the length of a group of `bits`-bit deltas that started there.

        A delta with all its bits set is a sentinel, and adds a whole byte after the group.
        """
        packed_length = _GROUP_SIZE * bits // 8
        byte_values = np.arange(256, dtype=np.uint8)[:, None]
        is_sentinel = _split_bits(byte_values, bits) == 2**bits - 1
        sentinel_counts = is_sentinel.sum(1, dtype=np.uint8)[self._bytes]
        lengths = np.full(len(sentinel_counts), packed_length, np.uint8)
        for shift in range(packed_length):
            lengths[: len(lengths) - shift] += sentinel_counts[shift:]
        return lengths.tobytes()

    def _unpack_groups(self, starts: Array, bits: int) -> Array:
        """Return the (n, 16) deltas of the groups at these offsets, with sentinels replaced."""
        packed_length = _GROUP_SIZE * bits // 8
        deltas = _split_bits(self._bytes[starts[:, None] + np.arange(packed_length)], bits)
        if bits < 8:
            is_sentinel = deltas == 2**bits - 1
            offsets = starts[:, None] + packed_length - 1 + is_sentinel.cumsum(1)
            deltas[is_sentinel] = self._bytes[offsets[is_sentinel]]
        return deltas


def _split_bits(packed: Array, bits: int) -> Array:
    """Split each row of bytes into numbers of `bits` bits, the most significant first."""
    shifts = np.arange(8 - bits, -1, -bits, dtype=np.uint8)
    numbers: Array = (packed[:, :, None] >> shifts) & np.uint8(2**bits - 1)
    return numbers.reshape(len(packed), packed.shape[1] * len(shifts))


def _decode_zigzag(codes: Array) -> Array:
    """Map 0, 1, 2, 3, ... to 0, -1, 1, -2, ... In an unsigned type, negatives wrap around."""
    return np.where(codes & 1, ~(codes >> 1), codes >> 1)


def decode_triangles(data: bytes, count: int) -> Array:
    """Decode mode 1 (triangles), and return `count` indices as uint32."""
    codes_end = 1 + count // 3
    if data[:1] != _TRIANGLES_HEADER or len(data) < codes_end + _CODEAUX_BYTES:
        raise ValueError(_DAMAGED)
    decoder = _TriangleDecoder(iter(data[codes_end:-_CODEAUX_BYTES]), data[-_CODEAUX_BYTES:])
    try:
        indices = (index for code in data[1:codes_end] for index in decoder.decode(code))
        return np.fromiter(indices, np.uint32, count)
    except (IndexError, OverflowError):
        raise ValueError(_DAMAGED) from None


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
            raise ValueError(_DAMAGED)
        return byte


def decode_indices(data: bytes, count: int) -> Array:
    """Decode mode 2 (indices), and return `count` indices as uint32."""
    if data[:1] != _INDICES_HEADER:
        raise ValueError(_DAMAGED)
    codes = _decode_varints(np.frombuffer(data[1:-_INDICES_TAIL_BYTES], np.uint8), count)
    indices = _decode_zigzag(codes >> 1)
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
        raise ValueError(_DAMAGED)
    starts = ends - lengths + 1
    values = np.zeros(count, np.uint32)
    for i in range(_MAX_VARINT_BYTES):
        has_byte = lengths > i
        digits = stream[starts[has_byte] + i] & _VARINT_MASK
        values[has_byte] |= digits.astype(np.uint32) << (_VARINT_BITS * i)
    return values
