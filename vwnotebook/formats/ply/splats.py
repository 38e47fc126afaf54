"""Gaussian splats in PLY: as 3D Gaussian Splatting writes them, or compressed by PlayCanvas."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import DTypeLike

from ...geometry.harmonics import HARMONIC_COUNTS, constant_from_color
from ...scene.nodes.splats import Splats
from ...transforms import Array
from ..errors import LoadError
from ..load_context import LoadContext
from ..splats.decoding import (
    MAX_SMALLER_COMPONENT,
    bit_fields,
    build_splats,
    with_largest_component,
)
from .body import Columns

SCALE_NAMES = "scale_0", "scale_1", "scale_2"
ROTATION_NAMES = "rot_0", "rot_1", "rot_2", "rot_3"
CONSTANT_NAMES = "f_dc_0", "f_dc_1", "f_dc_2"
# PLY has no place for these two facts, so our writer puts them in comments.
UP_COMMENT = "vertical axis:"
ANTIALIASED_COMMENT = "antialiased"

_PLAIN_NAMES = {"x", "y", "z", "opacity", *SCALE_NAMES[:2], *ROTATION_NAMES, *CONSTANT_NAMES}
_PACKED_NAMES = {"packed_position", "packed_rotation", "packed_scale", "packed_color"}
_SPLATS_PER_CHUNK = 256  # This many compressed splats share their ranges.
_ROWS_PER_BLOCK = 1 << 11  # Copying this many records at a time stays in cache.


def has_splats(elements: dict[str, Columns]) -> bool:
    """Return whether a PLY file's vertices are splats."""
    names = elements.get("vertex", {}).keys()
    return names >= _PLAIN_NAMES or names >= _PACKED_NAMES


@np.errstate(all="ignore")  # A splat whose numbers overflow is left out.
def read_splats(context: LoadContext, elements: dict[str, Columns], antialiased: bool) -> Splats:
    """Return the splats in the elements of a PLY file."""
    is_compressed = elements["vertex"].keys() >= _PACKED_NAMES
    try:
        arrays = _decompress(elements) if is_compressed else _read_plain(elements["vertex"])
    except (KeyError, IndexError, TypeError, ValueError):
        raise LoadError(context.path, "the splats' properties do not fit together") from None
    if "f_rest_45" in elements.get("sh", elements["vertex"]):
        context.note("Spherical harmonics above degree 3 are left out.")
    return build_splats(context, antialiased, **arrays)


def _read_plain(columns: Columns) -> dict[str, Array]:
    # 2D Gaussian Splatting's discs have no third scale.
    scales = np.exp(_stack(columns, [name for name in SCALE_NAMES if name in columns]))
    harmonics = _stack(columns, [*CONSTANT_NAMES, *_directional_names(columns)])
    return {
        "positions": _stack(columns, "xyz", np.result_type(np.float32, np.asarray(columns["x"]))),
        "scales": np.pad(scales, ((0, 0), (0, 3 - scales.shape[1]))),
        "rotations": _stack(columns, ROTATION_NAMES),
        "opacities": 1 / (1 + np.exp(-_stack(columns, ["opacity"])[:, 0])),
        "harmonics": harmonics.reshape(len(harmonics), harmonics.shape[1] // 3, 3),
    }


def _directional_names(columns: Columns) -> list[str]:
    """Return the names of the harmonics' properties, with each one's channels together.

    The file has all the red coefficients first, then the green, and then the blue.
    """
    per_channel = sum(name.startswith("f_rest_") for name in columns) // 3
    count = max(count for count in HARMONIC_COUNTS if count <= per_channel + 1) - 1
    return [f"f_rest_{channel * per_channel + i}" for i in range(count) for channel in range(3)]


def _stack(columns: Columns, names: Sequence[str], dtype: DTypeLike = np.float32) -> Array:
    """Return some columns side by side."""
    arrays = [np.asarray(columns[name]) for name in names]
    table = np.empty((len(arrays[0]), len(arrays)), dtype)
    for start in range(0, len(table), _ROWS_PER_BLOCK):
        block = slice(start, start + _ROWS_PER_BLOCK)
        table[block] = np.array([array[block] for array in arrays], dtype).T
    return table


def _decompress(elements: dict[str, Columns]) -> dict[str, Array]:
    vertices, chunks = elements["vertex"], elements["chunk"]

    def fractions(name: str, *widths: int) -> Array:
        fields = bit_fields(np.asarray(vertices[name]), *widths).astype(np.float32)
        scaled: Array = fields / (np.exp2(widths, dtype=np.float32) - 1)
        return scaled

    def in_range_of_chunk(values: Array, names: Sequence[str]) -> Array:
        chunk = np.arange(len(values)) // _SPLATS_PER_CHUNK
        low, high = (_stack(chunks, [f"{end}_{name}" for name in names]) for end in ("min", "max"))
        scaled: Array = low[chunk] + values * (high - low)[chunk]
        return scaled

    rgba = fractions("packed_color", 8, 8, 8, 8)
    colors = in_range_of_chunk(rgba[:, :3], "rgb") if "min_r" in chunks else rgba[:, :3]
    harmonics = constant_from_color(colors)
    if names := _directional_names(elements.get("sh", {})):
        harmonics = np.hstack([harmonics, (_stack(elements["sh"], names) + 0.5) / 32 - 4])
    rotations = fractions("packed_rotation", 2, 10, 10, 10)
    smaller = (2 * rotations[:, 1:] - 1) * MAX_SMALLER_COMPONENT
    scale_names = "scale_x", "scale_y", "scale_z"
    return {
        "positions": in_range_of_chunk(fractions("packed_position", 11, 10, 11), "xyz"),
        "scales": np.exp(in_range_of_chunk(fractions("packed_scale", 11, 10, 11), scale_names)),
        "rotations": with_largest_component(smaller, np.rint(3 * rotations[:, 0])),
        "opacities": rgba[:, 3],
        "harmonics": harmonics.reshape(len(harmonics), harmonics.shape[1] // 3, 3),
    }
