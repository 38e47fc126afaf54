"""Casting rays at a scene, and picking with a BVH."""

import tracemalloc

import numpy as np
import pytest
import scenes
from measures import world_triangles
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook.query import ray_targets


def test_the_bvh_finds_what_trying_every_triangle_does(rng):
    count = rng.integers(1, 200)
    vertices = rng.normal(size=(count, 1, 3)) * 2 + rng.normal(size=(count, 3, 3))
    shape = vw.Shape(vw.Mesh(vertices.reshape(-1, 3), np.arange(3 * count))).translate(
        *rng.normal(size=3)
    )
    origins, directions = rng.normal(size=(2, 300, 3))
    a, b, c = world_triangles(shape).transpose(1, 0, 2)
    systems = np.stack(
        np.broadcast_arrays(b - a, c - a, -vw.transforms.normalize(directions)[:, None]), -1
    )
    u, v, t = np.linalg.solve(systems, (origins[:, None] - a)[..., None])[..., 0].transpose(2, 0, 1)
    t = np.where((u >= 0) & (v >= 0) & (u + v <= 1) & (t > 0), t, np.inf)
    hits = vw.cast_rays(shape, origins, directions)
    assert_allclose(hits.distance, t.min(1), rtol=1e-6)
    assert (hits.face == np.where(t.min(1) < np.inf, t.argmin(1), -1)).all()


@pytest.mark.parametrize(
    "make_scene",
    [scenes.textured, scenes.orthographic_viewport, scenes.map_coordinates, scenes.riding_camera],
)
def test_a_cameras_rays_hit_what_clicks_do(make_scene, rng):
    view = vw.View(*make_scene(), size=(80, 60))
    hits = vw.cast_rays(view.scene, *view.camera.rays(view.size))
    pixels = rng.permutation(np.argwhere(view.snapshot().depth < 1))[:9].tolist()
    agreeing = 0
    for y, x in pixels:
        click = view.click(x, y)
        if (
            (hits.shape[y, x], hits.face[y, x]) == (click.node, click.face)
            and np.allclose(hits.point[y, x], click.point, rtol=0, atol=1e-2)
            and abs(hits.normal[y, x] @ click.normal) > 0.999
        ):
            agreeing += 1
    assert agreeing >= 8


def test_rays_follow_edits_leave_surfaces_and_report_misses():
    box = vw.Shape(vw.Box())
    scene = vw.Scene(box, vw.Copies(vw.Box(), [(5, 0, 0), (9, 0, 0)]))
    hit = vw.cast_rays(scene, (0.5, 0, 7), (0, 0, -3))
    assert hit.shape is box
    assert (hit.distance, *hit.normal, *hit.uv) == pytest.approx((6, 0, 0, 1, 0.75, 0.5))
    onward = vw.cast_rays(scene, hit.point, [(0, 0, -1), (0, 0, 1), (0, 0, 0)])
    assert onward.distance.tolist() == [2, np.inf, np.inf]
    box.visible = False
    assert vw.cast_rays(scene, [(0, 0, 0), (7, 0, 0)], (1, 0, 0)).distance == pytest.approx([4, 1])
    miss = vw.cast_rays(vw.Scene(), (0, 0, 0), (1, 0, 0))
    assert (miss.shape, miss.face, np.isnan(miss.point).all()) == (None, -1, True)


def test_picking_a_large_mesh_gives_the_same_once_it_has_a_bvh():
    view = vw.View(vw.Sphere(slices=150, stacks=100), size=(40, 30))
    first = [view.click(x, 12) for x in (0, 17, 22)]
    again = [view.click(x, 12) for x in (0, 17, 22)]
    assert [click.face for click in again] == [click.face for click in first]
    assert again[1].point == pytest.approx(first[1].point)
    assert "bvh" in view.shot().shapes[0].mesh_data.cache


def test_a_distant_shape_hides_no_near_hit():
    scene = vw.Scene(vw.Shape(vw.Box()), vw.Shape(vw.Box()).translate(1e7, 0, 0))
    assert vw.cast_rays(scene, (0.1, 0.2, 1.5), (0, 0, -1)).distance == pytest.approx(0.5)


def test_a_copys_face_is_counted_in_its_own_mesh():
    mesh = vw.Mesh([(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)], [(0, 1, 2), (2, 1, 3)])
    copies = vw.Copies(mesh, [(0, 0, 0), (5, 0, 0)])
    assert vw.cast_rays(copies, [(5.2, 0.2, 1), (5.8, 0.8, 1)], (0, 0, -1)).face.tolist() == [0, 1]


def test_rays_pass_what_is_cut_away_and_meet_a_face_in_the_plane():
    def depth(offset):
        scene = vw.Scene(vw.Shape(vw.Box(2)), clip_planes=[(0, 0, -1, offset)])
        return vw.cast_rays(scene, (0.1, 0.2, 5), (0, 0, -1)).distance

    assert [depth(1), depth(0), depth(-5)] == pytest.approx([4, 6, np.inf])


def test_rays_meet_instances_as_they_meet_the_same_triangles_merged(rng, monkeypatch):
    scales = rng.choice([-1, 0.5, 1.5], (30, 3))
    scales[0] = 0
    scales[1, 2] = 0
    far = np.array([5e5, 0, 0])
    positions = rng.uniform(-2, 2, (30, 3)) + far
    cone = vw.Cone(0.5, 1, slices=7)
    copies = vw.Copies(cone, positions, scales=scales, rotations=rng.uniform(0, 360, (30, 3)))
    singles = [vw.Shape(cone, translation=far + rng.normal(size=3)) for _ in range(3)]
    floor = vw.Shape(vw.Plane(9), translation=far)
    scene = vw.Scene(copies, *singles, floor, clip_planes=[(0, 0, -1, 1)])
    rays = vw.Camera(far + np.array([1, 3, 7]), far).rays((40, 30))
    merged = vw.cast_rays(scene.copy(), *rays)
    monkeypatch.setattr(ray_targets, "_MAX_MERGED_TRIANGLES", 0)
    instanced = vw.cast_rays(scene, *rays)
    is_same_hit = np.isclose(instanced.distance, merged.distance, atol=1e-4)
    is_same_hit &= instanced.face == merged.face
    assert is_same_hit.mean() > 0.97
    assert (instanced.shape == copies).sum() > 50
    assert np.allclose(instanced.uv[is_same_hit], merged.uv[is_same_hit], atol=1e-3, equal_nan=True)
    is_same_normal = np.isclose(instanced.normal, merged.normal, atol=1e-3, equal_nan=True)
    assert is_same_normal[is_same_hit].mean() > 0.97
    hit = instanced.distance < np.inf
    onward = vw.cast_rays(scene, instanced.point[hit], -rays[1][hit])
    assert (onward.distance > 1e-5).all()


@pytest.mark.parametrize("z_scale", [1, 0])
def test_a_ray_at_many_copies_takes_memory_for_one_mesh(z_scale):
    balls = vw.Copies(
        vw.Sphere(0.4), np.indices((100, 100)).reshape(2, -1).T, scales=[(1, 1, z_scale)]
    )
    tracemalloc.start()
    hit = vw.cast_rays(balls, (37, 52, 5), (0, 0, -1))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (hit.distance, hit.shape) == (pytest.approx(5 - 0.4 * z_scale, abs=0.01), balls)
    assert peak < 30e6
