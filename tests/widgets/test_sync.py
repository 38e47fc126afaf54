"""What a view sends, read off its comm."""

import json
import time

import numpy as np
import pytest
from vwnotebook.widgets.sync.tables import LayeredTable

import vwnotebook as vw
from vwnotebook.widgets.sync import graph, throttle


def listen(view):
    """A list that gets each message's traits and size."""
    throttle.flush()
    messages = []

    def record(message, buffers):
        names = {*message["state"], *(path[0] for path in message["buffer_paths"])}
        messages.append((names, len(json.dumps(message)) + sum(map(len, buffers))))

    view.comm.send = lambda data, buffers: record(data, buffers)
    return messages


@pytest.fixture(scope="module")
def crowd():
    return vw.Scene(
        vw.Group(*(vw.Shape(vw.Box()).translate(i, 0, 0) for i in range(2000)), name="all")
    )


@pytest.mark.parametrize(
    "step",
    [
        lambda view: view.scene.shapes()[7].translate(1, 0, 0),
        lambda view: view.scene["all"].rotate(1, (0, 1, 0)),
        lambda view: view.camera.update(azimuth=view.camera.azimuth + 1),
        lambda view: view.scene.shapes()[7].material.update(shininess=time.monotonic() % 100),
    ],
)
def test_a_repeated_step_in_a_large_scene_is_one_small_message(crowd, step):
    view = vw.Viewer(crowd)
    for shape in crowd.shapes()[:300]:
        shape.translate(0, 1, 0)
    throttle.flush()
    step(view)
    messages = listen(view)
    for _ in range(5):
        with throttle.lock:
            step(view)
            throttle.flush()
    assert len(messages) == 5
    assert max(size for _, size in messages) < 2000


def test_a_mesh_is_sent_once_however_it_is_placed_or_its_neighbours_change():
    ball, flag = vw.Shape(vw.Sphere(slices=200)), vw.Shape(vw.Box().mesh.copy())
    scene = vw.Scene(ball, flag)
    view = vw.Viewer(scene)
    messages = listen(view)
    for i in range(30):
        scene.add(vw.Group(ball), vw.Shape(vw.Box(i + 1)))
        flag.mesh.positions = flag.mesh.positions + 1
        throttle.flush()
    assert max(size for _, size in messages) < ball.mesh.positions.nbytes


def test_changes_gather_and_leave_without_being_asked():
    shape = vw.Shape(vw.Box())
    messages = listen(vw.Viewer(shape))
    started = time.monotonic()
    for _ in range(5000):
        shape.translate(1, 0, 0)
    while throttle._waiting:
        time.sleep(0.01)
    with throttle.lock:
        assert 1 <= len(messages) <= 60 * (time.monotonic() - started) + 2


def test_the_layers_of_a_table_always_add_up_to_it(rng):
    truth = np.zeros((100, 2))
    table = LayeredTable("t", truth.copy())
    traits = table.whole()
    for _ in range(200):
        rows = {int(i): rng.random(2) for i in rng.integers(0, 100, rng.choice([1, 1, 3, 12, 40]))}
        truth[list(rows)] = list(rows.values())
        traits |= table.change(rows)
        seen = np.frombuffer(traits["t"]).reshape(-1, 2).copy()
        for layer in "t_older", "t_recent":
            overlay = np.frombuffer(traits[layer]).reshape(-1, 3)
            seen[overlay[:, 0].astype(int)] = overlay[:, 1:]
        assert (seen == truth).all()


def test_an_interrupt_in_mid_update_is_healed_by_the_next(monkeypatch):
    scene = vw.Scene(vw.Shape(vw.Box()))
    view = vw.Viewer(scene)
    with throttle.lock:
        messages = listen(view)
        scene.add(vw.Shape(vw.Cone()))
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(
                view.comm, "send", lambda *_, **__: (_ for _ in ()).throw(KeyboardInterrupt)
            )
            throttle.flush()
        throttle.flush()
    assert {"_structure", "_pack0", "_camera"} <= messages[0][0]


def test_a_scene_too_large_to_send_is_refused_in_words(monkeypatch):
    monkeypatch.setattr(graph, "MOST_BYTES", 1000)
    view = vw.Viewer(vw.Sphere())
    assert "snapshot" in view._status["refusal"]
    assert view._pack0 == b""
