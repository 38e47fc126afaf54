"""Preprocessing, which removes a shader's comments and directives and expands its macros."""

import functools
import itertools
import re

from .directives import EXPANSION_TOO_LARGE, MAX_EXPANDED_CHARACTERS, Preprocessor
from .errors import GlslError
from .source import Source

MAX_CHARACTERS = 200_000
_BYTE_ORDER_MARK = "\ufeff"
_COMMENT = re.compile(r"//(?:\\\n|.)*|/\*(?s:.*?)(?:\*/|(?P<unclosed>\Z))")
# pcpp cuts a number such as 1e-3 into several tokens. This matches the text before the sign.
_BEFORE_EXPONENT_SIGN = re.compile(r"(?<![\w.])[\d.]+[eE]$")
_MAX_TOKENS_IN_MANTISSA = 6


def preprocess(code: str) -> Source:
    """Return the text that the parser reads, with its source map. A mistake raises a GlslError."""
    if len(code) > MAX_CHARACTERS:
        raise GlslError(f"the code has more than {MAX_CHARACTERS:,} characters")

    code = "\n".join(line.rstrip() for line in code.lstrip(_BYTE_ORDER_MARK).splitlines())
    code = _COMMENT.sub(_blank_out_comment, code)
    lines = [line.rstrip() for line in code.split("\n")]
    try:
        return _expand(lines)
    except (IndexError, AttributeError):  # pcpp raises these at a directive that is cut short.
        raise GlslError("a directive that starts with # is not complete") from None


def _expand(lines: list[str]) -> Source:
    """Run the directives and macros of lines that have no comments, and map the tokens."""
    line_offsets = list(itertools.accumulate((len(line) + 1 for line in lines), initial=0))

    @functools.cache
    def find_macro_column(line_number: int, macro_name: str) -> int:
        return lines[line_number - 1].find(macro_name)

    preprocessor = Preprocessor(lines)
    token_texts: list[str] = []
    token_offsets = []
    token_positions = []
    length = 0
    for token in preprocessor.parsegen("\n".join(lines)):
        text = str(token.value)
        line_number = min(token.lineno, len(lines))
        column = token.lexpos - line_offsets[line_number - 1]

        macro_names = getattr(token, "expanded_from", None)
        if macro_names:  # A token from a macro is placed where the macro is named.
            text = _pad_operator(text, token_texts)
            column = find_macro_column(line_number, macro_names[-1])

        token_texts.append(text)
        token_offsets.append(length)
        token_positions.append((line_number, max(column, 0) + 1))
        length += len(text)
        if length > MAX_EXPANDED_CHARACTERS:
            raise GlslError(EXPANSION_TOO_LARGE, line_number, column=1)
    return Source("".join(token_texts), token_offsets, token_positions, preprocessor.dialect)


def _pad_operator(text: str, previous_texts: list[str]) -> str:
    """Put spaces around an operator from a macro, so that `-` beside `-` does not become `--`."""
    if _BEFORE_EXPONENT_SIGN.search("".join(previous_texts[-_MAX_TOKENS_IN_MANTISSA:])):
        return text
    return f" {text} " if text in "+-*/<>&|=" else text


def _blank_out_comment(comment: re.Match[str]) -> str:
    """Return spaces to replace a comment, so that the code after it keeps its line and column."""
    if comment["unclosed"] is not None:
        lines_before = comment.string[: comment.start()].split("\n")
        raise GlslError("this comment has no */", len(lines_before), len(lines_before[-1]) + 1)
    # The lines are continued with backslashes, since a comment does not end a directive.
    return " \\\n".join(" " * len(line) for line in comment[0].split("\n"))
