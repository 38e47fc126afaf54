"""The arguments and keywords that `show` and `render` take."""

import cProfile
import gc
import pstats

import numpy as np
import pytest
from measures import hues

import vwnotebook as vw
from vwnotebook.scene_arguments import scene_of

BOX = vw.Box().mesh


def test_arrays_draw_as_their_mesh_does_with_a_camera_in_any_place():
    camera = vw.Camera((3, 2, 5))
    size = (40, 30)
    expected = vw.render(scene=vw.Mesh(BOX.positions, BOX.triangles), camera=camera, size=size)
    for frame in (
        vw.render(BOX.positions, BOX.triangles, camera, size),
        vw.render(BOX.positions.tolist(), faces=BOX.triangles, camera=camera, size=size),
        vw.show(BOX.positions, BOX.triangles, camera, size=size).snapshot(),
    ):
        assert (frame.color == expected.color).all()


def test_keywords_go_to_what_has_them():
    view = vw.show(
        BOX.positions, color="red", opacity=0.5, background="navy", shading="gouraud", size=(9, 9)
    )
    (shape,) = view.scene.shapes()
    assert (shape.material.diffuse, shape.shading, view.size) == ((1, 0, 0, 0.5), "gouraud", (9, 9))
    assert view.scene.background[:3] == (0, 0, 128 / 255)


@pytest.mark.usefixtures("plain_look")
def test_render_leaves_the_users_nodes_as_they_are():
    shape = vw.Shape(vw.Box())
    group = vw.Group(shape).translate(9, 0, 0)
    frame = vw.render(
        shape, vw.Camera((9, 0, 5), (9, 0, 0)), (9, 9), color="red", draw_mode="solid"
    )
    assert frame.color[4, 4].tolist() == [255, 0, 0, 255]
    assert (shape.material.diffuse[:3], shape.parent) == ((0.8, 0.8, 0.8), group)


def test_several_sources_keep_their_places_and_parents():
    ball = vw.Shape(vw.Sphere(), vw.Material(diffuse="blue"))
    group = vw.Group(ball).translate(4, 0, 0)
    scene = vw.show(vw.sample("car.obj"), ball, vw.sample("car.obj")).scene
    assert {"red", "blue"} <= hues(scene)
    assert (ball.parent, len(scene)) == (group, 3)
    assert scene.bounds[1, 0] == pytest.approx(5)


@pytest.mark.parametrize("function", [vw.render, vw.show])
def test_mistakes_are_named(function):
    with pytest.raises(TypeError, match="did you mean 'color'"):
        function(BOX, colour="red")
    with pytest.raises(TypeError, match="goes with an array"):
        function(BOX, colors=["red"] * 24)
    with pytest.raises(TypeError, match="not a list"):
        function([vw.Box(), vw.Cone()])
    with pytest.raises(ValueError, match="whole numbers"):
        function(np.eye(3), np.eye(3) / 2)


def test_a_scene_keeps_its_settings_beside_other_sources():
    first = vw.Scene(vw.Shape(vw.Cone()), up="z", background="white", clip_planes=[(1, 0, 0, 0)])
    second = vw.Scene(background="black", ambient="red")
    together = vw.render(first, vw.Node(), second, size=(60, 45))
    assert (together.color == vw.render(first, size=(60, 45), ambient="red").color).all()
    assert vw.render(first, second, background="blue").color[0, 0].tolist() == [0, 0, 255, 255]


def test_render_takes_a_source_after_a_camera_and_names_a_bad_size():
    assert vw.render(vw.Box(), vw.Camera(), vw.Sphere()).depth.shape == (480, 640)
    with pytest.raises(ValueError, match="a size is"):
        vw.render(vw.Box(), vw.Camera(), 400)


