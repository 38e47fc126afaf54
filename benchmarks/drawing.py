"""Times `vw.render` and off-screen pyvista, from arrays to a 640x480 picture and to the next."""

import timeit
from functools import partial
from pathlib import Path

import models
import numpy as np
import pyvista

import vwnotebook as vw

EYE = (13, 15, 19)
PUBLIC_MODELS = Path(__file__).parent.parent.parent / "shared" / "looks"


def best_seconds(function):
    """Call a function five times, and return its shortest time."""
    return min(timeit.repeat(function, number=1, repeat=5))


def draw_with_vwnotebook(positions, normals, triangles):
    """Draw a first picture, and return a function that orbits by a degree and draws again."""
    material = vw.Material(specular="white", shininess=40)
    shape = vw.Shape(vw.Mesh(positions, triangles, normals=normals), material)
    scene = vw.Scene(shape, look="plain")
    camera = vw.Camera(EYE, fovy=40)
    vw.render(scene, camera)
    return lambda: vw.render(scene, camera.update(azimuth=camera.azimuth + 1)).color


def draw_with_pyvista(positions, normals, triangles):
    """Do as `draw_with_vwnotebook` does, with pyvista."""
    pyvista.close_all()
    mesh = pyvista.PolyData.from_regular_faces(positions, triangles)
    mesh.point_data.active_normals = normals
    plotter = pyvista.Plotter(off_screen=True, window_size=(640, 480), lighting="none")
    plotter.disable_anti_aliasing()
    plotter.add_light(pyvista.Light(light_type="headlight"))
    plotter.add_mesh(mesh, smooth_shading=True, specular=1, specular_power=40)
    plotter.camera_position, plotter.camera.view_angle = [EYE, (0, 0, 0), (0, 1, 0)], 40
    plotter.screenshot()

    def draw_next():
        plotter.camera.azimuth += 1
        plotter.render()
        return plotter.screenshot()

    return draw_next


def _comparison_cells(our_seconds, their_seconds):
    return [f"{our_seconds:.3f} s", f"{their_seconds:.3f} s ({their_seconds / our_seconds:.1f}x)"]


def _sheet_row(triangle_count):
    positions, _, normals, quads = models.sheet(triangle_count)
    arrays = positions, normals, models.triangulate(quads)
    renderers = draw_with_vwnotebook, draw_with_pyvista
    first_seconds = [best_seconds(partial(draw, *arrays)) for draw in renderers]
    next_seconds = [best_seconds(draw(*arrays)) for draw in renderers]
    return [
        f"{triangle_count:,} triangles",
        *_comparison_cells(*first_seconds),
        *_comparison_cells(*next_seconds),
    ]


def _boxes_row():
    positions = np.random.default_rng(0).uniform(-50, 50, (10_000, 3))
    boxes = (vw.Shape(vw.Box().mesh.copy()).translate(*position) for position in positions)
    scene = vw.Scene(*boxes, look="plain")
    render = partial(vw.render, scene, vw.Camera().frame(scene))
    first_seconds = timeit.timeit(render, number=1)
    next_seconds = best_seconds(render)
    return ["10,000 boxes", f"{first_seconds:.3f} s", "", f"{next_seconds:.3f} s", ""]


def _textured_model_row(path):
    textured = vw.load(path).update(look="plain")
    untextured = vw.load(path).update(look="plain").set_style(material=vw.Material())
    first_seconds = timeit.timeit(partial(vw.render, textured), number=1)
    next_seconds = best_seconds(partial(vw.render, textured))
    untextured_seconds = best_seconds(partial(vw.render, untextured))
    next_cell = f"{next_seconds:.3f} s; {untextured_seconds:.3f} s untextured"
    return [path.stem, f"{first_seconds:.3f} s", "", next_cell, ""]


def table():
    """Yield the table's header and rows, as lists of text."""
    yield ["scene", "vwnotebook", "pyvista", "vwnotebook, next picture", "pyvista, next picture"]
    for triangle_count in 10_000, 100_000, 1_000_000:
        yield _sheet_row(triangle_count)
    yield _boxes_row()
    for path in PUBLIC_MODELS.glob("**/*Helmet*.gl[bt]*"):
        yield _textured_model_row(path)
