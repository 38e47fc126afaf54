"""The entry point of the 3MF reader, which builds a scene from a package's build items."""

import functools

import numpy as np

from ...fields.values import Color
from ...scene.materials.material import Material
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..markup import feed_parser, find_all, parse_xml
from ..naming import with_unique_names
from ..polygon_files import PolygonFile, build_shapes
from ..zip_archive import ZipArchive
from .filaments import Filaments, painted_filament
from .model_part import NO_ID, Attributes, ModelObject, ModelPart
from .properties import PropertyReader, member_name

_UNITS = {
    "micron": "µm",
    "millimeter": "mm",
    "centimeter": "cm",
    "inch": "in",
    "foot": "ft",
    "meter": "m",
}
_RELATIONSHIPS = "_rels/.rels"
_USUAL_ROOT_PART = "3D/3dmodel.model"
_UNCOLORED = Material.diffuse.default_value
_BLOCK_BYTES = 1 << 20
_MAX_MESSAGE_LENGTH = 200


def read(context: LoadContext) -> Scene:
    """Load a .3mf file as a scene."""
    archive = ZipArchive(context, "3MF")
    root_name = _root_part_name(archive)
    builder = _SceneBuilder(archive)
    try:
        root, _ = builder.part(root_name)
        # NumPy need not warn of overflow, since values that are not finite are refused.
        with np.errstate(all="ignore"):
            nodes = [builder.place(item, root_name, owner_ids=()) for item in root.items]
    except LoadError:
        raise
    except KeyError as error:
        cause = f"the attribute {excerpt(str(error.args[0]))} is missing"
        raise LoadError(context.path, cause, "the model") from None
    except (ValueError, IndexError, OverflowError) as error:
        raise LoadError(context.path, str(error)[:_MAX_MESSAGE_LENGTH], "the model") from None
    if not builder.has_triangles:
        remedy = "" if context.notes else "; a sliced file has only G-code, so save the project"
        cause = " ".join([f"it has no triangles to build{remedy}.", *context.notes])
        raise LoadError(context.path, cause.removesuffix("."), "the model")
    unit = _UNITS.get(root.attributes.get("unit", "millimeter"))
    return Scene(*with_unique_names(nodes), up="z", unit=unit)


def _root_part_name(archive: ZipArchive) -> str:
    """Return the name of the part that has the build items."""
    if _RELATIONSHIPS in archive:
        context = archive.context
        root = parse_xml(
            context, context.path, [archive.read_bytes(_RELATIONSHIPS)], _RELATIONSHIPS
        )
        for relationship in find_all(root, "Relationship"):
            if relationship.get("Type", "").endswith("/3dmodel"):
                return member_name(relationship.get("Target", ""))
    return _USUAL_ROOT_PART


