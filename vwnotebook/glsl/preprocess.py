"""A shader's text with its comments, directives and macros gone, mapped back to its lines."""

import bisect
import functools
import re
from dataclasses import dataclass, replace

from .dialect import Dialect
from .directives import MAX_EXPANDED_CHARACTERS, TOO_MUCH, Preprocessor
from .errors import GlslError

MAX_CHARACTERS = 200_000
_COMMENT = re.compile(r"//(?:\\\n|.)*|/\*(?s:.*?)(?:\*/|(?P<open>\Z))")
_EXPONENT = re.compile(r"(?<![\w.])[\d.]+[eE]$")  # pcpp cuts 1e-3 into pieces


@dataclass
class Source:
    """Text with its macros expanded, and where each piece of that was written."""

    text: str
    starts: list[int]
    places: list[tuple[int, int]]
    dialect: Dialect = Dialect.WEB

    def place(self, offset: int) -> tuple[int, int]:
        """The line and column."""
        return (
            self.places[max(bisect.bisect(self.starts, offset) - 1, 0)] if self.places else (0, 0)
        )

    def edited(self, edits: list[tuple[int, int, str]]) -> "Source":
        """With each (start, end) replaced by a text."""
        # The last replacement of a span wins, but all that is inserted at one place counts.
        once = {edit[:2] if edit[0] < edit[1] else i: edit for i, edit in enumerate(edits)}
        # A later bracket goes around an earlier one, so it opens before that.
        opening = [edit for edit in once.values() if edit[2].endswith("(")]
        others = [edit for edit in once.values() if not edit[2].endswith("(")]
        parts, at, ends, shifts = [], 0, [0], [0]
        for start, end, text in sorted(others + opening[::-1], key=lambda edit: edit[:2]):
            parts += [self.text[at:start], text]
            ends.append(at := max(at, end))
            shifts.append(shifts[-1] + len(text) - (end - start))
        starts = [start + shifts[bisect.bisect(ends, start) - 1] for start in self.starts]
        return replace(self, text="".join([*parts, self.text[at:]]), starts=starts)

    def followed_by(self, text: str) -> "Source":
        """With code of our own after it, which has no place."""
        starts, places = [*self.starts, len(self.text)], [*self.places, (0, 0)]
        return Source(f"{self.text}\n{text}", starts, places, self.dialect)


def preprocess(code: str) -> Source:
    """Directives go, and comments become blanks."""
    if len(code) > MAX_CHARACTERS:
        raise GlslError(f"it has more than {MAX_CHARACTERS:,} characters")
    code = "\n".join(line.rstrip() for line in code.lstrip("\ufeff").splitlines())
    lines = _COMMENT.sub(_blank, code).split("\n")
    lines = [line.rstrip() for line in lines]
    offsets = [0]
    for line in lines:
        offsets.append(offsets[-1] + len(line) + 1)
    source, parts, size = Source("", [], []), list[str](), 0
    preprocessor = Preprocessor(lines)
    column_of = functools.cache(lambda number, macro: lines[number - 1].find(macro))
    try:
        for token in preprocessor.parsegen("\n".join(lines)):
            text, number = str(token.value), min(token.lineno, len(lines))
            column = token.lexpos - offsets[number - 1]
            if macros := getattr(token, "expanded_from", None):
                is_exponent = _EXPONENT.search("".join(parts[-6:]))
                text = text if is_exponent else _apart(text)
                column = column_of(number, macros[-1])
            source.starts.append(size)
            source.places.append((number, max(column, 0) + 1))
            parts.append(text)
            size += len(text)
            if size > MAX_EXPANDED_CHARACTERS:
                raise GlslError(TOO_MUCH, number, 1)
    except (IndexError, AttributeError):  # as pcpp meets a directive that is cut short
        raise GlslError("a directive that starts with # is not complete") from None
    source.text, source.dialect = "".join(parts), preprocessor.dialect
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
