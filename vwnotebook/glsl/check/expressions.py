"""The types of expressions. Those that are constant are worked out here."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .. import tree
from ..parse import Tree
from ..run import operators, values
from ..tree import Constant, Expression, Function, Variable
from ..types import BOOL, DTYPES, FLOAT, INT, UINT, VOID, Type, array_of, basic, vector
from .context import Context

MOST_NUMBERS = 16_384  # in one variable
_SWIZZLES = "xyzw", "rgba", "stpq"
_WHOLE = re.compile(r"(0[xX][0-9a-fA-F]+|0[0-7]*|[1-9][0-9]*)([uU]?)")
_REAL = re.compile(r"((?:[0-9]+\.[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|[0-9]+[eE][-+]?[0-9]+)[fF]?")
_IMPLICIT = re.compile(r"dFd[xy]|fwidth|texture(Proj)?(Offset)?")  # these take derivatives
_HINTS = {"%": "for floats, write mod(x, y)", "^": "for a power, write pow(x, y)"}


def constant(type: Type, number: Any) -> Constant:
    """A scalar."""
    return Constant(type, np.array([number]).astype(DTYPES[type.base]))


def applied(type: Type, operation: Callable[..., Any], operands: list[Expression]) -> Expression:
    """An operation; or its value, if its operands are constant."""
    if all(isinstance(operand, Constant) for operand in operands):
        with np.errstate(all="ignore"):
            return Constant(type, operation(*(operand.value for operand in operands)))  # type: ignore[attr-defined]
    return tree.Apply(type, operation, operands)


def is_pure(node: Expression) -> bool:
    """Whether it surely has no effect, and so may run in any lane."""
    if isinstance(node, tree.Part):
        return is_pure(node.whole) and (not isinstance(node.key, Expression) or is_pure(node.key))
    return isinstance(node, Constant | tree.Read) or (
        isinstance(node, tree.Apply) and all(map(is_pure, node.operands))
    )


class Expressions:
    """Each kind of tree has the method of its name."""

    def __init__(self, context: Context) -> None:
        self.context, self.fail = context, context.fail

    def __call__(self, node: Tree, wanted: Type | None = None, what: str = "") -> Expression:
        """With `wanted`, it must have that type to be `what` it is for."""
        found: Expression = getattr(self, f"_{node.data}")(node, *node.children)
        if wanted and found.type is not wanted:
            hint = self.advice([node], [found.type], lambda types: types == [wanted])
            if wanted is BOOL and found.type.is_number and isinstance(found, tree.Assign):
                hint = "; to compare, write =="
            raise self.fail(node, f"{what} must be {wanted}, and this is {found.type}{hint}")
        return found

    def advice(
        self, nodes: Sequence[Tree], types: list[Type], fits: Callable[[list[Type]], Any]
    ) -> str:
        """How to write the whole numbers among some operands, if floats would do."""
        floats = [basic("float", *t.shape) if t.base in ("int", "uint") else t for t in types]
        if floats == types or not fits(floats):
            return ""
        texts = (
            (self.context.text(n), new)
            for n, old, new in zip(nodes, types, floats)
            if old is not new
        )
        return ": write " + " and ".join(
            f"{text}.0" if text.lstrip("-").isdigit() else f"{new}({text})" for text, new in texts
        )

    def type(self, node: Tree, length: int | None = None) -> Type | None:
        """The type that an expression names, if it does. `length` is for empty brackets."""
        if node.data == "name":
            symbol = (
                self.context.find(node.children[0])
                if node.children[0] not in ("true", "false")
                else None
            )
            return symbol if isinstance(symbol, Type) else None
        if node.data == "index" and (element := self.type(node.children[0])):
            return self.array(element, node.children[1], node, length)
        return None

    def array(self, element: Type, size: Tree, at: Tree, length: int | None = None) -> Type:
        """Of a size as it is written, or with none, of this `length`."""
        if element.base in ("array", "void"):
            raise self.fail(at, f"there are no arrays of {'arrays' if element.parts else 'void'}")
        if size is not None:
            given = self(size)
            length = (
                int(given.value[0])
                if isinstance(given, Constant) and given.type in (INT, UINT)
                else None
            )
        if length is None or length < 1:
            raise self.fail(at, "an array's size must be a constant whole number above 0")
        if length * element.size > MOST_NUMBERS:
            raise self.fail(at, f"an array may hold up to {MOST_NUMBERS:,} numbers")
        return array_of(element, length)

    def writable(self, node: Tree, target: Expression) -> None:
        """Refuse what cannot be assigned."""
        while isinstance(target, tree.Part):
            if isinstance(target.key, list) and len(set(target.key)) < len(target.key):
                raise self.fail(node, "a swizzle that is assigned has each component once")
            target = target.whole
        if not isinstance(target, tree.Read):
            cause = "constant" if isinstance(target, Constant) else "not a variable"
            raise self.fail(node, f"{self.context.text(node)} is {cause}, so it cannot be assigned")
        variable = target.variable
        if variable.storage not in ("", "out") or "sampler" in variable.type.bases:
            kind = {"uniform": "a uniform", "in": "an input"}.get(variable.storage, "read only")
            raise self.fail(node, f"{variable.name} is {kind}; copy it to a variable to change it")
        self.context.writes.append(variable)

    def _name(self, node: Tree, name: Any) -> Expression:
        if name in ("true", "false"):
            return constant(BOOL, name == "true")
        if not isinstance(symbol := self.context.find(name), Variable):
            raise self.fail(
                node,
                f"{name} is a {'type' if isinstance(symbol, Type) else 'function'}, not a value",
            )
        if symbol.storage == "const":
            return Constant(symbol.type, symbol.value)
        self.context.function.uses.add(symbol)
        return tree.Read(symbol.type, symbol)

    def _number(self, node: Tree, text: str) -> Expression:
        if real := _REAL.fullmatch(text):
            with np.errstate(over="ignore"):
                return constant(FLOAT, float(real[1]))
        if not (whole := _WHOLE.fullmatch(text)) or len(text) > 100:
            hint = f"; write {text[:-1]}.0" if text[:-1].isdigit() and text[-1] in "fF" else ""
            raise self.fail(node, f"{text[:40]} is not a number{hint}")
        number = int(whole[1], 16 if "x" in text.lower() else 8 if text[0] == "0" else 10)
        if number >> 32:
            raise self.fail(node, f"{text} does not fit in 32 bits")
        return constant(UINT if whole[2] else INT, np.int64(number))

    def _group(self, _: Tree, inner: Tree) -> Expression:
        return self(inner)

    def _sequence(self, node: Tree, first: Tree, second: Tree) -> Expression:
        a, b = self(first), self(second)
        if not (a.type.bases | b.type.bases).isdisjoint(("void", "array")):
            raise self.fail(node, "in WebGL, a comma takes no arrays and nothing void")
        return tree.Sequence(b.type, a, b)

    def _choice(self, node: Tree, test: Tree, first: Tree, second: Tree) -> Expression:
        condition, yes, no = self(test, BOOL, "a condition"), self(first), self(second)
        if yes.type is not no.type:
            hint = self.advice([first, second], [yes.type, no.type], lambda t: t[0] is t[1])
            raise self.fail(node, f"the sides of ?: are {yes.type} and {no.type}{hint}")
        if yes.type.base not in DTYPES:
            raise self.fail(node, f"in WebGL, ?: cannot give {yes.type}; use if")
        if is_pure(yes) and is_pure(no):
            return applied(yes.type, values.select, [condition, yes, no])
        return tree.Choice(yes.type, condition, yes, no)

    def _operator(
        self, at: Tree, sign: str, nodes: list[Tree], a: Type, b: Type
    ) -> operators.Operation:
        if found := operators.binary(sign, a, b):
            return found
        hint = self.advice(nodes, [a, b], lambda types: operators.binary(sign, *types))
        if not hint and sign in _HINTS and "float" in (a.base, b.base):
            hint = f": {_HINTS[sign]}"
        elif not hint and sign[0] in "<>" and sign not in ("<<", ">>") and a is b and a.shape:
            hint = ": vectors are compared by lessThan and the like"
        raise self.fail(at, f"{a} {sign} {b}{hint or ' has no meaning'}")

    def _binary(self, _: Tree, left: Tree, sign: Any, right: Tree) -> Expression:
        a, b = self(left), self(right)
        type, operation = self._operator(sign, str(sign), [left, right], a.type, b.type)
        if sign in ("&&", "||") and not is_pure(b):
            decided = constant(BOOL, sign == "||")
            return tree.Choice(BOOL, a, *((b, decided) if sign == "&&" else (decided, b)))
        return applied(type, operation, [a, b])

    def _assignment(self, _: Tree, left: Tree, how: Tree, right: Tree) -> Expression:
        (sign,), target, text = how.children, self(left), self.context.text(left)
        self.writable(left, target)
        if sign == "=":
            return tree.Assign(
                target.type, target, self(right, target.type, f"what is assigned to {text}"), text
            )
        value = self(right)
        type, operation = self._operator(sign, sign[:-1], [left, right], target.type, value.type)
        if type is not target.type:
            raise self.fail(
                sign, f"{target.type} {sign[:-1]} {value.type} is {type}, which {text} cannot hold"
            )
        return tree.Assign(type, target, value, text, operation)

    def _prefix(self, node: Tree, sign: str, inner: Tree, *, gives_old: bool = False) -> Expression:
        operand = self(inner)
        if sign in ("++", "--") and operand.type.is_number:
            self.writable(inner, operand)
            one, change = (
                constant(basic(operand.type.base), 1),
                np.add if sign == "++" else np.subtract,
            )
            return tree.Assign(
                operand.type, operand, one, self.context.text(inner), change, gives_old
            )
        if len(sign) > 1 or not (found := operators.unary(sign, operand.type)):
            raise self.fail(node, f"{sign} does not take {operand.type}")
        return applied(*found, [operand])

    def _suffix(self, node: Tree, inner: Tree, step: Tree) -> Expression:
        return self._prefix(node, step.children[0], inner, gives_old=True)

    def _index(self, node: Tree, outer: Tree, inner: Tree) -> Expression:
        whole = self(outer)
        if inner is None or not (whole.type.shape or whole.type.base == "array"):
            raise self.fail(
                node,
                "these brackets need an index"
                if inner is None
                else f"{whole.type} has no elements",
            )
        index, parts = self(inner), whole.type.parts
        if index.type not in (INT, UINT):
            hint = f": write int({self.context.text(inner)})" * (index.type is FLOAT)
            raise self.fail(inner, f"an index must be int, and this is {index.type}{hint}")
        type = parts[0] if parts else basic(whole.type.base, *whole.type.shape[1:])
        if not isinstance(index, Constant):
            if "sampler" in type.bases:
                raise self.fail(inner, "an index among samplers must be constant")
            return tree.Part(type, whole, index)
        number, count = int(index.value[0]), len(parts) or whole.type.shape[0]
        if not 0 <= number < count:
            raise self.fail(inner, f"{whole.type} has elements 0 to {count - 1}, and no {number}")
        return _part(type, whole, number)

    def _field(self, _: Tree, outer: Tree, name: Any) -> Expression:
        whole = self(outer)
        if name in (names := whole.type.names):
            return _part(whole.type.parts[names.index(name)], whole, names.index(name))
        sets = (
            letters[: whole.type.shape[0]] for letters in _SWIZZLES if len(whole.type.shape) == 1
        )
        if len(name) > 4 or not (
            letters := next((own for own in sets if set(name) <= set(own)), "")
        ):
            known = ", ".join(names) or "xyzw"[: whole.type.size * (len(whole.type.shape) == 1)]
            raise self.fail(
                name, f"{whole.type} has no .{name}" + f"; it has {known}" * bool(known)
            )
        key = list(map(letters.index, name))
        return _part(vector(whole.type.base, len(key)), whole, key if len(key) > 1 else key[0])

    def _call(self, node: Tree, callee: Tree, *given: Tree) -> Expression:
        if callee.data == "field" and callee.children[1] == "length" and not given:
            if (whole := self(callee.children[0])).type.base != "array":
                raise self.fail(
                    node, f"only an array has .length(); for {whole.type}, write length(v)"
                )
            length = constant(INT, len(whole.type.parts))
            return length if is_pure(whole) else tree.Sequence(INT, whole, length)
        type = self.type(callee, len(given))
        given = () if len(given) == 1 and self.context.text(given[0]) == "void" else given
        arguments = list(map(self, given))
        types = [argument.type for argument in arguments]
        written = f"{self.context.text(callee)}({', '.join(map(str, types))})"
        if type:
            try:
                return applied(type, operators.constructor(type, types), arguments)
            except TypeError as error:
                hint = self.advice(given, types, lambda own: tuple(own) == type.parts)
                raise self.fail(node, written + (hint or f": {error}")) from None
        if callee.data != "name" or not isinstance(
            overloads := self.context.find(callee.children[0]), list
        ):
            raise self.fail(node, f"{self.context.text(callee)} is not a function here")
        if not (function := _overload(overloads, types)):
            alike = [f for f in overloads if len(f.parameters) == len(types)] or overloads
            alike.sort(key=lambda f: -sum(p.type is t for p, t in zip(f.parameters, types)))
            takes = " or ".join(
                f"({', '.join(str(p.type) for p in f.parameters)})" for f in alike[:2]
            )
            hint = self.advice(given, types, lambda own: _overload(overloads, own))
            raise self.fail(node, written + (hint or f": it takes {takes}"))
        return self._called(node, function, given, arguments)

    def _called(
        self, node: Tree, function: Function, given: Sequence[Tree], arguments: list[Expression]
    ) -> Expression:
        context, name = self.context, function.name
        for own, argument, way in zip(given, arguments, function.ways):
            if way != "in":
                self.writable(own, argument)
        if function.operation and not function.needs_lanes and "out" not in function.ways:
            return applied(function.result, function.operation, arguments)
        if not function.operation:
            context.function.calls.setdefault(function, context.place(node))
            context.function.called.append(function)
        elif "Offset" in name:
            offset = next(a for a in reversed(arguments) if a.type.base == "int")
            if not (
                isinstance(offset, Constant) and -8 <= offset.value.min() <= offset.value.max() <= 7
            ):
                raise self.fail(node, "a texture's offset must be constant, from -8 to 7")
        if function.operation and _IMPLICIT.fullmatch(name):
            is_lookup = name.startswith("texture")
            if context.stage == "vertex" and (not is_lookup or arguments[-1].type is FLOAT):
                raise self.fail(
                    node, f"only a fragment shader has {name}{' with a bias' * is_lookup}"
                )
            context.function.uses.add("mipmaps" if is_lookup else "derivatives")
        return tree.Call(function.result, function, arguments)


def _overload(overloads: list[Function], types: list[Type]) -> Function | None:
    fits = (f for f in overloads if [p.type for p in f.parameters] == types and VOID not in types)
    return next(fits, None)


def _part(type: Type, whole: Expression, key: int | list[int]) -> Expression:
    return (
        Constant(type, whole.value[key])
        if isinstance(whole, Constant)
        else tree.Part(type, whole, key)
    )
