"""`describe` counts and measures as trimesh does, and `OpenEdges` marks what it counts."""

import numpy as np
import pytest
import trimesh
from inside_scenes import joined, tetrahedral_grid

import vwnotebook as vw


def test_the_measures_are_trimeshs(rng):
    mesh = trimesh.creation.icosphere(2)
    mesh.vertices *= rng.uniform(0.7, 1.3, (len(mesh.vertices), 1))
    shape = vw.Shape(vw.Mesh(mesh.triangles.reshape(-1, 3), np.arange(mesh.faces.size)))
    shape.translate(*rng.normal(size=3) * 1e4).rotate(50, rng.normal(size=3))
    shape.scale(*rng.choice([-2, 0.5, 3], 3))
    mesh.apply_transform(shape.world_matrix)
    report = vw.describe(shape)
    assert (report.vertices, report.triangles) == (len(mesh.vertices), len(mesh.faces))
    assert (report.is_watertight, report.open_edges) == (True, 0)
    measures = [*report.size, report.area, report.volume]
    assert measures == pytest.approx([*mesh.extents, mesh.area, mesh.volume], rel=1e-4)


def test_the_open_edges_are_trimeshs_and_the_helper_marks_them(rng):
    mesh = trimesh.creation.icosphere(2)
    mesh.update_faces(rng.random(len(mesh.faces)) > 0.1)
    is_open = trimesh.grouping.group_rows(mesh.edges_sorted, require_count=1)
    shape = vw.Shape(vw.Mesh(mesh.vertices, mesh.faces))
    marks = vw.helpers.OpenEdges(shape)
    report = vw.describe(shape, marks)
    assert (report.open_edges, report.is_watertight, report.volume) == (len(is_open), False, None)
    assert (report.shapes, report.lines) == (1, 0)
    middles = marks.mesh.positions[marks.mesh.lines].mean(1) + marks.translation
    expected = mesh.vertices[mesh.edges[is_open]].mean(1)
    assert np.linalg.norm(middles[:, None] - expected, axis=2).min(0).max() < 1e-5


def test_a_solid_that_is_split_over_shapes_is_watertight():
    box = vw.Box((1, 2, 3)).mesh
    report = vw.describe(*(vw.Mesh(box.positions, half) for half in np.split(box.triangles, 2)))
    assert (report.shapes, report.vertices, report.volume) == (2, 8, pytest.approx(6))


def test_every_visible_copy_counts():
    copies = vw.Copies(vw.Box(1), [(0, 0, 0), (5, 0, 0)], scales=[(1, 1, 1), (-2, 2, 2)])
    report = vw.describe(copies, vw.Shape(vw.Sphere(), visible=False))
    assert (report.faces, report.area, report.volume) == pytest.approx((12, 30, 9))


def test_a_hollow_is_taken_from_the_volume_and_a_flipped_face_makes_it_unknown():
    assert vw.describe(joined((vw.Box(2), 0), (vw.Box(1), 0, True))).volume == pytest.approx(7)
    box = vw.Box().mesh
    report = vw.describe(box.positions, [box.triangles[0, ::-1], *box.triangles[1:]])
    assert (report.is_watertight, report.volume) == (True, None)
    assert "wound" in repr(report)


def test_a_separate_solid_that_is_inside_out_makes_the_volume_unknown():
    assert vw.describe(joined((vw.Box(1), 0), (vw.Box(1), 3, True))).volume is None
    assert vw.describe(vw.Box(2), joined((vw.Box(1), 3, True))).volume is None
    assert vw.describe(joined((vw.Box(2), 0, True))).volume == pytest.approx(8)


@pytest.mark.parametrize("suffix", [".glb", ".x3d"])
def test_saving_another_unit_in_a_format_of_metres_gets_a_note(tmp_path, suffix):
    part = trimesh.creation.box()
    part.units = "mm"
    assert vw.describe(part).unit == "mm"
    assert "in mm were not scaled" in " ".join(vw.save(part, tmp_path / f"a{suffix}"))


def test_points_cells_and_nothing_can_be_described():
    positions, tetrahedra = tetrahedral_grid(2)
    assert vw.describe(vw.Mesh(positions, tetrahedra=tetrahedra)).cells == 48
    cloud = vw.describe(positions)
    assert (cloud.points, cloud.size, cloud.is_watertight) == (27, (2, 2, 2), False)
    assert vw.describe(vw.Scene()).bounds is None


@pytest.mark.parametrize(("suffix", "unit"), [(".glb", "m"), (".x3d", "m"), (".stl", None)])
def test_the_unit_is_the_files(tmp_path, suffix, unit):
    vw.save(vw.Box(), tmp_path / f"a{suffix}")
    assert vw.describe(tmp_path / f"a{suffix}").unit == unit


def test_a_unit_stays_text_in_the_table():
    table = vw.describe(vw.Scene(vw.Shape(vw.Box()), unit="<b>"))._repr_html_()
    assert "&lt;b&gt;" in table
    assert "<b>" not in table
