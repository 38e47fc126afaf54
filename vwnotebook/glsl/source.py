"""Preprocessed text, with a source map back to the lines and columns that the user wrote."""

import bisect
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .dialect import Dialect

SourcePosition = tuple[int, int]
"""A line and a column of the user's text, both counted from 1."""

NO_POSITION = (0, 0)
"""The position of code that the user did not write."""


class Edit(NamedTuple):
    """The replacement of `text[start:end]`, which is an insertion if that span is empty."""

    start: int
    end: int
    replacement: str


@dataclass
class Source:
    """A shader's text with its macros expanded, and where each of its tokens was written."""

    text: str
    token_offsets: list[int] = field(default_factory=list)
    """The offset in `text` at which each token starts."""
    token_positions: list[SourcePosition] = field(default_factory=list)
    """The position of each token in the user's text."""
    dialect: Dialect = Dialect.WEB

    def position_at(self, offset: int) -> SourcePosition:
        """Return where the user wrote the token that is at an offset of `text`."""
        if not self.token_positions:
            return NO_POSITION
        token_index = max(bisect.bisect(self.token_offsets, offset) - 1, 0)
        return self.token_positions[token_index]

    def with_edits(self, edits: list[Edit]) -> "Source":
        """Return a copy with the edits applied, and with its source map moved to match."""
        pieces = []
        consumed = 0  # The text up to this offset has been copied or replaced.
        # Text that follows `edit_ends[i]` moves by `shifts[i]` characters.
        edit_ends = [0]
        shifts = [0]
        for start, end, replacement in _sort_edits(edits):
            pieces += [self.text[consumed:start], replacement]
            consumed = max(consumed, end)
            edit_ends.append(consumed)
            shifts.append(shifts[-1] + len(replacement) - (end - start))
        pieces.append(self.text[consumed:])

        token_offsets = [
            offset + shifts[bisect.bisect(edit_ends, offset) - 1] for offset in self.token_offsets
        ]
        return replace(self, text="".join(pieces), token_offsets=token_offsets)

    def with_appended(self, code: str) -> "Source":
        """Return a copy that ends with generated code, which has no position."""
        return Source(
            f"{self.text}\n{code}",
            [*self.token_offsets, len(self.text)],
            [*self.token_positions, NO_POSITION],
            self.dialect,
        )


def _sort_edits(edits: list[Edit]) -> list[Edit]:
    """Return the edits in the order of the text, without those that later ones override."""
    # The last replacement of a span wins, but every insertion at one offset counts.
    effective: dict[Hashable, Edit] = {}
    for index, edit in enumerate(edits):
        is_insertion = edit.start >= edit.end
        key = index if is_insertion else (edit.start, edit.end)
        effective[key] = edit

    # A later pair of brackets goes around an earlier pair, so it must open first.
    openings = [edit for edit in effective.values() if edit.replacement.endswith("(")]
    others = [edit for edit in effective.values() if not edit.replacement.endswith("(")]
    return sorted(others + openings[::-1], key=lambda edit: (edit.start, edit.end))
