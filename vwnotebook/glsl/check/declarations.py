"""Variables and structures, with their qualifiers."""

from typing import Any

from .. import tree
from ..dialect import Dialect
from ..parse import Tree
from ..run import operators
from ..tree import Constant, Expression, Variable
from ..types import VOID, Type, basic
from .blocks import declare_block
from .context import Context, Initializer, span
from .expressions import MAX_NUMBERS, Expressions
from .folding import applied
from .qualifiers import (
    INTERFACE,
    OF_GLOBALS,
    PRECISIONS,
    Qualifiers,
    fault_of,
    read_qualifiers,
    storage_of,
)
from .spelling import spelt


class Declarations:
    """Each kind of declaration has the method of its name, which returns statements."""

    def __init__(self, context: Context, expressions: Expressions) -> None:
        self.context, self.expression, self.fail = context, expressions, context.fail
        self.output: Variable | None = None
        """The fragment shader's own name for the colour that is drawn, if it declares one."""

    def type(
        self, node: Tree, qualifiers: Qualifiers, size: Tree = None, length: int | None = None
    ) -> Type:
        """With a declarator's `size`. Empty brackets take the `length` of the first value."""
        first, *rest = node.children
        if first.data == "structure":
            type = first.type = getattr(first, "type", None) or self.structure(first)
            type = (
                self.expression.array(type, rest[0].children[0], node, length) if rest[0] else type
            )
        elif not (type := self.expression.type(first, length)):
            raise self.fail(node, f"{self.context.text(node)} is not a type")
        element = type.parts[0] if type.base == "array" else type
        if qualifiers.words & set(PRECISIONS.split()) and element.base in (
            "bool",
            "struct",
            "void",
        ):
            raise self.fail(qualifiers.at, f"{type} has no precision")
        return self.expression.array(type, size.children[0], size, length) if size else type

    def structure(self, node: Tree) -> Type:
        """Declare one."""
        name, *members = node.children
        type = self.members(str(name or "struct"), members, "")
        if name:
            self.context.declare(name, type)
        return type

    def members(self, title: str, members: list[Tree], allowed: str) -> Type:
        """The type of a structure or block, whose fields may have the `allowed` qualifiers."""
        fields: dict[str, Type] = {}
        for given, kind, *declarators in (member.children for member in members):
            if kind.children[0].data == "structure":
                raise self.fail(kind, "declare this structure outside the other")
            for name, size, value in (declarator.children for declarator in declarators):
                self.context.check_name(name)
                qualifiers = read_qualifiers(self.context, given, allowed, "a field")
                type = self.type(kind, qualifiers, size)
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
        if made.size > MAX_NUMBERS:
            raise self.fail(members[0], f"a structure may hold up to {MAX_NUMBERS:,} numbers")
        return made

    def variables(self, node: Tree) -> list[tree.Statement]:
        """One or more, of one type."""
        context, (given, kind, *declarators) = self.context, node.children
        if context.is_global:
            qualifiers = read_qualifiers(context, given, OF_GLOBALS, "a global variable")
        else:
            qualifiers = read_qualifiers(context, given, "const", "a local variable")
        has_structure = kind.children[0].data == "structure"
        if has_structure:  # it may be named in the first value
            kind.children[0].type = self.structure(kind.children[0])
        first_edit = len(context.edits)
        made = [self._variable(kind, qualifiers, *one.children) for one in declarators]
        if not context.is_global:
            return list(made)
        is_interface = storage_of(context, qualifiers, node) in INTERFACE
        values = [(one, d.children[2]) for one, d in zip(made, declarators) if one.value]
        # GLSL ES 3.00 has no way to write these values, so they are assigned before main.
        is_deferred = any(is_interface or not isinstance(one.value, Constant) for one, _ in values)
        if is_deferred and has_structure:
            raise self.fail(kind, "declare this structure apart from its variables")
        for one, first in values if is_deferred else ():
            self._defer(one, context.browsers_text(first, first_edit))
        if (is_interface or is_deferred) and not (context.is_ours or has_structure):
            context.rewrite(node, [one.variable for one in made if not one.variable.is_ours])
        return []

    def _defer(self, declared: tree.Declare, text: str) -> None:
        variable = declared.variable
        assert declared.value is not None
        if variable.storage == "uniform":
            if variable.name in self.context.given:
                return
            variable.is_computed = True
        self.context.initializers.append(Initializer(variable, declared.value, text))

    def _variable(
        self, kind: Tree, qualifiers: Qualifiers, name: Any, size: Tree, first: Tree
    ) -> tree.Declare:
        context, value = self.context, None
        if first is None:
            type = self.type(kind, qualifiers, size)
        elif first.data == "braces" and context.source.dialect is Dialect.DESKTOP:
            type = self.type(kind, qualifiers, size, len(first.children))
            value = self._listed(first, type, f"the value of {name}")
        else:
            value = self.expression(first)
            length = len(value.type.parts) if value.type.base == "array" else None
            type = self.type(kind, qualifiers, size, length)
            value = self.expression.coerced(first, value, type, f"the value of {name}")
        storage = storage_of(context, qualifiers, name)
        variable = Variable(
            str(name),
            type,
            storage,
            is_ours=context.is_ours,
            is_flat="flat" in qualifiers.words,
            place=context.place(name),
            location=qualifiers.location,
        )
        if fault := fault_of(context, variable, qualifiers, first is not None):
            raise self.fail(name, fault)
        if isinstance(value, Constant):
            if storage == "const" or (context.is_global and not storage):
                variable.value = value.value
        elif value and (storage == "const" or (context.is_global and context.is_strict)):
            advice = "" if storage == "const" else "; assign it in main"
            raise self.fail(first, f"the value of {name} must be worked out from constants{advice}")
        if (storage, context.stage) == ("out", "fragment") and not context.is_ours:
            variable = self._output(variable, name)
        elif storage in INTERFACE and not (context.is_ours or value):
            variable = self._ours_again(variable) or variable
        context.declare(name, variable)
        if value and storage != "const":
            context.writes.append(variable)
        return tree.Declare(context.place(name), variable, value)

    def _listed(self, node: Tree, type: Type, what: str) -> Expression:
        """A value that may be a list in braces, which browsers get as a constructor."""
        if node.data != "braces":
            return self.expression(node, type, what)
        parts = type.parts or [basic(type.base, *type.shape[1:])] * sum(type.shape[:1])
        if len(parts) != len(node.children):
            raise self.fail(node, f"{type} is not a list of {len(node.children)}")
        values = [self._listed(child, part, what) for child, part in zip(node.children, parts)]
        (start, end), last = span(node), span(node.children[-1])[1]
        self.context.edits += [(start, start + 1, f"{spelt(type)}("), (last, end, ")")]
        try:
            return applied(type, operators.constructor(type, parts), values)
        except TypeError as error:
            raise self.fail(node, f"{type}: {error}") from None

    def _ours_again(self, variable: Variable) -> Variable | None:
        """The variable of ours that this declares again, as people do out of habit."""
        ours = self.context.scopes.parents.get(variable.name)
        if not (isinstance(ours, Variable) and ours.is_ours and ours.type is variable.type):
            return None
        return ours if (variable.storage == "out") == (ours.storage == "out") else None

    def _output(self, variable: Variable, name: Any) -> Variable:
        """The first `vec4` is `fragColor`. Outputs for other draw buffers are not shown."""
        frag_color = self.context.scopes.parents["gl_FragColor"]
        assert isinstance(frag_color, Variable)
        is_first = self.output is None and (self.context.is_strict or not variable.location)
        is_color = variable.type.base == "float" and len(variable.type.shape) < 2
        if self.context.is_strict and not is_first:
            raise self.fail(name, "a fragment shader has only one output")
        if is_first and variable.type is frag_color.type:
            variable = frag_color
        elif is_first and (self.context.is_strict or not is_color):
            raise self.fail(name, "a fragment shader has one output, a vec4")
        else:
            variable.storage = ""
        self.output = variable if is_first else self.output
        return variable

    def qualified(self, node: Tree) -> list[tree.Statement]:
        """Qualifiers that declare nothing: `invariant name;`, a default layout, or a bare type."""
        given, kind = node.children
        allowed = OF_GLOBALS if self.context.is_global else "const"
        words = read_qualifiers(self.context, given, allowed, "this").words
        is_early_test = words == {"layout", "in"} and not self.context.is_strict
        if words == {"invariant"} and kind:
            target = self.expression(kind.children[0])
            if not (isinstance(target, tree.Read) and target.variable.storage == "out"):
                raise self.fail(kind, "only an output can be invariant")
        elif kind:
            self.type(kind, Qualifiers())
            return []
        elif words != {"layout", "uniform"} and not is_early_test:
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
        """A block of uniforms or varyings."""
        declare_block(self, node)
        return []
