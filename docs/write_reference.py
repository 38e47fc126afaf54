"""Rewrite reference.md from the fields and docstrings:  python docs/write_reference.py"""

import ast
import inspect
import itertools
from pathlib import Path

import traitlets

import vwnotebook as vw

PAGE = Path(__file__).with_name("reference.md")
COMMON = "update", "hold_trait_notifications"
HEAD = """# Reference

Every public name of `import vwnotebook as vw`; Shift+Tab says more. A class also has what
its bases have. Whatever has fields has `update`, `hold_trait_notifications` and the rest of
traitlets, and widgets have the rest of ipywidgets. `python docs/write_reference.py` writes
this page.
"""


def members(thing):
    """The names that the package defines on a module or class, less those of a public base."""
    if inspect.ismodule(thing):
        own = (n for n, v in vars(thing).items() if getattr(v, "__module__", "") == thing.__name__)
        names = getattr(thing, "__all__", own)
    else:
        listed = {above for base in bases(thing) for above in base.__mro__}
        ours = (b for b in thing.__mro__ if b.__module__.startswith("vwnotebook"))
        names = [name for base in ours if base not in listed for name in vars(base)]
        names = [*getattr(thing, "__dataclass_fields__", ()), *names]
    return [
        name for name in dict.fromkeys(names) if not name.startswith("_") and name not in COMMON
    ]


def bases(cls):
    return [base for base in cls.__mro__[1:] if getattr(vw, base.__name__, None) is base]


def summary(value):
    """What was written about this very thing: not its type's docstring, nor a generated list."""
    if isinstance(value, traitlets.TraitType):
        text = value.help
    elif inspect.isclass(value):
        text = ast.get_docstring(ast.parse(inspect.getsource(value)).body[0])
    else:
        text = value.__doc__ if value.__doc__ != type(value).__doc__ else ""
    return inspect.cleandoc(text or "").partition("\n")[0].replace("|", "\\|")


def attribute_docs(cls):
    """The text under each annotated name of a class, which Python does not keep."""
    body = ast.parse(inspect.getsource(cls)).body[0].body
    return {
        name.target.id: text.value.value
        for name, text in itertools.pairwise(body)
        if isinstance(name, ast.AnnAssign) and isinstance(text, ast.Expr)
    }


def form(value):
    """A function's arguments, or a field's default."""
    if inspect.isfunction(value):
        own = [p for p in inspect.signature(value).parameters.values() if p.name != "self"]
        stars = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}
        words = (stars.get(p.kind, "") + p.name + "=" * (p.default is not p.empty) for p in own)
        return f"({', '.join(words)})".replace("*", "\\*")
    default = getattr(value, "default_value", None)
    return (
        f" = {default!r}"
        if isinstance(default, bool | int | str) and default != ""
        else f" = {default:g}"
        if isinstance(default, float)
        else ""
    )


def table(thing, names):
    values = ((name, getattr(thing, name, None)) for name in names)
    own = attribute_docs(thing) if inspect.isclass(thing) else {}
    rows = [
        f"| `{name}`{form(value)} | {own.get(name) or summary(value)} |" for name, value in values
    ]
    return ["| name | is |", "|---|---|", *rows, ""] if rows else []


def page():
    things = {name: getattr(vw, name) for name in vw.__all__}
    whole = {n: t for n, t in things.items() if inspect.isclass(t) or inspect.ismodule(t)}
    lines = [HEAD, "## Functions\n", *table(vw, [name for name in things if name not in whole])]
    for name, thing in whole.items():
        above = (
            [f"A `{base.__name__}`." for base in bases(thing)[:1]] if inspect.isclass(thing) else []
        )
        lines += [
            f"## `{name}`\n",
            " ".join([summary(thing), *above]) + "\n",
            *table(thing, members(thing)),
        ]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
