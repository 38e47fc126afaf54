"""Finding the formulas in a line of text, and parsing each into atoms, as TeX calls its parts."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from . import symbols

AtomKind = Literal["ordinary", "function", "operator", "relation", "open", "close", "punctuation"]

# This is Pandoc's rule. The opening $ has no space after it. The closing $ is the next one, and has
# no space before it and no digit after it. A $ after a backslash is neither, and nor is $$.
_FORMULA_OR_ESCAPE = re.compile(
    r"\\\$ | \$\$+ | \$ (?![ ]) (?P<formula> (?: \\. | [^\\$] )+ ) (?<![ ]) \$ (?!\d)", re.VERBOSE
)
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.")
_MAX_DEPTH = 20  # of groups and arguments inside one another


class TexError(ValueError):
    """A formula is malformed, or uses more of TeX than is known here."""


class Characters(NamedTuple):
    """Characters that are drawn side by side in one font."""

    text: str
    italic: bool = False
    bold: bool = False


class Atom(NamedTuple):
    """One part of a formula, with the scripts and the accent that are attached to it."""

    nucleus: "Characters | tuple[Atom, ...] | float"
    """Some characters, a group of atoms, or the width of a space in ems."""
    kind: AtomKind = "ordinary"
    """The atom's role, which decides the space around it."""
    subscript: "Atom | None" = None
    superscript: "Atom | None" = None
    accent: symbols.Accent | None = None


class _Style(NamedTuple):
    """The font that a command such as \\mathbf has chosen. With None, a letter has its usual."""

    italic: bool | None = None
    bold: bool = False


_STYLES = {
    "mathrm": _Style(italic=False),
    "mathsf": _Style(italic=False),
    "mathit": _Style(italic=True),
    "mathbf": _Style(italic=False, bold=True),
    "boldsymbol": _Style(bold=True),
    "bm": _Style(bold=True),
}
_KINDS: dict[AtomKind, frozenset[str]] = {
    "function": symbols.LARGE_OPERATORS,
    "operator": symbols.OPERATORS,
    "relation": symbols.RELATIONS,
    "open": symbols.OPENING_BRACKETS,
    "close": symbols.CLOSING_BRACKETS,
    "punctuation": symbols.PUNCTUATION,
}


def parse_line(line: str) -> Iterator[str | tuple[Atom, ...]]:
    """Yield the plain text and the formulas of one line, in order.

    A formula that cannot be parsed stays in the text as it was typed, with its dollar signs.
    """
    text = ""
    end = 0
    for match in _FORMULA_OR_ESCAPE.finditer(line):
        text += line[end : match.start()]
        end = match.end()
        if match["formula"] is None:
            text += match[0].removeprefix("\\")
            continue
        try:
            atoms = _Parser(match["formula"]).parse()
        except TexError:
            text += match[0]
            continue
        if text:
            yield text
        text = ""
        yield atoms
    if text := text + line[end:]:
        yield text


def formula_problems(text: str) -> Iterator[str]:
    """Yield a sentence for each formula in a text that cannot be parsed, which says why."""
    for line in text.split("\n"):
        for match in _FORMULA_OR_ESCAPE.finditer(line):
            try:
                _Parser(match["formula"] or "").parse()
            except TexError as error:
                yield f"{match[0]} is shown as it was typed, since {error}."


