"""X3D files opened, in either encoding, with their PROTO instances expanded."""

import functools
import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from .. import limits
from ..errors import LimitError, LoadError, excerpt
from ..load_context import LoadContext, concatenated
from ..side_files import WORLDS
from ..text import decode
from .classic_encoding import parse_classic
from .document import Document, Element, Proto, Route, strings
from .routes import Routes, port
from .xml_encoding import read_xml

# The fields of a PROTO instance, each with the file that wrote it, whose units it is in.
Arguments = dict[str, tuple[Any, Document]]


class Files:
    """The model's file and those that it inlines or takes prototypes from, each parsed once."""

    def __init__(self, context: LoadContext) -> None:
        self._reading = context
        self._documents: dict[Path, Document] = {}
        self._expanding: list[Proto] = []
        self.node_count = 0
        self.routes = Routes()
        self._interfaces: dict[Element, Element] = {}  # what ROUTEs to each PROTO instance go to
        self._resolve = functools.cache(self._find_proto)
        self._locate = functools.cache(self._locate_all)

    def document(self, path: Path) -> Document:
        """A file as written."""
        if path not in self._documents:
            blocks = self._reading.blocks(path, share=0.4 * (path == self._reading.path))
            document = Document(path, self._reading)
            if not (first := next(blocks, b"")):
                raise LoadError(path, "the file is empty", "line 1")
            first = first.lstrip()
            if decode(first[:200]).lstrip().startswith("<"):
                read_xml(document, itertools.chain([first], blocks))
            else:
                parse_classic(document, decode(concatenated(itertools.chain([first], blocks))))
            self._documents[path] = document
        return self._documents[path]

    @contextmanager
    def skipping_damage(self, path: Path) -> Iterator[None]:
        """Around reading a side file: if it is broken, the rest of the model still shows."""
        expanding = len(self._expanding)
        try:
            yield
        except LimitError:
            raise
        except LoadError as error:
            del self._expanding[expanding:]
            self._documents.setdefault(path, Document(path, self._reading))
            self._reading.note(f"{path.name} was left out: {error}.")

    def nodes(self, document: Document) -> list[Element]:
        """A file's nodes, with each PROTO instance replaced by its body."""
        nodes = list(self._expand_all(document.nodes, {}, copies := dict[Element, Element]()))
        self._connect(document.routes, copies)
        self.routes.settle()
        return nodes

    def _connect(self, routes: list[Route], copies: dict[Element, Element]) -> None:
        for source, output, target, input in routes:
            source.work(100)
            if source in copies and target in copies:
                start, end = (self._interfaces.get(copies[e], copies[e]) for e in (source, target))
                self.routes.add(port(start, output), port(end, input))

    def _expand_all(self, value: Any, arguments: Arguments, copies: dict[Element, Element]) -> Any:
        if not isinstance(value, list):
            return value
        self._reading.work(len(value), self._reading.path, "a list of nodes")
        for element in value:
            if element not in copies:
                copies[element] = self._expand(element, arguments, copies)
        return [copies[element] for element in value]

    def _expand(
        self, element: Element, arguments: Arguments, copies: dict[Element, Element]
    ) -> Element:
        self.node_count += 1
        element.spend(1, limits.NODES, "nodes, with PROTOs expanded")
        element.work(10 * len(element.fields))
        fields = {}
        for name, value in element.fields.items():
            fields[name] = self._expand_all(value, arguments, copies)
        sources = {}
        for name, to in element.bindings.items():
            if to in arguments:
                fields[name], sources[name] = arguments[to]
        for name in fields:
            if name.endswith(("url", "Url")) and isinstance(text := fields[name], str):
                self._locate(text, element.document.path)
        proto = element.proto and self._resolve(element.proto)
        if not proto or not proto.body:
            return replace(element, fields=fields, sources=sources, template=element)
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
        # Only a body's first node is drawn, but the others may move it.
        first: Element = self._expand_all(proto.body[: None if proto.routes else 1], given, inner)[
            0
        ]
        self._expanding.pop()
        self._connect(proto.routes, inner)
        interface = replace(element)
        for written, copy in inner.items():
            for name, to in written.bindings.items():
                self.routes.join(port(self._interfaces.get(copy, copy), name), port(interface, to))
        first.name = element.name or first.name or proto.name
        self._interfaces[first] = interface
        return first

    def _locate_all(self, urls: str, beside: Path) -> None:
        """Whatever a node names is the model's own, drawn or not."""
        for url in strings(urls):
            self._reading.protect(url, beside)

    def _find_proto(self, proto: Proto) -> Proto | None:
        if proto.urls is None:
            return proto
        files = [url.partition("#")[0] for url in proto.urls]
        path = self._reading.find(files, proto.document.path, "EXTERNPROTO file", WORLDS)
        if path is None:
            return None
        wanted = next((url.partition("#")[2] for url in proto.urls if "#" in url), "")
        defined = list[Proto]()
        with self.skipping_damage(path):
            defined = [p for p in self.document(path).protos.values() if p.urls is None]
        found = next((p for p in defined if wanted in ("", p.name)), None)
        if found is None:
            self._reading.note(f"{path.name} has no PROTO {excerpt(wanted)}.")
        return found
