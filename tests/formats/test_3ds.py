"""The 3DS reader: hierarchy, smoothing groups, materials, lights and cameras."""

import numpy as np
import pytest
from formats import tds_files as tds
from measures import area, area_vectors, world_triangles
from numpy.testing import assert_allclose
from PIL import Image

import vwnotebook as vw


def triangle_at_x_5():
    stored_points = np.add(tds.TRIANGLE_POINTS, (5, 0, 0))
    matrix = tds.chunk(tds.MESH_MATRIX, tds.floats(*np.eye(3), (5, 0, 0)))
    return tds.mesh("tri", stored_points, tds.TRIANGLE_FACES, matrix)


def test_hierarchy_pivots_and_instances(load):
    nodes = [
        tds.node(
            7, "$$$DUMMY", instance="rig", position=(0, 0, 10), rotation=(-np.pi / 2, 0, 0, 1)
        ),
        tds.node(8, "tri", 7, pivot=(2, 0, 0)),
        tds.node(9, "tri", 8, instance="child", scale=(2, 2, 2)),
    ]
    scene = load("a.3ds", tds.file([triangle_at_x_5()], nodes))
    assert scene.find("rig/tri/tri").mesh is scene.find("rig/tri/child").mesh
    # A quarter turn about the file's Z, which becomes Y. The child does not take the pivot.
    expected = [[(0, 10, 2), (0, 10, 0), (-1, 10, 2)], [(0, 10, 0), (0, 10, -4), (-2, 10, 0)]]
    assert_allclose(world_triangles(scene), expected, atol=1e-5)


def test_a_mirrored_matrix_changes_nothing_without_a_keyframer_and_is_undone_with_one(load):
    mirrored = tds.mesh(
        "tri",
        *tds.TRIANGLE,
        tds.chunk(tds.MESH_MATRIX, tds.floats(*np.diag([-1, 1, 1]), (0, 0, 0))),
    )
    for nodes in [], [tds.node(0, "tri")]:
        scene = load("a.3ds", tds.file([mirrored], nodes))
        assert_allclose(scene.bounds, [(0, 0, -1), (2, 0, 0)])
        assert_allclose(area_vectors(scene), [(0, 1, 0)])


@pytest.mark.parametrize(("masks", "smooth"), [((1, 3), True), ((1, 2), False), ((0, 0), False)])
def test_faces_smooth_across_a_seam_when_their_masks_meet(load, masks, smooth):
    points = [(-1, 0, 0), (0, -1, 1), (0, 1, 1), (0, 1, 1), (0, -1, 1), (1, 0, 0)]
    groups = tds.chunk(tds.SMOOTHING_GROUPS, np.array(masks, "<u4").tobytes())
    roof = tds.mesh("roof", points, [(0, 1, 2), (3, 4, 5)], inside_faces=groups)
    scene = load("a.3ds", tds.file([roof]))
    normal = vw.Viewer(scene, vw.Camera((-0.01, 5, 0), (-0.01, 0, 0))).click(319, 240).normal
    assert normal[1] == pytest.approx(1 if smooth else 0.5**0.5, abs=0.01)


def test_materials_lights_and_cameras(load):
    scene = load("a.3ds", tds.EVERYTHING)
    assert scene.shapes()[0].material.diffuse == (1, 0, 0.2, 0.75)

    light = scene["lamp"]
    assert light.position == (0, 9, 0, 1)
    assert light.diffuse == (1, 0.5, 0, 1)
    assert (light.spot_cutoff, light.beam_width) == (30, 10)

    camera = scene["eye"]
    assert (camera.eye, camera.target, camera.up) == ((0, 1, 9), (0, 1, 0), (0, 1, 0))


def test_a_texture_is_found_by_its_dos_name_and_tiled_about_its_middle(load):
    Image.new("RGB", (2, 2)).save(load.folder / "LongWoodGrain.png")
    (shape,) = load("a.3ds", tds.EVERYTHING).shapes()
    assert shape.material.texture.size == (2, 2)
    assert shape.mesh.uvs.tolist() == [[-1, 0], [2, 0], [-1, 1]]


def test_a_loop_of_parents_is_refused(load):
    with pytest.raises(vw.LoadError, match="its own ancestor"):
        load(
            "a.3ds",
            tds.file(
                [tds.mesh("tri", *tds.TRIANGLE)], [tds.node(0, "tri", 1), tds.node(1, "tri", 0)]
            ),
        )


def test_a_master_scale_is_noted_and_not_applied(load):
    scene = load(
        "a.3ds",
        tds.file([tds.chunk(tds.MASTER_SCALE, tds.floats(2.5)), tds.mesh("tri", *tds.TRIANGLE)]),
    )
    assert area(scene) == 1
    assert "master scale of 2.5" in scene.notes[0]


def test_a_node_with_no_tracks_leaves_its_mesh_in_place(load):
    node_without_tracks = tds.chunk(
        tds.OBJECT_NODE, tds.node_header("tri"), tds.chunk(tds.PIVOT, tds.floats(1, 1, 1))
    )
    scene = load("a.3ds", tds.file([triangle_at_x_5()], [node_without_tracks]))
    assert_allclose(scene.bounds, [(5, 0, -1), (7, 0, 0)], atol=1e-6)
