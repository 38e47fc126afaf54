"""The ear clipping that Pyodide uses, and whichever this platform does."""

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
    """By the even-odd rule."""
    (x0, y0), (x1, y1), (x, y) = ring.T, np.roll(ring, 1, 0).T, points.T[..., None]
    left = ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) > 0) == (y1 > y0)
    return (((y0 > y) != (y1 > y)) & left).sum(1) % 2


def cut(*rings):
    flat = np.concatenate(rings).astype(float)
    points = np.pad(flat, ((0, 0), (0, 1)))
    return flat[triangulation.triangulate_holes(points, np.array([len(ring) for ring in rings]))]


def assert_tiled(outline, *holes):
    """The triangles are wound as the outline is, and cover what is inside it just once."""
    outline = np.array(outline)
    triangles, whole = cut(outline, *holes), signed_area(outline)
    areas = signed_area(triangles) * np.sign(whole)
    assert areas.min() > -1e-9
    assert areas.sum() == pytest.approx(abs(whole) - sum(abs(signed_area(h)) for h in holes))
    probes = np.random.default_rng(0).uniform(outline.min(0), outline.max(0), (200, 2))
    expected = sum(encloses(np.array(ring), probes) for ring in (outline, *holes)) % 2
    assert (sum(encloses(triangle, probes) for triangle in triangles) == expected).all()


def star(rng, count, least, most):
    turn = (np.arange(count) + rng.uniform(0, 0.9, count)) * 2 * np.pi / count
    ring = (rng.uniform(least, most, count) * [np.cos(turn), np.sin(turn)]).T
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
