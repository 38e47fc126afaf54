"""Arrays and images packed for the browser, each sent once however many views use it.

A resource (an array or image) is cut into chunks, and chunks are gathered into packs. A pack is one
buffer of a widget's state, in which each chunk is a header followed by its bytes.
"""

import itertools
import math
import struct
from dataclasses import dataclass, field

import numpy as np

from ...shading.bitmap import Bitmap
from ...transforms import Array
from .compression import compress
from .protocol import State

Resource = Array | Bitmap

IMAGE, TRANSLUCENT = 1, 2
"""The flags in a chunk's header."""

MAX_CHUNK_BYTES = 2 << 20
"""The size of the largest chunk, in bytes."""

_MIN_UNSHARED_BYTES = 1 << 18  # A chunk this large has a pack to itself, so no merge resends it.
_MAX_SHARED_PACK_BYTES = 1 << 20
_MAX_SMALL_PACKS = 16  # With more packs below `_MIN_UNSHARED_BYTES`, the smallest are merged.

# A header has the resource's id, the flags, the chunk's offset and size, and the resource's size.
_CHUNK_HEADER = struct.Struct("<5I")
_ALIGNMENT = 4  # Each chunk is padded to a multiple of this many bytes.
_USUAL_ROW_WORDS = 3  # Positions, normals and triangles all have rows of three 32-bit words.
_MAX_ROW_WORDS = 64


def byte_size(resource: Resource) -> int:
    """Return the number of bytes that it takes to send a resource."""
    return len(resource.encoded) if isinstance(resource, Bitmap) else resource.nbytes


@dataclass(eq=False, slots=True)
class _Chunk:
    """A range of a resource's bytes, which for most resources is all of them."""

    resource: Resource
    resource_id: int
    offset: int
    size: int
    pack: "Pack | None" = None

    def encode(self) -> tuple[bytes, memoryview, bytes]:
        """Return the chunk's header, its bytes (a view, if they are contiguous) and its padding."""
        resource = self.resource
        if isinstance(resource, Bitmap):
            flags = IMAGE | TRANSLUCENT if resource.translucent else IMAGE
            data = memoryview(resource.encoded)
        else:
            flags = 0
            data = np.ascontiguousarray(resource).data.cast("B")
        header = _CHUNK_HEADER.pack(self.resource_id, flags, self.offset, self.size, len(data))
        padding = bytes(-self.size % _ALIGNMENT)
        return header, data[self.offset : self.offset + self.size], padding


@dataclass(eq=False)
class Pack:
    """The chunks that are sent together, under the state's key `_pack{slot}`."""

    slot: int
    size: int = 0
    """The bytes of all the chunks that it was sent with."""
    live_size: int = 0
    """The bytes of the chunks that are still in use."""
    chunks: dict[_Chunk, None] = field(default_factory=dict)
    """The chunks that are still in use, as an ordered set."""

    def add(self, chunk: _Chunk) -> None:
        self.chunks[chunk] = None
        chunk.pack = self
        self.size += chunk.size
        self.live_size += chunk.size

    def remove(self, chunk: _Chunk) -> None:
        del self.chunks[chunk]
        self.live_size -= chunk.size

    @property
    def is_large(self) -> bool:
        return self.size >= _MIN_UNSHARED_BYTES

    def encode(self) -> bytes:
        return b"".join(part for chunk in list(self.chunks) for part in chunk.encode())

    def encode_compressed(self) -> bytes:
        """Return the pack in its compressed form, unless it has only images, which gain nothing."""
        resources = [chunk.resource for chunk in list(self.chunks)]
        arrays = [resource for resource in resources if not isinstance(resource, Bitmap)]
        if not arrays:
            return self.encode()
        return compress(self.encode(), _row_words(max(arrays, key=byte_size)))


