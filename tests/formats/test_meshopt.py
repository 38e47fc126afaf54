"""The meshopt decoder.

data/meshopt.npz has random numbers of our own, as meshoptimizer 0.2.30 packs and unpacks them.
"""

from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from measures import DATA
from numpy.testing import assert_allclose

from vwnotebook.formats.gltf.compression import decompress_buffer_view
from vwnotebook.formats.load_context import LoadContext

STREAMS = dict(np.load(DATA / "meshopt.npz"))
CASES = [name.removesuffix(" plain") for name in STREAMS if name.endswith(" plain")]


def decode(case, packed):
    mode, filter_name, stride = case.split()
    expected = STREAMS[f"{case} plain"]
    extension = {
        "mode": mode,
        "filter": filter_name,
        "byteStride": int(stride),
        "count": len(expected),
    }
    view = decompress_buffer_view(
        memoryview(packed.tobytes()), extension, LoadContext(Path("model.glb"))
    )
    return np.frombuffer(view, expected.dtype).reshape(expected.shape)


@pytest.mark.parametrize("case", CASES)
def test_each_mode_and_filter_agrees_with_the_reference_decoder(case):
    # The specification allows the octahedral and quaternion filters one unit in the last place.
    tolerance = 1 if "OCTAHEDRAL" in case or "QUATERNION" in case else 0
    decoded = decode(case, STREAMS[f"{case} packed"]).astype(float)
    assert_allclose(decoded, STREAMS[f"{case} plain"], rtol=0, atol=tolerance)


@pytest.mark.parametrize("case", CASES)
def test_damage_is_a_value_error_and_never_anything_else(case, rng):
    packed = STREAMS[f"{case} packed"]
    with pytest.raises(ValueError, match="damaged"):
        decode(case, packed[: rng.integers(len(packed) // 2)])
    for _ in range(10):
        damaged = packed.copy()
        damaged[rng.integers(len(packed), size=3)] = rng.integers(256, size=3)
        with suppress(ValueError):
            decode(case, damaged)
