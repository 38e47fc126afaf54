"""Scenes of a few shapes, to which features are added at random.

A feature is a function that takes a SceneEditor, and changes the editor's scene or its shape.
"""

from dataclasses import dataclass

import numpy as np

import vwnotebook as vw

FEATURES = {}


@dataclass
class SceneEditor:
    """A scene, the shape in it that a feature should change, and a source of random values."""

    rng: np.random.Generator
    scene: vw.Scene
    shape: vw.Shape

    @property
    def material(self):
        return self.shape.material

    @property
    def is_physical(self):
        return isinstance(self.material, vw.PhysicalMaterial)

    def color(self):
        return tuple(self.rng.uniform(0.2, 1, 3))

    def choice(self, *options):
        return options[self.rng.integers(len(options))]

    def image(self):
        return self.rng.integers(0, 256, (4, 4, 3), np.uint8)

    def copy_mesh(self):
        self.shape.geometry = self.shape.mesh.copy()
        return self.shape.geometry

    def set_texture(self, **fields):
        name = "base_color_map" if self.is_physical else "texture"
        self.material.update(**{name: vw.Texture(self.image(), **fields)})

    def add_light(self, **fields):
        defaults = {"position": (1, 2, 3, 1), "intensity": 0.7}
        light = vw.Light(**(defaults | fields))
        self.scene.add(light)
        return light


def mixed_scene(seed, names, *, physical, equation):
    """Return a scene of three shapes with the named features, and a camera that shows them."""
    rng = np.random.default_rng(seed)
    geometries = vw.Box(1.3), vw.Sphere(0.9, slices=12, stacks=6), vw.Cylinder(0.7, 1.4, slices=10)
    scene = vw.Scene(background="#203040" if equation == "x3d" else None)
    for x, geometry in zip((-1.8, 0, 1.8), geometries):
        color = tuple(rng.uniform(0.3, 0.8, 3))
        material = vw.PhysicalMaterial(base_color=color) if physical else color
        shape = vw.Shape(geometry, material).translate(x, 0, 0)
        scene.add(shape.rotate(rng.uniform(20, 70), rng.normal(size=3)))
    shapes = scene.shapes()
    # Most features go to the same shape, so that they meet.
    favourite = shapes[rng.integers(3)]
    for name in sorted(names, key=list(FEATURES).index):
        shape = favourite if rng.random() < 0.8 else shapes[rng.integers(3)]
        FEATURES[name](SceneEditor(rng, scene, shape))
    if "other_equation" not in names:
        for node in scene:
            if isinstance(node, vw.Light):
                node.equation = equation
    eye, target = vw.transforms.transform_points(scene.local_matrix, [(0, 1, 6), (0, 0, 0)])
    return scene, vw.Camera(eye, target, fovy=35)


def feature(function):
    FEATURES[function.__name__] = function
    return function


# Geometry


@feature
def no_normals(editor):
    editor.copy_mesh().normals = None


@feature
def crease_angle(editor):
    editor.copy_mesh().update(normals=None, crease_angle=editor.choice(0, 20, 100))


@feature
def mesh_of_positions_only(editor):
    around, up = np.meshgrid(np.linspace(0, 5, 9), np.linspace(-0.7, 0.7, 3))
    editor.shape.geometry = vw.Mesh.grid(0.7 * np.cos(around), up, 0.7 * np.sin(around))


@feature
def lines_among_faces(editor):
    mesh = editor.shape.mesh
    count = len(mesh.positions)
    positions = np.vstack([mesh.positions, [(-1, 1, 1), (1, 1.2, 1), (0, -1.2, 1)]])
    editor.shape.geometry = vw.Mesh(positions, mesh.faces, lines=[(count, count + 1)])
    editor.shape.geometry.points = editor.choice([], [count + 2])


@feature
def cloud(editor):
    editor.shape.geometry = vw.Mesh(editor.rng.uniform(-0.8, 0.8, (60, 3)))


@feature
def vertex_colors(editor):
    mesh = editor.copy_mesh()
    mesh.colors = editor.rng.random((len(mesh.positions), 3))


@feature
def face_colors(editor):
    mesh = editor.copy_mesh()
    mesh.colors = editor.rng.random((len(mesh.faces) or len(mesh.positions), 3))


@feature
def vertex_alpha(editor):
    mesh = editor.copy_mesh()
    mesh.colors = editor.rng.uniform(0.1, 0.9, (len(mesh.positions), 4))


@feature
def second_uvs(editor):
    mesh = editor.copy_mesh()
    mesh.uvs2 = mesh.positions[:, :2]
    editor.set_texture(coordinates="uvs2")


@feature
def morph(editor):
    mesh = editor.copy_mesh()
    mesh.morphs = [mesh.positions * (0.4, 0, 0)]
    editor.shape.morph_weights = [0.8]


@feature
def skin(editor):
    joints = [vw.Group(local_matrix=editor.shape.local_matrix) for _ in range(2)]
    weights = np.clip(editor.shape.mesh.positions[:, 1] + 0.5, 0, 1)
    editor.scene.add(*joints)
    editor.shape.skin = vw.Skin(joints, np.tile(np.eye(4), (2, 1, 1)), np.c_[weights, 1 - weights])
    joints[0].rotate(25, (0, 0, 1))


