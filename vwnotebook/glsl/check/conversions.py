"""Implicit conversions, which only desktop GLSL has, and hints for where one is missing.

Each conversion is written out as a constructor in the text for browsers.
"""

from collections.abc import Callable, Sequence

from .. import tree
from ..dialect import Dialect
from ..parse import SyntaxNode
from ..run import operators
from ..tree import Expression
from ..types import BOOL, DTYPES, Type, basic_type
from .context import Context
from .folding import make_operation

_IMPLICIT_CONVERSIONS = {("int", "uint"), ("int", "float"), ("uint", "float")}


def can_convert(context: Context, source_type: Type, target_type: Type) -> bool:
    """Return whether this shader's dialect converts one type to the other implicitly."""
    return (
        context.source.dialect is Dialect.DESKTOP
        and (source_type.base, target_type.base) in _IMPLICIT_CONVERSIONS
        and source_type.shape == target_type.shape
    )


def convert_if_allowed(
    context: Context, node: SyntaxNode, value: Expression, target_type: Type
) -> Expression:
    """Return a value as the target type if it converts implicitly, and otherwise unchanged."""
    if not can_convert(context, value.type, target_type):
        return value
    context.wrap(node, f"{target_type}(", ")")
    return make_operation(
        target_type, operators.resolve_constructor(target_type, [value.type]), [value]
    )


def promote(context: Context, node: SyntaxNode, operand: Expression, other: Type) -> Expression:
    """Return an operand converted to the other operand's scalar type, if that is the wider."""
    if other.base not in DTYPES or operand.type.base not in DTYPES:
        return operand
    return convert_if_allowed(context, node, operand, basic_type(other.base, *operand.type.shape))


def coerce(
    context: Context, node: SyntaxNode, value: Expression, target_type: Type, description: str
) -> Expression:
    """Return a value as the target type, which it must have or convert to implicitly.

    `description` names the value in the error, as "a condition" does.
    """
    value = convert_if_allowed(context, node, value, target_type)
    if value.type is target_type:
        return value

    if target_type is BOOL and value.type.is_numeric and isinstance(value, tree.Assignment):
        hint = "; to compare, write =="
    else:
        hint = suggest_floats(context, [node], [value.type], lambda types: types == [target_type])
    raise context.error(
        node, f"{description} must be {target_type}, and this is {value.type}{hint}"
    )


def suggest_floats(
    context: Context,
    nodes: Sequence[SyntaxNode],
    types: list[Type],
    is_accepted: Callable[[list[Type]], bool],
) -> str:
    """Return a hint such as ": write 2.0" if making integer operands floats would mend an error.

    `is_accepted` says whether operands of some types would be valid. Return "" if floats are not.
    """
    float_types = [basic_type("float", *type.shape) if type.is_integer else type for type in types]
    if float_types == types or not is_accepted(float_types):
        return ""

    rewritten_operands = []
    for node, type, float_type in zip(nodes, types, float_types):
        if type is float_type:
            continue
        text = context.text_of(node)
        is_literal = text.lstrip("-").isdigit()
        rewritten_operands.append(f"{text}.0" if is_literal else f"{float_type}({text})")
    return ": write " + " and ".join(rewritten_operands)
