"""Scenes in which two features meet, or that reach a limit of WebGL.

Each public function returns (scene, camera).
"""

import numpy as np
import scenes

import vwnotebook as vw


def _floor(**fields):
    return vw.Shape(vw.Plane(6), **fields).translate(0, -1, 0)


def translucent_solids():
    """Build a translucent box and ball, whose back faces show through their front faces."""
    box = vw.Shape(vw.Box(1.3), vw.Material(opacity=0.6)).translate(-0.9, 0, 0)
    ball = vw.Shape(vw.Sphere(0.9), "#ff000099", back_material="#00ff0099").translate(0.9, 0, 0)
    return vw.Scene(box, ball), scenes.oblique_camera()


def opaque_shader_on_a_clear_material():
    """Build a box that casts a shadow because its shader is opaque, though its material is not."""
    shader = vw.Shader("void main() { fragColor = vec4(1, 0.5, 0, 1); }")
    box = vw.Shape(vw.Box(1), vw.Material(opacity=0.3), shader=shader)
    sun = vw.Light(position=(-1, 2, -0.5, 0), shadows=True)
    return vw.Scene(box, _floor(), sun), scenes.oblique_camera()


def shader_on_glass():
    """Build a glass ball whose shader leaves the upper half clear, so that a box shows through."""
    code = """void main() {
      fragColor = vec4(1, 1, 0, 1);
      if (vObjectPosition.y > 0.0) fragColor = standardColor(vPosition, surfaceNormal);
    }"""
    glass = vw.PhysicalMaterial(base_color="#c8ffe0", transmission=1)
    ball = vw.Shape(vw.Sphere(), glass, shader=vw.Shader(code))
    return vw.Scene(ball, vw.Shape(vw.Box(), "red").translate(-0.6, 0, -2)), scenes.oblique_camera()


def shader_that_sets_depth():
    """Build two translucent panes. A shader moves the nearer pane's fragments behind the other."""
    code = "void main() { fragColor = vec4(1, 0, 0, 0.7); gl_FragDepth = 0.999; }"
    near = vw.Shape(vw.Plane(2), shader=vw.Shader(code)).translate(0, 0.4, 0)
    return vw.Scene(near, vw.Shape(vw.Plane(3), "#0000ffb0")), scenes.oblique_camera()


def holes():
    """Build panes with holes of every kind, in front of a wall that has values to hover over."""

    def pane(x, y, *, mesh=None, **fields):
        if mesh is None:
            mesh = vw.Plane(1.6).mesh
        return vw.Shape(mesh, rotation=(90, 0, 0), translation=(x, y, 0), **fields)

    def masked_material(alpha, **fields):
        texture = vw.Texture(scenes.checker(alpha)[:16, :16], filter="nearest")
        return vw.Material(texture=texture, alpha_mode="mask", **fields)

    fading_mesh = vw.Plane(1.6).mesh.copy()
    fading_mesh.colors = np.column_stack([np.ones((4, 3)), fading_mesh.positions[:, 0] > 0])
    discarding_shader = vw.Shader(
        "void main() { if (vUv.x < 0.5) discard; fragColor = vec4(1, 0, 0, 1); }"
    )
    wall = vw.Shape(vw.Plane(9), rotation=(90, 0, 0), scalars=[0, 1, 2, 3], colorbar=False)
    return vw.Scene(
        wall.update(translation=(0, 0, -1)),
        pane(-1.7, 0.85, material=masked_material(90)),
        pane(0, 0.85, material=masked_material(90, opacity=0.3, blend_opacity=True)),
        pane(1.7, 0.85, mesh=fading_mesh, material=vw.Material(alpha_mode="mask")),
        pane(-1.7, -0.85, shader=discarding_shader),
        pane(0, -0.85, material=vw.Material(opacity=0.3, alpha_mode="mask")),
        pane(1.7, -0.85, material=vw.Material(opacity=0), back_material=masked_material(0)).scale(
            1, -1, 1
        ),
    ), vw.Camera((0, 0, 6))


def four_cube_shadow_maps():
    """Put four point lights among the shapes, so that each needs a cube shadow map."""
    positions = (0, 0.2, 1.2), (-1, 1.2, 0), (1, 1.3, 0.3), (0.3, 0.4, -1.2)
    lamps = (
        vw.Light(position=(*position, 1), shadows=True, intensity=0.4) for position in positions
    )
    return vw.Scene(*scenes.solids(), _floor(), *lamps), scenes.oblique_camera()


def thousands_of_copies():
    """Build copies whose matrices, like the environment, take several rows of any data texture."""
    positions = np.mgrid[-1.5:1.5:40j, -1:1:40j, 0:1].reshape(3, -1).T
    metal = vw.PhysicalMaterial(metallic=1, roughness=0.3)
    tile = vw.Mesh([(0, 0), (3 / 39, 0), (3 / 39, 2 / 39), (0, 2 / 39)], [(0, 1, 2, 3)])
    tiles = vw.Copies(tile, positions, colors=np.abs(positions) / 2 + 0.2, material=metal)
    return vw.Scene(tiles), scenes.oblique_camera()


def large_points():
    """Build points wider than some drivers draw them. Two have their centres off the picture."""
    vertex_code = "void main() { gl_PointSize = 280.0; }"
    shader = vw.Shader("void main() { fragColor = vec4(gl_PointCoord, 0, 1); }", vertex_code)

    def dot(x, y, color, **fields):
        return vw.Shape(vw.Mesh([(x, y, 0)], points=[0]), color, **fields)

    return vw.Scene(
        dot(-3.6, 1, "red", point_size=128),
        dot(2, 2.8, "white", shader=shader).translate(0, 0, -1),
        dot(-1, -1.5, "lime", point_size=7),
    ), vw.Camera((0, 0, 5))


def far_lamp():
    """Build a scene in millimetres, whose lamp's position is beyond the range of 16-bit floats."""
    lamp = vw.Light(position=(0, 2, 0, 1), spot_direction=(0, -1, 0), spot_cutoff=40)
    return vw.Scene(vw.Group(_floor(), *scenes.solids(), lamp).scale(1e5)), None


def wide_table(width):
    """Build a floor whose shader samples a table of floats that is `width` by 5."""
    code = "void main() { fragColor = vec4(texture(table, vUv).r, 0.5, 0, 1); }"
    shader = vw.Shader(code, uniforms={"table": np.linspace(0.2, 1, width) * np.ones((5, 1))})
    return vw.Scene(_floor(shader=shader)), scenes.oblique_camera()


def wide_texture(width):
    """Build a floor whose texture is `width` by 1, with alpha that the material ignores."""
    texels = np.linspace((255, 0, 0, 255), (0, 90, 255, 0), width).astype(np.uint8)[None]
    material = vw.Material(texture=texels, lit=False, alpha_mode="opaque")
    return vw.Scene(_floor(material=material)), scenes.oblique_camera()


def three_million_indices():
    """Build a mesh of over three million indices, whose first and last triangles alone show."""
    corners = [(-2, -1, 0), (-0.2, -1, 0), (-1, 1, 0), (0.2, -1, 0), (2, -1, 0), (1, 1, 0)]
    corners += [(0, 50, 0), (0.01, 50, 0), (0, 50.01, 0)]
    triangles = np.vstack([(0, 1, 2), np.tile((6, 7, 8), (1_000_000, 1)), (3, 4, 5)])
    return vw.Scene(vw.Shape(vw.Mesh(corners, triangles))), vw.Camera((0, 0, 5))
