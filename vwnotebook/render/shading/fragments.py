"""Fragments, with all that a lighting equation needs to know about the surface at each."""

import numpy as np

from ...drawlist.render_view import RenderView
from ...geometry.algorithms.vectors import cross, dot, normalize_columns
from ...parallel import cached_property
from ...scene.materials.material import SRGB_MAPS
from ...shading.sampling import sample_texture
from ...srgb import to_display, to_linear
from ...transforms import Array
from ..raster.interpolation import Barycentrics, barycentrics_at, side_from_normal
from ..raster.points import sphere_normals, visible_radii
from ..raster.vertex_batches import VertexBatch
from ..raster.viewport import ViewportTransform
from .material_tables import material_tables

Selection = Array | slice
"""Some of a set of fragments: an array of their indices, or `slice(None)` for all of them."""

_MIN_TANGENT_SIZE = 1e-37  # This avoids a division by zero, and is near float32's least value.
_SET_BY_VERTEX_COLOR = "ambient", "diffuse", "opacity"


class BatchMaterials:
    """The materials and styles of a batch's shapes, by names such as "diffuse" or "line_width"."""

    def __init__(
        self, render_view: RenderView, viewport: ViewportTransform, batch: VertexBatch
    ) -> None:
        self.render_view = render_view
        self.viewport = viewport
        self.batch = batch
        self._tables = material_tables(render_view, batch.items)

    def look_up(self, name: str, item_index: Array) -> Array:
        """Return a value for each of these items, or a single one if the whole batch shares it."""
        table = self._tables[name]
        return table if table.shape[-1] == 1 else table.take(item_index, -1)

    def has_any(self, name: str) -> bool:
        """Return whether a value is true or non-zero for any of the shapes."""
        return bool(self._tables[name].any())

    def point_sizes(self, vertex_indices: Array) -> Array:
        """Return the diameter in pixels of the points at these vertices, or one that all share."""
        sizes = self.look_up("point_size", self.batch.item_index.take(vertex_indices))
        fractions = self.batch.point_fractions
        return sizes if fractions is None else sizes * fractions.take(vertex_indices)

    def fragments(self, vertex_indices: Array, pixel: Array) -> "Fragments":
        """Return the fragments at pixel centres, in primitives with these (k, n) vertices."""
        row = pixel // self.viewport.width
        column = pixel - row * self.viewport.width
        x = column.astype(np.float32) + 0.5
        y = row.astype(np.float32) + 0.5
        barycentrics = barycentrics_at(self.viewport, self.batch, vertex_indices, x, y)
        return Fragments(self, barycentrics, x, y)

    def extrapolated_fragments(self, vertex_indices: Array, x: Array, y: Array) -> "Fragments":
        """Return fragments at window points, which may lie outside their primitives."""
        barycentrics = barycentrics_at(self.viewport, self.batch, vertex_indices, x, y, clamp=False)
        return Fragments(self, barycentrics, x, y)


