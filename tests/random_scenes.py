"""Seeded scenes that mix the renderers' features at random, since faults lie where two meet.

A seed's scene depends on the order in which random numbers are drawn.
"""

import inside_scenes
import layered_scenes
import numpy as np
import scenes
import splat_scenes

import vwnotebook as vw

FRAGMENT_SHADERS = [
    "void main() { fragColor = vec4(0.5 + 0.5 * surfaceNormal, 1); }",
    "void main() { fragColor = vec4(material.diffuse.gbr, vObjectPosition.y > 0.1 ? 1.0 : 0.6); }",
    """void main() {
      fragColor = standardColor(vPosition, surfaceNormal);
      if (fract(1.5 * vObjectPosition.y + 0.3) < 0.35) discard;
    }""",
]


def random_scene(seed, shapes=6):
    """Return a ring of overlapping, uniquely named shapes as (scene, camera)."""
    rng = np.random.default_rng(seed)
    scene = vw.Scene(*_random_lights(rng), **_random_scene_fields(rng))
    scene.update(**_random_look(np.random.default_rng([seed, 99])))
    for i in range(shapes):
        shape = _random_shape(rng).update(name=f"shape {i}", rotation=rng.uniform(0, 360, 3))
        _add_surface_reading(shape, np.random.default_rng([seed, i, 1]))
        _vary_point_sizes(shape, np.random.default_rng([seed, i, 2]))
        _add_layers(shape.material, np.random.default_rng([seed, i, 3]))
        group = _random_parent(shape, np.random.default_rng([seed, i]))
        angle = 2 * np.pi * i / shapes
        group.translate(1.3 * np.cos(angle), 0.9 * np.sin(angle), rng.uniform(-0.6, 0.6))
        scale = rng.uniform(0.8, 1.2, 3)
        scale[0] *= _choice(rng, 1, 1, -1)  # A third of the shapes are mirrored.
        scene.add(group.scale(*scale))

    if rng.random() < 0.7:
        scene.add(vw.Shape(vw.Plane(7), _random_color(rng), name="floor").translate(0, -1.7, 0))

    eye = rng.uniform(-2, 2), rng.uniform(0.5, 2.5), 5.2
    projection = _choice(rng, "perspective", "perspective", "orthographic")
    camera = vw.Camera(eye, projection=projection)
    _add_cuts_and_calibration(scene, camera, np.random.default_rng([seed, 98]))
    _add_splats(scene, np.random.default_rng([seed, 97]))
    return scene, camera


def _add_layers(material, rng):
    """Perhaps give a physical material a layer, and give any glass a thickness."""
    if isinstance(material, vw.PhysicalMaterial):
        material.update(**_choice(rng, {}, {}, *layered_scenes.LAYERS.values()))
        if material.transmission:
            material.update(**_choice(rng, {"roughness": 0}, *layered_scenes.GLASSES.values()))


def _add_splats(scene, rng):
    """Perhaps scatter a few splats among the shapes."""
    if rng.random() < 0.3:
        splats = splat_scenes.cloud(25, rng.integers(99), degree=rng.integers(2), size=0.05)
        scene.add(splats.scale(2))


def _add_cuts_and_calibration(scene, camera, rng):
    """Give any cuts caps, perhaps calibrate the camera, and put something more in the middle."""
    scene.caps = _choice(rng, None, True, True)
    calibration = {"shift": rng.uniform(-0.1, 0.1, 2), "pixel_aspect": rng.uniform(0.9, 1.1)}
    camera.update(**_choice(rng, {}, calibration))

    positions, tetrahedra = inside_scenes.tetrahedral_grid(2)
    cells = vw.Mesh(0.35 * positions, tetrahedra=tetrahedra)
    ring = vw.Isosurface(inside_scenes.torus, resolution=12)
    frames = [
        vw.Shape(cells, scalars=positions @ rng.normal(size=3), colorbar=False, name="cells"),
        vw.Shape(ring, _random_color(rng), name="ring").scale(0.5),
    ]
    sequence = vw.Sequence(frames, index=rng.integers(2)).translate(0, 0, 0.7)
    sequence.animation.pause()
    scene.add(sequence)


