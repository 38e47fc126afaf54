"""Converts LAS or LAZ to NumPy's .npz, with an array for each of its columns."""

import io
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np

_POINTS_PER_CHUNK = 1_000_000
_SPARE_BYTES = 512 << 20
_MAX_COPIES = 8


def _limit_memory(byte_count: int) -> None:
    """On Linux, allow only the memory that so much data needs. lazrs trusts the sizes it reads."""
    if sys.platform == "linux":
        import resource

        with suppress(OSError, ValueError):
            data_pages = int(Path("/proc/self/statm").read_text().split()[5])
            limit = data_pages * resource.getpagesize() + _SPARE_BYTES + _MAX_COPIES * byte_count
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))


if __name__ == "__main__":
    import laspy

    try:
        data = sys.stdin.buffer.read()
        reader = laspy.open(io.BytesIO(data), read_evlrs=False)
        header = reader.header
        _limit_memory(len(data) + header.point_count * header.point_format.size)
        # A damaged header may count far more points than there are, so room is not made for all.
        chunks = [chunk.array for chunk in reader.chunk_iterator(_POINTS_PER_CHUNK)]
        cloud = laspy.ScaleAwarePointRecord(
            np.concatenate(chunks), header.point_format, header.scales, header.offsets
        )
    except Exception as error:  # A damaged file can make it raise anything.
        Path("error").write_text(str(error) or type(error).__name__, "utf-8")
        raise
    names = [
        name.lower() if name in ("X", "Y", "Z") else name
        for name in cloud.point_format.dimension_names
    ]
    with Path("result").open("wb") as file:
        np.savez(file, *(np.asarray(cloud[name]) for name in names), names=names)