class Fragments:
    """The inputs of shading at n window points (x, y). Each is computed when it is first read.

    Vectors are (3, n) in eye coordinates, and positions are in the batch's `length_unit`.
    `fragments["diffuse"]` is a value of the material, with any vertex colour applied. A value
    that is the same for all the fragments may have 1 in place of n.
    """

    def __init__(
        self, materials: BatchMaterials, barycentrics: Barycentrics, x: Array, y: Array
    ) -> None:
        self.materials = materials
        self.barycentrics = barycentrics
        self.x = x
        self.y = y
        self.render_view = materials.render_view
        self.batch = materials.batch
        self.item_index = barycentrics.item_index
        self._material_values: dict[str, Array] = {}
        self._texel_cache: dict[tuple[int, bool], Array] = {}
        self._coordinate_cache: dict[str, list[Array]] = {}

    def __getitem__(self, name: str) -> Array:
        if name not in self._material_values:
            value = self.materials.look_up(name, self.item_index)
            if name in _SET_BY_VERTEX_COLOR and self.batch.colors is not None:
                has_colors = self.materials.look_up("has_vertex_colors", self.item_index)
                value = np.where(has_colors, self._apply_vertex_color(name, value), value)
            self._material_values[name] = value
        return self._material_values[name]

    def override(self, position: Array, normal: Array, material: dict[str, Array]) -> None:
        """Replace the positions, normals and material values with those that a shader passes."""
        vars(self).update(position=position, normal=normal)  # This fills the cached properties.
        self._material_values = material

    @cached_property
    def is_physical(self) -> bool:
        """Whether the material is physical. One set of fragments never mixes the two kinds."""
        return bool(self["physical"][0])

    @property
    def is_on_spheres(self) -> bool:
        """Whether the fragments are of points that are drawn as spheres."""
        return len(self.barycentrics.vertex_indices) == 1 and self.batch.sphere_radii is not None

    @cached_property
    def vertex_color(self) -> Array:
        """The (4, n) interpolated vertex colour. For a physical material it is in linear light."""
        colors = self.batch.linear_colors if self.is_physical else self.batch.colors
        if colors is None:
            return np.ones((4, 1), np.float32)
        return self.barycentrics.interpolate(colors)

    @cached_property
    def position(self) -> Array:
        """The eye-space position of each fragment, as (3, n)."""
        if self.is_on_spheres:
            centres, radii = self._spheres
            on_surface: Array = centres + radii * self._vertex_normal
            return on_surface
        vertex_positions = self.barycentrics.vertex_positions
        if vertex_positions is None:
            return self.barycentrics.interpolate(self.batch.positions)
        return self.barycentrics.weighted_sum(vertex_positions)

    @cached_property
    def facing(self) -> Array:
        """The side that is seen at each fragment: 1 for the front, and -1 for the back."""
        if self.barycentrics.side is not None:
            return self.barycentrics.side
        if self.is_on_spheres:
            return np.ones(len(self.x), np.float32)
        return side_from_normal(self.materials.viewport, self.position, self._vertex_normal)

    @cached_property
    def normal(self) -> Array:
        """The unit normal on the side that is seen. It is zero for lines and points with none."""
        normal = self._vertex_normal * self.facing
        face_normal = self.barycentrics.face_normal
        if face_normal is not None:
            normal = np.where(dot(normal, normal) > 0, normal, face_normal)
        return normalize_columns(normal)

    @cached_property
    def mapped_normal(self) -> Array:
        """The unit normal after any normal map has tilted it."""
        return self.tilted_normal("normal")

    def tilted_normal(self, map_name: str) -> Array:
        """Return the unit normal as one of the normal maps tilts it. Only triangles have those."""
        normal = self.normal
        if not self.barycentrics.is_on_triangles:
            return normal
        mapped = normal
        for sampler_index, selection in self._bound_textures(map_name):
            uvs = self._sampler_coordinates(sampler_index, slice(None))
            tangent, bitangent = self._tangent_frame(uvs)
            x, y, z = self.texel(map_name)[:3] * 2 - 1
            tilt = (tangent * x + bitangent * y) * (self[f"{map_name}_scale"] * self.facing)
            mapped = mapped.copy()
            mapped[:, selection] = normalize_columns(tilt + normal * z)[:, selection]
        return mapped

    @cached_property
    def tangent_frame(self) -> tuple[Array, Array]:
        """The unit tangents and bitangents of the front. They are zero where there are none."""
        if not self.barycentrics.is_on_triangles:
            return np.zeros_like(self.normal), np.zeros_like(self.normal)
        if self.batch.uvs is None:
            return self._tangent_frame([np.zeros((2, 1), np.float32)] * 3)
        return self._tangent_frame(self._coordinates("uvs"))

    def has_map(self, map_name: str) -> Array:
        """Return whether each fragment's material has a map."""
        return self[f"{map_name}_map"] > 0

    @cached_property
    def alpha(self) -> Array:
        """The opacity of each fragment, after its colour texture, opacity map and alpha cutoff."""
        alpha = self["opacity"] * self.texel("color")[3]
        for sampler_index, selection in self._bound_textures("opacity"):
            bitmap = self.render_view.samplers[sampler_index].bitmap
            channel = "RGBA".index(bitmap.opacity_channel)
            alpha = np.array(np.broadcast_to(alpha, len(self.x)))
            alpha[selection] *= self.texel("opacity")[channel, selection]

        cutoff = self["cutoff"]  # It is negative for a material that is not masked.
        if (cutoff >= 0).any():
            masked = (alpha >= cutoff) * self["masked_opacity"]
            alpha = np.where(cutoff < 0, alpha, masked)
        return np.asarray(alpha)

    def texel(self, map_name: str) -> Array:
        """Return the (4, n) filtered value of a material's map. It is white where there is none."""
        texel: Array = np.ones((4, 1), np.float32)
        for sampler_index, selection in self._bound_textures(map_name):
            linear = self.is_physical and map_name in SRGB_MAPS
            is_bound_everywhere = isinstance(selection, slice)
            if is_bound_everywhere:
                # One texture often serves as several maps, so it is sampled only once.
                key = sampler_index, linear
                if key not in self._texel_cache:
                    self._texel_cache[key] = self._sample(sampler_index, selection, linear)
                return self._texel_cache[key]
            texel = np.array(np.broadcast_to(texel, (4, len(self.x))))
            texel[:, selection] = self._sample(sampler_index, selection, linear)
        return texel

    def _bound_textures(self, map_name: str) -> list[tuple[int, Selection]]:
        """Return the index of each sampler bound as a map, and the fragments that use it."""
        if not self.materials.has_any(f"{map_name}_map"):
            return []
        bindings = self[f"{map_name}_map"]  # Each is 1 plus a sampler's index, or 0 for none.
        if bindings.min() == bindings.max():
            return [(int(bindings[0]) - 1, slice(None))] if bindings[0] else []
        return [
            (binding - 1, np.flatnonzero(bindings == binding))
            for binding in np.unique(bindings).tolist()
            if binding
        ]

    def _sample(self, sampler_index: int, selection: Selection, linear: bool) -> Array:
        """Sample a texture at the selected fragments. With `linear`, decode it from sRGB."""
        uvs = map(np.nan_to_num, self._sampler_coordinates(sampler_index, selection))
        return sample_texture(self.render_view.samplers[sampler_index], *uvs, linear=linear)

    def _sampler_coordinates(self, sampler_index: int, selection: Selection) -> list[Array]:
        """Return a sampler's (2, n) coordinates at fragments, a pixel to their right, and below."""
        sampler = self.render_view.samplers[sampler_index]
        uvs = [uv[:, selection] for uv in self._coordinates(sampler.coordinates)]
        matrix = sampler.transform
        if matrix is None:
            return uvs
        return [matrix[:, :1] * u + matrix[:, 1:2] * v + matrix[:, 2:] for u, v in uvs]

    def _coordinates(self, source: str) -> list[Array]:
        """Return untransformed coordinates at the fragments, a pixel to their right, and below."""
        if source not in self._coordinate_cache:
            self._coordinate_cache[source] = [
                fragments._texture_coordinates(source) for fragments in (self, *self._neighbours)
            ]
        return self._coordinate_cache[source]

    def _texture_coordinates(self, source: str) -> Array:
        """Return (2, n) texture coordinates from the mesh, or generated as `glTexGen` does."""
        if source in ("uvs", "uvs2"):
            return self.barycentrics.interpolate(getattr(self.batch, source))
        if source == "reflection":
            incident = normalize_columns(self.position)
            reflected: Array = incident - 2 * dot(incident, self.normal) * self.normal
            return reflected[:2]
        if source == "normal":
            return self.normal[:2]
        # The remaining source is the position in eye coordinates.
        return self.position[:2] * np.float32(self.batch.length_unit)

    def _tangent_frame(self, uvs: list[Array]) -> tuple[Array, Array]:
        """Return the mesh's unit tangents and bitangents, or else those along which `uvs` rise."""
        uv, uv_right, uv_below = uvs
        du_dx, dv_dx = uv_right - uv
        du_dy, dv_dy = uv_below - uv
        dp_dx, dp_dy = (neighbour.position - self.position for neighbour in self._neighbours)

        # Only directions matter, so the sign of the determinant stands in for dividing by it.
        orientation = np.sign(du_dx * dv_dy - du_dy * dv_dx)
        dp_du = (dp_dx * dv_dy - dp_dy * dv_dx) * orientation
        dp_dv = (dp_dy * du_dx - dp_dx * du_dy) * orientation
        dp_du /= np.abs(dp_du).max(0).clip(min=_MIN_TANGENT_SIZE)  # Else its square may underflow.

        normal = self.normal
        if self.batch.tangents is not None:
            stored = self.barycentrics.interpolate(self.batch.tangents)
            has_stored = stored[:3].any(0)
            dp_du = np.where(has_stored, stored[:3], dp_du)
            dp_dv = np.where(has_stored, cross(normal, dp_du) * stored[3] * self.facing, dp_dv)
        tangent = normalize_columns(dp_du - normal * dot(normal, dp_du))
        bitangent = cross(normal, tangent)
        bitangent *= np.sign(dot(bitangent, dp_dv))
        return tangent, bitangent

    @cached_property
    def _neighbours(self) -> list["Fragments"]:
        """The fragments of the same primitives a pixel to the right and below, for derivatives."""
        step = self.materials.viewport.samples
        vertex_indices = self.barycentrics.vertex_indices
        return [
            self.materials.extrapolated_fragments(vertex_indices, self.x + step, self.y),
            self.materials.extrapolated_fragments(vertex_indices, self.x, self.y + step),
        ]

    @cached_property
    def _spheres(self) -> tuple[Array, Array]:
        """The (3, n) centres and the radii of the spheres that the fragments are on."""
        assert self.batch.sphere_radii is not None
        (vertices,) = self.barycentrics.vertex_indices
        centres, radii = self.batch.positions.take(vertices, 1), self.batch.sphere_radii[vertices]
        return centres, visible_radii(self.materials.viewport, centres, radii)

    @cached_property
    def _vertex_normal(self) -> Array:
        """The interpolated normal of the front, not of unit length. It is zero if there is none."""
        if self.is_on_spheres:
            return sphere_normals(self.materials.viewport, *self._spheres, self.x, self.y)[0]
        normals = self.batch.normals
        if normals is None:
            return np.zeros_like(self.position)
        return self.barycentrics.interpolate(normals)

    def _apply_vertex_color(self, name: str, value: Array) -> Array:
        """Return what the material's "opacity", "ambient" or "diffuse" is with vertex colours."""
        rgb, alpha = self.vertex_color[:3], self.vertex_color[3]
        colored: Array
        if name == "opacity":
            colored = value * alpha
        elif name == "ambient":
            colored = rgb * self["vertex_ambient"]
        elif self.is_physical:
            colored = to_display(to_linear(value) * rgb)
        else:
            colored = rgb
        return colored
