"""Opening and closing a Viewer and the tools around it, and what it does with reports."""

import gc
import subprocess
import sys
import weakref

import ipywidgets
import pytest
from ipywidgets.embed import dependency_state

import vwnotebook as vw
from vwnotebook.widgets.closing import open_widgets
from vwnotebook.widgets.sync.sender import sender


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
    lamp = vw.Light()
    view.scene.add(lamp)
    sender.flush()
    (panel,) = view._container.children[1].children[-1].children
    panel["on"].value = False
    assert not lamp.on


def test_the_controls_slide_a_clipping_plane_that_is_added():
    view = vw.show(vw.Shape(vw.Box(20)).translate(500, 0, 0), controls=True)
    view.scene.clip_planes = [(2, 0, 0, -1000)]
    sender.flush()
    slider = view._container.children[1].children[1].children[0]["plane 1"]
    assert slider.value == 500
    assert 480 < slider.min < 490
    slider.value = 505
    assert view.scene.clip_planes == ((2, 0, 0, -1010),)


def test_closing_a_pythreejs_mirror_closes_its_widgets():
    before = len(open_widgets())
    vw.to_pythreejs(vw.load(vw.sample("tree.3ds"))).close()
    assert len(open_widgets()) == before


@pytest.mark.parametrize(
    "make_widget",
    [
        lambda shape: vw.show(shape, controls=True),
        vw.Explorer,
        vw.FrustumView,
        vw.SoftwareView,
        vw.sliders,
        lambda shape: vw.ShaderEditor(shape.update(shader=vw.shaders.toon()).shader, shape),
    ],
)
def test_closing_releases_the_scene_and_the_widgets(make_widget):
    make_widget(vw.Shape(vw.Box())).close()
    before = len(open_widgets())
    shape = vw.Shape(vw.Box())
    reference = weakref.ref(shape)
    widget = make_widget(shape)
    widget.close()
    del shape
    sender.flush()
    gc.collect()
    assert (len(open_widgets()), reference()) == (before, None)


def test_keys_walk_around_a_software_view():
    calls = []

    def draw_line(*ends):
        calls.append(ends)
        return vw.pipeline.dda_line(*ends)

    view = vw.SoftwareView(
        vw.Shape(vw.Box(), draw_mode="wireframe"),
        vw.Camera(),
        (32, 24),
        draw_line=draw_line,
    )
    before = view.snapshot().color
    view.press("ArrowRight")
    assert view.camera.azimuth == 10
    assert calls
    assert view.explain(0, 0).color == tuple(view.snapshot().color[0, 0])
    assert (view.snapshot().color != before).any()


def test_a_script_ends_though_a_thread_is_in_mid_update():
    script = """
import threading, vwnotebook as vw
from vwnotebook.widgets.closing import open_widgets
from vwnotebook.widgets.sync.sender import sender
view = vw.show(vw.Box(), controls=True)
busy = threading.Event()
def never_finish():
    busy.set()
    threading.Event().wait()
sender.request(never_finish)
busy.wait()
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60, check=False).returncode == 0


def test_closing_a_view_breaks_none_of_the_users_widgets():
    layout = ipywidgets.Layout()
    grid = ipywidgets.GridspecLayout(1, 2)
    grid[0, 0] = view = vw.Viewer(vw.Box(), layout=layout)
    button = ipywidgets.Button(layout=layout)
    tab = ipywidgets.Tab([view, button])
    view.close()
    grid[0, 1] = vw.Viewer(vw.Box())
    assert button.model_id in ipywidgets.Widget.get_manager_state()["state"]
    assert tab.children[1] is button


def test_each_panel_has_a_layout_of_its_own():
    vw.sliders(vw.Camera()).layout.display = "none"
    assert vw.sliders(vw.Camera()).layout.display is None


def test_a_mistyped_folder_is_reported(tmp_path):
    with pytest.raises(vw.LoadError, match="no file or folder"):
        vw.Explorer(tmp_path / "modles")


def test_a_late_answer_to_a_pause_does_not_pause_again_but_a_person_does():
    view = vw.show(vw.Box())
    view.paused = True
    report = view._clock.state | {"time": 1, "scrubbed": False, "clips": {}, "byUser": False}
    view.paused = False
    view.set_state({"_pause": report})
    assert not view.paused
    view.set_state({"_pause": report | {"byUser": True}})
    assert view.paused


def test_frames_go_on_once_the_handler_that_failed_is_removed():
    view = vw.show(vw.Box())
    times = []
    view.on_frame(lambda time, dt: times.append(time))
    failing_handler = view.on_frame(lambda time, dt: 1 / 0)
    for time in 0.1, 0.2, 0.3:
        if time == 0.3:
            view.off(failing_handler)
        view.set_state({"_tick": {"epoch": view._clock.state["epoch"], "time": time}})
    assert times == [0.1, 0.3]


def test_a_mirror_follows_a_group_that_takes_up_its_camera():
    camera = vw.Camera((0, 0, 5))
    renderer = vw.to_pythreejs(vw.Box(), camera)
    rig = vw.Group(camera)
    sender.flush()
    rig.translate(3, 0, 0)
    sender.flush()
    assert renderer.camera.position == (3, 0, 5)


def test_a_software_view_sends_no_meshes():
    view = vw.SoftwareView(vw.Box())
    assert view._state_sender._wire.size == 0
    assert vw.show(vw.Box())._state_sender._wire.size > 0


@pytest.mark.parametrize("drop_defaults", [True, False])
def test_ipywidgets_can_embed_a_view_with_all_that_it_needs(drop_defaults):
    view = vw.show(vw.Box(), controls=True)
    state = dependency_state(view._container, drop_defaults=drop_defaults)
    for widget in view, view._bundle:
        embedded = state[widget.model_id]
        buffers = {buffer["path"][0] for buffer in embedded.get("buffers", ())}
        assert embedded["state"].keys() | buffers == widget.get_state().keys()


def test_a_software_view_whose_first_picture_fails_does_not_keep_the_shared_bundle_open():
    bundle = vw.Viewer(vw.Box())._bundle
    view_count = bundle.view_count
    with pytest.raises(ZeroDivisionError):
        vw.SoftwareView(vw.Box(), draw=lambda camera: 1 / 0)
    gc.collect()
    assert bundle.view_count == view_count
