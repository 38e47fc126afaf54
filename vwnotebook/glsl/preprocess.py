"""Macros and conditions, by pcpp, held to GLSL's stricter rules."""

import bisect
import re
from dataclasses import dataclass
from typing import Any

import pcpp

from .errors import GlslError

MOST_CHARACTERS = 200_000
_MOST_EXPANDED = 500_000  # tokens, which macros can multiply
_COMMENT = re.compile(r"//(?:\\\n|.)*|/\*(?s:.*?)(?:\*/|(?P<open>\Z))")
_EXPONENT = re.compile(r"(?<![\w.])[\d.]+[eE]$")  # pcpp cuts 1e-3 into pieces
_PREDEFINED = {"GL_ES": 1, "GL_FRAGMENT_PRECISION_HIGH": 1, "__VERSION__": 300, "__FILE__": 0}


@dataclass
class Source:
    """Text with its macros expanded, and where each piece of that was written."""

    text: str
    starts: list[int]
    places: list[tuple[int, int]]

    def place(self, offset: int) -> tuple[int, int]:
        """The line and column."""
        return (
            self.places[max(bisect.bisect(self.starts, offset) - 1, 0)] if self.places else (0, 0)
        )

    def edited(self, edits: list[tuple[int, int, str]]) -> "Source":
        """With each (start, end) replaced by a text."""
        # A name may be replaced twice over; all that is put in at one place counts.
        once = {edit if edit[0] < edit[1] else i: edit for i, edit in enumerate(edits)}
        parts, at, ends, shifts = [], 0, [0], [0]
        for start, end, text in sorted(once.values(), key=lambda edit: edit[:2]):
            parts += [self.text[at:start], text]
            ends.append(at := max(at, end))
            shifts.append(shifts[-1] + len(text) - (end - start))
        starts = [start + shifts[bisect.bisect(ends, start) - 1] for start in self.starts]
        return Source("".join([*parts, self.text[at:]]), starts, self.places)

    def followed_by(self, text: str) -> "Source":
        """With code of our own after it, which has no place."""
        return Source(
            f"{self.text}\n{text}", [*self.starts, len(self.text)], [*self.places, (0, 0)]
        )


def preprocess(code: str) -> Source:
    """Directives go, and comments become blanks."""
    if len(code) > MOST_CHARACTERS:
        raise GlslError(f"it has more than {MOST_CHARACTERS:,} characters")
    code = "\n".join(line.rstrip() for line in code.lstrip("\ufeff").splitlines())
    lines = _COMMENT.sub(_blank, code).split("\n")
    lines = [line.rstrip() for line in lines]
    offsets = [0]
    for line in lines:
        offsets.append(offsets[-1] + len(line) + 1)
    source, parts, size = Source("", [], []), list[str](), 0
    try:
        for token in _Preprocessor(lines).parsegen("\n".join(lines)):
            text, number = str(token.value), min(token.lineno, len(lines))
            column = token.lexpos - offsets[number - 1]
            if macros := getattr(token, "expanded_from", None):
                is_exponent = _EXPONENT.search("".join(parts[-6:]))
                text, column = (
                    text if is_exponent else _apart(text),
                    lines[number - 1].find(macros[-1]),
                )
            source.starts.append(size)
            source.places.append((number, max(column, 0) + 1))
            parts.append(text)
            size += len(text)
    except (IndexError, AttributeError):  # as pcpp meets a directive that is cut short
        raise GlslError("a directive that starts with # is not complete") from None
    source.text = "".join(parts)
    return source


def _apart(text: str) -> str:
    """So that a macro's minus and one beside it do not make a decrement."""
    return f" {text} " if text in "+-*/<>&|=" else text


def _blank(comment: re.Match[str]) -> str:
    if comment["open"] is not None:
        before = comment.string[: comment.start()]
        raise GlslError(
            "this comment has no */", before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1
        )
    return " \\\n".join(" " * len(line) for line in comment[0].split("\n"))


