"""Whole pictures from the NumPy renderer."""

import gc
import pickle
import tracemalloc
import weakref

import numpy as np
import pytest
import scenes
from measures import DATA, agreement, center_color, foreground_mask
from PIL import Image

import vwnotebook as vw
from vwnotebook import parallel
from vwnotebook.render.passes import blend
from vwnotebook.render.raster import coverage, lines_and_points, triangles, vertex_batches
from vwnotebook.shading import sampling

FRONT = vw.Camera((0, 0, 5))
SQUARE = vw.Mesh([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)], [(0, 1, 2), (0, 2, 3)])


def unlit_square(color, z=0):
    return vw.Shape(SQUARE, vw.Material(diffuse=color, lit=False)).translate(0, 0, z)


@pytest.mark.parametrize("name", scenes.OPENGL)
def test_pictures_match_real_opengl(name):
    picture = vw.render(*scenes.opengl(name), size=(240, 180)).color
    assert agreement(picture, Image.open(DATA / f"opengl/{name}.png")) >= 0.995


def test_the_nearer_surface_wins_and_leaves_its_depth():
    camera = vw.Camera((0, 0, 5), near=1, far=9, projection="orthographic")
    frame = vw.render(vw.Scene(unlit_square("lime", 1), unlit_square("red")), camera, (21, 21))
    assert frame.color[10, 10].tolist() == [0, 255, 0, 255]
    assert (frame.depth[10, 10], frame.depth[0, 0]) == pytest.approx((3 / 8, 1))


def test_translucent_layers_blend_from_the_back_with_no_seam():
    scene = vw.Scene(
        unlit_square((1, 0, 0, 0.5), 1), unlit_square((0, 0, 1, 0.5)), background="black"
    )
    picture = vw.render(scene, FRONT, (40, 40)).color
    assert np.unique(picture[14:26, 14:26].reshape(-1, 4), axis=0).tolist() == [[128, 0, 64, 255]]


@pytest.mark.usefixtures("plain_look")
def test_open_surfaces_are_lit_from_both_sides_unless_culled():
    shape = vw.Shape(SQUARE)
    behind = vw.Camera((0, 0, -5))
    assert center_color(shape, behind) == center_color(shape, FRONT) == (214, 214, 214)
    shape.cull_back_faces = True
    assert not foreground_mask(vw.render(shape, behind, (9, 9)).color).any()
    assert center_color(shape.scale(-1, 1, 1), FRONT) == (214, 214, 214)


@pytest.mark.parametrize(
    ("headlight", "on", "level"),
    [("auto", True, 61), ("auto", False, 214), (True, True, 255), (False, False, 10)],
)
def test_the_headlight_follows_its_setting_and_the_other_lights(headlight, on, level):
    lamp = vw.Light(diffuse=(0.25,) * 3, on=on)
    assert center_color(vw.Scene(vw.Shape(SQUARE), lamp, headlight=headlight), FRONT)[0] == level


@pytest.mark.usefixtures("plain_look")
def test_vertex_colours_are_interpolated_in_perspective():
    floor = vw.Plane(8).mesh.copy()
    floor.colors = np.repeat(floor.positions[:, 2:] / 8 + 0.5, 3, 1)
    camera = vw.Camera((0, 1, 3), (0, 0, 2))
    assert center_color(vw.Shape(floor, vw.Material(lit=False)), camera) == (191, 191, 191)


def test_antialiasing_only_softens_edges():
    scene = vw.Scene(unlit_square("white").rotate(20, (0, 0, 1)), background="black")
    hard, soft = (
        vw.render(scene, FRONT, (40, 40), antialias=on).color[..., 0] for on in (False, True)
    )
    assert (len(np.unique(hard)), len(np.unique(soft))) == (2, 5)
    assert soft.mean() == pytest.approx(hard.mean(), rel=0.02)


