"""How an output declares the features that it can hold, and finds out what it leaves out.

An output is a file format or a renderer. A feature is a string that names something a scene may
use, such as "lights" or "Light.shadows". A note is a sentence that tells the user of an omission.
"""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from ..fields.field import fields_of
from ..fields.live import Live
from ..geometry.mesh import Mesh
from ..scene.materials.material import Material, MaterialBase, PhysicalMaterial
from ..scene.nodes.copies import Arrows, Copies
from ..scene.nodes.node import Node
from ..scene.nodes.polyline import Polyline
from ..scene.nodes.shape import Shape
from . import features
from .snapshot import SceneSnapshot


@dataclass(frozen=True)
class Capabilities:
    """The features that an output can hold. Any other that a scene uses is reported as left out."""

    holds: Set[str]
    """The features that it holds. If it only approximates some values, it notes that itself."""
    omits_silently: Set[str] = frozenset()
    """The features that it lacks but that need no note. Their sub-features need none either.

    Either they make no difference to this output, or a general note already covers them.
    """
    descriptions: Mapping[str, str] = field(default_factory=dict)
    """The words for a feature that is left out, where its own name will not do."""

    def left_out(self, snapshot: SceneSnapshot) -> list[str]:
        """Return a description of each feature that a snapshot uses and that this output lacks."""
        descriptions: dict[str, None] = {}
        for path in features.used_features(snapshot):
            # A path runs from a feature to its sub-feature. Only the outermost lack is reported.
            missing = next((feature for feature in path if feature not in self.holds), None)
            if missing is not None and missing not in self.omits_silently:
                descriptions[self.descriptions.get(missing, missing)] = None
        return list(descriptions)


def field_features(cls: type[Live], field_names: str) -> set[str]:
    """Return the features for some fields of a class, whose names are separated by spaces.

    `field_features(Light, "diffuse radius")` is {"Light.diffuse", "Light.radius"}. For
    MaterialBase, the result has the features of both Material and PhysicalMaterial.
    """
    if cls is MaterialBase:
        return field_features(Material, field_names) | field_features(PhysicalMaterial, field_names)
    declared = fields_of(cls)
    names = set()
    for field_name in field_names.split():
        feature = features.field_feature(cls, field_name) if field_name in declared else None
        if feature is None:
            raise ValueError(f"{cls.__name__} has no field {field_name!r} that is a feature")
        names.add(feature)
    return names


def map_features(map_names: str) -> set[str]:
    """Return the features for some texture maps, whose names are separated by spaces."""
    return {features.map_feature(name) for name in map_names.split()}


GEOMETRY = frozenset(
    {features.SHAPES, features.COPIES}
    | field_features(Node, "name local_matrix")
    | field_features(Shape, "geometry material draw_mode")
    | field_features(Mesh, "positions triangles lines points")
    | field_features(Copies, "positions scales rotations matrices")
    | field_features(Arrows, "vectors length radius")
    | field_features(Polyline, "points closed dashed")
)
"""The features that put shapes in their places. Every output holds them."""

VERTEX_ATTRIBUTES = frozenset(
    {features.VERTEX_COLORS}
    | field_features(Shape, "normal_mode scalars scalars_per colormap limits colorbar")
    | field_features(Shape, "norm categorical")
    | field_features(Mesh, "normals crease_angle uvs uvs2 colors colors_per")
    | field_features(Copies, "colors")
)
"""The features that come down to a normal, a colour or a texture coordinate for each vertex."""

DEFORMATION = frozenset(
    field_features(Shape, "skin morph_weights") | field_features(Mesh, "morphs morph_normals")
)
"""The features of skins and morphs."""
