"""Writing the placements of shapes: their meshes, their instances and their skins.

A placement is one occurrence of a node in the scene. Baking applies a shape's draw mode and scalars
to its vertices, and also its current pose if glTF cannot hold its skin or morphs.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from typing import NamedTuple

import numpy as np

from .... import transforms
from ....animation.track import Track
from ....drawlist.snapshot import SceneSnapshot
from ....fields.live import Live
from ....geometry.draw_styles import without_vertex_colors
from ....geometry.instances import Instances
from ....geometry.mesh import mesh_data_of
from ....geometry.mesh_data import MeshData
from ....scene.nodes.node import Node
from ....scene.nodes.shape import Shape
from ....scene.nodes.skin import Skin, influences
from ....scene.nodes.skinning import skin_mismatch_note
from ...export.copies import colored_instances
from ...export.mesh_baking import bake_mesh, bake_single_copy
from ...export.snapshots import PlacedShape, placed_shapes
from ..container import JsonObject
from .animation import WrittenPlacement
from .builder import GltfBuilder
from .instances import build_instanced_nodes, can_instance
from .meshes import Deformation, MeshWriter

_POSE_TOLERANCE = 1e-5  # Joint matrices whose entries differ by less than this are the same pose.


class _PendingSkin(NamedTuple):
    """A skinned placement, whose skin can be written only once all of its joints have nodes."""

    shape: Shape
    mesh_data: MeshData
    occurrence: int
    """Which of the shape's placements it is, counted from 0."""
    mesh_node: int


