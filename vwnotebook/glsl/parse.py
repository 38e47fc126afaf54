"""The parser, which lark builds from grammar.lark, and its explanations of syntax errors."""

import functools
from pathlib import Path
from typing import Any, Protocol

import lark

from .errors import GlslError
from .source import Source


class SyntaxNode(Protocol):
    """A node of lark's parse tree."""

    data: str
    """The name of its rule in grammar.lark."""
    children: list[Any]
    """The nodes and tokens that the rule matched, with None for each absent optional item."""

    @property
    def meta(self) -> lark.tree.Meta:
        """Its span in the text."""


Syntax = SyntaxNode | lark.Token
"""Any piece of the parse tree that has a span in the text."""


def span(syntax: Syntax) -> tuple[int, int]:
    """Return the offsets at which a token or node starts and ends."""
    if isinstance(syntax, lark.Token):
        assert syntax.start_pos is not None and syntax.end_pos is not None
        return syntax.start_pos, syntax.end_pos
    return syntax.meta.start_pos, syntax.meta.end_pos


@functools.cache
def _build_parser() -> lark.Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    return lark.Lark(grammar, parser="lalr", lexer="basic", propagate_positions=True)


def parse(source: Source) -> SyntaxNode:
    """Return the parse tree of a whole shader. A syntax error raises a GlslError."""
    try:
        return _build_parser().parse(source.text)
    except lark.UnexpectedCharacters as error:
        cause = f"{error.char!r} cannot be in GLSL, except in a comment"
        raise GlslError(cause, *source.position_at(error.pos_in_stream or 0)) from None
    except lark.UnexpectedToken as error:
        raise _explain_unexpected_token(source, error.token, error.accepts) from None


def parse_expression(text: str) -> tuple[Source, SyntaxNode]:
    """Parse one expression. Return the source that its spans refer to, and its parse tree."""
    # The grammar starts only at a whole shader, so the expression is made an initializer.
    source = Source(f"float value = {text};")
    declaration = parse(source).children[0]
    declarator = declaration.children[-1]
    return source, declarator.children[-1]


def _explain_unexpected_token(source: Source, token: lark.Token, expected: set[str]) -> GlslError:
    """Return an error that names the likely mistake. `expected` has lark's names of terminals."""
    is_at_end = token.type == "$END"
    start = len(source.text) if is_at_end else span(token)[0]
    position = source.position_at(start)
    text_before = source.text[:start].rstrip()
    previous_line, previous_column = source.position_at(len(text_before) - 1)

    starts_new_line = position[0] > previous_line
    if "SEMICOLON" in expected and (is_at_end or token == "}" or starts_new_line):
        earlier_offsets = [offset for offset in source.token_offsets if offset < len(text_before)]
        previous_length = len(text_before) - earlier_offsets[-1]
        return GlslError("a ; is missing here", previous_line, previous_column + previous_length)

    if is_at_end:
        cause = "a } is missing" if "RBRACE" in expected else "the code ends too soon"
        return GlslError(cause, previous_line, previous_column)
    if text_before.endswith(("(float)", "(int)")):
        cause = "GLSL has no casts: write float(x) or int(x)"
        return GlslError(cause, previous_line, previous_column)
    return GlslError(f"{token} was not expected here{_syntax_hint(token, expected)}", *position)


def _syntax_hint(token: lark.Token, expected: set[str]) -> str:
    """Return a clause that suggests why a token was unexpected, or "" if there is no guess."""
    if "NAME" in expected and token.isidentifier():
        return "; it is a keyword"
    if token in (";", "{"):
        if "RPAR" in expected:
            return "; is a ) missing?"
        if "RSQB" in expected:
            return "; is a ] missing?"
    return ""
