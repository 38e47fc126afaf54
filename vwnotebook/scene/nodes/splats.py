"""`Splats`, the node that draws a cloud of 3D Gaussians."""

import numpy as np
from numpy.typing import ArrayLike

from ...fields import values
from ...fields.controls import CONTROL_ON_REQUEST
from ...fields.field import Conflict, Field, describe
from ...fields.live import without_none
from ...fields.values import FieldValues, UserValue
from ...geometry import arrays
from ...geometry.harmonics import HARMONIC_COUNTS, color_from_constant, constant_from_color
from ...geometry.splat_data import SplatData
from ...geometry.up_axes import UP_AXES
from ...tensors import as_array
from ...transforms import Array
from ..graph.drawable import Drawable
from .node import Node

_ARRAY_FIELDS = "positions", "scales", "rotations", "opacities", "colors", "harmonics"
_DEFAULT_COLOR = np.full((1, 3), 0.5, np.float32)  # This is what no harmonics at all give.
_MAX_MEAN_COLOR = 10  # Trained colours may pass 1, but only bytes pass this on average.


def _finite_floats(value: object) -> Array:
    """Return a read-only float32 copy of an array, or raise a ValueError if it is not finite."""
    with np.errstate(over="ignore"):
        array = np.array(as_array(value), np.float32, order="C")
    if not np.isfinite([array.min(initial=0), array.max(initial=0)]).all():
        raise ValueError("some numbers are NaN or infinite")
    return values.frozen(array)


def _convert_scales(value: object) -> Array:
    scales = _finite_floats(value)
    if scales.shape[1:] in ((), (1,)):
        scales = values.frozen(scales.reshape(-1, 1).repeat(3, axis=1))
    if scales.shape[1:] != (3,):
        raise ValueError(f"expected the shape (n, 3) or (n,), not {scales.shape}")
    if scales.min(initial=0) < 0:
        raise ValueError("some are negative; if they are logarithms, give np.exp(scales)")
    return scales


def _convert_rotations(value: object) -> Array:
    rotations = np.atleast_2d(_finite_floats(value))
    if rotations.shape[1:] != (4,):
        raise ValueError(f"expected (n, 4) quaternions as w, x, y, z, not {rotations.shape}")
    return rotations


def _convert_opacities(value: object) -> Array:
    opacities = _finite_floats(value)
    if opacities.shape[1:] not in ((), (1,)):
        raise ValueError(f"expected the shape (n,), not {opacities.shape}")
    if opacities.min(initial=0) < 0 or opacities.max(initial=0) > 1:
        raise ValueError("expected numbers from 0 to 1; if they are logits, give their sigmoid")
    return opacities.reshape(-1)


def _convert_colors(value: object) -> Array:
    array = as_array(value)
    if array.dtype.kind != "f" or np.abs(array).sum() > _MAX_MEAN_COLOR * array.size:
        array = arrays.colors(np.atleast_2d(array))[:, :3]
    colors = np.atleast_2d(_finite_floats(array))
    if colors.shape[1:] != (3,):
        hint = "; give spherical harmonics as harmonics=" if colors.ndim == 3 else ""
        raise ValueError(f"expected the shape (n, 3), not {colors.shape}{hint}")
    return colors


def _convert_harmonics(value: object) -> Array:
    harmonics = _finite_floats(value)
    counts = [*HARMONIC_COUNTS, *(count - 1 for count in HARMONIC_COUNTS)]
    if harmonics.ndim != 3 or harmonics.shape[1] not in counts or harmonics.shape[2] != 3:
        raise ValueError(
            "expected the shape (n, k, 3), where k is 1, 4, 9 or 16, or one less without the "
            f"constant term, not {harmonics.shape}"
        )
    return harmonics


def _has_constant_term(harmonics: Array | None) -> bool:
    return harmonics is not None and harmonics.shape[1] in HARMONIC_COUNTS


