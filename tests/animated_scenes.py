"""Animated test scenes. Each function returns (scene, camera)."""

import numpy as np
import scenes

import vwnotebook as vw


def arm(slices=12, rings=9):
    """Build a skinned tube with a morph target, and two clips that move the same joints."""
    height, angle = np.meshgrid(np.linspace(0, 2, rings), np.linspace(0, 2 * np.pi, slices + 1))
    normals = np.stack([np.cos(angle), np.zeros_like(height), np.sin(angle)], -1)
    mesh = vw.Mesh.grid(0.3 * normals[..., 0], height, 0.3 * normals[..., 2], normals=normals)
    mesh.morphs = [0.3 * mesh.normals * np.sin(height.reshape(-1, 1) * np.pi / 2)]

    elbow = vw.Group(name="elbow").translate(0, 1, 0)
    shoulder = vw.Group(elbow, name="shoulder")
    elbow_weight = np.clip(height.ravel() - 0.5, 0, 1)
    skin = vw.Skin([shoulder, elbow], weights=np.column_stack([1 - elbow_weight, elbow_weight]))
    material = vw.PhysicalMaterial(base_color="tomato", name="sleeve")
    shape = vw.Shape(mesh, material, name="arm", skin=skin, morph_weights=[0])

    wave = vw.Animation(
        vw.Track(elbow, "rotation", [0, 1, 2], [(0, 0, 0), (0, 0, 90), (0, 0, 0)], "cubic"),
        vw.Track(shape, "morph_weights", [0, 1, 2], [[0], [1], [0]]),
        name="wave",
    )
    lean = vw.Track(elbow, "translation", [0, 1], [(0, 1, 0), (1, 1, 0)], "step")
    lift = vw.Track(shoulder, "rotation", [0, 4], [(0, 0, 0), (0, 0, -80)])
    reach = vw.Animation(lean, lift, name="<b>reach", playing=False)
    return vw.Scene(shape, shoulder, animations=[wave, reach]), vw.Camera((0, 1, 5), (0, 1, 0))


def every_kind():
    """Animate a field of a node, geometry, material, texture, mesh, light and camera."""
    box, ball, cone = scenes.solids()
    box.material.texture = texture = vw.Texture(scenes.checker())
    ball.geometry = mesh = vw.Mesh(ball.mesh.positions, ball.mesh.triangles)
    sheared = vw.Group(box, local_matrix=[(1, 0.4, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)])
    light = vw.Light(position=(1, 2, 3, 1))
    camera = scenes.oblique_camera()
    rig = vw.Group(camera)
    changes = [
        (sheared, "rotation", (0, 0, 0), (20, 100, 0)),
        (sheared, "scaling", 1, (1, 1.5, 1)),
        (cone.geometry, "height", 1, 2.5),
        (cone.material, "diffuse", "teal", "#ffff0080"),
        (texture, "transform", np.eye(3), np.diag([3, 2, 1])),
        (mesh, "positions", mesh.positions, mesh.positions * (0.5, 1.6, 1)),
        (light, "position", (1, 2, 3, 1), (-3, 1, 2, 1)),
        (camera, "azimuth", 10, 50),
        (rig, "translation", (0, 0, 0), (0, 0.5, 1)),
    ]
    tracks = [vw.Track(target, field, [0, 2], key_values) for target, field, *key_values in changes]
    tracks.append(vw.Track(cone, "visible", [0, 1.5], [True, False], "step"))
    scene = vw.Scene(sheared, ball, cone, light, rig, background="black")
    return scene.update(animations=[vw.Animation(*tracks)]), camera


def fading():
    """Fade shapes between the opaque pass and the blend pass, with no sample between the keys."""
    times = np.arange(0, 1400, 2)  # With this many keys, the browser gets the keys alone.
    box, ball, cone = scenes.solids()
    glass = ball.material = vw.PhysicalMaterial(base_color="gold", roughness=0.2)
    mesh = cone.geometry = vw.Mesh(cone.mesh.positions, cone.mesh.triangles)
    mesh.colors = opaque_colors = np.tile((0.2, 0.9, 0.2, 1), (len(mesh.positions), 1))
    tracks = (
        vw.Track(box.material, "opacity", times, np.resize([1, 0], len(times))),
        vw.Track(glass, "transmission", times, np.resize([0, 1], len(times))),
        vw.Track(mesh, "colors", [0, 2], [opaque_colors, opaque_colors * (1, 1, 1, 0)]),
    )
    scene = vw.Scene(box, ball, cone, background="navy", animations=[vw.Animation(*tracks)])
    scene.ground = False  # Between two such keys, the glass casts a shadow if it does at either.
    return scene, scenes.oblique_camera()