class _Parser:
    """A recursive descent parser for the text between two dollar signs."""

    def __init__(self, source: str) -> None:
        self._tokens: list[str] = _TOKEN.findall(source)[::-1]  # The next one is last.
        self._depth = 0

    def parse(self) -> tuple[Atom, ...]:
        """Return the formula's atoms, or raise a TexError."""
        if any(unicodedata.category(token[-1]) == "Cc" for token in self._tokens):
            raise TexError('it has a control character; write a raw string, as in r"$\\theta$"')
        atoms = self._atoms(_Style())
        if self._tokens:
            raise TexError("a } has no { before it")
        return atoms

    def _peek(self) -> str:
        """Skip any spaces, and return the next token without taking it, or "" at the end."""
        while self._tokens and self._tokens[-1] == " ":
            self._tokens.pop()
        return self._tokens[-1] if self._tokens else ""

    def _atoms(self, style: _Style) -> tuple[Atom, ...]:
        """Take the atoms up to a closing brace or the end."""
        atoms = []
        while self._peek() not in ("", "}"):
            has_nucleus = self._peek() not in ("_", "^")
            atom = self._argument(style) if has_nucleus else Atom(())
            atoms.append(self._with_scripts(atom, style))
        return tuple(atoms)

    def _with_scripts(self, atom: Atom, style: _Style) -> Atom:
        """Take any scripts that come next, and return an atom with them attached."""
        scripts: dict[str, Atom] = {}
        primes = ""
        while self._peek() in ("_", "^", "'"):
            sign = self._tokens.pop()
            if sign == "'":
                primes += symbols.KEYBOARD_SIGNS[sign]
            elif sign in scripts:
                raise TexError(f"one symbol has {sign} twice; group its scripts with braces")
            else:
                scripts[sign] = self._argument(style, after=sign)

        superscript = scripts.get("^")
        # The font's prime and degree sign are small and raised already.
        raised = primes
        if superscript is not None and (sign := _raised_sign(superscript)):
            raised, superscript = primes + sign, None
        if not raised:
            return atom._replace(subscript=scripts.get("_"), superscript=superscript)
        if "_" in scripts:
            atom = atom._replace(subscript=scripts["_"])
        return Atom((atom, Atom(Characters(raised))), atom.kind, superscript=superscript)

    def _argument(self, style: _Style, after: str = "") -> Atom:
        """Take one character, one command with its argument, or one group in braces."""
        if self._peek() in ("", "}", "_", "^"):
            raise TexError(f"nothing follows {after}")
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise TexError(f"it is nested more than {_MAX_DEPTH} deep")

        token = self._tokens.pop()
        if token == "{":
            atom = Atom(self._atoms(style))
            self._close_group()
        elif token.startswith("\\"):
            atom = self._command(token, style)
        elif token == "~":
            atom = Atom(symbols.SPACES[" "])
        else:
            atom = _character_atom(symbols.KEYBOARD_SIGNS.get(token, token), style)
        self._depth -= 1
        return atom

    def _close_group(self) -> None:
        if not self._tokens:
            raise TexError("a { has no } after it")
        self._tokens.pop()

    def _command(self, command: str, style: _Style) -> Atom:
        """Return the atom for a command that has just been taken, and take its argument."""
        name = command[1:]
        if name in symbols.SYMBOLS:
            return _character_atom(symbols.SYMBOLS[name], style)
        if name in symbols.FUNCTIONS:
            return Atom(Characters(name), "function")
        if name in symbols.SPACES:
            return Atom(symbols.SPACES[name])
        if name in symbols.ACCENTS:
            return Atom((self._argument(style, command),), accent=symbols.ACCENTS[name])
        if name in _STYLES:
            return self._argument(_STYLES[name], command)
        if name in ("text", "textrm"):
            return Atom(Characters(self._text(command)))
        if name == "operatorname":
            return Atom(Characters(self._text(command)), "function")
        if name == "mathbb":
            letter = self._text(command)
            if letter not in symbols.DOUBLE_STRUCK:
                raise TexError(f"{command} takes one of {', '.join(symbols.DOUBLE_STRUCK)}")
            return Atom(Characters(symbols.DOUBLE_STRUCK[letter]))
        if name in ("left", "right"):  # Nothing here is tall enough to need larger brackets.
            bracket = self._argument(style, command)
            return Atom(()) if bracket.nucleus == Characters(".") else bracket
        raise TexError(f"{command} is not among the commands that labels know")

    def _text(self, command: str) -> str:
        """Take an argument that is plain text, in which spaces count."""
        if self._peek() != "{":
            raise TexError(f"{command} needs braces around its text")
        self._tokens.pop()
        text = ""
        while self._tokens and self._tokens[-1] != "}":
            token = self._tokens.pop()
            is_escaped_sign = len(token) == 2 and token[1] in "{}$%&#_ "
            if token == "{" or (token.startswith("\\") and not is_escaped_sign):
                raise TexError(f"{command} takes plain text, not {token}")
            text += token[-1]
        self._close_group()
        return text


def _character_atom(character: str, style: _Style) -> Atom:
    kind = next((kind for kind, members in _KINDS.items() if character in members), None)
    if character not in symbols.STYLED_CHARACTERS:
        return Atom(Characters(character), kind or "ordinary")
    italic = character in symbols.ITALIC_LETTERS if style.italic is None else style.italic
    return Atom(Characters(character, italic, style.bold))


def _raised_sign(superscript: Atom) -> str:
    """Return the character for a superscript that is only \\circ or \\prime, or else ""."""
    nucleus = superscript.nucleus
    if superscript.subscript or superscript.superscript or superscript.accent:
        return ""
    if isinstance(nucleus, Characters):
        return {"∘": "°", "′": "′"}.get(nucleus.text, "")
    return _raised_sign(nucleus[0]) if isinstance(nucleus, tuple) and len(nucleus) == 1 else ""