class _SceneBuilder:
    """A builder of nodes from objects. An object that is placed several times is built once."""

    def __init__(self, archive: ZipArchive) -> None:
        self._archive = archive
        self._context = archive.context
        self._filaments = Filaments(archive)
        self.has_triangles = False
        """Whether any object that has been placed has a mesh."""
        self.part = functools.cache(self._read_part)
        """A function from a part's name to its contents, and a reader of its properties."""
        self._contents: dict[tuple[str, int, Color | None], list[Node] | None] = {}

    def _read_part(self, name: str) -> tuple[ModelPart, PropertyReader]:
        data, context = self._archive.read_bytes(name), self._context
        blocks = (data[start : start + _BLOCK_BYTES] for start in range(0, len(data), _BLOCK_BYTES))
        part = feed_parser(context.path, blocks, excerpt(name), ModelPart(context))
        return part, PropertyReader(self._archive, part)

    def place(self, reference: Attributes, part_name: str, owner_ids: tuple[str, ...]) -> Node:
        """Return the node for a build item, or for a component of the object with `owner_ids`."""
        self._context.spend(1, limits.MAX_PLACEMENTS, "placements", self._context.path)
        part_name = member_name(reference.get("path") or part_name)
        part, properties = self.part(part_name)
        object_id, ids = int(reference["objectid"]), (*owner_ids, reference["objectid"])
        if object_id not in part.objects:
            raise ValueError(f"there is no object {object_id} in {excerpt(part_name)}")
        source = part.objects[object_id]
        name = (
            self._filaments.name_of(*ids) or source.attributes.get("name") or f"object {object_id}"
        )

        color = self._filaments.color_of(*ids)
        key = part_name, object_id, color
        if key not in self._contents:
            self._contents[key] = None
            components = [self.place(component, part_name, ids) for component in source.components]
            shapes = self._build_mesh(source, properties, color, name) if source.corners else []
            self._contents[key] = with_unique_names([*shapes, *components])
        contents = self._contents[key]
        if contents is None:
            raise ValueError(f"the object {object_id} contains itself")
        return Group(*contents, name=name, local_matrix=_matrix(reference.get("transform")))

    def _build_mesh(
        self,
        source: ModelObject,
        properties: PropertyReader,
        filament_color: Color | None,
        name: str,
    ) -> list[Node]:
        """Return an object's shapes: one for its plain triangles, and one for each texture."""
        corners = np.frombuffer(source.corners, np.int64)
        self._context.count_toward_work_limit(len(corners), self._context.path, "objects")
        self.has_triangles = True
        triangle_count = len(corners) // 3
        positions = np.frombuffer(source.coordinates).reshape(-1, 3)
        file = PolygonFile(positions, corners, np.full(triangle_count, 3, np.int32))

        colors = np.tile(np.array(filament_color or _UNCOLORED, np.float32), (triangle_count, 3, 1))
        for triangle, code in source.paint.items():
            if color := self._filaments.colors.get(painted_filament(code)):
                colors[triangle] = color
        has_color = (
            _apply_properties(source, properties, file, colors) or filament_color is not None
        )

        assert file.material_of_face is not None
        plain_colors = colors[file.material_of_face == 0].reshape(-1, 4)
        is_textured_untinted = (colors[file.material_of_face > 0] == 1).all()
        if not (is_textured_untinted and (plain_colors == plain_colors[:1]).all()):
            file.attributes["colors"] = "corner", colors.reshape(-1, 4)
        elif has_color and len(plain_colors):
            file.materials[0].update(ambient=plain_colors[0, :3], diffuse=plain_colors[0])
        return build_shapes(self._context, file, name)


def _apply_properties(
    source: ModelObject, properties: PropertyReader, file: PolygonFile, colors: Array
) -> bool:
    """Set the (triangles, 3, 4) colours, and the file's materials and texture coordinates.

    Return whether any triangle has a property.
    """
    defaults = (
        int(source.attributes.get("pid", NO_ID)),
        *[int(source.attributes.get("pindex", 0))] * 3,
    )
    references = np.tile(defaults, (len(colors), 1))
    overrides = np.frombuffer(source.properties, np.int64).reshape(-1, 5)
    references[overrides[:, 0]] = overrides[:, 1:]

    materials = [Material()]
    file.materials, file.material_of_face = materials, np.zeros(len(colors), int)
    uvs = np.zeros((len(colors), 3, 2), np.float32)
    order = np.argsort(references[:, 0], kind="stable")
    group_ids, starts = np.unique(references[order, 0], return_index=True)
    for group_id, triangles in zip(group_ids.tolist(), np.split(order, starts[1:])):
        if group_id == NO_ID:
            continue
        rows = references[triangles, 1:]
        if (table := properties.table_for(group_id, rows)) is None:
            continue
        colors[triangles] = table.colors[rows]
        if table.material is not None and table.uvs is not None:
            if table.material not in materials:
                materials.append(table.material)
            file.material_of_face[triangles] = materials.index(table.material)
            uvs[triangles] = table.uvs[rows]
            file.attributes["uvs"] = "corner", uvs.reshape(-1, 2)
    if not colors[..., 3].any():  # Some programs write an alpha of 0 on all their colours.
        colors[..., 3] = 1
    return bool((group_ids != NO_ID).any())


def _matrix(transform: str | None) -> Array:
    """Return the 4x4 matrix of a `transform`, whose 12 numbers list the columns."""
    matrix = np.eye(4)
    if transform:
        numbers = np.array(transform.split(), float)
        if len(numbers) != 12:
            raise ValueError(f"a transform has {len(numbers)} numbers, not 12")
        matrix[:3] = numbers.reshape(4, 3).T
    return matrix
