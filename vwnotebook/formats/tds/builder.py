"""The entry point of the 3DS reader, which builds a Y-up scene.

A file's editor section defines materials and named objects: meshes, lights and cameras. Its
keyframer section, if it has one, arranges those objects in a hierarchy and animates them.
"""

from collections import Counter, deque

import numpy as np

from ... import transforms
from ...animation.animation import Animation
from ...animation.track import Track
from ...fields.field import FieldError
from ...scene.materials.material import Material
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...transforms import Array
from .. import limits
from ..assembly import AssembledMesh
from ..load_context import LoadContext
from ..maps import MaterialWithUvTransform
from ..motion import skip_if_broken
from ..naming import with_unique_names
from .animation import light_or_camera_tracks, object_tracks
from .chunks import Chunk, ChunkId, read_color, root_chunk
from .keyframer import KeyframerNode, read_keyframer
from .lights_cameras import build_light_or_camera
from .materials import read_material
from .meshes import TO_Y_UP, read_mesh, world_to_local

# An object or a keyframer node is identified by its chunk id and its object's name.
_Key = tuple[int, str]

# For each kind of keyframer node that places an object, this has the kind of that object.
_OBJECT_KINDS: dict[int, int] = {
    ChunkId.OBJECT_NODE: ChunkId.MESH,
    ChunkId.CAMERA_NODE: ChunkId.CAMERA,
    ChunkId.LIGHT_NODE: ChunkId.LIGHT,
    ChunkId.SPOTLIGHT_NODE: ChunkId.LIGHT,
}
# For each kind of object that is aimed, this has the kind of keyframer node that it aims at.
_TARGET_KINDS: dict[int, int] = {
    ChunkId.CAMERA: ChunkId.CAMERA_TARGET_NODE,
    ChunkId.LIGHT: ChunkId.LIGHT_TARGET_NODE,
}
_MESHES_PROGRESS = 0.95  # Reading the meshes counts as this fraction of the load.


def read(context: LoadContext) -> Scene:
    """Load a .3ds file as a scene."""
    root = root_chunk(context.path, context.read(context.path))
    sections = root.children_by_id()
    editor = sections.get(ChunkId.EDITOR)
    if editor is None:
        raise root.error("there is no scene in it")
    keyframer = sections.get(ChunkId.KEYFRAMER)
    keyframer_roots = read_keyframer(keyframer, context) if keyframer else []
    try:
        # NumPy need not warn of overflow, since the fields refuse values that are not finite.
        with np.errstate(over="ignore", invalid="ignore"):
            scene = _SceneBuilder(context, editor, keyframer_roots).build_scene()
            _apply_settings(scene, editor, context)
    except FieldError as error:
        raise editor.error(str(error)) from None
    return scene


def _apply_settings(scene: Scene, editor: Chunk, context: LoadContext) -> None:
    """Set the scene's ambient light and background, and note a master scale other than 1."""
    settings = editor.children_by_id()
    ambient = read_color(settings.get(ChunkId.AMBIENT_LIGHT), default_grey=0)
    if ambient.any():
        scene.ambient = ambient
    if ChunkId.USE_SOLID_BACKGROUND in settings:
        scene.background = read_color(settings.get(ChunkId.SOLID_BACKGROUND), default_grey=0)
    if ChunkId.MASTER_SCALE in settings:
        scale = settings[ChunkId.MASTER_SCALE].read_float()
        if scale != 1:
            context.note(f"Lengths are as stored; the master scale of {scale:g} is not applied.")


