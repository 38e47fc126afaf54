"""The vertex stage of a user's shader.

The positions that it writes are converted back to eye coordinates, for the usual rasteriser. The
interpreter runs many invocations at once, each of which is called a lane.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ...drawlist.draw_item import DrawItem
from ...drawlist.render_view import RenderView
from ...glsl.host_inputs import MISSING_ATTRIBUTE
from ...glsl.run.chunks import count_lanes, run_in_chunks, slice_lanes
from ...glsl.run.machine import Machine
from ...glsl.run.operators import resolve_constructor
from ...glsl.run.values import zeros
from ...glsl.tree import Value, Variable
from ...glsl.types import basic_type
from ...srgb import to_linear
from ...transforms import Array
from ..raster.interpolation import Barycentrics
from ..raster.vertex_batches import VertexBatch, length_unit_of
from ..raster.viewport import ViewportTransform
from ..shading.fragments import BatchMaterials, Fragments
from .failures import fall_back_on_error
from .inputs import uniform_value

if TYPE_CHECKING:  # These import the GLSL parser, which is slow to load.
    from ...glsl.stage import Stage
    from ...shading.compiled_shader import CompiledShader


BUILTIN_VARYINGS = "vPosition", "vNormal", "vObjectPosition", "vUv", "vColor"
_BUILTIN_OUTPUTS = *BUILTIN_VARYINGS, "gl_Position", "gl_PointSize"
_MAX_POINT_SIZE = 128  # This is in pixels.
_POINT_SIZE_STEPS = 4  # A point's size is rounded to a quarter of a pixel.
_JUST_INSIDE_FAR_PLANE = 1 - 1e-6  # This is a depth in normalised device coordinates.


def shader_batch_key(render_view: RenderView, item: DrawItem) -> tuple[object, ...]:
    """Return what items with a user's shader must have in common to be run in one batch."""
    is_lit_by = [item.placement in light.scope for light in render_view.lights]
    return (
        item.shader,
        item.maps.get("color"),
        render_view.material_value(item, "physical"),
        item.is_opaque,
        is_lit_by,
    )


