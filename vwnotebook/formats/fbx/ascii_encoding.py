"""The ASCII encoding of FBX."""

import re

import numpy as np

from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt, limit_error
from ..load_context import LoadContext
from ..numbers import LineError, parse_floats
from ..text import decode
from .records import Record

_TOKEN = re.compile(
    r"""
      ;[^\r\n]*                                     # a comment
    | "(?P<string>[^"]*+)"
    | \*\d+\s*+\{\s*+(?:a:)?(?P<array>[^{}]*+)\}
    | (?P<name>[\w|]++)[ \t]*+:
    | (?P<brace>[{}])
    | (?P<word>[^\s,;{}"\0\x1a]++)
    """,
    re.VERBOSE,
)
_INTEGER = re.compile(r"[-+]?\d{1,20}")
_VERSION = re.compile(r"FBXVersion[ \t]*:\s*(\d{1,9})")
_MAX_HEADER_BYTES = 1 << 16


def read_version(data: bytes) -> int:
    """Return an ASCII file's version, such as 7400, or 0 if it states none."""
    match = _VERSION.search(decode(data[:_MAX_HEADER_BYTES]))
    return int(match[1]) if match else 0


def parse(data: bytes, context: LoadContext) -> Record:
    """Return the root of an ASCII file's records."""
    text = decode(data)
    root = record = Record("")
    parents = [root]

    def error(cause: str, offset: int) -> LoadError:
        return LoadError(context.path, cause, f"line {text.count(chr(10), 0, offset) + 1}")

    for count, token in enumerate(_TOKEN.finditer(text)):
        if count > limits.MAX_FBX_ITEMS:
            raise limit_error(context.path, limits.MAX_FBX_ITEMS, "records and values")
        match token.lastgroup:
            case "name":
                record = Record(token["name"])
                parents[-1].children.append(record)
            case "string":
                record.values.append(token["string"].replace("&quot;", '"'))
            case "word":
                record.values.append(_number_or_word(token["word"]))
            case "array":
                try:
                    record.values.append(_parse_array(token["array"]))
                except LineError as fault:
                    raise error(f"{excerpt(record.name)}: {fault.cause}", token.start()) from None
            case "brace" if token["brace"] == "{":
                parents.append(record)
            case "brace":
                if len(parents) == 1:
                    raise error("this brace closes nothing", token.start())
                parents.pop()
    if len(parents) > 1:
        raise error("it is cut short", len(text))
    return root


def _number_or_word(word: str) -> int | float | str:
    if _INTEGER.fullmatch(word):
        return int(word)
    try:
        return float(word)
    except ValueError:
        return word


def _parse_array(text: str) -> Array:
    """Return numbers as floats. Even times fit, since 2⁵³ of FBX's ticks are over two days."""
    data = f" {' '.join(text.replace(',', ' ').split())}\n".encode()
    return parse_floats(data, np.array([len(data)]))[0]
