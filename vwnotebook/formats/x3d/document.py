"""A parsed X3D file: its nodes, prototypes and routes, whichever encoding it came in.

A prototype (PROTO) is a node type that the file defines. An IS statement connects a field of a node
in its body to a field of its interface. DEF names a node, and USE refers to it again.
"""

import functools
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from .field_text import has_decimal_commas, parse_numbers, parse_strings

# These are the categories of the UNIT statement that are applied.
LENGTH = "length"
ANGLE = "angle"

DEFAULT_CONTAINER = ""
"""The field for XML children with no containerField. A child's type says which field it fills."""

_MAX_QUOTED_NAME_LENGTH = 60

FieldValue = str | list["X3dNode"]
"""The text of a field, which is not parsed until its type is known, or the nodes in it."""


@dataclass
class Document:
    """The contents of one file."""

    path: Path
    context: LoadContext
    version: float = 3.3
    units: dict[str, float] = field(default_factory=dict)
    """The conversion factor for each category that has a UNIT statement."""
    nodes: list["X3dNode"] = field(default_factory=list)
    prototypes: dict[str, "Prototype"] = field(default_factory=dict)
    routes: list["Route"] = field(default_factory=list)
    canonical_nodes: dict[Hashable, "X3dNode"] = field(default_factory=dict)
    """The first copy of a node with each set of field values, for `X3dNode.canonical`."""


class Route(NamedTuple):
    """A ROUTE statement."""

    from_node: "X3dNode"
    from_field: str
    to_node: "X3dNode"
    to_field: str


@dataclass(eq=False)
class Prototype:
    """A PROTO declaration, or an EXTERNPROTO declaration if it has `urls`."""

    name: str
    document: Document
    defaults: dict[str, FieldValue] = field(default_factory=dict)
    body: list["X3dNode"] = field(default_factory=list)
    urls: list[str] | None = None
    routes: list[Route] = field(default_factory=list)