class Store:
    """A reference-counted set of resources, which are encoded as packs.

    Its state has the buffers `_pack0`, `_pack1` and so on, and the number of those in `_packs`.
    With `defers_large_packs`, the value for a large one is its `Pack`, for the caller to encode.
    """

    def __init__(self, *, defers_large_packs: bool = False) -> None:
        self._defers_large_packs = defers_large_packs
        # The keys of these two are the Python `id` of each resource.
        self._chunks: dict[int, list[_Chunk]] = {}
        self._reference_counts: dict[int, int] = {}

        self._resource_ids = itertools.count(1)
        self._pending_chunks: dict[_Chunk, None] = {}
        """The chunks that are in no pack yet, as an ordered set."""
        self._pack_by_slot: dict[int, Pack] = {}
        self._slot_count = 0
        self._shrunken_packs: set[Pack] = set()
        """The packs that have lost a chunk since the state was last encoded."""
        self._needs_rebuild = False
        """Whether an interrupt cut the last encoding short, so that all must be packed again."""

    @property
    def pending_bytes(self) -> int:
        """The number of bytes that have been added since the state was last encoded."""
        return sum(chunk.size for chunk in self._pending_chunks)

    def acquire(self, resource: Resource) -> int:
        """Add a reference to a resource, and return the id by which browsers know it."""
        key = id(resource)
        chunks = self._chunks.get(key)
        if chunks is None:
            chunks = self._chunks[key] = _split(resource, next(self._resource_ids))
            for chunk in chunks:
                self._pending_chunks[chunk] = None
        self._reference_counts[key] = self._reference_counts.get(key, 0) + 1
        return chunks[0].resource_id

    def release(self, resource: Resource) -> None:
        """Remove a reference to a resource, and drop the resource if that was its last."""
        key = id(resource)
        self._reference_counts[key] -= 1
        if self._reference_counts[key] > 0:
            return

        del self._reference_counts[key]
        for chunk in self._chunks.pop(key):
            self._pending_chunks.pop(chunk, None)
            if chunk.pack is not None:
                chunk.pack.remove(chunk)
                self._shrunken_packs.add(chunk.pack)

    def changed_state(self) -> State:
        """Pack new chunks, merge sparse packs, and return the state changed since the last call."""
        if self._needs_rebuild:
            chunks_to_pack = [chunk for chunks in self._chunks.values() for chunk in chunks]
            surviving_chunks = []
            freed_slots = list(range(self._slot_count))
        elif self._pending_chunks or self._shrunken_packs:
            old_packs = self._packs_to_merge()
            chunks_to_pack = list(self._pending_chunks)
            surviving_chunks = [chunk for pack in old_packs for chunk in pack.chunks]
            freed_slots = [pack.slot for pack in old_packs]
        else:
            return {}

        self._needs_rebuild = True  # This stays set if the rest is interrupted.
        self._pending_chunks = {}
        self._shrunken_packs = set()
        state: State = {}
        for slot in freed_slots:
            self._pack_by_slot.pop(slot, None)
            state[f"_pack{slot}"] = b""
        # What has outlasted its pack is kept apart from what is new, or it would move every time.
        for pack in self._fill_packs(chunks_to_pack) + self._fill_packs(surviving_chunks):
            is_deferred = self._defers_large_packs and pack.is_large
            state[f"_pack{pack.slot}"] = pack if is_deferred else pack.encode()
        self._needs_rebuild = False

        if state:
            state["_packs"] = self._slot_count
        return state

    def _packs_to_merge(self) -> list[Pack]:
        """Return the packs that are over half unused, and the smallest if too many are small."""
        sparse_packs = [pack for pack in self._shrunken_packs if 2 * pack.live_size < pack.size]
        small_packs = [
            pack
            for pack in self._pack_by_slot.values()
            if not pack.is_large and pack not in sparse_packs
        ]
        if len(small_packs) <= _MAX_SMALL_PACKS:
            return sparse_packs
        small_packs.sort(key=lambda pack: pack.size)
        return sparse_packs + small_packs[: _MAX_SMALL_PACKS // 2]

    def _fill_packs(self, chunks: list[_Chunk]) -> list[Pack]:
        """Put chunks into new packs in the lowest free slots, and return those packs."""
        free_slots = (slot for slot in itertools.count() if slot not in self._pack_by_slot)
        new_packs = []

        def open_pack() -> Pack:
            pack = Pack(next(free_slots))
            self._pack_by_slot[pack.slot] = pack
            self._slot_count = max(self._slot_count, pack.slot + 1)
            new_packs.append(pack)
            return pack

        shared_pack = None
        for chunk in chunks:
            if chunk.size >= _MIN_UNSHARED_BYTES:
                open_pack().add(chunk)
                continue
            if shared_pack is None or shared_pack.size + chunk.size > _MAX_SHARED_PACK_BYTES:
                shared_pack = open_pack()
            shared_pack.add(chunk)
        return new_packs


def _split(resource: Resource, resource_id: int) -> list[_Chunk]:
    """Cut a resource into as few chunks as possible.

    They are of even size, so that the last is not left small enough to share a pack.
    """
    total_size = byte_size(resource)
    chunk_count = math.ceil(total_size / MAX_CHUNK_BYTES)
    chunk_size = math.ceil(total_size / chunk_count / _ALIGNMENT) * _ALIGNMENT
    return [
        _Chunk(resource, resource_id, offset, min(chunk_size, total_size - offset))
        for offset in range(0, total_size, chunk_size)
    ]


def _row_words(array: Array) -> int:
    """Return the number of 32-bit words after which an array's numbers are likely to be alike."""
    row_words = array.nbytes // len(array) // _ALIGNMENT
    return row_words if 1 <= row_words <= _MAX_ROW_WORDS else _USUAL_ROW_WORDS
