"""The bitstream of attributes in KHR_meshopt_compression, as Appendix A of it defines that.

Version 0 is also that of EXT_meshopt_compression. Damaged data raises a ValueError.
"""

import math

import numpy as np

from ...transforms import Array
from .meshopt import DAMAGED, decode_zigzag

_VERSION_BY_HEADER = {b"\xa0": 0, b"\xa1": 1}
_MIN_TAIL_BYTES = 32, 24  # By version. The tail ends with the element that the deltas start from.
_GROUP_SIZE = 16  # The deltas of this many elements are packed together.
_MAX_BLOCK_BYTES = 8192
_MAX_BLOCK_ELEMENTS = 256
_BLOCKS_PER_BATCH = 64  # This bounds the memory that the unpacked deltas take.

# A group's header chooses one of four numbers of bits for its deltas. In version 1, a control
# mode for each byte of an element says which four, or that its groups have no headers.
_BITS_IN_VERSION_0 = 0, 2, 4, 8
_BITS_BY_CONTROL_MODE = (0, 1, 2, 4), (1, 2, 4, 8)
_ALL_ZERO, _LITERAL = 2, 3
# In version 1, a channel mode says what the deltas of each four bytes of an element are.
_BYTE_DELTAS, _SHORT_DELTAS, _XOR_DELTAS = range(3)


def decode_attributes(data: bytes, count: int, stride: int) -> Array:
    """Decode mode 0 (attributes), and return (count, stride) bytes."""
    version = _VERSION_BY_HEADER.get(data[:1])
    if version is None:
        raise ValueError(DAMAGED)
    tail_length = stride + version * stride // 4
    end = len(data) - max(tail_length, _MIN_TAIL_BYTES[version])
    if end < 1:
        raise ValueError(DAMAGED)
    stream = _DeltaStream(data, end, version)
    groups_that_fit = _MAX_BLOCK_BYTES // stride // _GROUP_SIZE
    block_size = min(groups_that_fit * _GROUP_SIZE, _MAX_BLOCK_ELEMENTS)

    deltas = np.empty((count, stride), np.uint8)
    full_blocks_end = count - count % block_size
    for start in range(0, full_blocks_end, block_size * _BLOCKS_PER_BATCH):
        block_count = min(_BLOCKS_PER_BATCH, (full_blocks_end - start) // block_size)
        stop = start + block_count * block_size
        deltas[start:stop] = stream.read_blocks(block_count, block_size, stride)
    if full_blocks_end < count:
        deltas[full_blocks_end:] = stream.read_blocks(1, count - full_blocks_end, stride)
    if stream.offset != end:
        raise ValueError(DAMAGED)

    tail = np.frombuffer(data[-tail_length:], np.uint8)
    channel_modes = tail[stride:].tolist() or [_BYTE_DELTAS] * (stride // 4)
    for channel, mode in enumerate(channel_modes):
        columns = slice(4 * channel, 4 * channel + 4)
        deltas[:, columns] = _sum_deltas(deltas[:, columns].copy(), tail[columns].copy(), mode)
    return deltas


def _sum_deltas(deltas: Array, baseline: Array, mode: int) -> Array:
    """Return the (count, 4) bytes of one channel, from its deltas and its first element."""
    values: Array
    if mode in (_BYTE_DELTAS, _SHORT_DELTAS):
        dtype = np.dtype("u1" if mode == _BYTE_DELTAS else "<u2")
        values = np.cumsum(decode_zigzag(deltas.view(dtype)), 0, dtype) + baseline.view(dtype)
    elif mode & 0xF == _XOR_DELTAS:
        words, rotation = deltas.view("<u4"), mode >> 4
        words = words >> rotation | words << (32 - rotation & 31)
        values = np.bitwise_xor.accumulate(words) ^ baseline.view("<u4")
    else:
        raise ValueError(DAMAGED)
    return values.view(np.uint8)


class _DeltaStream:
    """A reader of groups of 16 byte deltas, each packed in 0, 1, 2, 4 or 8 bits.

    An attribute block has one data block for each byte of an element. A data block starts with
    a header, which has two bits for the encoding of each of its groups.
    """

    def __init__(self, data: bytes, end: int, version: int) -> None:
        self.offset = 1
        self._end = end
        self._version = version
        self._data = data
        self._bytes = np.frombuffer(data, np.uint8)
        # For each number of bits, this has the length of a group that would start at each offset.
        # Only the walk from one group to the next is then left to Python.
        self._group_lengths = {0: bytes(len(data)), 8: bytes([_GROUP_SIZE]) * len(data)}
        for bits in (1, 2, 4) if version else (2, 4):
            self._group_lengths[bits] = self._measure_groups(bits)
        self._bit_counts: list[int] = []
        self._starts: list[int] = []

    def read_blocks(self, block_count: int, block_size: int, stride: int) -> Array:
        """Read attribute blocks, and return (block_count * block_size, stride) deltas."""
        self._bit_counts, self._starts = [], []
        for _ in range(block_count):
            controls = self._read_header(stride) if self._version else 0
            for byte in range(stride):
                self._locate_groups(block_size, controls >> 2 * byte & 0b11)

        bit_counts, starts = np.array(self._bit_counts), np.array(self._starts)
        deltas = np.zeros((len(starts), _GROUP_SIZE), np.uint8)
        for bits in 1, 2, 4, 8:
            selected = bit_counts == bits
            deltas[selected] = self._unpack_groups(starts[selected], bits)
        by_byte = deltas.reshape(block_count, stride, -1)[:, :, :block_size]
        return by_byte.transpose(0, 2, 1).reshape(-1, stride)

    def _read_header(self, count: int) -> int:
        """Read `count` numbers of two bits, as one integer whose lowest bits are the first."""
        start = self.offset
        self.offset += math.ceil(count / 4)
        return int.from_bytes(self._data[start : self.offset], "little")

    def _locate_groups(self, block_size: int, control_mode: int) -> None:
        """Advance over a data block, and record the number of bits and the offset of each group."""
        group_count = math.ceil(block_size / _GROUP_SIZE)
        if control_mode in (_ALL_ZERO, _LITERAL):
            is_literal = control_mode == _LITERAL
            self._bit_counts += [8 if is_literal else 0] * group_count
            self._starts += range(self.offset, self.offset + block_size, _GROUP_SIZE)
            self.offset += block_size if is_literal else 0
            if self.offset > self._end:
                raise ValueError(DAMAGED)
            return

        choices = _BITS_BY_CONTROL_MODE[control_mode] if self._version else _BITS_IN_VERSION_0
        header = self._read_header(group_count)
        offset = self.offset
        for _ in range(group_count):
            if offset > self._end:
                raise ValueError(DAMAGED)
            bits = choices[header & 0b11]
            self._bit_counts.append(bits)
            self._starts.append(offset)
            offset += self._group_lengths[bits][offset]
            header >>= 2
        self.offset = offset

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
    """Split rows of bytes into numbers of `bits` bits. Only single bits start from the lowest."""
    shifts = np.arange(0, 8, bits, dtype=np.uint8)
    if bits > 1:
        shifts = shifts[::-1]
    numbers: Array = (packed[:, :, None] >> shifts) & np.uint8(2**bits - 1)
    return numbers.reshape(len(packed), packed.shape[1] * len(shifts))
