import numpy as np
import pytest
from formats.tds_files import EVERYTHING, TRIANGLE, chunk, file, floats, mesh, node, shorts
from measures import area, area_vectors, world_triangles
from numpy.testing import assert_allclose
from PIL import Image

import vwnotebook as vw


def test_hierarchy_pivots_and_instances(load):
    stored = np.add(TRIANGLE[0], (5, 0, 0))
    tri = mesh("tri", stored, TRIANGLE[1], chunk(0x4160, floats(*np.eye(3), (5, 0, 0))))
    nodes = [
        node(7, "$$$DUMMY", instance="rig", at=(0, 0, 10), turn=(-np.pi / 2, 0, 0, 1)),
        node(8, "tri", 7, pivot=(2, 0, 0)),
        node(9, "tri", 8, instance="child", scale=(2, 2, 2)),
    ]
    scene = load("a.3ds", file([tri], nodes))
    assert scene.find("rig/tri/tri").mesh is scene.find("rig/tri/child").mesh
    # A quarter turn about the file's Z, which becomes Y. The child does not take the pivot.
    expected = [[(0, 10, 2), (0, 10, 0), (-1, 10, 2)], [(0, 10, 0), (0, 10, -4), (-2, 10, 0)]]
    assert_allclose(world_triangles(scene), expected, atol=1e-5)


def test_a_mirrored_matrix_changes_nothing_without_a_keyframer_and_is_undone_with_one(load):
    tri = mesh("tri", *TRIANGLE, chunk(0x4160, floats(*np.diag([-1, 1, 1]), (0, 0, 0))))
    for nodes in [], [node(0, "tri")]:
        scene = load("a.3ds", file([tri], nodes))
        assert_allclose(scene.bounds, [(0, 0, -1), (2, 0, 0)])
        assert_allclose(area_vectors(scene), [(0, 1, 0)])


@pytest.mark.parametrize(("masks", "smooth"), [((1, 3), True), ((1, 2), False), ((0, 0), False)])
def test_faces_smooth_across_a_seam_when_their_masks_meet(load, masks, smooth):
    points = [(-1, 0, 0), (0, -1, 1), (0, 1, 1), (0, 1, 1), (0, -1, 1), (1, 0, 0)]
    groups = chunk(0x4150, np.array(masks, "<u4").tobytes())
    scene = load("a.3ds", file([mesh("roof", points, [(0, 1, 2), (3, 4, 5)], inside_faces=groups)]))
    normal = vw.Viewer(scene, vw.Camera((-0.01, 5, 0), (-0.01, 0, 0))).click(319, 240).normal
    assert normal[1] == pytest.approx(1 if smooth else 0.5**0.5, abs=0.01)


def test_materials_lights_and_cameras(load):
    scene = load("a.3ds", EVERYTHING)
    assert scene.shapes()[0].material.diffuse == (1, 0, 0.2, 0.75)
    lamp, eye = scene["lamp"], scene["eye"]
    assert (lamp.position, lamp.diffuse, lamp.spot_cutoff, lamp.beam_width) == (
        (0, 9, 0, 1),
        (1, 0.5, 0, 1),
        30,
        10,
    )
    assert (eye.eye, eye.target, eye.up) == ((0, 1, 9), (0, 1, 0), (0, 1, 0))


def test_a_texture_is_found_by_its_dos_name_and_tiled_about_its_middle(load):
    Image.new("RGB", (2, 2)).save(load.folder / "LongWoodGrain.png")
    (shape,) = load("a.3ds", EVERYTHING).shapes()
    assert shape.material.texture.size == (2, 2)
    assert shape.mesh.uvs.tolist() == [[-1, 0], [2, 0], [-1, 1]]


def test_a_loop_of_parents_is_refused(load):
    with pytest.raises(vw.LoadError, match="its own ancestor"):
        load("a.3ds", file([mesh("tri", *TRIANGLE)], [node(0, "tri", 1), node(1, "tri", 0)]))


def test_a_master_scale_is_noted_and_not_applied(load):
    scene = load("a.3ds", file([chunk(0x0100, floats(2.5)), mesh("tri", *TRIANGLE)]))
    assert (area(scene), "master scale of 2.5" in scene.notes[0]) == (1, True)


def test_a_node_with_no_tracks_leaves_its_mesh_in_place(load):
    moved = mesh(
        "tri",
        np.add(TRIANGLE[0], (5, 0, 0)),
        TRIANGLE[1],
        chunk(0x4160, floats(*np.eye(3), (5, 0, 0))),
    )
    bare = chunk(0xB002, chunk(0xB010, "tri", shorts(0, 0, 0xFFFF)), chunk(0xB013, floats(1, 1, 1)))
    assert_allclose(load("a.3ds", file([moved], [bare])).bounds, [(5, 0, -1), (7, 0, 0)], atol=1e-6)
