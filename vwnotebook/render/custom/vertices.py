"""The vertex stage. What it places is taken back to eye coordinates, for the usual rasteriser."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ...drawlist.drawn import Drawn
from ...drawlist.shot import Shot
from ...glsl.run.machine import Machine
from ...glsl.run.operators import constructor
from ...glsl.tree import Value, Variable
from ...glsl.types import basic
from ...srgb import to_linear
from ...transforms import Array
from ..batches import Batch
from ..interpolation import Samples
from ..raster import Screen
from ..spots import Looks, Spots
from .inputs import common_input, running


def kind_of(shot: Shot, drawn: Drawn) -> tuple[Any, ...]:
    """What shapes with a shader must share to be run together."""
    lights = [drawn.placement in light.scope for light in shot.lights]
    return drawn.custom, shot.maps(drawn).get("color"), shot.material(drawn, "physical"), lights


class CustomBatch(Batch):
    """Shapes of one `kind_of`, as the eye sees them until the end, even in a light's shot."""

    def __init__(self, shot: Shot, items: Sequence[Drawn]) -> None:
        super().__init__(home := shot.home or shot, items)
        self.made = items[0].custom
        self._machine: Machine | None = None
        self._is_physical = bool(shot.material(items[0], "physical"))
        self._eye = self.positions * np.float32(self.unit)
        self._normals = self.normals
        moved = self._run(home) if self.made.program.vertex else self._eye
        self.unit = max(abs(shot.far), abs(shot.near))
        self._to_shot = (shot.view_matrix @ np.linalg.inv(home.view_matrix))[:3] / self.unit
        if shot.home or self._machine:
            self.positions = self._in_shot(moved)

    @cached_property
    def unmoved(self) -> Array:
        return self._in_shot(self.varying("vPosition"))

    def varying(self, name: str) -> Value:
        """One of ours at each vertex, as the stage leaves it."""
        if self._machine:
            return self._machine.variables[self.made.program.vertex.ours(name)]
        return self._standard(name)

    def own_varying(self, name: str) -> Value:
        """One of the user's."""
        assert self._machine is not None
        return self._machine.variables[self.made.program.vertex.own("out")[name]]

    def point_sizes(self, vertices: Array, otherwise: Array) -> Array:
        """As the stage sets them, to a quarter of a pixel."""
        if not (self._machine and self.made.program.vertex.uses("gl_PointSize")):
            return otherwise
        sizes = np.broadcast_to(self.varying("gl_PointSize"), len(self.owner)).take(vertices)
        return np.asarray(np.rint(np.nan_to_num(sizes).clip(1, 128) * 4) / 4)

    def _in_shot(self, eye: Array) -> Array:
        moved = (self._to_shot[:, :3] @ eye + self._to_shot[:, 3:]).astype(np.float32)
        return np.ascontiguousarray(np.broadcast_to(moved, (3, len(self.owner))))

    def _standard(self, name: str) -> Array | None:
        """What our own code has set, before the user's runs."""
        tables = {
            "position": lambda: self._gather(lambda surface: surface.positions, 3),
            "normal": lambda: self._gather(lambda surface: surface.normals, 3),
            "uv": lambda: self._gather(lambda surface: surface.uvs, 2),
            "color": lambda: self._gather(lambda surface: surface.colors, 4),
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
        if (colors := self._gather(lambda surface: surface.colors, 4)) is None:
            return np.ones((4, 1), np.float32)
        colors[:, np.array([d.surface.colors is None for d in self.items]).take(self.owner)] = 1
        return np.vstack([to_linear(colors[:3]), colors[3]]) if self._is_physical else colors

    def _run(self, shot: Shot) -> Array:
        from ...scene.compiled import as_attribute

        stage, count, projection = self.made.program.vertex, len(self.owner), shot.projection_matrix
        looks, every = Looks(shot, Screen(shot, self.unit), self), np.arange(count)
        spots = Spots(
            looks, Samples(every[None], np.ones((1, 1), np.float32), self.owner), every, every
        )

        def datum(variable: Variable) -> Array:
            number, rows = list(stage.own("in")).index(variable.name), []
            for drawn in self.items:
                table = as_attribute(
                    self.made.data(drawn.node)[number], len(drawn.node.mesh.positions)
                )
                own = drawn.surface.vertex_of
                rows.append(
                    table.take(
                        np.arange(len(drawn.surface.positions)) if own is None else own,
                        0,
                        mode="wrap",
                    )
                )
            return np.asarray(
                constructor(variable.type, [basic("float", 4)])(np.concatenate(rows).T)
            )

        def given(variable: Variable) -> Value:
            if not variable.is_ours:
                return (
                    datum(variable) if variable.storage == "in" else common_input(spots, variable)
                )
            if variable.name == "gl_Position":
                return (projection[:, :3] @ self._eye + projection[:, 3:]).astype(np.float32)
            if variable.name == "gl_VertexID":
                return (every - self.starts[self.owner]).astype(np.int32)
            if variable.name == "gl_PointSize":
                return looks.of("point_size", self.owner).astype(np.float32)
            own = self._standard(variable.name)
            return common_input(spots, variable) if own is None else own

        machine = Machine(count, given, {"unshadowed": lambda *_: np.ones(1, np.float32)})
        with running(self.made, "vertex"):
            machine.run(stage.entry)
        self._machine = machine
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
