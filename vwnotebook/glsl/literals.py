"""The values of numeric literals."""

import re

from .types import FLOAT, INT, UINT, Type

_INTEGER = re.compile(r"(?P<digits>0[xX][0-9a-fA-F]+|0[0-7]*|[1-9][0-9]*)(?P<unsigned>[uU]?)")
_FLOAT = re.compile(
    r"(?P<digits>(?:[0-9]+\.[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|[0-9]+[eE][-+]?[0-9]+)[fF]?"
)
_MAX_INTEGER_CHARACTERS = 100
_MAX_INTEGER = 2**32 - 1


def parse_integer(digits: str) -> int:
    """Return the value of a hexadecimal, octal or decimal integer that has no suffix."""
    if digits.startswith(("0x", "0X")):
        return int(digits, 16)
    if digits.startswith("0"):
        return int(digits, 8)
    return int(digits)


def parse_number(text: str) -> tuple[Type, int | float]:
    """Return the type and value of a literal. A malformed one raises a ValueError."""
    if match := _FLOAT.fullmatch(text):
        return FLOAT, float(match["digits"])

    match = _INTEGER.fullmatch(text)
    if match is None or len(text) > _MAX_INTEGER_CHARACTERS:
        cause = f"{text[:40]} is not a number"
        if text.endswith(("f", "F")) and text[:-1].isdigit():
            cause += f"; write {text[:-1]}.0"
        raise ValueError(cause)

    value = parse_integer(match["digits"])
    if value > _MAX_INTEGER:
        raise ValueError(f"{text} does not fit in 32 bits")
    type = UINT if match["unsigned"] else INT
    return type, value
