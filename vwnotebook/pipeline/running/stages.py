"""The set of stages that a user may replace."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from ...fields import values
from ...fields.field import suggestion
from .. import clipping, interpolation, rasterization, texturing, vertices
from ..lighting import lighting

StageFunction = Callable[..., Any]
"""The function for one stage. A student's may take and return anything."""

_MAX_SAMPLES = 8  # A pixel has at most this many samples along each side.


@dataclass
class Stages:
    """The function to call for each replaceable stage. The defaults are the textbook stages."""

    project: StageFunction = field(default=vertices.project)
    is_back_face: StageFunction = field(default=vertices.is_back_face)
    clip_line: StageFunction = field(default=clipping.clip_line)
    draw_line: StageFunction = field(default=rasterization.midpoint_line)
    fill_polygon: StageFunction = field(default=rasterization.fill_polygon)
    lighting: StageFunction = field(default=lighting)
    barycentric: StageFunction = field(default=interpolation.barycentric)
    perspective_correct: StageFunction = field(default=interpolation.perspective_correct)
    depth_test: StageFunction = field(default=rasterization.depth_test)
    bilinear: StageFunction = field(default=texturing.bilinear)
    mip_level: StageFunction = field(default=texturing.mip_level)
    downsample: StageFunction = field(default=texturing.downsample)
    samples: int = 1
    """The number of samples along each side of a pixel."""

    @classmethod
    def of(cls, replacements: Mapping[str, StageFunction], samples: int = 1) -> "Stages":
        """Return the textbook stages, with a user's functions in place of those that are named."""
        stage_names = [stage.name for stage in fields(cls) if stage.name != "samples"]
        stages = {}
        for name, function in replacements.items():
            if name not in stage_names:
                hint = suggestion(name, stage_names) or f"; the stages are {', '.join(stage_names)}"
                raise TypeError(f"there is no stage {name!r}{hint}")
            if not callable(function):
                raise TypeError(f"{name} must be a function, not {function!r}")
            stages[name] = _require_result(name, function)
        return cls(**stages, samples=values.Count(1, _MAX_SAMPLES)(samples))


def _require_result(name: str, function: StageFunction) -> StageFunction:
    """Wrap a user's stage so that it raises a helpful error if it lacks its `return`."""
    may_return_none = name == "clip_line"  # Its None means that the whole line is outside.

    def stage(*arguments: object) -> object:
        result = function(*arguments)
        if result is None and not may_return_none:
            raise ValueError(f"your {name} returned None; does it lack a return?")
        return result

    return stage
