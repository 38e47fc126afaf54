"""Text to a syntax tree, by lark and grammar.lark."""

import functools
from pathlib import Path
from typing import Any

import lark

from .errors import GlslError
from .preprocess import Source

Tree = Any  # lark's, with `data`, `children` and `meta`


@functools.cache
def _parser() -> lark.Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    return lark.Lark(grammar, parser="lalr", lexer="basic", propagate_positions=True)


def parse(source: Source) -> Tree:
    """The whole of a shader."""
    try:
        return _parser().parse(source.text)
    except lark.UnexpectedCharacters as error:
        cause = f"{error.char!r} cannot be in GLSL, but in a comment"
        raise GlslError(cause, *source.place(error.pos_in_stream or 0)) from None
    except lark.UnexpectedToken as error:
        raise _explained(source, error.token, error.accepts) from None


def _explained(source: Source, token: Any, accepted: set[str]) -> GlslError:
    at_end = token.type == "$END"
    start = len(source.text) if at_end else token.start_pos
    before = source.text[:start].rstrip()
    line, column = source.place(len(before) - 1)
    if "SEMICOLON" in accepted and (at_end or token == "}" or source.place(start)[0] > line):
        word = (
            len(before)
            - source.starts[max(i for i, s in enumerate(source.starts) if s < len(before))]
        )
        return GlslError("a ; is missing here", line, column + word)
    if at_end:
        return GlslError(
            "a } is missing" if "RBRACE" in accepted else "it ends too soon", line, column
        )
    if before.endswith(("(float)", "(int)")):
        return GlslError("GLSL has no casts: write float(x) or int(x)", line, column)
    closers = [sign for name, sign in (("RPAR", ")"), ("RSQB", "]")) if name in accepted]
    hint = f"; is a {closers[0]} missing?" if closers and token in ";{" else ""
    if "NAME" in accepted and token.isidentifier():
        hint = "; it is a keyword"
    return GlslError(f"{token} was not expected here{hint}", *source.place(start))
