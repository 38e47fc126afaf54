"""The entry point of the 3DXML reader, which builds a scene from the product structure.

A Reference3D is an assembly, and a ReferenceRep is a part's geometry. An Instance3D or an
InstanceRep places one of them (IsInstanceOf) inside an assembly (IsAggregatedBy). The file is a zip
archive. A `member` is the name of a file in it, and a `Link` names a member and an id in that.
"""

import functools
from collections import defaultdict

import numpy as np

from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from ...transforms import Array
from .. import limits
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..markup import Element, find, find_all, local_name, text_of
from ..naming import with_unique_names
from .archive import Archive, Link
from .materials import MaterialReader
from .tessellation import read_representation


def read(context: LoadContext) -> Scene:
    """Load a .3dxml file as a scene."""
    archive = Archive(context)
    member = text_of(find(archive.read_xml("Manifest.xml"), "Root"))
    model = archive.read_xml(member)
    structure = find(model, "ProductStructure")
    if structure is None:
        raise LoadError(context.path, "it has no ProductStructure", excerpt(member))
    if find_all(model, "DefaultView/DefaultViewProperty/GraphicProperties"):
        context.note("Colours and visibility that are set for single occurrences are not applied.")

    root_link = Link(member, structure.get("root", ""))
    builder = _SceneBuilder(archive)
    nodes = builder.build_reference(root_link)
    group = Group(*nodes, name=_name_of(archive.resolve(root_link), "model"))
    if not builder.has_faces:
        cause = "there are no faces in it that can be read"
        if context.notes:  # The first note usually says why.
            cause += f". {context.notes[0].rstrip('.')}"
        raise LoadError(context.path, cause, excerpt(member))
    return Scene(group)


def _name_of(element: Element | None, default: str) -> str:
    """Return an element's `name` attribute, or `default` if either is missing."""
    if element is None:
        return default
    return str(element.get("name") or default)


class _SceneBuilder:
    """A builder of scene nodes. Each reference is built once, and shared by all its instances."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._context = archive.context
        self._materials = MaterialReader(archive)
        self._assemblies: dict[Link, list[Node]] = {}
        self._assemblies_in_progress: set[Link] = set()
        self._instances_by_parent = functools.cache(self._group_instances)
        self._representation = functools.cache(self._build_representation)
        self.has_faces = False
        """Whether any part that has been built so far has a face."""

    def build_reference(self, link: Link) -> list[Node]:
        """Return the nodes inside a Reference3D or a ReferenceRep, building them on first use."""
        reference = self._archive.resolve(link)
        if reference is None:
            self._context.note(f"The part {excerpt('#'.join(link))} is not in this file.")
            return []
        if local_name(reference) == "ReferenceRep":
            member = Link.parse(reference.get("associatedFile")).member
            return self._representation(member, _name_of(reference, "mesh"))

        if link in self._assemblies_in_progress:
            raise self._archive.error(reference, link.member, "it contains itself")
        if link not in self._assemblies:
            self._assemblies_in_progress.add(link)
            children: list[Node] = []
            for instance in self._instances_by_parent(link.member)[link.id]:
                children += self._build_instance(instance, link.member)
            self._assemblies[link] = with_unique_names(children)
            self._assemblies_in_progress.remove(link)
        return self._assemblies[link]

    def _build_instance(self, instance: Element, member: str) -> list[Node]:
        """Return the shapes of an InstanceRep, or a transformed Group for an Instance3D."""
        nodes = self.build_reference(Link.parse(text_of(find(instance, "IsInstanceOf")), member))
        self._context.spend(
            max(len(nodes), 1), limits.MAX_PLACEMENTS, "placements", self._context.path
        )
        if local_name(instance) == "InstanceRep":
            return nodes
        matrix = self._read_relative_matrix(instance, member)
        return [Group(*nodes, name=_name_of(instance, "instance"), local_matrix=matrix)]

    def _read_relative_matrix(self, instance: Element, member: str) -> Array:
        """Return an Instance3D's 4x4 matrix. The file lists three axes and then a translation."""
        matrix = np.eye(4)
        element = find(instance, "RelativeMatrix")
        if element is not None:
            numbers, _ = self._archive.parse_numbers(element.text, element, member)
            if len(numbers) != 12 or not limits.is_valid_coordinate(numbers).all():
                raise self._archive.error(element, member, "expected 12 finite numbers")
            matrix[:3] = numbers.reshape(4, 3).T
        return matrix

    def _group_instances(self, member: str) -> dict[str, list[Element]]:
        """Return a member's instances, grouped by the id of the reference that aggregates them."""
        instances = defaultdict(list)
        for element in find_all(self._archive.read_xml(member), "ProductStructure/*"):
            if local_name(element) in ("Instance3D", "InstanceRep"):
                parent = Link.parse(text_of(find(element, "IsAggregatedBy")))
                instances[parent.id].append(element)
        return instances

    def _build_representation(self, member: str, name: str) -> list[Node]:
        """Build the shapes of a part from its geometry file, and set `has_faces` if it has any."""
        shapes = read_representation(self._archive, self._materials, member, name)
        if shapes:
            self.has_faces = True
        return shapes
