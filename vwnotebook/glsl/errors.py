"""What is wrong with a shader, and where."""


class GlslError(ValueError):
    """At a line and column of the user's own text, counted from 1; 0 is nowhere."""

    def __init__(self, cause: str, line: int = 0, column: int = 0, stage: str = "") -> None:
        super().__init__(cause)
        self.cause, self.line, self.column, self.stage = cause, line, column, stage

    def message(self, code: str) -> str:
        """With the line quoted, and a mark under the column."""
        if not 0 < self.line <= len(lines := code.splitlines()):
            return f"{self.stage} shader: {self.cause}"
        text = lines[self.line - 1].replace("\t", " ")
        start = max(len(text) - len(text.lstrip()), self.column - 60)
        place = f"line {self.line}, column {self.column}"
        mark = " " * (self.column - 1 - start) + "^"
        return f"{self.stage} shader, {place}: {self.cause}\n    {text[start:][:100]}\n    {mark}"
