"""A loaded mesh has the file's own faces, and picking answers in the file's numbers."""

import numpy as np
import pytest

import vwnotebook as vw

CORNERS = [(0, 0), (2, 0), (2, 2), (0, 2), (4, 0), (4, 2), (3, 0.5), (1, 3), (5, 1), (6, 0), (6, 2)]
FACES = [(0, 1, 2, 3), (1, 4, 5, 6, 2), (3, 2, 7), (9, 10, 5, 8)]
VERTEX_LINES = "".join(f"{x} {y} 0\n" for x, y in CORNERS)
FACE_TEXTS = [" ".join(map(str, face)) for face in FACES]
COLORED_FACE_LINES = "".join(
    f"{len(face)} {row} {50 * i} 9 9\n" for i, (face, row) in enumerate(zip(FACES, FACE_TEXTS))
)
FILES = {
    "a.obj": "".join(f"v {line}\n" for line in VERTEX_LINES.splitlines())
    + "vt 0 0\nvt 1 0\nvt 0 1\nvt 1 1\n"
    + "".join(
        f"f {' '.join(f'{vertex + 1}/{i + 1}' for vertex in face)}\n"
        for i, face in enumerate(FACES)
    ),
    "a.off": f"OFF\n11 4 0\n{VERTEX_LINES}{COLORED_FACE_LINES}",
    "a.ply": "ply\nformat ascii 1.0\nelement vertex 11\n"
    + "".join(f"property float {axis}\n" for axis in "xyz")
    + "element face 4\nproperty list uchar int vertex_indices\n"
    + "".join(f"property uchar {name}\n" for name in ("red", "green", "blue"))
    + f"end_header\n{VERTEX_LINES}{COLORED_FACE_LINES}",
    "a.x3d": f"<X3D><Scene><Shape><IndexedFaceSet convex='false' coordIndex='{' -1 '.join(FACE_TEXTS)}'>"
    f"<Coordinate point='{VERTEX_LINES}'/></IndexedFaceSet></Shape></Scene></X3D>",
}


@pytest.mark.parametrize("name", FILES)
def test_faces_values_and_picks_are_the_files(load, name):
    scene = load(name, FILES[name])
    (shape,) = scene.shapes()
    mesh = shape.mesh
    for face, expected in zip(mesh.faces, FACES, strict=True):
        indices = [CORNERS.index(tuple(xy)) for xy in mesh.positions[face, :2].tolist()]
        assert np.roll(indices, -indices.index(expected[0])).tolist() == list(expected)
    camera = vw.Camera((3, 1, 4), (3, 1, 0), fovy=90)
    view = vw.View(scene, camera, size=(80, 80))
    for _ in range(2):
        shape.scalars = [5, 6, 7, 8]
        event = view.click(31, 47)
        assert (event.face, event.vertex, event.value) == (1, 1, 6)
        shape.scalars = [x for x, _ in CORNERS]
        assert view.click(31, 47).value == pytest.approx(2.15)
        mesh.positions = mesh.positions + 0  # The numbering must survive an edit.


def test_a_primitives_faces_are_its_quads():
    assert vw.Box().mesh.faces.shape == (6, 4)
    assert len(vw.Sphere(slices=5, stacks=4).mesh.faces) == 20


def test_new_faces_end_the_files_numbering(load):
    mesh = load("a.obj", FILES["a.obj"]).shapes()[0].mesh
    last = len(mesh.positions) - 1
    mesh.faces = [(last, 0, 3)]
    view = vw.View(mesh, vw.Camera((4.5, 1.9, 9), (4.5, 1.9, 0), fovy=1), size=(9, 9))
    mesh.positions = np.vstack([mesh.positions[:-1], (5, 2, 0)])
    assert view.click(4, 4).vertex == last
