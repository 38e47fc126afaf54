"""Figures with no browser: what their panels share, and their pictures and files."""

import gc
import shutil
import weakref

import numpy as np
import pytest
from PIL import Image

import vwnotebook as vw
from vwnotebook.view.pointing import reported_value

CORNERS = [(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]
FACES = [(0, 1, 2, 3)]


def square(low=0, high=1, **fields):
    scalars = [low, high, high, low]
    return vw.Shape(vw.Mesh(CORNERS, FACES), vw.Material(lit=False), scalars=scalars, **fields)


def make(panels, **keywords):
    return vw.Figure(panels, **{"look": "plain", "size": (464, 200)} | keywords)


def centre_color(view):
    render_view = view.shot()
    _, _, width, height = render_view.viewport
    return view.snapshot().color[height // 2, width // 2, :3].astype(int)


def color_at(value, limits):
    shape = square(value, value, limits=limits, colorbar=False)
    return pytest.approx(vw.render(shape, size=(9, 9), look="plain").color[4, 4, :3], abs=4)


def own_bar_counts(figure):
    return [len(view.shot().colorbars) for view in figure.views]


def test_panels_share_limits_and_one_bar_and_follow_edits():
    first, second = square(0, 2), square(0, 10)
    figure = make([first, second])
    color = figure.snapshot().color
    assert color.shape == (200, 464, 4)
    assert color[100, 100, :3] == color_at(1, (0, 10))
    assert color[100, 300, :3] == color_at(5, (0, 10))
    assert (color[100, 445] != color[0, 0]).any()
    assert own_bar_counts(figure) == [0, 0]

    second.scalars = [0, 4, 4, 0]
    assert centre_color(figure.views[0]) == color_at(1, (0, 4))
    second.visible = False
    assert centre_color(figure.views[0]) == color_at(1, (0, 2))
    second.visible = True
    figure.snapshot()
    assert (first.limits, first.colorbar) == (None, True)
    assert centre_color(vw.View(first)) == color_at(1, (0, 2))


def test_constant_or_missing_scalars_do_not_widen_the_limits():
    figure = make([square(0, 0), square(np.nan, np.nan), square(0, 0.01)])
    assert centre_color(figure.views[2]) == color_at(0.005, (0, 0.01))


def test_panels_keep_their_bars_if_asked_to_or_if_their_colormaps_differ():
    for figure in (
        make([square(0, 2), square(0, 10)], share_limits=False),
        make([square(0, 2), square(0, 10, colormap="magma")]),
    ):
        assert own_bar_counts(figure) == [1, 1]
        assert centre_color(figure.views[0]) == color_at(1, (0, 2))
        assert figure.views[0].shot().viewport[2] < 232 - 50


def test_two_named_quantities_in_one_panel_are_not_mixed():
    def panel(top):
        speck = square(0, 100 * top, colorbar="speed", translation=(0, 0, -0.01), scaling=0.1)
        return vw.Group(square(0, top, colorbar="height"), speck)

    figure = make([panel(2), panel(4)])
    assert own_bar_counts(figure) == [0, 0]
    assert centre_color(figure.views[0]) == color_at(1, (0, 4))


def test_one_camera_frames_all_the_panels_unless_each_has_its_own():
    def widths(**keywords):
        figure = make([vw.Sphere(1), vw.Sphere(2)], **keywords)
        masks = np.split(figure.snapshot().depth < 1, 2, axis=1)
        assert not any(mask[[0, -1]].any() for mask in masks)
        return [mask.any(0).sum() for mask in masks]

    small, large = widths()
    assert large / small == pytest.approx(2, abs=0.15)
    assert widths(share_camera=False) == [large, large]
    camera = vw.Camera((0, 0, 9))
    assert make([vw.Box(), vw.Box()], camera=camera).views[1].camera is camera
    views = make([vw.Box(), vw.Box()], camera=camera, share_camera=False).views
    assert views[0].camera is not views[1].camera
    assert views[1].camera.eye == pytest.approx((0, 0, 9))


def test_panels_share_an_automatic_background():
    shapes = [vw.Shape(vw.Sphere(), vw.Material(diffuse=name)) for name in ("white", "black")]
    color = make(shapes, titles=["a", "b"]).snapshot().color
    assert len(np.unique(color[[0, -1]].reshape(-1, 4), axis=0)) == 1


def test_any_kind_of_panel_stands_in_a_grid_under_its_title():
    panels = [(CORNERS, FACES), vw.sample("pyramid.obj"), np.eye(3), CORNERS[:2], vw.Box()]
    figure = make(panels, columns=2, size=(300, 300), background="white", point_size=5)
    cells = (figure.snapshot().depth < 1).reshape(3, 100, 2, 150).any((1, 3))
    assert cells.ravel().tolist() == [True] * 5 + [False]

    figure.titles = [None, "<b>", "x" * 500, "", 5]
    bands = (figure.snapshot().color[..., 0] < 200).reshape(3, 100, 2, 150)[:, :26]
    assert bands.any((1, 3)).ravel().tolist() == [False, True, True, False, True, False]


def test_a_larger_scale_gives_the_same_figure():
    figure = make([square(0, 2), square(0, 10)], titles=["first", "second"])
    small, large = figure.snapshot().color.astype(int), figure.snapshot(scale=3).image
    assert large.size == (1392, 600)
    reduced = np.asarray(large.resize((464, 200), Image.Resampling.BOX))
    assert (np.abs(reduced - small).max(-1) > 100).mean() < 0.02
    assert figure.snapshot(scale=1.37).depth.shape == (274, 636)


def test_a_film_turns_all_the_panels_or_plays_them(tmp_path):
    figure = make([vw.Box((1, 2, 3)), vw.Box((3, 2, 1))], size=(120, 60))
    eye = figure.camera.eye
    with Image.open(figure.record(tmp_path / "a.gif", seconds=1, fps=3)) as film:
        first = np.asarray(film.convert("RGB"))
        film.seek(1)
        is_changed = (np.asarray(film.convert("RGB")) != first).any(-1)
        assert (film.size, film.n_frames) == ((120, 60), 3)
    assert [half.mean() > 0.05 for half in np.split(is_changed, 2, axis=1)] == [True, True]
    assert figure.camera.eye == eye

    figure.views[1].on_frame(lambda time, dt: None)
    figure.record(tmp_path / "a.gif", seconds=1, fps=3)
    assert [view.time for view in figure.views] == pytest.approx([1, 1])


def test_outputs_never_replace_a_panels_model(tmp_path):
    model = shutil.copy(vw.sample("pyramid.obj"), tmp_path)
    figure = make([vw.Box(), model], size=(40, 20))
    writers = {"a.png": figure.snapshot().save, "a.html": figure.to_html, "a.gif": figure.record}
    for name, write in writers.items():
        (tmp_path / name).symlink_to(model)
        with pytest.raises(ValueError, match="own files"):
            write(tmp_path / name)


def test_a_page_holds_a_shared_mesh_once(tmp_path):
    mesh = vw.Mesh(np.random.default_rng(0).random((50_000, 3)))
    one, four = (make([mesh] * n).to_html(tmp_path / f"{n}.html").stat().st_size for n in (1, 4))
    assert four - one < 50_000


@pytest.mark.parametrize(
    ("panels", "keywords", "message"),
    [
        ([], {}, "at least one panel"),
        ("car.obj", {}, "a list with one thing for each panel"),
        (np.eye(3), {}, "a list with one thing for each panel"),
        ([vw.Box()] * 65, {}, "up to 64"),
        ([3], {}, "expected a path"),
        ([vw.Box()], {"titles": "a"}, "titles is a list"),
        ([vw.Box()], {"titles": ["a", "b"]}, "expected 1 titles"),
        ([vw.Box()], {"columns": 0}, "columns is a whole number"),
        ([vw.Box()], {"camera": "front"}, "camera is a Camera"),
        ([vw.Box()], {"title": "a"}, "did you mean 'titles'"),
    ],
)
def test_bad_arguments_are_explained(panels, keywords, message):
    with pytest.raises((TypeError, ValueError), match=message):
        vw.Figure(panels, **keywords)


def test_a_closed_figure_releases_its_shapes():
    figure = make([square(), square()])
    shape = weakref.ref(next(iter(figure.views[0].scene)))
    figure.close()
    gc.collect()
    assert shape() is None
    with pytest.raises(ValueError, match="closed"):
        figure.snapshot()


def test_a_category_has_one_colour_in_every_panel():
    def named(name, other):
        mesh = vw.Mesh([*CORNERS, (1, -1.1, 0)], [*FACES, (0, 4, 1)])
        return vw.Shape(mesh, vw.Material(lit=False), scalars=[name, other])

    figure = make([named("sand", "clay"), named("sand", "silt"), named("clay", "silt")])
    sand, other_sand, clay = map(centre_color, figure.views)
    assert sand.tolist() == other_sand.tolist() != clay.tolist()
    assert own_bar_counts(figure) == [0, 0, 0]
    _, _, width, height = figure.views[1].shot().viewport
    assert figure.views[1].click(width // 2, height // 2).value == "sand"


def test_only_panels_on_the_same_kind_of_scale_share_a_bar():
    logarithmic = [square(1, 10, norm="log"), square(10, 1000, norm="log", isolines=None)]
    assert own_bar_counts(make(logarithmic)) == [0, 0]
    assert own_bar_counts(make([logarithmic[0], square(-5, 5)])) == [1, 1]


def test_titles_of_panels_and_bars_may_have_formulas():
    def picture(title):
        return make([square(colorbar=title)], titles=[title]).snapshot().color

    def ink(title):
        return (picture(title) != picture(".")).any(-1).sum()

    assert 20 < ink(r"$\alpha_{i}$") < ink(r"\alpha_i") / 2


def test_panels_in_different_looks_keep_their_backgrounds():
    scenes = [vw.Scene(vw.Shape(vw.Box()), look=look) for look in ("studio", "paper", "plain")]
    figure = vw.Figure(scenes, size=(300, 100))
    for view, scene in zip(figure.views, scenes):
        alone = vw.render(scene, size=(8, 6))
        assert view.snapshot().color[0, 0].tolist() == alone.color[0, 0].tolist()


def drawn_colorings(figure):
    return [view.draw_list.drawn_coloring(view.scene.shapes()[0]) for view in figure.views]


@pytest.mark.parametrize(
    ("norm", "constant", "limits"), [("log", 0, (1, 3)), ("symmetric", 5, (-5, 5))]
)
def test_a_constant_panel_shares_a_scale_of_any_norm(norm, constant, limits):
    figure = make([square(constant, constant), square(1, 3)], norm=norm)
    assert {(coloring.low, coloring.high) for coloring in drawn_colorings(figure)} == {limits}


def test_whole_and_fractional_categories_share_a_legend():
    figure = make([square(1, 2), square(2, 2.5)], categorical=True)
    assert {coloring.categories for coloring in drawn_colorings(figure)} == {(1, 2, 2.5)}


def test_a_browsers_category_is_looked_up_in_the_shared_list():
    first, _ = drawn_colorings(make([square("b", "c"), square("a", "b")]))
    assert reported_value(first, "1") == "b"


def test_the_shared_camera_follows_the_up_axis():
    figure = make([square(), square()])
    for view in figure.views:
        view.scene.up = "z"
    upright = make([square(), square()], up="z")
    assert np.array_equal(figure.snapshot().color, upright.snapshot().color)


@pytest.mark.parametrize(("share_limits", "height"), [(True, 140), (False, 170)])
def test_a_figure_that_is_too_low_for_its_bars_says_so(share_limits, height):
    figure = make([square(), square(0, 2)], titles=["a", "b"], share_limits=share_limits)
    assert figure.snapshot().notes == ()
    assert "left out" in figure.snapshot((600, height)).notes[0]


def test_a_gif_keeps_the_white_of_paper(tmp_path):
    path = vw.Figure([vw.Sphere()], look="paper", size=(80, 60)).record(
        tmp_path / "a.gif", 0.5, fps=4
    )
    with Image.open(path) as film:
        assert film.convert("RGB").getpixel((0, 0)) == (255, 255, 255)
