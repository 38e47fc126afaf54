"""The values of the uniforms that both stages of a user's shader can read."""

import re

import numpy as np

from ...drawlist.lights import PlacedLight
from ...drawlist.records import LIGHT
from ...drawlist.render_view import RenderView
from ...geometry.algorithms.vectors import cofactors
from ...glsl.run.values import from_python
from ...glsl.tree import Value, Variable
from ...glsl.types import DTYPES, Type
from ...transforms import Array
from ..shading.fragments import Fragments

_FRAMES_PER_SECOND = 60  # Shadertoy's `iFrame` counts at this rate.
_MODEL_MATRIX_NAMES = "modelMatrix", "modelViewMatrix", "normalMatrix"


def column_name(field_name: str) -> str:
    """Return the snake_case name of the draw list's column for a camelCase field in GLSL."""
    return re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", field_name)


def active_lights(fragments: Fragments) -> list[PlacedLight]:
    """Return the lights that shine on a shader's batch. All its shapes have the same ones."""
    return fragments.render_view.lights_on(fragments.batch.items[0])


def uniform_value(fragments: Fragments, variable: Variable) -> Value:
    """Return the value of a user's or a built-in uniform, or None for any other variable."""
    name = variable.name
    glsl_type = variable.type
    if not variable.is_builtin:
        if variable.storage != "uniform":
            return None
        shader = fragments.batch.items[0].shader
        assert shader is not None
        return shader.uniforms.get(name)

    # While a shadow map is drawn, a shader still sees the camera's view.
    camera_view = fragments.render_view.camera_view or fragments.render_view
    if name == "material":
        return tuple(
            fragments[column_name(field_name)].astype(DTYPES[field_type.base])
            for field_name, field_type in zip(glsl_type.field_names, glsl_type.member_types)
        )
    if name == "lights":
        light_type = glsl_type.element_type
        lights = enumerate(active_lights(fragments))
        return from_python(glsl_type, [_light_struct(light_type, light, i) for i, light in lights])
    if name in _MODEL_MATRIX_NAMES:
        matrices = _model_matrices(camera_view, fragments.batch.placements, name)
        per_item: Array = from_python(glsl_type, matrices)
        return per_item if len(matrices) == 1 else per_item.take(fragments.item_index, -1)

    view_uniforms = {
        "viewMatrix": camera_view.view_matrix,
        "projectionMatrix": camera_view.projection_matrix,
        "sceneAmbient": camera_view.ambient[:3],
        "time": camera_view.time,
        "resolution": camera_view.size,
        "vw_localViewer": camera_view.local_viewer,
        "lightCount": len(active_lights(fragments)),
        "iTime": camera_view.time,
        "iFrame": int(camera_view.time * _FRAMES_PER_SECOND),
        "iResolution": (*camera_view.size, 1),
    }
    return from_python(glsl_type, view_uniforms[name]) if name in view_uniforms else None


def _model_matrices(render_view: RenderView, placements: Array, name: str) -> Array:
    """Return the "modelMatrix", "modelViewMatrix" or "normalMatrix" of each placement.

    A placement is one occurrence of a node in the scene graph, given by its index.
    """
    model: Array = render_view.placements.matrices[placements]
    if name == "modelMatrix":
        return model
    model_view: Array = render_view.view_matrix @ model
    if name == "modelViewMatrix":
        return model_view

    # The cofactors are the inverse transpose times the determinant, whose sign is taken out.
    linear = model_view[:, :3, :3]
    # Only directions matter, so each matrix is scaled to keep its cofactors within range.
    linear = linear / np.abs(linear).max((1, 2), keepdims=True)
    signs = np.where(np.linalg.det(linear) < 0, -1, 1)
    normal_matrices: Array = cofactors(linear) * signs[:, None, None]
    return normal_matrices


def _light_struct(light_type: Type, light: PlacedLight, index: int) -> dict[str, object]:
    """Return the fields of one element of `lights`, as js/src/scene/lights.ts fills them in."""
    computed = {
        "position": light.position,
        "spot_direction": light.spot_direction,
        "unit": light.unit,
        "radiance": light.radiance,
        "shadow": index if light.shadow_map else -1,
    }
    fields = {}
    for field_name in light_type.field_names:
        column = column_name(field_name)
        fields[field_name] = (
            computed[column] if column in computed else LIGHT.get(light.row, column)
        )
    return fields
