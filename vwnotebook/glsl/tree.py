"""The typed syntax tree of a checked shader, with names resolved and constants folded."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .source import NO_POSITION, SourcePosition
from .types import Type

Value = Any
"""The run-time value of an expression, whose Python type depends on its GLSL type.

A scalar, vector or matrix is an array of shape (*type.shape, lanes), with one lane for each vertex
or fragment, or a single lane that they all share. An array or structure is a tuple of values. A
sampler is an object, or None. Values are never changed in place.
"""

ValueFunction = Callable[..., Value]
"""A Python function that computes a value from values."""


NO_STORAGE = ""
"""The storage of an ordinary variable, which has no qualifier such as `uniform` or `const`."""


@dataclass(eq=False)
class Variable:
    """A declared variable or parameter."""

    name: str
    type: Type
    storage: str = NO_STORAGE
    """One of "const", "uniform", "in", "out", "read only" (a const parameter) or NO_STORAGE."""
    value: Value = None
    """The value of a constant, or the constant initial value of a global variable."""
    is_builtin: bool = False
    """Whether it is built in, and not declared by the user."""
    is_flat: bool = False
    """Whether it has the qualifier `flat`, and so is not interpolated."""
    position: SourcePosition = NO_POSITION
    location: int | None = None
    """The number in its `layout(location = ...)`."""
    is_computed: bool = False
    """Whether it is a uniform that was given no value, and is assigned before `main` instead."""


Usage = Variable | str
"""A variable that code mentions, or a feature that it needs.

The features are "derivatives", "mipmaps", and "endless" for a loop that may not end.
"""


@dataclass(eq=False)
class Function:
    """One overload of a function.

    A function in GLSL has a `body`, and a standard function has an `implementation`. One with
    neither, such as `standardColor`, is supplied in Python by the renderer that runs the shader.
    """

    name: str
    return_type: Type
    parameters: list[Variable]
    directions: tuple[str, ...]
    """The qualifier of each parameter: "in", "out" or "inout"."""
    body: "Block | None" = None
    implementation: ValueFunction | None = None
    """The NumPy code. If there are "out" parameters, it returns the result and then those."""
    needs_machine: bool = False
    """Whether the `implementation` takes the interpreter first, as that of `dFdx` does."""
    is_builtin: bool = False
    callees: dict["Function", SourcePosition] = field(default_factory=dict)
    """The functions that it calls, other than standard ones, with where each is first called."""
    calls: list["Function"] = field(default_factory=list)
    """The `callees` again, once for each call."""
    uses: set[Usage] = field(default_factory=set)
    """What it uses. Once the whole shader is checked, this includes what its callees use."""

    def __post_init__(self) -> None:
        self.return_variable = Variable("return", self.return_type)
        """The hidden variable to which a `return` statement assigns."""

    @property
    def parameter_types(self) -> list[Type]:
        """The types of its parameters, which tell it from other overloads."""
        return [parameter.type for parameter in self.parameters]


@dataclass(eq=False)
class Expression:
    """The base class of all expressions."""

    type: Type


@dataclass(eq=False)
class Constant(Expression):
    """A literal, or an expression that was evaluated at compile time."""

    value: Value


@dataclass(eq=False)
class VariableRef(Expression):
    """The use of a variable by its name."""

    variable: Variable


@dataclass(eq=False)
class Operation(Expression):
    """An operator, constructor or standard function that has no side effects."""

    function: ValueFunction
    operands: list[Expression]

    def __post_init__(self) -> None:
        # A ufunc is one NumPy call, and other functions are assumed to make four. Matrices, arrays
        # and structures take about one more call for each of their scalars.
        numpy_calls = 1 if isinstance(self.function, np.ufunc) else 4
        for operand in self.operands:
            if operand.type.is_aggregate or operand.type.is_matrix:
                numpy_calls += operand.type.size
        self.cost = 2 * numpy_calls
        """Its estimated work, for detecting endless loops, in units of half a NumPy call."""


@dataclass(eq=False)
class Selection(Expression):
    """A field of a structure, a swizzle of a vector, or an indexed element."""

    operand: Expression
    key: int | list[int] | Expression
    """The number of the field or element, a swizzle's components, or an index that varies."""


@dataclass(eq=False)
class Assignment(Expression):
    """A simple or compound assignment, an increment or a decrement."""

    target: Expression
    value: Expression
    target_text: str
    """The target as it is written in the source."""
    operator: ValueFunction | None = None
    """The function that combines the old value with `value`, as in `+=`."""
    is_postfix: bool = False
    """Whether it evaluates to the old value, as `i++` does."""


@dataclass(eq=False)
class Call(Expression):
    """A call that may have side effects, or whose function `needs_machine`."""

    function: Function
    arguments: list[Expression]


@dataclass(eq=False)
class Conditional(Expression):
    """A `?:`, `&&` or `||` that must short-circuit, because an operand may have side effects."""

    condition: Expression
    if_true: Expression
    if_false: Expression


@dataclass(eq=False)
class Sequence(Expression):
    """The comma operator, which evaluates both operands and has the value of the second."""

    first: Expression
    second: Expression


@dataclass(eq=False)
class Statement:
    """The base class of all statements."""

    position: SourcePosition


@dataclass(eq=False)
class Declaration(Statement):
    """The declaration of one variable."""

    variable: Variable
    initializer: Expression | None


@dataclass(eq=False)
class ExpressionStatement(Statement):
    """An expression that is evaluated for its side effects."""

    expression: Expression


@dataclass(eq=False)
class Block(Statement):
    """A list of statements that run in order."""

    statements: list[Statement]


@dataclass(eq=False)
class If(Statement):
    """An `if` statement, with its `else` if it has one."""

    condition: Expression
    then_branch: Statement
    else_branch: Statement | None


@dataclass(eq=False)
class Loop(Statement):
    """A `for`, `while` or `do` loop."""

    counters: list[Variable]
    """The variables that a `for` declares, whose scope ends with the loop."""
    condition_declaration: Statement | None
    """The declaration in a condition such as `while (bool more = ...)`, run before each test."""
    condition: Expression
    body: Statement
    step: Statement | None = None
    is_do_while: bool = False
    """Whether the body runs once before the condition is first tested."""


@dataclass(eq=False)
class Switch(Statement):
    """A `switch` statement."""

    selector: Expression
    cases: list[tuple[int | None, Block]]
    """Each label's number, or None for `default`, with the statements up to the next label."""


@dataclass(eq=False)
class Jump(Statement):
    """A `break`, `continue`, `discard` or `return` statement."""

    keyword: str
    function: Function | None = None
    """The function that a `return` leaves."""
    value: Expression | None = None
    """The value of a `return`."""


def is_pure(node: Expression) -> bool:
    """Return whether an expression surely has no side effects, and so may run in every lane."""
    if isinstance(node, Selection):
        if isinstance(node.key, Expression) and not is_pure(node.key):
            return False
        return is_pure(node.operand)
    if isinstance(node, Operation):
        return all(map(is_pure, node.operands))
    return isinstance(node, Constant | VariableRef)
