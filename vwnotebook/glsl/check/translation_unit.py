"""The check of a whole shader, which the specification calls a translation unit."""

from collections.abc import Collection
from typing import NamedTuple

from ..parse import parse
from ..source import Edit, Source
from ..tree import Function, Variable
from .call_graph import analyze_call_graph
from .context import Context, GlobalAssignment, RewrittenDeclaration, Symbol, is_function
from .statements import AssignmentSite, StatementChecker


class CheckedShader(NamedTuple):
    """All that checking one stage has found."""

    globals: dict[str, Symbol]
    """The variables, structures and functions that the shader declares at the top level."""
    edits: list[Edit]
    """The changes that translate its text for browsers, apart from `rewritten_declarations`."""
    rewritten_declarations: list[RewrittenDeclaration]
    """The declarations that browsers get in a simpler form."""
    sites: list[AssignmentSite]
    """The statements that assign a variable, at which `Shader.watch` can show it."""
    initializers: list[GlobalAssignment]
    """The initial values of global variables that must be assigned before `main`."""
    global_code: Function
    """A nameless function that holds what the `initializers` use and call."""
    color_output: Variable | None
    """The output for a fragment shader's colour, if the shader declares that itself."""
    scalars_per_lane: int
    """The number of scalars that one vertex or fragment may need at once."""


def check_shader(
    source: Source,
    stage: str,
    outer_symbols: dict[str, Symbol],
    supplied_uniforms: Collection[str] = (),
    *,
    is_builtin: bool = False,
) -> CheckedShader:
    """Parse and check a "vertex" or "fragment" shader. The first mistake raises a GlslError.

    `outer_symbols` are declared for the shader, and `supplied_uniforms` names the uniforms that
    have values. `is_builtin` says that the source is the built-in declarations.
    """
    context = Context(source, stage, outer_symbols, supplied_uniforms, is_builtin=is_builtin)
    checker = StatementChecker(context)
    for node in parse(source).children:
        checker.check(node)

    functions = []
    for symbol in context.globals.values():
        if is_function(symbol):
            functions += symbol
    analyze_call_graph([*functions, context.global_code])

    return CheckedShader(
        globals=context.globals,
        edits=context.edits,
        rewritten_declarations=context.rewritten_declarations,
        sites=checker.sites,
        initializers=context.initializers,
        global_code=context.global_code,
        color_output=checker.declarations.color_output,
        scalars_per_lane=context.memory.per_lane,
    )