class ShapeWriter:
    """A writer of the meshes and skins of a scene's shapes."""

    def __init__(self, builder: GltfBuilder, snapshot: SceneSnapshot, tracks: list[Track]) -> None:
        """Prepare to write shapes. Of the `tracks` of one mesh's positions, the last is kept."""
        self._builder = builder
        self._context = builder.context
        self._placements = snapshot.placements
        self._placed_shapes = placed_shapes(snapshot)
        self._meshes = MeshWriter(builder)
        self._position_tracks = {
            track.target: track for track in tracks if track.field == "positions"
        }
        self._placements_of_node: dict[Node, list[int]] = defaultdict(list)
        for index, node in enumerate(snapshot.placements.nodes):
            self._placements_of_node[node].append(index)
        self._baked_meshes: dict[Hashable, MeshData] = {}
        self._instanced_nodes: dict[Shape, list[JsonObject]] = {}
        self._pending_skins: list[_PendingSkin] = []

    def add(self, index: int, occurrence: int, written: WrittenPlacement) -> WrittenPlacement:
        """Give the shape at a placement its mesh, and return `written` with the mesh's details.

        `occurrence` says which of the shape's placements this is, counted from 0.
        """
        placed = self._placed_shapes[index]
        shape = placed.shape
        skin = None if skin_mismatch_note(shape) else shape.skin
        instances = colored_instances(shape)
        lacks_joints = skin is not None and not self._has_unshared_joints(shape, skin, occurrence)
        bakes_pose = instances is not None or lacks_joints
        if bakes_pose and (skin or shape.morph_weights):
            self._context.leave_out(
                "skins and morphs of copies, or whose joints are not saved with each placement"
            )

        source = placed.mesh_data if bakes_pose else mesh_data_of(shape.geometry)
        if instances is not None and can_instance(instances, source):
            self._add_instances(placed, instances, written.inner_node)
            return written
        mesh_data = self._bake_once(shape, source, bakes_pose)
        if not mesh_data.is_drawn:
            return written

        deformation = Deformation() if bakes_pose else self._deformation(shape, skin)
        written = self._add_mesh(placed, mesh_data, deformation, written)
        if deformation.skin is not None:
            assert written.mesh_node is not None
            pending = _PendingSkin(shape, mesh_data, occurrence, written.mesh_node)
            self._pending_skins.append(pending)
        return written

    def add_skins(self, written: Mapping[Live, list[WrittenPlacement]]) -> None:
        """Write the skins, given the placements that have been written for every node."""
        for pending in self._pending_skins:
            self._add_skin(pending, written)

    def _bake_once(self, shape: Shape, source: MeshData, bakes_pose: bool) -> MeshData:
        """Return a shape's baked mesh. Shapes with the same source and style share it."""
        key: Hashable = source, shape.draw_mode, shape.normal_mode
        if bakes_pose or shape.scalars is not None:
            key = shape, bakes_pose
        if key not in self._baked_meshes:
            self._baked_meshes[key] = bake_mesh(shape, source, self._context, with_normals=True)
        return self._baked_meshes[key]

    def _deformation(self, shape: Shape, skin: Skin | None) -> Deformation:
        """Return the skin, morph targets and track of positions that deform a shape's mesh."""
        track = self._position_tracks.get(shape.geometry)
        has_morphs = shape.mesh.morphs is not None and len(shape.mesh.morphs) > 0
        morphed_mesh = shape.mesh if has_morphs or track is not None else None
        return Deformation(skin, morphed_mesh, track)

    def _add_mesh(
        self,
        placed: PlacedShape,
        mesh_data: MeshData,
        deformation: Deformation,
        written: WrittenPlacement,
    ) -> WrittenPlacement:
        """Attach a mesh and its morph weights to a placement's node, or to a new child of that."""
        shape = placed.shape
        _, morphed_mesh, track = deformation
        morph_count = 0
        if morphed_mesh is not None and morphed_mesh.morphs is not None:
            morph_count = len(morphed_mesh.morphs)
        target_count = morph_count if track is None else morph_count + len(track.times)
        weights = shape.morph_weights[:morph_count]

        properties: JsonObject = {"mesh": self._meshes.add(placed, mesh_data, deformation)}
        if target_count:
            properties["weights"] = [*weights] + [0] * (target_count - len(weights))

        is_deformed = target_count > 0 or deformation.skin is not None
        uses_stored_normals = shape.mesh.normals is not None and shape.normal_mode == "auto"
        if is_deformed and mesh_data.normals is not None and not uses_stored_normals:
            self._context.note(
                "A mesh that bends and has no normals gets fixed ones, which bend too."
            )

        if any(mesh_data.origin):  # Its float32 positions are relative to a far-off point.
            properties |= {"name": shape.name, "translation": mesh_data.origin}
            mesh_node = self._builder.add_child(written.inner_node, properties)
        else:
            mesh_node = written.inner_node
            self._builder.node(mesh_node).update(properties)
        return written._replace(
            mesh_node=mesh_node,
            morph_count=morph_count,
            morph_weights=weights,
            position_track=track,
        )

    def _add_instances(self, placed: PlacedShape, instances: Instances, parent: int) -> None:
        """Draw a shape's copies as instances, on the node `parent` or on new children of it."""
        shape = placed.shape
        if shape not in self._instanced_nodes:
            self._instanced_nodes[shape] = self._make_instanced_nodes(placed, instances)
        nodes = self._instanced_nodes[shape]

        is_one_untransformed_node = len(nodes) == 1 and nodes[0].keys() == {"mesh", "extensions"}
        if is_one_untransformed_node:
            self._builder.node(parent).update(nodes[0])
            return
        for number, node in enumerate(nodes, 1):
            self._builder.add_child(parent, node | {"name": f"{shape.name} {number}"})

    def _make_instanced_nodes(self, placed: PlacedShape, instances: Instances) -> list[JsonObject]:
        """Add the mesh that a shape's copies share, and return the nodes that draw it."""
        mesh_data = bake_single_copy(
            placed.shape, placed.mesh_data, self._context, with_normals=True
        )
        if not mesh_data.is_drawn:
            return []
        if instances.colors is not None:
            mesh_data = without_vertex_colors(mesh_data)
        mesh = self._meshes.add(placed, mesh_data, Deformation(), instances)
        nodes = build_instanced_nodes(self._builder, instances, mesh_data)
        return [node | {"mesh": mesh} for node in nodes]

    def _has_unshared_joints(self, shape: Shape, skin: Skin, occurrence: int) -> bool:
        """Return whether a placement of a skinned shape has its own placement of every joint.

        In glTF the joints alone place a skinned mesh, so two placements cannot share them.
        """
        shape_placements = self._placements_of_node[shape]
        placements_by_joint = [self._placements_of_node.get(joint, []) for joint in skin.joints]
        if len(shape_placements) == 1:
            return all(placements_by_joint)  # Every joint must be in the scene.
        if any(
            len(joint_placements) != len(shape_placements)
            for joint_placements in placements_by_joint
        ):
            return False

        # Relative to the shape, the joints must be posed as they are in its first placement.
        matrices = self._placements.node_matrices

        def joints_in_shape_space(number: int) -> transforms.Array:
            joint_matrices = matrices[
                [joint_placements[number] for joint_placements in placements_by_joint]
            ]
            relative: transforms.Array = (
                np.linalg.pinv(matrices[shape_placements[number]]) @ joint_matrices
            )
            return relative

        return np.allclose(
            joints_in_shape_space(occurrence), joints_in_shape_space(0), atol=_POSE_TOLERANCE
        )

    def _add_skin(
        self, pending: _PendingSkin, written: Mapping[Live, list[WrittenPlacement]]
    ) -> None:
        """Bind a placement of a shape to the same occurrence of each of its joints."""
        builder, skin = self._builder, pending.shape.skin
        assert skin is not None
        joints = list(skin.joints)
        inverse_binds = skin.inverse_bind_matrices
        _, weights = influences(skin)
        if not weights.any(1).all():  # Vertices with no joint move with the shape.
            joints.append(pending.shape)
            inverse_binds = np.concatenate([inverse_binds, [np.eye(4)]])

        joint_nodes: dict[int, None] = {}  # This is a set that keeps its order.
        for joint in joints:
            node = written[joint][pending.occurrence].inner_node
            if node in joint_nodes:  # glTF lets a skin list a node only once.
                node = builder.add_child(node, {"name": "joint"})
            joint_nodes[node] = None

        inverse_binds = inverse_binds @ transforms.translation(*pending.mesh_data.origin)
        column_major = inverse_binds.transpose(0, 2, 1)
        column_major[:, :, 3] = 0, 0, 0, 1  # glTF wants these exactly.
        entry = {
            "joints": list(joint_nodes),
            "inverseBindMatrices": builder.add_accessor(column_major),
        }
        builder.node(pending.mesh_node)["skin"] = builder.add("skins", entry)
