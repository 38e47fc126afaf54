"""The opening of X3D files, in either encoding."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import LimitError, LoadError
from ..load_context import LoadContext, join_blocks
from ..text import decode
from .classic_encoding import parse_classic
from .document import Document
from .xml_encoding import parse_x3d_xml

PARSING_PROGRESS = 0.4
"""The fraction of the load that parsing the main file counts as."""
_SNIFF_BYTES = 200  # This many bytes are decoded to tell XML from the classic encoding.


class DocumentCache:
    """The main file, and those that Inline and EXTERNPROTO name. Each is parsed once."""

    def __init__(self, context: LoadContext) -> None:
        self._context = context
        self._documents: dict[Path, Document] = {}

    def open(self, path: Path) -> Document:
        """Return a file as it is written, with its prototype instances not yet expanded."""
        if path not in self._documents:
            self._documents[path] = self._parse(path)
        return self._documents[path]

    @contextmanager
    def skipping_if_broken(self, path: Path) -> Iterator[None]:
        """Turn a LoadError from a referenced file into a note. A LimitError is still raised."""
        try:
            yield
        except LimitError:
            raise
        except LoadError as error:
            # An empty document keeps the file from being parsed again.
            self._documents.setdefault(path, Document(path, self._context))
            self._context.note(f"{path.name} was left out: {error}.")

    def _parse(self, path: Path) -> Document:
        """Parse a file. Its first character says which encoding it is in, and not its suffix."""
        progress = PARSING_PROGRESS if path == self._context.path else 0
        later_blocks = self._context.blocks(path, progress)
        first_block = next(later_blocks, b"")
        if not first_block:
            raise LoadError(path, "the file is empty", "line 1")
        first_block = first_block.lstrip()
        blocks = itertools.chain([first_block], later_blocks)

        document = Document(path, self._context)
        if decode(first_block[:_SNIFF_BYTES]).lstrip().startswith("<"):
            parse_x3d_xml(document, blocks)
        else:
            parse_classic(document, decode(join_blocks(blocks)))
        return document
