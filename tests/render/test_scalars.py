"""Scalars, their colour bar, and picking by the user's indices."""

import copy

import numpy as np
import pytest
from measures import foreground_mask

import vwnotebook as vw

CORNERS = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
FRONT = {"camera": vw.Camera(projection="orthographic", eye=(0, 0, 1), fovy=90), "size": (100, 100)}


def square(**fields):
    return vw.Shape(vw.Mesh(CORNERS, [(0, 1, 2, 3)]), vw.Material(lit=False), **fields)


def test_a_value_is_interpolated_and_then_looked_up():
    shape = square(scalars=[0, 10, 10, 0], colormap=["red", "lime", "blue"])
    row = vw.render(shape, **FRONT).color[50, :, :3]
    np.testing.assert_allclose(row[[0, 50, 99]], 255 * np.eye(3), atol=6)
    shape.limits = 4, 6
    row = vw.render(shape, **FRONT).color[50, :, :3]
    np.testing.assert_allclose(row[[30, 70]], [(255, 0, 0), (0, 0, 255)], atol=2)


@pytest.mark.parametrize("unit", [1e-50, 1, 1e50])
def test_neither_an_outlier_nor_the_unit_changes_the_picture(unit):
    mesh = vw.Mesh([*CORNERS, (0, 0)], [(0, 1, 2, 3)])
    ordinary = vw.Shape(mesh, scalars=np.array([0, 1, 2, 1, 1]), limits=(0, 2))
    extreme = vw.Shape(mesh, scalars=np.array([0, 1, 2, 1, -1e12]) * unit, limits=(0, 2 * unit))
    expected = vw.render(ordinary, **FRONT).color.astype(int)
    assert np.abs(expected - vw.render(extreme, **FRONT).color).max() <= 3


@pytest.mark.usefixtures("plain_look")
def test_values_that_differ_only_by_rounding_are_one_colour():
    ball = vw.Shape(vw.Sphere(), vw.Material(lit=False))
    ball.scalars = np.linalg.norm(ball.mesh.positions, axis=1)
    frame = vw.render(ball, size=(40, 40))
    assert np.ptp(frame.color[frame.depth < 1], axis=0).max() <= 1


def test_sliders_and_trimesh_know_of_scalars():
    shape = square(colormap=["red", "blue"])
    shape.mesh.data["h"] = [0, 10, 10, 0]
    panel = vw.sliders(shape.update(scalars="h"), "colormap", "limits")
    (exported,) = vw.to_trimesh(shape).geometry.values()
    assert exported.visual.vertex_colors[:, 2].tolist() == [0, 255, 255, 0]
    assert exported.vertex_attributes["h"].tolist() == [0, 10, 10, 0]
    panel["low"].value = 4
    panel["colormap"].value = "magma"
    assert (shape.limits, shape.colormap) == ((4, 10), "magma")
    shape.update(scalars=[1], draw_mode="wireframe")
    assert "need it solid" in vw.render(shape).notes[0]


@pytest.mark.usefixtures("plain_look")
def test_nan_is_grey_and_takes_no_part_in_the_limits():
    mesh = vw.Mesh.grid([-1, -0.3, 0.3, 1], [[-1], [1]], 0)
    shape = vw.Shape(mesh, scalars=[1e9, np.nan, 1e9 + 1], colormap=["red", "blue"])
    row = vw.render(shape, **FRONT).color[50, [10, 50, 90], :3]
    np.testing.assert_allclose(row, [(255, 0, 0), (150, 150, 150), (0, 0, 255)], atol=1)


