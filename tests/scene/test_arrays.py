"""The forms of positions, faces and colours that a Mesh accepts."""

import copy

import numpy as np
import pytest
from measures import area, color_at, foreground_mask, hue, volume

import vwnotebook as vw

HOUSE = [(0, 0), (2, 0), (2, 1), (0, 1), (1, 2)]
FACES = [(0, 1, 2, 3), (3, 2, 4)]


class Tensor:
    """A mock of a PyTorch tensor that records gradients."""

    def __init__(self, data, attached=True):
        self.data = np.array(data)
        self.attached = attached

    def detach(self):
        return Tensor(self.data, attached=False)

    def cpu(self):
        return self

    def numpy(self):
        assert not self.attached
        return self.data


@pytest.mark.parametrize(
    "faces",
    [
        FACES,
        np.array([np.array(face) for face in FACES], object),
        [(0, 1, 2, 4, 3)],
        [0, 1, 2, 0, 2, 3, 3, 2, 4],
        np.array([(0, 1, 2), (0, 2, 3), (3, 2, 4)], float),
        Tensor([(0, 1, 2), (0, 2, 3), (3, 2, 4)]),
    ],
)
def test_every_spelling_of_faces_covers_the_same_area(faces):
    mesh = vw.Mesh(Tensor(HOUSE), faces)
    for duplicate in mesh, mesh.copy(), copy.deepcopy(mesh), vw.Mesh(mesh.positions, mesh.faces):
        assert area(vw.Shape(duplicate)) == pytest.approx(3)
        assert len(duplicate.faces) == len(mesh.faces)


def test_faces_are_kept_as_given_and_follow_assigned_triangles():
    mesh = vw.Mesh(HOUSE, FACES)
    assert [tuple(face) for face in mesh.faces] == FACES
    mesh.positions = [(0, 0), (2, 0), (0.5, 0.5), (0, 2), (0, 2)]  # Now the quad is concave.
    assert area(vw.Shape(mesh)) == pytest.approx(1)
    mesh.triangles = [(0, 1, 3)]
    assert mesh.faces.tolist() == [[0, 1, 3]]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"faces": [(1, 2, 3), (3, 4, 5)]}, "count from 1"),
        ({"faces": [3, 0, 1, 2, 3, 0, 2, 4, 3, 1, 2, 4]}, "start with its size"),
        ({"faces": [4, 0, 1, 2, 3, 3, 2, 3, 4]}, "start with its size"),
        ({"faces": [(3, 0, 1, 2), (3, 2, 3, 4)]}, "start with its size"),
        ({"faces": [(0, 1), (1, 2)]}, "fewer than 3|as `lines`"),
        ({"faces": [0, 1, 2, 3]}, "shape"),
        ({"faces": [(0, 1, np.nan)]}, "whole numbers"),
        ({"faces": FACES, "triangles": [(0, 1, 2)]}, "not both"),
        ({"faces": FACES, "colors": ["red"] * 3}, "5 positions or 2 faces"),
        ({"colors": [(0.5, 1.5, 0)] * 5}, "0 to 255"),
        ({"positions": np.zeros((3, 9))}, "transpose"),
        ({"positions": [(0, 1e300, 0)]}, "too large"),
    ],
)
def test_invalid_arrays_are_refused_with_the_cause(fields, message):
    with pytest.raises(ValueError, match=message):
        vw.Mesh(**{"positions": HOUSE} | fields)


@pytest.mark.parametrize(
    "colors",
    [
        ["red", "blue"],
        [(255, 0, 0), (0, 0, 255)],
        [(1, 0, 0), (0, 0, 1)],
        [(255, 0, 0, 1), (0, 0, 255, 1)],
    ],
)
def test_colours_may_be_per_face(colors):
    scene = vw.Scene(vw.Shape(vw.Mesh(HOUSE, FACES, colors=colors)))
    assert [hue(color_at(scene, (1, y, 0))) for y in (0.1, 0.95, 1.05)] == ["red", "red", "blue"]


