"""The arithmetic of `#if`. Every result wraps to 64 bits, so none can grow without bound."""

import operator
import re
from collections.abc import Callable, Mapping

from .literals import parse_integer

_BITS = 64
_TOKEN = re.compile(r"\w+|<<|>>|[<>=!]=|&&|\|\||\S")
_NUMBER = re.compile(r"(0[xX][0-9a-fA-F]{1,16}|0[0-7]{0,22}|[1-9][0-9]{0,19})[uUlL]{0,3}")
# The binary operators are grouped from the lowest precedence to the highest.
_OPERATOR_GROUPS = ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_PRECEDENCE = {
    symbol: level for level, group in enumerate(_OPERATOR_GROUPS) for symbol in group.split()
}
_MALFORMED_MESSAGE = "an #if takes whole numbers and macros that are defined"


def _divide(left: int, right: int) -> int:
    """Return the quotient rounded towards zero, as in C."""
    magnitude = abs(left) // abs(right)
    return magnitude if (left < 0) == (right < 0) else -magnitude


_UNARY_OPERATORS: dict[str, Callable[[int], int]] = {
    "+": operator.pos,
    "-": operator.neg,
    "~": operator.invert,
    "!": operator.not_,
}
_BINARY_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "||": lambda left, right: bool(left or right),
    "&&": lambda left, right: bool(left and right),
    "|": operator.or_,
    "^": operator.xor,
    "&": operator.and_,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "<<": operator.lshift,
    ">>": operator.rshift,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "%": lambda left, right: left - right * _divide(left, right),
}


def evaluate_condition(text: str, constants: Mapping[str, int], undefined_value: int | None) -> int:
    """Return the value of a condition whose macros are expanded. A mistake raises a ValueError.

    A name that is left takes its value from `constants`. Any other name has `undefined_value`,
    or is a mistake if that is None.
    """
    parser = _ConditionParser(text, constants, undefined_value)
    value = parser.parse_conditional(is_evaluated=True)
    if parser.peek():
        raise ValueError(_MALFORMED_MESSAGE)
    return value


def _wrap(number: int) -> int:
    """Return a number wrapped to the range of a signed 64-bit integer."""
    half_range = 1 << (_BITS - 1)
    return (number + half_range) % (2 * half_range) - half_range


def _apply_binary(symbol: str, left: int, right: int) -> int:
    """Return the result of a binary operator, and refuse operands for which it is undefined."""
    if symbol in ("/", "%") and right == 0:
        raise ValueError("this #if divides by zero")
    if symbol in ("<<", ">>") and not 0 <= right < _BITS:
        raise ValueError(f"a shift in an #if is by 0 to {_BITS - 1} bits, not {right}")
    return _wrap(_BINARY_OPERATORS[symbol](left, right))


class _ConditionParser:
    """A precedence-climbing parser that evaluates as it goes.

    An operand that `&&`, `||` or `?:` skips is parsed with `is_evaluated` false. It may then
    divide by zero or use an undefined name.
    """

    def __init__(
        self, text: str, constants: Mapping[str, int], undefined_value: int | None
    ) -> None:
        self._token_stack: list[str] = _TOKEN.findall(text)[::-1]
        self._constants = constants
        self._undefined_value = undefined_value

    def peek(self) -> str:
        """Return the next token without consuming it, or "" at the end."""
        return self._token_stack[-1] if self._token_stack else ""

    def _advance(self) -> str:
        """Consume and return the next token, or "" at the end."""
        return self._token_stack.pop() if self._token_stack else ""

    def _expect(self, token: str) -> None:
        """Consume the next token, which must be this one."""
        if self._advance() != token:
            raise ValueError(_MALFORMED_MESSAGE)

    def parse_conditional(self, is_evaluated: bool) -> int:
        """Parse a whole expression, which may have a `?:`, and return its value."""
        condition = self._parse_binary(0, is_evaluated)
        if self.peek() != "?":
            return condition
        self._advance()
        if_true = self.parse_conditional(is_evaluated and condition != 0)
        self._expect(":")
        if_false = self.parse_conditional(is_evaluated and condition == 0)
        return if_true if condition else if_false

    def _parse_binary(self, min_precedence: int, is_evaluated: bool) -> int:
        """Parse operands that are joined by operators of at least this precedence."""
        left = self._parse_unary(is_evaluated)
        while self.peek() in _PRECEDENCE and _PRECEDENCE[self.peek()] >= min_precedence:
            symbol = self._advance()
            short_circuits = (symbol == "&&" and left == 0) or (symbol == "||" and left != 0)
            right = self._parse_binary(_PRECEDENCE[symbol] + 1, is_evaluated and not short_circuits)
            if is_evaluated:
                left = _apply_binary(symbol, left, right)
        return left

    def _parse_unary(self, is_evaluated: bool) -> int:
        """Parse a number, a name or an expression in brackets, with any unary operators."""
        token = self._advance()
        if token in _UNARY_OPERATORS:
            return _wrap(_UNARY_OPERATORS[token](self._parse_unary(is_evaluated)))
        if token == "(":
            value = self.parse_conditional(is_evaluated)
            self._expect(")")
            return value
        if number := _NUMBER.fullmatch(token):
            return _wrap(parse_integer(number[1]))

        if token.isidentifier() and token != "defined":
            if not is_evaluated:
                return 0
            constant = self._constants.get(token, self._undefined_value)
            if constant is not None:
                return constant
        raise ValueError(_MALFORMED_MESSAGE)
