"""A recursive-descent parser for X3D's classic encoding, and for VRML97.

A value's form shows whether it is numbers, strings or nodes, so no table of field types is needed.
"""

import re

from .. import limits
from ..errors import LoadError, excerpt, limit_error
from .document import Document, FieldValue, Prototype, X3dNode
from .field_text import QUOTED_STRING, parse_strings
from .scope import Scope

# Commas, comments and the padding at the end of old files all count as whitespace.
_WHITESPACE = re.compile(r"(?:[\s,\x1a\0]++|#[^\n]*+)*+")
_COMMENT = re.compile(r"#[^\n]*")
_WORD = re.compile(r'[^\s,"#\[\]{}]+')
# These two match booleans as well as numbers.
_BARE_NUMBERS = re.compile(
    rf"(?:(?:[-+.\d][\w.+-]*+|(?:TRUE|FALSE|true|false)\b){_WHITESPACE.pattern})++"
)
_BRACKETED_NUMBERS = re.compile(r'(?=[-+.\d]|TRUE\b|FALSE\b)(?:[^\]#{}"]++|#[^\n]*+)*+')
_STRINGS = re.compile(rf"(?:{QUOTED_STRING.pattern}{_WHITESPACE.pattern})++", re.DOTALL)
_STRING_OR_COMMENT = re.compile(rf"({QUOTED_STRING.pattern})|#[^\n]*", re.DOTALL)

# This finds a comment or string that credits an exporter. An editor does not count as one.
_EXPORTER_CREDIT = re.compile(
    r'(?i)[#"].*(?:export|generat|blender|(?:produced|written|created) (?:by|using|with))(?!.*edit)'
)
_CREDIT_SEARCH_LENGTH = 2000  # The credit is looked for in this many characters at the start.
_QUOTED_LENGTH = 20  # A syntax error quotes up to this many characters.

_EVENT_ACCESS_TYPES = ("eventIn", "eventOut", "inputOnly", "outputOnly")  # These have no value.
_ACCESS_TYPES = (*_EVENT_ACCESS_TYPES, "field", "exposedField", "initializeOnly", "inputOutput")
_END_OF_FILE = ""


def parse_classic(document: Document, text: str) -> None:
    """Fill in an empty document from a file's text.

    For the main file, also tell the load's context whether an exporter wrote it.
    """
    path = document.path
    header = re.match(r"\s*#(?:VRML|X3D)\s+V(\d\.\d)", text, re.IGNORECASE)
    if not header:
        cause = f"it starts with {excerpt(text[:40])}, not with <X3D>, #X3D or #VRML V2.0"
        raise LoadError(path, cause, "line 1")
    if header[1] == "1.0":
        raise LoadError(path, "VRML 1.0 is not read; convert it to VRML97 or X3D", "line 1")
    document.version = float(header[1])

    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if path == document.context.path:
        credit = _EXPORTER_CREDIT.search(text[:_CREDIT_SEARCH_LENGTH])
        document.context.is_from_exporter = credit is not None

    scope = Scope(document)
    document.nodes = _Parser(document, text).parse_statements(
        scope, _END_OF_FILE, parent_type="Scene"
    )
    document.routes = scope.resolve_routes()


