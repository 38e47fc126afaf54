"""Scenes of physical materials with layers, thick glass and variants. Each is (scene, camera)."""

import numpy as np
import scenes

import vwnotebook as vw

LAYERS = {
    "clearcoat": {"clearcoat": 1, "clearcoat_roughness": 0.2},
    "sheen": {"sheen_color": "gold", "sheen_roughness": 0.6},
    "iridescence": {"iridescence": 1, "iridescence_ior": 1.8, "iridescence_thickness": 330},
    "anisotropy": {"anisotropy": 0.9, "anisotropy_rotation": 30, "metallic": 1},
    "ior": {"ior": 2.4},
}
GLASSES = {
    "frosted": {"roughness": 0.4},
    "thick": {"roughness": 0, "thickness": 0.8, "ior": 1.4},
    "tinted": {"roughness": 0.2, "thickness": 1, "attenuation_color": "orange"},
    "dispersive": {"roughness": 0, "thickness": 1, "dispersion": 8},
}
MAP_FIELDS = [name for name in dir(vw.PhysicalMaterial) if name.endswith("_map") and name[0] != "_"]


def _row_of_balls(fields_by_name, **common):
    balls = []
    for column, (name, fields) in enumerate(fields_by_name.items()):
        ball = vw.Shape(vw.Sphere(0.5), vw.PhysicalMaterial(**common | fields), name=name)
        balls.append(ball.translate(1.05 * (column - (len(fields_by_name) - 1) / 2), 0, 0))
    return balls


def _wall():
    material = vw.PhysicalMaterial(base_color="white", base_color_map=scenes.checker(), lit=False)
    return vw.Shape(vw.Plane(7), material, rotation=(90, 0, 0), translation=(0, 0, -1.5))


def layers():
    balls = _row_of_balls(LAYERS, base_color="steelblue", roughness=0.4)
    return vw.Scene(*balls), vw.Camera((0, 1, 5.5))


def layers_under_lights():
    scene, camera = layers()
    lamp = vw.Light(position=(0, 1, 2, 1), diffuse="orange", intensity=0.6)
    return scene.add(lamp, vw.Light(position=(-1, 1, 1, 0), shadows=True)), camera


def mapped_layers():
    """Use every layer at once, each with a map. The maps share two images."""
    everything = LAYERS["clearcoat"] | LAYERS["sheen"] | LAYERS["iridescence"] | {"anisotropy": 0.8}
    material = vw.PhysicalMaterial(base_color="firebrick", roughness=0.4, **everything)
    bumps, checker = vw.Texture(scenes.bumps()), vw.Texture(scenes.checker(alpha=120))
    material.update(clearcoat_map=checker, clearcoat_roughness_map=checker)
    material.update(sheen_color_map=checker, sheen_roughness_map=checker)
    material.update(iridescence_map=checker, iridescence_thickness_map=bumps)
    material.update(clearcoat_normal_map=bumps, anisotropy_map=bumps)
    scene = vw.Scene(vw.Shape(vw.Sphere(1.3), material), vw.Light(position=(1, 1, 2, 0)))
    return scene.update(environment="studio"), scenes.oblique_camera()


def own_tangents():
    """Give a bumpy square tangents across its texture coordinates, and add a mirrored one."""
    square = vw.Plane(2).mesh.copy()
    square.tangents = np.tile((0, 0, 1, -1), (len(square.positions), 1))
    material = vw.PhysicalMaterial(base_color="teal", normal_map=scenes.bumps(), anisotropy=0.5)
    mirrored = vw.Shape(square, material).translate(-1.1, 0, 0).scale(-1, 1, 1)
    shapes = vw.Shape(square, material).translate(1.1, 0, 0), mirrored
    return vw.Scene(*shapes, vw.Light(position=(1, 1, -1, 0))), vw.Camera((0, 4, 3))


def glasses():
    return vw.Scene(_wall(), *_row_of_balls(GLASSES, transmission=1)), vw.Camera((0.3, 0.5, 4.5))


def glasses_among_panes():
    scene, camera = glasses()
    for color, y, z in ("#ff000080", 0.5, -0.8), ("#0000ff60", -0.5, 0.8):
        scene.add(vw.Shape(vw.Box((4, 0.6, 0.02)), color).translate(0, y, z))
    return scene, camera.update(projection="orthographic", viewport=(0.1, 0.1, 0.85, 0.8))


def variants():
    """Build a ball with the variants "gold" and "glass", and a box with only the first."""
    gold = vw.PhysicalMaterial(base_color="gold", metallic=1, roughness=0.3, name="gold")
    glass = vw.PhysicalMaterial(transmission=1, roughness=0, thickness=1, name="glass")
    red = vw.PhysicalMaterial(base_color="red", name="red")
    ball = vw.Shape(vw.Sphere(), red, variants={"gold": gold, "glass": glass}, name="ball")
    box = vw.Shape(vw.Box(), red, variants={"gold": gold}, name="box").translate(1.2, 0, -1.5)
    return vw.Scene(ball, box), scenes.oblique_camera()


SCENES = layers, layers_under_lights, mapped_layers, own_tangents, glasses, glasses_among_panes