def _random_look(rng):
    """Return the fields for a look, or for parts of one. Most scenes keep the default."""
    defaults = [{}] * 4
    return _choice(
        rng,
        *defaults,
        {"look": "studio", "ground": "grid"},
        {"look": "paper"},
        {"look": "plain", "ambient_occlusion": True, "ground": "shadow"},
    )


def _vary_point_sizes(shape, rng):
    """Perhaps give each of a shape's points its own size, or draw them as spheres."""
    if shape.draw_mode != "points" or isinstance(shape, vw.Copies):
        return
    heights = np.clip(shape.mesh.positions[:, 1] + 0.5, 0, 1)
    sizes = {"point_size": 6 + 12 * heights}, {"point_radius": 0.12 + 0.1 * heights}
    shape.update(**_choice(rng, {}, *sizes))


def _add_surface_reading(shape, rng):
    """Perhaps give a shape creases or an outline, and any scalars a scale, isolines or categories."""
    creases = {"edges": "white", "edge_angle": 35, "line_width": 2}
    if shape.draw_mode == "solid":
        shape.update(**_choice(rng, {}, {}, {}, creases, {"outline": "white"}))
    if shape.scalars is None:
        return
    categories = {"scalars": np.floor(2 * shape.scalars), "categorical": True}
    options = [{}, {"norm": "log"}, {"norm": "symmetric"}, categories]
    if not isinstance(shape, vw.Copies):
        options.append({"isolines": 4, "line_width": 2})
    shape.update(**_choice(rng, *options))


def _random_parent(shape, rng):
    """Return a group that holds the shape. It may be a billboard, or add a morph or a skin."""
    kind = _choice(rng, "group", "group", "billboard", "morph", "skin")
    positions = shape.mesh.positions
    if kind == "billboard":
        return vw.Billboard(shape, axis=_choice(rng, (0, 1, 0), (0, 0, 0)))
    group = vw.Group(shape)
    if kind == "morph" and not isinstance(shape, vw.Copies):
        shape.mesh.morphs = [positions * positions[:, 1:2] * (1, 0, 1)]
        shape.morph_weights = [rng.uniform(0.3, 0.8)]
    elif kind == "skin" and not isinstance(shape, vw.Copies):
        joints = [vw.Node(rotation=shape.rotation) for _ in range(2)]
        weight = np.clip(positions[:, 1] + 0.5, 0, 1)
        shape.skin = vw.Skin(joints, [np.eye(4)] * 2, np.column_stack([1 - weight, weight]))
        group.add(joints[0], joints[1].rotate(rng.uniform(10, 30), (0, 0, 1)))
    return group


def _choice(rng, *options):
    """Return one of the options. Repeating an option makes it likelier."""
    return options[rng.integers(len(options))]


def _random_color(rng):
    """Return a saturated RGB colour, which stands out from any of the backgrounds."""
    return tuple(rng.permutation([rng.uniform(0.8, 1), rng.uniform(0.2, 0.9), rng.uniform(0, 0.3)]))


def _random_lights(rng):
    """Return up to three directional, point or spot lights."""
    lights = []
    for _ in range(rng.integers(0, 4)):
        position = np.array([rng.uniform(-3, 3), rng.uniform(2, 4), rng.uniform(1, 4)])
        fields = _choice(
            rng,
            {"position": (*position, 0)},
            {"position": (*position, 1), "attenuation": (0.5, 0.1, 0)},
            {"position": (*position / 3, 1)},  # This is among the shapes, so it needs a cube map.
            {"position": (*position, 1), "spot_direction": -position, "spot_cutoff": 35},
        )
        lights.append(vw.Light(**fields, intensity=0.6, shadows=bool(rng.random() < 0.5)))
    return lights


