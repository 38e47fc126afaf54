"""Z up, clipping planes, a transparent background, and edges."""

import numpy as np
import pytest

import vwnotebook as vw


def test_z_up_looks_as_y_up_does_of_the_model_turned_upright():
    cone = vw.Shape(vw.Cone(slices=5))
    upright = vw.render(cone, size=(60, 60)).color
    view = vw.View(vw.Scene(cone.rotate(90, (1, 0, 0))), size=(60, 60))
    view.scene.up = "z"
    assert view.camera.up == (0, 0, 1)
    assert (np.abs(view.snapshot().color.astype(int) - upright) <= 1).mean() > 0.999


def test_nothing_is_seen_beyond_a_plane_and_the_rest_is_as_it_was(rng):
    plane = (*rng.normal(size=3), 0.2)
    camera = vw.Camera((2, 2, 4))
    scene = vw.Scene(vw.Shape(vw.Sphere(slices=8, stacks=4)))
    whole = vw.View(scene.copy(), camera, size=(24, 18))
    view = vw.View(scene.update(clip_planes=[plane]), camera, size=(24, 18))
    for pixel in rng.integers((9, 6), (15, 12), (8, 2)).tolist():
        before, after = whole.click(*pixel).point, view.click(*pixel).point
        assert after is None or np.dot(plane, (*after, 1)) > -1e-3
        if np.dot(plane, (*before, 1)) > 0:
            assert after == before
        else:
            assert "clip_planes[0]" in view.explain(*pixel).causes[0]
    textbook_frame = vw.pipeline.draw(scene, camera, (24, 18))
    assert ((textbook_frame.depth < 1) == (view.snapshot().depth < 1)).mean() > 0.99


def test_a_face_that_lies_in_a_plane_is_kept_whole():
    whole, cut = (vw.render(vw.Box(), clip_planes=planes) for planes in ([], [(0, 0, -1, 1)]))
    assert (whole.color == cut.color).all()


@pytest.mark.parametrize("planes", [(0, 0, 1, 0), [(0, 0, 0, 1)], [(0, 0, 1, 0)] * 7])
def test_what_is_not_a_list_of_planes_is_refused(planes):
    with pytest.raises(ValueError, match="clip_planes"):
        vw.Scene(clip_planes=planes)


def test_a_transparent_background_leaves_no_dark_fringe():
    ball = vw.Shape(vw.Sphere(), vw.Material(diffuse="white", lit=False))
    color = vw.render(ball, size=(30, 30), antialias=True, background="transparent").color
    assert set(np.unique(color[..., 3])) > {0, 255}
    assert color[color[..., 3] > 0][:, :3].min() >= 250


@pytest.mark.parametrize("projection", ["perspective", "orthographic"])
def test_edges_are_whole_in_front_hidden_behind_and_never_picked(rng, projection):
    x, y = np.meshgrid(np.linspace(-1, 1, 5), np.linspace(-1, 1, 5))
    sheet = vw.Shape(vw.Mesh.grid(x, y, 0), vw.Material(diffuse="blue", lit=False), edges="red")
    camera = vw.Camera((*rng.uniform(-2, 2, 2), 4), projection=projection)
    scene = vw.Scene(sheet, background="black")
    view = vw.View(scene, camera, size=(200, 150))

    def red_pixels():
        return view.snapshot().color[..., 0] > 200

    edges = red_pixels()
    y, x = np.argwhere(edges)[edges.sum() // 2]
    assert view.click(x, y).face is not None or view.click(x, y).node is None
    sheet.update(draw_mode="wireframe").material.diffuse = "red"
    assert (edges != red_pixels()).sum() < 0.01 * edges.sum()
    sheet.update(draw_mode="solid").material.diffuse = "blue"
    scene.add(vw.Shape(vw.Box((9, 9, 0.01)), "blue").translate(0, 0, 0.1))
    assert not red_pixels().any()
