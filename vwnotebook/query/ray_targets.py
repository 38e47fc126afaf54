"""The acceleration structures that rays are cast at: merged triangles, or instances of a mesh."""

from collections import defaultdict
from typing import NamedTuple, Protocol

import numpy as np

from ..geometry.algorithms.bvh import BVH
from ..geometry.extent import extents
from ..geometry.instances import Instances
from ..geometry.mesh_data import MeshData
from ..transforms import Array, normal_matrix, normalize, transform_points, translation

# A mesh is instanced if it has enough copies, and together they have too many triangles to merge.
_MIN_INSTANCES = 4
_MAX_MERGED_TRIANGLES = 1 << 16

_MIN_RELATIVE_SCALE = 1e-7  # An axis is at least this fraction of the longest, to be invertible.
_SELF_HIT_TOLERANCE = 1e-6  # Within this fraction of an instance's size, a ray is just leaving it.
_MIN_SCALE = 1e-100  # This keeps an instance of no size invertible.
_MIN_STRETCH = 1e-300  # This avoids a division by zero.


class PlacedMesh(NamedTuple):
    """One placement of a shape's mesh, with its matrix to the world."""

    shape: int
    """The shape's index in the caller's list."""
    mesh_data: MeshData
    instances: Instances | None
    matrix: Array

    @property
    def instance_count(self) -> int:
        """The number of times that the mesh is drawn."""
        return 1 if self.instances is None else len(self.instances.matrices)

    def instance_matrices(self) -> Array:
        """Return the (n, 4, 4) matrices from the mesh's stored positions to the world."""
        matrices = self.matrix[None]
        if self.instances is not None:
            copies = np.insert(self.instances.matrices.astype(float), 3, (0, 0, 0, 1), axis=1)
            matrices = self.matrix @ translation(*self.instances.origin) @ copies
        to_world: Array = matrices @ translation(*self.mesh_data.origin)
        return to_world


class Rays(NamedTuple):
    """Rays with (n, 3) origins and unit directions. Only hits from `near` to `far` count."""

    origins: Array
    directions: Array
    near: Array
    far: Array


class Intersections(NamedTuple):
    """The nearest hit that each ray has had so far. `shape` is a `PlacedMesh.shape`, or -1."""

    distance: Array
    normal: Array
    uv: Array
    face: Array
    shape: Array

    @classmethod
    def misses(cls, count: int) -> "Intersections":
        """Return the intersections of this many rays that have hit nothing yet."""
        return cls(
            distance=np.full(count, np.inf),
            normal=np.full((count, 3), np.nan),
            uv=np.full((count, 2), np.nan),
            face=np.full(count, -1),
            shape=np.full(count, -1),
        )

    def record_nearest(self, ray_indices: Array, distance: Array) -> Array:
        """Store each distance that is its ray's least so far, and return the indices of those.

        The result indexes the arguments, in which a ray may appear more than once.
        """
        is_nearer = distance < self.distance[ray_indices]
        np.minimum.at(self.distance, ray_indices, distance)
        return np.flatnonzero(is_nearer & (distance == self.distance[ray_indices]))


class Target(Protocol):
    """Triangles that rays can be cast at."""

    size: float
    """The longest side of their box in the world."""

    def intersect(self, rays: Rays, nearest: Intersections) -> None:
        """Record each hit that is nearer than the one that its ray has."""


def build_targets(placed_meshes: list[PlacedMesh]) -> list[Target]:
    """Return a target for each mesh that is repeated often, and one that merges the rest."""
    placements_by_mesh = defaultdict(list)
    for placement in placed_meshes:
        placements_by_mesh[placement.mesh_data].append(placement)
    targets: list[Target] = []
    merged = []
    for mesh_data, placements in placements_by_mesh.items():
        count = sum(placement.instance_count for placement in placements)
        if count >= _MIN_INSTANCES and count * len(mesh_data.triangles) > _MAX_MERGED_TRIANGLES:
            targets.append(_InstancedMesh(placements))
        else:
            merged += placements
    if merged:
        targets.append(_MergedTriangles(sorted(merged, key=lambda placement: placement.shape)))
    return targets


