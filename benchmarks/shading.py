"""Times GLSL shaders and ray casting in NumPy, at 640x480."""

import timeit
from functools import partial

import models
import trimesh
from drawing import EYE, best_seconds

import vwnotebook as vw

RAY_STRIDE = 300  # trimesh casts only one ray in this many, since all would take it too long.


def _row(title, our_seconds, baseline, baseline_seconds):
    return [
        title,
        f"{our_seconds:.3f} s",
        f"{baseline}: {baseline_seconds:.3f} s",
        f"{our_seconds / baseline_seconds:.3g}",
    ]


def _shader_rows():
    ball = vw.shaders.preview_shape(vw.shaders.phong())
    built_in_seconds = best_seconds(
        partial(vw.render, vw.Shape(ball.geometry, ball.material), look="plain")
    )
    subjects = {
        "Phong in GLSL, on a ball": ball,
        "a 64-step ray marcher": vw.shaders.ray_marcher(),
    }
    for title, subject in subjects.items():
        seconds = best_seconds(partial(vw.render, subject, look="plain"))
        yield _row(title, seconds, "the ball's built-in lighting", built_in_seconds)


def _ray_casting_row():
    positions, _, _, quads = models.sheet(100_000)
    triangles = models.triangulate(quads)
    origins, directions = vw.Camera(EYE, fovy=40).rays((640, 480))
    our_seconds = best_seconds(
        lambda: vw.cast_rays(vw.Mesh(positions, triangles), origins, directions)
    )

    mesh = trimesh.Trimesh(positions, triangles, process=False)
    cast = trimesh.ray.ray_triangle.RayMeshIntersector(mesh).intersects_first
    sample_origins = origins.reshape(-1, 3)[::RAY_STRIDE]
    sample_directions = directions.reshape(-1, 3)[::RAY_STRIDE]
    cast(sample_origins[:1], sample_directions[:1])  # This builds trimesh's tree, untimed.
    sample_seconds = timeit.timeit(partial(cast, sample_origins, sample_directions), number=1)
    title = "a picture's rays at 100,000 triangles"
    return _row(title, our_seconds, "trimesh", RAY_STRIDE * sample_seconds)


def table():
    """Yield the table's header and rows, as lists of text."""
    yield ["work", "vwnotebook", "beside", "ratio"]
    yield from _shader_rows()
    yield _ray_casting_row()
