"""A scene as glTF's nodes. Those form a tree, so a shared node is written for each placement."""

import functools
from collections import defaultdict
from typing import Any

import numpy as np

from .... import transforms
from ....animation.evaluate import animations_in
from ....geometry.bounding_volumes import bounds
from ....geometry.draw_styles import uncolored
from ....geometry.instances import Instances
from ....geometry.mesh import mesh_data_of
from ....geometry.mesh_data import MeshData
from ....scene.graph import links
from ....scene.graph.placements import flatten
from ....scene.nodes.billboard import Billboard
from ....scene.nodes.camera import Camera
from ....scene.nodes.group import Scene
from ....scene.nodes.light import Light
from ....scene.nodes.shape import Shape
from ....scene.nodes.skin import influences
from ....scene.nodes.skinning import skin_misfit
from ...export.baking import (
    OF_LIGHTING,
    OF_PICTURES,
    Step,
    as_drawn,
    in_rest_pose,
    one_copy_as_drawn,
    steps_of,
)
from ...export.copies import colored_layout
from ...export.save_context import SaveContext
from .document import GltfBuilder
from .fixtures import camera_entry, light_entry
from .instances import can_instance, instance_entries
from .meshes import Meshes
from .motion import Written, add_animation, far_offsets


def write(scene: Scene, context: SaveContext) -> bytes:
    """The whole file."""
    if not all(node.visible for node in links.descendants(scene)):
        context.leave_out("hidden nodes")
    tracks = [track for animation in animations_in(flatten(scene)) for track in animation.tracks]
    # What is hidden now stays out of the file, even if it shows at rest.
    with in_rest_pose((track for track in tracks if track.field != "visible"), context):
        context.leave_out_fields(scene, Scene, "background", "fog", *OF_LIGHTING, *OF_PICTURES)
        return _Writer(scene, GltfBuilder(context)).file()


