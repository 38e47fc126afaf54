"""The fragment stage."""

from typing import Any

import numpy as np

from ...glsl.run import values
from ...glsl.run.chunks import in_chunks
from ...glsl.run.machine import DISCARDED, Machine
from ...glsl.run.tracing import MAX_STEPS, Tracer
from ...glsl.tree import Value, Variable
from ...glsl.types import watchable
from ...shading.sampling import FloatTexture
from ...transforms import Array
from ..raster.interpolation import sample
from ..shading.colors import standard_color
from ..shading.fragments import BatchMaterials, Fragments
from .inputs import active_lights, column_name, common_input, running
from .vertices import CustomBatch


class _White(FloatTexture):
    def fetch(self, x: Array, y: Array, level: int) -> Array:
        return np.ones((4, len(x)), np.float32)

    def read(self, uv: Array, detail: Array) -> Array:
        return np.ones((4, 1), np.float32)


_WHITE = _White(np.ones((1, 1)))
# What a call of ours counts as in operations, where a loop's work is measured.
_SURFACE_COST, _LIGHT_COST, _MAP_COST = 600, 200, 400


def custom_colors(materials: BatchMaterials, corners: Array, pixel: Array) -> Array:
    """Rows of RGBA in 0..1, clear where it discards; and of any depths that it sets, or NaN.

    Three more rows say how much light passes, where it has called `standardColor` on glass.
    """
    batch = materials.batch
    assert isinstance(batch, CustomBatch)
    fragment = batch.made.program.fragment
    lanes = 3 if fragment.uses("derivatives", "mipmaps") else 1  # for each fragment
    colors: Array = in_chunks(
        len(pixel),
        lanes * fragment.checked.numbers_per_lane,
        lambda chunk: _colors(materials, corners[:, chunk], pixel[chunk]),
        may_not_end=fragment.uses("endless") and not batch.has_shaded,
    )
    batch.has_shaded = True
    return colors


def _colors(materials: BatchMaterials, corners: Array, pixel: Array) -> Array:
    stage = _Stage(materials.fragments(corners, pixel))
    machine, own = stage.run(Machine), stage.program.fragment
    color, result = (
        machine.variables[own.ours("fragColor")],
        np.full((8, len(pixel)), np.nan, np.float32),
    )
    result[:4] = np.fmin(np.fmax(color[:, : len(pixel)], 0), 1)
    result[3] *= ~machine.variables[DISCARDED][: len(pixel)]
    result[5:] = stage.passes[:, : len(pixel)]
    if own.uses("gl_FragDepth"):
        result[4] = np.fmin(
            np.fmax(machine.variables[own.ours("gl_FragDepth")][: len(pixel)], 0), 1
        )
    return result


def trace_shader(fragments: Fragments, result: Any) -> None:
    """Fill in an Explanation's steps, for one fragment."""
    stage = _Stage(fragments)
    result.causes += [error.partition("\n")[0] for error in stage.batch.made.errors]
    if not stage.batch.made.code["fragment"]:  # it is the warning that is drawn
        return
    if is_outdated := bool(stage.batch.made.errors):
        result.causes.append(
            "The shader has an error, so the picture and these steps are of the last version "
            "that worked."
        )
    result.code, result.steps = stage.batch.made.code["fragment"], stage.run(Tracer).steps
    sites = [s for s in stage.program.fragment.checked.sites if watchable(s.variable.type)]
    names = {s.line: frozenset(o.variable.name for o in sites if o.line == s.line) for s in sites}
    for step in () if is_outdated else result.steps:  # only the present code can be painted
        step.watchable = names.get(step.line, frozenset())
    for step in (step for step in result.steps if step.makes_nan):
        result.causes.append(
            f"Line {step.line} is the first to make a NaN, as 0.0 / 0.0 does, "
            "or sqrt, log or (on most graphics cards) pow of a negative number."
        )
    if len(result.steps) == MAX_STEPS:
        result.causes.append(f"Only the first {MAX_STEPS:,} steps are kept.")


