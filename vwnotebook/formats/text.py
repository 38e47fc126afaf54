"""Bytes into text, and text into blocks of whole lines."""

import codecs
from collections.abc import Iterable, Iterator

import webencodings

ERRORS = "vwnotebook.latin-1"
"""For `errors=`: a byte that is not UTF-8 is read as Latin-1, so different names stay different."""
TRAILING_BACKSLASH = "＼"
"""0x5C after such a byte. In Shift-JIS and Big5 it is half a letter, and escapes nothing."""


def _as_latin_1(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    text = error.object[error.start : error.end].decode("latin-1")
    following = error.object[error.end : error.end + 2]
    ends_quotation = following == b'\\"' and text >= "À"  # likelier a Latin-1 letter, as in VRML
    if error.encoding == "utf-8" and following.startswith(b"\\") and not ends_quotation:
        return text + TRAILING_BACKSLASH, error.end + 1
    return text, error.end


codecs.register_error(ERRORS, _as_latin_1)


def decode(data: bytes) -> str:
    """Text in UTF-8, or in what its byte order mark says."""
    return str(webencodings.decode(data, "utf-8", ERRORS)[0])


def whole_lines(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """UTF-8 blocks with plain newlines. Each starts and ends with one, which neighbours share.

    A line that ends in a backslash stays in the same block as the next.
    """
    waiting = [b"\n"]
    for text in webencodings.iter_decode(blocks, "utf-8", ERRORS)[0]:
        data = text.encode()
        # A CR at the very end may be half of a CRLF.
        cut = max(data.rfind(b"\n"), data.rfind(b"\r", 0, -1)) + 1
        tail = data[max(cut - 80, 0) : cut].rstrip()
        if tail and not tail.endswith(b"\\"):
            yield _tidy(b"".join([*waiting, data[:cut]]))
            waiting, data = [b"\n"], data[cut:]
        waiting.append(data)
    yield _tidy(b"".join(waiting).rstrip(b"\0\x1a") + b"\n")


def _tidy(block: bytes) -> bytes:
    if b"\r" in block:
        block = block.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if b"\xc2" in block or b"\xe2" in block or b"\xef" in block:
        block = unpasted(block.decode()).encode()
    return block


def unpasted(text: str) -> str:
    """Without the special blanks and minus signs that come with text from a web page."""
    return text.replace("\xa0", " ").replace("\u2212", "-").replace("\ufeff", "")
