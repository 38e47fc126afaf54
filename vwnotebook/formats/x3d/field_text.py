"""The parsing of the text of X3D fields, which is the same in both encodings."""

import re

import numpy as np

from ...transforms import Array
from ..errors import excerpt
from ..numbers import parse_exactly, word_starts

QUOTED_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"', re.DOTALL)
"""A string in double quotes. The group is its content, still with its escapes."""
_SEPARATOR = re.compile(r"[\s,]")
_INTEGER = re.compile(r"[-+]?\d+")
_FLOAT = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_BLOCK_LENGTH = 1 << 20  # Numbers are parsed about this many characters at a time.
_MIN_BYTES_FOR_NUMPY = 512  # In less text than this, Python counts words faster than NumPy.
_DECIMAL_COMMA_SAMPLE_LENGTH = 10_000  # This many characters are examined for decimal commas.


def parse_strings(text: str) -> list[str]:
    """Return the strings of an MFString. People often leave the quotes off a single one."""
    if quoted := QUOTED_STRING.findall(text):
        return [re.sub(r'\\(["\\])', r"\1", string) for string in quoted]
    unquoted = text.strip()
    return [unquoted] if unquoted else []


def parse_numbers(text: str, dtype: type) -> Array:
    """Parse decimal numbers between blanks and commas, as `float` or `np.int64`.

    A bad word raises a ValueError whose message can follow the field's name.
    """
    blocks: list[Array] = [np.empty(0, dtype)]
    start = 0
    # The text is parsed in blocks, so that a large field is never in memory twice.
    while start < len(text):
        separator = _SEPARATOR.search(text, start + _BLOCK_LENGTH)
        end = separator.end() if separator else len(text)
        block = text[start:end].replace(",", " ").replace("\xa0", " ").strip()
        data = f" {block} ".encode(errors="replace")
        count = len(data.split() if len(data) < _MIN_BYTES_FOR_NUMPY else word_starts(data))
        numbers = parse_exactly(data, dtype, count)
        if numbers is None:
            raise ValueError(_describe_bad_word(block, dtype))
        blocks.append(numbers)
        start = end
    return np.concatenate(blocks)


def _describe_bad_word(text: str, dtype: type) -> str:
    """Return a clause that quotes the first word of `text` that is not a number of this type."""
    if dtype is np.int64:
        pattern, expected = _INTEGER, "a whole number"
    else:
        pattern, expected = _FLOAT, "a number"
    bad_word = next((word for word in text.split() if not pattern.fullmatch(word)), text)
    return f"has {excerpt(bad_word)}, which is not {expected}"


def has_decimal_commas(text: str, width: int) -> bool:
    """Return whether a list of vectors, of `width` numbers each, seems to use decimal commas.

    Commas are blanks in X3D, so "2,5" reads as two numbers. The mistake shows in the grouping:
    neither the commas nor the blanks then separate whole vectors.
    """
    # Decimal commas are suspected only with no points, and with a comma between two digits.
    if "." in text or "," not in text or not re.search(r"\d,\d", text):
        return False
    sample = text[:_DECIMAL_COMMA_SAMPLE_LENGTH]
    # If no blank within a line separates two numbers, then the commas must be the separators.
    if not re.search(r"\d\s+-?\d", sample.replace("\n", ",")):
        return False

    between_commas = [len(group.split()) for group in sample.split(",")]
    between_blanks = [len(group.replace(",", " ").split()) for group in sample.split()]
    if len(sample) < len(text):  # The last group may have been cut off.
        del between_commas[-1:], between_blanks[-1:]
    commas_split_vectors = any(count % width for count in between_commas)
    blanks_split_vectors = any(count % width for count in between_blanks)
    return commas_split_vectors and blanks_split_vectors
