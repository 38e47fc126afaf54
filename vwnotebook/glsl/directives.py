"""The preprocessor: pcpp, held to GLSL's stricter rules and to a bounded amount of expansion."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NoReturn, Protocol

import pcpp

from .conditions import evaluate_condition
from .dialect import CORE_EXTENSIONS, Dialect
from .errors import GlslError

MAX_EXPANDED_CHARACTERS = 1_000_000
EXPANSION_TOO_LARGE = "the macros expand into too much text"

# Macro expansion has a budget in tokens, which bounds its time. Other work is charged as tokens.
_MAX_EXPANDED_TOKENS = 500_000
_TOKENS_PER_EXPANSION = 10  # Each expansion is charged this much, besides its own tokens.
_COPIES_PER_CHARGED_TOKEN = 1000  # Copying this many tokens is charged as one.
_CHARACTERS_PER_CHARGED_TOKEN = (
    100  # This much text in the operands of a directive is charged as one.
)

_PREDEFINED_MACROS = {
    "GL_ES": 1,
    "GL_FRAGMENT_PRECISION_HIGH": 1,
    "__VERSION__": 300,
    "__FILE__": 0,
}
# Shadertoy defines this. It is not a macro here, so that a shader may still define it.
_CONDITION_CONSTANTS = {"HW_PERFORMANCE": 0}
_DERIVATIVES_EXTENSION = "GL_OES_standard_derivatives"
_FTRANSFORM_MACRO = "ftransform() (gl_ModelViewProjectionMatrix * gl_Vertex)"
_DEFINED_OPERATOR = re.compile(r"\bdefined\b\s*(?:\(\s*(\w+)\s*\)|(\w+))")
_OPTIONAL_EXTENSION = re.compile(r"\w+ : (warn|disable)|(?!all )\w+ : enable")


class _Token(Protocol):
    """A token of pcpp's, which may be white space."""

    value: str
    lineno: int
    expanded_from: list[str]
    """The macros that produced it, which pcpp does not expand again within it."""


class _Macro(Protocol):
    """A macro as pcpp stores it."""

    value: list[_Token]
    arglist: list[str] | None
    variadic: bool
    patch: list[tuple[str, int, int]]
    """For each use of a parameter: its kind, the parameter's number and the token's index."""


