"""`interact` with no browser: its controls, what it sends, its errors and its end."""

import enum
import gc
import threading
import weakref

import ipywidgets
import numpy as np
import pytest

import vwnotebook as vw
from vwnotebook.widgets.closing import open_widgets
from vwnotebook.widgets.interact.steps import Steps
from vwnotebook.widgets.sync.sender import sender

SIZE = 64, 48
Side = enum.Enum("Side", "left right")


def wave(t, n=60):
    """Return the positions and faces of a wave, both as new arrays."""
    x, y = np.meshgrid(np.linspace(-1, 1, n), np.linspace(-1, 1, n))
    mesh = vw.Mesh.grid(x, y, 0.3 * np.sin(4 * x + t))
    return np.array(mesh.positions), np.array(mesh.triangles)


def recorder():
    """Return a function that takes any keywords, and the list of those of each call."""
    calls = []
    return (lambda **values: calls.append(values) or vw.Box()), calls


@pytest.mark.parametrize(
    ("abbreviation", "widget_class", "value", "traits"),
    [
        ((0, 10), ipywidgets.IntSlider, 5, {"min": 0, "max": 10, "step": 1}),
        ((0, 10, 2), ipywidgets.IntSlider, 4, {"step": 2}),
        ((0.0, 1.0), ipywidgets.FloatSlider, 0.5, {"step": 0.01, "readout_format": ".2f"}),
        ((0, 1, 0.25), ipywidgets.FloatSlider, 0.5, {"step": 0.25}),
        (range(2, 9, 3), ipywidgets.IntSlider, 2, {"min": 2, "max": 8, "step": 3}),
        (range(3, 0, -1), ipywidgets.IntSlider, 3, {"min": 1, "max": 3}),
        (10, ipywidgets.IntSlider, 10, {"min": -10, "max": 30}),
        (-0.5, ipywidgets.FloatSlider, -0.5, {"min": -1.5, "max": 0.5}),
        (True, ipywidgets.Checkbox, True, {}),
        ("words", ipywidgets.Text, "words", {}),
        (["a", "b"], ipywidgets.Dropdown, "a", {}),
        ({"one": 1, "two": 2}, ipywidgets.Dropdown, 1, {"label": "one"}),
        ([("one", 1), ("two", 2)], ipywidgets.Dropdown, 1, {"label": "one"}),
        (Side, ipywidgets.Dropdown, Side.left, {"label": "left"}),
    ],
)
def test_an_abbreviation_makes_its_control(abbreviation, widget_class, value, traits):
    function, calls = recorder()
    control = vw.interact(function, x=abbreviation).controls["x"]
    assert isinstance(control, widget_class) and control.description == "x"
    assert calls == [{"x": value}] and type(calls[0]["x"]) is type(value)
    assert {name: getattr(control, name) for name in traits} == traits


def test_a_decorator_takes_defaults_widgets_fixed_values_and_the_views_options():
    camera, own = vw.Camera(), ipywidgets.FloatLogSlider(10)

    @vw.interact(size=(1, 5), scale=own, data=ipywidgets.fixed([7]), look="paper", camera=camera)
    def box(scale, data, size=2, edges=True, mesh=None):
        return vw.Shape(vw.Box(size), edges=edges), vw.Label(str(data))

    assert box.values == {"scale": 10, "data": [7], "size": 2, "edges": True}
    assert list(box.controls) == ["scale", "size", "edges"] and own.description == "scale"
    assert box.camera is camera and box.set(size=4).scene.look == "paper"
    assert box.scene.bounds[1, 0] == 2
    assert box(1, [], size=3)[0].bounds[1, 0] == 1.5


@pytest.mark.parametrize("default", [(1, 0, 0), (0.2, 0.4, 0.9), [], np.eye(3), None])
def test_a_default_that_makes_no_control_is_left_alone(default):
    received = []
    view = vw.interact(lambda value=default: received.append(value) or vw.Box())
    assert not view.controls and received[0] is default


def test_a_menu_may_hold_arrays():
    waves = {"low": wave(0, 5), "high": wave(1, 9)}
    view = vw.interact(lambda mesh: mesh, mesh=waves)
    view.controls["mesh"].index = 1
    assert view.values["mesh"] is waves["high"] and not view.errors
    assert view.set(mesh="low").values["mesh"] is waves["low"]


