"""Box, Sphere, Cylinder, Cone and Plane.

Each is centred on the origin with Y up, and is sized and textured as in X3D.
"""

import functools

import numpy as np
from numpy.typing import ArrayLike

from ..fields import changes, values
from ..fields.controls import Control
from ..fields.field import Field
from ..fields.live import without_none
from ..fields.values import FieldValues
from . import arrays
from .mesh import Geometry, Mesh, make_read_only, trusted_mesh
from .patches import EXACT_DIGITS, Patch, cap, cone_side, floor_rectangle, revolve, unit_cube

_MAX_DIVISIONS = 1024
_convert_slices = values.Count(3, _MAX_DIVISIONS)
_SLICES_HELP = "The number of divisions around the Y axis, from 3 to 1024."
# The slider for `top_radius` runs to three times `radius`, and shows `radius` in place of None.
_TOP_RADIUS_CONTROL = Control(
    span=lambda cylinder, _value, _sphere: (0, 3 * cylinder.radius),
    unset=lambda cylinder, _sphere: cylinder.radius,
)


class Primitive(Geometry):
    """A geometry that is tessellated from a few parameters, and again whenever they change."""

    @property
    def mesh(self) -> Mesh:
        """The tessellated Mesh. Equal primitives share it, so copy it before you edit it."""
        with changes.lock:
            mesh: Mesh | None = self._field_values.get("_mesh")
            if mesh is None:
                parameters = tuple((name, getattr(self, name)) for name in self._traits_by_name)
                mesh = self._field_values["_mesh"] = self._tessellate(parameters)
        return mesh

    def _store(self, values: FieldValues) -> None:
        """Store new parameters, and forget the mesh of the old ones."""
        super()._store(values | {"_mesh": None})

    def _build_patches(self) -> list[Patch]:
        """Return the pieces of the primitive's surface."""
        raise NotImplementedError

    @classmethod
    @functools.lru_cache(maxsize=64)
    def _tessellate(cls, parameters: tuple[tuple[str, object], ...]) -> Mesh:
        """Return the shared mesh of a primitive whose fields have these names and values."""
        primitive = cls.__new__(cls)
        primitive._field_values.update(parameters)
        return make_read_only(_join_patches(primitive._build_patches()), cls.__name__)


def _join_patches(patches: list[Patch]) -> Mesh:
    """Return one mesh with the vertices and faces of all the patches."""
    if not patches:
        return Mesh(())

    triangles = []
    polygon_ids = []
    vertex_count = triangle_count = 0
    for patch in patches:
        triangles.append(patch.triangles + vertex_count)
        polygon_ids.append(patch.polygon_ids + triangle_count)
        vertex_count += len(patch.positions)
        triangle_count += len(patch.triangles)

    return trusted_mesh(
        polygon=np.concatenate(polygon_ids),
        positions=arrays.float_rows(3)(np.concatenate([patch.positions for patch in patches])),
        triangles=np.concatenate(triangles).astype(np.int32),
        normals=np.concatenate([patch.normals for patch in patches]).astype(np.float32),
        uvs=np.concatenate([patch.uvs for patch in patches]).astype(np.float32),
    )


class Box(Primitive):
    """A box that is centred on the origin.

    Parameters
    ----------
    size : float or (float, float, float), default 2
        The width, height and depth in the shape's units, each above 0. One number makes a cube.
    """

    size = Field(
        2,
        values.PerAxis(3, component=values.positive),
        "The edge lengths along X, Y and Z, in the shape's units.",
    )

    def __init__(self, size: ArrayLike | None = None, **fields: object) -> None:
        super().__init__(**without_none(size=size), **fields)

    def _build_patches(self) -> list[Patch]:
        cube = unit_cube()
        return [cube._replace(positions=cube.positions * self.size)]


class Sphere(Primitive):
    """A sphere that is centred on the origin, with its poles on the Y axis.

    Parameters
    ----------
    radius : float, default 1
        The radius in the shape's units, above 0.
    **fields
        Values for the other fields below, `slices` and `stacks`.
    """

    radius = Field(1, values.positive, "The radius, in the shape's units.")
    slices = Field(48, _convert_slices, _SLICES_HELP)
    stacks = Field(
        24,
        values.Count(2, _MAX_DIVISIONS),
        "The number of divisions from pole to pole, from 2 to 1024.",
    )

    def __init__(self, radius: float | None = None, **fields: object) -> None:
        super().__init__(**without_none(radius=radius), **fields)

    def _build_patches(self) -> list[Patch]:
        latitudes = np.linspace(-np.pi / 2, np.pi / 2, self.stacks + 1)
        normals = np.column_stack([np.cos(latitudes), np.sin(latitudes)]).round(EXACT_DIGITS)
        radii, heights = self.radius * normals.T
        return [revolve(radii, heights, normals, self.slices)]


