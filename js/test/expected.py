"""Write what Python sends, and what it computes from that, for the front end's tests to match."""

import base64
import itertools
import json
import shutil
import sys
from pathlib import Path

import numpy as np

import vwnotebook as vw
from vwnotebook.drawlist.colorbars import Colorbar
from vwnotebook.geometry.draw_styles import DrawStyle, apply_styles
from vwnotebook.geometry.mesh import mesh_data_of
from vwnotebook.scene.nodes.shape import coloring_of
from vwnotebook.view.wire.camera import CameraLink
from vwnotebook.view.wire.scene import SceneWire
from vwnotebook.view.wire.store import Pack, Store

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
    """Yield each message of a scene under edit, with the frame that it should add up to."""
    scene = vw.Scene()
    view = vw.View(scene, size=(300, 200))
    store = Store()
    wire = SceneWire(view.draw_list, store, lambda _: True)
    for _ in range(120):
        for _ in range(rng.choice([1, 1, 3, 12])):
            edits.apply_random_edit(scene, rng)
        view.camera = random_camera(rng)
        render_view = view.shot()
        state = wire.changed_state() | store.changed_state()
        wire.release_unused()
        yield {
            "state": state | {"_camera": CameraLink(view.camera).state(view.draw_list)},
            "shapes": [
                {
                    "world": render_view.placements.matrices[item.placement].T,
                    "diffuse": np.float32(item.node.color[:3]),
                    "corner": item.mesh_data.positions[0],
                }
                for item in render_view.shapes
                if item.cut is None
            ],
            "lineCounts": [
                len(item.mesh_data.lines)
                for item in render_view.edges
                if not item.is_outline and item.cut is None
            ],
            "lights": [light.position for light in render_view.lights],
            "view": render_view.view_matrix.T,
            "projection": render_view.projection_matrix.T,
            "viewport": render_view.viewport,
        }


def styles(rng):
    """Yield meshes in every style, with the normals at the corners of what is drawn."""
    meshes = [vw.Cylinder(slices=7).mesh, vw.Sphere(slices=9, stacks=5).mesh, vw.Box().mesh]
    meshes = [vw.Mesh(mesh.positions + rng.normal(size=3), mesh.triangles) for mesh in meshes]
    meshes.append(vw.Mesh(rng.normal(size=(9, 3)), [rng.permutation(9)[:3] for _ in range(12)]))
    meshes.append(vw.Mesh.grid(*np.indices((3, 4)), rng.normal(size=(3, 4))))
    cases = itertools.product(
        meshes, (0, 30, 70, 180), ("solid", "wireframe", "points"), ("auto", "vertex", "face")
    )
    for mesh, angle, draw_mode, normal_mode in cases:
        unstyled = mesh_data_of(mesh.update(crease_angle=angle))
        (mesh_data,) = apply_styles([(unstyled, DrawStyle(draw_mode, normal_mode))])
        yield {
            "positions": unstyled.positions,
            "triangles": unstyled.triangles,
            "faceOfTriangle": unstyled.face_of_triangle,
            "creaseAngle": angle,
            "shape": {"drawMode": draw_mode, "normalMode": normal_mode, "shading": "gouraud"},
            "normals": mesh_data.normals[mesh_data.triangles],
            "counts": [getattr(mesh_data, kind).size for kind in ("triangles", "lines", "points")],
        }


def pieces(rng):
    """Yield a resource that is too large for one pack, and the sum of its numbers."""
    store = Store()
    table = rng.integers(0, 2**31, 1_100_001, np.int32)
    yield {
        "id": store.acquire(table),
        "state": store.changed_state(),
        "sum": int(table.sum(dtype=np.int64)),
    }


def compressed_packs(rng):
    """Yield the compressed state of arrays of many shapes, and each array's bytes by its id."""
    store = Store(defers_large_packs=True)
    arrays = [
        rng.integers(-(2**31), 2**31, (200_001, 3), np.int32),
        rng.normal(size=(30_001, 5, 4)).astype(np.float16),
        np.array([np.nan, np.inf, -0.0, 1e-45] * 20_000, np.float32),
        *(rng.normal(size=(count, 2)).astype(np.float32) for count in range(4000, 4020)),
    ]
    contents = {store.acquire(array): array.tobytes() for array in arrays}
    state = {
        name: value.encode_compressed() if isinstance(value, Pack) else value
        for name, value in store.changed_state().items()
    }
    yield {"state": state, "contents": contents}


def ticks(rng):
    """Yield colour limits of all sizes, and the ticks that their bars have."""
    shape = vw.Shape(vw.Box(), scalars=np.arange(1, 7))
    for _ in range(600):
        size = 10.0 ** rng.integers(-9, 10)
        low = size * rng.choice([rng.normal(), rng.integers(-3, 4)])
        high = low + size * rng.choice([10 ** rng.uniform(-3, 8), rng.integers(1, 12)])
        norm = "log" if low > 0 and rng.random() < 0.7 else "linear"
        bar = Colorbar.of(coloring_of(shape.update(limits=(low, high), norm=norm)))
        labels = [label for _, label in bar.ticks]
        yield {"low": low, "high": high, "isLog": norm == "log", "labels": labels}


def to_json(value):
    if isinstance(value, bytes):
        return {"base64": base64.b64encode(value).decode()}
    return np.ravel(value).tolist()


shutil.rmtree((HERE / "built"), ignore_errors=True)  # or a test that was renamed would still run
(HERE / "built").mkdir()
for generate_cases in (history, styles, pieces, compressed_packs, ticks):
    cases = list(generate_cases(np.random.default_rng(0)))
    (HERE / f"built/{generate_cases.__name__}.json").write_text(json.dumps(cases, default=to_json))
