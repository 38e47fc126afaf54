"""Variables and structures, with their qualifiers."""

from typing import Any, NamedTuple

from .. import tree
from ..parse import Tree
from ..tree import Constant, Variable
from ..types import DTYPES, VOID, Type
from .context import Context, browsers_name
from .expressions import MOST_NUMBERS, Expressions

# Qualifiers come in this order, with one of each rank at most.
_RANKS = (
    "layout",
    "invariant",
    "flat smooth",
    "centroid",
    "const",
    "in out inout uniform varying attribute",
    "highp mediump lowp",
)
_LAYOUTS = "shared", "packed", "std140", "row_major", "column_major"
_GIVEN = ("position", "normal", "uv", "color")
# People declare these out of habit.
_HABITS = ("uniform", "in", "out")


class Qualifiers(NamedTuple):
    """As they are written."""

    words: frozenset[str] = frozenset()
    layout: tuple[str, ...] = ()
    at: Tree = None


class Declarations:
    """Each public method takes the tree of its name, and returns statements."""

    def __init__(self, context: Context, expressions: Expressions) -> None:
        self.context, self.expression, self.fail = context, expressions, context.fail
        self._has_output = False

    def qualifiers(self, node: Tree, allowed: str, what: str) -> Qualifiers:
        """Refuse any but a precision and those that are `allowed`."""
        words, layout, last = set(), list[str](), -1
        for child in node.children if node else ():
            word = str(getattr(child, "data", child))
            rank = next(i for i, own in enumerate(_RANKS) if word in own.split())
            if word not in f"{allowed} {_RANKS[-1]}".split():
                raise self.fail(child, f"{what} cannot be {word}")
            if rank <= last:
                raise self.fail(child, f"{word} is out of order, or one too many")
            layout += [self._setting(*one.children) for one in getattr(child, "children", ())]
            words.add(word)
            last = rank
        return Qualifiers(frozenset(words), tuple(layout), node)

    def _setting(self, name: Any, number: Any) -> str:
        if (name not in _LAYOUTS or number) and not (
            name == "location" and number and number.rstrip("uU").isdigit()
        ):
            raise self.fail(name, f"there is no such layout as {name}")
        return str(name)

    def type(
        self,
        node: Tree,
        qualifiers: Qualifiers,
        size: Tree = None,
        value: tree.Expression | None = None,
    ) -> Type:
        """With a declarator's `size`. Empty brackets take their length from the first `value`."""
        first, *rest = node.children
        length = len(value.type.parts) if value and value.type.base == "array" else None
        if first.data == "structure":
            type = first.type = getattr(first, "type", None) or self.structure(first)
            type = (
                self.expression.array(type, rest[0].children[0], node, length) if rest[0] else type
            )
        elif not (type := self.expression.type(first, length)):
            raise self.fail(node, f"{self.context.text(node)} is not a type")
        element = type.parts[0] if type.base == "array" else type
        if qualifiers.words & set(_RANKS[-1].split()) and element.base in (
            "bool",
            "struct",
            "void",
        ):
            raise self.fail(qualifiers.at, f"{type} has no precision")
        return self.expression.array(type, size.children[0], size, length) if size else type

    def structure(self, node: Tree) -> Type:
        """Declare one."""
        name, *members = node.children
        type = self._members(str(name or "struct"), members, "")
        if name:
            self.context.declare(name, type)
        return type

    def _members(self, title: str, members: list[Tree], allowed: str) -> Type:
        fields: dict[str, Type] = {}
        for given, kind, *declarators in (member.children for member in members):
            if kind.children[0].data == "structure":
                raise self.fail(kind, "declare this structure outside the other")
            for name, size, value in (declarator.children for declarator in declarators):
                self.context.check_name(name)
                type = self.type(kind, self.qualifiers(given, allowed, "a field"), size)
                if name in fields or value or type is VOID:
                    raise self.fail(
                        name, "a field has a name of its own, a type that is not void, and no value"
                    )
                fields[str(name)] = type
        made = Type(
            title,
            "struct",
            parts=tuple(fields.values()),
            names=tuple(fields),
            is_ours=self.context.is_ours,
        )
        if made.size > MOST_NUMBERS:
            raise self.fail(members[0], f"a structure may hold up to {MOST_NUMBERS:,} numbers")
        return made

    def variables(self, node: Tree) -> list[tree.Statement]:
        """One or more, of one type."""
        context, (given, kind, *declarators) = self.context, node.children
        allowed = " ".join(_RANKS).replace("inout", "") if context.is_global else "const"
        qualifiers = self.qualifiers(
            given, allowed, "a global variable" if context.is_global else "a local variable"
        )
        if kind.children[0].data == "structure":  # it may be named in the first value
            kind.children[0].type = self.structure(kind.children[0])
        made = [
            self._variable(kind, qualifiers, *declarator.children) for declarator in declarators
        ]
        if context.is_global and not context.is_ours and self._storage(qualifiers, node) in _HABITS:
            own = [one.variable for one in made if not one.variable.is_ours]
            if kind.children[0].data != "structure":
                context.replace(node, " ".join(declaration(one, context.stage) for one in own))
        return [one for one in made if not context.is_global]

    def _variable(
        self, kind: Tree, qualifiers: Qualifiers, name: Any, size: Tree, first: Tree
    ) -> tree.Declare:
        context, words = self.context, qualifiers.words
        value = first and self.expression(first)
        type = self.type(kind, qualifiers, size, value)
        if value and value.type is not type:
            self.expression(first, type, f"the value of {name}")
        storage = self._storage(qualifiers, name)
        variable = Variable(
            str(name), type, storage, None, context.is_ours, "flat" in words, context.place(name)
        )
        if fault := _fault(variable, qualifiers, context.stage, first is not None):
            raise self.fail(name, fault)
        if value and (storage == "const" or context.is_global):
            if not isinstance(value, Constant):
                advice = "; assign it in main" * (storage != "const")
                raise self.fail(
                    first, f"the value of {name} must be worked out from constants{advice}"
                )
            variable.value = value.value
        context.declare(name, self._habit(variable, name) or variable)
        context.writes += [variable] * bool(value and storage != "const")
        return tree.Declare(context.place(name), context.scopes[name], value)  # type: ignore[arg-type]

    def _storage(self, qualifiers: Qualifiers, at: Tree) -> str:
        is_vertex, words = self.context.stage == "vertex", qualifiers.words
        found = words & {"const", *_RANKS[5].split()}
        if len(found) > 1 or ("attribute" in found and not is_vertex):
            raise self.fail(at, f"it cannot be {' and '.join(sorted(found))} here")
        word = next(iter(found), "")
        return {"attribute": "in", "varying": "out" if is_vertex else "in"}.get(word, word)

    def _habit(self, variable: Variable, name: Any) -> Variable | None:
        """One of ours, if this is just that declared again; any output is `fragColor`."""
        context = self.context
        if context.is_ours or variable.storage not in _HABITS:
            return None
        is_output = (variable.storage, context.stage) == ("out", "fragment")
        ours = context.scopes.parents.get("fragColor" if is_output else name)
        is_same = isinstance(ours, Variable) and ours.is_ours and ours.type is variable.type
        is_same = is_same and (variable.storage == "out") == (getattr(ours, "storage", "") == "out")
        if (variable.storage, context.stage) == ("in", "vertex") and name in _GIVEN and not is_same:
            raise self.fail(
                name, f"the mesh's {name} is {getattr(ours, 'type', '')}; declare it so"
            )
        if is_output and not is_same:
            raise self.fail(name, "a fragment shader has one output, a vec4")
        if is_output and self._has_output:
            raise self.fail(name, "a fragment shader has only one output")
        self._has_output |= is_output
        return ours if is_same else None  # type: ignore[return-value]

    def qualified(self, node: Tree) -> list[tree.Statement]:
        """Qualifiers that declare nothing: `invariant name;`, a default layout, or a bare type."""
        given, kind = node.children
        words = self.qualifiers(
            given, " ".join(_RANKS) if self.context.is_global else "const", "this"
        ).words
        if words == {"invariant"} and kind:
            target = self.expression(kind.children[0])
            if not (isinstance(target, tree.Read) and target.variable.storage == "out"):
                raise self.fail(kind, "only an output can be invariant")
        elif kind:
            self.type(kind, Qualifiers())
            return []
        elif words != {"layout", "uniform"}:
            raise self.fail(node, "this declares nothing")
        self.context.replace(node, "")
        return []

    def bare_structure(self, node: Tree) -> list[tree.Statement]:
        """One with no variable."""
        self.structure(node.children[0])
        return []

    def precision(self, node: Tree) -> list[tree.Statement]:
        """Everything has high precision, whatever this says."""
        type = self.type(node.children[1], Qualifiers())
        if type.name not in ("float", "int") and type.base != "sampler":
            raise self.fail(node, f"a default precision is for float, int or a sampler, not {type}")
        self.context.replace(node, "")
        return []

    def interface(self, node: Tree) -> list[tree.Statement]:
        """A block of uniforms, which become ordinary ones."""
        context, (given, title, *members, declarator) = self.context, node.children
        qualifiers = self.qualifiers(given, "layout uniform", "a block")
        type = self._members(str(title), members, "layout uniform")
        if (
            "uniform" not in qualifiers.words
            or not context.is_global
            or "sampler" in type.bases
            or "location" in qualifiers.layout
        ):
            raise self.fail(
                node, "a block is global and uniform, and has no location and no samplers"
            )
        context.declare(title, type)
        if declarator:
            name, size, _ = declarator.children
            own = [(name, self.expression.array(type, size.children[0], size) if size else type)]
        else:
            own = list(zip((d.children[0] for m in members for d in m.children[2:]), type.parts))
        made = [Variable(str(name), kind, "uniform") for name, kind in own]
        for (name, _), variable in zip(own, made):
            context.declare(name, variable)
        fields = " ".join(f"{spelt(kind)} {name};" for name, kind in zip(type.names, type.parts))
        context.replace(
            node,
            " ".join([f"struct {browsers_name(title)} {{ {fields} }};", *map(declaration, made)]),
        )
        return []


