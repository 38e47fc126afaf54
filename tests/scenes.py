"""Scenes that between them use everything that a renderer must draw.

Each scene function returns (scene, camera). A camera of None leaves the framing to the view.
"""

import json

import numpy as np
from measures import DATA

import vwnotebook as vw

OPENGL = {case["name"]: case for case in json.loads((DATA / "opengl/scenes.json").read_text())}


def opengl(name):
    """Rebuild a scene that real fixed-function OpenGL drew, at 240 by 180."""

    def transform(node, steps):
        for method, arguments in steps:
            getattr(node, method)(*arguments)
        return node

    case = OPENGL[name]
    mesh = vw.Mesh(**np.load(DATA / "opengl/mesh.npz"))
    shape = vw.Shape(mesh, vw.Material(**case["material"]), shading="gouraud")
    transform(shape, case["steps"])
    lights = [transform(vw.Light(**light["fields"]), light["steps"]) for light in case["lights"]]
    root = transform(vw.Group(shape, *lights), case["group_steps"])
    scene = vw.Scene(root, background="black", headlight=False, **case["scene"])
    return scene, vw.Camera(**case["camera"])


def solids(**style):
    """Return a glossy box, ball and cone in a row, each with the shape fields in `style`."""
    gloss = {"specular": "white", "shininess": 40}
    geometries = vw.Box(1), vw.Sphere(0.7, slices=14, stacks=7), vw.Cone(0.6, 1.4, slices=9)
    return [
        vw.Shape(geometry, vw.Material(diffuse=color, **gloss), **style).translate(x, 0, 0)
        for geometry, color, x in zip(geometries, ("tomato", "gold", "teal"), (-1.3, 0, 1.2))
    ]


def oblique_camera(**fields):
    """Return a camera that sees the solids from the front, above and to the right."""
    return vw.Camera(**{"eye": (1.3, 1.7, 4.1)} | fields)


