"""The inputs that other GLSL hosts, such as Shadertoy and OpenGL 2, provide to a shader.

Each is written as a GLSL expression of the built-in names. Both renderers run these expressions,
so they cannot disagree about a value.
"""

import datetime
import re
from collections.abc import Collection

from .dialect import Dialect
from .source import Source
from .tree import Variable
from .types import FLOAT, TYPES, Type, array_of

CLIP_POSITION = "clipPosition"
"""The key of `mesh.data` that places a square over the picture, for a shader made for a canvas."""
MISSING_ATTRIBUTE = -3e38
"""The w component that marks an attribute as missing from a mesh, so that its fallback is read."""
SAMPLER_PREFIX = "vw_sampler_"
"""The prefix of a user's texture in these expressions, since its name may be a built-in one."""
RESOLUTION_NAMES = ("resolution", "u_resolution", "uResolution", "iResolution")
"""The usual names of the uniform that holds the size of the picture."""

_VEC3 = TYPES["vec3"]
_VEC4 = TYPES["vec4"]
_MAT4 = TYPES["mat4"]
_CHANNELS = [f"iChannel{i}" for i in range(4)]
_PREDECLARED_TYPES = {
    # Shadertoy declares these. declared/shared.glsl has the rest of its inputs.
    **dict.fromkeys(_CHANNELS, TYPES["sampler2D"]),
    **dict.fromkeys(("iGlobalTime", "iFrameRate", "iSampleRate"), FLOAT),
    "iDate": _VEC4,
    "iChannelTime": array_of(FLOAT, 4),
    "iChannelResolution": array_of(_VEC3, 4),
    # OpenGL 2 declares these.
    **dict.fromkeys(("gl_ModelViewMatrix", "gl_ProjectionMatrix"), _MAT4),
    "gl_ModelViewProjectionMatrix": _MAT4,
    "gl_NormalMatrix": TYPES["mat3"],
}
# These are OpenGL 2's vertex attributes, each with its type and its expression.
_LEGACY_ATTRIBUTES = {
    "gl_Vertex": (_VEC4, "vec4(position, 1.0)"),
    "gl_Normal": (_VEC3, "normal"),
    "gl_MultiTexCoord0": (_VEC4, "vec4(uv, 0.0, 1.0)"),
    "gl_Color": (_VEC4, "vColor"),
}
# Each expression is the value of the uniforms that are listed after it.
_NAMES_BY_EXPRESSION = {
    "time": "time iTime iGlobalTime u_time uTime",
    "iResolution": " ".join(RESOLUTION_NAMES),
    "iMouse": "mouse iMouse u_mouse uMouse",
    "iFrame": "iFrame u_frame",
    "iTimeDelta": "iTimeDelta u_delta",
    "1.0 / iTimeDelta": "iFrameRate",
    "44100.0": "iSampleRate",
    "float[4](0.0, 0.0, 0.0, 0.0)": "iChannelTime",  # Every channel is a still image.
    "vec2(resolution.x / resolution.y, 1.0)": "surfaceSize",
    "modelMatrix": "model u_model u_modelMatrix uModel uModelMatrix",
    "viewMatrix": "view u_view u_viewMatrix uView uViewMatrix",
    "projectionMatrix": "projection u_projection u_projectionMatrix uProjection uProjectionMatrix "
    "gl_ProjectionMatrix",
    "modelViewMatrix": "modelView u_modelViewMatrix uModelViewMatrix gl_ModelViewMatrix",
    "projectionMatrix * modelViewMatrix": "mvp MVP modelViewProjectionMatrix "
    "u_modelViewProjectionMatrix u_worldViewProjection gl_ModelViewProjectionMatrix",
    "normalMatrix": "normalMatrix u_normalMatrix uNormalMatrix gl_NormalMatrix",
    "-viewMatrix[3].xyz * mat3(viewMatrix)": "viewPos cameraPos camPos cameraPosition",
}
_EXPRESSIONS = {
    name: expression
    for expression, aliases in _NAMES_BY_EXPRESSION.items()
    for name in aliases.split()
}
# This matches names such as aPos and in_normal. Each group is named for a built-in attribute.
_ATTRIBUTE_NAME = re.compile(
    r"(?:a|in|v)?_?(?:vert|vertex)?_?"
    r"(?:(?P<position>pos|position|vertex)|(?P<normal>norm|normal)|(?P<color>col|colou?r)"
    r"|(?P<uv>uv|tex(?:ture)?_?coords?)0?)(?:_modelspace)?",
    re.IGNORECASE,
)


def predeclared_variables(source: Source, stage: str) -> dict[str, Variable]:
    """Return the variables that a shader mentions, of those that other hosts always declare."""
    types = dict(_PREDECLARED_TYPES)
    if stage == "vertex":
        types |= {name: type for name, (type, _) in _LEGACY_ATTRIBUTES.items()}

    words = set(re.findall(r"\w+", source.text))
    if source.dialect is Dialect.STRICT:
        words = {word for word in words if not word.startswith("gl_")}

    variables = {name: Variable(name, types[name], "uniform") for name in types if name in words}
    if "gl_TexCoord" in words:
        storage = "out" if stage == "vertex" else "in"
        variables["gl_TexCoord"] = Variable("gl_TexCoord", array_of(_VEC4, 4), storage)
    return variables


def default_expression(name: str, texture_names: Collection[str]) -> str | None:
    """Return GLSL for a uniform that is given no value, or None if its name has no usual meaning.

    `texture_names` are the names of the uniforms that the user has given textures.
    """
    if name in ("iDate", "u_date"):
        today = datetime.date.today()
        return f"vec4({today.year}, {today.month - 1}, {today.day}, time)"  # Months count from 0.

    if name == "iChannelResolution":
        sizes = [
            _texture_size_expression(channel) if channel in texture_names else "vec3(0.0)"
            for channel in _CHANNELS
        ]
        return f"vec3[4]({', '.join(sizes)})"

    if name.endswith("Resolution"):
        texture_name = name.removesuffix("Resolution")
        if texture_name in texture_names:
            return _texture_size_expression(texture_name)

    if name in _LEGACY_ATTRIBUTES:
        _, expression = _LEGACY_ATTRIBUTES[name]
        return expression
    return _EXPRESSIONS.get(name)


def _texture_size_expression(texture_name: str) -> str:
    return f"vec3(textureSize({SAMPLER_PREFIX}{texture_name}, 0), 1.0)"


def can_construct(declared_type: Type, value_type: Type) -> bool:
    """Return whether a uniform can be constructed from a value, as a vec2 can from a vec3."""
    are_numeric = declared_type.is_numeric and value_type.is_numeric
    if not are_numeric or len(declared_type.shape) != len(value_type.shape):
        return declared_type is value_type
    return value_type.is_matrix or declared_type.size <= value_type.size


def attribute_fallback(attribute: Variable) -> str | None:
    """Return the built-in name that a vertex input usually means, such as "position" for `aPos`.

    That variable is read where a mesh has no data for the input.
    """
    if attribute.name == f"vw_{CLIP_POSITION}":
        return "gl_Position"
    if attribute.type.base != "float" or not attribute.type.shape:
        return None

    match = _ATTRIBUTE_NAME.fullmatch(attribute.name.removeprefix("vw_"))
    if match:
        meaning = match.lastgroup
    elif attribute.location == 0:
        meaning = "position"
    else:
        return None

    # The prefix marks an input that the default vertex shader passes on to a fragment shader,
    # whose inputs do not say which space a position or a normal is in.
    if attribute.name.startswith("vw_") and meaning in ("position", "normal"):
        return None
    return meaning
