"""Fragments, with all that a lighting equation needs to know of the surface there."""

from typing import Any

import numpy as np

from ...drawlist.records import MATERIAL
from ...drawlist.render_view import RenderView
from ...geometry.algorithms.vectors import cross, dot, unit
from ...parallel import cached_property
from ...scene.materials.material import MAPS
from ...shading.sampling import sample_texture
from ...srgb import to_display, to_linear
from ...transforms import Array
from ..raster.interpolation import Samples, sample, to_eye
from ..raster.triangles import Screen
from ..raster.vertex_batches import VertexBatch

_COLOR_MAPS = "color", "emission", "specular"


class BatchMaterials:
    """The materials and styles of one batch. A value that all its shapes share is never spread."""

    def __init__(self, render_view: RenderView, screen: Screen, batch: VertexBatch) -> None:
        self.render_view, self.screen, self.batch = render_view, screen, batch
        own = dict(zip(batch.items[0]._fields, zip(*batch.items)))
        rows = render_view.material_rows[np.array(own["material"])]
        tables = {c.name: MATERIAL.get(rows, c.name).T for c in MATERIAL.columns if c.in_glsl}
        tables |= {c.name: tables[c.name] > 0 for c in MATERIAL.columns if c.type == "bool"}
        tables |= {
            n: np.array(own[n]) for n in ("gouraud", "hidden_side", "line_width", "point_size")
        }
        tables["colored"] = np.array(
            [mesh_data.colors is not None for mesh_data in own["mesh_data"]]
        )
        worn = np.full((len(rows), len(MAPS)), -1)
        for i, maps in enumerate(own["maps"]):
            for name, number in maps.items():
                worn[i, MAPS.index(name)] = number
        tables |= {f"{name}_map": column + 1 for name, column in zip(MAPS, worn.T)}
        self._tables = {
            name: table[..., :1] if (table == table[..., :1]).all() else np.ascontiguousarray(table)
            for name, table in tables.items()
        }

    def of(self, name: str, owner: Array) -> Array:
        """A value for the shape of each fragment, or one for all."""
        table = self._tables[name]
        return table if table.shape[-1] == 1 else table.take(owner, -1)

    def ever(self, name: str) -> bool:
        """Whether a value is true or non-zero for any shape."""
        return bool(self._tables[name].any())

    def fragments(self, corners: Array, pixel: Array) -> "Fragments":
        """At the centres of pixels, in the primitives with these corners."""
        row = pixel // self.screen.width
        column = pixel - row * self.screen.width
        x, y = column.astype(np.float32) + 0.5, row.astype(np.float32) + 0.5
        return Fragments(self, sample(self.screen, self.batch, corners, x, y), x, y)