@pytest.mark.parametrize(
    ("function", "keywords", "message"),
    [
        (lambda t: vw.Box(), {}, "t has no control"),
        (lambda time: vw.Box(), {"tiem": (0, 1)}, "no keyword 'tiem'.*time"),
        (lambda a, t: vw.Box(), {"a": True, "t": (1, 0)}, "makes no slider"),
        (lambda t: vw.Box(), {"t": []}, "nothing to choose"),
        (lambda t: vw.Box(), {"t": vw.Box()}, "fixed"),
        (lambda t: None, {"t": 1}, "returned None"),
        (lambda t: 1 / t, {"t": 0}, "division by zero"),
        (lambda t: vw.Box(), {"t": 1, "page_seconds": -1}, "page_seconds"),
    ],
)
def test_a_mistake_is_named_and_leaves_no_control_open(function, keywords, message):
    with pytest.raises((TypeError, ValueError, ZeroDivisionError), match=message):
        vw.interact(function, **keywords)
    assert not [widget for widget in open_widgets() if isinstance(widget, ipywidgets.DOMWidget)]


def test_set_calls_the_function_once_and_refuses_bad_values_whole():
    function, calls = recorder()
    view = vw.interact(function, t=(0.0, 1.0), n=range(4), kind=["a", "b"], on=True)
    view.set(t=1 / 3, n=np.int64(2), kind="b")
    assert calls[1:] == [{"t": 1 / 3, "n": 2, "kind": "b", "on": True}]
    for bad in {"t": 2}, {"n": 1.5}, {"kind": "c"}, {"t": "far"}, {"nope": 1}:
        with pytest.raises((ValueError, TypeError), match=next(iter(bad))):
            view.set(on=False, **bad)
    assert view.values == calls[-1] and len(calls) == 2


def test_a_browsers_rounded_echo_does_not_move_a_slider():
    function, calls = recorder()
    slider = vw.interact(function, t=(0.0, 1.0)).set(t=1 / 3).controls["t"]
    slider.set_state({"value": 0.33})
    slider.set_state({"value": 0.1 + 0.2})
    assert [call["t"] for call in calls] == [0.5, 1 / 3, 0.3]


@pytest.mark.parametrize(
    "steps", [Steps.between(-np.pi, np.pi), Steps(0, 1, 1 / 3), Steps(0.05, 1, 0.1)]
)
def test_each_step_is_in_range_and_is_exactly_what_is_written(steps):
    values = [steps.value_at(index) for index in range(steps.length)]
    assert steps.low <= values[0] and values[-1] <= steps.high and (np.diff(values) > 0).all()
    assert values == [float(f"{value:.{steps.decimals}f}") for value in values]


def test_the_picture_is_the_functions_and_the_camera_and_background_stay():
    def ball(radius, color):
        return vw.Shape(vw.Sphere(radius), color)

    view = vw.interact(ball, radius=(0.5, 1.5), color=["navy", "white"], size=SIZE)
    camera, eye = view.camera, view.camera.eye
    background = view.snapshot().color[0, 0]
    picture = view.set(radius=0.6, color="white").snapshot().color
    assert view.camera is camera and camera.eye == eye
    assert (vw.render(ball(0.6, "white"), size=SIZE).color[0, 0] != background).any()
    expected = vw.render(ball(0.6, "white"), camera, size=SIZE, background=tuple(background / 255))
    assert np.abs(picture.astype(int) - expected.color).max() <= 1


def test_a_first_scene_that_is_empty_leaves_the_framing_to_the_next():
    view = vw.interact(lambda n: vw.Group(*[vw.Shape(vw.Box(50))][:n]), n=range(2))
    assert view.set(n=1).camera.distance > 50


def test_equal_arrays_in_new_objects_are_not_sent_again(sent):
    view = vw.interact(lambda t, unused: wave(t), t=(0.0, 1.0), unused=range(9))
    positions, faces = wave(0)
    assert sent.cost(lambda: view.set(unused=1))[1] < 2000
    costs = [sent.cost(lambda t=t: view.set(t=t))[1] for t in (0.1, 0.2, 0.3, 0.4)]
    assert positions.nbytes < min(costs) and max(costs) < positions.nbytes + 3000 < faces.nbytes


