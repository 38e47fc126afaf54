"""Faces that a file stores twice, with opposite windings."""

import numpy as np
import pytest
from formats import writers
from formats.writers import CUBE, MTL, SIDES
from measures import area, hues, transparency_at

import vwnotebook as vw

pytestmark = pytest.mark.usefixtures("plain_look")

POLYGON_WRITERS = {
    "a.obj": writers.obj,
    "a.off": writers.off,
    "a.ply": writers.ply,
    "a.x3d": writers.x3d,
    "a.dae": writers.dae,
}
TRIANGLE_WRITERS = {
    "a.stl": writers.binary_stl,
    "a.3ds": writers.three_ds,
    "a.3dxml": writers.three_dxml,
}
SLOPED_L = [
    (x, y, 0.23 * x - 0.17 * y) for x, y in [(2, 0), (2, 1), (1, 1), (1, 2), (0, 2), (0, 0)]
]
FRONT = vw.Camera((2, 2, 6), (1, 1, 0))
BACK = vw.Camera((-1, 2, -6), (1, 1, 0))


@pytest.fixture
def write_and_load(load):
    (load.folder / "a.mtl").write_text(MTL)
    all_writers = POLYGON_WRITERS | TRIANGLE_WRITERS
    return lambda name, *content: load(name, all_writers[name](*content))


@pytest.mark.parametrize("name", POLYGON_WRITERS | TRIANGLE_WRITERS)
def test_each_side_shows_its_own_colour(write_and_load, name):
    faces = [(0, 1, 2, 5), (2, 3, 4, 5)]
    # The other side has vertices of its own, and is cut along the other diagonals.
    reverse = [np.add(face[::-1], 6) for face in faces]
    scene = write_and_load(name, SLOPED_L * 2, {"red": faces, "blue": reverse})
    assert (hues(scene, FRONT), hues(scene, BACK)) == ({"red"}, {"blue"})


@pytest.mark.parametrize("name", POLYGON_WRITERS)
def test_faces_that_are_not_doubled_still_show_from_behind(write_and_load, name):
    apart = [(x + 1.3, y + 1.3, z) for x, y, z in SLOPED_L]
    scene = write_and_load(
        name, SLOPED_L + apart, {"red": [range(6), (8, 9, 10)], "blue": [range(6)[::-1]]}
    )
    assert (hues(scene, FRONT), hues(scene, BACK)) == ({"red"}, {"red", "blue"})
    assert hues(scene, vw.Camera((0.5, 0.5, -5), (0.5, 0.5, 0), fovy=5)) == {"blue"}
    assert area(scene) == pytest.approx(6.5 * np.linalg.norm((0.23, 0.17, 1)))


def test_solids_that_touch_stay_one_shape_each(write_and_load):
    points = CUBE + [(x + 2, y, z) for x, y, z in CUBE]
    for faces in SIDES, writers.fans(SIDES), writers.fans([*SIDES[:5], np.roll(SIDES[5], 1)]):
        scene = write_and_load("a.obj", points, {"red": faces, "blue": np.add(faces, 8)})
        assert [(type(node), node.cull_back_faces) for node in scene] == [(vw.Shape, False)] * 2


@pytest.mark.parametrize(
    "normals",
    ["s 1\nf 1 2 3 4\nf 4 3 2 1", "vn 0 0 1\nf 1//1 2//1 3//1 4//1\nf 4//1 3//1 2//1 1//1"],
)
def test_both_sides_are_lit_whatever_their_normals(load, normals):
    scene = load("a.obj", f"v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n{normals}\n")
    for z in 3, -3:
        frame = vw.render(scene, vw.Camera((0, 0, z)), (20, 20))
        assert frame.color[frame.depth < 1][:, :3].min() > 200


def test_normals_that_would_cancel_keep_to_their_own_side():
    mesh = vw.Mesh([(0, 0, 0), (1, 0, 0.3), (0, 1, 0.1)], [(0, 1, 2), (2, 1, 0)], crease_angle=180)
    for mode in "auto", "vertex":
        frame = vw.render(vw.Shape(mesh, normal_mode=mode), vw.Camera(), (40, 40))
        assert frame.color[frame.depth < 1][:, :3].min() > 190


def test_doubled_glass_blends_once(load):
    (load.folder / "a.mtl").write_text("newmtl red\nKd 1 0 0\nd 0.5\n")
    scene = load("a.obj", writers.obj(SLOPED_L, {"red": [range(6), range(6)[::-1]]}))
    assert transparency_at(scene, (0.5, 0.6, 0)) == pytest.approx(0.5, abs=0.01)


def test_meshes_that_are_placed_apart_do_not_double_each_other(load):
    front, back = (
        writers.x3d(SLOPED_L, {"red": [face]})
        .removeprefix("<X3D><Scene>")
        .removesuffix("</Scene></X3D>")
        for face in (range(6), range(6)[::-1])
    )
    scene = load(
        "a.x3d",
        f'<X3D><Scene>{front}<Transform translation="5 0 0">{back}</Transform></Scene></X3D>',
    )
    assert [shape.cull_back_faces for shape in scene.shapes()] == [False, False]


def test_doubled_faces_are_found_at_map_coordinates(write_and_load):
    far = np.add(SLOPED_L, (500_000, 0, 0)).round(2)
    scene = write_and_load(
        "a.obj",
        far,
        {"red": [(0, 1, 2, 5)], "green": [(2, 3, 4, 5)], "blue": [(5, 2, 1, 0), (5, 4, 3, 2)]},
    )
    assert [shape.cull_back_faces for shape in scene.shapes()] == [True] * 3


def test_a_shape_that_is_split_keeps_its_skin_and_its_tracks(tmp_path):
    faces = [(0, 1, 2), (2, 1, 0), (0, 2, 5)]
    joint = vw.Group(name="joint")
    glass = vw.PhysicalMaterial(base_color=(1, 0, 0, 0.5))
    skin = vw.Skin([joint], weights=np.ones((6, 1)))
    skinned = vw.Shape(vw.Mesh(SLOPED_L, faces), glass, skin=skin)
    moved = vw.Shape(vw.Mesh(np.add(SLOPED_L, 1), faces), glass)
    tracks = (
        vw.Track(node, "translation", [0, 2], [(0, 0, 0), (0, 0, 8)]) for node in (joint, moved)
    )
    vw.save(vw.Scene(skinned, joint, moved, animations=[vw.Animation(*tracks)]), tmp_path / "a.glb")
    scene = vw.load(tmp_path / "a.glb")
    assert len(scene.shapes()) == 4
    rest_bounds = scene.bounds
    scene.animations[0].time = 1
    assert np.allclose(scene.bounds - rest_bounds, (0, 0, 4), atol=1e-5)
