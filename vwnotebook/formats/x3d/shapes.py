"""The conversion of X3D's Shape nodes, which pair a geometry with an appearance.

A mesh that is far from the origin is moved there, for precision. Its "transform fields" then hold
the `local_matrix` with which its Shape moves it back. For any other geometry they are empty.
"""

import functools

from ...fields.values import FieldValues
from ...geometry.algorithms.normals import vertex_normals
from ...geometry.mesh import Geometry, Mesh, mesh_data_of, set_colors
from ...scene.materials.material import textures_of
from ...scene.materials.texture import transform_uvs
from ...scene.nodes.shape import Shape
from ...transforms import normalize
from .. import limits
from ..assembly import AssembledMesh
from ..load_context import LoadContext
from .appearance import AppearanceBuilder
from .bindings import FieldBindings
from .document import DEFAULT_CONTAINER, X3dNode
from .elevation_grid import read_elevation_grid
from .extrusion import read_extrusion
from .geometry2d import GEOMETRY_2D_TYPES, build_geometry_2d, is_lines_or_points_2d
from .materials import ReplacedChannels, replaced_channels
from .polygons import build_mesh, color_node, coordinate_node, normal_node
from .primitives import PRIMITIVE_TYPES, build_primitive
from .text import build_text
from .textures import OBJECT_SPACE_MODES, TextureMapping, find_texture_transform, uv_matrix
from .vertex_sets import VERTEX_SET_TYPES, read_vertex_set

# The reader for each type of node whose faces, lines or points are built from the file's arrays.
# Primitives, 2D geometry and text are generated from a few parameters instead.
_MESH_READERS = {
    "ElevationGrid": read_elevation_grid,
    "Extrusion": read_extrusion,
    **dict.fromkeys(VERTEX_SET_TYPES, read_vertex_set),
}
_LINE_AND_POINT_SETS = ("IndexedLineSet", "LineSet", "PointSet")
_PLANAR_TYPES = (*GEOMETRY_2D_TYPES, "Text")  # These are two-sided by default.


class ShapeBuilder:
    """A builder of shapes, which share a geometry wherever the file does."""

    def __init__(self, context: LoadContext, bindings: FieldBindings) -> None:
        self._context = context
        self._bindings = bindings
        self.appearances = AppearanceBuilder(context, bindings)
        self._cached_geometry = functools.cache(self._build_geometry)

    def build_shape(self, node: X3dNode, name: str) -> Shape | None:
        """Return the Shape for a Shape node, or None if it has nothing that can be drawn."""
        appearance = node.child("appearance", ("Appearance",))
        geometry_node = _find_geometry_node(node, appearance)
        if geometry_node is None:
            return None
        # A file may leave out the vectors that an interpolator supplies, but the mesh needs them.
        self._bindings.overwrite_from_first_keyframe(normal_node(geometry_node), "vector")
        self._bindings.overwrite_from_first_keyframe(coordinate_node(geometry_node), "point")

        has_faces = _has_faces(geometry_node)
        fields = self.appearances.shape_fields(
            appearance,
            geometry_node,
            # X3D 4 lights lines and points that have normals, as it does surfaces.
            is_shaded=has_faces or _has_normals(geometry_node),
            has_vertex_alpha=_has_vertex_alpha(geometry_node),
        )
        geometry, transform_fields = self._geometry_for(node, geometry_node, appearance, fields)
        if geometry is None:
            return None
        is_solid_by_default = geometry_node.type not in _PLANAR_TYPES
        is_solid = has_faces and geometry_node.read_bool("solid", is_solid_by_default)
        fields["cull_back_faces"] = is_solid
        fields["casts_shadow"] = node.read_bool("castShadow", default=True)
        return Shape(geometry, name=name, **fields, **transform_fields)

    def _geometry_for(
        self,
        shape: X3dNode,
        geometry_node: X3dNode,
        appearance: X3dNode | None,
        shape_fields: FieldValues,
    ) -> tuple[Geometry | None, FieldValues]:
        """Return a shape's geometry, and its transform fields.

        Shapes share the result if they have the same geometry node and are textured alike.
        """
        front_textures = textures_of(shape_fields["material"])
        back_textures = {}
        if "back_material" in shape_fields:
            back_textures = textures_of(shape_fields["back_material"])
        is_textured = bool(front_textures or back_textures)
        color_image = front_textures["color"].image if "color" in front_textures else None

        texture_transform = find_texture_transform(appearance)
        can_bake = self.appearances.can_bake_transform(
            texture_transform, TextureMapping.from_geometry(geometry_node)
        )
        # Each instance of a prototype has its own copies of the prototype's nodes. `canonical` is
        # the first copy with equal fields, so using it as the cache's key lets them share a result.
        baked_transform = None
        if texture_transform and is_textured and can_bake:
            baked_transform = texture_transform.canonical

        # Instances of a prototype share their geometry, unless it is animated or a cheap primitive.
        is_costly = geometry_node.type in _MESH_READERS or geometry_node.type in _PLANAR_TYPES
        if is_costly and not any(map(self._bindings.is_animated, geometry_node.all_children())):
            geometry_node = geometry_node.canonical
        replaced_by_texture = replaced_channels(shape, color_image)
        return self._cached_geometry(
            geometry_node, is_textured, baked_transform, replaced_by_texture
        )

    def _build_geometry(
        self,
        node: X3dNode,
        is_textured: bool,
        texture_transform: X3dNode | None,
        replaced_by_texture: ReplacedChannels,
    ) -> tuple[Geometry | None, FieldValues]:
        """Return a geometry node's geometry, and its transform fields.

        `texture_transform` is baked into the uvs. `replaced_by_texture` says which channels of the
        vertex colours the texture replaces. A node that is not drawn gives None.
        """
        geometry: Geometry | None = None
        transform_fields: FieldValues = {}
        if node.type in _MESH_READERS:
            assembled = self._build_mesh(node, is_textured, replaced_by_texture)
            geometry, transform_fields = assembled.mesh, assembled.shape_fields
        elif node.type in GEOMETRY_2D_TYPES:
            geometry = build_geometry_2d(node)
        elif node.type == "Text":
            geometry = build_text(node)
        elif node.type in PRIMITIVE_TYPES:
            geometry = build_primitive(node)
        else:
            self._context.note(f"{node.type} is not drawn.")
        if geometry and texture_transform:
            geometry = _bake_texture_transform(geometry, node, texture_transform)
        return geometry, transform_fields

    def _build_mesh(
        self, node: X3dNode, is_textured: bool, replaced_by_texture: ReplacedChannels
    ) -> AssembledMesh:
        """Build the mesh of a node whose type is in `_MESH_READERS`."""
        polygons = _MESH_READERS[node.type](node)
        assembled = build_mesh(node, polygons, self._bindings, is_textured=is_textured)
        _clear_replaced_colors(assembled.mesh, replaced_by_texture)
        generator_mode = TextureMapping.from_geometry(node).generator_mode
        if generator_mode in OBJECT_SPACE_MODES and len(assembled.mesh.triangles):
            _generate_uvs(assembled.mesh, generator_mode)
        return assembled