@pytest.mark.parametrize("colors", [None, ["red"] * 12])
@pytest.mark.parametrize("per_face", [False, True])
def test_picking_answers_in_the_users_indices_whatever_was_split(rng, per_face, colors):
    x, y = np.meshgrid(np.arange(5.0), np.arange(4.0))
    z = rng.integers(0, 2, x.shape) * 1.5  # Creases make the normals split the vertices.
    z[0, 0] = np.nan
    scalars = np.arange(12) if per_face else x + 10 * y
    shape = vw.Shape(vw.Mesh.grid(x, y, z, colors=colors), scalars=scalars)
    view = vw.View(shape, vw.Camera((2, 1.5, 9), (2, 1.5, 0), projection="orthographic"))
    view.camera.fovy = 20
    view.size = (90, 70)
    events = []
    view.on_hover(events.append)
    for pixel in rng.integers((25, 15), (70, 45), (6, 2)).tolist():
        event = view.hover(*pixel)
        px, py, _ = event.point
        corners = shape.mesh.faces[event.face]
        distances = np.linalg.norm(shape.mesh.positions[corners] - event.point, axis=1)
        assert (event.face, event.vertex) == (int(px) + 4 * int(py), corners[distances.argmin()])
        assert event.value == pytest.approx(event.face if per_face else px + 10 * py, abs=1e-3)
        assert view.explain(*pixel).value == event.value
    assert len(events) == 6


def test_ticks_are_round_distinct_and_in_their_places(rng):
    for _ in range(30):
        span = 10 ** rng.uniform(-8, 8)
        low = span * rng.normal() * 10 ** rng.uniform(0, 3)
        (bar,) = vw.View(square(scalars=[low, low + span] * 2)).shot().colorbars
        fractions, labels = zip(*bar.ticks)
        assert 2 <= len(labels) <= 7
        np.testing.assert_allclose((np.array(labels, float) - low) / span, fractions, atol=1e-6)
        step = float(labels[1]) - float(labels[0])
        assert f"{step:.2e}"[:4] in ("1.00", "2.00", "5.00")


def test_a_bar_is_drawn_once_for_each_scale_that_is_visible():
    shapes = [square(scalars=[1, 2, 3, top]) for top in (4, 4, 9)]
    view = vw.View(vw.Scene(*shapes), vw.Camera((0, 0, 20)), size=(400, 300))
    for change, count in [
        ({}, 2),
        ({"visible": False}, 1),
        ({"visible": True, "colorbar": False}, 1),
    ]:
        shapes[2].update(**change)
        assert foreground_mask(view.snapshot().color)[150, [380, 296]].tolist() == [
            True,
            count == 2,
        ]


def test_a_view_follows_named_data_and_says_when_it_no_longer_fits():
    shape = square(colormap=["red", "blue"], limits=(0, 5))
    shape.mesh.data["speed"] = [(0, 0)] * 4
    view = vw.View(shape.update(scalars="speed"), **FRONT)
    assert view.snapshot().color[50, 50, 0] > 250
    shape.mesh.data["speed"] = [(3, 4)] * 4
    for any_view in view, vw.View(copy.deepcopy(shape), **FRONT), vw.View(shape.copy(), **FRONT):
        assert any_view.snapshot().color[50, 50, 2] > 250
    del shape.mesh.data["speed"]
    assert view.snapshot().color[50, 50].tolist() == [204, 204, 204, 255]
    assert "no data named 'speed'" in view.snapshot().notes[0]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"scalars": [1, 2]}, "2 scalars for 4 positions or 1 faces"),
        ({"scalars": "speed"}, "no data named"),
        ({"colormap": "viridiss"}, "viridiss"),
        ({"colormap": ["red"]}, "two colours"),
        ({"limits": (2, 1)}, "lower"),
    ],
)
def test_invalid_scalar_fields_are_refused(fields, message):
    with pytest.raises(ValueError, match=message):
        square(**fields)


def test_a_ply_files_other_properties_are_data(load):
    header = "ply\nformat ascii 1.0\nelement vertex 4\n"
    header += "".join(f"property float {name}\n" for name in ("x", "y", "z", "quality", "t"))
    header += "element face 2\nproperty list uchar int vertex_indices\nproperty int label\n"
    header += "".join(f"property uchar {name}\n" for name in ("red", "green", "blue"))
    rows = "".join(f"{x} {y} 0 {x + 10 * y} 5\n" for x, y in CORNERS)
    faces = "4 0 1 2 3 7 255 0 0\n3 0 1 2 8 0 255 0\n"
    mesh = load("a.ply", f"{header}end_header\n{rows}{faces}").shapes()[0].mesh
    assert set(mesh.data) == {"quality", "t", "label"}
    assert (mesh.data["quality"] == mesh.positions @ (1, 10, 0)).all()
    assert mesh.data["label"].tolist() == [7, 8]
