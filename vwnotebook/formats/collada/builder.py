"""A COLLADA file's nodes into a scene, Y up."""

import functools
from collections.abc import Mapping

import numpy as np

from ... import transforms
from ...fields.field import FieldError
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...transforms import Array
from .. import limits
from ..assembly import Piece
from ..errors import excerpt
from ..load_context import LoadContext
from ..markup import Element, find, find_all, tag, text
from ..naming import siblings
from . import lights_cameras
from .document import Document
from .materials import image_name, read_material
from .meshes import PRIMITIVES, position_source, read_primitive
from .animation import read_animations
from .skins import Skinned, add_skins

_TO_Y_UP = {"Z_UP": transforms.rotation(-90, (1, 0, 0)), "X_UP": transforms.rotation(90, (0, 0, 1))}


def read(context: LoadContext) -> Scene:
    """Load a DAE file."""
    document = Document(context)
    root = document.root
    for image in find_all(root, ".//image"):
        context.protect(image_name(image), context.path)
    if (unit := find(root, "asset/unit")) is not None:
        _note_unit(unit.get("meter", "1"), context)
    for name in "unit", "up_axis":
        if len({(text(e), e.get("meter", "1")) for e in root.iter(f"{{*}}{name}")}) > 1:
            context.note(f"Parts of the file have a <{name}> of their own, which is not applied.")
    context.spend(sum(1 for _ in root.iter("{*}node")), limits.NODES, "nodes", context.path)

    world = document.follow(find(root, "scene/instance_visual_scene"), "url", "visual_scene")
    world = find(root, "*/visual_scene") if world is None else world
    builder = _Builder(document)
    with np.errstate(all="ignore"):  # fields refuse what overflows
        if world is not None:
            nodes = builder.children(world, 1)
        elif geometries := find_all(root, "*/geometry"):
            nodes = siblings(shape for one in geometries for shape in builder.shapes(one, None))
        else:
            raise document.fail(root, "there is no scene and no geometry in it")
    if (turn := _TO_Y_UP.get(text(find(root, "asset/up_axis")).upper())) is not None:
        nodes = [Group(*nodes, name="Y up", local_matrix=turn)]
    scene, built = (
        Scene(*nodes),
        dict[Element, Node]({source: one for source, one in builder.groups.items() if one}),
    )
    with np.errstate(all="ignore"):
        add_skins(document, builder.skinned, built)
        return scene.update(animations=read_animations(document, built, builder.matrix))


def _note_unit(metres: str, context: LoadContext) -> None:
    try:
        if (size := float(metres.replace(",", "."))) != 1:
            context.note(f"Lengths are in the file's own unit, which is {size:g} m.")
    except ValueError:
        context.note(f"Lengths are in the file's own unit, which it gives as {excerpt(metres)} m.")


