import gc
import weakref

import ipywidgets
import numpy as np
import pytest
from measures import drawn
from PIL import Image

import vwnotebook as vw


@pytest.fixture
def view():
    return vw.Viewer(
        vw.Scene(vw.Group(vw.Shape(vw.Box(), name="box"), name="group")), vw.Camera(), size=(80, 60)
    )


def test_showing_a_node_leaves_its_graph_alone():
    shape = vw.Shape(vw.Box())
    parent = vw.Group(shape).translate(1, 0, 0)
    view = vw.show(shape, controls=True)
    assert isinstance(view, vw.Viewer)
    assert (shape.parent, shape.world_matrix[0, 3], len(view.scene)) == (parent, 1, 1)


def test_a_shown_node_stays_where_it_is_in_the_world_under_any_name():
    shape = vw.Shape(vw.Box())
    view = vw.Viewer(shape, vw.Camera((10, 0, 5), (10, 0, 0)))
    parent = vw.Group(shape)
    parent.translate(10, 0, 0)
    shape.name = "renamed"
    event = view.click(320, 240)
    assert event.point == pytest.approx((10, 0, 1), abs=0.01)
    assert view.scene.find(event.path) is shape


def test_the_controls_take_up_a_light_that_is_added():
    view = vw.show(vw.Box(), controls=True)
    view.scene.add(lamp := vw.Light())
    vw.widgets.sync.throttle.flush()
    (panel,) = view._surround.children[1]._light.children
    panel["on"].value = False
    assert not lamp.on


def test_closing_a_pythreejs_mirror_closes_its_widgets():
    widgets = ipywidgets.widgets.widget._instances
    before = len(widgets)
    vw.to_pythreejs(vw.load(vw.sample("tree.3ds"))).close()
    assert len(widgets) == before


def test_the_camera_is_the_scenes_first_and_never_none():
    scene = vw.Scene(vw.Camera(name="first"), vw.Camera())
    view = vw.Viewer(vw.Box())
    view.scene = scene
    assert view.camera is scene["first"]
    view.camera = vw.Camera()
    view.camera = None
    assert view.camera is scene["first"]


def test_an_empty_view_frames_what_is_first_added():
    view = vw.Viewer(vw.Scene(), size=(40, 30))
    view.scene.add(vw.Shape(vw.Box(100)).translate(900, 0, 0))
    assert 0.1 < drawn(view.snapshot().color).mean() < 0.6
    view.scene.shapes()[0].geometry.size = 20
    assert drawn(view.snapshot().color).mean() < 0.05


def test_mistakes_are_refused_at_once(view):
    with pytest.raises(TypeError, match="did you mean 'size'"):
        vw.Viewer(vw.Box(), sise=(1, 1))
    with pytest.raises(AttributeError, match="camera"):
        view.camra = None
    with pytest.raises(ValueError, match="ArrowLeft"):
        view.on_key("LeftArrow")
    with pytest.raises(TypeError, match="time, dt"):
        view.on_frame(lambda event: None)


def test_keys_are_pressed_held_and_released(view):
    log = []
    view.on_key("A", "ArrowLeft", type="both")(lambda event: log.append((event.type, event.key)))
    view.on_frame(lambda time, dt: log.append(view.held))
    view.press("a", 2 / 60)
    view.press("b")
    assert log == [("press", "a"), {"a"}, {"a"}, ("release", "a")]
    assert not view.held


def test_advance_takes_equal_steps_that_add_up(view):
    steps = []
    handler = view.on_frame(lambda time, dt: steps.append((time, dt)))
    view.advance(0.5)
    view.off(handler)
    view.advance(1)
    np.testing.assert_allclose(steps, [(i / 60, 1 / 60) for i in range(1, 31)])
    assert view.time == pytest.approx(1.5)


def test_a_click_gives_the_node_path_point_and_normal(view):
    events = []
    view.on_click(events.append)
    view.scene["group"].translate(0, 0, -1)
    view.click(40, 30)
    view.click(0, 0)
    hit, miss = events
    assert (hit.node.name, hit.path, hit.normal) == ("box", ("group", "box"), (0, 0, 1))
    assert hit.point == pytest.approx((0, 0, 0), abs=0.04)
    assert miss.node is miss.point is None


def test_an_error_in_a_driven_handler_is_raised_and_listed_once(view):
    view.on_key(lambda event: 1 / 0)
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            view.press("a")
    (error,) = view.errors
    assert "1 / 0" in error
    assert "interaction.py" not in error


@pytest.mark.parametrize("animated", [False, True])
def test_record_writes_a_turntable_or_the_animation(view, tmp_path, animated):
    box = view.scene.find("group/box").translate(0.5, 0, 0)
    if animated:
        view.on_frame(lambda time, dt: box.translate(0, dt, 0))
    with Image.open(view.record(tmp_path / "a.gif", 1, fps=8)) as gif:
        durations = [gif.seek(i) or gif.info["duration"] for i in range(gif.n_frames)]
    assert (len(durations), sum(durations)) == (8, 1000)
    assert (view.camera.eye, box.translation[1]) == ((0, 0, 5), pytest.approx(animated * 1))


@pytest.mark.parametrize(
    "make",
    [
        lambda shape: vw.show(shape, controls=True),
        vw.Explorer,
        vw.FrustumView,
        vw.SoftwareView,
        vw.sliders,
        lambda shape: vw.ShaderEditor(shape.update(shader=vw.shaders.toon()).shader, shape),
    ],
)
def test_closing_releases_the_scene_and_the_widgets(make):
    widgets = ipywidgets.widgets.widget._instances
    make(vw.Shape(vw.Box())).close()
    before, shape = len(widgets), vw.Shape(vw.Box())
    reference, widget = weakref.ref(shape), make(shape)
    widget.close()
    del shape
    vw.widgets.sync.throttle.flush()
    gc.collect()
    assert (len(widgets), reference()) == (before, None)


def test_keys_walk_around_a_software_view():
    calls = []
    view = vw.SoftwareView(
        vw.Shape(vw.Box(), draw_mode="wireframe"),
        vw.Camera(),
        (32, 24),
        draw_line=lambda *ends: calls.append(ends) or vw.pipeline.dda_line(*ends),
    )
    before = view.snapshot().color
    view.press("ArrowRight")
    assert view.camera.azimuth == 10
    assert calls
    assert view.explain(0, 0).color == tuple(view.snapshot().color[0, 0])
    assert (view.snapshot().color != before).any()
