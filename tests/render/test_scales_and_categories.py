"""Logarithmic and symmetric scales, and categories, as they are drawn, picked and saved."""

import copy
import pickle
from types import SimpleNamespace

import numpy as np
import pytest

import vwnotebook as vw
from vwnotebook.scene.nodes.shape import coloring_of
from vwnotebook.shading.color_mapping import NAN_COLOR
from vwnotebook.view.pointing import event_for_pixel, reported_value

GREY = NAN_COLOR[:3]
SIDE = 10  # of a square, in pixels


def squares(scalars, count=None, **fields):
    """Return a row of unlit unit squares."""
    count = count or len(scalars)
    corners = [(i + x, y, 0) for i in range(count) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
    mesh = vw.Mesh(corners, np.arange(4 * count).reshape(count, 4))
    return vw.Shape(mesh, vw.Material(lit=False), scalars=scalars, **fields)


def view_of(shape, side=SIDE):
    """Return a view that a row of squares fills. It is too small for a colour bar."""
    count = round(shape.bounds[1][0])
    camera = vw.Camera((count / 2, 0.5, 0.5), (count / 2, 0.5, 0), fovy=90)
    return vw.View(vw.Scene(shape.copy(), look="plain"), camera, size=(side * count, side))


def colors(shape):
    row = view_of(shape).snapshot().color[SIDE // 2, SIDE // 2 :: SIDE, :3]
    return list(map(tuple, row.tolist()))


def clicked_values(shape):
    shot = view_of(shape).shot()
    return [event_for_pixel(shot, x, 3)[0].value for x in range(SIDE // 2, shot.size[0], SIDE)]


def bar_of(shape):
    (bar,) = view_of(shape).shot().colorbars
    return bar


def labels(shape):
    return [label for _, label in bar_of(shape).ticks]


def test_a_log_scale_colours_by_the_logarithm_and_gives_the_users_values():
    values = [1e-200, 1e-3, 1, 7e40]
    assert colors(squares(values, norm="log")) == colors(squares(np.log10(values)))
    assert clicked_values(squares(values, norm="log")) == values


def test_values_with_no_logarithm_are_grey_with_a_note():
    shape = squares([0, -2, 1, 100], norm="log")
    assert colors(shape) == [GREY, GREY, *colors(squares([0, 1]))]
    assert clicked_values(shape) == [0, -2, 1, 100]
    assert "0 or less" in vw.render(shape).notes[0]
    assert colors(squares([0, -1], norm="log")) == [GREY, GREY]


def test_a_log_scale_refuses_limits_with_no_logarithm_in_either_order():
    with pytest.raises(ValueError, match="needs limits above 0"):
        squares([1, 2], norm="log").limits = 0, None
    with pytest.raises(ValueError, match="needs limits above 0"):
        squares([1, 2], limits=(-1, 1)).norm = "log"


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([0.01, 100], "0.01 0.1 1 10 100"),
        ([1e-12, 1e6], "1e-12 1e-9 1e-6 1e-3 1e0 1e3 1e6"),
        ([1.5, 60], "2 5 10 20 50"),
        ([11, 14], "11.0 11.5 12.0 12.5 13.0 13.5 14.0"),
        ([5, 5], "0.5 1 2 5 10 20 50"),
    ],
)
def test_the_ticks_of_a_log_scale(values, expected):
    bar = bar_of(squares(values, norm="log"))
    assert [label for _, label in bar.ticks] == expected.split()
    heights = [height for height, _ in bar.ticks]
    logarithms = np.log([float(label) for label in expected.split()])
    assert np.corrcoef(heights, logarithms)[0, 1] == pytest.approx(1)


@pytest.mark.parametrize(("limits", "reach"), [(None, 4), ((None, 2), 2), ((-8, 1), 8)])
def test_a_symmetric_scale_has_zero_in_the_middle(limits, reach):
    values = [-1, 0, 4]
    symmetric = squares(values, norm="symmetric", limits=limits)
    assert colors(symmetric) == colors(squares(values, limits=(-reach, reach)))


@pytest.mark.parametrize(
    ("norm", "ends", "after"), [("log", (0.5, 8), (0.5, 2)), ("symmetric", (-8, 8), (-2, 2))]
)
def test_the_sliders_of_the_limits_follow_the_scale(norm, ends, after):
    shape = squares([-1, 0.5, 8], norm=norm)
    panel = vw.sliders(shape, "limits")
    assert (panel["low"].min, panel["high"].max) == ends
    panel["high"].value = 2
    assert colors(shape) == colors(squares([-1, 0.5, 8], norm=norm, limits=after))


def test_names_are_sorted_and_the_legend_has_their_colours():
    names = ["part 10", None, "part 2", "Wheel", "", float("nan"), "part 2"]
    shape = squares(names)
    bar, drawn = bar_of(shape), colors(shape)
    assert bar.is_legend
    assert labels(shape) == ["part 2", "part 10", "Wheel"]
    for height, name in bar.ticks:
        assert tuple(np.asarray(bar.colormap)[1, int(256 * height), :3]) == drawn[names.index(name)]
    assert drawn[1] == drawn[4] == drawn[5] == GREY
    assert clicked_values(shape)[2:4] == ["part 2", "Wheel"]
    assert reported_value(coloring_of(shape), "2") == "Wheel"
    assert np.isnan(reported_value(coloring_of(shape), "NaN"))


@pytest.mark.parametrize(("count", "least_difference"), [(9, 40), (40, 30), (256, 10)])
def test_many_categories_have_distinct_colours(count, least_difference):
    drawn = np.array([*colors(squares(7 * np.arange(count), categorical=True)), GREY])
    differences = np.abs(drawn[:, None] - drawn).max(2)
    assert differences[np.triu_indices(count + 1, 1)].min() >= least_difference


def test_colours_repeat_past_the_size_of_a_colour_map_with_a_note():
    shape = squares(np.arange(300), categorical=True)
    assert colors(shape)[256:] == colors(shape)[:44]
    assert clicked_values(shape)[299] == 299
    assert "300 categories" in vw.render(shape).notes[0]


def test_names_that_are_all_missing_have_no_legend():
    assert view_of(squares(["", ""])).shot().colorbars == []


def test_booleans_keep_their_colours_when_only_one_occurs():
    assert colors(squares([True, True]))[0] == colors(squares([False, True]))[1]
    assert clicked_values(squares([False, True]))[1] is True
    assert not bar_of(squares([False, True], categorical=False)).is_legend


def test_a_pandas_categorical_keeps_its_order_in_mesh_data_and_in_copies():
    categorical = SimpleNamespace(categories=["low", "middle", "high"], codes=[2, -1, 0])
    shape = squares(None, count=3)
    shape.mesh.data["grade"] = SimpleNamespace(cat=categorical)
    shape.mesh.data["other"] = [1, 2, 3]
    shape.scalars = "grade"
    for same in (
        shape,
        squares(categorical, 3),
        copy.deepcopy(shape),
        pickle.loads(pickle.dumps(shape)),
    ):
        assert labels(same) == ["low", "middle", "high"]
        assert clicked_values(same)[::2] == ["high", "low"]
        assert colors(same)[1] == GREY


def test_a_chosen_colour_map_colours_the_categories():
    names = ["a", "b"]
    assert colors(squares(names, colormap=["red", "lime", "blue"])) == [(255, 0, 0), (0, 255, 0)]
    assert colors(squares(names, colormap="Set2")) == [(102, 194, 165), (252, 141, 98)]
    assert colors(squares(names, colormap="viridis")) == colors(squares([0, 1]))


@pytest.mark.parametrize("draw_mode", ["solid", "wireframe", "points"])
def test_categories_of_vertices_are_never_blended(draw_mode):
    names = ["a", "d", "b", "d", "d", "c", None, "b"]
    shape = squares(names, count=2, draw_mode=draw_mode, line_width=6, point_size=12)
    color_of = dict(zip(names, colors(squares(names))))
    view = view_of(shape, side=60)
    frame, shot = view.snapshot(), view.shot()
    drawn = set(map(tuple, frame.color[frame.depth < 1, :3].tolist()))
    assert drawn == set(color_of.values())
    for x, y in np.argwhere(frame.depth.T < 1)[:: 97 if draw_mode == "solid" else 23].tolist():
        event = event_for_pixel(shot, x, y)[0]
        name = event.value if isinstance(event.value, str) else None
        assert tuple(frame.color[y, x, :3]) == color_of[name]
        if draw_mode == "solid":
            corners = shape.mesh.positions[4 * event.face : 4 * event.face + 4]
            distances = np.linalg.norm(corners - event.point, axis=1)
            assert event.vertex == 4 * event.face + distances.argmin()


def test_explain_gives_the_name_and_escapes_it():
    explanation = view_of(squares(["<b>", "c"])).explain(5, 3)
    assert explanation.value == "<b>"
    assert "value      <b>" in str(explanation)
    assert "colour of &lt;b&gt;" in explanation._repr_html_()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"scalars": ["a", "b"], "categorical": False}, "only be shown as categories"),
        ({"scalars": np.ones((2, 3)), "categorical": True}, "one value for each face, not 3"),
        ({"scalars": [{}, {}]}, "numbers or names, not a dict"),
        ({"scalars": [1, 2], "isolines": 0.5}, "a list of values such as"),
        ({"scalars": [1, 2], "isolines": [np.nan]}, "finite"),
    ],
)
def test_bad_input_is_refused(fields, message):
    with pytest.raises(ValueError, match=message):
        squares(count=2, **fields)


@pytest.mark.parametrize("suffix", [".glb", ".ply", ".x3d"])
@pytest.mark.parametrize("fields", [{"scalars": "rock"}, {"scalars": [1, 10, 100], "norm": "log"}])
def test_saved_colours_follow_scales_and_categories(tmp_path, suffix, fields):
    shape = squares(None, count=3)
    shape.mesh.data["rock"] = ["clay", "sand", "chalk"]
    vw.save(shape.update(**fields), tmp_path / f"model{suffix}")
    (loaded,) = vw.load(tmp_path / f"model{suffix}").shapes()
    loaded.material = vw.Material(diffuse="white", lit=False)
    assert np.array(colors(loaded)) == pytest.approx(np.array(colors(shape)), abs=2)


def test_a_shader_does_not_read_names():
    shape = squares(None, count=1)
    shape.mesh.data["rock"] = list("abcd")
    shape.shader = vw.Shader("in float rock; void main() { fragColor = vec4(rock, 0, 0, 1); }")
    assert "reads zeros" in vw.render(shape).notes[0]
