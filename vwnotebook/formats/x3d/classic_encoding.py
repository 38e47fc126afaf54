"""The classic encoding, and VRML97.

A value's form shows whether it is numbers, strings or nodes, so no table of field types is needed.
"""

import re
from typing import Any

from .. import limits
from ..errors import LoadError, excerpt, over_limit
from .document import STRING, Document, Element, Proto, strings
from .scope import Scope

_BLANK = r"(?:[\s,\x1a\0]++|#[^\n]*+)*+"
_SKIP = re.compile(_BLANK)
_COMMENT = re.compile(r"#[^\n]*")
_WORD = re.compile(r'[^\s,"#\[\]{}]+')
_NUMBERS = re.compile(rf"(?:(?:[-+.\d][\w.+-]*+|(?:TRUE|FALSE|true|false)\b){_BLANK})++")
_NUMBER_LIST = re.compile(r'(?=[-+.\d]|TRUE\b|FALSE\b)(?:[^\]#{}"]++|#[^\n]*+)*+')
_STRINGS = re.compile(rf"(?:{STRING.pattern}{_BLANK})++", re.DOTALL)
_STRING_OR_COMMENT = re.compile(rf"({STRING.pattern})|#[^\n]*", re.DOTALL)
_EXPORTER = re.compile(
    r'(?i)[#"].*(?:export|generat|blender|(?:produced|written|created) (?:by|using|with))(?!.*edit)'
)
_EVENTS = ("eventIn", "eventOut", "inputOnly", "outputOnly")
_DECLARATIONS = (*_EVENTS, "field", "exposedField", "initializeOnly", "inputOutput")


def parse_classic(document: Document, text: str) -> None:
    """Fill in a document."""
    path = document.path
    header = re.match(r"\s*#(?:VRML|X3D)\s+V(\d\.\d)", text, re.IGNORECASE)
    if not header:
        cause = f"it starts with {excerpt(text[:40])}, not with <X3D>, #X3D or #VRML V2.0"
        raise LoadError(path, cause, "line 1")
    if header[1] == "1.0":
        raise LoadError(path, "VRML 1.0 is not read; convert it to VRML97 or X3D", "line 1")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if path == document.context.path:
        document.context.names_exporter = bool(_EXPORTER.search(text[:2000]))
    document.version = float(header[1])
    document.nodes = _Parser(document, text).statements(scope := Scope(document), "", "Scene")
    document.routes = scope.routes()


