"""Scenes that move. Each gives (scene, camera)."""

import numpy as np
import scenes

import vwnotebook as vw


def arm(slices=12, rings=9):
    """A skinned tube that also swells, with two clips on the same joints."""
    up, around = np.meshgrid(np.linspace(0, 2, rings), np.linspace(0, 2 * np.pi, slices + 1))
    out = np.stack([np.cos(around), 0 * up, np.sin(around)], -1)
    mesh = vw.Mesh.grid(0.3 * out[..., 0], up, 0.3 * out[..., 2], normals=out)
    mesh.morphs = [0.3 * mesh.normals * np.sin(up.reshape(-1, 1) * np.pi / 2)]
    elbow = vw.Group(name="elbow").translate(0, 1, 0)
    shoulder = vw.Group(elbow, name="shoulder")
    share = np.clip(up.ravel() - 0.5, 0, 1)
    skin = vw.Skin([shoulder, elbow], weights=np.column_stack([1 - share, share]))
    look = vw.PhysicalMaterial(base_color="tomato", name="sleeve")
    shape = vw.Shape(mesh, look, name="arm", skin=skin, morph_weights=[0])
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
    """A track of each kind of thing that has fields."""
    box, ball, cone = scenes._solids()
    box.material.texture = texture = vw.Texture(scenes.checker())
    ball.geometry = mesh = vw.Mesh(ball.mesh.positions, ball.mesh.triangles)
    sheared = vw.Group(box, local_matrix=[(1, 0.4, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)])
    light, camera = vw.Light(position=(1, 2, 3, 1)), scenes._camera()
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
    tracks = [vw.Track(target, field, [0, 2], ends) for target, field, *ends in changes]
    tracks.append(vw.Track(cone, "visible", [0, 1.5], [True, False], "step"))
    scene = vw.Scene(sheared, ball, cone, light, rig, background="black")
    return scene.update(animations=[vw.Animation(*tracks)]), camera


def fading():
    """Shapes that move between the opaque and the blend pass, with no sample between the keys."""
    times = np.arange(0, 1400, 2)  # With this many keys, the browser gets the keys alone.
    box, ball, cone = scenes._solids()
    glass = ball.material = vw.PhysicalMaterial(base_color="gold", roughness=0.2)
    mesh = cone.geometry = vw.Mesh(cone.mesh.positions, cone.mesh.triangles)
    mesh.colors = opaque = np.tile((0.2, 0.9, 0.2, 1), (len(mesh.positions), 1))
    tracks = (
        vw.Track(box.material, "opacity", times, np.resize([1, 0], len(times))),
        vw.Track(glass, "transmission", times, np.resize([0, 1], len(times))),
        vw.Track(mesh, "colors", [0, 2], [opaque, opaque * (1, 1, 1, 0)]),
    )
    scene = vw.Scene(box, ball, cone, background="navy", animations=[vw.Animation(*tracks)])
    return scene, scenes._camera()
