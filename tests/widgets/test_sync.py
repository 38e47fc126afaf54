"""What a view sends, read off the comms."""

import asyncio
import json
import sys
import threading
import time

import ipywidgets
import nbclient
import nbformat
import numpy as np
import pytest
from browser.lab import until

import vwnotebook as vw
from vwnotebook import hosts
from vwnotebook.view.wire.tables import LayeredTable
from vwnotebook.widgets.sync.sender import sender


class Wiretap(list):
    """The state in each message that leaves, and their size in all."""

    size = 0

    def record(self, data, buffers):
        paths = (path[0] for path in data.get("buffer_paths", ()))
        self.append(data.get("state", {}) | dict(zip(paths, buffers or ())))
        self.size += len(json.dumps(data)) + sum(map(len, buffers or ()))

    def cost(self, step):
        """The messages and bytes that a step sends."""
        with sender.sending():
            sender.flush()
            count, size = len(self), self.size
            step()
            sender.flush()
            sender.flush()  # what the first let go of
            return len(self) - count, self.size - size


@pytest.fixture
def sent(monkeypatch):
    tap = Wiretap()

    def publish(_, message, buffers=None):
        tap.record(message, buffers)

    monkeypatch.setattr(ipywidgets.Widget, "_send", publish)
    return tap


def crowd_of(count):
    box = vw.Box().mesh
    shapes = (vw.Shape(box.copy(), name=f"s{i}").translate(i, 0, 0) for i in range(count))
    return vw.Scene(vw.Group(*shapes, name="all"))


@pytest.fixture(scope="module")
def crowd():
    return crowd_of(10_000)


MOVES = {
    "move": lambda view: view.scene.find("all/s7").translate(1, 0, 0),
    "turn all": lambda view: view.scene["all"].rotate(1, (0, 1, 0)),
    "camera": lambda view: view.camera.update(azimuth=view.camera.azimuth + 1),
    "material": lambda view: (m := view.scene.find("all/s7").material).update(
        shininess=m.shininess + 1
    ),
}
EDITS = {
    "mesh": lambda view: (mesh := view.scene.find("all/s7").mesh).update(
        positions=mesh.positions + 1
    ),
    "draw_mode": lambda view: (shape := view.scene.find("all/s8")).update(
        draw_mode="points" if shape.draw_mode == "solid" else "solid"
    ),
    "add": lambda view: view.scene["all"].add(vw.Shape(vw.Box(0.5))),
    "add and remove": lambda view: view.scene.remove(*list(view.scene)[1:]).add(vw.Shape(vw.Box())),
    "hide": lambda view: (shape := view.scene.find("all/s9")).update(visible=not shape.visible),
}


@pytest.mark.parametrize("step", MOVES.values(), ids=MOVES)
def test_a_repeated_move_in_a_large_scene_is_one_small_message(crowd, sent, step):
    view = vw.Viewer(crowd)
    sent.cost(lambda: [crowd.find(f"all/s{i}").translate(0, 1, 0) for i in range(300)])
    sent.cost(lambda: step(view))
    for _ in range(5):
        messages, size = sent.cost(lambda: step(view))
        assert messages == 1
        assert size < 2000


@pytest.mark.parametrize("step", EDITS.values(), ids=EDITS)
def test_an_edit_among_ten_thousand_shapes_sends_little(crowd, sent, step):
    view = vw.Viewer(crowd)
    sizes = [sent.cost(lambda: step(view))[1] for _ in range(40)]
    assert 0 < min(sizes) <= max(sizes) < 20_000


@pytest.mark.parametrize("step", (MOVES | EDITS).values(), ids=MOVES | EDITS)
def test_the_kernels_work_for_an_edit_does_not_grow_with_the_scene(sent, step):
    def lines_run(count):
        view, lines = vw.Viewer(crowd_of(count)), []
        sent.cost(lambda: step(view))
        sys.settrace(trace := lambda *_: lines.append(1) or trace)
        try:
            sent.cost(lambda: step(view))
        finally:
            sys.settrace(None)
        view.close()
        sender.flush()
        return len(lines)

    assert lines_run(2000) < 1.5 * lines_run(100)


def test_a_deforming_sheet_sends_its_positions_and_no_more(sent):
    flat = vw.Plane(divisions=100).mesh
    sheet = vw.Mesh(flat.positions, flat.triangles)
    _view = vw.Viewer(sheet)
    for phase in range(5):
        wave = flat.positions + np.sin(9 * flat.positions[:, :1] + phase) * [0, 1, 0]
        _, size = sent.cost(lambda wave=wave: sheet.update(positions=wave))
        assert 1 < size / sheet.positions.nbytes < 1.1


def test_scalars_travel_alone_and_their_looks_cost_little(sent):
    shape = vw.Shape(vw.Sphere(slices=200, stacks=100))
    heights = shape.mesh.positions[:, 1]
    _view = vw.Viewer(shape.update(scalars=heights))
    assert 1 < sent.cost(lambda: shape.update(scalars=heights**2))[1] / heights.nbytes < 1.1
    for change in {"colormap": "magma"}, {"limits": (0, 9)}, {"colorbar": "height"}:
        assert 0 < sent.cost(lambda change=change: shape.update(**change))[1] < 5000


