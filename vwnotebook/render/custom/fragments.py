"""The fragment stage of a user's shader.

The interpreter runs many invocations at once, each of which is called a lane.
"""

from typing import TypeVar

import numpy as np

from ...glsl.run import values
from ...glsl.run.chunks import run_in_chunks
from ...glsl.run.machine import DISCARDED, Machine
from ...glsl.tree import Value, ValueFunction, Variable
from ...shading.sampling import FloatTexture
from ...transforms import Array
from ..shading.colors import standard_color
from ..shading.fragments import BatchMaterials, Fragments
from .failures import fall_back_on_error
from .inputs import active_lights, column_name, uniform_value
from .vertices import BUILTIN_VARYINGS, CustomBatch, opaque_black

ALPHA_ROW, DEPTH_ROW = 3, 4
"""The rows of `custom_colors` that follow red, green and blue."""
_FIRST_TRANSMITTANCE_ROW = 5
_ROW_COUNT = 8

_LANES_WITH_DERIVATIVES = 3  # They are the fragment and its neighbours in x and in y.

# These estimate the work of `standardColor` and `unshadowed`, for detecting endless loops. The unit
# is about half a NumPy call.
_COST_PER_SURFACE = 600
_COST_PER_LIGHT = 200
_COST_PER_TEXTURE = 400

_MachineT = TypeVar("_MachineT", bound=Machine)


class _WhiteTexture(FloatTexture):
    """The texture that `map` reads on a shape that has none. It is white everywhere."""

    def fetch(self, x: Array, y: Array, level: int) -> Array:
        return np.ones((4, len(x)), np.float32)

    def read(self, uv: Array, lod: Array) -> Array:
        return np.ones((4, 1), np.float32)


_WHITE_TEXTURE = _WhiteTexture(np.ones((1, 1)))


def custom_colors(materials: BatchMaterials, vertex_indices: Array, pixel: Array) -> Array:
    """Run a batch's fragment shader at these pixels, and return its results as (8, n).

    `vertex_indices` has the vertices of each fragment's primitive, as (corners, n).

    Rows 0 to 3 are RGBA in 0..1, with an alpha of 0 where the shader discards. Row 4 is the depth
    that it writes, or else NaN. Rows 5 to 7 are the transmittance, where it has called
    `standardColor` on glass.
    """
    batch = materials.batch
    assert isinstance(batch, CustomBatch)
    stage = batch.shader.program.fragment
    lanes_per_fragment = _LANES_WITH_DERIVATIVES if stage.uses("derivatives", "mipmaps") else 1
    results: Array = run_in_chunks(
        len(pixel),
        lanes_per_fragment * stage.checked_shader.scalars_per_lane,
        lambda chunk: _shade(materials.fragments(vertex_indices[:, chunk], pixel[chunk])),
        may_not_end=stage.uses("endless") and not batch.has_shaded,
    )
    batch.has_shaded = True
    return results


def _shade(fragments: Fragments) -> Array:
    """Return the rows of `custom_colors` for one chunk of fragments."""
    count = len(fragments.x)  # Any lanes after these only serve derivatives.
    fragment_stage = FragmentStage(fragments)
    variables = fragment_stage.run(Machine).variables
    stage = fragment_stage.stage

    results = np.full((_ROW_COUNT, count), np.nan, np.float32)
    results[:4] = _saturate(variables[stage.builtin_variable("fragColor")][:, :count])
    results[ALPHA_ROW] *= ~variables[DISCARDED][:count]
    if stage.uses("gl_FragDepth"):
        results[DEPTH_ROW] = _saturate(variables[stage.builtin_variable("gl_FragDepth")][:count])
    results[_FIRST_TRANSMITTANCE_ROW:] = fragment_stage.transmittance[:, :count]
    return results


def _saturate(value: Array) -> Array:
    """Clamp to 0..1, and turn NaN into 0."""
    clamped: Array = np.fmin(np.fmax(value, 0), 1)
    return clamped


