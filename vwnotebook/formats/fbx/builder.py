"""The entry point of the FBX reader, which builds a scene from a file's hierarchy of models."""

from collections.abc import Collection

import numpy as np

from ... import transforms
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from .. import limits
from ..errors import describe_names
from ..load_context import LoadContext
from ..motion import skip_if_broken
from ..naming import with_unique_names
from ..units import TO_Y_UP, unit_name
from .animation import BuiltModel, read_animations
from .deformers import BlendChannel, add_morphs, add_skin, blend_channels
from .document import Document, FbxObject
from .materials import MaterialReader
from .meshes import MeshPart, read_mesh
from .node_transforms import geometric_matrix, local_matrices

_METRES_PER_UNIT_SCALE = 0.01  # A file gives its unit in centimetres.
_JOINT_SUBTYPES = "LimbNode", "Limb", "Root"


def read(context: LoadContext) -> Scene:
    """Load an .fbx file as a scene."""
    # NumPy need not warn of overflow, since the fields refuse values that are not finite.
    with np.errstate(all="ignore"):
        document = Document(context)
        with document.locating_errors("the objects"):
            builder = _SceneBuilder(document)
            nodes = builder.build_children(document.root)
            settings = document.settings
            up_axis = "xyz"[int(settings.number("UpAxis", 1))]
            upright = TO_Y_UP.get(up_axis, np.eye(4))
            if settings.number("UpAxisSign", 1) < 0:
                upright = transforms.rotation(180, (1, 0, 0)) @ upright
            if (upright != np.eye(4)).any():
                nodes = [Group(*nodes, name="Y up", local_matrix=upright)]
            unit = unit_name(_METRES_PER_UNIT_SCALE * settings.number("UnitScaleFactor", 1))

            scene = Scene(*nodes, unit=unit)
            limits.check_graph(scene, context.path)
            builder.add_skins()
            _note_what_is_not_shown(builder.models.values(), context)
            return scene.update(animations=read_animations(document, builder.models))


def _note_what_is_not_shown(models: Collection[BuiltModel], context: LoadContext) -> None:
    """Tell the user if a file has no meshes, or hides some of its models."""
    if not any(model.shapes for model in models):
        context.note("It has no polygons. If it has only a clip, export it again with its skin.")
    hidden = [model.node.name for model in models if not all(n.visible for n in model.hideable)]
    if hidden:
        context.note(f"The file hides {describe_names('node', hidden)}; see `visible`.")


def _hides_children(model: FbxObject) -> bool:
    """Return whether a model's visibility counts for the models under it too.

    Artists hide a skeleton to be rid of its bones, and not of the meshes that hang from it.
    """
    children = model.children("Model")
    return (
        bool(children)
        and all(source.subtype not in _JOINT_SUBTYPES for source in (model, *children))
        and all(child.number("Visibility Inheritance", 1) for child in children)
    )


class _SceneBuilder:
    """A builder of scene nodes from models."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._context = document.context
        self._materials = MaterialReader(document)
        self.models: dict[FbxObject, BuiltModel] = {}
        self._visited: set[FbxObject] = set()
        self._meshes: dict[tuple[FbxObject, bool], tuple[list[MeshPart], list[BlendChannel]]] = {}
        self._skinned: list[tuple[FbxObject, list[tuple[Shape, MeshPart]]]] = []

    def build_children(self, parent: FbxObject) -> list[Node]:
        """Build the models under one. A model with several parents goes under the first."""
        nodes = []
        for model in parent.children("Model"):
            if model not in self._visited and model is not self._document.root:
                self._visited.add(model)
                with self._document.locating_errors(model):
                    nodes.append(self._build_model(model, parent))
        return with_unique_names(nodes)

    def add_skins(self) -> None:
        """Bind the shapes that have skins, once all the joints have been built."""
        nodes = {model: built.node for model, built in self.models.items()}
        for skin, shapes in self._skinned:
            with skip_if_broken(self._context, "A skin"), self._document.locating_errors(skin):
                add_skin(self._document, skin, shapes, nodes)

    def _build_model(self, model: FbxObject, parent: FbxObject) -> Node:
        """Build a model as a Group, or as a bare Shape if one rigid mesh is all that it has."""
        if model.subtype in ("Light", "Camera"):
            self._context.note("The lights and cameras of an FBX file are not read.")
        geometries = model.children("Geometry")
        if any(geometry.subtype != "Mesh" for geometry in geometries):
            self._context.note("Curves and NURBS surfaces are not read. Export them as polygons.")

        shapes: list[Shape] = []
        channels: list[BlendChannel] = []
        geometry = next(iter(model.children("Geometry", "Mesh")), None)
        if geometry is not None:
            shapes, channels = self._build_shapes(model, geometry)
        children = self.build_children(model)
        if model.subtype == "LodGroup":  # Its children are one model, in less and less detail.
            for coarser in children[1:]:
                coarser.visible = False

        has_skin = geometry is not None and bool(geometry.children("Deformer", "Skin"))
        is_bare = len(shapes) == 1 and not (children or has_skin)
        node: Node
        if is_bare and (shapes[0].local_matrix == np.eye(4)).all():
            node = shapes[0]
        else:
            node = Group(*with_unique_names([*shapes, *children]))
        node.update(name=model.name or "model", local_matrix=local_matrices(model, parent)[0])
        hideable: list[Node] = [node] if _hides_children(model) else [*shapes]
        if not model.number("Visibility", 1):
            for hidden in hideable:
                hidden.visible = False
        self.models[model] = BuiltModel(node, parent, shapes, channels, hideable)
        self._context.report_progress(0.9 * len(self.models) / len(self._document.objects))
        return node

    def _build_shapes(
        self, model: FbxObject, geometry: FbxObject
    ) -> tuple[list[Shape], list[BlendChannel]]:
        """Return a shape for each material of a model's geometry, and its blend channels."""
        materials = [self._materials.read(source) for source in model.children("Material")]
        # Beside a texture, vertex colours are mostly masks for a game's shaders.
        with_colors = all(material.texture is None for material in materials)
        parts, channels = self._read_geometry(geometry, with_colors)
        self._context.spend(len(parts), limits.MAX_PLACEMENTS, "shapes", self._context.path)

        to_model = geometric_matrix(model)
        weights = [
            weight
            for channel in channels
            for weight in channel.weights(channel.source.numbers("DeformPercent", 0))[0]
        ]
        shapes = []
        for (mesh, shape_fields), index, _ in parts:
            material = (
                materials[index] if 0 <= index < len(materials) else self._materials.read(None)
            )
            shape = Shape(mesh, material, name=material.name or "mesh", morph_weights=weights)
            shape.local_matrix = to_model @ shape_fields.get("local_matrix", np.eye(4))
            shapes.append(shape)
        if shapes:
            for skin in geometry.children("Deformer", "Skin")[:1]:
                self._skinned.append((skin, list(zip(shapes, parts))))
        return shapes, channels

    def _read_geometry(
        self, geometry: FbxObject, with_colors: bool
    ) -> tuple[list[MeshPart], list[BlendChannel]]:
        """Return a geometry's meshes with their morph targets. Its models share them."""
        if (geometry, with_colors) not in self._meshes:
            parts = read_mesh(self._document, geometry, with_colors=with_colors)
            channels = blend_channels(self._document, geometry) if parts else []
            if channels:
                add_morphs(self._document, channels, parts)
            self._meshes[geometry, with_colors] = parts, channels
        return self._meshes[geometry, with_colors]
