"""The stages that a user may replace."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ...fields import values
from ...fields.field import suggestion
from .. import clipping, interpolation, rasterization, texturing, vertices
from ..lighting import lighting

Function = Callable[..., Any]


@dataclass
class Stages:
    """The stages that can be replaced, and the reference for each."""

    project: Function = field(default=vertices.project)
    is_back_face: Function = field(default=vertices.is_back_face)
    clip_line: Function = field(default=clipping.clip_line)
    draw_line: Function = field(default=rasterization.midpoint_line)
    fill_polygon: Function = field(default=rasterization.fill_polygon)
    lighting: Function = field(default=lighting)
    barycentric: Function = field(default=interpolation.barycentric)
    perspective_correct: Function = field(default=interpolation.perspective_correct)
    depth_test: Function = field(default=rasterization.depth_test)
    bilinear: Function = field(default=texturing.bilinear)
    mip_level: Function = field(default=texturing.mip_level)
    downsample: Function = field(default=texturing.downsample)
    samples: int = 1
    """Along each side of a pixel."""

    @classmethod
    def of(cls, own: dict[str, Function], samples: int = 1) -> "Stages":
        """The reference stages, but for these."""
        known = [name for name in cls.__dataclass_fields__ if name != "samples"]
        for name, function in own.items():
            if name not in known:
                hint = suggestion(name, known) or f"; the stages are {', '.join(known)}"
                raise TypeError(f"there is no stage {name!r}{hint}")
            if not callable(function):
                raise TypeError(f"{name} must be a function, not {function!r}")
        stages = {name: _answering(name, function) for name, function in own.items()}
        return cls(**stages, samples=values.Count(1, 8)(samples))


def _answering(name: str, function: Function) -> Function:
    """A stage that says so if it forgets its `return`."""

    def stage(*arguments: Any) -> Any:
        result = function(*arguments)
        if result is None and name != "clip_line":
            raise ValueError(f"your {name} returned None; does it lack a return?")
        return result

    return stage