@feature
def face_scalars(editor):
    mesh = editor.shape.mesh
    editor.shape.scalars = editor.rng.random(len(mesh.faces) or len(mesh.positions))
    editor.shape.colorbar = False


@feature
def vertex_scalars(editor):
    editor.shape.update(scalars=editor.shape.mesh.positions[:, 1], colorbar=False)


@feature
def scalars_on_another_scale(editor):
    scalars = 10 ** editor.shape.mesh.positions[:, 1]
    editor.shape.update(scalars=scalars, norm=editor.choice("log", "symmetric"), colorbar=False)


@feature
def categories(editor):
    mesh = editor.shape.mesh
    names = editor.rng.choice(["clay", "sand", "chalk"], len(mesh.faces) or len(mesh.positions))
    editor.shape.update(scalars=names, colorbar=False)


@feature
def isolines(editor):
    editor.shape.update(scalars=editor.shape.mesh.positions[:, 1], isolines=5, colorbar=False)


# Materials


@feature
def other_kind_of_material(editor):
    color = editor.color()
    editor.shape.material = color if editor.is_physical else vw.PhysicalMaterial(base_color=color)


@feature
def black(editor):
    editor.shape.color = "black"


@feature
def highlights(editor):
    if editor.is_physical:
        editor.material.update(metallic=editor.rng.random(), roughness=0.3, specular=editor.color())
    else:
        editor.material.update(specular=(0.4, 0.3, 0.2), shininess=editor.choice(0, 8, 60))


@feature
def ambient_color(editor):
    if not editor.is_physical:
        editor.material.ambient = editor.choice("white", editor.color())


@feature
def vertex_ambient(editor):
    if not editor.is_physical:
        editor.material.vertex_ambient = 0.2


@feature
def emission(editor):
    editor.material.emission = np.multiply(editor.color(), 0.3)


@feature
def unlit(editor):
    editor.material.lit = False


@feature
def opacity(editor):
    editor.material.opacity = 0.6


@feature
def alpha_mode(editor):
    editor.material.update(alpha_mode=editor.choice("mask", "opaque"), alpha_cutoff=0.4)


@feature
def faded(editor):
    alpha_mode(editor)
    editor.material.update(opacity=0.3, blend_opacity=True)


@feature
def specular_strength(editor):
    if editor.is_physical:
        alphas = np.dstack([editor.image(), editor.image()[..., 0]])
        editor.material.update(
            specular="white", specular_strength=0.7, specular_strength_map=alphas
        )


@feature
def texture(editor):
    editor.set_texture()


@feature
def texture_mode(editor):
    if not editor.is_physical:
        editor.material.update(texture=editor.image(), texture_mode="diffuse")


@feature
def scaled_texture(editor):
    editor.set_texture(
        transform=[(2, 0, 0.2), (0, 1.5, 0.1)], wrap=editor.choice("repeat", "clamp")
    )


@feature
def turned_texture(editor):
    editor.set_texture(transform=[(1.2, -0.9, 0.2), (0.9, 1.2, 0.1)])


@feature
def sheared_texture(editor):
    editor.set_texture(transform=[(1, 0.7, 0), (0, 1, 0)])


@feature
def texture_sampling(editor):
    editor.set_texture(transform=np.diag([2, 2, 1]), wrap="mirror", filter="nearest")


@feature
def eye_space_texture(editor):
    editor.set_texture(coordinates=editor.choice("normal", "position", "reflection"))


@feature
def emission_map(editor):
    editor.material.update(emission=editor.choice("gray", "black"), emission_map=editor.image())


@feature
def specular_map(editor):
    editor.material.update(specular="gray", specular_map=editor.image())


@feature
def opacity_map(editor):
    editor.material.opacity_map = editor.image()


@feature
def normal_map(editor):
    image = editor.image() | np.array([0, 0, 128], np.uint8)
    editor.material.update(normal_map=image, normal_scale=0.7)


@feature
def physical_maps(editor):
    if editor.is_physical:
        maps = {f"{name}_map": editor.image() for name in ("metallic", "roughness", "occlusion")}
        editor.material.update(metallic=1, roughness=0.9, **maps)


# Styles


@feature
def back_material(editor):
    back = vw.Material(ambient="red", diffuse="red", texture=editor.choice(None, editor.image()))
    editor.shape.back_material = back
    mesh = editor.copy_mesh()
    if mesh.colors is None and editor.shape.scalars is None and len(mesh.triangles):
        mesh.triangles = mesh.triangles[::2]


@feature
def culling(editor):
    editor.shape.cull_back_faces = True
    editor.material.opacity = 0.5


@feature
def draw_mode(editor):
    editor.shape.draw_mode = editor.choice("wireframe", "points")


@feature
def line_and_point_sizes(editor):
    editor.shape.update(draw_mode=editor.choice("wireframe", "points"), line_width=3, point_size=7)
    editor.material.lit = False


