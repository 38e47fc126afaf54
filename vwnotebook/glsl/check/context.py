"""The state of checking one shader: its symbol table, and the edits that translate it."""

import difflib
from collections import ChainMap
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeGuard

from lark import Token

from ..dialect import NEWLY_RESERVED_WORDS, Dialect
from ..errors import GlslError
from ..parse import Syntax, span
from ..source import NO_POSITION, Edit, Source, SourcePosition
from ..tree import Expression, Function, Variable
from ..types import TYPES, VOID, Type
from .emit import mangle_name
from .memory import MemoryUse
from .reserved_words import RESERVED_WORDS, is_reserved_for_implementation

Symbol = Variable | Type | list[Function]
"""What a name stands for: a variable, a type, or the overloads of a function."""

_MIN_SUGGESTION_SIMILARITY = 0.7  # This is difflib's ratio, from 0 to 1.


def is_function(symbol: Symbol | None) -> TypeGuard[list[Function]]:
    """Return whether a symbol is a function, which is stored as the list of its overloads."""
    return isinstance(symbol, list)


class GlobalAssignment(NamedTuple):
    """An assignment to a global variable that is made before or after `main`."""

    variable: Variable
    value: Expression
    browser_text: str
    """The value as it is written for browsers."""


class RewrittenDeclaration(NamedTuple):
    """A span of the text that browsers get as `prefix` and a declaration of each variable."""

    start: int
    end: int
    prefix: str
    variables: list[Variable]


