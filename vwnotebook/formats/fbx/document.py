"""The objects of an FBX file, their properties, and the connections between them."""

import functools
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from . import ascii_encoding, binary_encoding
from .records import PackedArray, Record

_FIRST_VERSION = 7000
_FIRST_VALUE = 4  # A property's name, its two type names and its flags come before its value.
_MAX_MESSAGE_LENGTH = 300

Properties = dict[str, list[Any]]


class FbxObject:
    """A model, geometry, material, deformer or the like."""

    def __init__(self, record: Record, defaults: Properties) -> None:
        self.record = record
        self.kind = record.name
        """The object's class, such as "Model" or "Deformer"."""
        _, full_name, subtype = [*record.values, "", "", ""][:3]
        self.subtype = str(subtype)
        """The object's type within its class, such as "Mesh" or "Cluster"."""
        # A binary file has "name\\0\\1Class", and an ASCII one "Class::name".
        name, separator, _ = str(full_name).partition("\0\1")
        self.name = name if separator else name.split("::", 1)[-1]
        self.sources: list[tuple[FbxObject, str]] = []
        """The objects that are connected to it, each with the property that it is connected to."""
        self._defaults = defaults

    @functools.cached_property
    def own_properties(self) -> Properties:
        """The values of the properties that it states, by name."""
        return _read_properties(self.record)

    def numbers(self, name: str, *default: float) -> Array:
        """Return a property's numbers: its own, else its class's, else the default."""
        values = self.own_properties.get(name) or self._defaults.get(name) or ()
        if len(values) < len(default):
            return np.array(default, float)
        return np.array(values[: len(default)], float)

    def number(self, name: str, default: float) -> float:
        """Return a property that is one number."""
        return float(self.numbers(name, default)[0])

    def children(self, kind: str, subtype: str | None = None) -> list["FbxObject"]:
        """Return the objects of a class that are connected to it as a whole, in order."""
        return [
            source
            for source, property_name in self.sources
            if source.kind == kind and subtype in (None, source.subtype) and not property_name
        ]


def _read_properties(record: Record) -> Properties:
    entries = record.find("Properties70").children
    return {str(entry.values[0]): entry.values[_FIRST_VALUE:] for entry in entries if entry.values}


class Document:
    """A parsed FBX file."""

    def __init__(self, context: LoadContext) -> None:
        self.context = context
        data = context.read(context.path)
        encoding = binary_encoding if data.startswith(binary_encoding.MAGIC) else ascii_encoding
        version = encoding.read_version(data)
        if not version:
            raise LoadError(context.path, "it has no FBX header", "line 1")
        if version < _FIRST_VERSION:
            raise LoadError(
                context.path,
                f"it is FBX {version / 1000:g}, and only FBX 7 is read; export it again as "
                "FBX 2011 or later, or convert it with Autodesk's FBX Converter",
                "the header",
            )
        self.records: Record = encoding.parse(data, context)
        if not self.records.find_all("Connections"):  # They come after all the objects.
            raise LoadError(context.path, "it is cut short", "the end")
        self.settings = FbxObject(self.records.find("GlobalSettings"), {})
        self.root = FbxObject(Record("Model"), {})
        with self.locating_errors("the objects"):
            self.objects = self._read_objects()

    def _read_objects(self) -> list[FbxObject]:
        """Return all the objects, with their connections made."""
        defaults = {
            object_type.values[0]: _read_properties(object_type.find("PropertyTemplate"))
            for object_type in self.records.find("Definitions").find_all("ObjectType")
        }
        records = [record for record in self.records.find("Objects").children if record.values]
        self.context.spend(len(records), limits.MAX_PLACEMENTS, "objects", self.context.path)
        by_id = {
            record.values[0]: FbxObject(record, defaults.get(record.name, {})) for record in records
        }
        objects = list(by_id.values())
        by_id[0] = self.root
        for connection in self.records.find("Connections").children:
            match connection.values:
                case ["OO" | "OP", source, target, *names] if source in by_id and target in by_id:
                    by_id[target].sources.append((by_id[source], str(names[0]) if names else ""))
        return objects

    def array(self, record: Record, name: str, dtype: type = float) -> Array:
        """Return the array in a record's child. It is empty if there is none."""
        context, values = self.context, record.find(name).values
        value = values[0] if len(values) == 1 else values  # Some list numbers as FBX 6 did.
        if isinstance(value, PackedArray):
            if value.is_deflated:
                context.spend_unpacked(value.byte_count, context.path)
            value = value.unpack()
        array: Array = np.asarray(value).ravel().astype(dtype, copy=False)
        context.count_toward_work_limit(len(array), context.path, name)
        return array

    @contextmanager
    def locating_errors(self, place: FbxObject | str) -> Iterator[None]:
        """Turn the exceptions that malformed records cause into a LoadError that names a place."""
        try:
            yield
        except LoadError:
            raise
        except (TypeError, LookupError, ArithmeticError, ValueError) as error:
            if isinstance(place, FbxObject):
                place = f"{place.kind.lower()[:20]} {excerpt(place.name)}"
            is_worded = isinstance(error, ValueError)
            cause = str(error) if is_worded else "a value is missing, or of the wrong kind or size"
            raise LoadError(self.context.path, cause[:_MAX_MESSAGE_LENGTH], place) from None
