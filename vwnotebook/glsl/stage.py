"""One stage of a program: its checked code, and the code that runs before and after its `main`."""

import functools
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from . import host_inputs, tree
from .check.context import Context, GlobalAssignment, Symbol, is_function
from .check.emit import emit_declaration, emit_type, mangle_name
from .check.expressions import ExpressionChecker
from .check.translation_unit import CheckedShader, check_shader
from .dialect import LEGACY_FUNCTIONS, LEGACY_VARIABLES
from .parse import parse_expression
from .preprocess import preprocess
from .run.builtins import STANDARD_FUNCTIONS
from .source import NO_POSITION, Edit, Source
from .tree import Function, Usage, Variable
from .types import VOID, Type

UniformTypes = tuple[tuple[str, Type], ...]
"""The name and type of each uniform that the user has given a value."""

_DECLARED_FOLDER = Path(__file__).with_name("declared")
_DECLARED_FILES = ("records.glsl", "names.glsl", "shared.glsl")
_RESET_DEPTH = "gl_FragDepth = gl_FragCoord.z;"
# These arguments fill a value of each size out to a vec4, as OpenGL does.
_VEC4_PADDING = {1: ", 0.0, 0.0, 1.0", 2: ", 0.0, 1.0", 3: ", 1.0", 4: ""}


@functools.cache
def _builtin_symbols(stage_name: str) -> dict[str, Symbol]:
    """Return the standard functions and the names in declared/, with their legacy aliases."""
    symbols: dict[str, Symbol] = dict(STANDARD_FUNCTIONS)
    symbols |= {alias: symbols[name] for alias, name in LEGACY_FUNCTIONS.items()}

    texts = [(_DECLARED_FOLDER / name).read_text("utf-8") for name in _DECLARED_FILES]
    source = preprocess("\n".join([f"#define VW_{stage_name.upper()}", *texts]))
    symbols |= check_shader(source, stage_name, symbols, is_builtin=True).globals
    symbols |= {alias: symbols[name] for alias, name in LEGACY_VARIABLES[stage_name].items()}
    return symbols


class _GeneratedExpression(NamedTuple):
    """A checked expression that the user did not write."""

    expression: tree.Expression
    browser_text: str
    uses: set[Usage]


