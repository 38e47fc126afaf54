"""The running of a manual page's Python examples, for its pictures and its live views.

An example that comes straight after a picture in pictures/ is what that picture shows.
"""

import ast
import contextlib
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

DOCS = Path(__file__).resolve().parents[1]
PICTURES = DOCS / "pictures"

_EXAMPLE = re.compile(
    r"(?:(?P<picture>!\[(?P<alt>[^]]*)\]\([./]*pictures/(?P<name>[\w-]+)\.png\))\s*)?"
    r"```python\n(?P<code>.*?)```",
    re.DOTALL,
)


class Illustration(NamedTuple):
    """A picture of a page, and the widget that its example makes."""

    markdown: str
    alt_text: str
    name: str
    """The name of its file in pictures/, without the suffix."""
    widget: object


def run_examples(page_text: str) -> Iterator[Illustration]:
    """Run a page's examples in order, in an empty folder, and yield after each that has a picture.

    Use each widget before asking for the next, since later examples may change it.
    """
    namespace = {"__name__": "__main__"}
    with tempfile.TemporaryDirectory() as folder:
        for example in _EXAMPLE.finditer(page_text):
            with contextlib.chdir(folder), contextlib.redirect_stdout(None):
                value = _run_as_cell(example["code"], namespace)
            if example["picture"]:
                yield Illustration(example["picture"], example["alt"], example["name"], value)


def _run_as_cell(code: str, namespace: dict[str, object]) -> object:
    """Run code, and return what it ends in: an expression's value, or a decorated function."""
    module = ast.parse(code)
    last_statement = module.body[-1]
    if isinstance(last_statement, ast.Expr):
        module.body.pop()
    exec(compile(module, "<example>", "exec"), namespace)

    if isinstance(last_statement, ast.Expr):
        return eval(compile(ast.Expression(last_statement.value), "<example>", "eval"), namespace)
    if isinstance(last_statement, ast.FunctionDef):
        return namespace[last_statement.name]
    return None
