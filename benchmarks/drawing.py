"""`vw.render` beside pyvista off screen: from arrays to a 640x480 picture, and a second picture."""

import timeit
from pathlib import Path

import models
import numpy as np
import pyvista

import vwnotebook as vw

EYE = (13, 15, 19)
LOOKS = Path(__file__).parent.parent.parent / "shared" / "looks"


def fastest(job):
    return min(timeit.repeat(job, number=1, repeat=5))


def ours(positions, normals, triangles):
    material = vw.Material(specular="white", shininess=40)
    shape = vw.Shape(vw.Mesh(positions, triangles, normals=normals), material)
    camera = vw.Camera(EYE, fovy=40)
    vw.render(shape, camera)
    return lambda: vw.render(shape, camera.update(azimuth=camera.azimuth + 1)).color


def theirs(positions, normals, triangles):
    pyvista.close_all()
    mesh = pyvista.PolyData.from_regular_faces(positions, triangles)
    mesh.point_data.active_normals = normals
    plotter = pyvista.Plotter(off_screen=True, window_size=(640, 480), lighting="none")
    plotter.disable_anti_aliasing()
    plotter.add_light(pyvista.Light(light_type="headlight"))
    plotter.add_mesh(mesh, smooth_shading=True, specular=1, specular_power=40)
    plotter.camera_position, plotter.camera.view_angle = [EYE, (0, 0, 0), (0, 1, 0)], 40
    plotter.screenshot()

    def again():
        plotter.camera.azimuth += 1
        plotter.render()
        return plotter.screenshot()

    return again


def table():
    yield ["scene", "vwnotebook", "pyvista", "vwnotebook, next picture", "pyvista, next picture"]
    for count in 10_000, 100_000, 1_000_000:
        positions, _, normals, quads = models.sheet(count)
        arrays = positions, normals, models.halves(quads)
        first = [fastest(lambda f=f, arrays=arrays: f(*arrays)) for f in (ours, theirs)]
        later = [fastest(f(*arrays)) for f in (ours, theirs)]
        cells = (
            text for a, b in (first, later) for text in (f"{a:.3f} s", f"{b:.3f} s ({b / a:.1f}x)")
        )
        yield [f"{count:,} triangles", *cells]
    places = np.random.default_rng(0).uniform(-50, 50, (10_000, 3))
    scene = vw.Scene(*(vw.Shape(vw.Box().mesh.copy()).translate(*place) for place in places))
    camera = vw.Camera().frame(scene)
    first = timeit.timeit(lambda: vw.render(scene, camera), number=1)
    yield [
        "10,000 boxes",
        f"{first:.3f} s",
        "",
        f"{fastest(lambda: vw.render(scene, camera)):.3f} s",
        "",
    ]
    for path in LOOKS.glob("**/*Helmet*.gl[bt]*"):
        scene, bare = vw.load(path), vw.load(path).set_style(material=vw.Material())
        first = timeit.timeit(lambda s=scene: vw.render(s), number=1)
        later, plain = (fastest(lambda s=s: vw.render(s)) for s in (scene, bare))
        yield [path.stem, f"{first:.3f} s", "", f"{later:.3f} s; {plain:.3f} s untextured", ""]
