"""Points with sizes of their own, and points that are drawn as spheres."""

import numpy as np
import pytest
from measures import agreement, foreground_mask

import vwnotebook as vw
from vwnotebook.drawlist.draw_item import disc_size

SIZE = 160, 120
ROW = [(-2, 0, 0), (0, 0, 0), (2, 0, 0)]


def areas(picture):
    """Return the number of pixels that are drawn in each third of a picture."""
    return [third.sum() for third in np.array_split(foreground_mask(picture), 3, axis=1)]


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("shader", [None, "void main() { fragColor = vec4(1.0); }"])
def test_each_point_has_its_own_diameter(scale, shader):
    shape = vw.Shape(vw.Mesh(ROW), point_size=[20, np.nan, 8], shader=shader and vw.Shader(shader))
    picture = vw.render(shape, vw.Camera((0, 0, 6)), SIZE, look="plain", scale=scale).color
    expected = np.pi * (scale * np.array([10, 0, 4])) ** 2
    assert areas(picture) == pytest.approx(expected, rel=0.1)


def test_sizes_follow_their_points_past_missing_ones_and_into_copies():
    mesh = vw.Mesh([(np.nan, 0, 0), *ROW])
    copies = vw.Copies(mesh, [(0, 1, 0), (0, -1, 0)], point_size=[30, 4, 8, 16])
    picture = vw.render(copies, vw.Camera((0, 0, 6)), SIZE, look="plain").color
    assert areas(picture) == pytest.approx(2 * np.pi * np.array([2, 4, 8]) ** 2, rel=0.2)


@pytest.mark.parametrize("projection", ["perspective", "orthographic"])
def test_a_point_with_a_radius_is_a_sphere_of_that_size_in_the_world(rng, projection):
    centres, radii = rng.uniform(-1, 1, (5, 3)), rng.uniform(0.2, 0.8, 5)
    material = vw.Material(diffuse="tomato", specular="white", shininess=20)
    points = vw.Shape(vw.Mesh(centres / 2), material, point_radius=radii).scale(2)
    ball = vw.Sphere(slices=96, stacks=48)
    balls = vw.Copies(ball, centres, scales=radii, material=material)
    camera = vw.Camera((1, 1, 3.5), fovy=70, projection=projection, near=0.5, far=8)
    light = vw.Light(position=(2, 3, 4, 1))
    views = [vw.View(shape, light, camera, size=SIZE) for shape in (points, balls)]
    drawn, expected = (view.snapshot() for view in views)
    assert agreement(drawn.color, expected.color, 6) > 0.99
    assert np.percentile(np.abs(drawn.depth - expected.depth), 99) < 1e-3

    y, x = np.unravel_index(expected.depth.argmin(), expected.depth.shape)
    on_point, on_ball = (view.click(x, y) for view in views)
    assert on_point.vertex == on_ball.index
    assert np.allclose(on_point.point, on_ball.point, atol=0.01)
    assert np.allclose(on_point.normal, on_ball.normal, atol=0.02)
    terms, expected_terms = (view.explain(x, y).lights[0] for view in views)
    assert np.allclose(terms.diffuse, expected_terms.diffuse, atol=0.02)


def test_spheres_count_in_bounds_and_framing():
    shape = vw.Shape(vw.Mesh([(1, 2, 3)]), point_radius=5).scale(3)
    assert np.allclose(shape.bounds, [(-2, 1, 4), (8, 11, 14)])
    is_drawn = vw.render(shape, size=SIZE).depth < 1
    assert 0.2 < is_drawn.mean() < 0.6
    assert is_drawn.sum() == is_drawn[1:-1, 1:-1].sum()


def test_a_sphere_that_is_smaller_than_a_pixel_still_shows():
    picture = vw.render(ROW, vw.Camera((0, 0, 6)), SIZE, point_radius=1e-6, look="plain").color
    assert min(areas(picture)) >= 1


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"point_size": [1, 2]}, "2 sizes of points for 3 positions"),
        ({"point_radius": [1, -2, 3]}, "at least 0"),
        ({"point_size": [1, 2, 500]}, "from 0 to 128"),
        ({"point_radius": 0}, "above 0"),
    ],
)
def test_sizes_that_do_not_fit_are_refused(fields, message):
    with pytest.raises(ValueError, match=message):
        vw.Shape(vw.Mesh(ROW), **fields)


def test_a_view_follows_the_sizes_and_says_when_the_mesh_outgrows_them():
    shape = vw.Shape(vw.Mesh(ROW), point_size=[4, 4, 4])
    view = vw.View(shape, vw.Camera((0, 0, 6)), size=SIZE, look="plain")
    small = areas(view.snapshot().color)
    shape.point_size = [4, 4, 20]
    assert areas(view.snapshot().color)[2] > 10 * small[2]
    shape.geometry = vw.Mesh(ROW[:2])
    assert "3 sizes of points for 2 positions" in view.snapshot().notes[0]
    shape.point_size = 5
    assert view.snapshot().notes == ()


@pytest.mark.parametrize("suffix", ["glb", "x3d", "ply", "obj"])
@pytest.mark.parametrize("fields", [{"point_size": [1, 2, 3]}, {"point_radius": 0.1}])
def test_a_writer_says_that_it_leaves_the_sizes_out(tmp_path, suffix, fields):
    notes = vw.save(vw.Shape(vw.Mesh(ROW), **fields), tmp_path / f"points.{suffix}")
    assert any(words in notes[0] for words in [*fields, "a size for each point"])
    assert len(vw.load(tmp_path / f"points.{suffix}").shapes()[0].mesh.positions) == 3


@pytest.mark.parametrize("field", ["point_size", "point_radius"])
@pytest.mark.parametrize("size", [0, np.nan])
def test_points_that_all_have_no_size_are_hidden(field, size):
    picture = vw.render(vw.Mesh(ROW), size=SIZE, **{field: [size] * 3}).color
    assert not foreground_mask(picture).any()


def test_an_output_with_no_spheres_draws_discs():
    shape = vw.Shape(vw.Mesh(ROW), point_radius=0.5, point_size=7)
    [item] = vw.View(shape).shot().shapes
    assert disc_size(item) == 7
