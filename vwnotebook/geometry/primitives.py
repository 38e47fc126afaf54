"""Box, Sphere, Cylinder, Cone and Plane: centred, Y up, and sized and textured as in X3D."""

import functools
from typing import Any, NamedTuple

import numpy as np

from ..fields import changes, values
from ..fields.controls import Control
from ..fields.field import Field
from ..fields.live import given
from ..transforms import Array, normalize
from . import arrays
from .algorithms.triangulation import grid_quads
from .mesh import Geometry, Mesh, sealed, trusted_mesh

_SLICES = values.Count(3, 1024)
_TOP_RADIUS = Control(lambda cylinder, *_: (0, 3 * cylinder.radius), unset=lambda c, _: c.radius)


class Patch(NamedTuple):
    """A part of a primitive. `polygons` says which each triangle is cut from."""

    positions: Array
    normals: Array
    uvs: Array
    triangles: Array
    polygons: Array


class Primitive(Geometry):
    """A geometry that is tessellated from a few live parameters."""

    @property
    def mesh(self) -> Mesh:
        """The tessellation. Equal primitives share it, so it cannot be edited: copy it first."""
        with changes.lock:
            if (mesh := self._trait_values.get("_mesh")) is None:
                parameters = tuple((name, getattr(self, name)) for name in self._traits)
                mesh = self._trait_values["_mesh"] = self._tessellate(parameters)
        result: Mesh = mesh
        return result

    def _store(self, values: dict[str, Any]) -> None:
        super()._store(values | {"_mesh": None})

    def _patches(self) -> list[Patch]:
        raise NotImplementedError

    @classmethod
    @functools.lru_cache(maxsize=64)
    def _tessellate(cls, parameters: tuple[tuple[str, Any], ...]) -> Mesh:
        primitive = cls.__new__(cls)
        primitive._trait_values.update(parameters)
        if not (patches := primitive._patches()):
            return sealed(Mesh(()), cls.__name__)
        positions, normals, uvs, triangles, polygons = zip(*patches)
        starts, firsts = (np.cumsum([0, *map(len, parts)]) for parts in (positions, triangles))
        mesh = trusted_mesh(
            np.concatenate(list(map(np.add, polygons, firsts))),
            positions=arrays.table(3)(np.concatenate(positions)),
            triangles=np.concatenate(list(map(np.add, triangles, starts))).astype(np.int32),
            normals=np.concatenate(normals).astype(np.float32),
            uvs=np.concatenate(uvs).astype(np.float32),
        )
        return sealed(mesh, cls.__name__)


