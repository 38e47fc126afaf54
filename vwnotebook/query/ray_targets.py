"""A scene's triangles as rays meet them: merged in the world, or as instances of one mesh."""

from collections import defaultdict
from typing import NamedTuple, Protocol

import numpy as np

from ..geometry.algorithms.bvh import BVH
from ..geometry.extent import extents
from ..geometry.instances import Instances
from ..geometry.mesh_data import MeshData
from ..transforms import Array, normal_matrix, normalize, transform_points, translation

_MAX_MERGED = 1 << 16  # triangles in all the copies of one mesh; beyond it they are instanced
_MIN_INSTANCES = 4
_THINNEST = 1e-7  # of an instance's longest axis, so that a flattened one has an inverse
_SELF_HIT = 1e-6  # of an instance's size, within which a ray is leaving its surface


class PlacedMesh(NamedTuple):
    """One placement of a shape."""

    shape: int
    """The shape's place in the caller's list."""
    mesh_data: MeshData
    instances: Instances | None
    matrix: Array

    @property
    def instance_count(self) -> int:
        """How many instances of the surface it draws."""
        return 1 if self.instances is None else len(self.instances.matrices)

    def instance_matrices(self) -> Array:
        """The (n, 4, 4) matrices from the surface's positions to the world."""
        matrices = self.matrix[None]
        if self.instances is not None:
            copies = np.insert(self.instances.matrices.astype(float), 3, (0, 0, 0, 1), axis=1)
            matrices = self.matrix @ translation(*self.instances.origin) @ copies
        result: Array = matrices @ translation(*self.mesh_data.origin)
        return result


class Rays(NamedTuple):
    """Rays with unit directions. Only hits from `near` to `far` along each one count."""

    origins: Array
    directions: Array
    near: Array
    far: Array


class Intersections(NamedTuple):
    """The nearest hit that each ray has had so far."""

    distance: Array
    normal: Array
    uv: Array
    face: Array
    shape: Array

    @classmethod
    def misses(cls, count: int) -> "Intersections":
        """Those of rays that have hit nothing."""
        vectors = np.full((count, 3), np.nan), np.full((count, 2), np.nan)
        return cls(np.full(count, np.inf), *vectors, np.full(count, -1), np.full(count, -1))

    def record_nearest(self, rays: Array, distance: Array) -> Array:
        """Take these distances where they are the least yet, and return the places of those."""
        is_nearer = distance < self.distance[rays]
        np.minimum.at(self.distance, rays, distance)
        return np.flatnonzero(is_nearer & (distance == self.distance[rays]))


class Target(Protocol):
    """Triangles that rays can be cast at."""

    size: float
    """The longest side of their box in the world."""

    def intersect(self, rays: Rays, nearest: Intersections) -> None:
        """Record each hit that is nearer than the one that its ray has."""


def targets_of(placed: list[PlacedMesh]) -> list[Target]:
    """Instance the meshes that are repeated often, and merge the rest."""
    by_surface = defaultdict(list)
    for placement in placed:
        by_surface[placement.mesh_data].append(placement)
    targets: list[Target] = []
    merged = []
    for mesh_data, placements in by_surface.items():
        count = sum(placement.instance_count for placement in placements)
        if count >= _MIN_INSTANCES and count * len(mesh_data.triangles) > _MAX_MERGED:
            targets.append(_Instances(placements))
        else:
            merged += placements
    if merged:
        targets.append(_Triangles(sorted(merged, key=lambda placement: placement.shape)))
    return targets


