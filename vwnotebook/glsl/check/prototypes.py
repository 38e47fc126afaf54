"""The checks of a function's header, which a prototype and a definition both have."""

from typing import NamedTuple

from lark import Token

from ..parse import SyntaxNode
from ..run.builtins import STANDARD_FUNCTIONS
from ..tree import NO_STORAGE, Function, Variable
from ..types import VOID
from .context import Context, is_function
from .qualifiers import read_qualifiers
from .type_specifiers import TypeResolver, defines_struct

_PARAMETER_QUALIFIERS = frozenset(("const", "in", "out", "inout"))


class FunctionHeader(NamedTuple):
    """The overload that a header declares, and the names as this header writes them."""

    function: Function
    name: Token
    parameter_names: list[Token | None]


class _Parameter(NamedTuple):
    """A parameter. Its variable gets a name only when the function is defined."""

    variable: Variable
    direction: str
    name: Token | None


def declare_function(context: Context, types: TypeResolver, header: SyntaxNode) -> FunctionHeader:
    """Check a function's header, and declare its overload unless an earlier header has."""
    qualifiers_node, specifier, name, parameter_list = header.children
    qualifiers = read_qualifiers(
        context, qualifiers_node, allowed=set(), description="a function's result"
    )
    return_type = types.resolve(specifier, qualifiers)
    parameters = _check_parameters(context, types, parameter_list)

    if name in STANDARD_FUNCTIONS and context.is_strict:
        raise context.error(name, f"{name} is a built-in function; choose another name")
    if name == "main" and (parameters or return_type is not VOID):
        raise context.error(name, "write void main()")
    if return_type.has_sampler:
        raise context.error(name, "a sampler cannot be returned")

    function = Function(
        str(name),
        return_type,
        [parameter.variable for parameter in parameters],
        tuple(parameter.direction for parameter in parameters),
        is_builtin=context.is_builtin,
    )
    function = _add_overload(context, name, function)
    return FunctionHeader(function, name, [parameter.name for parameter in parameters])


def _check_parameters(
    context: Context, types: TypeResolver, parameter_list: SyntaxNode
) -> list[_Parameter]:
    """Return the parameters in a header. The list `(void)` has none."""
    parameters = []
    for node in parameter_list.children:
        qualifiers_node, specifier, declarator = node.children
        qualifiers = read_qualifiers(context, qualifiers_node, _PARAMETER_QUALIFIERS, "a parameter")
        name = array_size = default = None
        if declarator is not None:
            name, array_size, default = declarator.children
        type = types.resolve(specifier, qualifiers, array_size)

        is_bare_void = type is VOID and name is None and qualifiers_node is None
        if is_bare_void and len(parameter_list.children) == 1:
            return []
        if type is VOID or default is not None or defines_struct(specifier):
            cause = "a parameter is not void, has no default and declares no structure"
            raise context.error(specifier, cause)

        direction = next(iter(qualifiers.keywords & {"out", "inout"}), "in")
        is_const = "const" in qualifiers.keywords
        if direction != "in" and (is_const or type.has_sampler):
            raise context.error(specifier, f"a const or sampler parameter cannot be {direction}")

        variable = Variable(name="", type=type, storage="read only" if is_const else NO_STORAGE)
        parameters.append(_Parameter(variable, direction, name))
    return parameters


def _add_overload(context: Context, name: Token, function: Function) -> Function:
    """Add an overload and return it, or return the earlier one with the same parameter types."""
    if not is_function(context.globals.get(name)):
        context.declare(name, [])
    overloads = context.resolve_and_translate(name)
    assert is_function(overloads)

    for earlier in overloads:
        if earlier.parameter_types != function.parameter_types:
            continue
        if not _has_same_result_and_qualifiers(earlier, function):
            cause = f"{name} was declared with these parameters, but otherwise differently"
            raise context.error(name, cause)
        return earlier
    overloads.append(function)
    return function


def _has_same_result_and_qualifiers(first: Function, second: Function) -> bool:
    first_storages = [parameter.storage for parameter in first.parameters]
    second_storages = [parameter.storage for parameter in second.parameters]
    return (
        first.return_type is second.return_type
        and first.directions == second.directions
        and first_storages == second_storages
    )
