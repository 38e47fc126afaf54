"""The caps of cut solids, and the cuts through solid cells."""

import numpy as np
import pytest
import scenes
from inside_scenes import HALF_CUT, hexahedral_grid, joined, tetrahedral_grid
from measures import hue, volume

import vwnotebook as vw

SIDE = 81
HALF_WIDTH = 2


def from_above_the_cut(*things, **keywords):
    """Return a view down the z axis of a square from -2 to 2, cut at z = 0 by default."""
    camera = vw.Camera((0, 0, HALF_WIDTH), fovy=90, projection="orthographic", near=0.1, far=9)
    defaults = {"clip_planes": [HALF_CUT], "antialias": False, "colorbar": False}
    return vw.View(*things, camera, size=(SIDE, SIDE), **defaults | keywords)


def pixel_of(x, y):
    return tuple(int((1 + value / HALF_WIDTH) * SIDE / 2) for value in (x, -y))


def cut_area(view):
    """Return the area of what is seen in the plane z = 0."""
    return (np.abs(view.snapshot().z - HALF_WIDTH) < 0.01).mean() * (2 * HALF_WIDTH) ** 2


def hue_at(view, x, y):
    column, row = pixel_of(x, y)
    return hue(view.snapshot().color[row, column])


def test_a_cap_covers_just_the_inside_of_a_solid(rng):
    box = vw.Shape(vw.Box(1.6), rotation=rng.uniform(0, 360, 3), cull_back_faces=True)
    box.scale(*rng.choice([-1.2, 0.8, 1.1], 3)).translate(*rng.uniform(-0.3, 0.3, 3))
    view = from_above_the_cut(box)
    points = view.camera.rays(view.size)[0] * (1, 1, 0)
    local = vw.transforms.transform_points(np.linalg.inv(box.world_matrix), points)
    is_inside = np.abs(local).max(-1) < 0.8
    frame = view.snapshot()
    is_cap = (frame.shape_ids == 0) & (frame.face_ids == -1)
    assert (is_cap != is_inside).sum() <= 3 < is_inside.sum()
    np.testing.assert_allclose(frame.normals[is_cap] - (0, 0, 1), 0, atol=1e-5)


@pytest.mark.parametrize(
    ("fields", "has_cap"),
    [
        ({}, True),
        ({"look": "paper"}, True),
        ({"look": "plain"}, False),
        ({"look": "plain", "caps": True}, True),
        ({"caps": False}, False),
        ({"draw_mode": "wireframe"}, False),
    ],
)
def test_caps_follow_the_look_unless_the_scene_says(fields, has_cap):
    area = cut_area(from_above_the_cut(vw.Box(2), **fields))
    assert area == pytest.approx(4 if has_cap else 0, abs=0.5)


@pytest.mark.parametrize(("inner", "area"), [((vw.Box(1), 0, True), 8), ((vw.Box(1), 0), 9)])
def test_a_surface_inside_another_is_a_hollow_if_it_faces_inwards(inner, area):
    view = from_above_the_cut(joined((vw.Box(3), 0), inner))
    assert cut_area(view) == pytest.approx(area, abs=0.3)


def test_only_the_closed_parts_of_a_mesh_have_caps():
    tube = vw.Cylinder(0.7, 2, top=False, bottom=False)
    view = from_above_the_cut(joined((vw.Box(1), (-1, 0, 0)), (tube, (1, 0, 0))))
    assert view.click(*pixel_of(-1, 0)).face is None
    assert view.click(*pixel_of(1, 0)).point[2] == pytest.approx(-0.7, abs=0.01)


@pytest.mark.parametrize("order", [1, -1])
def test_of_solids_inside_one_another_each_shows_its_own_colour(order):
    layers = [(1.8, "blue"), (1.2, "lime"), (0.6, "red")][::order]
    view = from_above_the_cut(*(vw.Shape(vw.Sphere(radius), color) for radius, color in layers))
    assert [hue_at(view, x, 0) for x in (0, 0.9, 1.5)] == ["red", "green", "blue"]


def test_a_huge_solid_does_not_sink_the_caps_of_small_ones():
    floor = vw.Shape(vw.Box((1000, 1, 1000))).translate(0, -1.4, 0)
    view = from_above_the_cut(floor, vw.Sphere(1), vw.Sphere(0.5))
    depths = [view.click(*pixel_of(0, y)).point[2] for y in (0, 0.7, -1.5)]
    assert depths == pytest.approx([0, 0, 0], abs=0.02)
    assert depths[0] > depths[1]


def test_too_many_copies_are_left_open():
    places = np.moveaxis(np.indices((50, 50, 1)), 0, -1).reshape(-1, 3) * 0.1 - (2, 2, 0)
    assert cut_area(from_above_the_cut(vw.Copies(vw.Box(0.1), places))) < 0.1
    assert cut_area(from_above_the_cut(vw.Copies(vw.Box(0.1), places[:500]))) > 3


def test_a_cap_has_the_colour_of_a_texture_of_vertices_or_of_its_copy():
    textured = vw.Shape(vw.Box(), vw.Material(texture=np.full((2, 2, 3), (0, 1.0, 1.0))))
    painted = vw.Box().mesh.copy().update(colors=["magenta"] * 6)
    copies = vw.Copies(vw.Box(), [(-1, -1, 0), (1, -1, 0)], colors=["red", "lime"])
    shapes = textured.translate(-1, 1, 0), vw.Shape(painted).translate(1, 1, 0), copies
    view = from_above_the_cut(*shapes)
    hues = [hue_at(view, x, y) for y in (1, -1) for x in (-1, 1)]
    assert hues == ["cyan", "magenta", "red", "green"]
    assert view.click(*pixel_of(1, -1)).index == 1


