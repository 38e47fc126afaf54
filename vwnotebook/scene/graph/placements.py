"""The graph flattened into a list, with one entry for each path to each node."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import numpy as np

from ...fields import changes
from ...fields.values import frozen
from ...geometry.bounding_volumes import BoundingVolumes, bounding_volumes
from ...geometry.instances import Instances
from ...geometry.mesh_data import NO_OFFSET, MeshData
from ...transforms import Array, translation
from . import links
from .captions import Caption

T = TypeVar("T")
_DOT = MeshData.of_points(np.zeros((1, 3), np.float32))


class Instance(NamedTuple):
    """One placement of a node."""

    node: Any
    path: tuple[str, ...]
    """The names below the node that was asked, as `find` takes them."""
    matrix: Array
    """From the node's own space to the parent space of the node that was asked."""


@dataclass
class Placements:
    """Placements in depth-first order, so that each subtree is a run of them."""

    nodes: list[Any]
    parents: list[int]  # -1 for the root
    depths: list[int]
    local_matrices: Any
    meshes: dict[int, MeshData]  # of the shapes, by placement
    origin: Array | None = None
    instanced: dict[int, Instances] = field(default_factory=dict)
    captions: dict[int, tuple[Caption, ...]] = field(default_factory=dict)

    @cached_property
    def matrices(self) -> Array:
        """`node_matrices`; but a shape's is for its surface, which may have its own origin."""
        matrices = self.node_matrices
        if far := {i: s.origin for i, s in self.hulls.items() if s.origin is not NO_OFFSET}:
            matrices = matrices.copy()
            for index, origin in far.items():
                matrices[index] = matrices[index] @ translation(*origin)
        return matrices

    @cached_property
    def node_matrices(self) -> Array:
        """(n, 4, 4): each node's matrix, times those of all above it."""
        matrices = np.array(self.local_matrices).reshape(-1, 4, 4)
        if self.origin is not None:
            matrices[:1] = self.origin @ matrices[:1]
        parents, order = np.array(self.parents), np.argsort(self.depths, kind="stable")
        if len(order):
            for level in np.split(order, np.cumsum(np.bincount(self.depths))[:-1])[1:]:
                matrices[level] = matrices[parents[level]] @ matrices[level]
        return frozen(matrices)

    @cached_property
    def hulls(self) -> dict[int, MeshData]:
        """For each that draws something, points that reach as far: all its copies, or a label's."""
        of_copies = {i: instances.hull(self.meshes[i]) for i, instances in self.instanced.items()}
        return self.meshes | of_copies | {i: _DOT for i in self.captions if i not in self.meshes}

    @cached_property
    def volumes(self) -> BoundingVolumes:
        """The volumes of those that draw something."""
        return bounding_volumes(list(self.hulls.values()), self.matrices[list(self.hulls)])

    def of_type(self, kind: type[T]) -> list[tuple[int, T]]:
        """The placements of one kind of node, with their indices."""
        return [(i, node) for i, node in enumerate(self.nodes) if isinstance(node, kind)]

    def subtree(self, index: int) -> range:
        """The placement `index` and all below it."""
        depth, count = self.depths[index], len(self.nodes)
        end = next((i for i in range(index + 1, count) if self.depths[i] <= depth), count)
        return range(index, end)

    def path(self, index: int) -> tuple[str, ...]:
        """The names that lead from the root to a placement."""
        names = []
        while index > 0:
            names.append(self.nodes[index].name)
            index = self.parents[index]
        return tuple(reversed(names))

    def merged(self, index: int) -> MeshData:
        """A shape's surface; or its copies as one."""
        instances, mesh_data = self.instanced.get(index), self.meshes[index]
        return instances.merged(mesh_data) if instances else mesh_data

    def instances(self) -> list[Instance]:
        """Every placement with its path and matrix."""
        paths: list[tuple[str, ...]] = []
        for node, parent in zip(self.nodes, self.parents):
            paths.append((*paths[parent], node.name) if paths else ())
        return list(map(Instance, self.nodes, paths, self.node_matrices))


def traverse(
    roots: Sequence[links.GraphNode], *, with_hidden: bool
) -> tuple[list[Any], list[int], list[int]]:
    """List each path from these roots to a node, depth first. Call it under the lock.

    Returns the node of each path, the index of its parent's path (-1 for a root), and its depth.
    """
    nodes: list[Any] = []
    parents, depths = [], []
    stack = [(root, -1, 0) for root in reversed(roots)]
    while stack:
        node, parent, depth = stack.pop()
        if with_hidden or node.visible:
            if children := links.ranked_children(node):
                index = len(nodes)
                stack += [(child, index, depth + 1) for child in reversed(children)]
            nodes.append(node)
            parents.append(parent)
            depths.append(depth)
    return nodes, parents, depths


def flatten(
    root: links.GraphNode, origin: Array | None = None, *, with_hidden: bool = False
) -> Placements:
    """Return the placements at and below `root`, whose parent has the world matrix `origin`.

    This serves questions about where things are, such as bounds. Whatever draws or saves a scene
    reads a SceneSnapshot, which also has the decisions about how each shape is drawn.
    """
    changes.settle()
    with changes.lock:
        nodes, parents, depths = traverse([root], with_hidden=with_hidden)
        matrices = [node.local_matrix for node in nodes]
        placements = Placements(nodes, parents, depths, matrices, {}, origin)
        for index, node in enumerate(nodes):
            drawable = node.drawable()
            if drawable.is_shape and (mesh_data := links.mesh_data(node)):
                placements.meshes[index] = mesh_data
            if drawable.instances:
                placements.instanced[index] = drawable.instances
            if drawable.captions:
                placements.captions[index] = drawable.captions
    return placements