@feature
def normal_mode(editor):
    editor.shape.normal_mode = editor.choice("vertex", "face")


@feature
def gouraud(editor):
    editor.shape.shading = "gouraud"


@feature
def edges(editor):
    editor.shape.edges = True


@feature
def creases(editor):
    editor.shape.edge_angle = 30


@feature
def outline(editor):
    editor.shape.outline = True


# The graph


@feature
def stretched(editor):
    editor.shape.scale(1.4, 0.4, 1)


@feature
def mirrored(editor):
    editor.shape.scale(-1, 1, 1)


@feature
def sheared(editor):
    shear = np.eye(4)
    shear[0, 1] = 0.6
    editor.shape.local_matrix = editor.shape.local_matrix @ shear


@feature
def shared(editor):
    editor.scene.add(vw.Group(editor.shape).translate(0, 1.2, -1))


@feature
def shared_mesh_and_material(editor):
    editor.scene.add(vw.Shape(editor.shape.geometry, "teal").translate(1, -1.3, 0))
    editor.scene.add(vw.Shape(vw.Cone(0.5, 1, slices=8), editor.material).translate(-1, -1.3, 0))
    if editor.is_physical:
        editor.scene.shapes()[-2].material = vw.PhysicalMaterial(base_color="teal")


@feature
def hidden(editor):
    editor.shape.visible = False


def add_copies(editor, **fields):
    positions = [(x, 1.4, 0) for x in (-2, -0.7, 0.7, 2)]
    copies = vw.Copies(editor.shape.geometry, positions, material=editor.material, **fields)
    editor.scene.add(copies)


@feature
def copies(editor):
    scales = editor.rng.uniform(0.2, 0.6, (4, 3)) * editor.rng.choice([-1, 1], (4, 3))
    add_copies(editor, scales=scales, rotations=editor.rng.uniform(0, 90, (4, 3)))


@feature
def colored_copies(editor):
    add_copies(editor, scales=0.5, colors=editor.rng.uniform(0.3, 1, (4, editor.choice(3, 4))))


@feature
def sheared_copies(editor):
    matrices = np.tile(np.diag([0.4, 0.4, 0.4, 1]), (4, 1, 1))
    matrices[1:, :3, :3] += editor.rng.normal(0, 0.3, (3, 3, 3))
    add_copies(editor, matrices=matrices, colors=editor.choice(None, editor.rng.random((4, 3))))


@feature
def scalars_of_copies(editor):
    add_copies(editor, scales=0.5, scalars=editor.rng.random(4), colorbar=False)


@feature
def far_off(editor):
    editor.scene.translate(512345.678, 4123456.789, 12.3)


@feature
def billboard(editor):
    editor.scene.add(vw.Billboard(vw.Shape(vw.Box(0.7), editor.material)).translate(2, 1.3, 0))


@feature
def posed(editor):
    turn = vw.Track(editor.shape, "rotation", [0, 1], [(0, 0, 0), (10, 80, 0)])
    clip = vw.Animation(turn)
    editor.scene.animations.append(clip)
    clip.time = 0.6


# Lights and surroundings


@feature
def sun(editor):
    color = editor.color()
    editor.add_light(position=(1, 2, 3, 0), diffuse=color, specular=color)


@feature
def lamp(editor):
    editor.add_light(attenuation=editor.choice((0, 0, 1), (1, 0.1, 0)), intensity=4)


@feature
def lamp_with_radius(editor):
    editor.add_light(attenuation=(0, 0, 1), intensity=9, radius=4)


@feature
def spot(editor):
    cone = editor.choice({}, {"beam_width": 10}, {"spot_exponent": 20})
    fields = {"attenuation": (0, 0, 1), "intensity": 12, "spot_cutoff": 25}
    editor.add_light(spot_direction=(-1, -2, -3), **fields, **cone)


@feature
def ambient_of_light(editor):
    editor.add_light(
        position=(0, 1, 1, 0), diffuse=editor.color(), ambient=editor.choice("#333", "#a00")
    )


@feature
def moved_light(editor):
    editor.add_light(attenuation=(1, 0.2, 0), scoped=editor.choice(True, False)).scale(2)


@feature
def other_equation(editor):
    editor.add_light(position=(-3, 1, 0, 0), equation=editor.choice("opengl", "x3d", "gltf"))


@feature
def shadows(editor):
    editor.add_light(position=(1, 0.1, 0.3, 0), shadows=True)


@feature
def scene_ambient(editor):
    editor.scene.ambient = editor.choice("black", np.multiply(editor.color(), 0.6))


@feature
def headlight(editor):
    editor.scene.headlight = editor.choice(True, False)


@feature
def distant_viewer(editor):
    editor.scene.local_viewer = False


@feature
def fog(editor):
    editor.scene.update(fog=12, background=editor.choice(None, "white"))


@feature
def background(editor):
    sky = editor.rng.integers(0, 256, (8, 1, 3), np.uint8)
    editor.scene.background = editor.choice(editor.color(), "transparent", "environment", sky)


@feature
def exposure(editor):
    editor.scene.update(exposure=2, tone_mapping="aces")
