"""The vertex shader that is generated for a fragment shader that comes without one."""

from .host_inputs import CLIP_POSITION, RESOLUTION_NAMES
from .stage import Stage

# This stretches the square of texture coordinates over the picture, just inside the far plane.
_FILL_PICTURE = "gl_Position = vec4(2.0 * uv - 1.0, 0.9999, 1.0);"
# This is the value of GLSL Sandbox's input `surfacePosition`.
_SURFACE_POSITION = "(uv - 0.5) * vec2(resolution.x / resolution.y, 1.0)"
# A shader that reads any of these is meant for the surface of a shape, and not for a flat canvas.
_SURFACE_BUILTINS = (
    "vPosition",
    "vNormal",
    "vObjectPosition",
    "vUv",
    "vColor",
    "surfaceNormal",
    "material",
    "map",
    "lights",
    "gl_FrontFacing",
    "gl_PointCoord",
)


def default_vertex_shader(fragment: Stage, fills_picture: bool) -> str | None:
    """Return a vertex shader that passes `mesh.data` to the fragment inputs of the same names.

    It also places the vertices of a shader that covers the picture. Return None if there is
    nothing for it to do.
    """
    declarations = []
    statements = []
    for name, variable in fragment.user_variables("in").items():
        if not fragment.uses(variable):
            continue
        if name == "gl_TexCoord":
            statements.append("gl_TexCoord[0] = gl_MultiTexCoord0;")
        elif name == "surfacePosition" and variable.type.name == "vec2":
            declarations.append("out vec2 surfacePosition;")
            statements.append(f"surfacePosition = {_SURFACE_POSITION};")
        elif variable.type.is_scalar_or_vector:
            qualifiers = "flat out" if variable.is_flat else "out"
            declarations.append(f"in {variable.type} vw_{name};")
            declarations.append(f"{qualifiers} {variable.type} {name};")
            statements.append(f"{name} = vw_{name};")

    if fills_picture:
        statements.append(_FILL_PICTURE)
    elif _is_canvas_shader(fragment):
        declarations.append(f"in vec4 vw_{CLIP_POSITION};")
        statements.append(f"gl_Position = vw_{CLIP_POSITION};")

    if not statements:
        return None
    return f"{' '.join(declarations)} void main() {{ {' '.join(statements)} }}"


def _is_canvas_shader(fragment: Stage) -> bool:
    """Return whether a shader is for a flat canvas, as in The Book of Shaders or GLSL Sandbox."""
    if fragment.uses(*_SURFACE_BUILTINS):
        return False
    used_inputs = [
        name for name, variable in fragment.user_variables("in").items() if fragment.uses(variable)
    ]
    if used_inputs:
        return used_inputs == ["surfacePosition"]
    declares_resolution = any(name in fragment.checked_shader.globals for name in RESOLUTION_NAMES)
    return declares_resolution and fragment.uses("gl_FragCoord")