def test_each_plane_has_a_cap_that_the_others_cut():
    view = from_above_the_cut(vw.Box(3), clip_planes=[HALF_CUT, (-1, 0, 0, 0.5)])
    assert cut_area(view) == pytest.approx(6, abs=0.3)


def test_a_cap_casts_a_shadow_if_its_own_material_is_opaque():
    opaque_shader = vw.Shader("void main() { fragColor = vec4(1); }")
    for opacity in 0.2, 1:
        view = from_above_the_cut(vw.Shape(vw.Box(), shader=opaque_shader), opacity=opacity)
        (cap,) = [item for item in view.shot().shapes if item.cut]
        assert cap.casts_shadow == (opacity == 1)


def test_a_cap_follows_a_morph():
    box = vw.Shape(vw.Box(1).mesh.copy())
    box.mesh.morphs = [box.mesh.positions]
    view = from_above_the_cut(box)
    for weight in 0, 1, 2:
        box.morph_weights = [weight]
        assert cut_area(view) == pytest.approx((1 + weight) ** 2, rel=0.1)


def test_a_click_meets_a_cap_and_a_ray_does_not():
    box = vw.Shape(vw.Box(2), vw.Material(texture=scenes.checker()))
    view = from_above_the_cut(box)
    event = view.click(40, 40)
    assert (event.node, event.face, event.vertex) == (box, None, None)
    assert [*event.point, *event.normal] == pytest.approx([0, 0, 0, 0, 0, 1], abs=1e-4)
    assert "cut" in str(view.explain(40, 40))
    assert vw.cast_rays(view.scene, (0.1, 0.2, 5), (0, 0, -1)).distance == pytest.approx(6)


GRIDS = {"tetrahedra": tetrahedral_grid, "hexahedra": hexahedral_grid}


def solid(kind, count=3):
    positions, cells = GRIDS[kind](count)
    return vw.Mesh(positions, **{kind: cells})


@pytest.mark.parametrize("kind", GRIDS)
def test_solid_cells_draw_their_outer_faces_wound_outwards(kind):
    mesh = solid(kind)
    assert len(mesh.triangles) == 6 * 9 * 2
    assert volume(vw.Shape(mesh)) == pytest.approx(8)


@pytest.mark.parametrize("kind", GRIDS)
def test_a_cut_shows_the_values_of_the_vertices_as_the_plane_moves(kind, rng):
    mesh, gradient = solid(kind), rng.normal(size=3)
    view = from_above_the_cut(mesh, scalars=mesh.positions @ gradient, look="plain")
    for offset in -0.4, 0, 1 / 3:  # The last passes through vertices.
        view.scene.clip_planes = [(*rng.uniform(-0.3, 0.3, 2) * (offset < 0.3), -1, offset)]
        event = view.click(*pixel_of(*rng.uniform(-0.9, 0.9, 2)))
        assert np.dot(view.scene.clip_planes[0], (*event.point, 1)) == pytest.approx(0, abs=1e-4)
        assert event.value == pytest.approx(np.dot(event.point, gradient), abs=1e-3)


def test_a_cut_shows_the_value_of_each_cell(rng):
    view = from_above_the_cut(solid("hexahedra"), scalars=np.arange(27.0))
    view.scene.clip_planes = [(0, 0, -1, rng.uniform(-0.9, 0.9))]
    for x, y in rng.uniform(-0.9, 0.9, (4, 2)):
        event = view.click(*pixel_of(x, y))
        assert event.value == np.floor(1.5 * np.add(event.point, 1)) @ (9, 3, 1)


def test_the_inside_of_cells_has_the_mean_of_their_faces_colours():
    mesh = solid("hexahedra").update(colors=["red"] * 54)
    assert hue_at(from_above_the_cut(mesh), 0, 0) == "red"


def test_new_cells_replace_the_faces_and_the_cut():
    positions, hexahedra = hexahedral_grid(2)
    mesh = vw.Mesh(positions, hexahedra=hexahedra)
    view = from_above_the_cut(mesh, clip_planes=[(0, 0, -1, 0.001)])
    assert cut_area(view) == pytest.approx(4, abs=0.3)
    mesh.hexahedra = hexahedra[:4]
    assert cut_area(view) == pytest.approx(2, abs=0.3)
    assert volume(vw.Shape(mesh)) == pytest.approx(4)
    view.scene.caps = False
    assert cut_area(view) < 0.1


@pytest.mark.parametrize(
    ("cells", "message"),
    [([(0, 1, 2)], r"\(n, 4\)"), ([(0, 1, 2, 9)], "9"), ([(0.5, 1, 2, 3)], "whole|integer")],
)
def test_bad_cells_are_refused(cells, message):
    with pytest.raises(ValueError, match=message):
        vw.Mesh(np.eye(4, 3), tetrahedra=cells)


@pytest.mark.parametrize("suffix", [".glb", ".x3d", ".obj", ".ply", ".stl"])
def test_a_saved_solid_has_its_outer_faces_and_a_note(tmp_path, suffix):
    mesh = solid("tetrahedra", 2)
    mesh.data = {"number": np.arange(48.0)}
    notes = vw.save(vw.Shape(mesh, scalars="number"), tmp_path / f"a{suffix}")
    assert "tetrahedra" in " ".join(notes)
    assert volume(vw.load(tmp_path / f"a{suffix}")) == pytest.approx(8)