def spelt(type: Type) -> str:
    """In the text for browsers."""
    if type.base == "array":
        return f"{spelt(type.parts[0])}[{len(type.parts)}]"
    is_own = type.base == "struct" and not type.is_ours
    return (
        browsers_name(type.name)
        if is_own
        else f"highp {type}"
        if type.base == "sampler"
        else type.name
    )


def declaration(variable: Variable, stage: str = "") -> str:
    """Of a user's uniform or varying, for browsers. Our own code fills in an attribute."""
    storage = "" if (variable.storage, stage) == ("in", "vertex") else variable.storage
    name = browsers_name(variable.name)
    return f"{'flat ' * variable.is_flat}{storage} {spelt(variable.type)} {name};"


def _fault(variable: Variable, qualifiers: Qualifiers, stage: str, has_value: bool) -> str:
    type, storage, words = variable.type, variable.storage, qualifiers.words
    is_varying = (storage, stage) in (("out", "vertex"), ("in", "fragment"))
    is_edge = storage in ("in", "out") and not is_varying
    is_nested = any(part.parts for part in type.parts)
    faults = {
        "a variable cannot be void": type is VOID,
        "a const needs a value": storage == "const" and not has_value,
        f"what is {storage} cannot be given a value here": storage in _HABITS and has_value,
        "a sampler must be a uniform": "sampler" in type.bases and storage != "uniform",
        "only what goes between the stages can be flat, smooth or centroid": not is_varying
        and words & {"flat", "smooth", "centroid"},
        "only an output can be invariant": "invariant" in words and storage != "out",
        "only a vertex input or fragment output has a layout, its location": qualifiers.layout
        and (not is_edge or set(qualifiers.layout) != {"location"}),
        f"{type} cannot go in or out of a shader": storage in ("in", "out")
        and not variable.is_ours
        and ("bool" in type.bases or is_nested or (is_edge and type.base not in DTYPES)),
        f"whole numbers cannot be interpolated: write flat {storage}": is_varying
        and not variable.is_flat
        and not type.bases.isdisjoint(("int", "uint")),
    }
    return next((fault for fault, applies in faults.items() if applies), "")