@pytest.mark.parametrize(
    "make_scene",
    [scenes.many_small_shapes, scenes.translucent, scenes.wireframe, scenes.cut_by_planes],
)
def test_the_picture_does_not_depend_on_how_the_work_is_chunked(monkeypatch, make_scene):
    whole = vw.render(*make_scene(), size=(80, 60)).color
    for module, name in (
        (vertex_batches, "_MAX_VERTICES"),
        (triangles, "MAX_PRIMITIVES_PER_BLOCK"),
        (lines_and_points, "MAX_PRIMITIVES_PER_BLOCK"),
        (coverage, "_MAX_CHUNK_SIZE"),
        (blend, "_MAX_FRAGMENTS"),
    ):
        monkeypatch.setattr(module, name, 90)
    assert agreement(vw.render(*make_scene(), size=(80, 60)).color, whole, 1) > 0.999


@pytest.mark.usefixtures("plain_look")
def test_memory_is_bounded_for_large_triangles():
    scene = vw.Scene(*(unlit_square("red", -i / 100).scale(20) for i in range(60)))
    tracemalloc.start()
    vw.render(scene, FRONT)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 60 << 20  # All 18 million fragments at once would take seven times that.


def test_a_snapshot_says_when_a_shader_has_a_mistake():
    frame = vw.render(vw.Shape(vw.Box(), shader=vw.Shader("void main() { oops; }")), size=(8, 8))
    assert "oops is not declared" in frame.errors[0]
    assert "oops is not declared" in frame._repr_html_()


def test_nothing_to_draw_gives_the_background():
    for scene in (
        vw.Scene(),
        vw.Scene(vw.Shape(vw.Mesh(()))),
        vw.Scene(unlit_square("red").scale(0)),
    ):
        assert center_color(scene.update(background="blue")) == (0, 0, 255)


def test_a_texture_repeats_rightly_past_two_billion_texels():
    stripes = np.zeros((1, 3000, 4), np.uint8)
    stripes[0, 1500] = 255
    uv = np.array([[999_999.5001], [0.5]])
    assert (
        sampling._sample_level(stripes, uv, ("repeat",) * 2, False, smooth=False).tolist()
        == [[1]] * 4
    )


def many_boxes():
    box = vw.Box(0.2)
    return vw.Scene(*(vw.Shape(box).translate(i % 20, i // 20, 0) for i in range(300)))


def test_a_large_scene_that_is_drawn_again_shows_every_change():
    scene = many_boxes()
    shapes = scene.shapes()
    camera = vw.Camera((10, 7, 30), (10, 7, 0), visible=False)
    scene.add(camera)
    edits = [
        lambda: shapes[3].translate(0.4, 0.4, 0),
        lambda: shapes[4].material.update(diffuse="red"),
        lambda: shapes[5].update(visible=False),
        lambda: shapes[5].update(visible=True),
        lambda: shapes[6].geometry.update(size=0.5),
        lambda: camera.update(visible=True),
        lambda: camera.update(azimuth=30),
        lambda: scene.remove(shapes[7]),
        lambda: scene.update(background="white"),
    ]
    for edit in edits:
        before = vw.render(scene, None, (160, 120)).color
        edit()
        after = vw.render(scene, None, (160, 120)).color
        assert (after != before).any()
        assert (after == vw.render(scene.copy(), None, (160, 120)).color).all()
    before = vw.render(scene).color
    with scene.hold_trait_notifications():
        scene.background = "black"
        assert (vw.render(scene).color != before).any()


def test_drawing_a_large_scene_does_not_keep_it_alive():
    scene = many_boxes()
    vw.render(scene, None, (8, 8))
    assert pickle.loads(pickle.dumps(scene)).shapes()
    scene_ref = weakref.ref(scene)
    del scene
    gc.collect()
    assert scene_ref() is None


def test_a_picture_is_the_same_on_any_number_of_cores(monkeypatch):
    ball = vw.Shape(
        vw.Sphere(1, slices=128, stacks=128), vw.Material(specular="white", shininess=20)
    )
    floor = vw.Shape(vw.Box((4, 0.1, 4))).translate(0, -1, 0)
    scene = vw.Scene(ball, floor, vw.Light(position=(1, 3, 1, 0), shadows=True))
    frames = []
    for count in 1, 3:
        monkeypatch.setattr(parallel, "THREAD_COUNT", count)
        frames.append(vw.render(scene))
    assert (frames[0].color == frames[1].color).all()
    assert (frames[0].depth == frames[1].depth).all()
