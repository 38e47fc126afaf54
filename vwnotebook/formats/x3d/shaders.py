"""A ComposedShader as a Shader. X3D leaves GLSL's given names to each player, so all are tried."""

import re
from typing import Any
from urllib.parse import unquote

from ...glsl.types import Type
from ...scene.materials.shader import Shader, compiled
from ...scene.materials.texture import Texture
from ..side_files import SHADERS
from . import textures
from .document import UNSORTED, Element

_MAX_SHADERS = 100
# Those of X_ITE, X3DOM and OpenGL 2, by what they are here.
_MEANINGS = {
    "modelViewMatrix": "x3d_ModelViewMatrix gl_ModelViewMatrix",
    "projectionMatrix": "x3d_ProjectionMatrix gl_ProjectionMatrix",
    "(projectionMatrix*modelViewMatrix)": "modelViewProjectionMatrix gl_ModelViewProjectionMatrix",
    "normalMatrix": "x3d_NormalMatrix gl_NormalMatrix",
    "vec4(position, 1.0)": "x3d_Vertex gl_Vertex",
    "normal": "x3d_Normal gl_Normal",
    "vec4(uv, 0.0, 1.0)": "x3d_TexCoord0 gl_MultiTexCoord0",
    "uv": "texcoord",
    "color": "x3d_Color gl_Color",
}
_NAMES = {name: meaning for meaning, names in _MEANINGS.items() for name in names.split()}
_NAME = rf"\b({'|'.join(_NAMES)})\b"
_DECLARED = re.compile(rf"\b(?:uniform|attribute|in)(?:[ \t]+\w+){{1,2}}[ \t]+{_NAME}[ \t]*;")


def shader_of(node: Element) -> Shader | None:
    """If it cannot be run, leaves a note."""
    node.spend(1, _MAX_SHADERS, "shaders")
    parts = [part for part in node.nodes("parts", UNSORTED) if part.type == "ShaderPart"]
    code = {part.word("type", "VERTEX").lower(): _translated(_text(part)) for part in parts}
    if node.word("language", "GLSL").upper() != "GLSL" or not code.get("fragment"):
        node.note("it has no fragment shader in GLSL, so the material is drawn")
        return None
    shader = Shader(code["fragment"], code.get("vertex"))
    if not shader.errors and (made := compiled(shader)):
        declared = {n: v.type for s in made.program.stages for n, v in s.own("uniform").items()}
        try:
            shader.uniforms = {
                name: value
                for name, type in declared.items()
                if (value := _value(node, name, type)) is not None
            }
        except ValueError as error:
            node.note(f"its fields are not used: {error}")
    if shader.errors:
        node.note(f"the material is drawn in its place: {shader.errors[0].splitlines()[0][:200]}")
        return None
    return shader


def _text(part: Element) -> str:
    urls, context = part.strings("url"), part.document.context
    for url in [part.text("#text").strip(), *urls]:
        if url.startswith("data:"):
            return unquote(url.partition(",")[2])
        if "main" in url and "{" in url:
            return url
    path = context.find(urls, part.document.path, "shader", SHADERS)
    return context.read(path).decode(errors="replace") if path else ""


def _translated(code: str) -> str:
    code = re.sub(r"(?m)^[ \t]*#[ \t]*version\b.*", "", _DECLARED.sub("", code))
    code = re.sub(r"\bftransform\s*\(\s*\)", "(gl_ModelViewProjectionMatrix * gl_Vertex)", code)
    code, is_wide = re.subn(r"uniform[ \t]+mat4[ \t]+normalMatrix[ \t]*;", "", code)  # X3DOM's
    code = re.sub(r"\bnormalMatrix\b", "mat4(normalMatrix)", code) if is_wide else code
    return re.sub(_NAME, lambda name: _NAMES[name[0]], code)


def _value(node: Element, name: str, type: Type) -> Any:
    """A field, read as the code declares it."""
    if type.base == "sampler":
        source = node.child(name, ())
        image = source and textures.image_of(source)
        return source and image and Texture(image, **textures.sampling(source))
    if not node.text(name).strip():
        return None
    if type.name == "bool":
        return node.flag(name, False)
    element = type.parts[0] if type.base == "array" else type
    # A matrix is written by its columns.
    table = node.table(name, element.size, whole=True).reshape(-1, *element.shape)
    table = table.swapaxes(1, 2) if table.ndim == 3 else table
    return table if type.parts else table[0]
