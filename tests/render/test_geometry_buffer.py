"""A frame's `z`, `normals`, `shape_ids` and `face_ids`."""

import pickle

import numpy as np
import pytest
from inside_scenes import opencv_camera

import vwnotebook as vw
from vwnotebook.render import frame_source

SIZE = 60, 45


def three_shapes():
    box = vw.Shape(vw.Box(1.2)).translate(-1, 0, 0).rotate(30, (1, 1, 0))
    cone = vw.Shape(vw.Cone(0.6, 1.4, slices=7), normal_mode="face").translate(1, 0, 0)
    copies = vw.Copies(vw.Box(0.5), [(0, 1.2, 0), (0, -1.2, 0)], scales=[(1, -1, 2)])
    return vw.Scene(box, cone.scale(-1, 1, 1), copies, look="plain")


@pytest.mark.parametrize(
    "camera",
    [opencv_camera(SIZE), vw.Camera((2, 1, 5), projection="orthographic")],
    ids=["calibrated", "orthographic"],
)
def test_the_arrays_agree_with_the_rays_through_the_pixels(camera):
    scene = three_shapes()
    frame = vw.render(scene, camera, SIZE)
    hits = vw.cast_rays(scene, *camera.rays(SIZE))
    assert (frame.face_ids == hits.face).mean() > 0.995
    both = (frame.face_ids == hits.face) & (hits.face >= 0)
    assert set(frame.shape_ids[both].tolist()) == {0, 1, 2}
    assert [frame.shapes[i] for i in frame.shape_ids[both]] == hits.shape[both].tolist()
    depths = -vw.transforms.transform_points(camera.view_matrix, hits.point[both])[:, 2]
    np.testing.assert_allclose(frame.z[both], depths, rtol=2e-3)
    np.testing.assert_allclose(frame.normals[both], hits.normal[both], atol=1e-3)


def test_the_background_has_no_depth_normal_or_ids():
    frame = vw.render(three_shapes(), size=SIZE)
    assert (frame.z[0, 0], frame.shape_ids[0, 0], frame.face_ids[0, 0]) == (np.inf, -1, -1)
    assert not frame.normals[0, 0].any()
    assert (np.isfinite(frame.z) == (frame.depth < 1)).all()


def test_antialiasing_glass_and_edges_change_none_of_them():
    scene, camera = three_shapes(), vw.Camera((0, 0, 6))
    plain = vw.render(scene, camera, SIZE)
    scene.set_style(edges=True)
    scene.add(vw.Shape(vw.Box((5, 5, 0.1)), (1, 1, 1, 0.3)).translate(0, 0, 2))
    dressed = vw.render(scene, camera, SIZE, antialias=True)
    assert (dressed.face_ids == plain.face_ids).all()
    np.testing.assert_allclose(dressed.z, plain.z, rtol=1e-3)


def test_they_cost_nothing_until_read_and_are_of_the_scene_as_it_was(monkeypatch):
    calls = []
    draw = frame_source.draw_geometry_buffer

    def count_and_draw(view):
        calls.append(view)
        return draw(view)

    monkeypatch.setattr(frame_source, "draw_geometry_buffer", count_and_draw)
    box = vw.Shape(vw.Box(2))
    frame = vw.render(box, vw.Camera((0, 0, 5)), (21, 21), look="plain")
    box.translate(0, 0, -3)
    assert not calls
    assert frame.z[10, 10] == pytest.approx(4)
    assert frame.normals[10, 10].tolist() == [0, 0, 1]
    assert len(calls) == 1


def test_the_shapes_are_the_users_own_whatever_the_keywords():
    scene = three_shapes()
    assert vw.render(scene, size=SIZE, color="red", background="black").shapes == (*scene,)


def test_a_pickled_frame_keeps_the_arrays_once_they_are_read():
    frame = vw.render(three_shapes(), size=SIZE)
    assert not hasattr(pickle.loads(pickle.dumps(frame)), "z")
    assert frame.z.shape == SIZE[::-1]
    restored = pickle.loads(pickle.dumps(frame))
    assert (restored.z == frame.z).all()
    assert (restored.shape_ids == frame.shape_ids).all()


def test_a_figure_numbers_the_shapes_of_all_its_panels():
    shapes = vw.Shape(vw.Box()), vw.Shape(vw.Sphere())
    frame = vw.Figure(list(shapes), size=(120, 60)).snapshot()
    left, right = np.split(frame.shape_ids, 2, axis=1)
    assert (frame.shapes[left.max()], frame.shapes[right.max()]) == shapes
