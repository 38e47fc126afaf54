"""A closed mesh is watertight in trimesh, and welding it loses nomodel."""

import numpy as np
import pytest
import trimesh
from measures import volume
from numpy.testing import assert_allclose

import vwnotebook as vw


def to_single_trimesh(model):
    (mesh,) = vw.to_trimesh(model).geometry.values()
    return mesh


def torus():
    """Return a torus whose seams differ by rounding, as the sine of a turn is not quite zero."""
    u, v = np.meshgrid(*[np.linspace(0, 2 * np.pi, 9)] * 2)
    ring = 2 + np.cos(v)
    return vw.Mesh.grid(ring * np.cos(u), ring * np.sin(u), np.sin(v))


SOLIDS = [vw.Box(), vw.Sphere(), vw.Cylinder(), vw.Cylinder(top_radius=0), vw.Cone(), torus()]


@pytest.mark.parametrize("solid", SOLIDS, ids=repr)
@pytest.mark.parametrize("suffix", [None, "stl", "obj", "glb", "ply", "x3d"])
def test_a_solid_is_watertight_as_it_is_and_from_any_file(tmp_path, solid, suffix):
    model = vw.Shape(solid)
    if suffix:
        vw.save(model, tmp_path / f"a.{suffix}")
        model = vw.load(tmp_path / f"a.{suffix}")
    mesh = to_single_trimesh(model)
    assert mesh.is_volume
    assert mesh.volume == pytest.approx(volume(vw.Shape(solid)), rel=1e-5)


def test_an_stl_with_coloured_facets_is_watertight(load):
    data = bytearray(trimesh.creation.box().export(file_type="stl"))
    for facet in range(12):
        color_offset = 84 + 50 * facet + 48  # The colour is the last two of a facet's 50 bytes.
        data[color_offset : color_offset + 2] = (0x8000 | facet * 2500).to_bytes(2, "little")
    mesh = to_single_trimesh(load("a.stl", bytes(data)))
    assert mesh.is_volume and len(np.unique(mesh.visual.face_colors, axis=0)) == 12


def test_copies_that_touch_are_each_closed():
    mesh = to_single_trimesh(vw.Copies(vw.Box(1), [(0, 0, 0), (1, 0, 0)], colors=["red", "blue"]))
    assert mesh.is_volume and (len(mesh.vertices), mesh.volume) == (16, pytest.approx(2))
    assert mesh.visual.vertex_colors[[0, -1]].tolist() == [[255, 0, 0, 255], [0, 0, 255, 255]]


def test_welding_keeps_smooth_normals_the_colours_of_sides_and_data():
    ball = to_single_trimesh(vw.Sphere())
    assert_allclose(ball.vertex_normals, ball.vertices, atol=1e-6)
    box = vw.Box().mesh.copy()
    box.update(colors=np.abs(box.normals), data={"x": box.positions[:, 0], "side": np.arange(6)})
    mesh = to_single_trimesh(box)
    assert mesh.is_watertight
    assert_allclose(mesh.visual.face_colors[:, :3], 255 * np.abs(mesh.face_normals))
    assert_allclose(mesh.vertex_attributes["x"], mesh.vertices[:, 0])
    assert mesh.face_attributes["side"].tolist() == np.arange(6).repeat(2).tolist()


def test_a_mesh_keeps_its_vertices_if_it_is_open_or_needs_its_seams():
    numbered = vw.Box().mesh.copy().update(data={"number": np.arange(24)})
    textured = vw.Shape(vw.Box(), vw.Material(texture=np.eye(2)))
    for shape in vw.Shape(vw.Cylinder(top=False)), vw.Shape(numbered), textured:
        assert_allclose(to_single_trimesh(shape).vertices, shape.mesh.positions)


def test_the_scalars_of_copies_take_the_place_of_their_texture():
    fields = {"scalars": [0, 1], "colormap": ["red", "blue"]}
    copies = vw.Copies(vw.Box(), np.eye(3)[:2], material=vw.Material(texture=np.eye(2)), **fields)
    colors = to_single_trimesh(copies).visual.vertex_colors
    assert colors[[0, -1]].tolist() == [[255, 0, 0, 255], [0, 0, 255, 255]]


def test_the_data_of_triangles_is_a_copy_that_can_be_edited():
    source = vw.Mesh(np.eye(3), [(0, 1, 2)], data={"heat": [5.0]})
    to_single_trimesh(source).face_attributes["heat"][0] = 7
    assert source.data["heat"].tolist() == [5]
