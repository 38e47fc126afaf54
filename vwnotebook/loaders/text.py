"""Bytes into text."""

import codecs

ERRORS = "vwnotebook.latin-1"
"""For `errors=`: a byte that is not UTF-8 is read as Latin-1, so different names stay different."""


def _as_latin_1(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("latin-1"), error.end


codecs.register_error(ERRORS, _as_latin_1)