class _Builder:
    def __init__(self, document: Document) -> None:
        self.document, self.context = document, document.context
        self.groups: dict[Element, Group | None] = {}  # None while it is being built
        self.skinned: list[Skinned] = []
        self.look = functools.cache(functools.partial(read_material, document))
        self.piece = functools.cache(self._piece)
        self.positions = functools.cache(self._positions)

    def children(self, parent: Element, reach: float) -> list[Node]:
        return siblings(
            node for child in find_all(parent, "*") for node in self.nodes(child, reach)
        )

    def nodes(self, element: Element, reach: float) -> list[Node]:
        """What a child of a <node> becomes. A camera orbits a point `reach` away."""
        kind = tag(element).removeprefix("instance_")
        if kind not in ("node", "geometry", "controller", "light", "camera"):
            return []
        self.context.spend(1, limits.PLACEMENTS, "nodes and instances", self.context.path)
        is_link = kind != tag(element)
        source = self.document.follow(element, "url", kind) if is_link else element
        if source is None:
            return []
        try:
            if kind == "node":
                return [self.group(source)]
            if kind == "camera":
                return [lights_cameras.camera(self.document, source, reach)]
            if kind == "light":
                return list(filter(None, [lights_cameras.light(self.document, source)]))
            return self.shapes(source, element)
        except FieldError as error:
            raise self.document.fail(source, str(error)) from None

    def group(self, source: Element) -> Group:
        if source not in self.groups:
            self.groups[source] = None
            group = Group(name=source.get("name") or source.get("id") or "node")
            group.local_matrix = matrix = self.matrix(source)
            # The origin is where the model usually is.
            has_camera = find(source, "instance_camera") is not None
            reach = has_camera and np.linalg.norm(np.linalg.pinv(matrix)[:3, 3])
            self.groups[source] = group.add(*self.children(source, float(reach or 1)))
        if (built := self.groups[source]) is None:
            raise self.document.fail(source, "it contains itself")
        return built

    def matrix(self, node: Element, given: Mapping[Element, Array] = {}) -> Array:
        """With the `given` numbers for some of its steps."""

        def vector(step: Element, count: int) -> Array:
            return given[step] if step in given else self.document.vector(step, count)

        matrix = np.eye(4)
        for step in find_all(node, "*"):
            match tag(step):
                case "matrix":
                    matrix = matrix @ vector(step, 16).reshape(4, 4)
                case "translate":
                    matrix = matrix @ transforms.translation(*vector(step, 3))
                case "scale":
                    matrix = matrix @ transforms.scale(*vector(step, 3))
                case "rotate" if (turn := vector(step, 4))[:3].any():
                    matrix = matrix @ transforms.rotation(turn[3], turn[:3])
                case "lookat":
                    eye, target, up = vector(step, 9).reshape(3, 3)
                    if not ((eye - target).any() and up.any()):
                        raise self.document.fail(step, "it gives no direction")
                    matrix = matrix @ np.linalg.pinv(transforms.look_at(eye, target, up))
                case "skew":
                    self.context.note("A <skew> is not applied.")
        return matrix

    def shapes(self, source: Element, instance: Element) -> list[Node]:
        """The shapes of a <geometry>, or of the one at the end of a chain of <controller>s."""
        document, bind, morph, seen = self.document, np.eye(4), None, set()
        while source is not None and tag(source) == "controller":
            step = next(source.iterchildren("{*}skin", "{*}morph"), None)
            if step is None or step in seen:
                raise document.fail(source, "it leads to no geometry")
            seen.add(step)
            if (matrix := find(step, "bind_shape_matrix")) is not None:
                bind = bind @ document.vector(matrix, 16).reshape(4, 4)
            morph = step if tag(step) == "morph" else morph
            source = document.follow(step, "source", "geometry", "controller")
        if (mesh := find(source, "mesh")) is None:
            if source is not None:
                self.context.note("Geometry that is not a mesh, such as a spline, is not drawn.")
            return []
        bindings = {b.get("symbol"): b for b in find_all(instance, ".//instance_material")}
        shapes: list[Node] = []
        for primitive in mesh.iterchildren(*(f"{{*}}{kind}" for kind in PRIMITIVES)):
            self.context.spend(1, limits.PLACEMENTS, "placements", self.context.path)
            symbol = primitive.get("material", "")
            if (binding := bindings.get(symbol)) is None:  # some exporters name it outright
                material, texcoord = self.look(document.named(symbol, "material"))
            else:
                material, texcoord = self.look(document.follow(binding, "target", "material"))
            sets = {b.get("semantic"): b.get("input_set") for b in find_all(binding, "*")}
            if found := self.piece(primitive, morph, sets.get(texcoord)):
                piece, rows = found
                name = source.get("name") or source.get("id") or "mesh"
                shapes.append(shape := Shape(piece.mesh, material, name=name, **piece.placing))
                if seen:
                    shape.local_matrix = bind @ shape.local_matrix
                if skin := next(([step] for step in seen if tag(step) == "skin"), None):
                    self.skinned.append(Skinned(shape, rows, skin[0], instance))
        return shapes

    def _piece(
        self, primitive: Element, morph: Element, uv_set: str | None
    ) -> tuple[Piece, Array] | None:
        positions = self.positions(primitive.getparent(), morph)
        return read_primitive(self.document, primitive, positions, uv_set)

    def _positions(self, mesh: Element, morph: Element) -> Array:
        """A mesh's positions, blended with a <morph>'s targets by their weights at rest."""
        document = self.document
        result = base = document.table(position_source(document, mesh))
        targets, weights = (
            document.follow(find(morph, f"targets/input[@semantic='{kind}']"), "source", "source")
            for kind in ("MORPH_TARGET", "MORPH_WEIGHT")
        )
        names = (text(find(targets, "IDREF_array")) or text(find(targets, "Name_array"))).split()
        for name, weight in zip(names, document.numbers(find(weights, "float_array"))):
            if not weight:
                continue
            target = find(document.named(name, "geometry"), "mesh")
            moved = None if target is None else document.table(position_source(document, target))
            if moved is None or moved.shape != base.shape:
                self.context.note(f"The morph target {excerpt(name)} does not fit its mesh.")
                continue
            self.context.work(base.size, self.context.path, document.place(morph))
            result = result + weight * (
                moved if morph.get("method") == "RELATIVE" else moved - base
            )
        return result
