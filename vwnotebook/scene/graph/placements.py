"""The graph flattened into a list of placements. A placement is one path from a root to a node."""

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
from ...geometry.point_clouds import around_spheres
from ...geometry.splat_data import SplatData
from ...transforms import Array, translation
from . import links
from .captions import Caption
from .node_types import AnyNode

T = TypeVar("T")
_POINT_AT_ORIGIN = MeshData.from_points(np.zeros((1, 3), np.float32))


class Instance(NamedTuple):
    """One placement of a node, as `root.instances()` returns it."""

    node: AnyNode
    """The node that is placed."""
    path: tuple[str, ...]
    """The names that lead from the root to the node, as `root.find` takes them."""
    matrix: Array
    """The 4x4 matrix from the node's own space to the space of the root's parent."""


@dataclass
class Placements:
    """The placements below a root, in depth-first order, so that each subtree is contiguous.

    Each list has an item for each placement, and each dict is keyed by a placement's index.
    """

    nodes: list[Any]
    """The node at the end of each path. A node that has several parents may occur several times."""
    parents: list[int]
    """The index of each placement's parent, or -1 for the root."""
    depths: list[int]
    """The number of steps from the root to each placement."""
    local_matrices: Sequence[Array] | Array
    """The 4x4 matrix from each placement's own space to its parent's."""
    meshes: dict[int, MeshData]
    """The mesh that each shape draws."""
    origin: Array | None = None
    """The world matrix of the root's parent. None is the identity."""
    instanced: dict[int, Instances] = field(default_factory=dict)
    """The instances of each shape that draws its mesh many times."""
    point_radii: dict[int, float] = field(default_factory=dict)
    """The world radius of the largest sphere of each shape that draws its points as spheres."""
    captions: dict[int, tuple[Caption, ...]] = field(default_factory=dict)
    """The text that each placement draws over the picture, if it has any."""
    splats: dict[int, SplatData] = field(default_factory=dict)
    """The Gaussian splats of each placement that draws any."""

    @cached_property
    def matrices(self) -> Array:
        """The (n, 4, 4) world matrices with which meshes are drawn.

        They are the `node_matrices`, except where a far-off mesh stores its positions relative to
        an origin of its own. There the matrix includes that offset.
        """
        offsets = {
            index: hull.origin for index, hull in self.hulls.items() if hull.origin is not NO_OFFSET
        }
        if not offsets:
            return self.node_matrices

        matrices = self.node_matrices.copy()
        for index, offset in offsets.items():
            matrices[index] = matrices[index] @ translation(*offset)
        return matrices

    @cached_property
    def node_matrices(self) -> Array:
        """The (n, 4, 4) matrices from each placement's own space to the world."""
        matrices = np.array(self.local_matrices).reshape(-1, 4, 4)
        if not self.depths:
            return frozen(matrices)
        if self.origin is not None:
            matrices[:1] = self.origin @ matrices[:1]

        # All the placements at one depth are multiplied by their parents at once.
        parents = np.array(self.parents)
        by_depth = np.argsort(self.depths, kind="stable")
        level_ends = np.cumsum(np.bincount(self.depths))
        _roots, *lower_levels = np.split(by_depth, level_ends[:-1])
        for level in lower_levels:
            matrices[level] = matrices[parents[level]] @ matrices[level]
        return frozen(matrices)

    @cached_property
    def hulls(self) -> dict[int, MeshData]:
        """For each placement that draws something, a mesh whose points bound what it draws.

        That is a shape's own mesh, points around all its instances or around the subject of some
        splats, or a label's anchor.
        """
        hulls = self.meshes.copy()
        for index, instances in self.instanced.items():
            hulls[index] = instances.hull(self.meshes[index])
        for index, radius in self.point_radii.items():
            hulls[index] = around_spheres(hulls[index], radius, self.node_matrices[index])
        for index, splats in self.splats.items():
            hulls[index] = splats.subject
        for index in self.captions:
            hulls.setdefault(index, _POINT_AT_ORIGIN)
        return hulls

    @cached_property
    def volumes(self) -> BoundingVolumes:
        """The bounding volumes, in the world, of the placements that draw something."""
        return bounding_volumes(list(self.hulls.values()), self.matrices[list(self.hulls)])

    def of_type(self, cls: type[T]) -> list[tuple[int, T]]:
        """Return the index and node of each placement whose node is of this class."""
        return [(index, node) for index, node in enumerate(self.nodes) if isinstance(node, cls)]

    def subtree(self, index: int) -> range:
        """Return the indices of a placement and of all below it."""
        end = index + 1
        while end < len(self.nodes) and self.depths[end] > self.depths[index]:
            end += 1
        return range(index, end)

    def path(self, index: int) -> tuple[str, ...]:
        """Return the names that lead from the root to a placement."""
        names = []
        while index > 0:
            names.append(self.nodes[index].name)
            index = self.parents[index]
        return tuple(reversed(names))

    def merged(self, index: int) -> MeshData:
        """Return a shape's mesh, with all its instances merged into it if it has any."""
        mesh_data = self.meshes[index]
        instances = self.instanced.get(index)
        return instances.merged(mesh_data) if instances else mesh_data

    def instances(self) -> list[Instance]:
        """Return every placement with its path and matrix."""
        paths: list[tuple[str, ...]] = []
        for node, parent in zip(self.nodes, self.parents):
            is_root = not paths
            paths.append(() if is_root else (*paths[parent], node.name))
        return list(map(Instance, self.nodes, paths, self.node_matrices))


def is_sequence_frame(node: links.GraphNode) -> bool:
    """Return whether a node is one frame of a Sequence, which shows and hides it."""
    return node.drawable().frame_number is not None


def traverse(
    roots: Sequence[links.GraphNode], *, with_hidden: bool, with_frames: bool = False
) -> tuple[list[AnyNode], list[int], list[int]]:
    """List each path from these roots to a node, depth first. Call it under `changes.lock`.

    Returns the node of each path, the index of its parent's path (-1 for a root), and its depth.
    With `with_frames`, a sequence's frames are listed even while they are hidden.
    """
    nodes: list[AnyNode] = []
    parents, depths = [], []
    stack = [(root, -1, 0) for root in reversed(roots)]
    while stack:
        node, parent, depth = stack.pop()
        if with_hidden or node.visible or (with_frames and is_sequence_frame(node)):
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
    reads a SceneSnapshot, which also says how each shape is to be drawn. Without `with_hidden`, a
    node that is not `visible` is left out, with all that is below it.
    """
    changes.run_pending_updates()
    with changes.lock:
        nodes, parents, depths = traverse([root], with_hidden=with_hidden)
        matrices = [node.local_matrix for node in nodes]
        placements = Placements(nodes, parents, depths, matrices, meshes={}, origin=origin)
        for index, node in enumerate(nodes):
            drawable = node.drawable()
            if drawable.is_shape and (posed_mesh := links.drawn_mesh(node)):
                placements.meshes[index] = posed_mesh
            if drawable.instances:
                placements.instanced[index] = drawable.instances
            if drawable.point_radius:
                placements.point_radii[index] = drawable.point_radius
            if drawable.splats:
                placements.splats[index] = drawable.splats
            if drawable.captions:
                placements.captions[index] = drawable.captions
    return placements
