"""Nodes as either encoding gives them, and their fields read by type."""

import functools
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..numbers import parse, word_starts

LENGTH, ANGLE = "length", "angle"
STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"', re.DOTALL)
# Where XML puts a child that names no containerField; its type then says which field it fills.
UNSORTED = ""
_CHUNK = 1 << 20
_SHORT = 512  # bytes, below which Python counts words sooner than NumPy does
_GAP = re.compile(r"[\s,]")


@dataclass
class Document:
    """One file."""

    path: Path
    context: LoadContext
    version: float = 3.3
    units: dict[str, float] = field(default_factory=dict)
    nodes: list["Element"] = field(default_factory=list)
    protos: dict[str, "Proto"] = field(default_factory=dict)
    copies: dict[object, "Element"] = field(default_factory=dict)
    routes: list["Route"] = field(default_factory=list)


class Route(NamedTuple):
    """A ROUTE statement."""

    source: "Element"
    output: str
    target: "Element"
    input: str


@dataclass(eq=False)
class Proto:
    """A PROTO, or with `urls` an EXTERNPROTO."""

    name: str
    document: Document
    defaults: dict[str, Any] = field(default_factory=dict)
    body: list["Element"] = field(default_factory=list)
    urls: list[str] | None = None
    routes: list[Route] = field(default_factory=list)


def strings(text: str) -> list[str]:
    """The strings of an MFString. People often leave the quotes off a single one."""
    found = [re.sub(r'\\(["\\])', r"\1", s) for s in STRING.findall(text)]
    return found or ([text.strip()] if text.strip() else [])


