"""Dashed polylines: their pattern, their colours and values, and what outputs make of them."""

import copy
import pickle

import numpy as np
import pytest

import vwnotebook as vw

ENDS = np.array([(-1, 0.002), (1, 0.002)])
CAMERA = vw.Camera(projection="orthographic", fovy=20)
SIZE = 400, 300


def view_of(line):
    scene = vw.Scene(line, background=(0, 0, 0, 0), look="plain")
    return vw.View(scene, CAMERA, size=SIZE)


def middle_row(line):
    return view_of(line).snapshot().color[SIZE[1] // 2].astype(int)


def dash_lengths(line):
    start, end = line.mesh.positions[line.mesh.lines].transpose(1, 0, 2)
    return np.linalg.norm(end - start, axis=1)


@pytest.mark.parametrize("size", [1e-6, 1, 1e6])
@pytest.mark.parametrize("point_count", [2, 501])
def test_a_line_has_twelve_dashes_whatever_its_size_and_its_points(size, point_count):
    line = vw.Polyline(np.linspace(*ENDS, point_count) * size, dashed=True).scale(1 / size)
    covered = (middle_row(line)[:, 3] > 0).nonzero()[0]
    assert (np.diff(covered) > 1).sum() == 11
    solid = (middle_row(line.update(dashed=False))[:, 3] > 0).nonzero()[0]
    assert (covered[0], covered[-1], len(solid)) == (solid[0], solid[-1], np.ptp(solid) + 1)


def test_a_pattern_is_kept_round_corners_and_starts_again_after_a_break():
    square = vw.Polyline([(0, 0), (1, 0), (1, 1), (0, 1)], closed=True, dashed=(0.3, 0.1))
    assert dash_lengths(square).sum() == pytest.approx(3)
    broken = vw.Polyline([[(0, 0), (5, 0)], [(0, 1), (3, 1)]], dashed=(1, 1))
    assert dash_lengths(broken) == pytest.approx([1] * 5)


@pytest.mark.parametrize("points", [[], [(0, 0)], [(1, 1)] * 3, [(np.nan, 0), (0, 0)]])
def test_a_line_with_no_length_can_be_dashed(points):
    vw.render(vw.Polyline(points, dashed=True), size=(20, 20))


def test_far_off_dashes_are_even():
    line = vw.Polyline(np.add(ENDS, 4e7), dashed=True)
    assert np.ptp(dash_lengths(line)) < 1e-6


@pytest.mark.parametrize("kind", ["scalars", "data", "colors"])
def test_dashes_have_the_colours_of_the_solid_line(kind):
    line = vw.Polyline([(-1, 0.002), (0.3, 0.002), (1, 0.002)], colorbar=False, line_width=3)
    if kind == "colors":
        line.mesh.colors = ["red", "lime", "blue"]
    elif kind == "data":
        line.mesh.data["heat"] = [0.0, 5, 1]
        line.scalars = "heat"
    else:
        line.scalars = [0, 5, 1]
    solid = middle_row(line)
    line.dashed = 0.5
    line.dashed = True
    for version in line, line.copy(), copy.deepcopy(line), pickle.loads(pickle.dumps(line)):
        dashed = middle_row(version)
        is_drawn = dashed[:, 3] > 0
        assert np.abs(dashed - solid)[is_drawn].max() < 12
    assert (middle_row(line.update(dashed=False)) == solid).all()


def test_a_pick_gives_the_users_point_and_value_and_misses_a_gap():
    line = vw.Polyline(ENDS, dashed=(0.4, 0.4), colorbar=False, line_width=3)
    line.scalars = [0, 10]
    view = view_of(line)
    for x, vertex in (60, 0), (180, 0), (220, 1), (350, 1):
        event = view.click(x, 150)
        assert event.vertex == vertex
        assert event.value == pytest.approx(5 * (event.point[0] + 1), abs=0.01)
    assert view.click(130, 150).node is None
    with pytest.raises(ValueError, match="3 scalars for"):
        line.scalars = [1, 2, 3]


@pytest.mark.parametrize("dashed", [0, -1, "--", (1, 2, 3), (1, 0), np.nan, 1e-12])
def test_a_bad_pattern_is_refused(dashed):
    line = vw.Polyline(ENDS)
    with pytest.raises(ValueError, match="dash"):
        line.dashed = dashed
    assert line.dashed is False


@pytest.mark.parametrize("suffix", ["glb", "obj", "x3d", "ply"])
def test_files_hold_the_dashes(suffix, tmp_path):
    line = vw.Polyline(ENDS, dashed=True, scalars=[0, 1], colorbar=False)
    notes = vw.save(line, tmp_path / f"line.{suffix}")
    assert "dashed" not in str(notes)
    (loaded,) = vw.load(tmp_path / f"line.{suffix}").shapes()
    assert dash_lengths(loaded) == pytest.approx(dash_lengths(line), abs=1e-5)


def test_the_textbook_stages_draw_the_dashes():
    depth = vw.pipeline.draw(vw.Polyline(ENDS, dashed=True), CAMERA, SIZE).depth
    assert (np.diff((depth < 1).any(0).nonzero()[0]) > 1).sum() == 11
