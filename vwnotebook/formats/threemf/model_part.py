"""One XML part of a 3MF package. It is read without a tree, since each vertex is an element."""

from array import array
from collections.abc import Mapping
from dataclasses import dataclass, field

from .. import limits
from ..load_context import LoadContext

_PROPERTY_GROUPS = {
    "basematerials",
    "colorgroup",
    "texture2dgroup",
    "multiproperties",
    "compositematerials",
}
_PROPERTIES = {"base", "color", "tex2coord", "multi", "composite"}
_PAINT_ATTRIBUTE = "paint_color"  # Bambu Studio and OrcaSlicer put it on painted triangles.
_SLICE_NAMESPACE = "/slice/"
NO_ID = -1

Attributes = dict[str, str]


@dataclass
class PropertyGroup:
    """A list of colours, texture coordinates or mixtures, which triangles index."""

    kind: str
    attributes: Attributes
    entries: list[Attributes] = field(default_factory=list)


@dataclass
class ModelObject:
    """A mesh, or a list of other objects with their transforms."""

    attributes: Attributes
    coordinates: "array[float]" = field(default_factory=lambda: array("d"))
    corners: "array[int]" = field(default_factory=lambda: array("q"))
    properties: "array[int]" = field(default_factory=lambda: array("q"))
    """For each triangle that has its own: its number, its group's id, and each corner's index."""
    paint: dict[int, str] = field(default_factory=dict)
    """A slicer's code for the filaments of each painted triangle."""
    components: list[Attributes] = field(default_factory=list)


class ModelPart:
    """The resources and the build items of one part. lxml calls `start` for each element."""

    def __init__(self, context: LoadContext) -> None:
        self.attributes: Attributes = {}
        self.objects: dict[int, ModelObject] = {}
        self.groups: dict[int, PropertyGroup] = {}
        self.textures: dict[int, Attributes] = {}
        self.items: list[Attributes] = []
        self._context = context
        self._object = ModelObject({})
        self._group = PropertyGroup("", {})

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        """Take one element. A missing or malformed number raises a KeyError or a ValueError."""
        namespace, _, name = tag.rpartition("}")
        if name == "vertex" and _SLICE_NAMESPACE in namespace:
            return  # These are the 2D outlines of a mesh's layers.
        if name == "vertex":
            self._object.coordinates.extend(
                (float(attributes["x"]), float(attributes["y"]), float(attributes["z"]))
            )
        elif name == "triangle":
            self._add_triangle(attributes)
        else:
            context = self._context
            context.spend(
                1 + len(attributes), limits.MAX_XML_ITEMS, "XML tags and attributes", context.path
            )
            self._add_element(
                name, {key.rpartition("}")[2]: value for key, value in attributes.items()}
            )

    def close(self) -> "ModelPart":
        """Return the part, once all of it has been read."""
        return self

    def _add_triangle(self, attributes: Mapping[str, str]) -> None:
        corners = self._object.corners
        if "p1" in attributes:
            first = attributes["p1"]
            indices = first, attributes.get("p2", first), attributes.get("p3", first)
            group = attributes.get("pid") or self._object.attributes.get("pid", str(NO_ID))
            self._object.properties.extend((len(corners) // 3, int(group), *map(int, indices)))
        if _PAINT_ATTRIBUTE in attributes:
            self._object.paint[len(corners) // 3] = attributes[_PAINT_ATTRIBUTE]
        corners.extend((int(attributes["v1"]), int(attributes["v2"]), int(attributes["v3"])))

    def _add_element(self, name: str, attributes: Attributes) -> None:
        if name in _PROPERTIES:
            self._group.entries.append(attributes)
        elif name in _PROPERTY_GROUPS:
            self._group = self.groups[int(attributes["id"])] = PropertyGroup(name, attributes)
        elif name == "texture2d":
            self.textures[int(attributes["id"])] = attributes
        elif name == "object":
            self._object = self.objects[int(attributes["id"])] = ModelObject(attributes)
        elif name == "component":
            self._object.components.append(attributes)
        elif name == "item":
            self.items.append(attributes)
        elif name == "model":
            self.attributes = attributes
        elif name == "beamlattice":
            self._context.note("Beam lattices are not drawn.")
        elif name == "booleanshape":
            self._context.note("Boolean operations are not done: only their first object is drawn.")
            self._object.components.append(attributes)
