"""X3D files opened, in either encoding, with their PROTO instances expanded."""

import itertools
from dataclasses import replace
from pathlib import Path
from typing import Any

import webencodings

from .. import limits
from ..errors import LoadError, excerpt
from ..reading import Reading
from ..text import ERRORS
from .classic_encoding import parse_classic
from .document import Document, Element, Proto
from .xml_encoding import parse_xml

# The fields of a PROTO instance, each with the file that wrote it, whose units it is in.
Arguments = dict[str, tuple[Any, Document]]


class Files:
    """The model's file and those that it inlines or takes prototypes from, each parsed once."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._documents: dict[Path, Document] = {}
        self._expanding: list[Proto] = []
        self.node_count = 0

    def document(self, path: Path) -> Document:
        """A file as written."""
        if path not in self._documents:
            blocks = self._reading.blocks(path, share=0.4 * (path == self._reading.path))
            document = Document(path, self._reading.note)
            if not (first := next(blocks, b"")):
                raise LoadError(path, "the file is empty", "line 1")
            first = first.lstrip()
            if webencodings.decode(first[:200], "utf-8")[0].lstrip().startswith("<"):
                parse_xml(document, itertools.chain([first], blocks))
            else:
                text, _ = webencodings.decode(b"".join([first, *blocks]), "utf-8", ERRORS)
                parse_classic(document, text)
            self._documents[path] = document
        return self._documents[path]

    def nodes(self, document: Document) -> list[Element]:
        """A file's nodes, with each PROTO instance replaced by its body."""
        return list(self._expand_all(document.nodes, {}, {}))

    def _expand_all(self, value: Any, arguments: Arguments, copies: dict[Element, Element]) -> Any:
        if not isinstance(value, list):
            return value
        for element in value:
            if element not in copies:
                copies[element] = self._expand(element, arguments, copies)
        return [copies[element] for element in value]

    def _expand(
        self, element: Element, arguments: Arguments, copies: dict[Element, Element]
    ) -> Element:
        self.node_count += 1
        if self.node_count > limits.NODES:
            raise element.fail(f"over the limit of {limits.NODES:,} nodes")
        fields = {}
        for name, value in element.fields.items():
            fields[name] = self._expand_all(value, arguments, copies)
        sources = {}
        for name, to in element.bindings.items():
            if to in arguments:
                fields[name], sources[name] = arguments[to]
        proto = element.proto and self._resolve(element.proto)
        if not proto or not proto.body:
            return replace(element, fields=fields, sources=sources)
        if proto in self._expanding:
            raise element.fail("this PROTO contains itself")
        self._expanding.append(proto)
        inner: dict[Element, Element] = {}
        given = {
            n: (self._expand_all(v, {}, inner), proto.document) for n, v in proto.defaults.items()
        }
        if unsorted := fields.pop("", None):
            fields["children"] = unsorted
        given |= {n: (v, sources.get(n, element.document)) for n, v in fields.items()}
        # Only a body's first node is drawn.
        first: Element = self._expand_all(proto.body[:1], given, inner)[0]
        self._expanding.pop()
        return replace(first, name=element.name or first.name or proto.name)

    def _resolve(self, proto: Proto) -> Proto | None:
        if proto.urls is None:
            return proto
        files = [url.partition("#")[0] for url in proto.urls]
        path = self._reading.find(files, proto.document.path, "EXTERNPROTO file")
        if path is None:
            return None
        wanted = next((url.partition("#")[2] for url in proto.urls if "#" in url), "")
        defined = [p for p in self.document(path).protos.values() if p.urls is None]
        found = next((p for p in defined if wanted in ("", p.name)), None)
        if found is None:
            self._reading.note(f"{path.name} has no PROTO {excerpt(wanted)}.")
        return found
