"""Writes what Python sends and what it makes of it, for the front end's tests to match."""

import base64
import itertools
import json
import sys
from pathlib import Path

import numpy as np

import vwnotebook as vw
from vwnotebook.geometry.draw_styles import DrawStyle, styled
from vwnotebook.geometry.mesh import mesh_data_of
from vwnotebook.view.wire.camera import CameraLink
from vwnotebook.view.wire.scene import SceneWire
from vwnotebook.view.wire.store import Store

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent.parent / "tests"))
import edits  # noqa: E402


def random_camera(rng):
    return vw.Camera(
        rng.normal(size=3) * 6,
        rng.normal(size=3),
        fovy=rng.uniform(20, 100),
        projection=str(rng.choice(["perspective", "orthographic"])),
        near=rng.choice([None, 0.5]),
        far=rng.choice([None, 90]),
        viewport=(0.1, 0.2, *rng.uniform(0.3, 0.8, 2)),
        widen=rng.random() < 0.5,
    )


def history(rng):
    """Each message of a scene under edit, with the shot that it should add up to."""
    view, store = vw.View(scene := vw.Scene(), size=(300, 200)), Store()
    wire = SceneWire(view.draw_list, store, lambda _: True)
    for _ in range(120):
        for _ in range(rng.choice([1, 1, 3, 12])):
            edits.edit(scene, rng)
        view.camera = random_camera(rng)
        shot = view.shot()
        state = wire.news() | store.news()
        wire.let_go()
        yield {
            "state": state | {"_camera": CameraLink(view.camera).state(view.draw_list)},
            "shapes": [
                {
                    "world": shot.placements.matrices[item.placement].T,
                    "diffuse": shot.material(item, "diffuse"),
                    "corner": item.mesh_data.positions[0],
                }
                for item in shot.shapes
            ],
            "lights": [light.position for light in shot.lights],
            "view": shot.view_matrix.T,
            "projection": shot.projection_matrix.T,
            "viewport": shot.viewport,
        }


def styles(rng):
    """Meshes in every style, with the attributes at the corners of what is drawn."""
    meshes = [vw.Cylinder(slices=7).mesh, vw.Sphere(slices=9, stacks=5).mesh, vw.Box().mesh]
    meshes = [vw.Mesh(m.positions + rng.normal(size=3), m.triangles) for m in meshes]
    meshes.append(vw.Mesh(rng.normal(size=(9, 3)), [rng.permutation(9)[:3] for _ in range(12)]))
    meshes.append(vw.Mesh.grid(*np.indices((3, 4)), rng.normal(size=(3, 4))))
    modes = ("solid", "wireframe", "points"), ("auto", "vertex", "face")
    for mesh, angle, *style in itertools.product(meshes, (0, 30, 70, 180), *modes):
        plain = mesh_data_of(mesh.update(crease_angle=angle))
        (mesh_data,) = styled([(plain, DrawStyle(*style))])
        yield {
            "positions": plain.positions,
            "triangles": plain.triangles,
            "faceOf": plain.face_of,
            "creaseAngle": angle,
            "shape": {"drawMode": style[0], "normalMode": style[1], "shading": "gouraud"},
            "normals": mesh_data.normals[mesh_data.triangles],
            "counts": [getattr(mesh_data, kind).size for kind in ("triangles", "lines", "points")],
        }


def pieces(rng):
    """A resource that is too large for one pack, and the sum of its numbers."""
    store, table = Store(), rng.integers(0, 2**31, 1_100_001, np.int32)
    yield {"id": store.hold(table), "state": store.news(), "sum": int(table.sum(dtype=np.int64))}


def plain_json(value):
    if isinstance(value, bytes):
        return {"base64": base64.b64encode(value).decode()}
    return np.ravel(value).tolist()


(HERE / "built").mkdir(exist_ok=True)
for make in history, styles, pieces:
    cases = list(make(np.random.default_rng(0)))
    (HERE / f"built/{make.__name__}.json").write_text(json.dumps(cases, default=plain_json))
