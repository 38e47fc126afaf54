"""Converts LAS or LAZ to NumPy's .npz, with an array for each of its columns."""

import io
import sys
from pathlib import Path

import numpy as np

_POINTS_PER_CHUNK = 1_000_000

if __name__ == "__main__":
    import laspy

    try:
        reader = laspy.open(io.BytesIO(sys.stdin.buffer.read()), read_evlrs=False)
        # A damaged header may count far more points than there are, so room is not made for all.
        chunks = [chunk.array for chunk in reader.chunk_iterator(_POINTS_PER_CHUNK)]
        header = reader.header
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