class CustomBatch(VertexBatch):
    """The vertices of items that share a `shader_batch_key`, after their vertex shader has run.

    The shader always runs in the camera's view. If the batch is for a shadow map, only the final
    `positions` are moved into the light's view.
    """

    def __init__(self, render_view: RenderView, items: Sequence[DrawItem]) -> None:
        camera_view = render_view.camera_view or render_view
        super().__init__(camera_view, items)
        assert items[0].shader is not None
        self.shader: CompiledShader = items[0].shader
        self.has_shaded = False
        """Whether the fragment stage has run to its end for any of the batch's fragments."""
        self._is_physical = bool(render_view.material_value(items[0], "physical"))
        self._input_positions = self.positions * np.float32(self.length_unit)
        self._input_normals = self.normals

        eye_positions = self._input_positions
        self._vertex_stage: _VertexStage | None = None
        if self.shader.program.vertex:
            self._vertex_stage = _VertexStage(self, self.shader.program.vertex, camera_view)
            self._vertex_stage.run()
            self._replace_attributes(self._vertex_stage.stage)
            if self._vertex_stage.stage.uses("gl_Position"):
                eye_positions = self._unproject_gl_position(camera_view)

        self.length_unit = length_unit_of(render_view)
        camera_to_view = render_view.view_matrix @ np.linalg.inv(camera_view.view_matrix)
        self._camera_to_view = camera_to_view[:3] / self.length_unit
        is_shadow_pass = render_view.camera_view is not None
        if is_shadow_pass or self._vertex_stage is not None:
            self.positions = self._to_render_view(eye_positions)

    @cached_property
    def clip_test_positions(self) -> Array:
        """The shader's `vPosition`, which clipping planes test in place of `gl_Position`."""
        return self._to_render_view(self.builtin_output("vPosition"))

    def builtin_output(self, name: str) -> Value:
        """Return a built-in output at each vertex, as the vertex stage leaves it."""
        if self._vertex_stage is None:
            return self.default_value(name)
        return self._vertex_stage.builtin_output(name)

    def user_output(self, name: str) -> Value:
        """Return what the vertex stage passes to the fragment shader's input of this name."""
        assert self._vertex_stage is not None
        return self._vertex_stage.outputs[self.shader.program.outputs[name]]

    def point_sizes(self, vertex_indices: Array, default_sizes: Array) -> Array:
        """Return the `gl_PointSize` of these vertices, or the defaults if the shader sets none."""
        if self._vertex_stage is None or not self._vertex_stage.stage.uses("gl_PointSize"):
            return default_sizes
        all_sizes = np.broadcast_to(self.builtin_output("gl_PointSize"), len(self.item_index))
        sizes = np.nan_to_num(all_sizes.take(vertex_indices)).clip(1, _MAX_POINT_SIZE)
        return np.asarray(np.rint(sizes * _POINT_SIZE_STEPS) / _POINT_SIZE_STEPS)

    def default_value(self, name: str) -> Array | None:
        """Return a built-in attribute or varying as it is before the user's code runs, or None."""
        match name:
            case "position" | "vObjectPosition":
                return self.gather("positions", width=3)
            case "normal":
                return self.gather("normals", width=3)
            case "uv" | "vUv":
                return self.gather("uvs", width=2)
            case "color":
                colors = self.gather("colors", width=4)
                return opaque_black() if colors is None else colors
            case "vPosition":
                return self._input_positions
            case "vNormal":
                return self._input_normals
            case "vColor":
                return self._default_vertex_colors()
        return None

    def _default_vertex_colors(self) -> Array:
        """Return `vColor`, which is linear for a physical material, and white by default."""
        colors = self.gather("colors", width=4)
        if colors is None:
            return np.ones((4, 1), np.float32)
        lacks_colors = np.array([item.mesh_data.colors is None for item in self.items])
        colors[:, lacks_colors.take(self.item_index)] = 1
        if self._is_physical:
            return np.vstack([to_linear(colors[:3]), colors[3]])
        return colors

    def _replace_attributes(self, stage: Stage) -> None:
        """Make the built-in shading read the normals, uvs and colours that the stage wrote."""
        if stage.uses("vNormal"):
            self.normals = self._output_per_vertex("vNormal")
        if stage.uses("vUv"):
            self.uvs = self._output_per_vertex("vUv")
        if stage.uses("vColor") and self.colors is not None:
            if self._is_physical:
                self.linear_colors = self._output_per_vertex("vColor")
            else:
                self.colors = self._output_per_vertex("vColor")

    def _output_per_vertex(self, name: str) -> Array:
        """Return a built-in output as a (width, vertices) array, even if it is a constant."""
        output = self.builtin_output(name)
        return np.array(np.broadcast_to(output, (len(output), len(self.item_index))))

    def _unproject_gl_position(self, camera_view: RenderView) -> Array:
        """Return the (3, n) eye-space points that project to `gl_Position`, and keep their w."""
        clip = self._output_per_vertex("gl_Position").astype(float)
        # A sky box sets z equal to w, and rounding must not put it beyond the far plane.
        z, w = clip[2:]
        clip[2] = np.where(z == w, w * _JUST_INSIDE_FAR_PLANE, z)
        eye = np.linalg.inv(camera_view.projection_matrix) @ clip
        self.homogeneous_w = eye[3].astype(np.float32)
        # A point with no positive w has no place in eye space, so it becomes NaN.
        return np.asarray(eye[:3] / np.where(eye[3] > 0, eye[3], np.nan))

    def _to_render_view(self, eye: Array) -> Array:
        """Move points from the camera's eye space into the drawn view's, in its length unit."""
        matrix = self._camera_to_view
        moved = (matrix[:, :3] @ eye + matrix[:, 3:]).astype(np.float32)
        return np.ascontiguousarray(np.broadcast_to(moved, (3, len(self.item_index))))


def opaque_black() -> Array:
    """Return the vec4 (0, 0, 0, 1), as a (4, 1) value that all lanes share."""
    return np.array([[0], [0], [0], [1]], np.float32)


