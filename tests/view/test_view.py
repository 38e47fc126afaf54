"""A View's camera, clock, simulated input and recordings, with no browser."""

import subprocess
import sys
import weakref

import numpy as np
import pytest
from measures import foreground_mask
from PIL import Image, ImageSequence

import vwnotebook as vw


@pytest.fixture(params=["View", "Viewer"])
def view(request):
    scene = vw.Scene(vw.Group(vw.Shape(vw.Box(), name="box"), name="group"))
    return getattr(vw, request.param)(scene, vw.Camera(), size=(80, 60))


def test_a_view_needs_nothing_of_jupyter(tmp_path):
    script = """
import sys, threading
sys.modules.update(dict.fromkeys(["ipywidgets", "anywidget", "IPython", "comm"]))
import vwnotebook as vw
box = vw.Shape(vw.Box())
view = vw.View(box, size=(40, 30))
view.on_frame(lambda time, dt: box.rotate(90 * dt, (0, 1, 0)))
view.press("a", 0.5)
assert view.click(20, 15).node is box and round(box.rotation[1]) == 45
view.record("a.gif", 0.2)
view.to_html("a.html")
view.explain(20, 15)
assert threading.active_count() == 1
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert {path.name for path in tmp_path.iterdir()} == {"a.gif", "a.html"}


def test_the_clock_can_be_set_and_frames_go_on_from_there(view):
    times = []
    view.on_frame(lambda time, dt: times.append(time))
    view.time = 10
    view.paused = True
    view.advance(0.5, fps=4)
    assert (times, view.time, view.paused) == ([10.25, 10.5], 10.5, True)
    with pytest.raises(ValueError, match="finite"):
        view.time = np.nan


def test_a_recording_keeps_only_a_few_frames_in_memory(view, tmp_path, monkeypatch):
    alive = weakref.WeakValueDictionary()
    counts = []
    original_init = Image.Image.__init__

    def counting_init(image):
        original_init(image)
        alive[id(image)] = image
        counts.append(len(alive))

    monkeypatch.setattr(Image.Image, "__init__", counting_init)
    view.record(tmp_path / "a.gif", 5, fps=20, size=(20, 15))
    assert len(counts) > 100 > 5 * max(counts)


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
    assert 0.1 < foreground_mask(view.snapshot().color).mean() < 0.6
    view.scene.shapes()[0].geometry.size = 20
    assert foreground_mask(view.snapshot().color).mean() < 0.05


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


def test_an_error_during_simulated_input_is_raised_and_listed_once(view):
    view.on_key(lambda event: 1 / 0)
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            view.press("a")
    (error,) = view.errors
    assert "1 / 0" in error
    assert "input_dispatcher.py" not in error


@pytest.mark.parametrize("animated", [False, True])
def test_record_writes_a_turntable_or_the_animation(view, tmp_path, animated):
    box = view.scene.find("group/box").translate(0.5, 0, 0)
    if animated:
        view.on_frame(lambda time, dt: box.translate(0, dt, 0))
    with Image.open(view.record(tmp_path / "a.gif", 1, fps=8)) as gif:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert (len(durations), sum(durations)) == (8, 1000)
    assert view.camera.eye == (0, 0, 5)
    assert box.translation[1] == pytest.approx(1 if animated else 0)


def test_a_view_sees_a_change_even_if_an_observer_fails():
    material = vw.Material()
    panel = vw.sliders(material)
    view = vw.View(vw.Shape(vw.Box(), material))
    panel["shininess"].observe(lambda _: 1 / 0, "value")
    with pytest.raises(ZeroDivisionError):
        material.shininess = 50
    render_view = view.shot()
    assert render_view.material_value(render_view.shapes[0], "shininess") == 50


def test_a_copy_made_in_a_hold_is_live():
    shape = vw.Shape(vw.Box())
    with shape.hold_trait_notifications():
        copy = shape.copy()
    view = vw.View(copy)
    copy.translation = (9, 0, 0)
    assert view.shot().placements.matrices[-1][0, 3] == 9


def test_a_hold_that_fails_leaves_a_view_on_its_scene():
    scene = vw.Scene()
    view = vw.View(scene)
    with pytest.raises(ValueError, match="size"), view.hold_trait_notifications():
        view.scene = vw.Scene()
        view.size = "large"
    assert view.scene is view.draw_list.scene is scene