@dataclass(eq=False)
class X3dNode:
    """A node of an X3D file, with methods that parse its fields by type.

    The `read_` methods take a field's name. If it is not set, they return their `default`, or an
    empty list or array. Where they take a `unit`, it is LENGTH or ANGLE, and the result is in
    metres or radians. In X3D's names for types, SF means a single value and MF means a list.
    """

    type: str
    document: Document
    line: int
    def_name: str = ""
    fields: dict[str, FieldValue] = field(default_factory=dict)
    interface_connections: dict[str, str] = field(default_factory=dict)
    """For each field with an IS statement, the field of the enclosing prototype that it names."""
    prototype: Prototype | None = None
    """The prototype of which this node is an instance."""
    field_documents: dict[str, Document] = field(default_factory=dict)
    """For each field that got its value through IS, the file whose units that value is in."""
    template: "X3dNode | None" = None
    """The node as it was written, if this is a copy that was made to expand prototypes."""

    @property
    def location(self) -> str:
        """The node's line in its file, in the words that messages use."""
        return f"line {self.line}"

    @property
    def display_name(self) -> str:
        """The node's DEF name, unless its metadata has a name that a DEF could not hold."""
        for metadata in self.nodes_in("metadata"):
            if metadata.field_text("reference") == "name":
                return metadata.field_text("name") or self.def_name
        return self.def_name

    @property
    def is_metadata(self) -> bool:
        """Whether this is a MetadataString, a MetadataSet or the like."""
        return self.type.startswith("Metadata")

    @property
    def is_prototype_instance(self) -> bool:
        """Whether this node's type is one that a PROTO or an EXTERNPROTO declares."""
        return self.prototype is not None

    @functools.cached_property
    def canonical(self) -> "X3dNode":
        """The first copy of this node's template that has the same field values.

        The instances of a prototype mostly have equal contents, and this lets them share caches.
        """
        if self.template is None:
            return self
        values = (
            (name, value if isinstance(value, str) else tuple(node.canonical for node in value))
            for name, value in self.fields.items()
        )
        unit_sources = map(id, self.field_documents.values())
        key = (self.template, *values, *unit_sources)
        return self.document.canonical_nodes.setdefault(key, self)

    @functools.cached_property
    def shared_arrays(self) -> dict[str, Array]:
        """The arrays that `read_shared_array` has parsed, by field name."""
        return {}

    def error(self, cause: str) -> LoadError:
        """Return a LoadError that names this node and its line, for the caller to raise."""
        return LoadError(self.document.path, f"{self.type}: {cause}", self.location)

    def note(self, clause: str) -> None:
        """Leave a note for the user that names this node and its line."""
        self.document.context.note(f"{self.error(clause)}.")

    def charge(self, amount: int, limit: int, noun: str) -> None:
        """Add to the load's total of `noun`, and raise a LimitError if that passes `limit`."""
        self.document.context.spend(amount, limit, noun, self.document.path, self.location)

    def count_toward_work_limit(self, amount: int) -> None:
        """Add to the load's total work, and raise a LimitError if that passes the work limit.

        The unit is one byte parsed, as in `LoadContext.count_toward_work_limit`. There is a limit
        because USE and PROTO let a small file demand the same work any number of times.
        """
        self.document.context.count_toward_work_limit(amount, self.document.path, self.location)

    def count_generated_vertices(self, count: int) -> None:
        """Count vertices that are generated, and not listed in the file, against their limit."""
        self.charge(count, limits.MAX_GENERATED_VERTICES, "generated vertices")

    def nodes_in(self, *names: str) -> list["X3dNode"]:
        """Return the nodes in the named fields, in the order of the file."""
        return [
            node
            for name, value in self.fields.items()
            if name in names and isinstance(value, list)
            for node in value
        ]

    def all_children(self) -> list["X3dNode"]:
        """Return the nodes in all of this node's fields."""
        return self.nodes_in(*self.fields)

    def child(self, name: str, default_types: Collection[str] = ()) -> "X3dNode | None":
        """Return the node in an SFNode field.

        A child of one of the `default_types` fills the field without a containerField.
        """
        if nodes := self.nodes_in(name):
            return nodes[0]
        for node in self.nodes_in(DEFAULT_CONTAINER):
            if node.type in default_types:
                return node
        return None

    def field_text(self, name: str) -> str:
        """Return a field as it was written, or "" if it is not set or holds nodes."""
        value = self.fields.get(name)
        return value if isinstance(value, str) else ""

    def read_strings(self, name: str) -> list[str]:
        """Return the list of strings in an MFString."""
        text = self.field_text(name)
        self.count_toward_work_limit(len(text))
        return parse_strings(text)

    def read_string(self, name: str, default: str) -> str:
        """Return the first string in a field, without its quotes."""
        strings = self.read_strings(name)
        return strings[0] if strings else default

    def read_bool(self, name: str, default: bool) -> bool:
        """Return an SFBool."""
        word = self.field_text(name).strip().lower()
        if not word:
            return default
        if word not in ("true", "false", "1", "0"):
            raise self.error(f"{name} must be true or false, not {excerpt(word)}")
        return word in ("true", "1")

    def read_integers(self, name: str) -> Array:
        """Return an MFInt32 or an SFImage as int64. The numbers may be hexadecimal."""
        text = self.field_text(name)
        if "x" not in text and "X" not in text:
            return self._parse_numbers(name, is_integer=True)
        self.count_toward_work_limit(len(text))
        words = text.lower().replace(",", " ").split()
        try:
            return np.array([int(word, 16 if "x" in word else 10) for word in words], np.int64)
        except (ValueError, OverflowError):
            raise self.error(f"{name} must hold whole numbers") from None

    def read_array(
        self,
        name: str,
        width: int,
        unit: str = "",
        default: ArrayLike = (),
        *,
        strict: bool = False,
    ) -> Array:
        """Return a field of floats, such as an MFVec3f, as (n, width).

        Numbers that do not fill a last row are dropped with a note, or are an error if `strict`.
        """
        if name not in self.fields:
            return np.array(default, float).reshape(-1, width)
        numbers = self._parse_numbers(name, is_integer=False)
        if has_decimal_commas(self.field_text(name), width):
            raise self.error(f"{name} seems to have decimal commas; X3D takes only points")
        if leftover := len(numbers) % width:
            problem = f"{name} has {len(numbers)} numbers, not whole sets of {width}"
            if strict:
                raise self.error(problem)
            self.note(f"{problem}; the rest were dropped")
            numbers = numbers[:-leftover]

        rows = self._repair_or_refuse_nan(name, numbers.reshape(-1, width))
        units = self.field_documents.get(name, self.document).units
        if unit == ANGLE and ANGLE in units:
            rows[:, -1] *= units[ANGLE]  # Of a rotation's four numbers, only the last is an angle.
        elif unit in units:
            rows *= units[unit]
        return rows

    def read_shared_array(
        self, name: str, width: int, unit: str = "", *, strict: bool = False
    ) -> Array:
        """Call `read_array` once, however many geometries USE this node. Do not edit the result."""
        arrays = self.canonical.shared_arrays
        if name not in arrays:
            arrays[name] = self.read_array(name, width, unit, strict=strict)
        return arrays[name]

    def read_vector(self, name: str, default: Sequence[float], unit: str = "") -> Array:
        """Return a field such as an SFVec3f, which must have as many floats as `default` has."""
        rows = self.read_array(name, len(default), unit, strict=True)
        if len(rows) > 1:
            problem = f"{name} has {rows.size} numbers, not {len(default)}"
            if "," in self.field_text(name):
                problem += "; decimals take a point, not a comma"
            raise self.error(problem)
        vector: Array = rows[0] if len(rows) else np.array(default, float)
        return vector

    def read_float(self, name: str, default: float, unit: str = "") -> float:
        """Return an SFFloat, an SFTime or an SFInt32 as a float."""
        return float(self.read_vector(name, [default], unit)[0])

    def read_fraction(self, name: str, default: float) -> float:
        """Return an SFFloat, clamped to the range from 0 to 1."""
        return min(max(self.read_float(name, default), 0), 1)

    def read_color(self, name: str, default_grey: float) -> Array:
        """Return an SFColor, with each component clamped to the range from 0 to 1."""
        return np.clip(self.read_vector(name, [default_grey] * 3), 0, 1)

    def _parse_numbers(self, name: str, *, is_integer: bool) -> Array:
        """Return all the numbers in a field, as a flat array."""
        text = self.field_text(name)
        self.count_toward_work_limit(len(text))
        try:
            return parse_numbers(text, np.int64 if is_integer else float)
        except ValueError as error:
            raise self.error(f"{name} {error}") from None

    def _repair_or_refuse_nan(self, name: str, values: Array) -> Array:
        """Return normals or uvs with 0 for NaN and huge numbers. In other values, those raise."""
        if np.abs(values).max(initial=0) <= limits.MAX_COORDINATE:
            return values
        if self.type not in ("Normal", "TextureCoordinate"):
            raise self.error(f"{name} has a number that is NaN or too large")
        self.note("NaN was replaced")
        return np.where(np.abs(values) <= limits.MAX_COORDINATE, values, 0)


def shorten(name: str) -> str:
    """Return a name from the file, cut to a length that can be quoted in a message."""
    return name[:_MAX_QUOTED_NAME_LENGTH]
