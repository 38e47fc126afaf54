"""The checks of a shader's call graph."""

from ..errors import GlslError
from ..tree import Function

# A driver inlines every call, so these limit the size of the code that it compiles.
_MAX_INLINED_CALLS = 20_000
_MAX_CALL_DEPTH = 32


def analyze_call_graph(functions: list[Function]) -> None:
    """Walk the call graph, and add to the `uses` of each function what its callees use.

    Recursion, a call of an undefined function, or too large a call tree raises a GlslError.
    """
    call_stack: set[Function] = set()
    inlined_calls: dict[Function, int] = {}
    depths: dict[Function, int] = {}

    def visit(function: Function) -> None:
        call_stack.add(function)
        for callee, position in function.callees.items():
            if callee in call_stack:
                cause = f"{callee.name} calls itself, and GLSL has no recursion; use a loop"
                raise GlslError(cause, *position)
            if callee.body is None and not callee.is_builtin:
                raise GlslError(f"{callee.name} is declared, but has no body", *position)
            if callee not in depths:
                visit(callee)
            function.uses |= callee.uses
        call_stack.remove(function)

        inlined_calls[function] = 1 + sum(inlined_calls[callee] for callee in function.calls)
        depths[function] = 1 + max((depths[callee] for callee in function.callees), default=0)
        if inlined_calls[function] > _MAX_INLINED_CALLS or depths[function] > _MAX_CALL_DEPTH:
            first_call_position = next(iter(function.callees.values()))
            limits = f"over {_MAX_INLINED_CALLS:,} calls, or to calls over {_MAX_CALL_DEPTH} deep"
            raise GlslError(f"{function.name} leads to {limits}", *first_call_position)

    for function in functions:
        visit(function)