class _SceneBuilder:
    """A builder that matches the keyframer's nodes with the editor's objects, by name.

    Every `parent_matrix` here is a world matrix at frame 0, in the file's Z-up axes.
    """

    def __init__(
        self, context: LoadContext, editor: Chunk, keyframer_roots: list[KeyframerNode]
    ) -> None:
        self._context = context
        self._keyframer_roots = keyframer_roots
        self._materials: dict[str, MaterialWithUvTransform] = {}
        # Exporters cut names short, so several objects may have the same one.
        self._objects: dict[_Key, list[Chunk]] = {}
        self._use_counts: Counter[_Key] = Counter()
        """How many keyframer nodes have asked for an object of each kind and name so far."""
        self._submeshes: dict[Chunk, list[tuple[AssembledMesh, Material]]] = {}
        self._tracks: list[Track] = []
        self._read_editor(editor)
        self._roots_by_key = {(node.chunk_id, node.object_name): node for node in keyframer_roots}
        self._keyed_positions = _world_positions(keyframer_roots)
        """The world position at frame 0 of each keyframer node that has position keys."""

    def _read_editor(self, editor: Chunk) -> None:
        """Read the editor section's materials, and index its objects."""
        for chunk in editor:
            if chunk.id == ChunkId.MATERIAL:
                definition = read_material(chunk, self._context)
                self._materials.setdefault(definition.material.name, definition)
            elif chunk.id == ChunkId.NAMED_OBJECT:
                name = chunk.read_string()
                for child in chunk:
                    if child.id in (ChunkId.MESH, ChunkId.LIGHT, ChunkId.CAMERA):
                        self._objects.setdefault((child.id, name), []).append(child)

    def build_scene(self) -> Scene:
        """Build the keyframer's hierarchy, and beside it the objects that it does not use."""
        nodes: list[Node] = []
        for root in self._keyframer_roots:
            nodes += self._build_nodes(root, np.eye(4))
        for (kind, name), chunks in self._objects.items():
            unused_chunks = chunks[self._use_counts[kind, name] :]
            for chunk in unused_chunks:
                if kind == ChunkId.MESH:
                    shapes = self._build_shapes(chunk, in_local_space=False)
                    nodes += _combine_shapes(shapes, name or "mesh", np.eye(4))
                else:
                    target = self._keyed_positions.get((_TARGET_KINDS[kind], name))
                    nodes.append(
                        build_light_or_camera(
                            chunk, name, np.eye(4), keyed_position=None, keyed_target=target
                        )
                    )

        scene = Scene(*with_unique_names(nodes))
        if self._tracks:
            scene.animations = [Animation(*self._tracks, name="keyframer")]
        return scene

    def _build_nodes(self, keyframer_node: KeyframerNode, parent_matrix: Array) -> list[Node]:
        """Build a keyframer node and its descendants.

        A light or camera is placed beside the Group of its node's children, and not inside it.
        """
        if not keyframer_node.has_transform_keys:
            self._keep_stored_position(keyframer_node, parent_matrix)
        world_matrix = parent_matrix @ keyframer_node.matrix
        children: list[Node] = []
        for child in keyframer_node.children:
            children += self._build_nodes(child, world_matrix)

        name = keyframer_node.instance_name or keyframer_node.object_name or "node"
        nodes: list[Node] = []
        chunk = self._claim_object(keyframer_node)
        if chunk is not None and chunk.id == ChunkId.MESH:
            shapes = self._build_shapes(chunk, in_local_space=True)
            mesh_nodes = _combine_shapes(shapes, name, _pivot_matrix(keyframer_node))
            if not children:
                return [self._apply_keyframes(node, keyframer_node) for node in mesh_nodes]
            children = mesh_nodes + children
        elif chunk is not None:  # It is a light or a camera.
            nodes.append(self._build_animated_light_or_camera(chunk, keyframer_node, parent_matrix))

        if children or keyframer_node.chunk_id == ChunkId.OBJECT_NODE:
            group = Group(*with_unique_names(children), name=name)
            nodes.append(self._apply_keyframes(group, keyframer_node))
        return nodes

    def _claim_object(self, keyframer_node: KeyframerNode) -> Chunk | None:
        """Return the object that a keyframer node places, if there is one, and count that use.

        Objects with the same name go to successive nodes. When all are used, meshes start again
        from the first, but lights and cameras give None.
        """
        if keyframer_node.chunk_id not in _OBJECT_KINDS:
            return None
        kind = _OBJECT_KINDS[keyframer_node.chunk_id]
        key = kind, keyframer_node.object_name
        chunks = self._objects.get(key)
        if not chunks:
            return None
        use_count = self._use_counts[key]
        self._use_counts[key] += 1
        if kind != ChunkId.MESH and use_count >= len(chunks):
            return None
        return chunks[use_count % len(chunks)]

    def _keep_stored_position(self, keyframer_node: KeyframerNode, parent_matrix: Array) -> None:
        """Give a node with no keys the matrix that leaves its mesh where its vertices are."""
        key = ChunkId.MESH, keyframer_node.object_name
        has_mesh = keyframer_node.chunk_id == ChunkId.OBJECT_NODE and key in self._objects
        if not has_mesh or not np.isfinite(parent_matrix).all():
            return
        chunks = self._objects[key]
        mesh_chunk = chunks[self._use_counts[key] % len(chunks)]  # `_claim_object` picks this next.
        mesh_matrix = np.linalg.pinv(world_to_local(mesh_chunk))
        pivot_translation = transforms.translation(*keyframer_node.pivot)
        keyframer_node.matrix = np.linalg.pinv(parent_matrix) @ mesh_matrix @ pivot_translation

    def _apply_keyframes(self, node: Node, keyframer_node: KeyframerNode) -> Node:
        """Place a node as its keyframer node is at frame 0, add its tracks, and return it."""
        offset = node.local_matrix
        node.local_matrix = TO_Y_UP @ keyframer_node.matrix @ TO_Y_UP.T @ offset
        with skip_if_broken(self._context, "A track"):
            self._tracks += object_tracks(node, keyframer_node, offset, self._context)
        return node

    def _build_animated_light_or_camera(
        self, chunk: Chunk, keyframer_node: KeyframerNode, parent_matrix: Array
    ) -> Node:
        """Build a light or camera where the keyframer puts it, and add its tracks."""
        name = keyframer_node.object_name
        position = None
        if keyframer_node.has_position_keys:
            position = (parent_matrix @ keyframer_node.matrix)[:3, 3]
        target_key = _TARGET_KINDS[chunk.id], name
        target = self._keyed_positions.get(target_key)
        node = build_light_or_camera(chunk, name, parent_matrix, position, target)
        with skip_if_broken(self._context, "A track"):
            target_node = self._roots_by_key.get(target_key)
            self._tracks += light_or_camera_tracks(node, keyframer_node, target_node, parent_matrix)
        return node

    def _build_shapes(self, chunk: Chunk, *, in_local_space: bool) -> list[Node]:
        """Return a new shape for each material of a mesh. Instances share their geometry."""
        context = self._context
        if chunk not in self._submeshes:
            self._submeshes[chunk] = read_mesh(
                chunk, self._materials, context, in_local_space=in_local_space
            )
            context.report_progress(_MESHES_PROGRESS * chunk.end / len(chunk.data))
        submeshes = self._submeshes[chunk]
        context.spend(len(submeshes), limits.MAX_PLACEMENTS, "placements", context.path)
        return [
            Shape(mesh, material, name=material.name or "default", **shape_fields)
            for (mesh, shape_fields), material in submeshes
        ]


def _world_positions(roots: list[KeyframerNode]) -> dict[_Key, Array]:
    """Return the Z-up world position at frame 0 of every keyframer node that has position keys."""
    positions = {}
    queue = deque((root, root.matrix) for root in roots)
    while queue:
        node, world_matrix = queue.popleft()
        queue.extend((child, world_matrix @ child.matrix) for child in node.children)
        if node.has_position_keys:
            positions[node.chunk_id, node.object_name] = world_matrix[:3, 3]
    return positions


def _pivot_matrix(keyframer_node: KeyframerNode) -> Array:
    """Return the Y-up matrix that moves a node's pivot to the origin."""
    matrix: Array = TO_Y_UP @ transforms.translation(*np.negative(keyframer_node.pivot)) @ TO_Y_UP.T
    return matrix


def _combine_shapes(shapes: list[Node], name: str, matrix: Array) -> list[Node]:
    """Return one object's shapes as a single named and transformed node, or as none if empty."""
    if not shapes:
        return []
    node = shapes[0] if len(shapes) == 1 else Group(*with_unique_names(shapes))
    return [node.update(name=name, local_matrix=matrix @ node.local_matrix)]