def _find_geometry_node(shape: X3dNode, appearance: X3dNode | None) -> X3dNode | None:
    """Return a Shape's first child that is neither its appearance nor metadata."""
    # DEFAULT_CONTAINER has the XML children that do not say which of the fields they fill.
    for child in shape.nodes_in("geometry", DEFAULT_CONTAINER):
        if child is not appearance and not child.is_metadata:
            return child
    return None


def _has_faces(geometry_node: X3dNode) -> bool:
    return geometry_node.type not in _LINE_AND_POINT_SETS and not is_lines_or_points_2d(
        geometry_node
    )


def _has_normals(geometry_node: X3dNode) -> bool:
    normals = normal_node(geometry_node)
    return normals is not None and normals.field_text("vector").strip() != ""


def _has_vertex_alpha(geometry_node: X3dNode) -> bool:
    colors = color_node(geometry_node)
    if colors is None or colors.type != "ColorRGBA":
        return False
    return colors.field_text("color").strip() != ""


def _clear_replaced_colors(mesh: Mesh, replaced_by_texture: ReplacedChannels) -> None:
    """Set to 1 the channels of the vertex colours that a texture replaces, so that it shows."""
    if mesh.colors is None or not (replaced_by_texture.rgb or replaced_by_texture.alpha):
        return
    colors = mesh.colors.copy()
    if replaced_by_texture.rgb:
        colors[:, :3] = 1
    if replaced_by_texture.alpha:
        colors[:, 3] = 1
    has_no_effect = replaced_by_texture.rgb and (colors == 1).all()
    set_colors(mesh, None if has_no_effect else colors, "vertex")


def _generate_uvs(mesh: Mesh, mode: str) -> None:
    """Set a mesh's uvs as a TextureCoordinateGenerator does in COORD or SPHERE-LOCAL mode."""
    if mode == "COORD":
        mesh.uvs = mesh.positions[:, :2]
        return
    normals = mesh.normals
    if normals is None:
        normals = vertex_normals(mesh.positions, mesh_data_of(mesh).triangles)
    mesh.uvs = normalize(normals)[:, :2] / 2 + 0.5


def _bake_texture_transform(
    geometry: Geometry, node: X3dNode, texture_transform: X3dNode
) -> Geometry:
    """Apply a TextureTransform to any uvs, and return the geometry, which may be a copy."""
    mesh = geometry.mesh
    if mesh.uvs is None:
        return geometry
    node.count_toward_work_limit(len(mesh.uvs))
    uvs = transform_uvs(uv_matrix(texture_transform), mesh.uvs)
    if node.type not in _MESH_READERS:
        mesh = mesh.copy()  # The mesh of a primitive or of text is generated, and may be shared.
    return mesh.update(uvs=uvs.clip(-limits.MAX_COORDINATE, limits.MAX_COORDINATE))