class _Preprocessor(pcpp.Preprocessor):  # type: ignore[misc]
    def __init__(self, lines: list[str]) -> None:
        self._shifts: list[tuple[int, int]] = []
        super().__init__()
        self.macros.clear()
        self.expand_filemacro = self.expand_countermacro = self.auto_pragma_once_enabled = False
        for name, value in _PREDEFINED.items():
            self.define(f"{name} {value}")
        self._lines, self._line, self._budget = lines, 1, _MOST_EXPANDED
        self._has_else: list[bool] = []

    def on_error(self, file: str, line: int, msg: str) -> None:
        if msg.startswith("Could not evaluate"):
            msg = "an #if takes whole numbers and macros that are defined"
        raise GlslError(msg[0].lower() + msg[1:].strip(), line or self._line, 1)

    def on_unknown_macro_in_expr(self, ident: str) -> None:
        raise ValueError(ident)

    def on_directive_handle(self, directive: Any, toks: list[Any], *_: Any) -> bool:
        name, self._line = directive.value, directive.lineno
        words = [token.value for token in toks if token.value.strip()]
        if name in ("ifdef", "ifndef", "else", "endif") and len(words) != name.startswith("if"):
            self.on_error(
                "", 0, f"#{name} takes {'one name' if name[0] == 'i' else 'nothing after it'}"
            )
        if name in ("elif", "else") and self._has_else[-1:] == [True]:
            self.on_error("", 0, f"#{name} cannot follow #else")
        if name in ("else", "endif"):
            del self._has_else[-1:]
        if name in ("if", "ifdef", "ifndef", "else"):
            self._has_else.append(name == "else")
        if name in ("if", "elif") and not words:
            self.on_error("", 0, f"#{name} needs a condition")
        if name == "pragma":
            raise pcpp.OutputDirective(pcpp.Action.IgnoreAndRemove)
        return True

    def include(self, *_: Any) -> None:
        self.on_error("", 0, "there is no directive #include")

    @property
    def linemacro(self) -> int:
        """What `__LINE__` gives. Errors keep to the lines as the editor numbers them."""
        shifts = (shift for line, shift in reversed(self._shifts) if line < self._expanding)
        return self._expanding + next(shifts, 0)

    @linemacro.setter
    def linemacro(self, line: int) -> None:
        self._expanding = line

    def on_directive_unknown(self, directive: Any, toks: list[Any], *_: Any) -> bool:
        name, before = directive.value, self._lines[: self._line - 1]
        rest = " ".join(token.value for token in toks if token.value.strip())
        if name == "line":
            rest = "".join(str(token.value) for token in self.expand_macros(toks))
        faults = {
            "version": (rest != "300 es" or any(line.strip("\\ ") for line in before))
            and "the only version is 300 es, which may be left out, and must come first",
            "extension": not re.fullmatch(r"\w+ : (warn|disable)|(?!all )\w+ : enable", rest)
            and "there are no extensions to require",
            "line": not re.fullmatch(r"\d+( +\d+)?", rest.strip()) and "#line takes a number",
            "error": f"#error {rest}",
        }
        top = "\n".join(before).replace("\\\n", "").partition("#if")[0]
        if name == "extension" and re.search(r"^\s*[^#\s]", top, re.MULTILINE):
            faults[name] = faults[name] or "an #extension must come before any code"
        if fault := faults.get(name, f"there is no directive #{name}"):
            self.on_error("", 0, str(fault))
        if name == "line":
            self._shifts.append((self._line, int(rest.split()[0]) - self._line - 1))
        return True

    def define(self, tokens: Any) -> None:
        if isinstance(tokens, str):
            return super().define(tokens)  # type: ignore[no-any-return]
        before = self.macros.get(name := self._own_name(tokens))
        super().define(tokens)
        macro = self.macros[name]
        spelt = [
            (m.arglist, " ".join("".join(t.value for t in m.value).split()))
            for m in (before or macro, macro)
        ]
        if spelt[0] != spelt[1]:
            self.on_error(
                "", 0, f"the macro {name} is already defined differently; #undef it first"
            )
        if macro.variadic or len(set(macro.arglist or ())) < len(macro.arglist or ()):
            self.on_error("", 0, "a macro's parameters are names that differ")
        if any("#" in token.value for token in tokens):
            self.on_error("", 0, "GLSL's macros have no # or ##")

    def undef(self, tokens: Any) -> None:
        self._own_name(tokens)
        super().undef(tokens)

    def expand_macros(self, tokens: list[Any], expanding_from: Any = ()) -> list[Any]:
        self._budget -= 10 + len(tokens) * bool(expanding_from)
        if self._budget < 0:
            self.on_error("", self._expanding, "its macros expand into too much")
        found: list[Any] = super().expand_macros(tokens, list(expanding_from))
        self._budget -= len(found) * bool(expanding_from)
        return found

    def _own_name(self, tokens: list[Any]) -> str:
        name: str = tokens[0].value
        if (
            not name.isidentifier()
            or name in (*_PREDEFINED, "__LINE__", "defined")
            or name.startswith("GL_")
        ):
            self.on_error("", 0, f"{name} cannot be the name of a macro of yours")
        return name