class _Scanner:
    """A cursor in a file's text. It always rests at the start of a token, past any whitespace."""

    def __init__(self, document: Document, text: str) -> None:
        self._path = document.path
        self._text = text
        self._offset = 0
        self._line = 1
        self._lines_counted_to = 0
        self._word_count = 0
        self._advance_to(0)

    @property
    def line(self) -> int:
        """The number of the line that the cursor is on."""
        self._line += self._text.count("\n", self._lines_counted_to, self._offset)
        self._lines_counted_to = self._offset
        return self._line

    def syntax_error(self, expected: str) -> LoadError:
        """Return a LoadError that says what was expected, and quotes what is at the cursor."""
        upcoming = self._text[self._offset : self._offset + _QUOTED_LENGTH].partition("\n")[0]
        actual = excerpt(upcoming) if upcoming else "the end of the file"
        return LoadError(self._path, f"expected {expected}, found {actual}", f"line {self.line}")

    def is_next(self, symbol: str) -> bool:
        """Return whether a symbol, or `_END_OF_FILE`, is at the cursor."""
        if symbol == _END_OF_FILE:
            return self._offset == len(self._text)
        return self._text.startswith(symbol, self._offset)

    def accept(self, symbol: str) -> bool:
        """Consume a symbol if it is next, and return whether it was."""
        if not self.is_next(symbol):
            return False
        self._advance_to(self._offset + len(symbol))
        return True

    def accept_keyword(self, keyword: str) -> bool:
        """Consume the next word if it is `keyword`, and return whether it was."""
        match = _WORD.match(self._text, self._offset)
        if match is None or match[0] != keyword:
            return False
        self.expect_word()
        return True

    def accept_pattern(self, pattern: re.Pattern[str]) -> str:
        """Consume and return the text that a pattern matches at the cursor, or return ""."""
        match = pattern.match(self._text, self._offset)
        if match is None:
            return ""
        self._advance_to(match.end())
        return match[0]

    def expect(self, symbol: str) -> None:
        """Consume a symbol that must be next."""
        if not self.accept(symbol):
            raise self.syntax_error(repr(symbol))

    def expect_word(self, expected: str = "a name") -> str:
        """Consume and return a name or keyword. `expected` describes it, for the error message."""
        self._word_count += 1
        if self._word_count > limits.MAX_VRML_WORDS:
            raise limit_error(
                self._path, limits.MAX_VRML_WORDS, "names and keywords", f"line {self.line}"
            )
        if word := self.accept_pattern(_WORD):
            return word
        raise self.syntax_error(expected)

    def _advance_to(self, offset: int) -> None:
        """Move the cursor to an offset, and then past any whitespace."""
        whitespace = _WHITESPACE.match(self._text, offset)
        assert whitespace is not None  # The pattern also matches no text.
        self._offset = whitespace.end()


