"""The checks of calls to constructors and functions, whose arguments are already checked."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .. import tree
from ..errors import GlslError
from ..parse import SyntaxNode
from ..run import operators
from ..run.builtins import STANDARD_FUNCTIONS
from ..tree import Constant, Expression, Function
from ..types import FLOAT, INT, VOID, Type
from .context import Context, is_function
from .conversions import can_convert, convert_if_allowed, suggest_floats
from .folding import make_operation, make_scalar
from .lvalues import check_and_record_assignment

_DERIVATIVE_FUNCTION_NAME = re.compile(r"dFd[xy]|fwidth|texture(Proj)?(Offset)?")
_MIN_TEXEL_OFFSET = -8
_MAX_TEXEL_OFFSET = 7
_MAX_SUGGESTED_OVERLOADS = 2


class CallSite(NamedTuple):
    """A call as it is written, with its checked arguments."""

    node: SyntaxNode
    callee: SyntaxNode
    argument_nodes: Sequence[SyntaxNode]
    arguments: list[Expression]

    @property
    def argument_types(self) -> list[Type]:
        """The types of the arguments, before any implicit conversion."""
        return [argument.type for argument in self.arguments]


def check_length_call(context: Context, node: SyntaxNode, array: Expression) -> Expression:
    """Return `array.length()`, which is a constant unless the operand has side effects."""
    if array.type.base != "array":
        cause = f"only an array has .length(); for {array.type}, write length(v)"
        raise context.error(node, cause)
    length = make_scalar(INT, array.type.array_length)
    return length if tree.is_pure(array) else tree.Sequence(INT, array, length)


def check_constructor_call(context: Context, call: CallSite, type: Type) -> Expression:
    """Return the expression that constructs a value of this type from a call's arguments."""
    arguments = call.arguments
    if len(type.member_types) == len(arguments):
        arguments = _convert_arguments(context, call, type.member_types)

    argument_types = [argument.type for argument in arguments]
    try:
        return make_operation(type, operators.resolve_constructor(type, argument_types), arguments)
    except TypeError as error:
        hint = suggest_floats(
            context,
            call.argument_nodes,
            argument_types,
            lambda types: tuple(types) == type.member_types,
        )
        raise _call_error(context, call, hint or f": {error}") from None


def check_function_call(context: Context, call: CallSite) -> Expression:
    """Resolve a call to one overload, record what it uses, and return its expression."""
    function = _resolve_function(context, call)
    arguments = _convert_arguments(context, call, function.parameter_types)
    for node, argument, direction in zip(call.argument_nodes, arguments, function.directions):
        if direction != "in":
            check_and_record_assignment(context, node, argument)

    if function.implementation is None:  # It is not one of GLSL's standard functions.
        context.function.callees.setdefault(function, context.position_of(call.node))
        context.function.calls.append(function)
        return tree.Call(function.return_type, function, arguments)

    if not function.needs_machine and "out" not in function.directions:
        return make_operation(function.return_type, function.implementation, arguments)
    if "Offset" in function.name:
        _check_texel_offset(context, call.node, arguments)
    if _DERIVATIVE_FUNCTION_NAME.fullmatch(function.name):
        _check_derivative_use(context, call.node, function.name, arguments)
    return tree.Call(function.return_type, function, arguments)


def _resolve_function(context: Context, call: CallSite) -> Function:
    """Return the overload that a call means, or raise an error that says what is available."""
    name = call.callee.children[0]
    overloads = context.resolve_and_translate(name) if call.callee.data == "identifier" else None
    if not is_function(overloads):
        raise context.error(call.node, f"{context.text_of(call.callee)} is not a function here")
    if name in STANDARD_FUNCTIONS and overloads is not STANDARD_FUNCTIONS[name]:
        overloads = overloads + STANDARD_FUNCTIONS[name]  # The user has added overloads.

    function = _find_best_overload(context, overloads, call.argument_types)
    if function is None:
        raise _call_error(context, call, _overload_hint(context, call, overloads))
    if function.implementation and name in context.globals:
        # The name was mangled as the user's, but this overload is a standard one.
        context.replace(name, function.name)
    return function


