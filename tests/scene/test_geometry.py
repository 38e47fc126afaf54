import numpy as np
import pytest
from measures import area, area_vectors, volume
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook.geometry.algorithms.triangulation import triangulate
from vwnotebook.geometry.algorithms.welding import weld
from vwnotebook.geometry.draw_styles import DrawStyle, apply_styles
from vwnotebook.geometry.mesh import mesh_data_of


@pytest.mark.parametrize(
    ("geometry", "expected"),
    [
        (vw.Box((1, 2, 3)), 6),
        (vw.Sphere(2), 32 * np.pi / 3),
        (vw.Cylinder(1, 3), 3 * np.pi),
        (vw.Cylinder(2, 3, top_radius=1), 7 * np.pi),
        (vw.Cone(1, 3), np.pi),
    ],
)
def test_primitives_are_closed_and_face_out(geometry, expected):
    shape = vw.Shape(geometry)
    mesh = geometry.mesh
    assert volume(shape) == pytest.approx(expected, rel=0.01)
    assert_allclose(area_vectors(shape).sum(0), 0, atol=1e-5)
    face_normals = vw.transforms.normalize(area_vectors(shape))
    assert ((mesh.normals[mesh.triangles] * face_normals[:, None]).sum(-1) > 0.98).all()


def test_a_primitive_follows_its_parameters():
    shape = vw.Shape(vw.Cylinder(1, 2))
    shape.geometry.update(side=False, bottom=False, radius=3)
    assert area(shape) == pytest.approx(9 * np.pi, rel=0.01)
    assert shape.bounds.tolist() == [[-3, 1, -3], [3, 1, 3]]
    assert_allclose(area_vectors(vw.Shape(vw.Plane((2, 3), divisions=4))).sum(0), (0, 6, 0))


@pytest.mark.parametrize("count", [4, 5, 12, 40])
def test_concave_polygons_keep_their_area_and_winding(rng, count):
    angles = (np.arange(count) + rng.uniform(0, 0.9, count)) * 2 * np.pi / count
    x, y = rng.uniform(0.1, 1, count) * [np.cos(angles), np.sin(angles)]
    tilt = vw.transforms.rotation(rng.uniform(0, 360), rng.normal(size=3))[:3, :3]
    points = np.column_stack([x, y, np.zeros(count)]) @ tilt.T
    triangles, _ = triangulate(points, np.arange(count), np.array([count]))
    signed_areas = area_vectors(vw.Shape(vw.Mesh(points, triangles))) @ tilt[:, 2]
    assert len(triangles) == count - 2
    assert signed_areas.min() > -1e-7
    polygon_area = (x * np.roll(y, -1) - y * np.roll(x, -1)).sum() / 2
    assert signed_areas.sum() == pytest.approx(polygon_area, rel=1e-4)


def corner_normals(mesh, mode="auto"):
    (mesh_data,) = apply_styles([(mesh_data_of(mesh), DrawStyle(normal_mode=mode))])
    assert (mesh_data.positions[mesh_data.triangles] == mesh.positions[mesh.triangles]).all()
    return mesh_data.normals[mesh_data.triangles]


def test_vertex_normals_of_a_cube_point_along_its_diagonals():
    mesh = vw.Box().mesh
    assert_allclose(
        corner_normals(mesh, "vertex"), mesh.positions[mesh.triangles] / 3**0.5, atol=1e-6
    )
    assert_allclose(corner_normals(mesh, "face"), corner_normals(mesh), atol=1e-6)


def test_the_crease_angle_smooths_a_cylinders_side_and_keeps_its_rim():
    exact = vw.Cylinder(slices=12).mesh
    points, welded = np.unique(exact.positions + 0.0, axis=0, return_inverse=True)
    mesh = vw.Mesh(points, welded[exact.triangles])
    assert_allclose(corner_normals(mesh), corner_normals(exact), atol=1e-5)
    mesh.crease_angle = 20
    assert_allclose(corner_normals(mesh), corner_normals(exact, "face"), atol=1e-5)


def test_normals_made_in_bulk_equal_those_made_one_by_one(rng):
    meshes = [
        vw.Mesh(rng.normal(size=(7, 3)), [rng.permutation(7)[:3] for _ in range(9)])
        for _ in range(5)
    ]
    apply_styles([(mesh_data_of(mesh), DrawStyle()) for mesh in meshes])
    for mesh in meshes:
        assert_allclose(corner_normals(mesh), corner_normals(mesh.copy()), atol=1e-6)


def test_welding_finds_the_first_equal_row(rng):
    table = rng.integers(-9, 9, (int(rng.integers(5000)), 3)) * rng.choice([-1.0, 1.0], 3)
    table[::50, 1] = np.nan
    first_indices = {}
    expected = [first_indices.setdefault(tuple(row), i) for i, row in enumerate(table.tolist())]
    assert weld(table).tolist() == expected
