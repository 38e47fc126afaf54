"""Scenes that are just large enough to be sent behind a poster, and drawn coarsely with no GPU."""

import numpy as np

import vwnotebook as vw


def rough_ball(slices=500):
    """Return a mesh of about `slices` squared triangles, with irregular numbers and no normals."""
    ball = vw.Sphere(slices=slices, stacks=slices // 2).mesh
    radii = np.random.default_rng(0).normal(1, 1e-4, (len(ball.positions), 1))
    return vw.Mesh(ball.positions * radii, ball.triangles)


def red_ball(slices=500):
    return vw.Shape(rough_ball(slices), vw.Material(diffuse="red"))
