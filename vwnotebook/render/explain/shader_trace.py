"""The part of an explanation that is about a user's shader: each line that ran at one pixel."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from ...glsl.run.tracing import MAX_STEPS, Step, Tracer
from ...glsl.types import is_watchable
from ..custom.fragments import FragmentStage
from ..shading.fragments import Fragments
from .pixel_trace import PixelTrace

if TYPE_CHECKING:  # These import the GLSL parser, which is slow to load.
    from ...glsl.stage import Stage


def trace_shader(fragment: Fragments, trace: PixelTrace) -> None:
    """Run the shader on a single fragment, and fill in the trace's code, steps and causes."""
    fragment_stage = FragmentStage(fragment)
    shader = fragment_stage.batch.shader
    trace.causes += [error.partition("\n")[0] for error in shader.errors]
    if not shader.code["fragment"]:  # The error pattern is drawn, and it has no code to show.
        return

    is_outdated = bool(shader.errors)
    if is_outdated:
        trace.causes.append(
            "The shader has an error, so the picture and these steps are of the last version "
            "that worked."
        )
    trace.code = shader.code["fragment"]
    trace.steps = fragment_stage.run(Tracer).steps
    if not is_outdated:  # Only the variables of the present code can be watched.
        _mark_watchable_variables(fragment_stage.stage, trace.steps)

    for step in trace.steps:
        if step.makes_nan:
            trace.causes.append(
                f"Line {step.line} is the first to make a NaN, as 0.0 / 0.0 does, "
                "or sqrt, log or (on most graphics cards) pow of a negative number."
            )
    if len(trace.steps) == MAX_STEPS:
        trace.causes.append(f"Only the first {MAX_STEPS:,} steps are kept.")


def _mark_watchable_variables(stage: Stage, steps: list[Step]) -> None:
    """Give each step the names of the variables that `Shader.watch` can show at its line."""
    names_by_line = defaultdict(set)
    for site in stage.checked_shader.sites:
        if is_watchable(site.variable.type):
            names_by_line[site.line].add(site.variable.name)
    for step in steps:
        step.watchable = frozenset(names_by_line[step.line])