def _random_scene_fields(rng):
    """Return a random subset of the scene's settings, such as fog and clip planes."""
    options = {
        "background": _choice(rng, "white", "black", "transparent"),
        "fog": (14, "grey", _choice(rng, "linear", "exponential")),
        "clip_planes": [(*rng.uniform(-0.3, 0.3, 2), -1, 0.7)],
        "tone_mapping": _choice(rng, "neutral", "aces", "reinhard"),
        "headlight": True,
    }
    return {name: value for name, value in options.items() if rng.random() < 0.35}


def _random_material(rng):
    """Return a Phong or physical material, with a random map and alpha mode."""
    color = *_random_color(rng), _choice(rng, 1, 1, 0.6, 0.3)
    is_physical = rng.random() < 0.3
    if is_physical:
        material = vw.PhysicalMaterial(base_color=color, roughness=rng.uniform(0.3, 1))
        material.update(**_choice(rng, {}, {"metallic": 1}, {"transmission": 0.8}))
    else:
        material = vw.Material(diffuse=color, lit=bool(rng.random() < 0.85))
        material.update(**_choice(rng, {}, {"specular": "grey", "shininess": 20}))
    color_map = "base_color_map" if is_physical else "texture"
    maps = _choice(
        rng,
        {},
        {},
        {color_map: scenes.checker()},
        {color_map: scenes.checker(alpha=_choice(rng, 0, 90)), "texture_filter": "nearest"},
        {"opacity_map": scenes.checker()[..., 0], "texture_filter": "nearest"},
        {"normal_map": scenes.bumps()},
    )
    mode = _choice(rng, "blend", "blend", "mask", "opaque")
    return material.update(**maps, alpha_mode=mode, blend_opacity=bool(rng.random() < 0.7))


def _random_shape(rng):
    """Return a primitive, or four copies of it, with a random material, colouring and style."""
    geometry = _choice(
        rng,
        vw.Box(1.1),
        vw.Sphere(0.8, slices=12, stacks=6),
        vw.Cone(0.7, 1.5, slices=9),
        vw.Cylinder(0.6, 1.2, slices=8, top=False),
        vw.Plane(1.7),
    )
    mesh = geometry.mesh.copy()
    material = _random_material(rng)
    # An edge along the border between two texels could sample either, so move the edges off it.
    mesh.uvs = 0.93 * mesh.uvs + 0.02

    if rng.random() < 0.2:
        positions = rng.uniform(-0.6, 0.6, (4, 3))
        scales = rng.choice([-0.5, 0.4, 0.6], (4, 3))
        shape = vw.Copies(mesh, positions, scales=scales, material=material)
        shape.update(**_choice(rng, {}, {"colors": rng.uniform(0.3, 1, (4, 4))}))
    else:
        shape = vw.Shape(mesh, material)

    _add_random_coloring(shape, mesh, rng)
    return shape.update(**_random_style(rng))


def _add_random_coloring(shape, mesh, rng):
    """Colour a shape by its vertices, by scalars or by a shader, or leave it to its material."""
    color_source = _choice(rng, "material", "material", "vertex colours", "scalars", "shader")
    if color_source == "vertex colours":
        alpha = np.clip(_choice(rng, 9, 0.7) + mesh.positions[:, 0], 0, 1)
        mesh.colors = np.column_stack([np.abs(mesh.normals), alpha])
    elif color_source == "scalars" and getattr(shape, "colors", None) is None:
        scalar_positions = shape.positions if isinstance(shape, vw.Copies) else mesh.positions
        shape.update(scalars=10 + scalar_positions @ rng.normal(size=3), colorbar=False)
    elif color_source == "shader":
        shape.shader = vw.Shader(_choice(rng, *FRAGMENT_SHADERS))


def _random_style(rng):
    """Return the fields for one way of drawing a shape, which is most often the default."""
    default_styles = [{}] * 4
    styles = [
        *default_styles,
        {"shading": "gouraud"},
        {"normal_mode": _choice(rng, "face", "vertex")},
        {"cull_back_faces": True},
        {"back_material": _random_material(rng)},
        {"edges": "white", "line_width": 2},
        {"draw_mode": "wireframe", "line_width": _choice(rng, 1, 4)},
        {"draw_mode": "points", "point_size": _choice(rng, 6, 20)},
    ]
    return _choice(rng, *styles)
