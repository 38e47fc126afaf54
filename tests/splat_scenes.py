"""Scenes of Gaussian splats. Each is (scene, camera)."""

import numpy as np
import scenes

import vwnotebook as vw


def cloud(count=300, seed=0, degree=0, size=0.12, **fields):
    """Return a ball of random splats, with spherical harmonics up to a degree."""
    rng = np.random.default_rng(seed)
    harmonics = 0.4 * rng.normal(size=(count, (degree + 1) ** 2 - 1, 3)) if degree else None
    return vw.Splats(
        rng.normal(scale=0.5, size=(count, 3)),
        size * rng.uniform(0.2, 1.5, (count, 3)),
        rng.normal(size=(count, 4)),
        rng.uniform(0.3, 1, count),
        colors=rng.random((count, 3)),
        harmonics=harmonics,
        **fields,
    )


def alone():
    return vw.Scene(cloud()), None


def every_degree():
    """Overlap clouds of each degree, which are turned, stretched and mirrored."""
    clouds = [
        cloud(80, degree, degree, antialiased=degree == 1).translate(degree - 1.5, 0, 0)
        for degree in range(4)
    ]
    clouds[2].rotate(70, (1, 1, 0))
    clouds[3].scale(-1, 1.6, 0.7)
    return vw.Scene(*clouds, background="white"), scenes.oblique_camera()


def among_solids():
    return vw.Scene(*scenes.solids(), cloud(degree=1).scale(2, 1, 1.5)), scenes.oblique_camera()


def among_panes():
    scene, camera = scenes.crossing_panes()
    return scene.add(cloud()), camera


def behind_glass():
    glass = vw.PhysicalMaterial(transmission=1, roughness=0.2, thickness=1)
    ball = vw.Shape(vw.Sphere(0.7), glass).translate(0.5, 0.5, 1.3)
    return vw.Scene(cloud().scale(1.5), ball), scenes.oblique_camera()


def cut_in_fog():
    fields = {"fog": (12, "grey"), "clip_planes": [(-1, 0, 0, 0.3)], "background": "transparent"}
    camera = scenes.oblique_camera(projection="orthographic", viewport=(0.1, 0.2, 0.8, 0.7))
    return vw.Scene(vw.Billboard(cloud(degree=2)), **fields), camera


def from_inside():
    return vw.Scene(cloud(600, size=0.05)), vw.Camera((0.2, 0.1, 0.7), near=0.2, shift=(0.1, 0))


def far_from_the_origin():
    return vw.Scene(cloud().translate(512345.1, 300, 5412345.7)), None


SCENES = (
    alone,
    every_degree,
    among_solids,
    among_panes,
    behind_glass,
    cut_in_fog,
    from_inside,
    far_from_the_origin,
)
