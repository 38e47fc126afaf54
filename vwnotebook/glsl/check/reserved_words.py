"""The names that a shader may not declare."""

_WORDS = """
coherent volatile restrict readonly writeonly resource atomic_uint noperspective patch sample
subroutine common partition active asm class union enum typedef template this goto inline noinline
public static extern external interface long short double half fixed unsigned superp input output
hvec2 hvec3 hvec4 dvec2 dvec3 dvec4 fvec2 fvec3 fvec4 sampler3DRect filter sizeof cast namespace
using sampler2DRect sampler2DRectShadow isampler2DRect usampler2DRect true false sampler1DShadow
sampler1DArrayShadow
"""
_OPAQUE_TYPE_NAMES = {
    f"{prefix}{target}"
    for prefix in ("sampler", "isampler", "usampler", "image", "iimage", "uimage")
    for target in ("1D", "1DArray", "Buffer", "2DMS", "2DMSArray", "2D", "3D", "Cube", "2DArray")
}
_MAX_NAME_LENGTH = 1000

RESERVED_WORDS = frozenset(_WORDS.split()) | _OPAQUE_TYPE_NAMES
"""The reserved words of GLSL ES 3.00 that the grammar reads as ordinary names."""


def is_reserved_for_implementation(name: str) -> bool:
    """Return whether WebGL keeps a name from user code, for its spelling or for its length."""
    has_reserved_prefix = name.startswith(("gl_", "webgl_", "_webgl_"))
    return has_reserved_prefix or "__" in name or len(name) > _MAX_NAME_LENGTH
