"""Rewrite reference.md from the fields and docstrings:  python docs/write_reference.py"""

import ast
import inspect
import itertools
from collections.abc import Iterable
from pathlib import Path
from types import FunctionType, ModuleType

import traitlets

import vwnotebook as vw

PAGE = Path(__file__).with_name("reference.md")
# The introduction covers these.
COMMON_METHODS = "update", "hold_trait_notifications", "observe", "setup_instance"
INTRODUCTION = """# Reference

Every public name of `import vwnotebook as vw`; Shift+Tab says more. A class also has what
its bases have. Whatever has fields has `update`, `hold_trait_notifications` and the rest of
traitlets, and widgets have the rest of ipywidgets. `python docs/write_reference.py` writes
this page.
"""


def members(owner: type | ModuleType) -> list[str]:
    """Return the public names that the reference lists under a class or module."""
    names = module_members(owner) if inspect.ismodule(owner) else class_members(owner)
    distinct_names = dict.fromkeys(names)
    return [
        name for name in distinct_names if not name.startswith("_") and name not in COMMON_METHODS
    ]


def module_members(module: ModuleType) -> Iterable[str]:
    """Return a module's `__all__`, or else the names that it defines and does not import."""
    if hasattr(module, "__all__"):
        return module.__all__
    return [
        name
        for name, value in vars(module).items()
        if getattr(value, "__module__", "") == module.__name__
    ]


def class_members(cls: type) -> list[str]:
    """Return the names that the package defines on a class, except those of its public bases."""
    listed_elsewhere = {ancestor for base in public_bases(cls) for ancestor in base.__mro__}
    names = list(getattr(cls, "__dataclass_fields__", ()))
    for base in cls.__mro__:
        if base.__module__.startswith("vwnotebook") and base not in listed_elsewhere:
            names += vars(base)
    return names


def public_bases(cls: type) -> list[type]:
    """Return the base classes that have a section of their own, with the nearest first."""
    return [base for base in cls.__mro__[1:] if getattr(vw, base.__name__, None) is base]


def class_definition(cls: type) -> ast.ClassDef:
    """Return the syntax tree of a class's source."""
    return ast.parse(inspect.getsource(cls)).body[0]


def summary(value: object) -> str:
    """Return the first line that was written about a value, escaped for a Markdown table."""
    if isinstance(value, traitlets.TraitType):
        text = value.help
    elif inspect.isclass(value):  # Its `__doc__` may be generated, so the source is read.
        text = ast.get_docstring(class_definition(value))
    elif value.__doc__ == type(value).__doc__:  # That describes its type, and not the value.
        text = ""
    else:
        text = value.__doc__
    first_line, _, _ = inspect.cleandoc(text or "").partition("\n")
    return first_line.replace("|", "\\|")


def attribute_docstrings(cls: type) -> dict[str, str]:
    """Return the docstring under each annotated name of a class, which Python does not keep."""
    return {
        statement.target.id: following.value.value
        for statement, following in itertools.pairwise(class_definition(cls).body)
        if isinstance(statement, ast.AnnAssign) and isinstance(following, ast.Expr)
    }


def format_parameters(function: FunctionType) -> str:
    """Return a function's parameters as Markdown, with "=" after each that has a default."""
    words = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.name == "self":
            continue
        if parameter.kind is parameter.VAR_POSITIONAL:
            words.append(rf"\*{parameter.name}")
        elif parameter.kind is parameter.VAR_KEYWORD:
            words.append(rf"\*\*{parameter.name}")
        elif parameter.default is parameter.empty:
            words.append(parameter.name)
        else:
            words.append(f"{parameter.name}=")
    return f"({', '.join(words)})"


def format_default(value: object) -> str:
    """Return " = " and a field's default if that is a flag, number or word, or else ""."""
    default = getattr(value, "default_value", None)
    if isinstance(default, float):
        return f" = {default:g}"
    if isinstance(default, bool | int | str) and default != "":
        return f" = {default!r}"
    return ""


def table_lines(owner: type | ModuleType, names: list[str]) -> list[str]:
    """Return the lines of a Markdown table of these members of a class or module."""
    if not names:
        return []
    docstrings = attribute_docstrings(owner) if inspect.isclass(owner) else {}

    lines = ["| name | is |", "|---|---|"]
    for name in names:
        value = getattr(owner, name, None)
        suffix = format_parameters(value) if inspect.isfunction(value) else format_default(value)
        description = docstrings.get(name) or summary(value)
        lines.append(f"| `{name}`{suffix} | {description} |")
    return [*lines, ""]


def section_lines(name: str, owner: type | ModuleType) -> list[str]:
    """Return the lines of the section about one class or module."""
    description = summary(owner)
    if inspect.isclass(owner) and public_bases(owner):
        description += f" A `{public_bases(owner)[0].__name__}`."
    return [f"## `{name}`\n", f"{description}\n", *table_lines(owner, members(owner))]


def page() -> str:
    """Return the whole text of the reference."""
    function_names = []
    sections = []
    for name in vw.__all__:
        value = getattr(vw, name)
        if inspect.isclass(value) or inspect.ismodule(value):
            sections += section_lines(name, value)
        else:
            function_names.append(name)
    return "\n".join([INTRODUCTION, "## Functions\n", *table_lines(vw, function_names), *sections])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