class _VertexStage:
    """One run of a vertex shader over a batch, with a lane for each vertex."""

    def __init__(self, batch: CustomBatch, stage: Stage, camera_view: RenderView) -> None:
        self.stage = stage
        self.outputs: dict[Variable, Value] = {}
        self._batch = batch
        self._projection = camera_view.projection_matrix
        self._initial_values: dict[Variable, Value] = {}
        self._attribute_tables = functools.cache(batch.shader.attribute_tables)

        # Uniforms are looked up by fragment, so each vertex stands in as one, with a dummy x and y.
        self._vertex_ids = vertex_ids = np.arange(len(batch.item_index))
        viewport = ViewportTransform(camera_view, batch.length_unit)
        materials = BatchMaterials(camera_view, viewport, batch)
        on_vertices = Barycentrics(vertex_ids[None], np.ones((1, 1), np.float32), batch.item_index)
        self._vertices = Fragments(materials, on_vertices, x=vertex_ids, y=vertex_ids)

    def run(self) -> None:
        """Run the shader on every vertex, and fill in `outputs`."""
        stage = self.stage
        shader = self._batch.shader
        vertex_count = len(self._vertex_ids)
        variables = [stage.builtin_variable(name) for name in _BUILTIN_OUTPUTS if stage.uses(name)]
        variables += shader.program.outputs.values()

        def run_chunk(chunk: slice) -> Value:
            machine = Machine(
                count_lanes(chunk, vertex_count),
                lambda variable: slice_lanes(self._initial_value(variable), chunk),
                # A vertex shader sees no shadows, so every light reaches it in full.
                renderer_functions={"unshadowed": lambda *_: np.ones(1, np.float32)},
            )
            assert stage.entry is not None
            machine.run(stage.entry)
            return tuple(machine.variables[variable] for variable in variables)

        with fall_back_on_error(shader, "vertex"):
            results = run_in_chunks(
                vertex_count,
                stage.checked_shader.scalars_per_lane,
                run_chunk,
                may_not_end=stage.uses("endless"),
            )
        self.outputs = dict(zip(variables, results))

    def builtin_output(self, name: str) -> Value:
        """Return a built-in output at each vertex. An unused one has its default."""
        variable = self.stage.builtin_variable(name)
        return self.outputs[variable] if variable in self.outputs else self._initial_value(variable)

    def _initial_value(self, variable: Variable) -> Value:
        """Return the value that a variable has at each vertex before the shader runs."""
        if variable not in self._initial_values:
            value = self._compute_initial_value(variable)
            self._initial_values[variable] = zeros(variable.type) if value is None else value
        return self._initial_values[variable]

    def _compute_initial_value(self, variable: Variable) -> Value:
        """Return a variable's initial value, or None if nothing gives it one."""
        batch = self._batch
        if not variable.is_builtin:
            if variable.storage == "in":
                return self._user_attribute(variable)
            return uniform_value(self._vertices, variable)

        match variable.name:
            case "gl_Position":
                eye = batch.default_value("vPosition")
                assert eye is not None
                return (self._projection[:, :3] @ eye + self._projection[:, 3:]).astype(np.float32)
            case "gl_VertexID":
                return (self._vertex_ids - batch.first_vertices[batch.item_index]).astype(np.int32)
            case "gl_PointSize":
                return self._vertices["point_size"].astype(np.float32)
        default = batch.default_value(variable.name)
        return uniform_value(self._vertices, variable) if default is None else default

    def _user_attribute(self, variable: Variable) -> Array:
        """Return an attribute that the user has declared, from each shape's `mesh.data`."""
        location = list(self.stage.user_variables("in")).index(variable.name)
        per_item = []
        for item in self._batch.items:
            table = self._attribute_tables(item.node)[location]
            table_rows = item.mesh_data.source_vertices
            if table_rows is None:  # The vertices that are drawn are those of the mesh.
                table_rows = np.arange(len(item.mesh_data.positions))
            per_item.append(table.take(table_rows, 0, mode="wrap"))  # Merged instances repeat it.
        vec4s = np.concatenate(per_item).T

        # Where a mesh lacks the attribute, its w is MISSING_ATTRIBUTE, and a built-in one is read.
        fallback_name = self._batch.shader.program.attribute_fallbacks[location]
        if fallback_name:
            fallback = np.atleast_2d(
                self._initial_value(self.stage.builtin_variable(fallback_name))
            )
            is_missing = vec4s[3] < MISSING_ATTRIBUTE / 2
            vec4s[3, is_missing] = 1
            width = len(fallback)
            vec4s[:width] = np.where(is_missing, fallback, vec4s[:width])
        convert = resolve_constructor(variable.type, [basic_type("float", 4)])
        return np.asarray(convert(vec4s))