class Fragments:
    """Vectors are (3, n) in eye coordinates, and positions are in the batch's unit.

    `spots["diffuse"]` is a column of the material, with any vertex colour in place.
    """

    def __init__(self, materials: BatchMaterials, samples: Samples, x: Array, y: Array) -> None:
        self.materials, self.samples, self.x, self.y = materials, samples, x, y
        self.render_view, self.batch, self.owner = (
            materials.render_view,
            materials.batch,
            samples.owner,
        )
        self._material: dict[str, Array] = {}
        self._texels: dict[tuple[int, bool], Array] = {}
        self._coordinates: dict[str, list[Array]] = {}

    def __getitem__(self, name: str) -> Array:
        if name not in self._material:
            value = self.materials.of(name, self.owner)
            if name in ("ambient", "diffuse", "opacity") and self.batch.colors is not None:
                value = np.where(
                    self.materials.of("colored", self.owner), self._colored(name, value), value
                )
            self._material[name] = value
        return self._material[name]

    def put(self, position: Array, normal: Array, material: dict[str, Array]) -> None:
        """Have these in place of its own, as a shader may ask."""
        vars(self).update(position=position, normal=normal, _material=material)

    @cached_property
    def is_physical(self) -> bool:
        """They all are, or none is."""
        return bool(self["physical"][0])

    @cached_property
    def color(self) -> Array:
        """The vertex colour, which for a physical material is mixed as linear light."""
        colors = self.batch.linear_colors if self.is_physical else self.batch.colors
        return np.ones((4, 1), np.float32) if colors is None else self.samples.mix(colors)

    @cached_property
    def position(self) -> Array:
        """Of each."""
        at = self.samples.at
        return self.samples.mix(self.batch.positions) if at is None else self.samples.weigh(at)

    @cached_property
    def facing(self) -> Array:
        """1 where the front is seen, and -1 where the back is."""
        if self.samples.side is not None:
            return self.samples.side
        return to_eye(self.materials.screen, self.position, self._own_normal)

    @cached_property
    def normal(self) -> Array:
        """On the side that the eye sees; zero for lines and points that have none."""
        normal = self._own_normal * self.facing
        if self.samples.plane is not None:
            normal = np.where(dot(normal, normal) > 0, normal, self.samples.plane)
        return unit(normal)

    @cached_property
    def mapped_normal(self) -> Array:
        """With any normal map, whose axes are those along which its coordinates rise."""
        normal, result = self.normal, self.normal
        for number, which in self._wearers("normal") if self.samples.side is not None else ():
            here, right, below = self._mapped(number, slice(None))
            along_x, along_y = (other.position - self.position for other in self._neighbours)
            (ux, vx), (uy, vy) = right - here, below - here
            way = np.sign(ux * vy - uy * vx)
            to_u, to_v = (along_x * vy - along_y * vx) * way, (along_y * ux - along_x * uy) * way
            to_u /= np.abs(to_u).max(0).clip(1e-37)
            tangent = unit(to_u - normal * dot(normal, to_u))
            bitangent = cross(normal, tangent)
            bitangent *= np.sign(dot(bitangent, to_v))
            x, y, z = self.texel("normal")[:3] * 2 - 1
            tilt = (tangent * x + bitangent * y) * (self["normal_scale"] * self.facing)
            result = result.copy()
            result[:, which] = unit(tilt + normal * z)[:, which]
        return result

    @cached_property
    def alpha(self) -> Array:
        """With its maps, and as its alpha mode has it."""
        alpha = self["opacity"] * self.texel("color")[3]
        for number, which in self._wearers("opacity"):
            alpha = np.array(np.broadcast_to(alpha, len(self.x)))
            channel = "RGBA".index(self.render_view.samplers[number].bitmap.opacity_channel)
            alpha[which] *= self.texel("opacity")[channel, which]
        if (self["cutoff"] >= 0).any():
            masked = (alpha >= self["cutoff"]) * self["masked_opacity"]
            alpha = np.where(self["cutoff"] < 0, alpha, masked)
        return np.asarray(alpha)

    def texel(self, name: str) -> Array:
        """The (4, n) value of one of the `MAPS`; white where there is none."""
        result = np.ones((4, 1), np.float32)
        for number, which in self._wearers(name):
            key = number, self.is_physical and name in _COLOR_MAPS
            if not isinstance(which, slice):
                result = np.array(np.broadcast_to(result, (4, len(self.x))))
                result[:, which] = self._read(*key, which)
            elif (result := self._texels.get(key)) is None:  # type: ignore[assignment]
                result = self._texels[key] = self._read(*key, which)
        return result

    def _read(self, number: int, linear: bool, which: Any) -> Array:
        places = map(np.nan_to_num, self._mapped(number, which))
        return sample_texture(self.render_view.samplers[number], *places, linear=linear)

    def _wearers(self, name: str) -> list[tuple[int, Any]]:
        """Each sampler that is worn as a map, and by which of them."""
        if not self.materials.ever(f"{name}_map"):
            return []
        numbers = self[f"{name}_map"]
        if numbers.min() == numbers.max():
            return [(int(numbers[0]) - 1, slice(None))] if numbers[0] else []
        return [(n - 1, np.flatnonzero(numbers == n)) for n in np.unique(numbers).tolist() if n]

    def _mapped(self, number: int, which: Any) -> list[Array]:
        """A sampler's coordinates here, a pixel to the right, and a pixel below."""
        sampler = self.render_view.samplers[number]
        if (name := sampler.coordinates) not in self._coordinates:
            self._coordinates[name] = [
                fragments._source(name) for fragments in (self, *self._neighbours)
            ]
        places = [uv[:, which] for uv in self._coordinates[name]]
        if (matrix := sampler.transform) is not None:
            places = [matrix[:, :1] * u + matrix[:, 1:2] * v + matrix[:, 2:] for u, v in places]
        return places

    def _source(self, name: str) -> Array:
        if name in ("uvs", "uvs2"):
            return self.samples.mix(getattr(self.batch, name))
        if name == "reflection":
            sight = unit(self.position)
            result: Array = sight - 2 * dot(sight, self.normal) * self.normal
            return result[:2]
        return (
            self.normal[:2] if name == "normal" else self.position[:2] * np.float32(self.batch.unit)
        )

    @cached_property
    def _neighbours(self) -> list["Fragments"]:
        screen, corners = self.materials.screen, self.samples.corners
        places = (self.x + screen.samples, self.y), (self.x, self.y + screen.samples)
        found = (sample(screen, self.batch, corners, *at, clamp=False) for at in places)
        return [Fragments(self.materials, samples, *at) for samples, at in zip(found, places)]

    @cached_property
    def _own_normal(self) -> Array:
        normals = self.batch.normals
        return np.zeros_like(self.position) if normals is None else self.samples.mix(normals)

    def _colored(self, name: str, value: Array) -> Array:
        if name == "opacity":
            result: Array = value * self.color[3]
        elif name == "ambient":
            result = self.color[:3] * self["vertex_ambient"]
        else:
            result = (
                to_display(to_linear(value) * self.color[:3])
                if self.is_physical
                else self.color[:3]
            )
        return result
