"""A scene as glTF's nodes. Those form a tree, so a shared node is written for each placement."""

import functools
from collections import defaultdict
from typing import Any

import numpy as np

from .... import transforms
from ....animation.evaluate import animations_in
from ....geometry.bounding_volumes import bounds
from ....geometry.draw_styles import uncolored
from ....geometry.instances import Layout
from ....geometry.mesh import surface_of
from ....geometry.mesh_data import Surface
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
from ...export.save_context import Writing
from .document import Draft
from .fixtures import camera_entry, light_entry
from .instances import can_instance, instance_entries
from .meshes import Meshes
from .motion import Written, add_animation, far_offsets


def write(scene: Scene, writing: Writing) -> bytes:
    """The whole file."""
    if not all(node.visible for node in links.descendants(scene)):
        writing.leave_out("hidden nodes")
    tracks = [track for animation in animations_in(flatten(scene)) for track in animation.tracks]
    # What is hidden now stays out of the file, even if it shows at rest.
    with in_rest_pose((track for track in tracks if track.field != "visible"), writing):
        writing.leave_out_fields(scene, Scene, "background", "fog", *OF_LIGHTING, *OF_PICTURES)
        return _Writer(scene, Draft(writing)).file()


class _Writer:
    def __init__(self, scene: Scene, draft: Draft) -> None:
        self.scene, self.draft, self.writing = scene, draft, draft.writing
        self.placements, self.meshes = flatten(scene), Meshes(draft)
        self.animations = animations_in(self.placements)
        # A mesh can have the keys of only one track, and one that is playing comes first.
        by_priority = sorted(self.animations, key=lambda animation: not animation.playing)
        tracks = [track for animation in reversed(by_priority) for track in animation.tracks]
        self.deforming = {track.target: track for track in tracks if track.field == "positions"}
        self.offsets = far_offsets(tracks)
        self.instances: dict[Shape, list[dict[str, Any]]] = {}
        self.placed: dict[Any, list[int]] = defaultdict(list)
        for index, node in enumerate(self.placements.nodes):
            self.placed[node].append(index)
        self.written: dict[Any, list[Written]] = defaultdict(list)
        self.skinned: list[tuple[Shape, Surface, Written, int]] = []
        self.surfaces: dict[object, Surface] = {}
        # A node for the scene itself only if it moves, or if joints may need a common root.
        self.is_rooted = (scene.local_matrix != np.eye(4)).any() or any(
            t.target is scene for t in tracks
        )
        self.is_rooted |= any(shape.skin for _, shape in self.placements.of_type(Shape))

    def file(self) -> bytes:
        draft, placements, top = self.draft, self.placements, dict[str, Any]()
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
                draft.header["nodes"][above].setdefault("children", []).append(root)
            holders.append(own.inner)
        for skinned in self.skinned:
            self.skin(*skinned)
        if sum(animation.playing for animation in self.animations) > 1:
            self.writing.note("glTF plays one clip at a time; several were playing here.")
        for animation in self.animations:
            add_animation(draft, animation, self.written)
        draft.header["scene"] = draft.add("scenes", top | {"name": self.scene.name})
        return draft.file()

    def inside(self, parent: int, entry: dict[str, Any]) -> int:
        self.draft.header["nodes"][parent].setdefault("children", []).append(
            index := self.draft.add("nodes", entry)
        )
        return index

    def node(self, index: int) -> tuple[int, Written]:
        """Add a placement's entries. The first result is the one that goes in its parent."""
        draft, node = self.draft, self.placements.nodes[index]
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
            root = draft.add("nodes", {"name": node.name, "translation": offset})
            first["translation"] = first.get("translation", 0) - offset
            outer = inner = self.inside(root, first)
        else:
            root = outer = inner = draft.add("nodes", first)
        for entry in others:
            inner = self.inside(inner, entry | {"name": "shear"})
        own = Written(outer, inner, offset=offset)
        if isinstance(node, Shape):
            own = self.shape(node, index, own)
            self.written[node.geometry].append(own)
        elif isinstance(node, Camera):
            draft.header["nodes"][inner] |= camera_entry(draft, node)
        elif isinstance(node, Light) and node.on:
            middle = np.linalg.pinv(self.placements.node_matrices[index]) @ (*self.middle, 1)
            self.inside(inner, light_entry(draft, node, middle[:3]))
        elif isinstance(node, Light | Billboard):
            self.writing.leave_out(
                "lights that are off" if isinstance(node, Light) else "the turning of billboards"
            )
        if index in self.placements.captions:
            self.writing.leave_out("labels")
        self.written[node].append(own)
        return root, own

    @functools.cached_property
    def middle(self) -> transforms.Array:
        box = bounds(self.placements.volumes)
        return np.zeros(3) if box is None else np.asarray(box.mean(0))

    def shape(self, shape: Shape, index: int, own: Written) -> Written:
        self.writing.leave_out_fields(
            shape, Shape, "back_material", "casts_shadow", "line_width", "point_size"
        )
        if len(shape.mesh.data):
            self.writing.leave_out("mesh.data")
        skin = None if skin_misfit(shape) else shape.skin
        is_posed = bool(links.layout(shape) or (skin and not self.has_joints(shape, index)))
        if is_posed and (skin or shape.morph_weights):
            self.writing.leave_out(
                "skins and morphs of copies, or whose joints are not saved with each placement"
            )
        plain = self.placements.surfaces[index] if is_posed else surface_of(shape.geometry)
        if (layout := colored_layout(shape)) and can_instance(layout, plain):
            self.add_instances(shape, plain, layout, own.inner)
            return own
        key = (
            (shape, is_posed)
            if is_posed or shape.scalars is not None
            else (plain, shape.draw_mode, shape.normal_mode)
        )
        self.writing.leave_out_fields(shape, Shape, "shader", "edges")
        if key not in self.surfaces:
            self.surfaces[key] = as_drawn(shape, plain, self.writing, with_normals=True)
        if not (surface := self.surfaces[key]).is_drawn:
            return own
        skin, keys = (None, None) if is_posed else (skin, self.deforming.get(shape.geometry))
        morphs = 0 if is_posed or shape.mesh.morphs is None else len(shape.mesh.morphs)
        entry: dict[str, Any] = {
            "mesh": self.meshes.index(shape, surface, skin, keys, morphs=bool(morphs))
        }
        count = morphs + (len(keys.times) if keys else 0)
        has_own_normals = shape.mesh.normals is not None and shape.normal_mode == "auto"
        if (count or skin) and surface.normals is not None and not has_own_normals:
            self.writing.note(
                "A mesh that bends and has no normals gets fixed ones, which bend too."
            )
        if count:
            entry["weights"] = [*shape.morph_weights[:morphs], *[0] * count][:count]
        if any(surface.origin):
            holder = self.inside(
                own.inner, entry | {"name": shape.name, "translation": surface.origin}
            )
        else:
            self.draft.header["nodes"][holder := own.inner] |= entry
        own = own._replace(
            mesh=holder, morphs=morphs, keys=keys, weights=shape.morph_weights[:morphs]
        )
        if skin:
            self.skinned.append((shape, surface, own, len(self.written[shape])))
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

    def add_instances(self, shape: Shape, plain: Surface, layout: Layout, parent: int) -> None:
        if shape not in self.instances:
            surface = one_copy_as_drawn(shape, plain, self.writing, with_normals=True)
            surface = surface if layout.colors is None else uncolored(surface)
            self.instances[shape] = []
            if surface.is_drawn:
                mesh = self.meshes.index(shape, surface, None, None, morphs=False, instances=layout)
                entries = instance_entries(self.draft, layout, surface)
                self.instances[shape] = [entry | {"mesh": mesh} for entry in entries]
        entries = self.instances[shape]
        if len(entries) == 1 and entries[0].keys() == {"mesh", "extensions"}:
            self.draft.header["nodes"][parent] |= entries[0]
            return
        for number, entry in enumerate(entries, 1):
            self.inside(parent, entry | {"name": f"{shape.name} {number}"})

    def skin(self, shape: Shape, surface: Surface, own: Written, number: int) -> None:
        """Tie one of a shape's placements to the placements of its joints with that `number`."""
        assert shape.skin is not None
        joints: dict[int, None] = {}
        nodes, binds = list(shape.skin.joints), shape.skin.inverse_bind_matrices
        if not influences(shape.skin)[1].any(1).all():  # vertices with no joint go with the shape
            nodes, binds = [*nodes, shape], np.concatenate([binds, [np.eye(4)]])
        for node in nodes:
            index = own.inner if node is shape else self.written[node][number].inner
            joints[self.inside(index, {"name": "joint"}) if index in joints else index] = None
        matrices = (binds @ transforms.translation(*surface.origin)).transpose(0, 2, 1)
        matrices[:, :, 3] = 0, 0, 0, 1  # exactly, as glTF wants
        entry = {"joints": list(joints), "inverseBindMatrices": self.draft.accessor(matrices)}
        self.draft.header["nodes"][own.mesh]["skin"] = self.draft.add("skins", entry)
