"""A large scene is sent behind a poster, compressed, and only as often as a page needs it."""

import io
import re
import time
import tracemalloc

import ipywidgets
import numpy as np
import pytest
import splat_scenes
from browser.lab import wait_until
from large_scenes import red_ball, rough_ball
from measures import agreement
from PIL import Image

import vwnotebook as vw
from vwnotebook import hosts
from vwnotebook.widgets.sync.sender import sender


class NotebookHost(hosts.Host):
    """A host that is always in a cell, which never ends."""

    in_cell = True
    is_restoring_widgets = False

    def after_cell(self, job):
        pass

    def call_later(self, seconds, job):
        pass


@pytest.fixture(params=[True, False], ids=["shared bundle", "own bundle"])
def host(request):
    host = NotebookHost()
    host.shares_widgets = request.param
    hosts.use(host)
    yield host
    hosts.use(None)


@pytest.fixture
def show(host):
    """Return a function that displays a widget, which is closed after the test."""
    widgets = []

    def show(widget):
        widgets.append(widget)
        widget._ipython_display_()
        return widget

    yield show
    for widget in widgets:
        widget.close()
    sender.flush()


def packs_in(*states):
    items = (item for state in states for item in state.items())
    return {name: value for name, value in items if re.fullmatch(r"_pack\d+", name)}


def byte_count(packs):
    return sum(len(value) for value in packs.values() if not isinstance(value, str))


def store_state(view):
    return (view._bundle or view).get_state()


def ask_again(view, names):
    view._handle_custom_msg({"type": "resend", "packs": list(names)}, [])
    sender.flush()


def test_every_poster_goes_ahead_of_arrays_that_are_under_half_their_size(show, sent):
    meshes = rough_ball(), rough_ball(520)
    show(vw.Figure(meshes))
    names = [name for state in sent for name, value in state.items() if value]
    first_pack = min(index for index, name in enumerate(names) if packs_in({name: None}))
    assert {"_panel0_poster", "_panel1_poster"} <= set(names[:first_pack])
    array_bytes = sum(mesh.positions.nbytes + mesh.triangles.nbytes for mesh in meshes)
    assert 0 < byte_count(packs_in(*sent)) < array_bytes / 2


def cube_of_points():
    positions = np.random.default_rng(0).random((1_100_000, 3))
    return vw.Shape(vw.Mesh(positions), scalars=positions[:, 0], colorbar=False)


def opaque_splats():
    return splat_scenes.cloud(410_000, size=0.05).update(colors=(1, 0, 0))


@pytest.mark.parametrize("create", [red_ball, cube_of_points, opaque_splats])
def test_a_poster_looks_like_the_scene_and_leaves_later_pictures_exact(show, create):
    view = show(vw.Viewer(vw.Scene(create(), look="plain"), size=(80, 60)))
    poster = np.asarray(Image.open(io.BytesIO(view.get_state()["_poster"])))
    snapshot = view.snapshot().color
    assert agreement(poster, snapshot, levels=40) > 0.9
    assert (snapshot == vw.render(create(), view.camera, size=(80, 60), look="plain").color).all()

    view.camera.azimuth += 10
    sender.flush()
    assert view.get_state()["_poster"] is None


def test_a_reloading_page_gets_no_large_pack_until_it_asks_but_a_saved_state_has_all(
    show, host, sent
):
    shape = red_ball()
    view = show(vw.Viewer(shape))
    saved_packs = packs_in(store_state(view))
    assert any(shape.mesh.positions.tobytes() in pack for pack in saved_packs.values())

    host.is_restoring_widgets = True
    restored_packs = packs_in(store_state(view))
    host.is_restoring_widgets = False
    assert byte_count(restored_packs) < 300_000
    withheld = {name for name, value in restored_packs.items() if value == "withheld"}
    sent.clear()
    ask_again(view, [*withheld, "_pack999"])
    assert packs_in(*sent).keys() == withheld != set()


@pytest.mark.parametrize("interrupted_key", ["_poster", "_arrived"])
def test_an_interrupt_stops_a_large_scene_until_the_rest_is_asked_for(
    show, sent, monkeypatch, interrupted_key
):
    def send_or_interrupt(_, message, buffers=None):
        if interrupted_key in str(message):
            raise KeyboardInterrupt
        sent.record(message, buffers)

    view = vw.Viewer(red_ball())
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(ipywidgets.Widget, "_send", send_or_interrupt)
        show(view)
    sender.flush()
    stopped = [name for name, value in packs_in(*sent).items() if value == "stopped"]
    assert len(stopped) >= 2
    assert not view.get_state()["_loading"]
    assert sent.cost(lambda: view.camera.update(fovy=20))[1] < 2000

    ask_again(view, stopped)
    assert not any(isinstance(value, str) for value in packs_in(*sent).values())


def test_the_kernel_keeps_no_copy_of_what_it_has_sent(show):
    mesh = rough_ball(1000)
    vw.render(mesh, size=(8, 8), look="plain")
    tracemalloc.start()
    view = show(vw.Viewer(vw.Scene(vw.Shape(mesh), look="plain"), size=(8, 8)))
    held_bytes, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held_bytes < mesh.triangles.nbytes / 3 < byte_count(packs_in(store_state(view)))


def test_a_loop_sends_no_more_than_a_slow_link_can_carry(sent):
    mesh = rough_ball(200)
    view = vw.Viewer(mesh)
    view._handle_custom_msg({"type": "link", "bytesPerSecond": mesh.positions.nbytes / 10}, [])
    try:
        for _ in range(2):
            mesh.positions = mesh.positions + 1
            sender.flush()
        sent.clear()
        for _ in range(5):
            mesh.positions = mesh.positions + 1
            time.sleep(0.05)
        assert not sent
    finally:
        view._handle_custom_msg({"type": "link", "bytesPerSecond": None}, [])
    wait_until(lambda: any(mesh.positions.tobytes() in pack for pack in packs_in(*sent).values()))


def test_the_browser_is_asked_for_a_picture_that_the_kernel_was_interrupted_in(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    view = vw.Viewer(vw.Box())
    monkeypatch.setattr("vwnotebook.widgets.scene_delivery.render_still", interrupt)
    with pytest.raises(KeyboardInterrupt):
        view._viewer_still._still.render()
    sender.flush()
    assert view.get_state()["_still"] == "stale"
