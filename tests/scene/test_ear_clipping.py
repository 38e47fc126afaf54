"""Ear clipping, both by the installed library and by the NumPy version that Pyodide uses."""

import numpy as np
import pytest

from vwnotebook.geometry.algorithms import ear_clipping, triangulation

SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


@pytest.fixture(autouse=True, params=["installed", "numpy"])
def clipper(request, monkeypatch):
    if request.param == "numpy":
        monkeypatch.setattr(triangulation, "earcut", ear_clipping.earcut)


def signed_area(rings):
    x, y = np.moveaxis(np.asarray(rings, float), -1, 0)
    return (x * np.roll(y, -1, -1) - y * np.roll(x, -1, -1)).sum(-1) / 2


def encloses(ring, points):
    """Return 1 for each point that is inside a ring by the even-odd rule, and otherwise 0."""
    x0, y0 = ring.T
    x1, y1 = np.roll(ring, 1, 0).T
    x, y = points.T[..., None]
    is_left_of_edge = ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) > 0) == (y1 > y0)
    return (((y0 > y) != (y1 > y)) & is_left_of_edge).sum(1) % 2


def triangulate_rings(*rings):
    flat = np.concatenate(rings).astype(float)
    points = np.pad(flat, ((0, 0), (0, 1)))
    return flat[triangulation.triangulate_holes(points, np.array([len(ring) for ring in rings]))]


def assert_tiled(outline, *holes):
    """Assert that the triangles are wound as the outline is, and cover its inside just once."""
    outline = np.array(outline)
    triangles = triangulate_rings(outline, *holes)
    outline_area = signed_area(outline)
    hole_area = sum(abs(signed_area(hole)) for hole in holes)
    areas = signed_area(triangles) * np.sign(outline_area)
    assert areas.min() > -1e-9
    assert areas.sum() == pytest.approx(abs(outline_area) - hole_area)
    probes = np.random.default_rng(0).uniform(outline.min(0), outline.max(0), (200, 2))
    expected = sum(encloses(np.array(ring), probes) for ring in (outline, *holes)) % 2
    assert (sum(encloses(triangle, probes) for triangle in triangles) == expected).all()


def star(rng, count, min_radius, max_radius):
    angles = (np.arange(count) + rng.uniform(0, 0.9, count)) * 2 * np.pi / count
    ring = (rng.uniform(min_radius, max_radius, count) * [np.cos(angles), np.sin(angles)]).T
    return ring[:: rng.choice([-1, 1])]


def test_a_jagged_outline_with_jagged_holes(rng):
    cells = rng.permutation(25)[:12]
    holes = [star(rng, 7, 0.1, 0.49) + np.array(divmod(cell, 5)) - 2 for cell in cells]
    assert_tiled(star(rng, 40, 4, 9), *holes)


def test_a_wall_whose_windows_line_up(rng):
    cells = rng.permutation(16)[:10]
    assert_tiled(9 * SQUARE, *(SQUARE + 1 + 2 * np.array(divmod(cell, 4)) for cell in cells))


def test_a_skyline_with_repeated_and_collinear_corners(rng):
    roofs = [(x + side, y) for x, y in enumerate(rng.integers(1, 4, 20)) for side in (0, 1)]
    assert_tiled(np.roll([(20, 0), (10, 0), (0, 0), *roofs], rng.integers(40), 0))


@pytest.mark.parametrize(
    "rings",
    [
        [[*4 * SQUARE, (0, 0), (1, 1), (1, 3), (3, 3), (3, 1), (1, 1)]],
        [[(0, 0), (4, 0), (4, 2), (6, 2), (4, 2), (4, 4), (2, 1), (0, 4)]],
        [4 * SQUARE, [(4, 4), (1, 2), (2, 1)]],
        [4 * SQUARE, [(0, 0), (3, 2), (2, 3)]],
        [4 * SQUARE, [(4, 2), (2, 3), (2, 1)]],
        [4 * SQUARE, SQUARE + 1, SQUARE + 2],
        [4 * SQUARE[[0, 1, 2, 3, 0]], SQUARE[[2, 3, 0, 1, 2]] + 1],
        [4 * SQUARE, [(2, 2)]],
    ],
    ids=["keyhole", "spike", "corner", "far corner", "side", "two holes", "closed", "point"],
)
def test_rings_that_touch(rings):
    assert_tiled(*rings)


def test_an_outline_that_crosses_itself_still_gives_its_count_of_triangles(rng):
    triangles, _ = triangulation.triangulate(rng.random((60, 3)), np.arange(60), np.array([60]))
    assert triangles.shape == (58, 3)
    assert 0 <= triangles.min() <= triangles.max() < 60