def _grid(rows: int, columns: int) -> tuple[Array, Array]:
    """Texture coordinates and triangles of a grid over the unit square."""
    u, v = np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows))
    triangles = grid_quads(rows, columns)[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    return np.column_stack([u.ravel(), v.ravel()]), triangles


def _quads(triangles: Array) -> Array:
    return np.arange(len(triangles)) // 2


def _around(u: Array) -> tuple[Array, Array]:
    """x and z on the unit circle, anticlockwise from the back."""
    angle = 2 * np.pi * (u % 1)
    return -np.sin(angle).round(15), -np.cos(angle).round(15)


def _revolve(radii: Array, heights: Array, normals: Array, slices: int) -> Patch:
    """Turn a profile, given bottom to top with its (outward, upward) normals, about Y."""
    uvs, triangles = _grid(len(radii), slices + 1)
    x, z = _around(uvs[:, 0])
    r, y, out, up = (np.repeat(a, slices + 1) for a in (radii, heights, *normals.T))
    has_area = (r[triangles] == 0).sum(1) < 2
    positions = np.column_stack([r * x, y, r * z])
    normals = np.column_stack([out * x, up, out * z])
    return Patch(positions, normals, uvs, triangles[has_area], _quads(triangles)[has_area])


def _cap(radius: float, y: float, slices: int) -> Patch:
    facing = 1 if y > 0 else -1
    x, z = (np.append(a, 0) for a in _around(np.arange(slices) / slices))
    rim = np.arange(slices)
    triangles = np.column_stack([np.full(slices, slices), rim, (rim + 1) % slices])
    return Patch(
        np.column_stack([radius * x, np.full_like(x, y), radius * z]),
        np.tile([0, facing, 0], (slices + 1, 1)),
        np.column_stack([1 + x, 1 - facing * z]) / 2,
        triangles[:, ::facing],
        rim,
    )


def _frustum(
    radii: tuple[float, float], height: float, slices: int, parts: tuple[bool, bool, bool]
) -> list[Patch]:
    """The bottom, side and top of a cut cone, as far as `parts` asks for them."""
    (lower, upper), (bottom, side, top) = radii, parts
    patches = []
    if side:
        normals = normalize([(height, lower - upper)] * 2)
        patches.append(_revolve(np.array(radii), np.array([-height, height]) / 2, normals, slices))
    if bottom:
        patches.append(_cap(lower, -height / 2, slices))
    if top and upper > 0:
        patches.append(_cap(upper, height / 2, slices))
    return patches


@functools.cache
def _unit_cube() -> Patch:
    outward = np.array([(0, 0, 1), (0, 0, -1), (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)])
    up = np.array([(0, 1, 0)] * 4 + [(0, 0, -1), (0, 0, 1)])
    uvs, triangles = _grid(2, 2)
    faces = [n / 2 + (uvs - 0.5) @ [np.cross(u, n), u] for n, u in zip(outward, up)]
    indices = np.concatenate([triangles + 4 * face for face in range(6)])
    normals = np.repeat(outward, 4, 0)
    return Patch(np.concatenate(faces), normals, np.tile(uvs, (6, 1)), indices, _quads(indices))


class Box(Primitive):
    """A box. `size` is (width, height, depth), or one number for a cube."""

    size = Field(2, values.Sides(3, each=values.positive), "Edge lengths along X, Y and Z.")

    def __init__(self, size: Any = None, **fields: Any) -> None:
        super().__init__(**given(size=size), **fields)

    def _patches(self) -> list[Patch]:
        return [_unit_cube()._replace(positions=_unit_cube().positions * self.size)]


class Sphere(Primitive):
    """A sphere of `slices` around Y and `stacks` from pole to pole."""

    radius = Field(1, values.positive, "From the centre to the surface.")
    slices = Field(48, _SLICES, "Divisions around Y.")
    stacks = Field(24, values.Count(2, 1024), "Divisions from pole to pole.")

    def __init__(self, radius: float | None = None, **fields: Any) -> None:
        super().__init__(**given(radius=radius), **fields)

    def _patches(self) -> list[Patch]:
        latitude = np.linspace(-np.pi / 2, np.pi / 2, self.stacks + 1)
        normals = np.column_stack([np.cos(latitude), np.sin(latitude)]).round(15)
        radii, heights = self.radius * normals.T
        return [_revolve(radii, heights, normals, self.slices)]


class Cylinder(Primitive):
    """A cylinder along Y. `top`, `bottom` and `side` switch its parts; `top_radius` tapers it."""

    radius = Field(1, values.positive, "The radius at the bottom.")
    height = Field(2, values.positive, "The length along Y.")
    top_radius = Field(
        None, values.Optional(values.Between(0)), "None follows `radius`.", _TOP_RADIUS
    )
    top = Field(True, values.flag, "Whether the top cap is there.")
    bottom = Field(True, values.flag, "Whether the bottom cap is there.")
    side = Field(True, values.flag, "Whether the side is there.")
    slices = Field(48, _SLICES, "Divisions around Y.")

    def __init__(
        self, radius: float | None = None, height: float | None = None, **fields: Any
    ) -> None:
        super().__init__(**given(radius=radius, height=height), **fields)

    def _patches(self) -> list[Patch]:
        radii = self.radius, self.radius if self.top_radius is None else self.top_radius
        return _frustum(radii, self.height, self.slices, (self.bottom, self.side, self.top))


class Cone(Primitive):
    """A cone that points up Y. `bottom` and `side` switch its parts."""

    radius = Field(1, values.positive, "The radius at the bottom.")
    height = Field(2, values.positive, "The length along Y.")
    bottom = Field(True, values.flag, "Whether the base is there.")
    side = Field(True, values.flag, "Whether the side is there.")
    slices = Field(48, _SLICES, "Divisions around Y.")

    def __init__(
        self, radius: float | None = None, height: float | None = None, **fields: Any
    ) -> None:
        super().__init__(**given(radius=radius, height=height), **fields)

    def _patches(self) -> list[Patch]:
        return _frustum((self.radius, 0), self.height, self.slices, (self.bottom, self.side, False))


class Plane(Primitive):
    """A floor: a rectangle in X and Z that faces up. `size` is (width, depth), or one number."""

    size = Field(
        2,
        values.Sides(2, each=values.positive),
        "Edge lengths along X and Z.",
        Control(labels=("size x", "size z")),
    )
    divisions = Field(1, values.Count(1, 1024), "Cells along each edge, for per-vertex lighting.")

    def __init__(self, size: Any = None, **fields: Any) -> None:
        super().__init__(**given(size=size), **fields)

    def _patches(self) -> list[Patch]:
        uvs, triangles = _grid(self.divisions + 1, self.divisions + 1)
        positions = (uvs - 0.5) @ [(self.size[0], 0, 0), (0, 0, -self.size[1])]
        normals = np.tile([0, 1, 0], (len(uvs), 1))
        return [Patch(positions, normals, uvs, triangles, _quads(triangles))]