class Splats(Node):
    """A node that draws Gaussian splats, as 3D Gaussian Splatting and its viewers do.

        Splats(positions, scales, rotations, opacities, colors=colors)

    They are not lit, cast no shadows, and are not in a frame's depth or hit by `cast_rays`. Each
    array may be a tensor, and any but `positions` may have one row for all, as `[(x, y, z)]` has.
    Use `update` to assign several at once, as when their number changes.

    Parameters
    ----------
    positions, scales, rotations, opacities : array_like
        The values of the fields below.
    colors, harmonics : array_like, optional
        The values of the fields below. With neither, the splats are grey.
    **fields
        Any of the other attributes below.
    """

    positions = Field((), arrays.positions, "The (n, 3) centres. A NaN hides its splat.")
    scales = Field(
        1,
        _convert_scales,
        "The standard deviations along each splat's own axes, as (n, 3), or (n,) for spheres. "
        "They are lengths, not their logarithms.",
    )
    rotations = Field(
        (1, 0, 0, 0), _convert_rotations, "The (n, 4) quaternions as w, x, y, z, of any length."
    )
    opacities = Field(1, _convert_opacities, "The (n,) opacities at the centres, in 0..1.")
    colors = Field(
        _DEFAULT_COLOR, _convert_colors, "The (n, 3) colours, as a mean over all directions."
    )
    harmonics = Field(
        None,
        values.Optional(_convert_harmonics),
        "The (n, k, 3) spherical harmonics, by which the colours vary with direction. With k of 1, "
        "4, 9 or 16 the first is the constant term, which sets `colors`; 3, 8 or 15 leave it out.",
    )
    up = Field(
        "y",
        UP_AXES,
        "The axis that is up in the capture. It is the `up` of the scene that `show` makes for it.",
        CONTROL_ON_REQUEST,
    )
    antialiased = Field(
        False,
        values.flag,
        "Whether they were trained to fade as they get smaller than a pixel, as in Mip-Splatting.",
        CONTROL_ON_REQUEST,
    )

    def __init__(
        self,
        positions: ArrayLike,
        scales: ArrayLike,
        rotations: ArrayLike,
        opacities: ArrayLike,
        colors: ArrayLike | None = None,
        harmonics: ArrayLike | None = None,
        **fields: UserValue,
    ) -> None:
        super().__init__(
            positions=positions,
            scales=scales,
            rotations=rotations,
            opacities=opacities,
            **without_none(colors=colors, harmonics=harmonics),
            **fields,
        )

    @property
    def count(self) -> int:
        """The number of splats."""
        return len(self.positions)

    def drawable(self) -> Drawable:
        """Return a Drawable that has the splats' arrays."""
        return Drawable(splats=self._field_values["_splat_data"])

    def __repr__(self) -> str:
        return f"{describe(self)}: {self.count:,} splats"

    def _store(self, fields: FieldValues) -> None:
        """Store the fields, with new SplatData if they change how the splats look."""
        if fields.keys().isdisjoint((*_ARRAY_FIELDS, "antialiased")):
            super()._store(fields)
            return

        fields = fields | self._colors_and_harmonics(fields)
        state = {name: fields.get(name, getattr(self, name)) for name in _ARRAY_FIELDS}
        count = len(state["positions"])
        for name, array in state.items():
            if array is None:
                continue
            if len(array) not in (1, count):
                remedy = ""
                if name == "scales" and len(array) == 3:
                    remedy = "; one row for all is written as [(x, y, z)]"
                elif "_splat_data" in self._field_values:
                    remedy = "; give update(...) all the arrays whose length changes"
                raise Conflict(
                    f"{describe(self)}: {len(array)} {name} for {count} positions{remedy}"
                )
            if len(array) != count:
                state[name] = np.broadcast_to(array, (count, *array.shape[1:]))

        harmonics = state["harmonics"]
        if _has_constant_term(harmonics):
            harmonics = harmonics[:, 1:]
        state["harmonics"] = harmonics if harmonics is not None and harmonics.shape[1] else None
        data = SplatData(**state, antialiased=fields.get("antialiased", self.antialiased))
        super()._store(fields | {"_splat_data": data})

    def _colors_and_harmonics(self, fields: FieldValues) -> FieldValues:
        """Return what keeps the colours and the harmonics' constant term equal to each other."""
        harmonics = fields.get("harmonics", self.harmonics)
        if harmonics is None or not _has_constant_term(harmonics):
            return {}
        if "harmonics" in fields:
            colors = values.frozen(color_from_constant(harmonics[:, 0]))
            given = fields.get("colors", colors)
            if given.shape != colors.shape or not np.allclose(given, colors, atol=1e-5):
                raise Conflict(
                    f"{describe(self)}: the harmonics have a constant term, which is the colours; "
                    "give only one of them, or harmonics[:, 1:]"
                )
            return {"colors": colors}
        if "colors" not in fields or len(fields["colors"]) not in (1, len(harmonics)):
            return {}
        harmonics = harmonics.copy()
        harmonics[:, 0] = constant_from_color(fields["colors"])
        return {"harmonics": values.frozen(harmonics)}