class Cylinder(Primitive):
    """A cylinder along the Y axis, centred on the origin.

    Parameters
    ----------
    radius : float, default 1
        The radius in the shape's units, above 0.
    height : float, default 2
        The length along Y in the shape's units, above 0.
    **fields
        Values for the other fields below. `top_radius` tapers the cylinder, and `top`, `bottom`
        and `side` switch its parts on or off.
    """

    radius = Field(1, values.positive, "The radius at the bottom, in the shape's units.")
    height = Field(2, values.positive, "The length along Y, in the shape's units.")
    top_radius = Field(
        None,
        values.Optional(values.Between(0)),
        "The radius at the top, in the shape's units. With None, it is the same as `radius`.",
        _TOP_RADIUS_CONTROL,
    )
    top = Field(True, values.flag, "Whether the cylinder has its top cap.")
    bottom = Field(True, values.flag, "Whether the cylinder has its bottom cap.")
    side = Field(True, values.flag, "Whether the cylinder has its curved side.")
    slices = Field(48, _convert_slices, _SLICES_HELP)

    def __init__(
        self, radius: float | None = None, height: float | None = None, **fields: object
    ) -> None:
        super().__init__(**without_none(radius=radius, height=height), **fields)

    def _build_patches(self) -> list[Patch]:
        top_radius = self.radius if self.top_radius is None else self.top_radius
        patches = []
        if self.side:
            patches.append(cone_side(self.radius, top_radius, self.height, self.slices))
        if self.bottom:
            patches.append(cap(self.radius, -self.height / 2, self.slices))
        if self.top and top_radius > 0:
            patches.append(cap(top_radius, self.height / 2, self.slices))
        return patches


class Cone(Primitive):
    """A cone that points up the Y axis, with the origin half way up it.

    Parameters
    ----------
    radius : float, default 1
        The radius of the base in the shape's units, above 0.
    height : float, default 2
        The length along Y in the shape's units, above 0.
    **fields
        Values for the other fields below. `bottom` and `side` switch the cone's parts on or off.
    """

    radius = Field(1, values.positive, "The radius of the base, in the shape's units.")
    height = Field(2, values.positive, "The length along Y, in the shape's units.")
    bottom = Field(True, values.flag, "Whether the cone has its base.")
    side = Field(True, values.flag, "Whether the cone has its curved side.")
    slices = Field(48, _convert_slices, _SLICES_HELP)

    def __init__(
        self, radius: float | None = None, height: float | None = None, **fields: object
    ) -> None:
        super().__init__(**without_none(radius=radius, height=height), **fields)

    def _build_patches(self) -> list[Patch]:
        patches = []
        if self.side:
            patches.append(
                cone_side(self.radius, top_radius=0, height=self.height, slices=self.slices)
            )
        if self.bottom:
            patches.append(cap(self.radius, -self.height / 2, self.slices))
        return patches


class Plane(Primitive):
    """A floor: a rectangle in X and Z that is centred on the origin and faces up.

    Parameters
    ----------
    size : float or (float, float), default 2
        The width and depth in the shape's units, each above 0. One number makes a square.
    **fields
        A value for the other field below, `divisions`.
    """

    size = Field(
        2,
        values.PerAxis(2, component=values.positive),
        "The edge lengths along X and Z, in the shape's units.",
        Control(labels=("size x", "size z")),
    )
    divisions = Field(
        1,
        values.Count(1, _MAX_DIVISIONS),
        "The number of quads along each edge, from 1 to 1024. More give finer per-vertex lighting.",
    )

    def __init__(self, size: ArrayLike | None = None, **fields: object) -> None:
        super().__init__(**without_none(size=size), **fields)

    def _build_patches(self) -> list[Patch]:
        width, depth = self.size
        return [floor_rectangle(width, depth, self.divisions)]
