"""The public names of the package, and what their docstrings say, for the API reference."""

import ast
import inspect
import itertools
import re
from collections.abc import Iterable
from types import ModuleType
from typing import NamedTuple

import traitlets

import vwnotebook as vw

# The reference's introduction covers the first two groups, and the architecture the last.
UNLISTED_NAMES = {
    *("update", "hold_trait_notifications", "observe", "setup_instance"),
    *("model_id", "get_state"),
    "drawable",
}
_SECTION_HEADING = re.compile(r"^(\w[\w ]*)\n-{3,}\n", re.MULTILINE)
_ENTRY = re.compile(r"^(?P<heading>\S.*)\n?(?P<description>(?: +.*\n?|\n)*)", re.MULTILINE)


class Entry(NamedTuple):
    """A parameter, an attribute, a result or an error, as a NumPy-style docstring lists it."""

    name: str
    accepted_values: str
    description: str


class Docstring(NamedTuple):
    """A NumPy-style docstring."""

    text: str
    """All that comes before the first section."""
    sections: dict[str, str]

    def entries(self, heading: str) -> list[Entry]:
        """Return the entries of a section, such as "Parameters"."""
        entries = []
        for match in _ENTRY.finditer(self.sections.get(heading, "")):
            name, _, accepted_values = match["heading"].partition(" : ")
            entries.append(Entry(name, accepted_values, " ".join(match["description"].split())))
        return entries


def parse_docstring(value: object) -> Docstring:
    """Return what was written about a value. A field's help counts as its docstring."""
    if isinstance(value, traitlets.TraitType):
        text = value.help
    elif value.__doc__ == type(value).__doc__:  # That describes its type, and not the value.
        text = ""
    else:
        text = value.__doc__
    introduction, *parts = _SECTION_HEADING.split(inspect.cleandoc(text or ""))
    sections: dict[str, str] = {}
    for heading, body in zip(parts[::2], parts[1::2]):
        sections[heading] = sections.get(heading, "") + body
    return Docstring(introduction.strip(), sections)


def members(owner: type | ModuleType) -> list[str]:
    """Return the public names that the reference lists under a class or module."""
    names = module_members(owner) if inspect.ismodule(owner) else class_members(owner)
    distinct_names = dict.fromkeys(names)
    return [
        name for name in distinct_names if not name.startswith("_") and name not in UNLISTED_NAMES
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


def attribute_docstrings(cls: type) -> dict[str, str]:
    """Return the docstring under each annotated name of a class, which Python does not keep."""
    definition = ast.parse(inspect.getsource(cls)).body[0]
    return {
        statement.target.id: following.value.value
        for statement, following in itertools.pairwise(definition.body)
        if isinstance(statement, ast.AnnAssign) and isinstance(following, ast.Expr)
    }
