"""Small, deliberate faults in the solutions of a lab's cell, which its checks should notice.

The faults are made in the text, a line at a time, so that they reach GLSL inside strings too.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SWAPS = [
    *[("+", "-"), ("*", "/"), ("+=", "-="), ("*=", "/="), ("==", "!="), ("&&", "||"), ("&", "|")],
    *[("<", "<="), (">", ">="), ("<", ">"), ("<=", ">="), ("and", "or"), ("True", "False")],
    *[("min", "max"), ("minimum", "maximum"), ("floor", "ceil"), ("sin", "cos"), ("any", "all")],
    *[("sum", "mean"), ("zeros", "ones"), ("width", "height"), ("X", "Y"), ("Y", "Z")],
]
_REPLACEMENTS = [
    *_SWAPS,
    *[(second, first) for first, second in _SWAPS],
    *[("**", "*"), ("//", "*"), ("%", "+"), ("+=", "="), ("*=", "="), ("-=", "=")],
    *[(".T", ""), ("not", ""), ("break", "pass"), ("reversed", "list")],
]
# A call of one of these is replaced by its argument.
_UNWRAPPED = re.compile(r"(np\.|math\.)?\b(unit|normalize|abs|sqrt|radians|degrees|inv)(?=\()")
_TOKEN = re.compile(
    r"""(?P<text>"[^"]*"|#.*|^\s*//.*)|\.T\b|[A-Za-z_]\w*"""
    r"|(?P<number>\d+(\.\d+)?(e-?\d+)?)|[-+*/<>=!]=|\*\*|//|<<|&&|\|\||\S"
)
# A call of one of these with two arguments is replaced by the first.
_LIMITED = re.compile(r"(np\.)?\b(max|min|maximum|minimum)(?=\()")
_CONDITION = re.compile(r"^(\s*(?:el)?if) .*:$")


class Mutant(NamedTuple):
    """A cell with one fault."""

    change: str
    """The faulty line, or "delete: " and the line that is missing."""
    line_number: int
    code: str


def mutate_cell(code: str) -> Iterator[Mutant]:
    """Yield every mutant of the solutions in a cell that is still valid Python."""
    lines = code.split("\n")
    is_solution = False
    for index, line in enumerate(lines):
        if "### " in line:
            is_solution = "BEGIN SOLUTION" in line
        elif is_solution and line.strip() and '"""' not in line:
            indentation = line[: len(line) - len(line.lstrip())]
            changes = {new_line.strip(): new_line for new_line in _mutate_line(line)}
            # A statement that defines a name is left, as deleting it could only raise an error.
            if indentation and not re.match(r"\s*(return|[\w, ()*]+ = )", line):
                deleted = "" if line.endswith(";") else f"{indentation}pass"
                changes[f"delete: {line.strip()}"] = deleted
            for change, new_line in changes.items():
                mutated_code = "\n".join([*lines[:index], new_line, *lines[index + 1 :]])
                if _is_python(mutated_code):
                    yield Mutant(change, index + 1, mutated_code)


def _mutate_line(line: str) -> Iterator[str]:
    """Yield a line with each operator, number, function or condition changed in turn."""
    for token in _TOKEN.finditer(line):
        before, after = line[: token.start()], line[token.end() :]
        if token["number"]:
            yield before + _other_number(token["number"]) + after
        elif token[0] == "-" and re.search(r"(^|[-+*/(,=\[@]|return|else|in)\s*$", before):
            yield before + after  # This is a sign, and not a subtraction.
        elif not token["text"]:
            yield from (before + new + after for old, new in _REPLACEMENTS if old == token[0])

    for call in _UNWRAPPED.finditer(line):
        yield line[: call.start()] + line[call.end() :]
    for call in _LIMITED.finditer(line):
        if argument := _first_of_two_arguments(line, call.end()):
            first, end = argument
            yield f"{line[: call.start()]}({first}){line[end:]}"
    if condition := _CONDITION.match(line):
        yield from (f"{condition[1]} {value}:" for value in (True, False))


def _other_number(text: str) -> str:
    """Return a number of the same type that is 1 more, or twice as much if it is below 1."""
    if text.isdigit():
        return str(int(text) + 1)
    value = float(text)
    return repr(2 * value if 0 < value < 1 else value + 1)


def _first_of_two_arguments(line: str, start: int) -> tuple[str, int] | None:
    """Return the first argument of the call whose bracket is at `start`, and the call's end."""
    depth = 0
    commas = []
    for index in range(start, len(line)):
        if line[index] in "([":
            depth += 1
        elif line[index] in ")]":
            depth -= 1
        elif line[index] == "," and depth == 1:
            commas.append(index)
        if depth == 0:
            return (line[start + 1 : commas[0]], index + 1) if len(commas) == 1 else None
    return None


def _is_python(code: str) -> bool:
    try:
        compile(code, "mutant", "exec")
    except SyntaxError:
        return False
    return True