class _Stage:
    """If derivatives are taken, each fragment's neighbours in its block of 2x2 are run too."""

    def __init__(self, fragments: Fragments) -> None:
        assert isinstance(fragments.batch, CustomBatch)
        self.batch, self.program = fragments.batch, fragments.batch.made.program
        render_view, step, own = (
            fragments.render_view,
            fragments.materials.screen.samples,
            self.program.fragment,
        )
        number = self.batch.items[0].maps.get("color")
        self.map = _WHITE if number is None else render_view.samplers[number]
        images = [self.map, *self.batch.made.samplers]
        has_mipmaps = own.uses("mipmaps") and not all(
            getattr(one, "nearest", True) for one in images
        )
        self.fragments, self.signs = fragments, None
        if own.uses("derivatives") or has_mipmaps:
            right, up = (
                1 - 2 * (c // step % 2)
                for c in (fragments.x, render_view.size[1] * step - fragments.y)
            )
            x = np.concatenate([fragments.x, fragments.x + right * step, fragments.x])
            y = np.concatenate([fragments.y, fragments.y, fragments.y - up * step])
            self.fragments = self._at(np.tile(fragments.samples.corners, 3), x, y)
            self.signs = np.tile([right, up], 3).astype(np.float32)
        self.passes = np.zeros((3, len(self.fragments.x)), np.float32)

    def run(self, kind: Any) -> Any:
        natives = {"standardColor": self._standard_color, "unshadowed": self._unshadowed}
        machine = kind(len(self.fragments.x), self._given, natives, self.signs)
        with running(self.batch.made, "fragment"):
            machine.run(self.program.fragment.entry)
        return machine

    def _at(self, corners: Array, x: Array, y: Array) -> Fragments:
        materials = self.fragments.materials
        return Fragments(
            materials, sample(materials.screen, self.batch, corners, x, y, clamp=False), x, y
        )

    def _mixed(self, value: Value, *, flat: bool = False) -> Value:
        samples = self.fragments.samples

        def mix(table: Array) -> Array:
            if flat or table.shape[-1] == 1:  # OpenGL takes the last corner's
                return np.asarray(values.some_lanes(table, samples.corners[-1]))
            return samples.mix(table.reshape(-1, table.shape[-1])).reshape(*table.shape[:-1], -1)

        return values.each(mix, value)

    def _given(self, variable: Variable) -> Value:
        fragments, name = self.fragments, variable.name
        if not variable.is_ours and variable.storage == "in":
            return self._mixed(self.batch.own_varying(name), flat=variable.is_flat)
        match variable.is_ours and name:
            case "vPosition" | "vNormal" | "vUv" | "vColor" | "vObjectPosition":
                return self._mixed(self.batch.varying(name))
            case "surfaceNormal":
                return fragments.normal
            case "map":
                return self.map
            case "fragColor":
                return np.array([[0], [0], [0], [1]], np.float32)
            case "gl_FrontFacing":  # which knows nothing of mirrors
                return (fragments.facing > 0) != self.batch.mirrored.take(fragments.owner)
            case "gl_FragCoord" | "gl_FragDepth":
                return self._window()[slice(None) if name == "gl_FragCoord" else 2]
            case "gl_PointCoord":
                screen, corners = fragments.materials.screen, fragments.samples.corners
                size = self.batch.point_sizes(corners[0], fragments["point_size"]) * screen.samples
                centre = np.array(screen.project(fragments.position)[:2])
                return ((np.array([fragments.x, fragments.y]) - centre) / size + 0.5).astype(
                    np.float32
                )
        return common_input(fragments, variable)

    def _window(self) -> Array:
        fragments, screen, divisors = (
            self.fragments,
            self.fragments.materials.screen,
            self.batch.divisors,
        )
        samples, own = fragments.samples, self.batch.positions
        w = np.ones(1) if divisors is None else samples.mix(divisors[None])[0]
        position = fragments.position if divisors is None else samples.mix(own * divisors) / w
        w = w * (-position[2] * self.batch.unit if screen.perspective else 1)
        x, y = (
            fragments.x / screen.samples,
            fragments.render_view.size[1] - fragments.y / screen.samples,
        )
        return np.array(np.broadcast_arrays(x, y, screen.project(position)[2], 1 / w), np.float32)

    def _standard_color(self, machine: Machine, point: Array, normal: Array) -> Array:
        whole, lanes, variable = (
            self.fragments,
            machine.lanes,
            self.program.fragment.ours("material"),
        )
        fragments = self._at(whole.samples.corners[:, lanes], whole.x[lanes], whole.y[lanes])
        own = zip(map(column_name, variable.type.names), machine.variables[variable])
        point, normal, _ = np.broadcast_arrays(
            point / np.float32(self.batch.unit), normal, fragments.x
        )
        fragments.put(point, normal, dict(own))
        maps = len(self.batch.items[0].maps)
        cost = _SURFACE_COST + _LIGHT_COST * len(active_lights(fragments)) + _MAP_COST * maps
        machine.work.operations += 2 * cost if fragments.is_physical else cost
        (color, passes), alpha = standard_color(fragments), fragments.alpha
        if whole.materials.ever("transmission"):
            self.passes[:, lanes] = np.where(machine.calling, passes, self.passes[:, lanes])
        return values.stacked([*color.astype(np.float32), alpha.astype(np.float32)])

    def _unshadowed(self, machine: Machine, light: Value, point: Array, normal: Array) -> Array:
        machine.work.operations += _LIGHT_COST
        index, *others = np.broadcast_arrays(light[-1], point, normal)
        result = np.ones(index.shape[1], np.float32)
        for number, own in enumerate(
            () if self.fragments.render_view.home else active_lights(self.fragments)
        ):
            if own.shadow_map and (which := index[0] == number).any():
                result[which] = own.shadow_map.visibility(*(table[:, which] for table in others))
        return result
