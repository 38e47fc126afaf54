"""A 3DS file's objects and keyframer into a scene, Y up."""

import math
from typing import Any

import numpy as np

from ... import transforms
from ...animation.animation import Animation
from ...animation.track import Track
from ...fields.field import FieldError
from ...scene.materials.material import Material
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.light import Light
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...transforms import Array
from ..assembly import Piece
from ..limits import PLACEMENTS
from ..load_context import LoadContext
from ..maps import Look
from ..motion import skipping, tracks_of
from ..naming import siblings
from .chunks import Chunk, Id, color, root
from .keyframer import KeyNode, read_keyframer
from .tracks import FRAME_RATE, moments
from .materials import read_material
from .meshes import Y_UP, read_mesh, to_local

_OBJECT_OF_NODE = {
    Id.OBJECT_NODE: Id.MESH,
    Id.CAMERA_NODE: Id.CAMERA,
    Id.LIGHT_NODE: Id.LIGHT,
    Id.SPOT_NODE: Id.LIGHT,
}
_TARGET_OF = {Id.CAMERA: Id.CAMERA_TARGET_NODE, Id.LIGHT: Id.LIGHT_TARGET_NODE}


def read(context: LoadContext) -> Scene:
    """Load a 3DS file."""
    file = root(context.path, context.read(context.path))
    sections = file.children()
    if Id.SCENE not in sections:
        raise file.fail("there is no scene in it")
    key_nodes = read_keyframer(sections[Id.KEYFRAMER], context) if Id.KEYFRAMER in sections else []
    try:
        with np.errstate(over="ignore", invalid="ignore"):  # fields refuse what overflows
            return _Builder(context, sections[Id.SCENE], key_nodes).scene()
    except FieldError as error:
        raise sections[Id.SCENE].fail(str(error)) from None