class FragmentStage:
    """One run of a fragment shader, with a lane for each fragment.

    If it takes derivatives, each fragment's two neighbours in its 2x2 quad get lanes too, as a
    GPU's helper invocations do.
    """

    def __init__(self, fragments: Fragments) -> None:
        assert isinstance(fragments.batch, CustomBatch)
        self.batch = fragments.batch
        self.stage = self.batch.shader.program.fragment
        sampler_index = self.batch.items[0].maps.get("color")
        samplers = fragments.render_view.samplers
        self._color_texture = _WHITE_TEXTURE if sampler_index is None else samplers[sampler_index]

        self._fragments = fragments
        self._neighbour_signs: Array | None = None
        if self._needs_derivatives():
            self._fragments, self._neighbour_signs = _with_quad_neighbours(fragments)
        self.transmittance = np.zeros((3, len(self._fragments.x)), np.float32)
        """For each lane, the transmittance from its last call of `standardColor`."""

    def run(self, machine_class: type[_MachineT]) -> _MachineT:
        """Run the shader on a new machine of this class, and return that machine."""
        renderer_functions: dict[str, ValueFunction] = {
            "standardColor": self._standard_color,
            "unshadowed": self._unshadowed,
        }
        lane_count = len(self._fragments.x)
        machine = machine_class(
            lane_count, self._initial_value, renderer_functions, self._neighbour_signs
        )
        assert self.stage.entry is not None
        with fall_back_on_error(self.batch.shader, "fragment"):
            machine.run(self.stage.entry)
        return machine

    def _needs_derivatives(self) -> bool:
        """Return whether the shader takes derivatives, itself or to choose a mipmap level."""
        if self.stage.uses("derivatives"):
            return True
        if not self.stage.uses("mipmaps"):
            return False
        textures = [self._color_texture, *self.batch.shader.samplers]
        # A FloatTexture has no `nearest` setting, since it is never filtered.
        return not all(getattr(texture, "nearest", True) for texture in textures)

    def _initial_value(self, variable: Variable) -> Value:
        """Return the value that a variable has in each lane before the shader runs, or None."""
        fragments = self._fragments
        name = variable.name
        if not variable.is_builtin:
            if variable.storage == "in":
                return self._interpolate(self.batch.user_output(name), is_flat=variable.is_flat)
            return uniform_value(fragments, variable)
        if name in BUILTIN_VARYINGS:
            return self._interpolate(self.batch.builtin_output(name))

        match name:
            case "surfaceNormal":
                return fragments.normal
            case "map":
                return self._color_texture
            case "fragColor":
                return opaque_black()
            case "gl_FrontFacing":  # It follows the winding alone, so a mirror reverses it.
                return (fragments.facing > 0) != self.batch.is_mirrored.take(fragments.item_index)
            case "gl_FragCoord":
                return self._frag_coord()
            case "gl_FragDepth":
                return self._frag_coord()[2]
            case "gl_PointCoord":
                return self._point_coord()
        return uniform_value(fragments, variable)

    def _interpolate(self, varying: Value, *, is_flat: bool = False) -> Value:
        """Return a vertex stage's output of any GLSL type at each fragment."""
        barycentrics = self._fragments.barycentrics

        def interpolate_array(array: Array) -> Array:
            *value_shape, vertex_count = array.shape
            if is_flat or vertex_count == 1:  # OpenGL's provoking vertex is the last.
                return np.asarray(values.take_lanes(array, barycentrics.vertex_indices[-1]))
            interpolated = barycentrics.interpolate(array.reshape(-1, vertex_count))
            return interpolated.reshape(*value_shape, -1)

        return values.map_arrays(interpolate_array, varying)

    def _frag_coord(self) -> Array:
        """Return `gl_FragCoord` as (4, n): pixels from the bottom left, the depth, and 1 / w."""
        fragments = self._fragments
        batch = self.batch
        viewport = fragments.materials.viewport
        if batch.homogeneous_w is None:  # The vertex shader has not written gl_Position.
            w = np.ones(1)
            position = fragments.position
        else:
            interpolate = fragments.barycentrics.interpolate
            w = interpolate(batch.homogeneous_w[None])[0]
            position = interpolate(batch.positions * batch.homogeneous_w) / w
        if viewport.is_perspective:
            w = w * (-position[2] * batch.length_unit)

        x = fragments.x / viewport.samples
        y = fragments.render_view.size[1] - fragments.y / viewport.samples
        _, _, depth = viewport.project(position)
        return np.array(np.broadcast_arrays(x, y, depth, 1 / w), np.float32)

    def _point_coord(self) -> Array:
        """Return `gl_PointCoord` as (2, n), which runs from 0 to 1 across a point."""
        fragments = self._fragments
        viewport = fragments.materials.viewport
        vertex_indices = fragments.barycentrics.vertex_indices[0]
        size = self.batch.point_sizes(
            vertex_indices, fragments.materials.point_sizes(vertex_indices)
        )
        size = size * viewport.samples * fragments.render_view.scale
        centre = np.array(viewport.project(fragments.position)[:2])
        offset = np.array([fragments.x, fragments.y]) - centre
        return np.asarray(offset / size + 0.5, np.float32)

    def _standard_color(self, machine: Machine, point: Array, normal: Array) -> Array:
        """Run GLSL's `standardColor`: the built-in shading, with the shader's `material`."""
        all_fragments = self._fragments
        lanes = machine.lanes
        fragments = all_fragments.materials.extrapolated_fragments(
            all_fragments.barycentrics.vertex_indices[:, lanes],
            all_fragments.x[lanes],
            all_fragments.y[lanes],
        )
        material = self.stage.builtin_variable("material")
        columns = map(column_name, material.type.field_names)
        position = point / np.float32(self.batch.length_unit)
        position, normal, _ = np.broadcast_arrays(position, normal, fragments.x)
        fragments.override(position, normal, dict(zip(columns, machine.variables[material])))

        texture_count = len(self.batch.items[0].maps)
        cost = (
            _COST_PER_SURFACE
            + _COST_PER_LIGHT * len(active_lights(fragments))
            + _COST_PER_TEXTURE * texture_count
        )
        # A physical material is about twice the work.
        machine.work.operations += 2 * cost if fragments.is_physical else cost

        color, transmittance = standard_color(fragments)
        if fragments.materials.has_any("transmission"):
            earlier = self.transmittance[:, lanes]
            self.transmittance[:, lanes] = np.where(machine.caller_mask, transmittance, earlier)
        return values.stack_rows([*color.astype(np.float32), fragments.alpha.astype(np.float32)])

    def _unshadowed(self, machine: Machine, light: Value, point: Array, normal: Array) -> Array:
        """Run GLSL's `unshadowed`: the fraction of a light that reaches a point."""
        machine.work.operations += _COST_PER_LIGHT
        shadow_field = light[-1]  # It is the light's index if it has a shadow map, and else -1.
        light_indices, point, normal = np.broadcast_arrays(shadow_field, point, normal)
        visibility = np.ones(light_indices.shape[1], np.float32)
        is_drawing_shadow_map = self._fragments.render_view.camera_view is not None
        if is_drawing_shadow_map:
            return visibility

        for index, placed_light in enumerate(active_lights(self._fragments)):
            shadow_map = placed_light.shadow_map
            if shadow_map is None:
                continue
            lanes = light_indices[0] == index
            if lanes.any():
                visibility[lanes] = shadow_map.visibility(point[:, lanes], normal[:, lanes])
        return visibility


def _with_quad_neighbours(fragments: Fragments) -> tuple[Fragments, Array]:
    """Return n fragments followed by their neighbours in x and then in y, within each 2x2 quad.

    Also return (2, 3n) signs, which are 1 where the neighbour is to the right or above, else -1.
    """
    x, y = fragments.x, fragments.y
    step = fragments.materials.viewport.samples
    y_from_bottom = fragments.render_view.size[1] * step - y
    # A pixel in an even column or row has the next as its neighbour, and an odd one the previous.
    x_sign = 1 - 2 * (x // step % 2)
    y_sign = 1 - 2 * (y_from_bottom // step % 2)
    with_neighbours = fragments.materials.extrapolated_fragments(
        np.tile(fragments.barycentrics.vertex_indices, _LANES_WITH_DERIVATIVES),
        np.concatenate([x, x + x_sign * step, x]),
        np.concatenate([y, y, y - y_sign * step]),
    )
    signs = np.tile([x_sign, y_sign], _LANES_WITH_DERIVATIVES).astype(np.float32)
    return with_neighbours, signs
