"""The vertex stage. What it places is taken back to eye coordinates, for the usual rasteriser."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np

from ...drawlist.draw_item import DrawItem
from ...drawlist.render_view import RenderView
from ...glsl.provided import MISSING
from ...glsl.run.chunks import chunk_of, in_chunks
from ...glsl.run.machine import Machine
from ...glsl.run.operators import constructor
from ...glsl.run.values import zeros
from ...glsl.tree import Value, Variable
from ...glsl.types import basic
from ...srgb import to_linear
from ...transforms import Array
from ..raster.interpolation import Samples
from ..raster.triangles import Screen
from ..raster.vertex_batches import VertexBatch
from ..shading.fragments import BatchMaterials, Fragments
from .inputs import common_input, running

_OUR_OUTPUTS = (
    *("vPosition", "vNormal", "vObjectPosition", "vUv", "vColor"),
    *("gl_Position", "gl_PointSize"),
)


def kind_of(render_view: RenderView, item: DrawItem) -> tuple[Any, ...]:
    """What shapes with a shader must share to be run together."""
    lights = [item.placement in light.scope for light in render_view.lights]
    return (
        item.custom,
        item.maps.get("color"),
        render_view.material(item, "physical"),
        item.is_opaque,
        lights,
    )


class CustomBatch(VertexBatch):
    """Shapes of one `kind_of`, as the eye sees them until the end, even in a light's shot."""

    def __init__(self, render_view: RenderView, items: Sequence[DrawItem]) -> None:
        super().__init__(home := render_view.home or render_view, items)
        self.made = items[0].custom
        self.has_shaded = False
        """Whether the fragment stage has run to its end for any of its fragments."""
        self._outputs: dict[Variable, Value] = {}
        self._input: Callable[[Variable], Value] | None = None
        self._is_physical = bool(render_view.material(items[0], "physical"))
        self._eye = self.positions * np.float32(self.unit)
        self._normals = self.normals
        moved = self._run(home) if self.made.program.vertex else self._eye
        self.unit = max(abs(render_view.far), abs(render_view.near))
        self._to_shot = (render_view.view_matrix @ np.linalg.inv(home.view_matrix))[:3] / self.unit
        if render_view.home or self._input:
            self.positions = self._in_shot(moved)

    @cached_property
    def unmoved(self) -> Array:
        return self._in_shot(self.varying("vPosition"))

    def varying(self, name: str) -> Value:
        """One of ours at each vertex, as the stage leaves it."""
        if self._input is None:
            return self._standard(name)
        variable = self.made.program.vertex.ours(name)
        return self._outputs[variable] if variable in self._outputs else self._input(variable)

    def own_varying(self, name: str) -> Value:
        """What the stage passes to the fragment shader's input of this name."""
        return self._outputs[self.made.program.outputs[name]]

    def point_sizes(self, vertices: Array, otherwise: Array) -> Array:
        """As the stage sets them, to a quarter of a pixel."""
        if not (self._input and self.made.program.vertex.uses("gl_PointSize")):
            return otherwise
        sizes = np.broadcast_to(self.varying("gl_PointSize"), len(self.owner)).take(vertices)
        return np.asarray(np.rint(np.nan_to_num(sizes).clip(1, 128) * 4) / 4)

    def _in_shot(self, eye: Array) -> Array:
        moved = (self._to_shot[:, :3] @ eye + self._to_shot[:, 3:]).astype(np.float32)
        return np.ascontiguousarray(np.broadcast_to(moved, (3, len(self.owner))))

    def _standard(self, name: str) -> Array | None:
        """What our own code has set, before the user's runs."""
        tables = {
            "position": lambda: self._gather(lambda mesh_data: mesh_data.positions, 3),
            "normal": lambda: self._gather(lambda mesh_data: mesh_data.normals, 3),
            "uv": lambda: self._gather(lambda mesh_data: mesh_data.uvs, 2),
            "color": lambda: self._gather(lambda mesh_data: mesh_data.colors, 4),
            "vPosition": lambda: self._eye,
            "vNormal": lambda: self._normals,
            "vColor": self._colors,
        }
        table = tables.get(
            {"vObjectPosition": "position", "vUv": "uv"}.get(name, name), lambda: None
        )()
        return (
            np.array([[0], [0], [0], [1]], np.float32)
            if table is None and name == "color"
            else table
        )

    def _colors(self) -> Array:
        if (colors := self._gather(lambda mesh_data: mesh_data.colors, 4)) is None:
            return np.ones((4, 1), np.float32)
        colors[:, np.array([d.mesh_data.colors is None for d in self.items]).take(self.owner)] = 1
        return np.vstack([to_linear(colors[:3]), colors[3]]) if self._is_physical else colors

    def _run(self, render_view: RenderView) -> Array:
        stage, count, projection = (
            self.made.program.vertex,
            len(self.owner),
            render_view.projection_matrix,
        )
        materials, every = (
            BatchMaterials(render_view, Screen(render_view, self.unit), self),
            np.arange(count),
        )
        fragments = Fragments(
            materials, Samples(every[None], np.ones((1, 1), np.float32), self.owner), every, every
        )

        tables_of = cache(self.made.attribute_tables)

        def datum(variable: Variable) -> Array:
            number, rows = list(stage.own("in")).index(variable.name), []
            for item in self.items:
                table = tables_of(item.node)[number]
                own = item.mesh_data.vertex_of
                rows.append(
                    table.take(
                        np.arange(len(item.mesh_data.positions)) if own is None else own,
                        0,
                        mode="wrap",
                    )
                )
            data = np.concatenate(rows).T
            if name := self.made.program.stand_ins[number]:
                stand_in = np.atleast_2d(input_of(stage.ours(name)))
                is_missing = data[3] < MISSING / 2
                data[3, is_missing] = 1
                data[: len(stand_in)] = np.where(is_missing, stand_in, data[: len(stand_in)])
            return np.asarray(constructor(variable.type, [basic("float", 4)])(data))

        def given(variable: Variable) -> Value:
            if not variable.is_ours:
                return (
                    datum(variable)
                    if variable.storage == "in"
                    else common_input(fragments, variable)
                )
            if variable.name == "gl_Position":
                return (projection[:, :3] @ self._eye + projection[:, 3:]).astype(np.float32)
            if variable.name == "gl_VertexID":
                return (every - self.starts[self.owner]).astype(np.int32)
            if variable.name == "gl_PointSize":
                return materials.of("point_size", self.owner).astype(np.float32)
            own = self._standard(variable.name)
            return common_input(fragments, variable) if own is None else own

        @cache
        def input_of(variable: Variable) -> Value:
            value = given(variable)
            return zeros(variable.type) if value is None else value

        ours = [stage.ours(name) for name in _OUR_OUTPUTS if stage.uses(name)]
        outputs = [*ours, *self.made.program.outputs.values()]

        def run(chunk: slice) -> Value:
            machine = Machine(
                len(range(count)[chunk]),
                lambda variable: chunk_of(input_of(variable), chunk),
                {"unshadowed": lambda *_: np.ones(1, np.float32)},
            )
            machine.run(stage.entry)
            return tuple(machine.variables[output] for output in outputs)

        with running(self.made, "vertex"):
            results = in_chunks(
                count, stage.checked.numbers_per_lane, run, may_not_end=stage.uses("endless")
            )
        self._outputs, self._input = dict(zip(outputs, results)), input_of
        for name, own in (
            ("vNormal", "normals"),
            ("vUv", "uvs"),
            ("vColor", "linear_colors" if self._is_physical else "colors"),
        ):
            if stage.uses(name) and (name != "vColor" or self.colors is not None):
                vars(self)[own] = np.array(
                    np.broadcast_to(table := self.varying(name), (len(table), count))
                )
        if not stage.uses("gl_Position"):
            return self._eye
        clip = np.broadcast_to(self.varying("gl_Position"), (4, count)).astype(float)
        clip[2] = np.where(clip[2] == clip[3], clip[3] * (1 - 1e-6), clip[2])  # as a sky box has it
        eye = np.linalg.inv(projection) @ clip
        self.divisors = eye[3].astype(np.float32)
        return np.asarray(eye[:3] / np.where(eye[3] > 0, eye[3], np.nan))
