"""The conversion of a ComposedShader to a Shader.

X3D leaves the names of GLSL's built-in inputs to each browser, so the usual ones are all accepted.
"""

import re
from urllib.parse import unquote

from ...glsl.types import Type
from ...scene.materials.shader import Shader, compiled_or_fallback
from ...scene.materials.texture import Texture
from ...transforms import Array
from ..side_files import SHADER_SUFFIXES
from .document import DEFAULT_CONTAINER, X3dNode
from .textures import load_image, read_sampling

_MAX_SHADERS = 100
_MAX_MESSAGE_LENGTH = 200
# For each built-in input of X_ITE, X3DOM and OpenGL 2, this has our expression for it.
_BUILT_INS = {
    "x3d_ModelViewMatrix": "modelViewMatrix",
    "gl_ModelViewMatrix": "modelViewMatrix",
    "x3d_ProjectionMatrix": "projectionMatrix",
    "gl_ProjectionMatrix": "projectionMatrix",
    "modelViewProjectionMatrix": "(projectionMatrix*modelViewMatrix)",
    "gl_ModelViewProjectionMatrix": "(projectionMatrix*modelViewMatrix)",
    "x3d_NormalMatrix": "normalMatrix",
    "gl_NormalMatrix": "normalMatrix",
    "x3d_Vertex": "vec4(position, 1.0)",
    "gl_Vertex": "vec4(position, 1.0)",
    "x3d_Normal": "normal",
    "gl_Normal": "normal",
    "x3d_TexCoord0": "vec4(uv, 0.0, 1.0)",
    "gl_MultiTexCoord0": "vec4(uv, 0.0, 1.0)",
    "texcoord": "uv",
    "x3d_Color": "color",
    "gl_Color": "color",
}
_BUILT_IN_NAME = re.compile(rf"\b({'|'.join(_BUILT_INS)})\b")
_BUILT_IN_DECLARATION = re.compile(
    rf"\b(?:uniform|attribute|in)(?:[ \t]+\w+){{1,2}}[ \t]+{_BUILT_IN_NAME.pattern}[ \t]*;"
)

_UniformValue = Texture | bool | Array


def build_shader(node: X3dNode) -> Shader | None:
    """Return the Shader for a ComposedShader. If it cannot run, warn the user and return None."""
    # This raises an error if the file has too many shaders.
    node.charge(1, _MAX_SHADERS, "shaders")
    sources = {}
    for part in node.nodes_in("parts", DEFAULT_CONTAINER):
        if part.type == "ShaderPart":
            stage = part.read_string("type", "VERTEX").lower()
            sources[stage] = _translate(_read_source(part))
    if node.read_string("language", "GLSL").upper() != "GLSL" or not sources.get("fragment"):
        node.note("it has no fragment shader in GLSL, so the material is drawn")
        return None

    shader = Shader(sources["fragment"], sources.get("vertex"))
    if not shader.errors:
        _set_uniforms(shader, node)
    if shader.errors:
        first_line = shader.errors[0].splitlines()[0][:_MAX_MESSAGE_LENGTH]
        node.note(f"the material is drawn in its place: {first_line}")
        return None
    return shader


def _read_source(part: X3dNode) -> str:
    """Return a ShaderPart's GLSL, which may be in its element, in its url, or in another file."""
    urls = part.read_strings("url")
    for candidate in part.field_text("#text").strip(), *urls:
        if candidate.startswith("data:"):
            return unquote(candidate.partition(",")[2])
        looks_like_code = "main" in candidate and "{" in candidate
        if looks_like_code:
            return candidate
    context = part.document.context
    path = context.find(urls, part.document.path, "shader", SHADER_SUFFIXES)
    return context.read(path).decode(errors="replace") if path else ""


def _translate(source: str) -> str:
    """Rewrite GLSL to use our built-in inputs, and remove its #version."""
    source = _BUILT_IN_DECLARATION.sub("", source)
    source = re.sub(r"(?m)^[ \t]*#[ \t]*version\b.*", "", source)
    source = re.sub(r"\bftransform\s*\(\s*\)", "(gl_ModelViewProjectionMatrix * gl_Vertex)", source)
    # X3DOM's normalMatrix is a mat4, and ours is a mat3.
    source, declaration_count = re.subn(r"uniform[ \t]+mat4[ \t]+normalMatrix[ \t]*;", "", source)
    if declaration_count:
        source = re.sub(r"\bnormalMatrix\b", "mat4(normalMatrix)", source)
    return _BUILT_IN_NAME.sub(lambda match: _BUILT_INS[match[0]], source)


def _set_uniforms(shader: Shader, node: X3dNode) -> None:
    """Set a shader's uniforms from the node's fields of the same names, or warn the user."""
    compiled_shader = compiled_or_fallback(shader)
    if not compiled_shader:
        return
    uniform_types = {
        name: variable.type
        for stage in compiled_shader.program.stages
        for name, variable in stage.user_variables("uniform").items()
    }
    try:
        values = {
            name: _read_uniform(node, name, glsl_type) for name, glsl_type in uniform_types.items()
        }
        shader.uniforms = {name: value for name, value in values.items() if value is not None}
    except ValueError as error:
        node.note(f"its fields are not used: {error}")


def _read_uniform(node: X3dNode, name: str, glsl_type: Type) -> _UniformValue | None:
    """Read a field as the type that the GLSL declares for it. Return None if it is not set."""
    if glsl_type.base == "sampler":
        return _read_texture(node.child(name))
    if not node.field_text(name).strip():
        return None
    if glsl_type.name == "bool":
        return node.read_bool(name, default=False)

    element_type = glsl_type.element_type if glsl_type.base == "array" else glsl_type
    values = node.read_array(name, element_type.size, strict=True).reshape(-1, *element_type.shape)
    if values.ndim == 3:  # A matrix is written in column-major order.
        values = values.swapaxes(1, 2)
    return values if glsl_type.is_aggregate else values[0]


def _read_texture(node: X3dNode | None) -> Texture | None:
    """Return the Texture for a sampler's field, or None if it has no image."""
    if node is None:
        return None
    image = load_image(node)
    if image is None:
        return None
    sampling = read_sampling(node)
    return Texture(image, wrap=sampling.wrap, filter=sampling.filter)
