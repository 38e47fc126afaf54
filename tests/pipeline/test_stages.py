import numpy as np
import pytest
import scenes
from measures import agreement
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook import pipeline

pytestmark = pytest.mark.usefixtures("plain_look")


def test_dda_and_midpoint_draw_the_nearest_pixels(rng):
    for x0, y0, x1, y1 in rng.integers(-20, 20, (100, 4)).tolist():
        pixels = pipeline.midpoint_line(x0, y0, x1, y1)
        steps = max(abs(x1 - x0), abs(y1 - y0))
        assert pixels == pipeline.dda_line(x0, y0, x1, y1)
        assert np.abs(pixels - np.linspace((x0, y0), (x1, y1), steps + 1)).max() <= 0.5 + 1e-9


def test_clip_line_keeps_just_what_is_inside(rng):
    for p, q in rng.uniform(-3, 3, (100, 2, 2)):
        samples = np.linspace(p, q, 2001)
        inside = samples[(np.abs(samples) <= (1, 2)).all(1)]
        clipped = pipeline.clip_line(tuple(p), tuple(q), (-1, -2, 1, 2))
        if len(inside):
            assert_allclose(clipped, inside[[0, -1]], atol=0.004)
        else:
            assert clipped is None or np.allclose(*clipped, atol=0.004)


def test_polygons_that_share_an_edge_share_no_pixel_and_leave_no_gap(rng):
    centre = tuple(rng.integers(2, 14, 2) / 2)
    corners = [(0.5, 0.5), (8.5, 0.5), (8.5, 8.5), (0.5, 8.5)]
    pixels = []
    for i in range(4):
        pixels += pipeline.fill_polygon([centre, corners[i - 1], corners[i]])
    assert sorted(pixels) == [(x, y) for x in range(8) for y in range(8)]


@pytest.mark.parametrize(
    "scene_name",
    [
        "per_pixel",
        "face_normals",
        "vertex_normals",
        "orthographic_viewport",
        "cut_by_planes",
        "mirrored_and_culled",
        "x3d_lights",
        "wireframe",
        "points_and_lines",
    ],
)
def test_the_reference_stages_and_the_fast_rasteriser_draw_alike(scene_name):
    scene, camera = getattr(scenes, scene_name)()
    staged = pipeline.draw(scene, camera, (64, 48))
    rendered = vw.render(scene, camera, (64, 48))
    assert agreement(staged.color, rendered.color) > 0.995
    assert (np.abs(staged.depth - rendered.depth) < 1e-3).mean() > 0.995


@pytest.mark.parametrize(
    ("stage_name", "wrong_stage"),
    [
        ("project", lambda point, matrix: (matrix @ [*point, 1])[:3] / 5),
        ("is_back_face", lambda normal, sight: normal @ sight < 0),
        ("clip_line", lambda p, q, window: None),
        ("draw_line", lambda x0, y0, x1, y1: [(x0, y0), (x1, y1)]),
        ("fill_polygon", lambda corners, window: corners),
        ("lighting", lambda *_: (1, 0, 0)),
    ],
)
def test_a_students_stage_is_used_and_compared(stage_name, wrong_stage):
    scene = vw.Scene(vw.Shape(vw.Box(), cull_back_faces=True), vw.helpers.Axes(2))
    right_stage = getattr(pipeline, "midpoint_line" if stage_name == "draw_line" else stage_name)
    assert pipeline.compare(scene, size=(32, 24), **{stage_name: right_stage}).count == 0
    comparison = pipeline.compare(scene, size=(32, 24), **{stage_name: wrong_stage})
    assert comparison.count > 5
    assert (np.asarray(comparison.image)[..., :3] == (255, 70, 70)).all(-1).any()


def test_a_misnamed_stage_is_refused():
    with pytest.raises(TypeError, match="did you mean 'draw_line'"):
        pipeline.draw(vw.Box(), drawline=pipeline.dda_line)


def test_a_framebuffer_shows_itself_enlarged_with_a_grid():
    framebuffer = pipeline.Framebuffer(4, 3, "black").plot([(1, 2), (9, 9)], "red")
    picture = np.asarray(framebuffer.enlarged(40))
    assert picture.shape == (30, 40, 4)
    red = picture[..., 0]
    assert red[25, 15] == 255  # This is in the plotted pixel.
    assert red[5, 5] == 0  # This is in the background.
    assert red[10, 5] == 38  # This is on a grid line.