class _MergedTriangles:
    """The triangles of several meshes, transformed into one space and held in one BVH."""

    def __init__(self, placed_meshes: list[PlacedMesh]) -> None:
        # The first three lists hold a value for each vertex of each triangle.
        vertices, normals, uvs, faces = [], [], [], []
        for _, source, instances, matrix in placed_meshes:
            mesh_data = instances.merged(source) if instances else source
            assert mesh_data.normals is not None
            triangles = mesh_data.triangles
            positions = transform_points(matrix, mesh_data.positions + np.array(mesh_data.origin))
            vertex_normals = normalize(mesh_data.normals @ normal_matrix(matrix).T)
            vertex_uvs = mesh_data.uvs
            if vertex_uvs is None:
                vertex_uvs = np.zeros((len(positions), 2), np.float32)
            vertices.append(positions[triangles])
            normals.append(vertex_normals.astype(np.float32)[triangles])
            uvs.append(vertex_uvs[triangles])

            face_of_triangle = source.face_of_triangle
            if face_of_triangle is None:
                face_of_triangle = np.arange(len(source.triangles))
            faces.append(np.tile(face_of_triangle, len(triangles) // len(face_of_triangle)))

        shapes = [placement.shape for placement in placed_meshes]
        self._shapes = np.repeat(shapes, list(map(len, faces)))
        self._normals = np.concatenate(normals)
        self._uvs = np.concatenate(uvs)
        self._faces = np.concatenate(faces)
        self.bvh = BVH(np.concatenate(vertices))
        self.size = self.bvh.size

    def intersect(self, rays: Rays, nearest: Intersections) -> None:
        """Record each hit that is nearer than the one that its ray has."""
        distance, triangle, weights = self.bvh.nearest(*rays)
        hit = nearest.record_nearest(np.arange(len(distance)), distance)
        self.store_attributes(nearest, hit, triangle[hit], weights[:, hit], inverse=np.eye(3))
        nearest.shape[hit] = self._shapes[triangle[hit]]

    def store_attributes(
        self,
        nearest: Intersections,
        ray_indices: Array,
        triangles: Array,
        weights: Array,
        inverse: Array,
    ) -> None:
        """Fill in the normals, uvs and faces of the rays that have hit these triangles.

        `weights` are the (2, n) barycentric coordinates of each hit's second and third vertices.
        `inverse` is the 3x3 matrix from the world to the triangles' space, or one for each ray.
        """
        barycentrics = np.array([1 - weights.sum(0), *weights]).T
        normals = normalize(self._normals[triangles] @ inverse)
        nearest.normal[ray_indices] = normalize(np.einsum("nk,nkj->nj", barycentrics, normals))
        nearest.uv[ray_indices] = np.einsum("nk,nkj->nj", barycentrics, self._uvs[triangles])
        nearest.face[ray_indices] = self._faces[triangles]


class _InstancedMesh:
    """A two-level BVH. Rays find the instances' boxes, and go on in the mesh's object space."""

    def __init__(self, placed_meshes: list[PlacedMesh]) -> None:
        mesh_data = placed_meshes[0].mesh_data
        # This cancels the mesh's origin, which the instances' matrices already include.
        to_positions = translation(*-np.array(mesh_data.origin))
        self._mesh = _MergedTriangles(
            [PlacedMesh(shape=0, mesh_data=mesh_data, instances=None, matrix=to_positions)]
        )
        shapes = [placement.shape for placement in placed_meshes]
        self._shapes = np.repeat(shapes, [placement.instance_count for placement in placed_meshes])

        matrices = np.concatenate([placement.instance_matrices() for placement in placed_meshes])
        linear = matrices[:, :3, :3]
        self._offsets = matrices[:, :3, 3]
        self._inverses = _invert_with_thickness(linear)

        (extent,) = extents([mesh_data])
        centre, half_size = extent[:3], extent[3:6]
        centres = linear @ centre + self._offsets
        half_sizes = np.abs(linear) @ half_size
        self._min_distance = _SELF_HIT_TOLERANCE * 2 * half_sizes.max(1)
        # A BVH holds triangles, so each instance is given as one that has the same box.
        self._boxes = BVH(np.stack([centres - half_sizes, centres, centres + half_sizes], axis=1))
        self.size = self._boxes.size

    @np.errstate(all="ignore")  # A ray with NaN or inf in it hits nothing.
    def intersect(self, rays: Rays, nearest: Intersections) -> None:
        """Record each hit that is nearer than the one that its ray has."""
        for ray, instance in self._boxes.pairs(rays.origins, rays.directions):
            has_size = self._min_distance[instance] > 0
            ray, instance = ray[has_size], instance[has_size]

            # In object space, distances along a ray are longer by the factor `stretch`.
            inverse = self._inverses[instance]
            origins = np.einsum("nij,nj->ni", inverse, rays.origins[ray] - self._offsets[instance])
            directions = np.einsum("nij,nj->ni", inverse, rays.directions[ray])
            stretch = np.linalg.norm(directions, axis=1).clip(min=_MIN_STRETCH)
            near = np.maximum(rays.near[ray], self._min_distance[instance])
            local = Rays(origins, normalize(directions), near * stretch, rays.far[ray] * stretch)

            distance, triangle, weights = self._mesh.bvh.nearest(*local)
            best = nearest.record_nearest(ray, distance / stretch)
            hit = ray[best]
            self._mesh.store_attributes(
                nearest, hit, triangle[best], weights[:, best], inverse[best]
            )
            nearest.shape[hit] = self._shapes[instance[best]]


def _invert_with_thickness(linear: Array) -> Array:
    """Invert (n, 3, 3) matrices. One that flattens space is first given a little thickness."""
    left, scales, right = np.linalg.svd(linear)
    scales = np.maximum(scales, _MIN_RELATIVE_SCALE * scales[:, :1]).clip(min=_MIN_SCALE)
    inverses: Array = right.transpose(0, 2, 1) / scales[:, None] @ left.transpose(0, 2, 1)
    return inverses
