"""Analysis of a cell's Python code without running it."""

import ast
import re
import warnings
from collections.abc import Iterator

_DEFINITION_TYPES = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
# In code that does not parse, this finds a defined name. Only one of its groups matches.
_DEFINITION_PATTERN = re.compile(
    r"^(?:def|class) +(\w+)|^(\w+) *=|\b(?:import|as) +(\w+)", re.MULTILINE
)


def defined_names(code: str) -> set[str]:
    """Return the global names that code assigns, defines or imports."""
    statements = _parse(code)
    if statements is None:
        return {"".join(groups) for groups in _DEFINITION_PATTERN.findall(code)}
    return {name for statement in statements for name in _names_defined_by(statement)}


def added_code(code: str, check_code: str) -> str:
    """Return what a student has typed into a copy of a check, without the check's statements.

    A check is one of the instructor's test cells. `code` is the copy, `check_code` the original.

    The check's statements would fail before an answer below them was reached. They are kept only
    where they define something that the student's statements use.
    """
    statements = _parse(code)
    check_statements = _parse(check_code)
    if statements is None or check_statements is None:
        check_lines = set(check_code.splitlines())
        return "" if check_lines.issuperset(code.splitlines()) else code

    check_syntax_trees = {ast.dump(statement) for statement in check_statements}
    needed_statements: list[ast.stmt] = []
    used_names: set[str] = set()
    for statement in reversed(statements):
        is_added = ast.dump(statement) not in check_syntax_trees
        is_loop = isinstance(statement, ast.For | ast.While)
        is_dependency = not is_loop and not used_names.isdisjoint(_names_defined_by(statement))
        if is_added or is_dependency:
            needed_statements.insert(0, statement)
            used_names |= {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}

    if len(needed_statements) == len(statements):
        return code
    return "\n".join(map(ast.unparse, needed_statements))


def _parse(code: str) -> list[ast.stmt] | None:
    """Return the statements of code, or None if it has a mistake or IPython's special syntax."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
        ast.unparse(tree)  # This rejects code that is nested too deeply for the functions here.
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return tree.body


def _names_defined_by(node: ast.AST) -> Iterator[str]:
    """Yield the names that a syntax tree binds, except inside functions and comprehensions."""
    if isinstance(node, _DEFINITION_TYPES):
        yield node.name
    elif isinstance(node, ast.alias):
        top_level_package = node.name.partition(".")[0]
        yield node.asname or top_level_package
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, ast.comprehension):
        for child in ast.iter_child_nodes(node):
            yield from _names_defined_by(child)
