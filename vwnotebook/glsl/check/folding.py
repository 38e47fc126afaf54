"""Constant folding: builders of expressions that evaluate constant operands at once."""

import numpy as np

from .. import tree
from ..tree import Constant, Expression, ValueFunction
from ..types import DTYPES, Type


def make_scalar(type: Type, number: float) -> Constant:
    """Return a scalar constant. An integer wraps to 32 bits, and a huge float becomes infinite."""
    with np.errstate(over="ignore"):
        return Constant(type, np.array([number]).astype(DTYPES[type.base]))


def make_operation(type: Type, function: ValueFunction, operands: list[Expression]) -> Expression:
    """Return an operation, or its value as a constant if all its operands are constant."""
    constant_values = [operand.value for operand in operands if isinstance(operand, Constant)]
    if len(constant_values) < len(operands):
        return tree.Operation(type, function, operands)
    with np.errstate(all="ignore"):
        return Constant(type, function(*constant_values))


def make_selection(type: Type, operand: Expression, key: int | list[int]) -> Expression:
    """Return a field, element or swizzle, which is a constant if the operand is constant."""
    if isinstance(operand, Constant):
        return Constant(type, operand.value[key])
    return tree.Selection(type, operand, key)
