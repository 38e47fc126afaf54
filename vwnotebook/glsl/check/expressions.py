"""The type checker for expressions."""

from collections.abc import Callable

import numpy as np
from lark import Token

from .. import tree
from ..literals import parse_number
from ..parse import SyntaxNode
from ..run import operators, values
from ..tree import Constant, Expression, Variable, is_pure
from ..types import BOOL, DTYPES, INT, UINT, Type, array_of, basic_type
from . import calls
from .context import Context
from .conversions import coerce, convert_if_allowed, promote, suggest_floats
from .folding import make_operation, make_scalar
from .lvalues import check_and_record_assignment
from .memory import MAX_SCALARS_IN_TYPE
from .selections import select_element, select_field

_FLOAT_OPERATOR_HINTS = {"%": "for floats, write mod(x, y)", "^": "for a power, write pow(x, y)"}


class ExpressionChecker:
    """A visitor that makes typed expressions of parse trees, and folds the constant ones.

    The rule `x` of grammar.lark is handled by `_check_x`, which takes the node and its children.
    """

    def __init__(self, context: Context) -> None:
        self.context = context

    def check(self, node: SyntaxNode) -> Expression:
        """Return the typed expression for a node. A mistake raises a GlslError."""
        handler: Callable[..., Expression] = getattr(self, f"_check_{node.data}")
        expression = handler(node, *node.children)
        if _builds_aggregate(expression):
            self.context.memory.temporaries += expression.type.size
        return expression

    def check_as(self, node: SyntaxNode, type: Type, description: str) -> Expression:
        """Check an expression that must have this type. `description` names it in the error."""
        return coerce(self.context, node, self.check(node), type, description)

    def check_condition(self, node: SyntaxNode) -> Expression:
        """Check an expression that must be a bool."""
        return self.check_as(node, BOOL, "a condition")

    # Types, which the grammar parses as expressions

    def resolve_type(self, node: SyntaxNode, implied_length: int | None = None) -> Type | None:
        """Return the type that an expression names, or None if it names no type.

        `implied_length` is the length of an array whose brackets are empty.
        """
        if node.data == "identifier":
            name = node.children[0]
            if name in ("true", "false"):
                return None
            symbol = self.context.resolve_and_translate(name)
            return symbol if isinstance(symbol, Type) else None

        if node.data == "subscript":
            element_node, length_node = node.children
            element = self.resolve_type(element_node)
            if element is not None:
                return self.resolve_array_type(node, element, length_node, implied_length)
        return None

    def resolve_array_type(
        self,
        node: SyntaxNode,
        element: Type,
        length_node: SyntaxNode | None,
        implied_length: int | None = None,
    ) -> Type:
        """Return an array type of the written length, or else of the implied one.

        Errors are reported at `node`.
        """
        context = self.context
        if element.base == "array":
            raise context.error(node, "there are no arrays of arrays")
        if element.base == "void":
            raise context.error(node, "there are no arrays of void")

        length = implied_length if length_node is None else self._evaluate_length(length_node)
        if length is None or length < 1:
            raise context.error(node, "an array's size must be a constant whole number above 0")
        if length * element.size > MAX_SCALARS_IN_TYPE:
            raise context.error(node, f"an array may hold up to {MAX_SCALARS_IN_TYPE:,} numbers")
        limit_message = context.memory.add_array_type(element, length)
        if limit_message:
            raise context.error(node, limit_message)
        return array_of(element, length)

    def _evaluate_length(self, node: SyntaxNode) -> int | None:
        """Return the value of an array's length, or None if it is not a constant integer."""
        length = self.check(node)
        if isinstance(length, Constant) and length.type in (INT, UINT):
            return int(length.value[0])
        return None

    # Primary and postfix expressions

    def _check_identifier(self, node: SyntaxNode, name: Token) -> Expression:
        if name in ("true", "false"):
            return make_scalar(BOOL, name == "true")
        symbol = self.context.resolve_and_translate(name)
        if not isinstance(symbol, Variable):
            kind = "type" if isinstance(symbol, Type) else "function"
            raise self.context.error(node, f"{name} is a {kind}, not a value")
        if symbol.storage == "const":
            return Constant(symbol.type, symbol.value)
        self.context.function.uses.add(symbol)
        return tree.VariableRef(symbol.type, symbol)

    def _check_number(self, node: SyntaxNode, text: Token) -> Expression:
        try:
            type, value = parse_number(text)
        except ValueError as error:
            raise self.context.error(node, str(error)) from None
        return make_scalar(type, value)

    def _check_parenthesized(self, _: SyntaxNode, inner: SyntaxNode) -> Expression:
        return self.check(inner)

    def _check_initializer_list(self, node: SyntaxNode, *_: SyntaxNode) -> Expression:
        """Refuse a list in braces. Where a dialect allows one, the declaration handles it."""
        cause = "write a constructor in place of these braces, as in float[](1., 2.)"
        raise self.context.error(node, cause)

    def _check_subscript(
        self, node: SyntaxNode, operand_node: SyntaxNode, index_node: SyntaxNode | None
    ) -> Expression:
        context = self.context
        name = operand_node.children[0]
        is_frag_data = not context.is_strict and name == "gl_FragData"
        if is_frag_data and index_node is not None and context.text_of(index_node) == "0":
            return self._check_alias(node, name.update(value="gl_FragColor"))

        operand = self.check(operand_node)
        if index_node is None:
            raise context.error(node, "these brackets need an index")
        if not operand.type.shape and operand.type.base != "array":
            raise context.error(node, f"{operand.type} has no elements")
        return select_element(context, operand, index_node, self.check(index_node))

    def _check_field_selection(
        self, node: SyntaxNode, operand_node: SyntaxNode, name: Token
    ) -> Expression:
        context = self.context
        if operand_node.data == "identifier" and operand_node.children[0] not in context.scopes:
            # A member of an `in` or `out` block is declared under the name "instance.member".
            member_name = f"{operand_node.children[0]}.{name}"
            if member_name in context.globals:
                return self._check_alias(node, name.update(value=member_name))
        return select_field(context, self.check(operand_node), name)

    def _check_alias(self, node: SyntaxNode, name: Token) -> Expression:
        """Check a node that as a whole stands for the variable of this name."""
        reference = self._check_identifier(node, name)
        # Checking the name has just recorded an edit that translates it.
        translated_name = self.context.edits[-1].replacement
        self.context.replace(node, translated_name)
        return reference

    def _check_call(
        self, node: SyntaxNode, callee: SyntaxNode, *argument_nodes: SyntaxNode
    ) -> Expression:
        context = self.context
        is_length = callee.data == "field_selection" and callee.children[1] == "length"
        if is_length and not argument_nodes:
            return calls.check_length_call(context, node, self.check(callee.children[0]))

        constructed_type = self.resolve_type(callee, len(argument_nodes))
        if len(argument_nodes) == 1 and context.text_of(argument_nodes[0]) == "void":
            argument_nodes = ()
        call = calls.CallSite(node, callee, argument_nodes, list(map(self.check, argument_nodes)))
        if constructed_type is not None:
            return calls.check_constructor_call(context, call, constructed_type)
        return calls.check_function_call(context, call)

    # Operators

    def _check_postfix_increment(
        self, node: SyntaxNode, operand_node: SyntaxNode, operator_node: SyntaxNode
    ) -> Expression:
        operator = operator_node.children[0]
        return self._check_increment(node, operator, operand_node, is_postfix=True)

    def _check_prefix(
        self, node: SyntaxNode, operator: Token, operand_node: SyntaxNode
    ) -> Expression:
        if operator in ("++", "--"):
            return self._check_increment(node, operator, operand_node, is_postfix=False)
        operand = self.check(operand_node)
        function = operators.resolve_unary(operator, operand.type)
        if function is None:
            raise self.context.error(node, f"{operator} does not take {operand.type}")
        return make_operation(operand.type, function, [operand])

    def _check_increment(
        self, node: SyntaxNode, operator: Token, operand_node: SyntaxNode, *, is_postfix: bool
    ) -> Expression:
        """Check `++` or `--`, which becomes a compound assignment of 1."""
        target = self.check(operand_node)
        if not target.type.is_numeric:
            raise self.context.error(node, f"{operator} does not take {target.type}")
        check_and_record_assignment(self.context, operand_node, target)

        amount = make_scalar(basic_type(target.type.base), 1)
        function = np.add if operator == "++" else np.subtract
        target_text = self.context.text_of(operand_node)
        return tree.Assignment(target.type, target, amount, target_text, function, is_postfix)

    def _check_binary(
        self, _: SyntaxNode, left_node: SyntaxNode, operator: Token, right_node: SyntaxNode
    ) -> Expression:
        left = self.check(left_node)
        right = self.check(right_node)
        if operator not in ("<<", ">>"):
            left = promote(self.context, left_node, left, right.type)
            right = promote(self.context, right_node, right, left.type)
        type, function = self._resolve_binary(
            operator, [left_node, right_node], left.type, right.type
        )

        # A right operand that may have side effects must not run where the left one decides.
        if operator == "&&" and not is_pure(right):
            return tree.Conditional(BOOL, left, right, make_scalar(BOOL, False))
        if operator == "||" and not is_pure(right):
            return tree.Conditional(BOOL, left, make_scalar(BOOL, True), right)
        return make_operation(type, function, [left, right])

    def _resolve_binary(
        self, operator: Token, operand_nodes: list[SyntaxNode], left: Type, right: Type
    ) -> operators.Overload:
        """Return the overload of a binary operator for these types, or raise an error."""
        overload = operators.resolve_binary(operator, left, right)
        if overload is not None:
            return overload

        hint = suggest_floats(
            self.context,
            operand_nodes,
            [left, right],
            lambda types: operators.resolve_binary(operator, *types) is not None,
        )
        if not hint:
            hint = _operator_hint(operator, left, right)
        raise self.context.error(operator, f"{left} {operator} {right}{hint}")

    def _check_ternary(
        self,
        node: SyntaxNode,
        condition_node: SyntaxNode,
        true_node: SyntaxNode,
        false_node: SyntaxNode,
    ) -> Expression:
        context = self.context
        condition = self.check_condition(condition_node)
        if_true = self.check(true_node)
        if_false = self.check(false_node)
        if_true = convert_if_allowed(context, true_node, if_true, if_false.type)
        if_false = convert_if_allowed(context, false_node, if_false, if_true.type)

        type = if_true.type
        if if_false.type is not type:
            hint = suggest_floats(
                context,
                [true_node, false_node],
                [type, if_false.type],
                lambda types: types[0] is types[1],
            )
            raise context.error(node, f"the sides of ?: are {type} and {if_false.type}{hint}")
        if type.base not in DTYPES:
            raise context.error(node, f"in WebGL, ?: cannot give {type}; use if")

        if is_pure(if_true) and is_pure(if_false):
            return make_operation(type, values.select, [condition, if_true, if_false])
        return tree.Conditional(type, condition, if_true, if_false)

    def _check_assignment(
        self,
        _: SyntaxNode,
        target_node: SyntaxNode,
        operator_node: SyntaxNode,
        value_node: SyntaxNode,
    ) -> Expression:
        context = self.context
        operator: Token = operator_node.children[0]
        target = self.check(target_node)
        target_text = context.text_of(target_node)
        check_and_record_assignment(context, target_node, target)
        if operator == "=":
            value = self.check_as(value_node, target.type, f"what is assigned to {target_text}")
            return tree.Assignment(target.type, target, value, target_text)

        binary_operator = operator.update(value=operator.removesuffix("="))
        value = promote(context, value_node, self.check(value_node), target.type)
        type, function = self._resolve_binary(
            binary_operator, [target_node, value_node], target.type, value.type
        )
        if type is not target.type:
            operation = f"{target.type} {binary_operator} {value.type}"
            raise context.error(operator, f"{operation} is {type}, which {target_text} cannot hold")
        return tree.Assignment(type, target, value, target_text, function)

    def _check_sequence(
        self, node: SyntaxNode, first_node: SyntaxNode, second_node: SyntaxNode
    ) -> Expression:
        first = self.check(first_node)
        second = self.check(second_node)
        bases = first.type.bases | second.type.bases
        if "void" in bases or "array" in bases:
            raise self.context.error(node, "in WebGL, a comma takes no arrays and nothing void")
        return tree.Sequence(second.type, first, second)


def _builds_aggregate(expression: Expression) -> bool:
    """Return whether an expression makes a new array or structure each time that it runs."""
    if not expression.type.is_aggregate:
        return False
    if isinstance(expression, tree.Selection):
        has_varying_index = isinstance(expression.key, Expression)
        return has_varying_index
    return isinstance(expression, tree.Operation | tree.Call)


def _operator_hint(operator: str, left: Type, right: Type) -> str:
    """Return the end of the message for a binary operator that does not take these types."""
    if operator in _FLOAT_OPERATOR_HINTS and "float" in (left.base, right.base):
        return f": {_FLOAT_OPERATOR_HINTS[operator]}"
    if operator in ("<", ">", "<=", ">=") and left is right and left.shape:
        return ": vectors are compared by lessThan and the like"
    return " has no meaning"