class _Parser:
    def __init__(self, document: Document, text: str) -> None:
        self.document, self.text = document, text
        self.at = self.depth = self.counted = self.words = 0
        self.lines = 1
        self.take(_SKIP)

    @property
    def line(self) -> int:
        self.lines += self.text.count("\n", self.counted, self.at)
        self.counted = self.at
        return self.lines

    def fail(self, expected: str) -> LoadError:
        rest = self.text[self.at : self.at + 20].partition("\n")[0]
        found = excerpt(rest) if rest else "the end of the file"
        return LoadError(
            self.document.path, f"expected {expected}, found {found}", f"line {self.line}"
        )

    def skip_to(self, at: int) -> None:
        blank = _SKIP.match(self.text, at)
        assert blank is not None
        self.at = blank.end()

    def take(self, pattern: re.Pattern[str]) -> str:
        match = pattern.match(self.text, self.at)
        if match:
            self.skip_to(match.end())
        return match[0] if match else ""

    def accept(self, symbol: str) -> bool:
        found = self.text.startswith(symbol, self.at) if symbol else self.at == len(self.text)
        if found:
            self.skip_to(self.at + len(symbol))
        return found

    def expect(self, symbol: str) -> None:
        if not self.accept(symbol):
            raise self.fail(repr(symbol))

    def word(self, expected: str = "a name") -> str:
        self.words += 1
        if self.words > limits.WORDS:
            raise over_limit(
                self.document.path, limits.WORDS, "names and keywords", f"line {self.line}"
            )
        if word := self.take(_WORD):
            return word
        raise self.fail(expected)

    def keyword(self, word: str) -> bool:
        match = _WORD.match(self.text, self.at)
        return bool(match and match[0] == word and self.word())

    def statements(self, scope: Scope, end: str, user: str) -> list[Element]:
        nodes: list[Element] = []
        while not self.accept(end):
            line, word = self.line, self.word(f"a node or {end!r}" if end else "a node")
            if not self.declaration(word, scope):
                nodes += self.node(word, line, scope, user)
        return nodes

    def declaration(self, word: str, scope: Scope) -> bool:
        """Read a statement that is not a node, if `word` starts one."""
        if word in ("PROTO", "EXTERNPROTO"):
            self.proto(scope, external=word == "EXTERNPROTO")
        elif word == "ROUTE":
            line, source = self.line, self.port()
            while self.word("TO") != "TO":
                pass
            scope.route(line, *source, *self.port())
        elif word in ("PROFILE", "COMPONENT", "IMPORT", "EXPORT"):
            if self.word().endswith(":") or self.accept(":") or self.keyword("AS"):
                self.word()
        elif word == "META":
            self.take(_STRINGS)
        elif word == "UNIT":
            category, _, factor = self.word(), self.word(), self.word()
            scope.unit(category, factor, self.line)
        else:
            return False
        return True

    def port(self) -> tuple[str, str]:
        """A node and its field, with perhaps blanks around the dot."""
        words = [self.word()]
        while words[-1].endswith(".") or self.text.startswith(".", self.at):
            words.append(self.word())
        node, _, field = "".join(words).rpartition(".")
        return node, field

    def descend(self) -> None:
        self.depth += 1
        if self.depth > limits.NESTING:
            path = self.document.path
            raise over_limit(path, limits.NESTING, "levels of nesting", f"line {self.line}")

    def node(self, word: str, line: int, scope: Scope, user: str) -> list[Element]:
        if word == "NULL":
            return []
        if word == "USE":
            return scope.use(self.word(), line, user)
        name, kind = (self.word(), self.word("a node type")) if word == "DEF" else ("", word)
        if not self.accept("{"):
            raise self.fail(f"'{{' after {excerpt(kind)}")
        self.descend()
        element = scope.begin(kind, name, line)
        while not self.accept("}"):
            field = self.word(f"a field of {kind} or '}}'")
            if self.declaration(field, scope):
                continue
            is_event = field in _EVENTS
            if field in _DECLARATIONS:
                _, field = self.word(), self.word()
            if self.keyword("IS"):
                element.bindings[field] = self.word()
            elif not is_event:
                element.fields[field] = self.value(scope, kind)
        scope.open.remove(element)
        self.depth -= 1
        return [element]

    def value(self, scope: Scope, user: str) -> Any:
        listed = self.accept("[")
        if text := self.take(_NUMBER_LIST if listed else _NUMBERS):
            text = _COMMENT.sub("", text) if "#" in text else text
        elif text := self.take(_STRINGS):
            text = _STRING_OR_COMMENT.sub(lambda match: match[1] or "", text)
        elif listed:
            return self.statements(scope, "]", user)
        else:
            return self.node(self.word("a value"), self.line, scope, user)
        if listed:
            self.expect("]")
        return text

    def proto(self, scope: Scope, *, external: bool) -> None:
        proto, inner = Proto(self.word(), self.document), Scope(self.document, scope)
        self.descend()
        self.expect("[")
        while not self.accept("]"):
            access, _, name = self.word("a field or ']'"), self.word(), self.word()
            if access not in _EVENTS and not external:
                proto.defaults[name] = self.value(inner, "PROTO")
        if external:
            urls = self.value(scope, "PROTO")
            proto.urls = strings(urls) if isinstance(urls, str) else []
        else:
            self.expect("{")
            proto.body, proto.routes = self.statements(inner, "}", "PROTO"), inner.routes()
        self.depth -= 1
        scope.protos[proto.name] = proto
