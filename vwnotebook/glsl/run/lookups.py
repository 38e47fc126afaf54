"""The functions that read textures. Only a sampler2D can be given one; the others read black."""

import functools
import itertools
from typing import Any, Protocol

import numpy as np

from ...transforms import Array
from ..tree import Value
from ..types import TYPES, vector
from . import values
from .builtins import define


class Image(Protocol):
    """What a sampler2D holds."""

    def size(self, level: int) -> tuple[int, int]:
        """The width and height of a mipmap."""

    def fetch(self, x: Array, y: Array, level: int) -> Array:
        """(4, n) texels, counted from the bottom left."""

    def read(self, uv: Array, detail: Array) -> Array:
        """(4, n) colours at (2, n) coordinates, and at a level of detail."""


def _look_up(
    form: str, result: str, lanes: Any, image: Image | None, at: Array, *more: Array
) -> Value:
    """`form` is what follows "texture" in the name, which says what `more` has."""
    if image is None:
        return values.zeros(TYPES[result])
    rest, size = list(more), np.array(image.size(0), np.float32)[:, None]
    uv = at[:2] / at[-1] if "Proj" in form else at
    if "Lod" in form:
        detail = rest.pop(0)
    else:
        ways = [rest.pop(0) if "Grad" in form else lanes.derivative(uv, axis) for axis in (0, 1)]
        detail = np.log2(np.fmax(*(((way * size) ** 2).sum(0) for way in ways))) / 2
    offset = rest.pop(0) if "Offset" in form else None
    detail = np.nan_to_num(detail + sum(rest))
    if offset is not None:
        uv = uv + offset.astype(np.float32) / size * np.exp2(np.rint(detail.clip(0, 16)))
    uv, detail = np.broadcast_arrays(np.nan_to_num(uv), detail)
    return image.read(uv, detail[0])


def _fetch(
    result: str, _: Any, image: Image | None, at: Array, level: Array, offset: Any = 0
) -> Value:
    if image is None:
        return values.zeros(TYPES[result])
    (x, y), level = (pair := np.broadcast_arrays(at + offset, level))[0], pair[1][0]
    texels = np.zeros((4, len(x)), np.float32)
    for number in np.unique(level[(level >= 0) & (level < 16)]).tolist():
        width, height = image.size(number)
        inside = (level == number) & (x >= 0) & (x < width) & (y >= 0) & (y < height)
        texels[:, inside] = image.fetch(x[inside], y[inside], number)
    return texels


def _size(count: int, _: Any, image: Image | None, level: Array) -> Value:
    sizes = [image.size(int(number)) if image else [1] * count for number in np.arange(16)]
    return np.array(sizes, np.int32).T[:, level.clip(0, 15)]


def _define(sampler: str) -> None:
    is_shadow, is_cube, is_array = (word in sampler for word in ("Shadow", "Cube", "Array"))
    result = "float" if is_shadow else f"{sampler.partition('sampler')[0]}vec4"
    across = 2 if "2D" in sampler else 3  # of offsets and gradients
    count = across + is_array + is_shadow
    for projected, how, offset in itertools.product(
        ("", "Proj"), ("", "Lod", "Grad"), ("", "Offset")
    ):
        if (is_cube and offset) or (projected and (is_cube or is_array)):
            continue
        if is_shadow and count == 4 and (how == "Lod" or (offset and not how)):
            continue
        more = {"": [], "Lod": ["float"], "Grad": [f"vec{across}"] * 2}[how] + [
            f"ivec{across}"
        ] * bool(offset)
        operation = functools.partial(_look_up, form := projected + how + offset, result)
        for size in {count + 1, 4} if projected else [count]:
            for bias in [[], ["float"]][: 1 + (not how and not (is_shadow and is_array))]:
                parameters = ", ".join([sampler, f"vec{size}", *more, *bias])
                define(f"{result} texture{form}({parameters})", operation, (1,), needs_lanes=True)
    sides = 2 if is_cube else across + is_array
    define(
        f"{vector('int', sides)} textureSize({sampler}, int)",
        functools.partial(_size, sides),
        (1,),
        needs_lanes=True,
    )
    if not (is_shadow or is_cube):
        plain = f"{sampler}, ivec{count}, int"
        signatures = (
            f"{result} texelFetch({plain}); {result} texelFetchOffset({plain}, ivec{across})"
        )
        define(signatures, functools.partial(_fetch, result), (1,), needs_lanes=True)


for _type in TYPES.values():
    if _type.base == "sampler":
        _define(_type.name)
