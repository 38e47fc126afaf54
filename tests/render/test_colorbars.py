"""Colour bars and legends: their scale, their text, and the room that framing leaves for them."""

import pickle

import numpy as np
import pytest
from PIL import Image

import vwnotebook as vw
from vwnotebook.drawlist.colorbar_layout import lay_out_columns
from vwnotebook.drawlist.colorbars import Colorbar
from vwnotebook.render.passes.colorbars import with_colorbars
from vwnotebook.shading.color_mapping import colormap_image

RED, WHITE = (255, 0, 0, 255), (255, 255, 255, 255)


def scene_with_bars(*titles):
    """Return a wide red slab, inside which a speck is hidden for each colour bar."""
    slab = vw.Shape(vw.Box((4, 1, 0.01)), vw.Material(diffuse="red", lit=False))
    specks = [vw.Shape(vw.Box(0.001), scalars=range(6), colorbar=title) for title in titles]
    return vw.Scene(slab, *specks, background="white", look="plain")


def columns_with(mask):
    return np.flatnonzero(mask.any(0))


def check_slab_is_whole_and_clear_of_bars(color):
    is_red = (color == RED).all(-1)
    slab = columns_with(is_red)
    bars = columns_with(~is_red & (color != WHITE).any(-1))
    assert slab[0] > 0
    assert slab[-1] + 2 < bars[bars > slab[0] + 1].min()
    assert len(slab) > 0.3 * min(color.shape[:2])


def draw(*bars, size=(400, 300)):
    blank = np.full((*size[::-1], 4), 255, np.uint8)
    return with_colorbars(blank, bars, (1, 1, 1, 1), 1)


def legend(names, title=""):
    ticks = tuple(((index + 0.5) / len(names), name) for index, name in enumerate(names))
    return Colorbar(title, ticks, colormap_image("viridis"), is_legend=True)


@pytest.mark.parametrize("size", [(640, 480), (300, 400), (900, 200)])
@pytest.mark.parametrize("titles", [["a"], ["a", "b"], ["a", "von Mises stress / MPa", "c"]])
def test_framing_leaves_room_for_the_bars(titles, size):
    scene = scene_with_bars(*titles)
    check_slab_is_whole_and_clear_of_bars(vw.render(scene, size=size).color)
    check_slab_is_whole_and_clear_of_bars(vw.View(scene).snapshot(size).color)


def test_a_given_cameras_pixels_do_not_move():
    for camera in vw.Camera((0, 0, 12)), vw.View(scene_with_bars("a", "b")).camera:
        plain, with_bar = (vw.render(scene_with_bars(*t), camera).color for t in ([], ["a"]))
        assert (plain[:, :560] == with_bar[:, :560]).all()


def test_the_framing_cameras_rays_match_its_picture():
    view = vw.View(scene_with_bars("a", "b"), size=(320, 240))
    is_hit = np.isfinite(vw.cast_rays(view.scene, *view.camera.rays(view.size)).distance)
    assert (is_hit != (view.snapshot().depth < 1)).mean() < 0.002


def test_a_view_makes_room_for_later_bars_until_its_camera_is_moved():
    scene = scene_with_bars(False, False)
    view, moved_view = vw.View(scene), vw.View(scene)
    before = view.snapshot().color
    moved_view.camera.distance *= 1.1
    for speck, title in zip(list(scene)[1:], "ab"):
        speck.colorbar = title
    check_slab_is_whole_and_clear_of_bars(view.snapshot().color)
    assert moved_view.shot().viewport == (0, 0, 640, 480)

    for speck in list(scene)[1:]:
        speck.colorbar = False
    assert (view.snapshot().color != before).mean() < 0.001


def test_a_larger_scale_gives_the_same_picture():
    scene = scene_with_bars("height", "b")
    small = vw.render(scene, size=(400, 300)).color.astype(int)
    large = vw.render(scene, size=(400, 300), scale=4).image
    reduced = np.asarray(large.resize((400, 300), Image.Resampling.BOX))
    assert (np.abs(reduced - small).max(-1) > 100).mean() < 0.01
    assert np.abs(reduced[70:250, 378:386] - small[70:250, 378:386]).max() < 8


@pytest.mark.parametrize("place", range(3))
def test_the_end_of_a_long_title_is_shown(place):
    def picture(unit):
        titles = ["a", "b"]
        titles.insert(place, f"the equivalent stress after von Mises / {unit}")
        return vw.render(scene_with_bars(*titles)).color

    assert (picture("1") != picture("2")).any()


def test_text_over_a_transparent_background_is_dark_and_has_no_rim():
    color = vw.render(scene_with_bars("a"), background=(0, 0, 0, 0)).color
    labels = color[:, 590:610]
    assert labels[labels[..., 3] > 0, :3].max() < 40
    assert 0 < (labels[..., 3] == 255).sum() < (labels[..., 3] > 0).sum() / 3


def test_a_legend_lists_its_swatches_from_the_top():
    bar = legend(["first", "second", "third"])
    color, palette = draw(bar), np.asarray(bar.colormap)[1]
    rows = [np.nonzero((color == palette[int(256 * at)]).all(-1))[0] for at, _ in bar.ticks]
    assert [len(row) for row in rows] == [144] * 3
    assert rows[0].max() < rows[1].min() < rows[2].min()


def test_a_legend_with_too_many_long_names_keeps_to_its_part_of_the_picture():
    def picture(count):
        return draw(legend([f"{index} {'very ' * 40}long" for index in range(count)], "kind"))

    rows, columns = np.nonzero((picture(50) != WHITE).any(-1))
    assert 200 <= columns.min() < columns.max() < 398
    assert 10 < rows.min() < rows.max() < 290
    assert (picture(50)[rows.max() - 10 :] != picture(51)[rows.max() - 10 :]).any()


def test_isolines_are_marked_on_a_bar():
    bar = Colorbar("", ((0, "0"), (1, "1")), colormap_image("viridis"))
    is_marked = (draw(bar._replace(isolines=(0.25, 0.5))) != draw(bar)).any(-1)
    assert np.flatnonzero(is_marked.any(1)).tolist() == [162, 212]


def test_rays_and_copies_of_a_camera_leave_the_same_room_at_any_size():
    ball = vw.Sphere().mesh
    view = vw.View(ball, scalars=ball.positions[:, 1])
    size = 300, 300
    is_covered = view.snapshot(size).depth < 1
    hits = vw.cast_rays(view.scene, *view.camera.rays(size))
    assert np.mean(np.isfinite(hits.distance) == is_covered) > 0.999
    for camera in view.camera.copy(), pickle.loads(pickle.dumps(view.camera)):
        assert np.array_equal(vw.render(view.scene, camera, size).depth < 1, is_covered)


def test_a_long_title_wraps_around_its_formulas():
    title = r"von Mises stress in the outermost fibre of the shell $\sigma + \tau$ / MPa"
    bars = vw.View(vw.Box(), scalars=range(6), colorbar=title).shot().colorbars
    [column] = lay_out_columns(bars)
    assert len(column.title_lines) == 2
    assert " ".join(column.title_lines) == title
    assert any(r"$\sigma + \tau$" in line for line in column.title_lines)


def test_a_bar_has_more_than_two_numbers(rng):
    for low, high in [(0.0005, 1.4999), *np.sort(rng.normal(size=(50, 2)))]:
        [bar] = vw.View(vw.Box(), scalars=np.linspace(low, high, 6)).shot().colorbars
        assert len(bar.ticks) > 2
