"""The names that DEF and PROTO define, which both encodings treat alike."""

from collections import ChainMap

from .. import limits
from ..errors import LoadError, excerpt
from .document import Document, Element, Proto, Route


class Scope:
    """The top level of a file, or the body of a PROTO."""

    def __init__(self, document: Document, outer: "Scope | None" = None) -> None:
        self.document = document
        self.protos: ChainMap[str, Proto] = (
            outer.protos.new_child() if outer else ChainMap(document.protos)
        )
        self.open: set[Element] = set()
        self._defined: dict[str, Element] = {}
        self._routes: list[tuple[int, list[Element | str], str, str]] = []

    def begin(self, type: str, name: str, line: int, *, instance: bool = True) -> Element:
        """Start a node; the caller takes it out of `open` when its fields are read."""
        element = Element(type, self.document, line, name)
        element.spend(1, limits.NODES, "nodes")
        element.proto = self.protos.get(type) if instance else None
        if name:
            self._defined[name] = element
        self.open.add(element)
        return element

    def use(self, name: str, line: int, user: str) -> list[Element]:
        """The node that USE names, for a node of type `user` to hold."""
        element = self._defined.get(name)
        if element is not None and element not in self.open:
            element.spend(1, limits.PLACEMENTS, "uses of nodes")
            return [element]
        if element is not None and user == "Script":  # it may refer to its own ancestor
            return []
        cause = "is inside the node that it names" if element else "has no DEF before it"
        raise LoadError(self.document.path, f"USE {excerpt(name)} {cause}", f"line {line}")

    def route(self, line: int, source: str, output: str, target: str, input: str) -> None:
        """A ROUTE statement. It may come before the nodes that it names."""
        self.document.context.spend(1, limits.NODES, "ROUTEs", self.document.path, f"line {line}")
        ends = [self._defined.get(name, name) for name in (source, target)]
        self._routes.append((line, ends, output, input))

    def routes(self) -> list[Route]:
        """All of them, once the scope is read. Those that lead nowhere get a note."""
        found = []
        for line, ends, output, input in self._routes:
            source, target = (self._defined.get(e, e) if isinstance(e, str) else e for e in ends)
            if isinstance(source, str) or isinstance(target, str):
                name = excerpt(source if isinstance(source, str) else str(target))
                Element("ROUTE", self.document, line).note(
                    f"there is no node {name}, so it is not played"
                )
            else:
                found.append(Route(source, output, target, input))
        return found

    def unit(self, category: str, factor: str, line: int) -> None:
        """A UNIT statement."""
        statement = Element("UNIT", self.document, line, fields={"conversionFactor": factor})
        if not 0 < (value := statement.number("conversionFactor", 1)) < 1e20:
            raise statement.fail("conversionFactor must be above 0")
        self.document.units[category] = value