def test_colour_bars_stand_in_order_clear_of_the_shapes_and_a_missing_one_is_noted():
    def frame(count):
        colors = "red", "lime", "blue", "yellow"
        meshes = [vw.Mesh([(i, 0), (i + 1, 0), (i, 1)], [(0, 1, 2)]) for i in range(count)]
        shapes = [
            vw.Shape(mesh, scalars=[0, 1, 2], colormap=[color, color])
            for mesh, color in zip(meshes, colors)
        ]
        return vw.render(*shapes, size=(900, 400))

    two_bars = frame(2)
    is_shape = two_bars.depth < 1
    middle_row = np.where(is_shape[..., None], 0, two_bars.color)[200]
    red_columns = np.flatnonzero((middle_row == (255, 0, 0, 255)).all(1))
    lime_columns = np.flatnonzero((middle_row == (0, 255, 0, 255)).all(1))
    assert np.flatnonzero(is_shape.any(0)).max() + 20 < red_columns.min() < lime_columns.min()
    assert not frame(3).notes
    assert "colour bars" in frame(4).notes[0]


@pytest.mark.parametrize("fields", [{"color": "red"}, {"opacity": 0.5}])
@pytest.mark.parametrize("side", ["material", "back_material"])
def test_a_keyword_changes_no_shape_that_is_not_shown(fields, side):
    paint = vw.Material(diffuse="blue")
    first = vw.Shape(vw.Box(), paint)
    second = vw.Shape(vw.Sphere(), paint)
    unshown = vw.Shape(vw.Box(), **{side: paint})
    vw.show(first, second, **fields)
    assert (getattr(unshown, side), paint.diffuse) == (paint, (0, 0, 1, 1))
    assert first.material is second.material
    assert first.material.diffuse != paint.diffuse


def test_a_material_that_only_shown_shapes_have_stays_theirs():
    paint = vw.Material(diffuse="blue")
    forgotten = vw.Shape(vw.Box(), paint)
    forgotten.observe(lambda _, cycle=forgotten: cycle, "name")
    del forgotten
    shape = vw.Shape(vw.Box(), paint)
    vw.show(shape, vw.Shape(vw.Sphere(), paint), color="red")
    assert (shape.material, paint.diffuse) == (paint, (1, 0, 0, 1))


def test_the_work_of_showing_many_shapes_is_in_proportion_to_their_number():
    def count_calls(count):
        shapes = [vw.Shape(vw.Box()) for _ in range(count)]
        with cProfile.Profile() as profile:
            scene_of(shapes, {})
        return pstats.Stats(profile).total_calls

    assert count_calls(400) < 5 * count_calls(100)


def test_tracks_drive_the_copy_of_a_shared_material_and_keywords_reach_the_back():
    paint = vw.Material()
    shown, unshown = (vw.Shape(vw.Box(), paint, back_material="gold") for _ in range(2))
    glow = vw.Animation(vw.Track(paint, "emission", [0, 1], ["black", "lime"]))
    vw.show(vw.Scene(shown, animations=[glow]), opacity=0.5)
    glow.time = 1
    assert shown.material.emission == unshown.material.emission == (0, 1, 0, 1)
    assert (shown.back_material.opacity, unshown.material.opacity) == (0.5, 1)


@pytest.mark.parametrize(
    "draw", [lambda group: vw.render(group, size=(9, 9)), lambda group: vw.show(group).close()]
)
def test_a_group_that_was_drawn_and_then_replaced_is_no_parent(draw):
    box = vw.Shape(vw.Box())
    gc.disable()
    try:
        draw(vw.Group(box).translate(5, 0, 0))
        group = vw.Group(box).translate(6, 0, 0)
        assert (box.world_matrix[0, 3], box.parent) == (6, group)
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("keyword", "hint"), [("cmap", "colormap="), ("vmin", "limits="), ("texture", "material=")]
)
def test_a_keyword_of_another_library_is_answered_with_ours(keyword, hint):
    with pytest.raises(TypeError, match=hint):
        vw.render(vw.Box(), **{keyword: 1})
