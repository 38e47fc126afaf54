"""GLSL's texture lookup functions in NumPy.

Every sampler type has its overloads, but only a sampler2D can be given a texture. A sampler with
no texture reads zeros. A lane is one invocation of the shader.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple, Protocol

import numpy as np

from ...transforms import Array
from ..tree import Value
from ..types import FLOAT, TYPES, Type, vector
from . import values
from .definitions import Definition, DerivativeSource

_MAX_MIP_LEVELS = 16


class Image(Protocol):
    """The texture that a sampler2D holds."""

    def size(self, level: int) -> tuple[int, int]:
        """Return the width and height of a mipmap level."""

    def fetch(self, x: Array, y: Array, level: int) -> Array:
        """Return the (4, n) texels at integer coordinates, counted from the bottom left."""

    def read(self, uv: Array, lod: Array) -> Array:
        """Return (4, n) filtered colours at (2, n) coordinates and (n,) levels of detail."""


class _SamplerKind(NamedTuple):
    """What the name of a sampler type says about its lookups."""

    name: str
    is_shadow: bool
    is_cube: bool
    is_array: bool
    dimensions: int
    """The number of components in an offset or a gradient."""
    result_type: Type

    @classmethod
    def from_name(cls, name: str) -> "_SamplerKind":
        """Return the kind of a sampler type such as "isampler2DArray"."""
        is_shadow = "Shadow" in name
        prefix, _, _ = name.partition("sampler")
        return cls(
            name,
            is_shadow,
            is_cube="Cube" in name,
            is_array="Array" in name,
            dimensions=2 if "2D" in name else 3,
            result_type=FLOAT if is_shadow else TYPES[f"{prefix}vec4"],
        )

    @property
    def coordinate_size(self) -> int:
        """The number of coordinates, with an array's layer and a shadow's reference depth."""
        size = self.dimensions
        if self.is_array:
            size += 1
        if self.is_shadow:
            size += 1
        return size


class _Variant(NamedTuple):
    """One form of `texture`, such as `textureProjLodOffset`."""

    is_projective: bool
    lod_source: str
    """Where the level of detail comes from: "Lod", "Grad", or "" for implicit derivatives."""
    has_offset: bool

    @property
    def function_name(self) -> str:
        """The name of the GLSL function."""
        projective = "Proj" if self.is_projective else ""
        offset = "Offset" if self.has_offset else ""
        return f"texture{projective}{self.lod_source}{offset}"


def texture_definitions() -> Iterator[Definition]:
    """Yield the definitions of the texture functions for every sampler type."""
    variants = [
        _Variant(is_projective, lod_source, has_offset)
        for is_projective in (False, True)
        for lod_source in ("", "Lod", "Grad")
        for has_offset in (False, True)
    ]
    for type in TYPES.values():
        if type.base != "sampler":
            continue
        sampler = _SamplerKind.from_name(type.name)
        for variant in variants:
            if _has_variant(sampler, variant):
                yield from _define_lookups(sampler, variant)
        yield _define_texture_size(sampler)
        if not sampler.is_shadow and not sampler.is_cube:
            yield _define_texel_fetch(sampler)


def _has_variant(sampler: _SamplerKind, variant: _Variant) -> bool:
    """Return whether GLSL ES 3.00 has this form of lookup for this sampler type."""
    if variant.has_offset and sampler.is_cube:
        return False
    if variant.is_projective and (sampler.is_cube or sampler.is_array):
        return False
    if sampler.is_shadow and (sampler.is_cube or sampler.is_array):
        return variant.lod_source == "Grad" or variant.function_name == "texture"
    return True


def _define_lookups(sampler: _SamplerKind, variant: _Variant) -> Iterator[Definition]:
    """Yield the overloads of one form of lookup, for each size of coordinates and with a bias."""
    extra_parameters = []
    if variant.lod_source == "Lod":
        extra_parameters.append("float")
    elif variant.lod_source == "Grad":
        extra_parameters += [f"vec{sampler.dimensions}", f"vec{sampler.dimensions}"]
    if variant.has_offset:
        extra_parameters.append(f"ivec{sampler.dimensions}")

    coordinate_sizes = [sampler.coordinate_size]
    if variant.is_projective:  # The divisor follows the coordinates, or else ends a vec4.
        coordinate_sizes = sorted({sampler.coordinate_size + 1, 4})
    can_have_bias = not variant.lod_source and not (sampler.is_shadow and sampler.is_array)

    implementation = functools.partial(_sample, variant, sampler.result_type)
    head = f"{sampler.result_type} {variant.function_name}"
    for size in coordinate_sizes:
        parameters = ", ".join([sampler.name, f"vec{size}", *extra_parameters])
        yield Definition(f"{head}({parameters})", implementation, needs_machine=True)
        if can_have_bias:
            yield Definition(f"{head}({parameters}, float)", implementation, needs_machine=True)


def _define_texture_size(sampler: _SamplerKind) -> Definition:
    has_2d_size = sampler.is_cube or (sampler.dimensions == 2 and not sampler.is_array)
    component_count = 2 if has_2d_size else 3
    signature = f"{vector('int', component_count)} textureSize({sampler.name}, int)"
    implementation = functools.partial(_texture_size, component_count)
    return Definition(signature, implementation, needs_machine=True)


def _define_texel_fetch(sampler: _SamplerKind) -> Definition:
    parameters = f"{sampler.name}, ivec{sampler.coordinate_size}, int"
    signatures = (
        f"{sampler.result_type} texelFetch({parameters});"
        f"{sampler.result_type} texelFetchOffset({parameters}, ivec{sampler.dimensions})"
    )
    implementation = functools.partial(_texel_fetch, sampler.result_type)
    return Definition(signatures, implementation, needs_machine=True)


def _sample(
    variant: _Variant,
    result_type: Type,
    machine: DerivativeSource,
    image: Image | None,
    coordinates: Array,
    *extra_arguments: Array,
) -> Value:
    """Return the filtered colours, as (4, lanes), for any form of `texture`.

    The extra arguments are a level of detail or two gradients, an offset, and a bias, in that
    order, as far as the overload has them.
    """
    if image is None:
        return values.zeros(result_type)
    remaining = list(extra_arguments)
    image_size = np.array(image.size(0), np.float32)[:, None]
    uv = coordinates[:2] / coordinates[-1] if variant.is_projective else coordinates

    if variant.lod_source == "Lod":
        lod = remaining.pop(0)
    elif variant.lod_source == "Grad":
        lod = _level_of_detail(remaining.pop(0), remaining.pop(0), image_size)
    else:
        lod = _level_of_detail(
            machine.derivative(uv, axis=0), machine.derivative(uv, axis=1), image_size
        )
    offset = remaining.pop(0) if variant.has_offset else None
    bias = remaining.pop(0) if remaining else 0
    lod = np.nan_to_num(lod + bias)

    if offset is not None:  # An offset counts texels of the level that is read.
        level_scale = np.exp2(np.rint(lod.clip(0, _MAX_MIP_LEVELS)))
        uv = uv + offset.astype(np.float32) / image_size * level_scale
    uv, lod = np.broadcast_arrays(np.nan_to_num(uv), lod)
    return image.read(uv, lod[0])


def _level_of_detail(duv_dx: Array, duv_dy: Array, image_size: Array) -> Array:
    """Return the base-2 logarithm of the longer gradient, measured in texels."""
    squared_length_x = ((duv_dx * image_size) ** 2).sum(0)
    squared_length_y = ((duv_dy * image_size) ** 2).sum(0)
    return np.asarray(np.log2(np.fmax(squared_length_x, squared_length_y)) / 2)


def _texel_fetch(
    result_type: Type,
    _: DerivativeSource,
    image: Image | None,
    coordinates: Array,
    level: Array,
    offset: Array | int = 0,
) -> Value:
    """Return unfiltered texels as (4, lanes). Those outside the image or its levels are zero."""
    if image is None:
        return values.zeros(result_type)
    coordinates, level = np.broadcast_arrays(coordinates + offset, level)
    x, y = coordinates
    lane_levels = level[0]

    texels = np.zeros((4, len(x)), np.float32)
    valid_levels = lane_levels[(lane_levels >= 0) & (lane_levels < _MAX_MIP_LEVELS)]
    for level_number in np.unique(valid_levels).tolist():
        width, height = image.size(level_number)
        inside = (lane_levels == level_number) & (x >= 0) & (x < width) & (y >= 0) & (y < height)
        texels[:, inside] = image.fetch(x[inside], y[inside], level_number)
    return texels


def _texture_size(
    component_count: int, _: DerivativeSource, image: Image | None, level: Array
) -> Array:
    """Return the size of a mipmap level in each lane. With no texture, every side is 1."""
    if image is None:
        sizes = np.ones((_MAX_MIP_LEVELS, component_count), np.int32)
    else:
        sizes = np.array([image.size(number) for number in range(_MAX_MIP_LEVELS)], np.int32)
    return sizes.T[:, level.clip(0, _MAX_MIP_LEVELS - 1)]