class Context:
    """The names in scope at one point of a shader, and all that has been recorded up to there.

    `stage` is "vertex" or "fragment". `outer_symbols` are the names that the shader need not
    declare, such as the built-in ones. It may hide them with its own declarations.
    """

    def __init__(
        self,
        source: Source,
        stage: str,
        outer_symbols: dict[str, Symbol],
        supplied_uniforms: Collection[str] = (),
        *,
        is_builtin: bool = False,
    ) -> None:
        self.source = source
        self.stage = stage
        self.outer_symbols = outer_symbols
        self.supplied_uniforms = supplied_uniforms
        """The names of the uniforms that the user has given values."""
        self.is_builtin = is_builtin
        """Whether the source is the built-in declarations, and not a user's shader."""

        self.globals: dict[str, Symbol] = {}
        self.scopes = ChainMap(self.globals, outer_symbols)
        self.global_code = Function(name="", return_type=VOID, parameters=[], directions=())
        """A nameless function that collects the uses and calls outside all functions."""
        self.function = self.global_code
        """The function that is being checked."""

        self.assigned_variables: list[Variable] = []
        """The target of every assignment so far, in order."""
        self.initializers: list[GlobalAssignment] = []
        """The initial values of global variables that must be assigned before `main`."""
        self.edits: list[Edit] = []
        """The changes that translate the text for browsers."""
        self.rewritten_declarations: list[RewrittenDeclaration] = []
        self.memory = MemoryUse()

    @property
    def is_strict(self) -> bool:
        """Whether only GLSL ES 3.00 is allowed."""
        return self.source.dialect is Dialect.STRICT

    @property
    def is_global(self) -> bool:
        """Whether the point that is being checked is outside all functions."""
        return self.scopes.maps[0] is self.globals

    # The source text

    def position_of(self, syntax: Syntax) -> SourcePosition:
        """Return where the user wrote a token or node. Built-in code has no position."""
        if self.is_builtin:
            return NO_POSITION
        start, _ = span(syntax)
        return self.source.position_at(start)

    def text_of(self, syntax: Syntax) -> str:
        """Return the text of a token or node, with its white space collapsed."""
        start, end = span(syntax)
        return " ".join(self.source.text[start:end].split())

    def error(self, syntax: Syntax, cause: str) -> GlslError:
        """Return an error at a token or node, for the caller to raise."""
        start, _ = span(syntax)
        return GlslError(cause, *self.source.position_at(start))

    # The symbol table

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Open a nested scope for the length of a `with` block."""
        self.scopes = self.scopes.new_child()
        yield
        self.scopes = self.scopes.parents

    def check_name(self, name: Token, *, is_mangled: bool = False) -> None:
        """Refuse a reserved name.

        A name that `is_mangled` never reaches a browser as it is, so it may be a word that the
        shader's version of GLSL does not reserve.
        """
        is_allowed_word = is_mangled and not self.is_strict and name in NEWLY_RESERVED_WORDS
        if (name in RESERVED_WORDS and not is_allowed_word) or name in TYPES:
            raise self.error(name, f"{name} is a reserved word; choose another name")
        if not self.is_builtin and is_reserved_for_implementation(name):
            raise self.error(name, "names with __, or that start with gl_ or webgl_, are reserved")

    def declare(self, name: Token, symbol: Symbol) -> None:
        """Add a symbol to the innermost scope, and translate its name for browsers."""
        self.check_name(name, is_mangled=True)
        if name in self.scopes.maps[0]:
            raise self.error(name, f"{name} is already declared")
        if isinstance(symbol, Variable):
            self.reserve_memory(name, symbol)
        self.scopes[str(name)] = symbol
        self._translate_name(name, symbol)

    def reserve_memory(self, syntax: Syntax, variable: Variable) -> None:
        """Count the memory of a variable, and raise an error at `syntax` if that passes a limit."""
        limit_message = self.memory.add_variable(variable)
        if limit_message:
            raise self.error(syntax, limit_message)

    def resolve_and_translate(self, name: Token) -> Symbol:
        """Return what a name means here, and translate this use of it for browsers."""
        if name in TYPES:
            return TYPES[name]
        symbol = self.scopes.get(name)
        if symbol is None:
            raise self.error(name, f"{name} is not declared{self._suggest_name(name)}")
        self._translate_name(name, symbol)
        return symbol

    def _suggest_name(self, name: str) -> str:
        """Return a clause that suggests a similar name in scope, or "" if there is none."""
        candidates = [other for other in (*self.scopes, *TYPES) if not other.startswith("vw_")]
        matches = [other for other in candidates if other.lower() == name.lower()]
        if not matches:
            matches = difflib.get_close_matches(
                name, candidates, n=1, cutoff=_MIN_SUGGESTION_SIMILARITY
            )
        return f"; did you mean {matches[0]}?" if matches else ""

    # The translation for browsers

    def _translate_name(self, name: Token, symbol: Symbol) -> None:
        """Mangle a name of the user's, and replace an alias of a built-in with its real name."""
        is_outer = self.outer_symbols.get(name) is symbol
        if isinstance(symbol, Variable):
            translation = symbol.name if symbol.is_builtin else mangle_name(symbol.name)
        elif isinstance(symbol, Type):
            translation = symbol.name if is_outer or symbol.is_builtin else mangle_name(name)
        else:
            translation = symbol[0].name if is_outer else mangle_name(name)

        if translation != name:
            self.replace(name, translation)

    def replace(self, syntax: Syntax, text: str) -> None:
        """Replace a token or node in the text for browsers, and drop the edits inside it."""
        start, end = span(syntax)
        while self.edits and self.edits[-1].start >= start and self.edits[-1].end <= end:
            self.edits.pop()
        self.edits.append(Edit(start, end, text))

    def wrap(self, syntax: Syntax, before: str, after: str) -> None:
        """Put brackets around a node in the text for browsers. `before` must end in "("."""
        start, end = span(syntax)
        self.edits += [Edit(start, start, before), Edit(end, end, after)]

    def rewrite_declaration(
        self, syntax: Syntax, variables: list[Variable], prefix: str = ""
    ) -> None:
        """Give browsers `prefix` and a simple declaration of each variable in place of a node."""
        self.replace(syntax, "")
        start, end = span(syntax)
        self.rewritten_declarations.append(RewrittenDeclaration(start, end, prefix, variables))

    def translated_text(self, syntax: Syntax, first_edit: int) -> str:
        """Return an expression as browsers get it. Its edits are among `edits[first_edit:]`."""
        start, end = span(syntax)
        inner_edits = [
            Edit(edit.start - start, edit.end - start, edit.replacement)
            for edit in self.edits[first_edit:]
            if start <= edit.start and edit.end <= end
        ]
        return Source(self.source.text[start:end]).with_edits(inner_edits).text