class _Builder:
    def __init__(self, context: LoadContext, section: Chunk, key_nodes: list[KeyNode]) -> None:
        self.context, self.section, self.key_nodes = context, section, key_nodes
        self.looks: dict[str, Look] = {}
        # Exporters cut names short, so several objects may have the same one.
        self.objects: dict[tuple[int, str], list[Chunk]] = {}
        self.uses: dict[tuple[int, str], int] = {}
        self.pieces: dict[Chunk, list[tuple[Piece, Material]]] = {}
        for chunk in section:
            if chunk.id == Id.MATERIAL:
                look = read_material(chunk, context)
                self.looks.setdefault(look.material.name, look)
            elif chunk.id == Id.OBJECT:
                name = chunk.text()
                for body in chunk:
                    if body.id in (Id.MESH, Id.LIGHT, Id.CAMERA):
                        self.objects.setdefault((body.id, name), []).append(body)
        self.origins: dict[tuple[int, str], Array] = {}
        self.tracks: list[Track] = []
        self.targets = {(one.kind, one.object_name): one for one in key_nodes}
        placed = [(key_node, key_node.matrix) for key_node in key_nodes]
        for key_node, world in placed:
            placed += [(child, world @ child.matrix) for child in key_node.children]
            if key_node.has_position:
                self.origins[key_node.kind, key_node.object_name] = world[:3, 3]

    def scene(self) -> Scene:
        nodes = [node for key_node in self.key_nodes for node in self.nodes(key_node, np.eye(4))]
        for (kind, name), chunks in self.objects.items():
            for chunk in chunks[self.uses.get((kind, name), 0) :]:
                if kind == Id.MESH:
                    nodes += _place(self.shapes(chunk, local=False), name or "mesh", np.eye(4))
                else:
                    nodes.append(self.fixture(chunk, name, np.eye(4), None))
        settings = self.section.children()
        scene = Scene(*siblings(nodes))
        scene.animations = [Animation(*self.tracks, name="keyframer")] if self.tracks else []
        if (ambient := color(settings.get(Id.AMBIENT_LIGHT), 0)).any():
            scene.ambient = ambient
        if Id.USE_SOLID_BACKGROUND in settings:
            scene.background = color(settings.get(Id.SOLID_BACKGROUND), 0)
        if Id.MASTER_SCALE in settings and (unit := settings[Id.MASTER_SCALE].values("f")[0]) != 1:
            self.context.note(
                f"Lengths are as stored; the master scale of {unit:g} is not applied."
            )
        return scene

    def nodes(self, key_node: KeyNode, parent: Array) -> list[Node]:
        """What a keyframer node becomes, under a parent with this world matrix."""
        if not key_node.has_tracks:
            self.place_as_stored(key_node, parent)
        world = parent @ key_node.matrix
        children = [node for child in key_node.children for node in self.nodes(child, world)]
        name = key_node.instance_name or key_node.object_name or "node"
        key = _OBJECT_OF_NODE.get(Id(key_node.kind), 0), key_node.object_name
        beside: list[Node] = []
        if chunks := self.objects.get(key):
            use = self.uses.get(key, 0)
            self.uses[key] = use + 1
            chunk = chunks[use % len(chunks)]
            if chunk.id == Id.MESH:
                pivot = Y_UP @ transforms.translation(*np.negative(key_node.pivot)) @ Y_UP.T
                shapes = self.shapes(chunk, local=True)
                if not children:
                    return [self.moved(node, key_node) for node in _place(shapes, name, pivot)]
                children[:0] = _place(shapes, name, pivot)
            elif use < len(chunks):
                origin = world[:3, 3] if key_node.has_position else None
                beside.append(self.fixture(chunk, key_node.object_name, parent, origin))
                self.aim(
                    beside[0],
                    key_node,
                    self.targets.get((_TARGET_OF[Id(chunk.id)], key[1])),
                    parent,
                )
        if children or (key_node.kind == Id.OBJECT_NODE):
            beside.append(self.moved(Group(*siblings(children), name=name), key_node))
        return beside

    def moved(self, node: Node, key_node: KeyNode) -> Node:
        """The node, placed as a keyframer node is at frame 0, with tracks for the rest."""
        own, hidings = node.local_matrix, key_node.hidings.frames
        node.local_matrix = Y_UP @ key_node.matrix @ Y_UP.T @ own
        with skipping(self.context, "A track"):
            if len(frames := moments(key_node.positions, key_node.turns, key_node.scales)):
                matrices = Y_UP @ key_node.matrices(frames) @ Y_UP.T @ own
                self.tracks += tracks_of(node, frames / FRAME_RATE, matrices)
            if (hidings > 0).any() and not key_node.children:
                times, shown = np.append(0, hidings.clip(0)), np.arange(len(hidings) + 1) % 2 == 0
                self.tracks.append(Track(node, "visible", times / FRAME_RATE, shown, "step"))
        return node

    def aim(self, fixture: Node, own: KeyNode, target: KeyNode | None, parent: Array) -> None:
        """Tracks for a camera or light, and for what it points at."""
        frames = moments(own.positions, *([target.positions] if target else []))
        if not len(frames) or not own.has_position:
            return
        with skipping(self.context, "A track"):
            places = own.positions.spline(frames, 0) @ Y_UP[:3, :3].T
            keys = {"eye" if isinstance(fixture, Camera) else "position": places}
            if target and target.has_position:
                aims = transforms.transform_points(
                    Y_UP @ np.linalg.pinv(parent), target.positions.spline(frames, 0)
                )
                if (aims != places).any(1).all():
                    keys |= {"target": aims} if "eye" in keys else {"spot_direction": aims - places}
            self.tracks += [
                Track(fixture, field, frames / FRAME_RATE, k) for field, k in keys.items()
            ]

    def place_as_stored(self, key_node: KeyNode, parent: Array) -> None:
        """A node with no keys leaves its mesh where the vertices have it."""
        key = Id.MESH, key_node.object_name
        chunks = self.objects.get(key) if key_node.kind == Id.OBJECT_NODE else None
        if chunks and np.isfinite(parent).all():
            stored = np.linalg.pinv(to_local(chunks[self.uses.get(key, 0) % len(chunks)]))
            key_node.matrix = (
                np.linalg.pinv(parent) @ stored @ transforms.translation(*key_node.pivot)
            )

    def shapes(self, chunk: Chunk, *, local: bool) -> list[Node]:
        if chunk not in self.pieces:
            self.pieces[chunk] = read_mesh(chunk, self.looks, self.context, local=local)
            self.context.report(0.95 * chunk.end / len(chunk.data))
        self.context.spend(len(self.pieces[chunk]), PLACEMENTS, "placements", self.context.path)
        return [
            Shape(mesh, material, name=material.name or "default", **placing)
            for (mesh, placing), material in self.pieces[chunk]
        ]

    def fixture(self, chunk: Chunk, name: str, parent: Array, origin: Array | None) -> Node:
        """A light or camera, whose points are stored in world space."""
        to_parent = Y_UP @ np.linalg.pinv(parent) if np.isfinite(parent).all() else Y_UP

        def point(source: Chunk, keyed: Array | None) -> Array:
            stored = source.values("3f")
            return to_parent[:3] @ (*(stored if keyed is None else keyed), 1)

        position = point(chunk, origin)
        keyed_target = self.origins.get((_TARGET_OF[Id(chunk.id)], name))
        if chunk.id == Id.CAMERA:
            return _camera(
                name, position, point(chunk, keyed_target), to_parent, *chunk.values("2f")
            )
        parts = chunk.children()
        strength = parts[Id.MULTIPLIER].values("f")[0] if Id.MULTIPLIER in parts else 1
        shade = np.clip(color(chunk, 1) * strength, 0, 1)
        fields: dict[str, Any] = {
            "diffuse": shade,
            "specular": shade,
            "on": Id.LIGHT_OFF not in parts,
        }
        if (spot := parts.get(Id.SPOT)) and (axis := point(spot, keyed_target) - position).any():
            hotspot, falloff = np.clip(spot.values("2f"), 0, 180) / 2
            fields |= {"spot_direction": axis, "beam_width": hotspot, "spot_cutoff": falloff}
        return Light(name=name or "light", position=position, **fields)


def _place(shapes: list[Node], name: str, matrix: Array) -> list[Node]:
    """One object's shapes as one node."""
    if not shapes:
        return []
    node = shapes[0] if len(shapes) == 1 else Group(*siblings(shapes))
    return [node.update(name=name, local_matrix=matrix @ node.local_matrix)]


def _camera(name: str, eye: Array, target: Array, axes: Array, roll: float, lens: float) -> Camera:
    if (eye == target).all():
        target = eye - (0, 0, 1 + np.abs(eye).max())
    up = transforms.rotation(roll, target - eye)[:3, :3] @ axes[:3, 2]
    # The lens gives the angle across a 4:3 picture.
    across = math.radians(min(max(2400 / lens, 1), 170) if lens > 0 else 45)
    fovy = math.degrees(2 * math.atan(0.75 * math.tan(across / 2)))
    return Camera(eye, target, up=up, fovy=fovy, name=name or "camera")