class _Writer:
    def __init__(self, scene: Scene, builder: GltfBuilder) -> None:
        self.scene, self.builder, self.context = scene, builder, builder.context
        self.placements, self.meshes = flatten(scene), Meshes(builder)
        self.animations = animations_in(self.placements)
        # A mesh can have the keys of only one track, and one that is playing comes first.
        by_priority = sorted(self.animations, key=lambda animation: not animation.playing)
        tracks = [track for animation in reversed(by_priority) for track in animation.tracks]
        self.deforming = {track.target: track for track in tracks if track.field == "positions"}
        self.offsets = far_offsets(tracks)
        self.instance_nodes: dict[Shape, list[dict[str, Any]]] = {}
        self.placed: dict[Any, list[int]] = defaultdict(list)
        for index, node in enumerate(self.placements.nodes):
            self.placed[node].append(index)
        self.written: dict[Any, list[Written]] = defaultdict(list)
        self.skinned: list[tuple[Shape, MeshData, Written, int]] = []
        self.baked_meshes: dict[object, MeshData] = {}
        # A node for the scene itself only if it moves, or if joints may need a common root.
        self.is_rooted = (scene.local_matrix != np.eye(4)).any() or any(
            t.target is scene for t in tracks
        )
        self.is_rooted |= any(shape.skin for _, shape in self.placements.of_type(Shape))

    def file(self) -> bytes:
        builder, placements, top = self.builder, self.placements, dict[str, Any]()
        holders: list[int | None] = []
        for index, parent in enumerate(placements.parents):
            if parent < 0 and not self.is_rooted:
                holders.append(None)
                continue
            root, own = self.node(index)
            above = None if parent < 0 else holders[parent]
            if above is None:
                top.setdefault("nodes", []).append(root)
            else:
                builder.header["nodes"][above].setdefault("children", []).append(root)
            holders.append(own.inner)
        for skinned in self.skinned:
            self.skin(*skinned)
        if sum(animation.playing for animation in self.animations) > 1:
            self.context.note("glTF plays one clip at a time; several were playing here.")
        for animation in self.animations:
            add_animation(builder, animation, self.written)
        builder.header["scene"] = builder.add("scenes", top | {"name": self.scene.name})
        return builder.file()

    def inside(self, parent: int, entry: dict[str, Any]) -> int:
        self.builder.header["nodes"][parent].setdefault("children", []).append(
            index := self.builder.add("nodes", entry)
        )
        return index

    def node(self, index: int) -> tuple[int, Written]:
        """Add a placement's entries. The first result is the one that goes in its parent."""
        builder, node = self.builder, self.placements.nodes[index]
        first, *others = (
            {
                name: part
                for name, part, rest in zip(Step._fields, step, Step())
                if (part != rest).any()
            }
            for step in steps_of(node)
        )
        first["name"] = node.name
        offset = self.offsets.get(node, np.zeros(3))
        if offset.any():
            root = builder.add("nodes", {"name": node.name, "translation": offset})
            first["translation"] = first.get("translation", 0) - offset
            outer = inner = self.inside(root, first)
        else:
            root = outer = inner = builder.add("nodes", first)
        for entry in others:
            inner = self.inside(inner, entry | {"name": "shear"})
        own = Written(outer, inner, offset=offset)
        if isinstance(node, Shape):
            own = self.shape(node, index, own)
            self.written[node.geometry].append(own)
        elif isinstance(node, Camera):
            builder.header["nodes"][inner] |= camera_entry(builder, node)
        elif isinstance(node, Light) and node.on:
            middle = np.linalg.pinv(self.placements.node_matrices[index]) @ (*self.middle, 1)
            self.inside(inner, light_entry(builder, node, middle[:3]))
        elif isinstance(node, Light | Billboard):
            self.context.leave_out(
                "lights that are off" if isinstance(node, Light) else "the turning of billboards"
            )
        if index in self.placements.captions:
            self.context.leave_out("labels")
        self.written[node].append(own)
        return root, own

    @functools.cached_property
    def middle(self) -> transforms.Array:
        box = bounds(self.placements.volumes)
        return np.zeros(3) if box is None else np.asarray(box.mean(0))

    def shape(self, shape: Shape, index: int, own: Written) -> Written:
        self.context.leave_out_fields(
            shape, Shape, "back_material", "casts_shadow", "line_width", "point_size"
        )
        if len(shape.mesh.data):
            self.context.leave_out("mesh.data")
        skin = None if skin_misfit(shape) else shape.skin
        is_posed = bool(shape.drawable().instances or (skin and not self.has_joints(shape, index)))
        if is_posed and (skin or shape.morph_weights):
            self.context.leave_out(
                "skins and morphs of copies, or whose joints are not saved with each placement"
            )
        plain = self.placements.meshes[index] if is_posed else mesh_data_of(shape.geometry)
        if (instances := colored_layout(shape)) and can_instance(instances, plain):
            self.add_instances(shape, plain, instances, own.inner)
            return own
        key = (
            (shape, is_posed)
            if is_posed or shape.scalars is not None
            else (plain, shape.draw_mode, shape.normal_mode)
        )
        self.context.leave_out_fields(shape, Shape, "shader", "edges")
        if key not in self.baked_meshes:
            self.baked_meshes[key] = as_drawn(shape, plain, self.context, with_normals=True)
        if not (mesh_data := self.baked_meshes[key]).is_drawn:
            return own
        skin, keys = (None, None) if is_posed else (skin, self.deforming.get(shape.geometry))
        morphs = 0 if is_posed or shape.mesh.morphs is None else len(shape.mesh.morphs)
        entry: dict[str, Any] = {
            "mesh": self.meshes.index(shape, mesh_data, skin, keys, morphs=bool(morphs))
        }
        count = morphs + (len(keys.times) if keys else 0)
        has_own_normals = shape.mesh.normals is not None and shape.normal_mode == "auto"
        if (count or skin) and mesh_data.normals is not None and not has_own_normals:
            self.context.note(
                "A mesh that bends and has no normals gets fixed ones, which bend too."
            )
        if count:
            entry["weights"] = [*shape.morph_weights[:morphs], *[0] * count][:count]
        if any(mesh_data.origin):
            holder = self.inside(
                own.inner, entry | {"name": shape.name, "translation": mesh_data.origin}
            )
        else:
            self.builder.header["nodes"][holder := own.inner] |= entry
        own = own._replace(
            mesh=holder, morphs=morphs, keys=keys, weights=shape.morph_weights[:morphs]
        )
        if skin:
            self.skinned.append((shape, mesh_data, own, len(self.written[shape])))
        return own

    def has_joints(self, shape: Shape, index: int) -> bool:
        """Whether this placement of a skinned shape has a placement of each joint to itself.

        In glTF the joints alone place a skinned mesh, so two placements cannot share them.
        """
        assert shape.skin is not None
        own, matrices = self.placed[shape], self.placements.node_matrices
        joints = [self.placed.get(joint, []) for joint in shape.skin.joints]
        if len(own) == 1:
            return all(joints)
        if any(len(placements) != len(own) for placements in joints):
            return False
        number = len(self.written[shape])
        firsts, these = np.array([(places[0], places[number]) for places in joints]).T
        relative = np.linalg.pinv(matrices[index]) @ matrices[these]
        return bool(
            np.allclose(relative, np.linalg.pinv(matrices[own[0]]) @ matrices[firsts], atol=1e-5)
        )

    def add_instances(
        self, shape: Shape, plain: MeshData, instances: Instances, parent: int
    ) -> None:
        if shape not in self.instance_nodes:
            mesh_data = one_copy_as_drawn(shape, plain, self.context, with_normals=True)
            mesh_data = mesh_data if instances.colors is None else uncolored(mesh_data)
            self.instance_nodes[shape] = []
            if mesh_data.is_drawn:
                mesh = self.meshes.index(
                    shape, mesh_data, None, None, morphs=False, instances=instances
                )
                entries = instance_entries(self.builder, instances, mesh_data)
                self.instance_nodes[shape] = [entry | {"mesh": mesh} for entry in entries]
        entries = self.instance_nodes[shape]
        if len(entries) == 1 and entries[0].keys() == {"mesh", "extensions"}:
            self.builder.header["nodes"][parent] |= entries[0]
            return
        for number, entry in enumerate(entries, 1):
            self.inside(parent, entry | {"name": f"{shape.name} {number}"})

    def skin(self, shape: Shape, mesh_data: MeshData, own: Written, number: int) -> None:
        """Tie one of a shape's placements to the placements of its joints with that `number`."""
        assert shape.skin is not None
        joints: dict[int, None] = {}
        nodes, binds = list(shape.skin.joints), shape.skin.inverse_bind_matrices
        if not influences(shape.skin)[1].any(1).all():  # vertices with no joint go with the shape
            nodes, binds = [*nodes, shape], np.concatenate([binds, [np.eye(4)]])
        for node in nodes:
            index = own.inner if node is shape else self.written[node][number].inner
            joints[self.inside(index, {"name": "joint"}) if index in joints else index] = None
        matrices = (binds @ transforms.translation(*mesh_data.origin)).transpose(0, 2, 1)
        matrices[:, :, 3] = 0, 0, 0, 1  # exactly, as glTF wants
        entry = {"joints": list(joints), "inverseBindMatrices": self.builder.accessor(matrices)}
        self.builder.header["nodes"][own.mesh]["skin"] = self.builder.add("skins", entry)
