"""The checks of subscripts, fields and swizzles, whose operands are already checked."""

from lark import Token

from .. import tree
from ..parse import SyntaxNode
from ..tree import Constant, Expression
from ..types import FLOAT, INT, UINT, basic_type, vector
from .context import Context
from .folding import make_selection

_SWIZZLE_SETS = ("xyzw", "rgba", "stpq")
_MAX_SWIZZLE_LENGTH = 4


def select_element(
    context: Context, operand: Expression, index_node: SyntaxNode, index: Expression
) -> Expression:
    """Return `operand[index]`, for an operand that is an array, a vector or a matrix."""
    if index.type not in (INT, UINT):
        cause = f"an index must be int, and this is {index.type}"
        if index.type is FLOAT:
            cause += f": write int({context.text_of(index_node)})"
        raise context.error(index_node, cause)

    if operand.type.base == "array":
        element_type = operand.type.element_type
        length = operand.type.array_length
    else:
        element_type = basic_type(operand.type.base, *operand.type.shape[1:])
        length = operand.type.shape[0]

    if not isinstance(index, Constant):
        if element_type.has_sampler:
            raise context.error(index_node, "an index among samplers must be constant")
        return tree.Selection(element_type, operand, index)

    number = int(index.value[0])
    if not 0 <= number < length:
        cause = f"{operand.type} has elements 0 to {length - 1}, and no {number}"
        raise context.error(index_node, cause)
    return make_selection(element_type, operand, number)


def select_field(context: Context, operand: Expression, name: Token) -> Expression:
    """Return `operand.name`, which is a field of a structure or a swizzle of a vector."""
    type = operand.type
    if name in type.field_names:
        field_index = type.field_names.index(name)
        return make_selection(type.member_types[field_index], operand, field_index)

    components = _parse_swizzle(name, type.size) if type.is_vector else None
    if components is None:
        cause = f"{type} has no .{name}"
        if type.field_names:
            cause += f"; it has {', '.join(type.field_names)}"
        elif type.is_vector:
            cause += f"; it has {'xyzw'[: type.size]}"
        raise context.error(name, cause)

    key = components if len(components) > 1 else components[0]
    return make_selection(vector(type.base, len(components)), operand, key)


def _parse_swizzle(swizzle: str, vector_size: int) -> list[int] | None:
    """Return the components that a swizzle names, or None if it does not fit the vector."""
    if len(swizzle) > _MAX_SWIZZLE_LENGTH:
        return None
    for letters in _SWIZZLE_SETS:
        if set(swizzle) <= set(letters[:vector_size]):
            return [letters.index(letter) for letter in swizzle]
    return None