class Preprocessor(pcpp.Preprocessor):  # type: ignore[misc]
    """A preprocessor for one shader whose comments are already blank. It also finds the `dialect`.

    The public methods override pcpp's, and so keep pcpp's names.
    """

    def __init__(self, lines: list[str]) -> None:
        # For each #line directive, this has its line and what it adds to __LINE__.
        self._line_shifts: list[tuple[int, int]] = []
        super().__init__()
        self.expand_filemacro = False
        self.expand_countermacro = False
        self.auto_pragma_once_enabled = False
        self.macros.clear()
        for name, value in _PREDEFINED_MACROS.items():
            self.define(f"{name} {value}")
        self.define(f"{_DERIVATIVES_EXTENSION} 1")

        self.dialect = Dialect.WEB
        self._directive_line = 1
        self._token_budget = _MAX_EXPANDED_TOKENS
        self._first_nonblank_line = _find_first_nonblank_line(lines)
        self._first_code_line = _find_first_code_line(lines)
        # For each open #if, this says whether its #else has been met.
        self._else_stack: list[bool] = []
        # For each macro call that is being expanded, this yields how often each argument is used.
        self._argument_use_counts: list[Iterator[int]] = []

    def on_error(self, file: str, line: int, msg: str) -> NoReturn:
        """Raise an error that pcpp has found as a GlslError."""
        raise GlslError(msg[0].lower() + msg[1:].strip(), line or self._directive_line, column=1)

    def _fail(self, cause: str) -> NoReturn:
        """Raise an error at the current directive."""
        raise GlslError(cause, self._directive_line, column=1)

    # Directives

    def on_directive_handle(self, directive: _Token, toks: list[_Token], *_: object) -> bool:
        """Check the form of any directive before pcpp handles it, and drop a `#pragma`."""
        name = directive.value
        self._directive_line = directive.lineno
        operands = _words(toks)
        if name in ("ifdef", "ifndef") and len(operands) != 1:
            self._fail(f"#{name} takes one name")
        if name in ("else", "endif") and operands:
            self._fail(f"#{name} takes nothing after it")
        self._track_else(name)
        if name in ("if", "elif") and not operands:
            self._fail(f"#{name} needs a condition")
        if name == "pragma":
            raise pcpp.OutputDirective(pcpp.Action.IgnoreAndRemove)
        return True

    def _track_else(self, name: str) -> None:
        """Follow the nesting of conditionals, and refuse a branch that comes after an `#else`."""
        if name in ("elif", "else") and self._else_stack and self._else_stack[-1]:
            self._fail(f"#{name} cannot follow #else")
        if name in ("else", "endif") and self._else_stack:
            self._else_stack.pop()
        if name in ("if", "ifdef", "ifndef", "else"):
            self._else_stack.append(name == "else")

    def on_directive_unknown(self, directive: _Token, toks: list[_Token], *_: object) -> bool:
        """Handle the directives of GLSL that pcpp does not, and refuse any others."""
        operands = " ".join(_words(toks))
        match directive.value:
            case "version":
                self._handle_version(operands)
            case "extension":
                self._handle_extension(operands)
            case "line":
                self._handle_line(toks)
            case "error":
                self._fail(f"#error {operands}")
            case name:
                self._fail(f"there is no directive #{name}")
        return True

    def include(self, *_: object) -> None:
        """Refuse `#include`, which GLSL does not have."""
        self._fail("there is no directive #include")

    def _handle_version(self, version: str) -> None:
        if self._directive_line != self._first_nonblank_line:
            self._fail("#version may be left out, but otherwise must come first")
        dialect = Dialect.from_version(version)
        if dialect is None:
            self._fail(f"there is no GLSL {version[:40]}; write 300 es or 330 core, for example")

        self.dialect = dialect
        if dialect is Dialect.DESKTOP:
            self.define(_FTRANSFORM_MACRO)
        elif dialect is Dialect.STRICT:
            del self.macros[_DERIVATIVES_EXTENSION]

    def _handle_extension(self, operands: str) -> None:
        name, _, behavior = operands.partition(" : ")
        is_strict = self.dialect is Dialect.STRICT
        is_available = not is_strict and name in CORE_EXTENSIONS and behavior == "require"
        if not is_available and not _OPTIONAL_EXTENSION.fullmatch(operands):
            self._fail("there are no extensions to require")
        if is_strict and self._directive_line > self._first_code_line:
            self._fail("an #extension must come before any code")

    def _handle_line(self, tokens: list[_Token]) -> None:
        operands = self._expand_to_text(tokens).strip()
        if not re.fullmatch(r"\d{1,10}( +\d+)?", operands):
            self._fail("#line takes a number")
        next_line_number = int(operands.split()[0])
        shift = next_line_number - (self._directive_line + 1)
        self._line_shifts.append((self._directive_line, shift))

    @property
    def linemacro(self) -> int:
        """The value of `__LINE__`. Errors ignore `#line`, and use the editor's line numbers."""
        for directive_line, shift in reversed(self._line_shifts):
            if directive_line < self._expansion_line:
                return self._expansion_line + shift
        return self._expansion_line

    @linemacro.setter
    def linemacro(self, line: int) -> None:
        self._expansion_line = line

    # Conditions

    def evalexpr(self, tokens: list[_Token]) -> tuple[int, None]:
        """Evaluate an `#if` or `#elif`. pcpp's arithmetic is not used, as a shift has no bound."""
        _protect_defined_operands(tokens)
        text = _DEFINED_OPERATOR.sub(self._evaluate_defined, self._expand_to_text(tokens))
        undefined_value = 0 if self.dialect is Dialect.DESKTOP else None
        try:
            return evaluate_condition(text, _CONDITION_CONSTANTS, undefined_value), None
        except ValueError as error:
            self._fail(str(error))

    def _evaluate_defined(self, match: re.Match[str]) -> str:
        """Return the text that replaces `defined(NAME)` or `defined NAME`."""
        name = match[1] or match[2]
        return " 1 " if name in self.macros else " 0 "

    # Macros

    def define(self, tokens: str | list[_Token]) -> None:
        """Define a macro. One of the user's comes as tokens, and is held to GLSL's rules."""
        if isinstance(tokens, str):
            super().define(tokens)
            return

        name = self._check_macro_name(tokens)
        previous: _Macro | None = self.macros.get(name)
        super().define(tokens)
        macro: _Macro = self.macros[name]
        if previous is not None and _normalize_macro(previous) != _normalize_macro(macro):
            self._fail(f"the macro {name} is already defined differently; #undef it first")
        parameters = macro.arglist or []
        if macro.variadic or len(set(parameters)) < len(parameters):
            self._fail("a macro's parameters must be names that differ")
        if any("#" in token.value for token in tokens):
            self._fail("GLSL's macros have no # or ##")

    def undef(self, tokens: list[_Token]) -> None:
        """Remove a macro, unless it is predefined."""
        self._check_macro_name(tokens)
        super().undef(tokens)

    def _check_macro_name(self, tokens: list[_Token]) -> str:
        """Return the name in a `#define` or `#undef`, and refuse one that is reserved."""
        name = tokens[0].value
        is_reserved = name in (*_PREDEFINED_MACROS, "__LINE__", "defined") or name.startswith("GL_")
        if is_reserved or not name.isidentifier():
            self._fail(f"{name} cannot be the name of a macro of yours")
        return name

    def expand_macros(
        self, tokens: list[_Token], expanding_from: Sequence[str] = ()
    ) -> list[_Token]:
        """Expand the macros in code, a macro's body or an argument, and charge the budget."""
        is_macro_body = bool(expanding_from)
        is_argument = bool(self._argument_use_counts) and not is_macro_body
        use_count = next(self._argument_use_counts[-1], 1) if is_argument else 0

        self._charge(_TOKENS_PER_EXPANSION)
        if is_macro_body or is_argument:
            self._charge(len(tokens))
        expanded: list[_Token] = super().expand_macros(tokens, list(expanding_from))
        if is_macro_body:
            self._charge(len(expanded))
        elif use_count > 1:  # The copies of an argument are charged before pcpp makes them.
            self._charge((use_count - 1) * len(expanded))
        return expanded

    def macro_expand_args(self, macro: _Macro, args: list[list[_Token]]) -> object:
        """Substitute a call's arguments into a macro's body, noting how often each is used."""
        # pcpp expands each argument once, in the order in which its patches first name them.
        use_counts = Counter(parameter for _, parameter, _ in macro.patch)
        self._argument_use_counts.append(iter(use_counts.values()))
        try:
            return super().macro_expand_args(macro, args)
        finally:
            self._argument_use_counts.pop()

    def collect_args(self, tokenlist: list[_Token], *options: object) -> object:
        """Split a list of arguments or parameters, and charge the budget for a macro call."""
        # pcpp passes options only for a call, for which it has copied all the tokens that follow.
        if options:
            self._charge(len(tokenlist) // _COPIES_PER_CHARGED_TOKEN)
        return super().collect_args(tokenlist, *options)

    def _charge(self, token_count: int) -> None:
        """Take from the budget for expansion, and raise an error once it is spent."""
        self._token_budget -= token_count
        if self._token_budget < 0:
            self.on_error(file="", line=self._expansion_line, msg=EXPANSION_TOO_LARGE)

    def _expand_to_text(self, tokens: list[_Token]) -> str:
        """Return the operands of a directive as text, with their macros expanded."""
        texts = [str(token.value) for token in self.expand_macros(tokens)]
        length = sum(map(len, texts))
        if length > MAX_EXPANDED_CHARACTERS:
            self._fail(EXPANSION_TOO_LARGE)
        self._charge(length // _CHARACTERS_PER_CHARGED_TOKEN)
        return "".join(texts)


def _words(tokens: list[_Token]) -> list[str]:
    """Return the text of each token that is not white space."""
    return [token.value for token in tokens if token.value.strip()]


def _normalize_macro(macro: _Macro) -> tuple[list[str] | None, list[str]]:
    """Return a macro's parameters and body in a form that ignores the amount of white space."""
    body = "".join(token.value for token in macro.value)
    return macro.arglist, body.split()


def _protect_defined_operands(tokens: list[_Token]) -> None:
    """Keep the name after each `defined` from being expanded, by marking it as expanded already."""
    visible = [token for token in tokens if str(token.value).strip()]
    for index, token in enumerate(visible[:-1]):
        if token.value == "defined":
            operand_length = 2 if visible[index + 1].value == "(" else 1
            for operand in visible[index + 1 : index + 1 + operand_length]:
                operand.expanded_from = [operand.value]


def _find_first_nonblank_line(lines: list[str]) -> int:
    """Return the number of the first line that is not blank, or 0 if there is none."""
    for number, line in enumerate(lines, 1):
        if line.strip("\\ \t"):
            return number
    return 0


def _find_first_code_line(lines: list[str]) -> int:
    """Return the number of the first line of code before any `#if`, or else of the last line."""
    continues_directive = False
    for number, line in enumerate(lines, 1):
        text = line.strip("\\ \t")
        if text.startswith("#if"):
            break
        is_directive = continues_directive or text.startswith("#")
        if text and not is_directive:
            return number
        continues_directive = is_directive and line.endswith("\\")
    return len(lines)