def test_a_mesh_is_sent_once_however_it_is_placed_or_its_neighbours_change(sent):
    ball, flag = vw.Shape(vw.Sphere(slices=200)), vw.Shape(vw.Box().mesh.copy())
    scene = vw.Scene(ball, flag)
    _view = vw.Viewer(scene)

    def step():
        scene.add(vw.Group(ball), vw.Shape(vw.Box(len(scene))))
        flag.mesh.positions = flag.mesh.positions + 1

    assert max(sent.cost(step)[1] for _ in range(30)) < ball.mesh.positions.nbytes


def test_twenty_views_store_their_mesh_once_in_a_notebook():
    def state_saved(views):
        sources = ["import vwnotebook as vw; s = vw.Shape(vw.Sphere(slices=320, stacks=160))"]
        sources += ["vw.show(s, size=(40, 30))"] * views
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
        return len(json.dumps(nbclient.execute(notebook).metadata.widgets))

    assert 3e6 < state_saved(20) < 1.1 * state_saved(1)


def test_a_mesh_leaves_the_shared_state_with_its_last_view(sent):
    def held():
        sender.flush()
        return sum(len(v) for k, v in bundle.get_state().items() if isinstance(v, bytes))

    first, second = (vw.Viewer(ball) for ball in [vw.Sphere(slices=200)] * 2)
    bundle = first._bundle
    whole = held()
    first.close()
    assert held() == whole > 100_000
    second.close()
    assert held() == 0


def test_changes_gather_and_leave_without_being_asked(sent):
    _view = vw.Viewer(shape := vw.Shape(vw.Box()))
    sender.flush()
    sent.clear()
    started = time.monotonic()
    for _ in range(5000):
        shape.translate(1, 0, 0)
    last = np.float64(5000).tobytes()
    until(lambda: any(last in bytes(state.get("_nodes_recent", b"")) for state in sent))
    assert len(sent) <= 60 * (time.monotonic() - started) + 2


def test_on_an_event_loop_changes_leave_with_no_thread(sent, monkeypatch):
    async def cell():
        hosts.use(hosts.EventLoopHost(loop=asyncio.get_running_loop()))
        software = vw.SoftwareView(shape := vw.Shape(vw.Box()), vw.Camera(), (8, 6))
        _view, before = vw.Viewer(shape), software.still()
        sent.clear()
        shape.translate(0.75, 0, 0)
        while not {"_nodes_recent", "_picture"} <= {name for state in sent for name in state}:
            await asyncio.sleep(0.01)
        assert (software.still().color != before.color).any()

    loop = asyncio.new_event_loop()
    playwrights, _ = asyncio._get_running_loop(), asyncio._set_running_loop(None)
    monkeypatch.setattr(threading.Thread, "start", None)
    try:
        loop.run_until_complete(asyncio.wait_for(cell(), 20))
    finally:
        hosts.use(None)
        loop.close()
        asyncio._set_running_loop(playwrights)


def test_observers_that_an_update_sets_off_run_on_the_main_thread(sent):
    view, threads = vw.Viewer(vw.Scene()), set()
    view.camera.observe(lambda _: threads.add(threading.current_thread()), "eye")
    sent.clear()
    view.scene.add(vw.Shape(vw.Box(100)))  # which the sender frames
    until(lambda: any("_camera" in state for state in sent))
    hosts.current().catch_up()
    assert threads == {threading.main_thread()}


def test_the_layers_of_a_table_always_add_up_to_it(rng):
    truth, table, state = np.zeros((100, 2)), LayeredTable("t"), {}
    for _ in range(200):
        rows = rng.integers(0, 100, rng.choice([1, 1, 3, 12, 40]))
        truth[rows] = rng.random((len(rows), 2))
        state |= table.change(truth, set(rows.tolist()))
        seen = np.frombuffer(state["t"]).reshape(-1, 2).copy()
        for layer in *range(state["t_patches"]), "recent":
            patch = np.frombuffer(state[f"t_{layer}"]).reshape(-1, 3)
            seen[patch[:, 0].astype(int)] = patch[:, 1:]
        assert (seen == truth).all()


def test_an_interrupt_in_mid_update_is_healed_by_the_next(sent, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    view = vw.Viewer(scene := vw.Scene(vw.Shape(vw.Box())))
    with sender.sending():
        scene.add(cone := vw.Shape(vw.Cone()))
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(ipywidgets.Widget, "_send", interrupt)
            sender.flush()
        sender.flush()
    heard = {name: value for state in sent for name, value in state.items()}
    assert bytes(heard["_nodes"]) == view.get_state()["_nodes"]
    assert any(cone.mesh.positions.tobytes() in bytes(heard[k]) for k in heard if k[5:].isdigit())


def test_a_new_scenes_empty_tables_replace_the_old_ones(sent):
    view = vw.Viewer(vw.Scene())
    sent.cost(lambda: view.scene.add(vw.Shape(vw.Box())))
    sent.cost(lambda: view.update(scene=vw.Scene()))
    assert any(state.get("_shapes") == b"" for state in sent[-3:])


def test_a_scene_too_large_to_send_is_refused_in_words(sent, monkeypatch):
    monkeypatch.setattr("vwnotebook.view.wire.scene.MAX_BYTES", 1000)
    view = vw.Viewer(vw.Sphere())
    assert "snapshot" in view.get_state()["_status"]["refusal"]
    assert not any(name[5:].isdigit() for state in sent for name in state)


def test_a_job_that_is_due_does_not_wait_behind_a_later_one():
    host, ran = vw.hosts.Host(), threading.Event()
    host.call_later(3600, ran.clear)
    host.call_later(0, lambda: 1 / 0)
    host.call_later(0.01, ran.set)
    assert ran.wait(20)
