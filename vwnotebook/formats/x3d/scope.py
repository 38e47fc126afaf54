"""The names that DEF and PROTO define, which both encodings treat alike."""

from collections import ChainMap

from .. import limits
from ..errors import LoadError, excerpt
from .document import Document, Element, Proto


class Scope:
    """The top level of a file, or the body of a PROTO."""

    def __init__(self, document: Document, outer: "Scope | None" = None) -> None:
        self.document = document
        self.protos: ChainMap[str, Proto] = (
            outer.protos.new_child() if outer else ChainMap(document.protos)
        )
        self.open: set[Element] = set()
        self._defined: dict[str, Element] = {}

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

    def unit(self, category: str, factor: str, line: int) -> None:
        """A UNIT statement."""
        statement = Element("UNIT", self.document, line, fields={"conversionFactor": factor})
        if not 0 < (value := statement.number("conversionFactor", 1)) < 1e20:
            raise statement.fail("conversionFactor must be above 0")
        self.document.units[category] = value