def _find_best_overload(
    context: Context, overloads: Sequence[Function], argument_types: Sequence[Type]
) -> Function | None:
    """Return the first of the overloads that take these types with the fewest conversions."""
    if VOID in argument_types:
        return None
    viable = [function for function in overloads if _is_viable(context, function, argument_types)]
    return max(
        viable, key=lambda function: _count_exact_matches(function, argument_types), default=None
    )


def _is_viable(context: Context, function: Function, argument_types: Sequence[Type]) -> bool:
    """Return whether a function takes these arguments. Only "in" arguments may be converted."""
    if len(function.parameters) != len(argument_types):
        return False
    return all(
        type is parameter.type or (direction == "in" and can_convert(context, type, parameter.type))
        for type, parameter, direction in zip(
            argument_types, function.parameters, function.directions
        )
    )


def _count_exact_matches(function: Function, argument_types: Sequence[Type]) -> int:
    """Return how many arguments have just the type of their parameter."""
    return sum(
        type is parameter.type for type, parameter in zip(argument_types, function.parameters)
    )


def _overload_hint(context: Context, call: CallSite, overloads: list[Function]) -> str:
    """Return a clause that says how to mend a call, or that lists the nearest overloads."""
    argument_types = call.argument_types
    hint = suggest_floats(
        context,
        call.argument_nodes,
        argument_types,
        lambda types: _find_best_overload(context, overloads, types) is not None,
    )
    if hint:
        return hint

    of_same_arity = [
        function for function in overloads if len(function.parameters) == len(argument_types)
    ]
    nearest = sorted(
        of_same_arity or overloads,
        key=lambda function: _count_exact_matches(function, argument_types),
        reverse=True,
    )
    signatures = [
        _format_types(function.parameter_types) for function in nearest[:_MAX_SUGGESTED_OVERLOADS]
    ]
    return f": it takes {' or '.join(signatures)}"


def _call_error(context: Context, call: CallSite, hint: str) -> GlslError:
    """Return an error that shows the callee with the types of its arguments, and then a hint."""
    signature = context.text_of(call.callee) + _format_types(call.argument_types)
    return context.error(call.node, signature + hint)


def _format_types(types: Sequence[Type]) -> str:
    return f"({', '.join(map(str, types))})"


def _convert_arguments(context: Context, call: CallSite, types: Sequence[Type]) -> list[Expression]:
    """Return a call's arguments, each converted to its type in `types` where that is allowed."""
    return [
        convert_if_allowed(context, node, argument, type)
        for node, argument, type in zip(call.argument_nodes, call.arguments, types)
    ]


def _check_texel_offset(context: Context, node: SyntaxNode, arguments: list[Expression]) -> None:
    """Refuse the offset of a texture lookup, its last integer argument, if it is not valid."""
    offset = next(argument for argument in reversed(arguments) if argument.type.base == "int")
    is_valid = (
        isinstance(offset, Constant)
        and offset.value.min() >= _MIN_TEXEL_OFFSET
        and offset.value.max() <= _MAX_TEXEL_OFFSET
    )
    if not is_valid:
        valid_range = f"from {_MIN_TEXEL_OFFSET} to {_MAX_TEXEL_OFFSET}"
        raise context.error(node, f"a texture's offset must be constant, {valid_range}")


def _check_derivative_use(
    context: Context, node: SyntaxNode, name: str, arguments: list[Expression]
) -> None:
    """Record a call that takes derivatives, and refuse it where a vertex shader cannot make it."""
    is_texture_lookup = name.startswith("texture")
    if context.stage == "vertex":
        if not is_texture_lookup:
            raise context.error(node, f"only a fragment shader has {name}")
        if arguments[-1].type is FLOAT:
            raise context.error(node, f"only a fragment shader has {name} with a bias")
    context.function.uses.add("mipmaps" if is_texture_lookup else "derivatives")
