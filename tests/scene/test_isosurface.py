"""Isosurfaces of arrays and of functions."""

import copy
import pickle

import numpy as np
import pytest
from inside_scenes import torus
from measures import volume

import vwnotebook as vw


def radii(points):
    return np.linalg.norm(points, axis=-1)


def test_the_surface_of_any_volume_is_closed_and_wound_outwards(rng):
    values = np.pad(rng.uniform(-1, 1, (9, 10, 11)), 1, constant_values=1)
    mesh = vw.Isosurface(values).mesh
    edges = mesh.triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2).tolist()
    directed = set(map(tuple, edges))
    assert len(directed) == len(edges)
    assert directed == {(end, start) for start, end in directed}
    assert 0.5 < volume(vw.Shape(mesh)) / (values < 0).sum() < 1


def test_an_array_is_indexed_by_x_y_and_z_between_its_bounds(rng):
    low, high, gradient = rng.uniform(-3, -1, 3), rng.uniform(1, 3, 3), rng.normal(size=3)
    axes = [np.linspace(*ends) for ends in zip(low, high, (5, 6, 7))]
    values = np.stack(np.meshgrid(*axes, indexing="ij"), -1) @ gradient
    mesh = vw.Isosurface(values, level=0.2, bounds=(low, high)).mesh
    np.testing.assert_allclose(mesh.positions @ gradient, 0.2, atol=1e-5)
    np.testing.assert_allclose(mesh.normals - gradient / radii(gradient), 0, atol=1e-5)


def test_a_function_gives_its_shape():
    report = vw.describe(vw.Isosurface(torus))
    assert report.volume == pytest.approx(2 * np.pi**2 * 0.65 * 0.25**2, rel=0.01)


def test_a_view_follows_the_level_and_the_values():
    ball = vw.Isosurface(radii, level=0.5, resolution=24)
    view = vw.View(ball, vw.Camera((0, 0, 3)), size=(21, 21))
    for fields, radius in [({"level": 0.8}, 0.8), ({"values": lambda p: 2 * radii(p)}, 0.4)]:
        ball.update(**fields)
        assert view.click(10, 10).point[2] == pytest.approx(radius, abs=0.02)


def test_other_volumes_colour_the_surface_at_any_level():
    points = np.moveaxis(np.indices((12, 12, 12)), 0, -1) - 5.5
    ball = vw.Isosurface(radii(points), 3, (-5.5, 5.5), data={"tilt": points @ (1, 2, 3)})
    view = vw.View(ball, vw.Camera((0, 0, 20)), size=(21, 21), scalars="tilt")
    for ball.level in 3, 5:
        event = view.click(11, 9)
        assert event.value == pytest.approx(np.dot(event.point, (1, 2, 3)), abs=1e-3)
    with pytest.raises(ValueError, match=r"\(12, 12, 12\)"):
        ball.data = {"small": np.ones((2, 2, 2))}


def test_a_volume_that_is_shown_as_points_is_refused_with_a_hint():
    with pytest.raises(ValueError, match="Isosurface"):
        vw.render(np.ones((20, 20, 20)))


def test_missing_values_leave_a_hole_and_infinite_ones_do_not():
    values = radii(np.moveaxis(np.indices((12, 12, 12)), 0, -1) - 5.5)
    masked = np.where(np.arange(12) > 6, np.nan, values)
    assert vw.Isosurface(masked, 4).mesh.positions[:, 2].max() == 6
    walled = vw.Isosurface(np.where(values > 4.5, np.inf, values), 4)
    assert vw.describe(walled).is_watertight
    assert np.isfinite(walled.mesh.normals).all()


def test_a_mask_of_booleans_has_a_surface():
    mask = np.pad(np.zeros((3, 3, 3), bool), 1, constant_values=True)
    assert vw.describe(vw.Isosurface(mask, 0.5)).size == (3, 3, 3)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copy_has_a_level_of_its_own(duplicate):
    ball = vw.Isosurface(radii, level=0.5, resolution=16)
    other = duplicate(ball).update(level=0.9)
    sizes = [vw.describe(surface).size[0] for surface in (ball, other)]
    assert sizes == pytest.approx([1, 1.8], abs=0.05)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((np.eye(4),), r"3D array .* \(4, 4\)"),
        ((np.ones((1, 4, 4)),), "at least 2"),
        ((np.arange(8).reshape(2, 2, 2), 9), "nothing crosses the level 9.* 0 to 7"),
        ((np.full((2, 2, 2), np.nan),), "finite"),
        ((lambda points: points,), "a value for each"),
        ((torus, 0, (1, -1)), "lowest and the highest corner"),
    ],
)
def test_bad_input_is_refused_with_what_was_expected(arguments, message):
    with pytest.raises(ValueError, match=message):
        vw.Isosurface(*arguments)


def test_a_level_that_is_refused_changes_nothing():
    ring = vw.Isosurface(torus, resolution=12)
    mesh = ring.mesh
    with pytest.raises(ValueError, match="nothing crosses"):
        ring.level = -5
    assert (ring.level, ring.mesh) == (0, mesh)
