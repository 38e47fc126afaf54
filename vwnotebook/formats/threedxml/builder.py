"""A 3DXML model's product structure and tessellated parts into a scene."""

import functools
from collections import defaultdict

import numpy as np

from ...geometry.algorithms.triangulation import fan_triangles, strip_triangles
from ...scene.materials.material import Material
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...transforms import Array
from .. import limits
from ..assembly import Attribute, Tables
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..markup import Element, find, find_all, tag, text
from ..naming import siblings
from .archive import Archive, Link
from .materials import Materials


def read(context: LoadContext) -> Scene:
    """Load a file."""
    archive = Archive(context)
    member = text(find(archive.xml("Manifest.xml"), "Root"))
    model = archive.xml(member)
    if (structure := find(model, "ProductStructure")) is None:
        raise LoadError(context.path, "it has no ProductStructure", excerpt(member))
    if find_all(model, "DefaultView/DefaultViewProperty/GraphicProperties"):
        context.note("Colours and visibility that are set for single occurrences are not applied.")
    top, builder = Link(member, structure.get("root", "")), _Builder(archive)
    group = Group(*builder.contents(top), name=_name(archive.element(top), "model"))
    if not builder.has_faces:
        cause = " ".join(["there are no faces in it that can be read.", *context.notes[:1]])
        raise LoadError(context.path, cause.rstrip("."), excerpt(member))
    return Scene(group)


def _name(element: Element, default: str) -> str:
    return str((element is not None and element.get("name")) or default)


class _Builder:
    """A reference is built once, and shared by all its instances."""

    def __init__(self, archive: Archive) -> None:
        self.archive, self.context, self.materials = archive, archive.context, Materials(archive)
        self.built: dict[Link, list[Node] | None] = {}  # None while it is being built
        self.instances = functools.cache(self._instances)
        self.part = functools.cache(self._part)
        self.has_faces = False

    def contents(self, link: Link) -> list[Node]:
        """The nodes in a Reference3D or a ReferenceRep."""
        if (reference := self.archive.element(link)) is None:
            self.context.note(f"The part {excerpt('#'.join(link))} is not in this file.")
            return []
        if tag(reference) == "ReferenceRep":
            member = Link.of(reference.get("associatedFile")).member
            return self.part(member, _name(reference, "mesh"))
        if link not in self.built:
            self.built[link] = None
            uses = self.instances(link.member)[link.id]
            self.built[link] = siblings(n for use in uses for n in self.placed(use, link.member))
        if (nodes := self.built[link]) is None:
            raise self.archive.fail(reference, link.member, "it contains itself")
        return nodes

    def placed(self, instance: Element, member: str) -> list[Node]:
        nodes = self.contents(Link.of(text(find(instance, "IsInstanceOf")), member))
        self.context.spend(len(nodes) or 1, limits.PLACEMENTS, "placements", self.context.path)
        if tag(instance) == "InstanceRep":
            return nodes
        matrix = np.eye(4)
        if (given := find(instance, "RelativeMatrix")) is not None:
            numbers = self.archive.numbers(given.text, given, member)[0]
            if len(numbers) != 12 or not limits.sound(numbers).all():
                raise self.archive.fail(given, member, "expected 12 finite numbers")
            matrix[:3] = numbers.reshape(4, 3).T
        return [Group(*nodes, name=_name(instance, "instance"), local_matrix=matrix)]

    def _instances(self, member: str) -> dict[str, list[Element]]:
        """A member's instances, by the id of the reference that holds them."""
        found = defaultdict(list)
        for element in find_all(self.archive.xml(member), "ProductStructure/*"):
            if tag(element) in ("Instance3D", "InstanceRep"):
                found[Link.of(text(find(element, "IsAggregatedBy"))).id].append(element)
        return found

    def _part(self, member: str, name: str) -> list[Node]:
        """A shape for each material of a representation."""
        if member not in self.archive or (root := self.archive.xml(member)) is None:
            fault = (
                "is binary; save it as XML tessellation" if member in self.archive else "is absent"
            )
            self.context.note(f"The part {excerpt(member)} {fault}.")
            return []
        buffers, triangles, worn, count = [], [], [], 0
        numbers: dict[Material, int] = {}
        for rep in root.iter("{*}Rep", "{*}Root"):
            if (buffer := self.vertices(rep, member)) is None:
                continue
            buffers.append(buffer)
            for face in find_all(rep, "Faces/Face"):  # not those of its coarser levels of detail
                if len(own := self.triangles(face, member, len(buffer))):
                    triangles.append(own + count)
                    worn.append(
                        numbers.setdefault(self.materials.of_face(face, member), len(numbers))
                    )
            count += len(buffer)
        if not triangles:
            return []
        self.has_faces = True
        table, corners = np.concatenate(buffers), np.concatenate(triangles)
        self.context.work(table.size + corners.size, self.context.path, excerpt(member))
        tables = Tables(table[:, :3], corners.ravel(), len(corners))
        for attribute, columns in ("normals", table[:, 3:6]), ("uvs", table[:, 6:]):
            if columns.any():
                tables.attributes[attribute] = Attribute(columns)
        parts = np.repeat(np.array(worn, np.int32), [len(own) for own in triangles])
        pieces = self.context.assemble(tables, parts, len(numbers))
        return siblings(
            Shape(mesh, material, name=name, **placing)
            for material, (mesh, placing) in zip(numbers, pieces)
        )

    def vertices(self, rep: Element, member: str) -> Array | None:
        """A row for each vertex: its position, its normal and its texture coordinates."""
        if (given := find(rep, "VertexBuffer/Positions")) is None:
            return None
        positions = self.archive.numbers(given.text, given, member)[0]
        if len(positions) % 3 or not limits.sound(positions).all():
            raise self.archive.fail(given, member, "expected finite numbers, in threes")
        table = np.pad(positions.reshape(-1, 3), ((0, 0), (0, 5)))
        for name, columns in ("Normals", table[:, 3:6]), ("TextureCoordinates", table[:, 6:]):
            if len(table) and (given := find(rep, f"VertexBuffer/{name}")) is not None:
                numbers = self.archive.numbers(given.text, given, member)[0]
                if len(numbers) % len(table):
                    self.context.note(f"{name} that do not fit their positions were left out.")
                    continue
                numbers = numbers.reshape(len(table), -1)[:, : columns.shape[1]]
                columns[:, : numbers.shape[1]] = np.where(limits.sound(numbers), numbers, 0)
        return table

    def triangles(self, face: Element, member: str, count: int) -> Array:
        found = [np.empty((0, 3), np.int32)]
        for kind, cut in ("triangles", None), ("strips", strip_triangles), ("fans", fan_triangles):
            if kind not in face.attrib:
                continue
            corners, sizes = self.archive.numbers(face.get(kind), face, member)
            if not ((corners >= 0) & (corners < count)).all() or (not cut and len(corners) % 3):
                raise self.archive.fail(face, member, f"its {kind} do not fit the {count} vertices")
            corners = corners.astype(np.int32)
            found.append(corners[cut(sizes)[0]] if cut else corners.reshape(-1, 3))
        return np.concatenate(found)
