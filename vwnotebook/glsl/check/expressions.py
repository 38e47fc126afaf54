"""The types of expressions. Those that are constant are worked out here."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .. import tree
from ..parse import Tree
from ..run import operators, values
from ..tree import Constant, Expression, Variable, is_pure
from ..types import BOOL, DTYPES, FLOAT, INT, UINT, Type, array_of, basic, vector
from .calls import check_call
from .context import Context
from .conversions import converted, widened
from .folding import applied, constant, part

MAX_NUMBERS = 16_384  # in one variable
_SWIZZLES = "xyzw", "rgba", "stpq"
_WHOLE = re.compile(r"(0[xX][0-9a-fA-F]+|0[0-7]*|[1-9][0-9]*)([uU]?)")
_REAL = re.compile(r"((?:[0-9]+\.[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|[0-9]+[eE][-+]?[0-9]+)[fF]?")
_HINTS = {"%": "for floats, write mod(x, y)", "^": "for a power, write pow(x, y)"}


class Expressions:
    """Each kind of tree has the method of its name."""

    def __init__(self, context: Context) -> None:
        self.context, self.fail = context, context.fail

    def __call__(self, node: Tree, wanted: Type | None = None, what: str = "") -> Expression:
        """With `wanted`, it must have that type to be `what` it is for."""
        found: Expression = getattr(self, f"_{node.data}")(node, *node.children)
        is_built = isinstance(found, tree.Apply | tree.Call) or (
            isinstance(found, tree.Part) and isinstance(found.key, Expression)
        )
        if is_built and found.type.parts:
            self.context.memory.temporaries += found.type.size
        return self.coerced(node, found, wanted, what) if wanted else found

    def coerced(self, node: Tree, found: Expression, wanted: Type, what: str) -> Expression:
        """An expression as the `wanted` type, which it must have or convert to implicitly."""
        found = converted(self.context, node, found, wanted)
        if found.type is not wanted:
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
        if length * element.size > MAX_NUMBERS:
            raise self.fail(at, f"an array may hold up to {MAX_NUMBERS:,} numbers")
        if excess := self.context.memory.add_array_type(element, length):
            raise self.fail(at, excess)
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
        yes = converted(self.context, first, yes, no.type)
        no = converted(self.context, second, no, yes.type)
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
        if sign not in ("<<", ">>"):
            a = widened(self.context, left, a, b.type)
            b = widened(self.context, right, b, a.type)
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
        value = widened(self.context, right, self(right), target.type)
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
        is_old_output = not self.context.is_strict and outer.children[0] == "gl_FragData"
        if is_old_output and inner is not None and self.context.text(inner) == "0":
            return self._renamed(node, outer.children[0].update(value="gl_FragColor"))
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
        return part(type, whole, number)

    def _renamed(self, node: Tree, name: Any) -> Expression:
        """Read the variable of this name, for which the whole of `node` stands."""
        value = self._name(node, name)
        self.context.replace(node, self.context.edits[-1][2])
        return value

    def _field(self, node: Tree, outer: Tree, name: Any) -> Expression:
        if outer.data == "name" and outer.children[0] not in self.context.scopes:
            member = f"{outer.children[0]}.{name}"  # of an `in` or `out` block
            if member in self.context.globals:
                return self._renamed(node, name.update(value=member))
        whole = self(outer)
        if name in (names := whole.type.names):
            return part(whole.type.parts[names.index(name)], whole, names.index(name))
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
        return part(vector(whole.type.base, len(key)), whole, key if len(key) > 1 else key[0])

    def _call(self, node: Tree, callee: Tree, *given: Tree) -> Expression:
        return check_call(self, node, callee, given)

    def _braces(self, node: Tree, *_: Tree) -> Expression:
        raise self.fail(node, "write a constructor in place of these braces, as in float[](1., 2.)")
