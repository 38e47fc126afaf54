"""Times GLSL shaders and ray casting in NumPy, at 640x480."""

import timeit
from functools import partial

import models
import trimesh
from drawing import EYE, best_seconds

import vwnotebook as vw

RAYS_SIZE = 32, 24  # A whole picture's rays would take trimesh too long.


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


def _ray_casting_rows():
    positions, _, _, quads = models.sheet(100_000)
    triangles = models.triangulate(quads)
    camera = vw.Camera(EYE, fovy=40)

    def time_ours(rays):
        return best_seconds(lambda: vw.cast_rays(vw.Mesh(positions, triangles), *rays))

    seconds = time_ours(camera.rays((640, 480)))
    yield ["a picture's rays at 100,000 triangles", f"{seconds:.3f} s", "", ""]

    origins, directions = (array.reshape(-1, 3) for array in camera.rays(RAYS_SIZE))
    mesh = trimesh.Trimesh(positions, triangles, process=False)
    cast = trimesh.ray.ray_triangle.RayMeshIntersector(mesh).intersects_first
    cast(origins[:1], directions[:1])  # This builds trimesh's tree, untimed.
    seconds = timeit.timeit(partial(cast, origins, directions), number=1)
    title = f"{len(origins)} rays at the same triangles"
    yield _row(title, time_ours((origins, directions)), "trimesh", seconds)


def table():
    """Yield the table's header and rows, as lists of text."""
    yield ["work", "vwnotebook", "beside", "ratio"]
    yield from _shader_rows()
    yield from _ray_casting_rows()