@dataclass(eq=False)
class Element:
    """A node. Each field holds its text, unread until its type is known, or a list of nodes."""

    type: str
    document: Document
    line: int
    name: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    bindings: dict[str, str] = field(default_factory=dict)  # field IS proto field
    proto: Proto | None = None
    sources: dict[str, Document] = field(default_factory=dict)  # of fields given through IS
    template: "Element | None" = None  # the node as written, of which this is a copy

    @property
    def place(self) -> str:
        """Where the node is, for messages."""
        return f"line {self.line}"

    def fail(self, cause: str) -> LoadError:
        """An error at this node."""
        return LoadError(self.document.path, f"{self.type}: {cause}", self.place)

    def note(self, repair: str) -> None:
        """A note about this node."""
        self.document.context.note(f"{self.fail(repair)}.")

    def spend(self, amount: int, limit: int, what: str) -> None:
        """Count something that this node asks for against a limit."""
        self.document.context.spend(amount, limit, what, self.document.path, self.place)

    def work(self, amount: int) -> None:
        """Count parsing or building, which USE and PROTO can multiply."""
        self.document.context.work(amount, self.document.path, self.place)

    @functools.cached_property
    def original(self) -> "Element":
        """The first copy of this node that says the same, as a PROTO's instances mostly do."""
        if self.template is None:
            return self
        fields = (
            (name, value if isinstance(value, str) else tuple(node.original for node in value))
            for name, value in self.fields.items()
        )
        units = map(id, self.sources.values())
        return self.document.copies.setdefault((self.template, *fields, *units), self)

    def nodes(self, *names: str) -> list["Element"]:
        """The nodes in these fields."""
        found = (value for name, value in self.fields.items() if name in names)
        return [node for value in found if isinstance(value, list) for node in value]

    def child(self, name: str, types: Collection[str]) -> "Element | None":
        """The node in a field that holds one, which is by default of these types."""
        unsorted = (node for node in self.nodes(UNSORTED) if node.type in types)
        return next(iter(self.nodes(name)), None) or next(unsorted, None)

    def text(self, name: str) -> str:
        """A field as written."""
        value = self.fields.get(name)
        return value if isinstance(value, str) else ""

    def strings(self, name: str) -> list[str]:
        """An MFString."""
        self.work(len(self.text(name)))
        return strings(self.text(name))

    def word(self, name: str, default: str) -> str:
        """An SFString."""
        return next(iter(self.strings(name)), default)

    @property
    def title(self) -> str:
        """Its DEF; or where a DEF could not hold it, the name in its metadata."""
        named = (node for node in self.nodes("metadata") if node.text("reference") == "name")
        return next((node.text("name") for node in named), "") or self.name

    def flag(self, name: str, default: bool) -> bool:
        """An SFBool."""
        word = self.text(name).strip().lower()
        if word not in ("", "true", "false", "1", "0"):
            raise self.fail(f"{name} must be true or false, not {excerpt(word)}")
        return word in ("true", "1") if word else default

    def integers(self, name: str) -> Array:
        """An MFInt32, as int64."""
        text = self.text(name)
        if "x" not in text and "X" not in text:
            return self._parse(name, np.int64)
        self.work(len(text))
        try:
            words = text.replace(",", " ").split()
            return np.array([int(w, 16 if "x" in w.lower() else 10) for w in words], np.int64)
        except (ValueError, OverflowError):
            raise self.fail(f"{name} must hold whole numbers") from None

    def table(
        self,
        name: str,
        width: int,
        unit: str = "",
        default: Sequence[Any] = (),
        *,
        whole: bool = False,
    ) -> Array:
        """A field of floats as (n, width), in standard units. `whole` refuses a part of a row."""
        if name not in self.fields:
            return np.array(default, float).reshape(-1, width)
        numbers = self._parse(name, float)
        units = self.sources.get(name, self.document).units
        if _has_decimal_commas(self.text(name), width):
            raise self.fail(f"{name} seems to have decimal commas; X3D takes only points")
        if extra := len(numbers) % width:
            problem = f"{name} has {len(numbers)} numbers, not whole sets of {width}"
            if whole:
                raise self.fail(problem)
            self.note(f"{problem}; the rest were dropped")
            numbers = numbers[:-extra]
        table = numbers.reshape(-1, width)
        if not np.abs(table).max(initial=0) <= limits.COORDINATE:
            if self.type not in ("Normal", "TextureCoordinate"):
                raise self.fail(f"{name} has a number that is NaN or too large")
            self.note("NaN was replaced")
            table = np.where(np.abs(table) <= limits.COORDINATE, table, 0)
        if unit in units:
            # Of a rotation's four numbers, only the last is an angle.
            table[:, -1 if unit == ANGLE else 0 :] *= units[unit]
        return table

    def shared_table(self, name: str, width: int, unit: str = "", *, whole: bool = False) -> Array:
        """`table`, read once however many geometries USE this node. It must not be changed."""
        tables = self.original.tables
        if name not in tables:
            tables[name] = self.table(name, width, unit, whole=whole)
        return tables[name]

    @functools.cached_property
    def tables(self) -> dict[str, Array]:
        """Those that `shared_table` has read."""
        return {}

    def vector(self, name: str, default: Sequence[float], unit: str = "") -> Array:
        """A field of as many floats as its default has."""
        table = self.table(name, len(default), unit, whole=True)
        if len(table) > 1:
            hint = "; decimals take a point, not a comma" * ("," in self.text(name))
            raise self.fail(f"{name} has {table.size} numbers, not {len(default)}{hint}")
        result: Array = table[0] if len(table) else np.array(default, float)
        return result

    def number(self, name: str, default: float, unit: str = "") -> float:
        """An SFFloat or SFInt32."""
        return float(self.vector(name, [default], unit)[0])

    def color(self, name: str, grey: float) -> Array:
        """An SFColor."""
        return np.clip(self.vector(name, [grey] * 3), 0, 1)

    def fraction(self, name: str, default: float) -> float:
        """An SFFloat from 0 to 1."""
        return min(max(self.number(name, default), 0), 1)

    def _parse(self, name: str, dtype: Any) -> Array:
        text, start, parts = self.text(name), 0, [np.empty(0, dtype)]
        self.work(len(text))
        while start < len(text):  # in pieces, so that a large field is never held twice
            gap = _GAP.search(text, start + _CHUNK)
            end = gap.end() if gap else len(text)
            piece, start = text[start:end].replace(",", " ").replace("\xa0", " ").strip(), end
            data = f" {piece} ".encode(errors="replace")
            count = len(data.split() if len(data) < _SHORT else word_starts(data))
            if (numbers := parse(data, dtype, count)) is None:
                pattern = (
                    r"[-+]?\d+" if dtype is np.int64 else r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?"
                )
                word = next((w for w in piece.split() if not re.fullmatch(pattern, w)), piece)
                kind = "a whole number" if dtype is np.int64 else "a number"
                raise self.fail(f"{name} has {excerpt(word)}, which is not {kind}")
            parts.append(numbers)
        return np.concatenate(parts)


def _has_decimal_commas(text: str, width: int) -> bool:
    """Commas are blanks in X3D, so "2,5" reads as two numbers; the grouping gives that away."""
    if "." in text or "," not in text or not re.search(r"\d,\d", text):
        return False
    sample = text[:10_000]
    whole = slice(None) if len(sample) == len(text) else slice(-1)
    if not re.search(r"\d\s+-?\d", sample.replace("\n", ",")):
        return False
    between_commas = [len(part.split()) for part in sample.split(",")][whole]
    between_blanks = [len(part.replace(",", " ").split()) for part in sample.split()][whole]
    return all(any(n % width for n in counts) for counts in (between_commas, between_blanks))
