"""GLSL and rays in NumPy, at 640x480."""

import timeit

import models
import trimesh
from drawing import EYE, fastest

import vwnotebook as vw

SAMPLE = 300  # trimesh gets one ray in so many, as all would take it too long


def row(work, ours, what, other):
    return [work, f"{ours:.3f} s", f"{what}: {other:.3f} s", f"{ours / other:.3g}"]


def table():
    yield ["work", "vwnotebook", "beside", "ratio"]
    ball = vw.shaders.preview_shape(vw.shaders.phong())
    bare = vw.Shape(ball.geometry, ball.material)
    built_in = fastest(lambda: vw.render(bare))
    for name, thing in (
        ("Phong in GLSL, on a ball", ball),
        ("a 64-step ray marcher", vw.shaders.ray_marcher()),
    ):
        yield row(
            name, fastest(lambda t=thing: vw.render(t)), "the ball's built-in lighting", built_in
        )
    positions, _, _, quads = models.sheet(100_000)
    triangles = models.halves(quads)
    rays = vw.Camera(EYE, fovy=40).rays((640, 480))
    ours = fastest(lambda: vw.cast_rays(vw.Mesh(positions, triangles), *rays))
    peer = trimesh.ray.ray_triangle.RayMeshIntersector(
        trimesh.Trimesh(positions, triangles, process=False)
    )
    some = [table.reshape(-1, 3)[::SAMPLE] for table in rays]
    peer.intersects_first(*(table[:1] for table in some))
    theirs = SAMPLE * timeit.timeit(lambda: peer.intersects_first(*some), number=1)
    yield row("a picture's rays at 100,000 triangles", ours, "trimesh", theirs)