def checker(alpha=255):
    """Return a 32 by 32 RGBA chequerboard with a red corner. Its blue squares have this alpha."""
    texels = np.full((32, 32, 4), (240, 230, 200, 255), np.uint8)
    texels[(np.indices((32, 32)) // 8).sum(0) % 2 == 1] = 30, 90, 200, alpha
    texels[:8, :8] = 220, 40, 40, 255
    return texels


def per_pixel():
    """Light the solids per pixel, with nine point lights."""
    lights = [
        vw.Light(
            position=(np.cos(i), 1 + i % 2, 2 * np.sin(i), 1),
            diffuse=np.roll((0.3, 0.1, 0), i),
            specular=(0.2,) * 3,
        )
        for i in range(9)
    ]
    return vw.Scene(*solids(), *lights), oblique_camera()


def face_normals():
    return vw.Scene(*solids(normal_mode="face")), oblique_camera()


def vertex_normals():
    return vw.Scene(*solids(normal_mode="vertex", shading="gouraud")), oblique_camera()


def orthographic_viewport():
    return vw.Scene(*solids()), oblique_camera(
        projection="orthographic", viewport=(0.25, 0.1, 0.7, 0.6)
    )


def cut_by_planes():
    """Cut the solids and a floor with the camera's near and far planes."""
    floor = vw.Shape(vw.Plane(60)).translate(0, -0.75, 0)
    return vw.Scene(*solids(), floor), oblique_camera(near=4.2, far=8)


def mirrored_and_culled():
    tube = vw.Shape(vw.Cylinder(0.5, 1, top=False), cull_back_faces=True).translate(0.8, 0, 0)
    sheared = vw.Group(tube).scale(-1, 1.5, 1).rotate(20, (1, 0, 1))
    return vw.Scene(tube, sheared), oblique_camera()


def translucent():
    shapes = solids()
    for shape, alpha in zip(shapes, (0.5, 0.3, 1)):
        shape.material.diffuse = (*shape.material.diffuse[:3], alpha)
    return vw.Scene(*shapes, background="white"), oblique_camera(eye=(-4, 1, 1.5))


def textured():
    material_fields = (
        {"texture": checker()},
        {"texture": checker(), "texture_mode": "diffuse", "specular": "white", "shininess": 9},
        {"texture": checker(alpha=100), "texture_filter": "nearest"},
    )
    shapes = solids()
    for shape, fields in zip(shapes, material_fields):
        shape.material = vw.Material(**fields)
    floor = vw.Plane(5).mesh.copy()
    floor.uvs = floor.uvs * 3 - 1
    clamped = vw.Material(texture=checker(), texture_wrap=("clamp", "repeat"), lit=False)
    return vw.Scene(*shapes, vw.Shape(floor, clamped).translate(0, -0.8, 0)), oblique_camera()


def vertex_colors():
    ball = vw.Sphere().mesh.copy()
    alpha = np.clip(1.5 + ball.normals[:, 1], 0, 1)
    ball.colors = np.column_stack([ball.normals / 2 + 0.5, alpha])
    gouraud_ball = vw.Shape(ball, shading="gouraud").translate(-2, 0, -1)
    return vw.Scene(vw.Shape(ball), gouraud_ball), oblique_camera()


def vertex_ambient():
    scene, camera = vertex_colors()
    for shape in scene.update(ambient="white").shapes():
        shape.material.vertex_ambient = 0.25
    return scene, camera


def x3d_lights():
    """Light a floor with an X3D spot light in a scaled group, and a box with a scoped light."""
    spot = vw.Light(
        position=(0, 2, 0),
        spot_direction=(0, -1, 0),
        spot_cutoff=50,
        beam_width=20,
        radius=3.2,
        equation="x3d",
    )
    scoped = vw.Group(*solids()[:1], vw.Light(position=(1, 1, 1, 0), diffuse="lime", scoped=True))
    floor = vw.Shape(vw.Plane(6)).translate(0, -0.7, 0)
    scaled_spot = vw.Group(spot.update(attenuation=(0, 0.7, 0))).scale(1.2)
    return vw.Scene(scaled_spot, scoped, floor), oblique_camera()


def many_small_shapes():
    rng = np.random.default_rng(0)
    shapes = []
    for i in range(300):
        geometry = vw.Box(0.2).mesh.copy() if i % 2 else vw.Box(0.2)
        shape = vw.Shape(geometry, vw.Material(diffuse=rng.random(3)), visible=i % 7 != 0)
        shapes.append(shape.translate(*rng.uniform(-1.5, 1.5, 3)))
    return vw.Scene(*shapes), oblique_camera()


def large_mesh():
    ball = vw.Sphere(slices=250, stacks=125).mesh.copy()
    ball.colors = np.abs(ball.normals)
    gloss = vw.Material(specular="white", shininess=30)
    mirrored = vw.Shape(ball).translate(-2, 0, -1).scale(-1, 2, 1)
    return vw.Scene(vw.Shape(ball, gloss), mirrored), oblique_camera()


def map_coordinates():
    """Move the solids millions of units from the origin, where float32 is too coarse."""
    return vw.Scene(vw.Group(*solids()).translate(512345.1, 300, 5412345.7)), None


def millimetre():
    """Shrink the solids to about a thousandth of a unit."""
    return vw.Scene(vw.Group(*solids()).scale(3e-4)), None


def riding_camera():
    """Put the camera in a rotated and scaled group."""
    camera = oblique_camera()
    return vw.Scene(*solids(), vw.Group(camera).rotate(40, (0, 1, 0.2)).scale(1.2)), camera


def arrays():
    """Build a height field far from the origin, with a NaN hole and a colour for each face."""
    x, y = np.meshgrid(np.linspace(-2, 2, 9), np.linspace(-2, 2, 7))
    z = np.where(x * x + y * y < 0.1, np.nan, np.sin(x) * np.cos(y))
    colors = np.random.default_rng(0).integers(0, 256, (48, 3))
    return vw.Scene(vw.Shape(vw.Mesh.grid(x + 451203.1, y + 5004310.2, z, colors=colors))), None


def scalars():
    """Colour the solids by scalars: per face, with a NaN, and with a large offset."""
    box, ball, cone = solids()
    box.update(scalars=np.arange(6), colormap="coolwarm", colorbar=False)
    heights = np.where(np.arange(len(ball.mesh.positions)) == 50, np.nan, ball.mesh.positions[:, 1])
    ball.update(scalars=heights, limits=(-0.5, 0.5), colorbar=False)
    cone.geometry = vw.Mesh(cone.mesh.positions, cone.mesh.triangles)
    cone.update(scalars=1e9 + cone.mesh.positions[:, 0].astype(float), colorbar=False)
    return vw.Scene(box, ball, cone), oblique_camera()


def scales_and_isolines():
    """Colour the solids on a logarithmic and a symmetric scale, with isolines."""
    box, ball, cone = solids(colorbar=False, line_width=2)
    box.update(scalars=[1e-3, 0, 1, 10, -2, 1e3], norm="log")
    ball.update(scalars=10 ** (3 * ball.mesh.positions[:, 0]), norm="log", isolines=[0.1, 2, 10])
    heights = cone.mesh.positions[:, 1] + 0.4
    cone.update(scalars=heights, norm="symmetric", colormap="coolwarm", isolines=4)
    return vw.Scene(box, ball, cone, look="plain"), oblique_camera()


def categories():
    """Colour the solids by the categories of faces and vertices, and add copies with their own."""
    box, ball, cone = solids(colorbar=False)
    box.scalars = ["clay", "sand", None, "clay", "<chalk>", "löss"]
    labels = np.random.default_rng(0).integers(3, size=len(ball.mesh.positions))
    ball.update(scalars=10 * labels, categorical=True)
    cone.scalars = cone.mesh.positions[:, 1] > 0
    places = [(x, -1.1, 0.5) for x in (-1, 0, 1)]
    dice = vw.Copies(vw.Box(0.5), places, scalars=["b", "a", "c"], colorbar=False)
    return vw.Scene(box, ball, cone, dice, look="plain"), oblique_camera()


def creases_and_outlines(**camera_fields):
    """Give creases to a box and a cone, and outlines to a ball and to mirrored open copies."""
    box, ball, cone = solids(line_width=2)
    corners = box.mesh.positions[box.mesh.triangles].reshape(-1, 3)  # as in an STL file
    box.update(geometry=vw.Mesh(corners, np.arange(36)), edges="white", edge_angle=30)
    cone.update(edges="white", edge_angle=50, outline="white")
    ball.outline = "white"
    tubes = vw.Copies(
        vw.Cylinder(0.25, 0.6, top=False, bottom=False),
        [(x, -1.1, 0.5) for x in (-1, 0, 1)],
        scales=[(1, 1, 1), (-1, 1, 1.5), (1, 0.5, 1)],
        rotations=[(0, 0, 70), (40, 0, 0), (0, 0, 0)],
        outline="white",
    )
    return vw.Scene(box, ball, cone, tubes, look="plain"), oblique_camera(**camera_fields)


def sliced():
    """Cut the solids with two clip planes."""
    planes = [(0.3, -1, -0.5, 0.3), (2, 0, 0, 2.8)]
    return vw.Scene(*solids(), clip_planes=planes, up="z", background="transparent"), None


def copies():
    """Build instanced cones, boxes and arrows, with mirrored copies and a NaN position."""
    rng = np.random.default_rng(0)
    positions = rng.uniform(-1.5, 1.5, (200, 3))
    positions[7] = np.nan
    cones = vw.Copies(
        vw.Cone(0.1, 0.3, slices=9),
        positions[:150],
        scales=rng.choice([-1, 0.6, 1.5], (150, 3)),
        rotations=rng.uniform(0, 360, (150, 3)),
        colors=rng.random((150, 3)),
        cull_back_faces=True,
    )
    boxes = vw.Copies(vw.Box(0.3), positions, scalars=positions[:, 0], colorbar=False).translate(
        -2, 0, -3
    )
    return vw.Scene(cones, boxes, vw.Arrows(positions[:9], positions[10:19])), oblique_camera()


def strokes():
    """Build wide lines and points, with a line that passes behind the eye."""
    angles = np.linspace(0, 9, 12)
    spiral = np.column_stack([np.cos(angles), angles / 5 - 1, np.sin(angles)])
    behind_the_eye = vw.Polyline([(0, -1, -9), (2, 0.6, 30)], "gold", line_width=5)
    dots = vw.Shape(vw.Mesh(spiral * 1.5), scalars=angles, colorbar=False, point_size=14)
    return vw.Scene(vw.Polyline(spiral, line_width=9), behind_the_eye, dots), oblique_camera()


def words():
    """Build two lines of text as a mesh."""
    text = vw.Shape(vw.Text("Bézier\nθ = 80%", justify="center", align="center"), "gold")
    return vw.Scene(text), oblique_camera()


def bumps():
    """Return a 32 by 32 normal map of ripples, as floats in 0..1."""
    u, v = np.meshgrid(*[np.linspace(0, 4 * np.pi, 32)] * 2)
    return vw.transforms.normalize(np.dstack([np.sin(u), np.sin(v), np.full_like(u, 2)])) / 2 + 0.5


def physical():
    """Build a row of dielectric balls and a row of metal balls, from smooth to rough."""
    balls = []
    for metallic, color in (0, "firebrick"), (1, "gold"):
        for column, roughness in enumerate((0.05, 0.3, 0.6, 1)):
            material = vw.PhysicalMaterial(base_color=color, metallic=metallic, roughness=roughness)
            ball = vw.Shape(vw.Sphere(0.45), material)
            balls.append(ball.translate(column - 1.5, metallic - 0.5, 0))
    return vw.Scene(*balls), oblique_camera(eye=(1, 1, 4))


def physical_lights():
    scene, camera = physical()
    lamp = vw.Light(position=(0, 1, 2, 1), attenuation=(0, 0, 1), intensity=9, equation="gltf")
    lamp.update(radius=4, spot_cutoff=45, beam_width=10, ambient="navy")
    scene.add(lamp, vw.Light(position=(-1, 1, 1, 0), diffuse="lightblue", intensity=0.5))
    ball = scene.shapes()[0]
    ball.geometry = ball.mesh.copy().update(colors=np.abs(ball.mesh.normals))
    return scene.update(tone_mapping="neutral", exposure=1.5), camera


def physical_maps():
    square = vw.Plane(3).mesh.copy()
    square.uvs2 = square.uvs[:, ::-1] * 2
    material = vw.PhysicalMaterial(metallic=1, roughness=1, emission="navy", emission_strength=2)
    material.update(
        normal_map=bumps(), metallic_map=checker(), roughness_map=bumps(), emission_map=bumps()
    )
    material.base_color_map = vw.Texture(
        checker(), wrap="mirror", transform=[(0, 2, 0.3), (1, 0, 0)]
    )
    material.occlusion_map = vw.Texture(bumps(), coordinates="uvs2")
    sky = np.dstack([2 * bumps()[::2, :, :2], np.ones((16, 32))])
    return vw.Scene(
        vw.Shape(square, material), environment=sky, background="environment"
    ), oblique_camera()


def phong_maps():
    box, ball, cone = solids()
    box.material.update(
        normal_map=bumps(), specular_map=checker(), emission="grey", emission_map=bumps()
    )
    box.material.texture = checker()  # This must not darken the emission.
    ball.material.update(opacity_map=bumps(), alpha_mode="mask", alpha_cutoff=0.4)
    ball.back_material = "purple"
    cone.material.texture = vw.Texture(bumps(), coordinates="reflection", wrap="mirror")
    return vw.Scene(
        box, ball, cone, vw.Light(position=(1, 2, 1, 0), intensity=1.3)
    ), oblique_camera()


def specular_strength():
    box, ball, cone = solids()
    box.material = vw.PhysicalMaterial(base_color="navy", specular="grey", specular_strength=0.3)
    ball.material = vw.PhysicalMaterial(base_color="maroon", specular="white", roughness=0.3)
    ball.material.specular_strength_map = vw.Texture(checker(alpha=0), filter="nearest")
    cone.material = vw.PhysicalMaterial(base_color="navy", emission="maroon")
    glowing = vw.Polyline([(-2, 1, 0), (2, 1.2, 0)], line_width=9, material=cone.material)
    return vw.Scene(box, ball, cone, glowing), oblique_camera()


def faded():
    """Lower the opacity of materials whose alpha modes are "opaque" and "mask"."""
    box, ball, cone = solids()
    for shape, mode in (box, "opaque"), (ball, "mask"):
        shape.material.update(texture=checker(alpha=60), texture_filter="nearest")
        shape.material.update(alpha_mode=mode, opacity=0.4, blend_opacity=True)
    return vw.Scene(box, ball, cone), oblique_camera()


def face_values():
    """Build two tetrahedra, with a colour for each face and with a scalar for each face."""
    corners = np.array([(-1, -1, 1), (1, -1, 1), (0, 1, 0), (0, -1, -1)])
    sides = [(0, 1, 2), (1, 3, 2), (3, 0, 2), (0, 3, 1)]
    with_colors = vw.Mesh(
        corners, sides, colors=["red", "lime", "blue", "white"], colors_per="face"
    )
    with_scalars = vw.Shape(vw.Mesh(corners, sides), scalars=[1, 1, 2, 0], scalars_per="face")
    with_scalars.update(colormap="prism", limits=(0, None), colorbar=False, translation=(1, 0, 0))
    return vw.Scene(vw.Shape(with_colors).translate(-1, 0, 0), with_scalars), oblique_camera()


def shadows():
    floor = vw.Shape(vw.Plane(40), vw.PhysicalMaterial(roughness=1)).translate(0, -0.8, 0)
    lights = [
        vw.Light(position=(1, 2, -0.5, 0), intensity=0.3),
        vw.Light(position=(0, 0.2, 1.2, 1), diffuse="orange", intensity=0.6),
        vw.Light(position=(-3, 3, 0, 1), spot_direction=(1, -1, 0), spot_cutoff=25, diffuse="teal"),
    ]
    shapes = solids()
    shapes[1].material.update(texture=checker(alpha=0), texture_filter="nearest")
    return vw.Scene(
        floor, *shapes, *(light.update(shadows=True) for light in lights)
    ), oblique_camera()


def crossing_panes():
    """Build translucent panes that intersect, so that no order of shapes blends them correctly."""
    panes = [
        vw.Shape(vw.Plane(2.5), color, rotation=rotation)
        for color, rotation in (
            ("#ff000080", (90, 0, 0)),
            ("#00ff0080", (0, 0, 80)),
            ("#0000ff80", (10, 0, 0)),
        )
    ]
    parallel_pane = vw.Shape(vw.Plane(1), "#ffffff80", rotation=(90, 0, 0)).translate(0.8, 0, -0.8)
    return vw.Scene(*panes, parallel_pane, vw.Shape(vw.Sphere(0.4))), oblique_camera()


def glass():
    material = vw.PhysicalMaterial(base_color="#c8ffe0", transmission=1, roughness=0.1)
    pane = vw.Shape(vw.Plane(1.5), "#ff000080", rotation=(90, 30, 0)).translate(0, 1, 0)
    ball = vw.Shape(vw.Sphere(0.8), material).translate(0, 0.3, 1.2)
    return vw.Scene(*solids(), pane, ball), oblique_camera()


def foggy():
    """Build a scene with fog, a background image and both kinds of billboard."""
    sign = vw.Billboard(vw.Shape(vw.Text("far", justify="center")))
    sign.translate(-1, 1, -2).rotate(70, (0, 1, 0))
    badge = vw.Billboard(vw.Shape(vw.Box((1, 0.3, 0.1)), "red"), axis=(0, 0, 0)).translate(1, 1, 0)
    sky = np.linspace((0.1, 0.3, 0.8), (1, 0.9, 0.7), 64)[:, None]
    scene = vw.Scene(*solids(), sign, badge, fog=(9, "white", "exponential"), background=sky)
    return scene, oblique_camera()


def edged():
    """Draw white edges over the height field."""
    scene, camera = arrays()
    return scene.set_style(edges="white"), camera


def quad_wireframe():
    return arrays()[0].set_style(draw_mode="wireframe"), None


def wireframe():
    return vw.Scene(*solids(draw_mode="wireframe")), oblique_camera()


def points_and_lines():
    return vw.Scene(
        *solids(draw_mode="points"), vw.helpers.Axes(2), vw.helpers.Grid(20)
    ), oblique_camera()


def loaded(name):
    """Load one of the package's sample files."""
    return vw.load(vw.sample(name)), None


_SURFACE_BUILDERS = [
    per_pixel,
    face_normals,
    vertex_normals,
    orthographic_viewport,
    cut_by_planes,
    mirrored_and_culled,
    translucent,
    textured,
    vertex_colors,
    vertex_ambient,
    x3d_lights,
    many_small_shapes,
    large_mesh,
    map_coordinates,
    millimetre,
    riding_camera,
    arrays,
    scalars,
    scales_and_isolines,
    categories,
    creases_and_outlines,
    sliced,
    copies,
    strokes,
    words,
    physical,
    physical_lights,
    physical_maps,
    phong_maps,
    specular_strength,
    faded,
    face_values,
    shadows,
    crossing_panes,
    glass,
    foggy,
]
# Each is a call, as text, so that it can be a test's id and can run in a notebook cell.
SURFACES = [f"{builder.__name__}()" for builder in _SURFACE_BUILDERS]
SURFACES += [f"loaded({name!r})" for name in ("car.obj", "teapot.x3d", "tree.3ds")]
