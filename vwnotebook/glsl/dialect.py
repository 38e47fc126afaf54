"""The versions of GLSL that are read. Each is translated to GLSL ES 3.00 for the browser."""

import enum
import re

_DESKTOP_VERSION = re.compile(r"[1-4][0-9]0( core| compatibility)?")


class Dialect(enum.Enum):
    """The set of language rules that a shader's `#version` line selects."""

    STRICT = enum.auto()
    """The shader says `#version 300 es`, and is held to the rules of WebGL 2."""
    WEB = enum.auto()
    """The shader names another version of GLSL ES, or none. The syntax of any version is read."""
    DESKTOP = enum.auto()
    """The shader names a desktop version, so integers also convert to floats implicitly."""

    @classmethod
    def from_version(cls, version: str) -> "Dialect | None":
        """Return the dialect for the words after `#version`, or None for an unknown version."""
        if version == "300 es":
            return cls.STRICT
        if version in ("100", "310 es", "320 es"):
            return cls.WEB
        if _DESKTOP_VERSION.fullmatch(version):
            return cls.DESKTOP
        return None


CORE_EXTENSIONS = frozenset(
    (
        "GL_OES_standard_derivatives",
        "GL_EXT_shader_texture_lod",
        "GL_EXT_frag_depth",
        "GL_EXT_gpu_shader4",
        "GL_ARB_shader_texture_lod",
        "GL_ARB_explicit_attrib_location",
        "GL_ARB_explicit_uniform_location",
        "GL_ARB_separate_shader_objects",
        "GL_ARB_shading_language_420pack",
        "GL_ARB_uniform_buffer_object",
    )
)
"""The extensions that a shader may require, because what they add is always available here."""

LEGACY_FUNCTIONS = {
    "texture2D": "texture",
    "texture2DProj": "textureProj",
    "texture2DLod": "textureLod",
    "texture2DLodEXT": "textureLod",
    "texture2DProjLod": "textureProjLod",
    "texture2DGradEXT": "textureGrad",
    "textureCube": "texture",
    "textureCubeLod": "textureLod",
    "textureCubeLodEXT": "textureLod",
}
"""The present name of each function that earlier versions named differently."""

LEGACY_VARIABLES = {
    "vertex": {"gl_FrontColor": "vColor"},
    "fragment": {
        "gl_FragColor": "fragColor",
        "gl_FragDepthEXT": "gl_FragDepth",
        "gl_Color": "vColor",
    },
}
"""For each stage, the built-in variable that replaces each variable of an earlier version."""

NEWLY_RESERVED_WORDS = frozenset(
    (
        "sample",
        "patch",
        "subroutine",
        "resource",
        "coherent",
        "restrict",
        "readonly",
        "writeonly",
        "common",
        "partition",
        "active",
        "filter",
    )
)
"""The words that GLSL ES 3.00 reserves, but which are ordinary names in some earlier version."""
