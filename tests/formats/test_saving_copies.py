"""Many copies are saved as instances, or refused before they fill the memory."""

import json
import subprocess
import tracemalloc
from contextlib import contextmanager

import numpy as np
import pytest
from measures import ROOT
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook import quaternions
from vwnotebook.formats.export.trs import decompose


@contextmanager
def memory_under(megabytes):
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < megabytes << 20
    finally:
        tracemalloc.stop()


def spheres(count, **fields):
    positions = np.random.default_rng(0).uniform(-50, 50, (count, 3))
    return vw.Copies(vw.Sphere(), positions, name="atoms", **fields)


def test_twenty_thousand_spheres_share_one_mesh_in_a_glb(tmp_path):
    colors = np.random.default_rng(1).random((20_000, 3))
    copies = spheres(20_000, colors=colors, scales=0.5)
    with memory_under(40):
        path = tmp_path / "a.glb"
        vw.save(copies, path)
    loaded = vw.load(path)["atoms"]
    assert path.stat().st_size < 1 << 20
    assert_allclose(loaded.positions, copies.positions, atol=1e-5)
    assert_allclose(loaded.colors[:, :3], colors, atol=1e-5)
    assert len(loaded.mesh.triangles) == len(copies.mesh.triangles)


def test_copies_share_one_geometry_in_x3d(tmp_path):
    copies = spheres(500, colors=["red", "blue"] * 250)
    path = tmp_path / "a.x3d"
    vw.save(copies, path)
    loaded = vw.load(path)
    assert path.stat().st_size < 1 << 20
    assert {shape.color for shape in loaded.shapes()} == {(1, 0, 0, 1), (0, 0, 1, 1)}
    assert len({shape.mesh for shape in loaded.shapes()}) == 1
    assert_allclose(loaded.bounds, copies.bounds, atol=1e-4)


@pytest.mark.parametrize("suffix", ["obj", "ply", "stl"])
@pytest.mark.parametrize("repeated_by", ["copies", "placements"])
def test_a_format_with_no_sharing_refuses_too_many_before_making_them(
    tmp_path, suffix, repeated_by
):
    ball = vw.Shape(vw.Sphere(slices=256, stacks=256))
    if repeated_by == "copies":
        model = spheres(20_000)
    else:
        model = vw.Group(*(vw.Group(ball) for _ in range(99)))
    with memory_under(20), pytest.raises(ValueError, match=r"Save it as \.glb"):
        vw.save(model, tmp_path / f"a.{suffix}")
    assert not list(tmp_path.iterdir())


def test_trimesh_refuses_too_many_copies_before_making_them():
    copies = spheres(20_000)
    vw.to_trimesh(vw.Box())  # This keeps the import of trimesh out of the count.
    with memory_under(20), pytest.raises(ValueError, match="fewer copies"):
        vw.to_trimesh(copies)


def awkward_matrices(rng):
    rotations = quaternions.to_matrices(rng.normal(size=(60, 4)))
    scales = rng.choice([-2, -1, 0, 1, 1, 3], (60, 1, 3))
    return np.concatenate([rotations * scales, rng.normal(size=(20, 3, 3))])


def test_matrices_that_mirror_flatten_or_shear_are_taken_apart_exactly(rng):
    linear = awkward_matrices(rng)
    parts = decompose(linear)
    rotations, axes = map(quaternions.to_matrices, (parts.rotations, parts.scale_orientations))
    recomposed = rotations @ (axes * parts.scales[:, None]) @ axes.transpose(0, 2, 1)
    assert_allclose(recomposed, linear, atol=1e-9)
    assert parts.is_sheared.tolist() == [False] * 60 + [True] * 20


def awkward_copies(rng):
    """Return translucent copies at map coordinates, with awkward matrices and one NaN position."""
    matrices = np.tile(np.eye(4), (80, 1, 1))
    matrices[:, :3, :3] = awkward_matrices(rng)
    positions = rng.uniform(-9, 9, (80, 3)) + np.array([512345.678, 4123456.789, 0])
    positions[3] = np.nan
    return vw.Copies(vw.Sphere(), positions, matrices=matrices, colors=rng.random((80, 4)))


@pytest.mark.parametrize("suffix", ["glb", "x3d"])
def test_awkward_copies_at_map_coordinates_come_back_where_they_were(tmp_path, rng, suffix):
    copies = awkward_copies(rng)
    path = tmp_path / f"a.{suffix}"
    vw.save(copies, path)
    assert_allclose(vw.load(path).bounds, copies.bounds, rtol=0, atol=1e-3)


@pytest.mark.skipif(not (ROOT / "js/node_modules").is_dir(), reason="It needs `npm ci` in js/.")
def test_awkward_copies_pass_the_gltf_validator(tmp_path, rng):
    vw.save(awkward_copies(rng), tmp_path / "a.glb")
    command = ["node", ROOT / "js/test/validate-gltf.mjs", tmp_path / "a.glb"]
    assert json.loads(subprocess.check_output(command)) == {}
