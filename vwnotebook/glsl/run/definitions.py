"""The form in which GLSL's standard functions are listed."""

from typing import NamedTuple, Protocol

from ...transforms import Array
from ..tree import ValueFunction
from ..types import VECTOR_SIZES


class DerivativeSource(Protocol):
    """What a standard function needs of the machine that runs it."""

    def derivative(self, value: Array, axis: int) -> Array:
        """Return the change of a value from one pixel to the next, in x (axis 0) or y (axis 1)."""


class Definition(NamedTuple):
    """Signatures of standard functions, with the NumPy code that implements them all."""

    signatures: str
    """The signatures, separated by semicolons, as in "F abs(F); I abs(I)".

    F, I, U and B are the specification's genType, genIType, genUType and genBType: a scalar or
    vector of float, int, uint or bool, which has one size throughout a signature.
    """
    implementation: ValueFunction
    sizes: tuple[int, ...] = (1, *VECTOR_SIZES)
    """The sizes that the generic types take."""
    needs_machine: bool = False
    """Whether the implementation takes a `DerivativeSource` before the arguments."""