class _Triangles:
    """Triangles in one space, under one hierarchy."""

    def __init__(self, placed: list[PlacedMesh]) -> None:
        corners, normals, uvs, faces = [], [], [], []
        for _, source, instances, matrix in placed:
            mesh_data = instances.merged(source) if instances else source
            assert mesh_data.normals is not None
            triangles = mesh_data.triangles
            positions = transform_points(matrix, mesh_data.positions + np.array(mesh_data.origin))
            turned = normalize(mesh_data.normals @ normal_matrix(matrix).T).astype(np.float32)
            coordinates = mesh_data.uvs
            if coordinates is None:
                coordinates = np.zeros((len(positions), 2), np.float32)
            corners.append(positions[triangles])
            normals.append(turned[triangles])
            uvs.append(coordinates[triangles])
            face = np.arange(len(source.triangles)) if source.face_of is None else source.face_of
            faces.append(np.tile(face, len(triangles) // len(face)))
        self._shapes = np.repeat([placement.shape for placement in placed], list(map(len, faces)))
        self._normals, self._uvs, self._faces = map(np.concatenate, (normals, uvs, faces))
        self.hierarchy = BVH(np.concatenate(corners))
        self.size = self.hierarchy.size

    def intersect(self, rays: Rays, nearest: Intersections) -> None:
        distance, triangle, weights = self.hierarchy.nearest(*rays)
        hit = nearest.record_nearest(np.arange(len(distance)), distance)
        self.interpolate(nearest, hit, triangle[hit], weights[:, hit], np.eye(3))
        nearest.shape[hit] = self._shapes[triangle[hit]]

    def interpolate(
        self, nearest: Intersections, rays: Array, triangles: Array, weights: Array, inverse: Array
    ) -> None:
        """Fill in the normals, uvs and faces of the rays that have hit these triangles.

        `inverse` is the 3x3 matrix from the world to the triangles' space, or one for each ray.
        """
        corner_weights = np.array([1 - weights.sum(0), *weights]).T
        normals = normalize(self._normals[triangles] @ inverse)
        nearest.normal[rays] = normalize(np.einsum("nk,nkj->nj", corner_weights, normals))
        nearest.uv[rays] = np.einsum("nk,nkj->nj", corner_weights, self._uvs[triangles])
        nearest.face[rays] = self._faces[triangles]


class _Instances:
    """A two-level hierarchy: rays find the instances' boxes, and go on in the mesh's own space."""

    def __init__(self, placed: list[PlacedMesh]) -> None:
        mesh_data = placed[0].mesh_data
        to_positions = translation(*-np.array(mesh_data.origin))
        self._mesh = _Triangles([PlacedMesh(0, mesh_data, None, to_positions)])
        self._shapes = np.repeat([p.shape for p in placed], [p.instance_count for p in placed])
        matrices = np.concatenate([placement.instance_matrices() for placement in placed])
        linear, self._offsets = matrices[:, :3, :3], matrices[:, :3, 3]
        self._inverses = _inverses(linear)
        centre, half_size = extents([mesh_data])[0, :6].reshape(2, 3)
        centres, reach = linear @ centre + self._offsets, np.abs(linear) @ half_size
        self._self_hit = _SELF_HIT * 2 * reach.max(1)
        # A hierarchy bounds three corners at a time, and these three have the instance's box.
        self._boxes = BVH(np.stack([centres - reach, centres, centres + reach], axis=1))
        self.size = self._boxes.size

    @np.errstate(all="ignore")  # a ray with NaN or inf in it hits nothing
    def intersect(self, rays: Rays, nearest: Intersections) -> None:
        for ray, instance in self._boxes.pairs(rays.origins, rays.directions):
            has_size = self._self_hit[instance] > 0
            ray, instance = ray[has_size], instance[has_size]
            inverse = self._inverses[instance]
            origins = np.einsum("nij,nj->ni", inverse, rays.origins[ray] - self._offsets[instance])
            directions = np.einsum("nij,nj->ni", inverse, rays.directions[ray])
            stretch = np.linalg.norm(directions, axis=1).clip(1e-300)
            near = np.maximum(rays.near[ray], self._self_hit[instance])
            local = Rays(origins, normalize(directions), near * stretch, rays.far[ray] * stretch)
            distance, triangle, weights = self._mesh.hierarchy.nearest(*local)
            best = nearest.record_nearest(ray, distance / stretch)
            hit = ray[best]
            self._mesh.interpolate(nearest, hit, triangle[best], weights[:, best], inverse[best])
            nearest.shape[hit] = self._shapes[instance[best]]


def _inverses(linear: Array) -> Array:
    """Those of (n, 3, 3) matrices. One that flattens space is first given a little thickness."""
    left, scales, right = np.linalg.svd(linear)
    scales = np.maximum(scales, _THINNEST * scales[:, :1]).clip(1e-100)
    result: Array = right.transpose(0, 2, 1) / scales[:, None] @ left.transpose(0, 2, 1)
    return result
