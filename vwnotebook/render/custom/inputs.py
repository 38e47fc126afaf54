"""The declared names that both stages have, and what becomes of a shader that goes wrong."""

import functools
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ParamSpec, TypeVar

import numpy as np

from ...drawlist.lights import PlacedLight
from ...drawlist.records import LIGHT
from ...geometry.algorithms.vectors import cofactors
from ...glsl.errors import GlslError
from ...glsl.run.values import from_python
from ...glsl.tree import Value, Variable
from ...glsl.types import DTYPES, Type
from ...scene.materials.shader import stop
from ...transforms import Array
from ..shading.fragments import Fragments

P = ParamSpec("P")
R = TypeVar("R")
_FRAME_RATE = 60


class _Stopped(Exception):
    """A shader has been replaced by its fallback."""


@contextmanager
def running(made: Any, stage: str) -> Iterator[None]:
    """Around a stage of a picture's copy of a shader."""
    try:
        yield
    except GlslError as error:
        error.stage = stage
        message, original = error.message(made.code[stage]), made.original
        vars(made).update(vars(made.fallback.held()), errors=(message,))
        if shader := made.shader():
            stop(shader, original, message)
        raise _Stopped from None


def despite_shaders(draw: Callable[P, R]) -> Callable[P, R]:
    """It starts again whenever a shader is stopped."""

    @functools.wraps(draw)
    def again(*arguments: P.args, **options: P.kwargs) -> R:
        while True:
            try:
                return draw(*arguments, **options)
            except _Stopped:
                continue

    return again


def column_name(field: str) -> str:
    """A record's column, for a field in GLSL."""
    return re.sub("[A-Z]", lambda found: f"_{found[0].lower()}", field)


def active_lights(fragments: Fragments) -> list[PlacedLight]:
    """The lights on these shapes, which are the same for all."""
    return fragments.render_view.lights_on(fragments.batch.items[0])


def common_input(fragments: Fragments, variable: Variable) -> Value:
    """The value of a uniform of the user's, or of one of our names; or None."""
    batch, type = fragments.batch, variable.type
    if not variable.is_ours:
        return (
            batch.items[0].custom.uniforms.get(variable.name)
            if variable.storage == "uniform"
            else None
        )
    render_view = fragments.render_view.home or fragments.render_view
    if variable.name == "material":
        return tuple(
            fragments[column_name(name)].astype(DTYPES[own.base])
            for name, own in zip(type.names, type.parts)
        )
    if variable.name == "lights":
        return from_python(
            type,
            [_light(type.parts[0], light, i) for i, light in enumerate(active_lights(fragments))],
        )
    if variable.name in ("modelMatrix", "modelViewMatrix", "normalMatrix"):
        matrices = render_view.placements.matrices[batch.placement]
        matrices = (
            matrices if variable.name == "modelMatrix" else render_view.view_matrix @ matrices
        )
        if variable.name == "normalMatrix":
            linear = matrices[:, :3, :3] / np.abs(matrices[:, :3, :3]).max((1, 2), keepdims=True)
            matrices = cofactors(linear) * np.where(np.linalg.det(linear) < 0, -1, 1)[:, None, None]
        table: Array = from_python(type, matrices)
        return table if len(matrices) == 1 else table.take(fragments.owner, -1)
    given = {
        "viewMatrix": render_view.view_matrix,
        "projectionMatrix": render_view.projection_matrix,
        "sceneAmbient": render_view.ambient[:3],
        "time": render_view.time,
        "resolution": render_view.size,
        "vw_localViewer": render_view.local_viewer,
        "lightCount": len(active_lights(fragments)),
        "iTime": render_view.time,
        "iFrame": int(render_view.time * _FRAME_RATE),
        "iResolution": (*render_view.size, 1),
    }
    return from_python(type, given[variable.name]) if variable.name in given else None


def _light(type: Type, light: PlacedLight, index: int) -> dict[str, Any]:
    """As js/src/scene/lights.ts fills one in. Its `shadow` is its place among them."""
    own = {n: getattr(light, n) for n in ("position", "spot_direction", "unit", "radiance")}
    own["shadow"] = index if light.shadow_map else -1
    return {
        name: own.get(column := column_name(name), LIGHT.get(light.row, column))
        for name in type.names
    }