@dataclass(eq=False)
class Stage:
    """A compiled vertex or fragment shader."""

    name: str
    """The kind of stage, which is "vertex" or "fragment"."""
    source: Source
    checked_shader: CheckedShader
    """What the type checker has found in the source."""
    predeclared: dict[str, Variable]
    """The variables that it need not declare: uniforms with values, and inputs as in Shadertoy."""
    main: Function | None
    _prologue: list[GlobalAssignment] = field(default_factory=list)
    """The assignments that run before `main`."""
    _epilogue: list[GlobalAssignment] = field(default_factory=list)
    """The assignments that run after `main`."""
    _uses: set[Usage] = field(default_factory=set)

    @classmethod
    def compile(
        cls, name: str, source: Source, uniforms: UniformTypes, main_name: str = "main"
    ) -> "Stage":
        """Check a preprocessed shader, and return it as a stage. A mistake raises a GlslError."""
        supplied_uniforms = {
            uniform_name: Variable(uniform_name, type, "uniform") for uniform_name, type in uniforms
        }
        predeclared = host_inputs.predeclared_variables(source, name) | supplied_uniforms
        outer_symbols = _builtin_symbols(name) | predeclared
        checked_shader = check_shader(source, name, outer_symbols, supplied_uniforms.keys())

        main = None
        overloads = checked_shader.globals.get(main_name)
        if is_function(overloads) and overloads[0].body is not None:
            main = overloads[0]

        stage = cls(name, source, checked_shader, predeclared, main)
        stage._uses |= checked_shader.global_code.uses
        if main is not None:
            stage._uses |= main.uses
        stage._add_uniform_defaults(supplied_uniforms)
        stage._prologue += checked_shader.initializers
        stage._add_color_output()
        return stage

    def _add_uniform_defaults(self, supplied_uniforms: dict[str, Variable]) -> None:
        """Have the prologue assign each unset uniform that has a well-known name, like `u_time`."""
        texture_names = [
            name for name, uniform in supplied_uniforms.items() if uniform.type.base == "sampler"
        ]
        samplers: dict[str, Symbol] = {
            host_inputs.SAMPLER_PREFIX + name: supplied_uniforms[name] for name in texture_names
        }
        for name, uniform in self.user_variables("uniform").items():
            if name in supplied_uniforms or uniform.is_computed:
                continue
            text = host_inputs.default_expression(name, texture_names)
            if text is None:
                continue
            value_type = self._compile_expression(text, samplers).expression.type
            if not host_inputs.can_construct(uniform.type, value_type):
                continue

            if not uniform.type.is_aggregate:
                text = f"{uniform.type}({text})"
            value = self._compile_expression(text, samplers)
            self._prologue.append(GlobalAssignment(uniform, value.expression, value.browser_text))
            uniform.is_computed = True
            if uniform in self._uses:
                self._uses |= value.uses

    def _add_color_output(self) -> None:
        """Have the epilogue copy a colour output that is smaller than a vec4 to `fragColor`."""
        output = self.checked_shader.color_output
        if output is None or output.is_builtin or self.main is None or self.main.name != "main":
            return
        text = f"vec4(vw_output{_VEC4_PADDING[output.type.size]})"
        color = self._compile_expression(text, {"vw_output": output})
        frag_color = self.builtin_variable("fragColor")
        self._epilogue.append(GlobalAssignment(frag_color, color.expression, color.browser_text))

    def _compile_expression(self, text: str, symbols: dict[str, Symbol]) -> _GeneratedExpression:
        """Check an expression that may use the built-in names and these symbols."""
        source, node = parse_expression(text)
        context = Context(source, self.name, symbols | _builtin_symbols(self.name))
        expression = ExpressionChecker(context).check(node)
        browser_text = context.translated_text(node, first_edit=0)
        return _GeneratedExpression(expression, browser_text, context.global_code.uses)

    @functools.cached_property
    def initialize_globals(self) -> Function:
        """A function that runs the prologue, for calling another function without `main`."""
        return _make_procedure(_assignment_statements(self._prologue))

    @functools.cached_property
    def entry(self) -> Function | None:
        """A function that runs the whole stage, or None if there is no `main`."""
        if self.main is None or not (self._prologue or self._epilogue):
            return self.main
        statements = _assignment_statements(self._needed_prologue())
        statements.append(tree.ExpressionStatement(NO_POSITION, tree.Call(VOID, self.main, [])))
        statements += _assignment_statements(self._epilogue)
        return _make_procedure(statements)

    def _needed_prologue(self) -> list[GlobalAssignment]:
        """Return the prologue without its assignments to uniforms that are never read."""
        return [
            assignment
            for assignment in self._prologue
            if assignment.variable.storage != "uniform" or assignment.variable in self._uses
        ]

    def builtin_variable(self, name: str) -> Variable:
        """Return the built-in variable of this name."""
        variable = _builtin_symbols(self.name)[name]
        assert isinstance(variable, Variable)
        return variable

    def user_variables(self, storage: str) -> dict[str, Variable]:
        """Return the user's global variables of one storage: "uniform", "in" or "out"."""
        symbols = (self.predeclared | self.checked_shader.globals).values()
        return {
            symbol.name: symbol
            for symbol in symbols
            if isinstance(symbol, Variable) and symbol.storage == storage and not symbol.is_builtin
        }

    def uses(self, *usages: Usage) -> bool:
        """Return whether running the stage may use any of these variables or features.

        A built-in variable may be given by its name.
        """
        if self.main is None:
            return False
        builtins = _builtin_symbols(self.name)
        for usage in usages:
            symbol = builtins.get(usage) if isinstance(usage, str) else None
            if usage in self._uses or (isinstance(symbol, Variable) and symbol in self._uses):
                return True
        return False

    def translate_for_browser(self) -> str:
        """Return the stage as GLSL ES 3.00, with the user's names mangled.

        The text ends with `vw_main`, which the `main` of the browser's shader calls.
        """
        implicit_variables = [
            variable
            for name, variable in self.predeclared.items()
            if name not in self.checked_shader.globals
        ]
        edits = list(self.checked_shader.edits)
        for start, end, prefix, variables in self.checked_shader.rewritten_declarations:
            edits.append(Edit(start, end, prefix + self._emit_declarations(variables)))

        declarations = self._emit_declarations(implicit_variables)
        user_code = self.source.with_edits(edits).text
        return f"{declarations}{user_code}\nvoid vw_main() {{ {self._emit_main_body()} }}"

    def _emit_declarations(self, variables: list[Variable]) -> str:
        return " ".join(emit_declaration(variable, self.name) for variable in variables)

    def _emit_main_body(self) -> str:
        """Return the body of `vw_main`, which reads the attributes and runs the whole stage."""
        assert self.main is not None
        statements = []
        if self.name == "vertex":
            for index, attribute in enumerate(self.user_variables("in").values()):
                statements.append(self._emit_attribute_read(index, attribute))
        statements += map(_emit_assignment, self._needed_prologue())
        statements.append(f"{mangle_name(self.main.name)}();")
        statements += map(_emit_assignment, self._epilogue)

        body = " ".join(statements)
        if self.uses("gl_FragDepth"):
            # A shadow is cast by the triangles themselves, whatever depth the shader writes.
            return f"{_RESET_DEPTH} {body}\n#ifdef VW_SHADOW_PASS\n{_RESET_DEPTH}\n#endif\n"
        return body

    def _emit_attribute_read(self, index: int, attribute: Variable) -> str:
        """Return the statement that reads a vertex input, or its fallback, in the browser."""
        value = f"vw_datum({index})"  # The browser's shader defines this to read an attribute.
        fallback_name = host_inputs.attribute_fallback(attribute)
        if fallback_name:
            padding = _VEC4_PADDING[self.builtin_variable(fallback_name).type.size]
            # Half the marker is the threshold, so that rounding cannot hide it.
            is_missing = f"{value}.w < {host_inputs.MISSING_ATTRIBUTE / 2}"
            value = f"{is_missing} ? vec4({fallback_name}{padding}) : {value}"
        return f"{mangle_name(attribute.name)} = {emit_type(attribute.type)}({value});"


def _make_procedure(statements: list[tree.Statement]) -> Function:
    """Return a nameless void function that runs these statements."""
    return Function(
        name="",
        return_type=VOID,
        parameters=[],
        directions=(),
        body=tree.Block(NO_POSITION, statements),
    )


def _assignment_statements(assignments: list[GlobalAssignment]) -> list[tree.Statement]:
    """Return the statements that make these assignments in NumPy."""
    statements: list[tree.Statement] = []
    for variable, value, _ in assignments:
        target = tree.VariableRef(variable.type, variable)
        assignment = tree.Assignment(variable.type, target, value, variable.name)
        statements.append(tree.ExpressionStatement(NO_POSITION, assignment))
    return statements


def _emit_assignment(assignment: GlobalAssignment) -> str:
    """Return the statement that makes an assignment in the browser."""
    variable = assignment.variable
    name = variable.name if variable.is_builtin else mangle_name(variable.name)
    return f"{name} = {assignment.browser_text};"