def test_colours_of_faces_leave_the_shading_smooth():
    ball = vw.Sphere(slices=16, stacks=8).mesh

    def render_with_colors(count):
        return vw.render(
            ball.positions, ball.triangles, colors=["red"] * count, size=(60, 60)
        ).color

    by_face = render_with_colors(len(ball.triangles))
    by_vertex = render_with_colors(len(ball.positions))
    assert np.abs(by_face.astype(int) - by_vertex).max() <= 1


def test_a_grid_leaves_out_the_faces_that_touch_a_missing_sample(rng):
    z = np.ma.masked_array(np.zeros((6, 7)), rng.random((6, 7)) < 0.1)
    shape = vw.Shape(vw.Mesh.grid(np.arange(7), np.arange(6)[:, None], z))
    is_present = ~z.mask
    has_both_rows = is_present[1:] & is_present[:-1]
    assert area(shape) == (has_both_rows[:, 1:] & has_both_rows[:, :-1]).sum()
    assert np.isfinite(shape.bounds).all()
    assert volume(shape.translate(0, 0, 1)) > 0  # It faces up.
    assert foreground_mask(vw.render(shape, size=(40, 30)).color).mean() > 0.05


def test_a_grid_takes_colours_that_share_its_holes_and_refuses_two_rows():
    z = np.full((3, 3), 0.5)
    z[1, 1] = np.nan
    for colors in np.dstack([z] * 3), np.full((3, 3), "red"):
        assert len(vw.Mesh.grid(*np.indices((3, 3)), z, colors=colors).colors) == 9
    with pytest.raises(ValueError, match="meshgrid"):
        vw.Mesh.grid(range(3), range(3), z)


def test_colours_of_faces_reach_trimesh_on_the_same_vertices():
    (exported,) = vw.to_trimesh(vw.Mesh(HOUSE, FACES, colors=["red", "blue"])).geometry.values()
    assert len(exported.vertices) == 5
    assert exported.visual.face_colors[:, 0].tolist() == [255, 255, 0]


def test_a_cloud_is_points_until_it_has_faces():
    shape = vw.Shape(vw.Mesh([*HOUSE, (np.nan, 9)]))
    assert foreground_mask(vw.render(shape, size=(90, 90)).color).sum() in range(5 * 6, 5 * 10)
    shape.mesh.faces = [(0, 1, 2)]
    assert shape.bounds[1].tolist() == [2, 1, 0]


def test_map_coordinates_draw_and_are_explained_as_near_ones_are():
    far = np.array([451203.137, 5004310.219, 87])
    small_house = np.pad(HOUSE, ((0, 0), (0, 1))) / 100

    def view_of_house_at(origin):
        camera = vw.Camera(np.add(origin, (0, 0, 0.09)), origin)
        return vw.View(vw.Mesh(small_house + origin, FACES), camera, size=(60, 60))

    near_view = view_of_house_at(np.zeros(3))
    far_view = view_of_house_at(far)
    assert (near_view.snapshot().color == far_view.snapshot().color).mean() > 0.995
    np.testing.assert_allclose(far_view.scene.bounds, near_view.scene.bounds + far, 0, 1e-8)
    near_trace = near_view.explain(40, 26)
    trace = far_view.explain(40, 26)
    np.testing.assert_allclose(trace.points["object"], near_trace.points["object"] + far, 0, 1e-7)
    assert (trace.matrices["model"] == np.eye(4)).all()
    assert vw.to_trimesh(far_view.scene).bounds[0] == pytest.approx(far, abs=1e-8, rel=0)


def test_a_wireframe_has_no_diagonals_and_stays_one_in_trimesh():
    shape = vw.Shape(vw.Mesh(HOUSE, FACES), draw_mode="wireframe")
    assert len(vw.View(shape).shot().shapes[0].mesh_data.lines) == 6
    (path,) = vw.to_trimesh(shape).geometry.values()
    assert path.length == pytest.approx(6 + 2 * 2**0.5)
