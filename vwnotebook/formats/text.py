"""Decoding of text files, and splitting them into blocks of complete lines."""

import codecs
from collections.abc import Iterable, Iterator

import webencodings

LATIN_1_FALLBACK = "vwnotebook.latin-1"
"""A codec error handler that reads invalid UTF-8 as Latin-1, so different names stay different."""

TRAILING_BACKSLASH = "＼"
"""The stand-in for a backslash byte that follows invalid UTF-8.

In Shift-JIS and Big5 that byte is the second half of a character, so it must not escape anything.
"""

END_OF_FILE_PADDING = b"\0\x1a"
"""The bytes that old programs append to text files: NUL, and the end-of-file mark of DOS."""

_MAX_TRAILING_WHITESPACE = 80  # A line's final backslash is sought this many bytes back.


def _decode_as_latin_1(error: UnicodeError) -> tuple[str, int]:
    """Return the text for undecodable bytes, and the offset at which decoding resumes."""
    assert isinstance(error, UnicodeDecodeError)
    text = error.object[error.start : error.end].decode("latin-1")
    following = error.object[error.end : error.end + 2]
    # A Latin-1 letter before an escaped quote, as in VRML, is likelier than a two-byte character.
    is_letter = text >= "À"  # The letters of Latin-1 start here.
    is_escaped_quote = is_letter and following == b'\\"'
    if error.encoding == "utf-8" and following.startswith(b"\\") and not is_escaped_quote:
        return text + TRAILING_BACKSLASH, error.end + 1
    return text, error.end


codecs.register_error(LATIN_1_FALLBACK, _decode_as_latin_1)


def decode(data: bytes) -> str:
    """Decode bytes as their byte order mark says, or else as UTF-8. This never fails."""
    text, _encoding = webencodings.decode(data, "utf-8", LATIN_1_FALLBACK)
    return str(text)


def whole_lines(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """Regroup blocks of a text file into blocks of complete lines, in UTF-8 with LF line endings.

    Each block starts and ends with a newline, so the newline between two blocks is in both.
    A line that ends in a backslash stays in the same block as the line that continues it.
    """
    pending = [b"\n"]
    texts, _encoding = webencodings.iter_decode(blocks, "utf-8", LATIN_1_FALLBACK)
    for text in texts:
        data = text.encode()
        # A CR at the very end may be half of a CRLF.
        lines_end = max(data.rfind(b"\n"), data.rfind(b"\r", 0, -1)) + 1
        tail = data[max(lines_end - _MAX_TRAILING_WHITESPACE, 0) : lines_end].rstrip()
        can_end_block = bool(tail) and not tail.endswith(b"\\")
        if can_end_block:
            yield _normalize_block(b"".join([*pending, data[:lines_end]]))
            pending = [b"\n"]
            data = data[lines_end:]
        pending.append(data)
    yield _normalize_block(b"".join(pending).rstrip(END_OF_FILE_PADDING) + b"\n")


def _normalize_block(block: bytes) -> bytes:
    """Convert a block's line endings to LF, and its typographic characters to ASCII."""
    if b"\r" in block:
        block = block.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    # In UTF-8, the characters to replace start with these bytes. Most blocks have none of them.
    if b"\xc2" in block or b"\xe2" in block or b"\xef" in block:
        block = replace_typographic_characters(block.decode()).encode()
    return block


def replace_typographic_characters(text: str) -> str:
    """Undo the no-break spaces, minus signs and byte order marks in text pasted from the web."""
    return text.replace("\xa0", " ").replace("\u2212", "-").replace("\ufeff", "")
