"""The reader of .splat files, which are records of 32 bytes with no header."""

import numpy as np

from ...scene.nodes.group import Scene
from ..errors import LoadError
from ..load_context import LoadContext
from .decoding import CAPTURE_UP, build_splats

_RECORD = np.dtype(
    [("position", "<f4", 3), ("scale", "<f4", 3), ("rgba", "u1", 4), ("rotation", "u1", 4)]
)


def read(context: LoadContext) -> Scene:
    """Read a .splat file."""
    data = context.read(context.path)
    if not data or len(data) % _RECORD.itemsize:
        cause = f"its {len(data):,} bytes are not a whole number of splats, which have 32 each"
        raise LoadError(context.path, cause)
    records = np.frombuffer(data, _RECORD)
    rgba = records["rgba"] / np.float32(255)
    splats = build_splats(
        context,
        positions=records["position"],
        scales=np.abs(records["scale"]),
        rotations=records["rotation"] / np.float32(128) - 1,
        opacities=rgba[:, 3],
        colors=rgba[:, :3],
    )
    return Scene(splats.update(up=CAPTURE_UP), up=CAPTURE_UP)