class _Parser:
    """A parser of statements. A `parent_type` is that of the node whose field is being read."""

    def __init__(self, document: Document, text: str) -> None:
        self._document = document
        self._scanner = _Scanner(document, text)
        self._depth = 0

    def parse_statements(self, scope: Scope, terminator: str, parent_type: str) -> list[X3dNode]:
        """Parse statements up to and including `terminator`, and return the nodes among them."""
        scanner = self._scanner
        expected = "a node" if terminator == _END_OF_FILE else f"a node or {terminator!r}"
        nodes: list[X3dNode] = []
        while not scanner.accept(terminator):
            line = scanner.line
            word = scanner.expect_word(expected)
            if not self._accept_declaration(word, scope):
                nodes += self._parse_node(word, line, scope, parent_type)
        return nodes

    def _accept_declaration(self, keyword: str, scope: Scope) -> bool:
        """Parse the rest of a statement that is not a node. Return whether `keyword` began one."""
        scanner = self._scanner
        if keyword in ("PROTO", "EXTERNPROTO"):
            self._parse_prototype(scope, is_external=keyword == "EXTERNPROTO")
        elif keyword == "ROUTE":
            self._parse_route(scope)
        elif keyword in ("PROFILE", "COMPONENT", "IMPORT", "EXPORT"):
            # These are skipped. A second word follows "name:" or "name AS".
            name = scanner.expect_word()
            if name.endswith(":") or scanner.accept(":") or scanner.accept_keyword("AS"):
                scanner.expect_word()
        elif keyword == "META":
            scanner.accept_pattern(_STRINGS)
        elif keyword == "UNIT":
            category = scanner.expect_word()
            _unit_name = scanner.expect_word()
            conversion_factor = scanner.expect_word()
            scope.add_unit(category, conversion_factor, scanner.line)
        else:
            return False
        return True

    def _parse_route(self, scope: Scope) -> None:
        """Parse "node.field TO node.field"."""
        line = self._scanner.line
        from_node, from_field = self._parse_route_end()
        while self._scanner.expect_word(expected="TO") != "TO":
            pass  # Stray words before the TO are skipped.
        to_node, to_field = self._parse_route_end()
        scope.add_route(line, from_node, from_field, to_node, to_field)

    def _parse_route_end(self) -> tuple[str, str]:
        """Parse "node.field", which may have blanks around the dot, and return both names."""
        words = [self._scanner.expect_word()]
        while words[-1].endswith(".") or self._scanner.is_next("."):
            words.append(self._scanner.expect_word())
        node, _, field = "".join(words).rpartition(".")
        return node, field

    def _parse_node(
        self, first_word: str, line: int, scope: Scope, parent_type: str
    ) -> list[X3dNode]:
        """Parse the rest of a node statement. Return the node in a list, or no node for NULL."""
        scanner = self._scanner
        if first_word == "NULL":
            return []
        if first_word == "USE":
            return scope.resolve_use(scanner.expect_word(), line, parent_type)
        def_name, node_type = "", first_word
        if first_word == "DEF":
            def_name = scanner.expect_word()
            node_type = scanner.expect_word("a node type")
        if not scanner.accept("{"):
            raise scanner.syntax_error(f"'{{' after {excerpt(node_type)}")

        self._enter_level()
        node = scope.begin_node(node_type, def_name, line)
        while not scanner.accept("}"):
            word = scanner.expect_word(f"a field of {node_type} or '}}'")
            if not self._accept_declaration(word, scope):
                self._parse_field(word, node, scope)
        scope.end_node(node)
        self._depth -= 1
        return [node]

    def _parse_field(self, first_word: str, node: X3dNode, scope: Scope) -> None:
        """Parse a field's value, or its IS connection to a field of the enclosing PROTO.

        In a Script or a shader, the field's access type and data type come before its name.
        """
        scanner = self._scanner
        name = first_word
        if first_word in _ACCESS_TYPES:
            _field_type = scanner.expect_word()
            name = scanner.expect_word()
        if scanner.accept_keyword("IS"):
            node.interface_connections[name] = scanner.expect_word()
        elif first_word not in _EVENT_ACCESS_TYPES:
            node.fields[name] = self._parse_value(scope, node.type)

    def _parse_value(self, scope: Scope, parent_type: str) -> FieldValue:
        """Parse a field's value. Numbers and strings are returned as text, without comments."""
        scanner = self._scanner
        is_list = scanner.accept("[")
        if text := scanner.accept_pattern(_BRACKETED_NUMBERS if is_list else _BARE_NUMBERS):
            if "#" in text:
                text = _COMMENT.sub("", text)
        elif text := scanner.accept_pattern(_STRINGS):
            text = _STRING_OR_COMMENT.sub(r"\1", text)
        elif is_list:
            return self.parse_statements(scope, "]", parent_type)
        else:
            first_word = scanner.expect_word("a value")
            return self._parse_node(first_word, scanner.line, scope, parent_type)
        if is_list:
            scanner.expect("]")
        return text

    def _parse_prototype(self, scope: Scope, *, is_external: bool) -> None:
        """Parse the rest of a PROTO or EXTERNPROTO, and add it to the scope."""
        scanner = self._scanner
        prototype = Prototype(scanner.expect_word(), self._document)
        body_scope = Scope(self._document, outer=scope)
        self._enter_level()
        scanner.expect("[")
        while not scanner.accept("]"):
            access_type = scanner.expect_word("a field or ']'")
            _field_type = scanner.expect_word()
            name = scanner.expect_word()
            if access_type not in _EVENT_ACCESS_TYPES and not is_external:
                prototype.defaults[name] = self._parse_value(body_scope, parent_type="PROTO")

        if is_external:
            urls = self._parse_value(scope, parent_type="PROTO")
            prototype.urls = parse_strings(urls) if isinstance(urls, str) else []
        else:
            scanner.expect("{")
            prototype.body = self.parse_statements(body_scope, "}", parent_type="PROTO")
            prototype.routes = body_scope.resolve_routes()
        self._depth -= 1
        scope.prototypes[prototype.name] = prototype

    def _enter_level(self) -> None:
        """Count one more level of nesting, within the limit."""
        self._depth += 1
        if self._depth > limits.MAX_NESTING:
            location = f"line {self._scanner.line}"
            raise limit_error(
                self._document.path, limits.MAX_NESTING, "levels of nesting", location
            )
