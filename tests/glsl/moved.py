"""Scenes that a vertex shader moves, and equivalent scenes that are moved without one."""

import numpy as np

import vwnotebook as vw

RED = "void main() { fragColor = vec4(1, 0, 0, 1); }"
STANDARD = "void main() { fragColor = standardColor(vPosition, surfaceNormal); }"
LIGHTS = {"sun": (1, 3, 1, 0), "lamp": (1, 9, 1, 1)}


def offsetting_vertex_shader(offset):
    return f"""void main() {{
      vPosition = (modelViewMatrix * vec4(position + {offset}, 1.0)).xyz;
      gl_Position = projectionMatrix * vec4(vPosition, 1.0);
    }}"""


def wave():
    """Return a plane that its shader bends into a wave, whose height is the time."""
    vertex = offsetting_vertex_shader("vec3(0, time * sin(3.0 * position.x), 0)")
    return vw.Shape(vw.Plane(4, divisions=32), shader=vw.Shader(RED, vertex))


def waved_mesh(time):
    """Return the same wave at one time, as a mesh that is bent in NumPy."""
    mesh = vw.Plane(4, divisions=32).mesh
    positions = mesh.positions + time * np.sin(3 * mesh.positions[:, :1]) * (0, 1, 0)
    return vw.Shape(vw.Mesh(positions, mesh.triangles), shader=vw.Shader(RED))


def from_above(projection="perspective", **fields):
    """Return a camera that looks straight down at the origin."""
    return vw.Camera(
        eye=(0, 8, 0), target=(0, 0, 0), up=(0, 0, -1), projection=projection, **fields
    )


def over_a_floor(light, *, by_shader, copies=False):
    """Return a scene and camera with a box that casts a shadow from well outside its bounds.

    The box is moved there by a vertex shader, or else by its transform.
    """
    shader = vw.Shader(STANDARD, offsetting_vertex_shader("vec3(2, 2, 0)") if by_shader else None)
    if copies:
        box = vw.Copies(vw.Box(1), [(0, 0, -1), (0, 0, 1)], shader=shader)
    else:
        box = vw.Shape(vw.Box(1), shader=shader)
    position = (-1, 0.5, 0) if by_shader else (1, 2.5, 0)
    box.translate(*position)
    lamp = vw.Light(position=LIGHTS[light], shadows=True)
    scene = vw.Scene(box, vw.Shape(vw.Plane(8)), lamp, background="black")
    return scene, vw.Camera(eye=(0, 6, 7), target=(0, 1, 0))
