"""The error that a mistake in a shader raises."""

_MAX_QUOTED_CHARACTERS = 100
_MAX_CHARACTERS_BEFORE_CARET = 60


class GlslError(ValueError):
    """A mistake in a shader, with its position in the user's text.

    Lines and columns count from 1, and a line of 0 means that there is no position. `stage` is
    "vertex" or "fragment", or "" until that is known.
    """

    def __init__(self, cause: str, line: int = 0, column: int = 0, stage: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.column = column
        self.stage = stage

    def message(self, code: str) -> str:
        """Return the full message, which quotes the line of `code` with a caret at the column."""
        lines = code.splitlines()
        if not 0 < self.line <= len(lines):
            return f"{self.stage} shader: {self.cause}"

        text = lines[self.line - 1].replace("\t", " ")
        indent = len(text) - len(text.lstrip())
        start = max(indent, self.column - _MAX_CHARACTERS_BEFORE_CARET)
        quotation = text[start : start + _MAX_QUOTED_CHARACTERS]
        caret = " " * (self.column - 1 - start) + "^"
        heading = f"{self.stage} shader, line {self.line}, column {self.column}"
        return f"{heading}: {self.cause}\n    {quotation}\n    {caret}"