def test_a_small_mesh_beside_a_large_changing_one_stops_being_sent(sent):
    def both(t):
        return vw.Shape(vw.Mesh(wave(t, 100)[0])), vw.Shape(vw.Mesh(*wave(0, 20)))

    view = vw.interact(both, t=(0.0, 1.0))
    costs = [sent.cost(lambda t=t: view.set(t=t))[1] for t in (0.1, 0.2, 0.3, 0.4)]
    assert max(costs[1:]) < wave(0, 100)[0].nbytes + 3000


@pytest.mark.parametrize("kind", [vw.Scene, vw.Group])
def test_editing_the_same_scene_sends_a_row_and_never_half_an_edit(sent, kind):
    root = kind(*(vw.Shape(vw.Box(), name=f"b{i}") for i in range(100)))
    sent_during_calls = []

    def move(x):
        root["b7"].translation = x, 0, 0
        count = len(sent)
        sender.flush()
        sent_during_calls.extend(state for state in sent[count:] if "_nodes_recent" in state)
        return root

    view = vw.interact(move, x=(0.0, 1.0))
    assert 0 < sent.cost(lambda: view.set(x=0.9))[1] < 1000
    assert not sent_during_calls


def test_an_error_shows_under_the_last_picture_until_a_call_succeeds():
    shape = vw.Shape(vw.Box())

    def stretch(x):
        shape.scaling = 1 + x, 1, 1
        return shape.update(line_width=1 / x)

    view = vw.interact(stretch, x=(0, 2), size=SIZE)
    before = view.snapshot().color
    view.controls["x"].value = 0
    assert "ZeroDivisionError" in view.errors[0] and "scene_function" not in view.errors[0]
    assert (view.snapshot().color == before).all()
    assert not view.set(x=2).errors and (view.snapshot().color != before).any()
    with pytest.raises(ZeroDivisionError):  # A grader must get it.
        view.set(x=0)


def test_moves_during_a_call_become_one_more_call():
    calls, has_begun, may_end = [], threading.Event(), threading.Event()

    def slow(n):
        calls.append(n)
        if n == 1:
            has_begun.set()
            may_end.wait(10)
        return vw.Box()

    slider = vw.interact(slow, n=range(10)).controls["n"]
    thread = threading.Thread(target=setattr, args=(slider, "value", 1))
    thread.start()
    has_begun.wait(10)
    for slider.value in range(2, 10):
        pass
    may_end.set()
    thread.join()
    assert calls == [0, 1, 9]


def test_an_observer_of_one_control_may_set_another():
    function, calls = recorder()
    view = vw.interact(function, a=range(5), b=range(5))
    view.controls["a"].observe(lambda change: view.set(b=change.new), "value")
    view.set(a=3)
    assert calls[1:] == [{"a": 3, "b": 3}]


def test_old_scenes_are_freed_and_closing_leaves_only_the_users_widgets():
    scenes, own = weakref.WeakSet(), ipywidgets.IntSlider()

    def build(t, own, text):
        scenes.add(scene := vw.Scene(vw.Shape(vw.Mesh(*wave(t, 8)))))
        return scene

    vw.interact(build, t=(0.0, 1.0), own=own, text="a").close()  # It makes the shared widgets.
    before = set(open_widgets())
    view = vw.interact(build, t=(0.0, 1.0), own=own, text="a")
    for t in np.linspace(0, 1, 20):
        view.set(t=t)
    sender.flush()
    gc.collect()
    assert len(scenes) == 1 and len(view._bundle.resources.store._chunks) < 5

    store, reference = view._bundle.resources.store, weakref.ref(view)
    view.close()
    del view
    sender.flush()
    own.value = 3
    gc.collect()
    assert set(open_widgets()) == before and own.comm is not None
    assert not scenes and not store._chunks and reference() is None


@pytest.mark.parametrize("direction", ["top", (1, 0.5, -2)])
def test_a_direction_gives_the_first_camera_as_it_does_in_show(direction):
    view = vw.Interactive(lambda radius=1.0: vw.Sphere(radius), direction=direction)
    expected = vw.View(vw.Sphere(), direction=direction).camera.eye
    assert view.set(radius=2).camera.eye == pytest.approx(expected)
