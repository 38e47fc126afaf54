"""A view sends only what has changed, in few and small messages."""

import asyncio
import json
import re
import sys
import threading
import time

import ipywidgets
import nbclient
import nbformat
import numpy as np
import pytest
from browser.lab import wait_until
from inside_scenes import tetrahedral_grid

import vwnotebook as vw
from vwnotebook import hosts
from vwnotebook.view.wire import frames
from vwnotebook.view.wire.tables import LayeredTable
from vwnotebook.widgets.sync.sender import sender


def scene_of_boxes(count):
    box = vw.Box().mesh
    shapes = (vw.Shape(box.copy(), name=f"s{i}").translate(i, 0, 0) for i in range(count))
    return vw.Scene(vw.Group(*shapes, name="all"))


@pytest.fixture(scope="module")
def large_scene():
    return scene_of_boxes(10_000)


def raise_shininess(view):
    material = view.scene.find("all/s7").material
    material.update(shininess=material.shininess + 1)


def shift_positions(view):
    mesh = view.scene.find("all/s7").mesh
    mesh.update(positions=mesh.positions + 1)


def toggle_draw_mode(view):
    shape = view.scene.find("all/s8")
    shape.update(draw_mode="points" if shape.draw_mode == "solid" else "solid")


def toggle_visible(view):
    shape = view.scene.find("all/s9")
    shape.update(visible=not shape.visible)


def is_resource_pack(name):
    return re.fullmatch(r"_pack\d+", name) is not None


MOVES = {
    "move": lambda view: view.scene.find("all/s7").translate(1, 0, 0),
    "turn all": lambda view: view.scene["all"].rotate(1, (0, 1, 0)),
    "camera": lambda view: view.camera.update(azimuth=view.camera.azimuth + 1),
    "material": raise_shininess,
}
EDITS = {
    "mesh": shift_positions,
    "draw_mode": toggle_draw_mode,
    "add": lambda view: view.scene["all"].add(vw.Shape(vw.Box(0.5))),
    "add and remove": lambda view: view.scene.remove(*list(view.scene)[1:]).add(vw.Shape(vw.Box())),
    "hide": toggle_visible,
}


@pytest.mark.parametrize("step", MOVES.values(), ids=MOVES)
def test_a_repeated_move_in_a_large_scene_is_one_small_message(large_scene, sent, step):
    view = vw.Viewer(large_scene)
    sent.cost(lambda: [large_scene.find(f"all/s{i}").translate(0, 1, 0) for i in range(300)])
    sent.cost(lambda: step(view))
    for _ in range(5):
        messages, size = sent.cost(lambda: step(view))
        assert messages == 1
        assert size < 2000


@pytest.mark.parametrize("step", EDITS.values(), ids=EDITS)
def test_an_edit_among_ten_thousand_shapes_sends_little(large_scene, sent, step):
    view = vw.Viewer(large_scene)
    sizes = [sent.cost(lambda: step(view))[1] for _ in range(40)]
    assert 0 < min(sizes) <= max(sizes) < 20_000


@pytest.mark.parametrize("step", (MOVES | EDITS).values(), ids=MOVES | EDITS)
def test_the_kernels_work_for_an_edit_does_not_grow_with_the_scene(sent, step):
    def lines_run(count):
        view = vw.Viewer(scene_of_boxes(count))
        lines = []

        def trace(*_):
            lines.append(1)
            return trace

        sent.cost(lambda: step(view))
        sys.settrace(trace)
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


def test_scalars_travel_alone_and_their_colouring_costs_little(sent):
    shape = vw.Shape(vw.Sphere(slices=200, stacks=100))
    heights = shape.mesh.positions[:, 1]
    _view = vw.Viewer(shape.update(scalars=heights))
    assert 1 < sent.cost(lambda: shape.update(scalars=heights**2))[1] / heights.nbytes < 1.1
    for change in {"colormap": "magma"}, {"limits": (0, 9)}, {"colorbar": "height"}:
        assert 0 < sent.cost(lambda change=change: shape.update(**change))[1] < 5000


def test_a_mesh_is_sent_once_however_it_is_placed_or_its_neighbours_change(sent):
    ball = vw.Shape(vw.Sphere(slices=200))
    flag = vw.Shape(vw.Box().mesh.copy())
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
    def stored_bytes():
        sender.flush()
        return sum(len(value) for value in bundle.get_state().values() if isinstance(value, bytes))

    ball = vw.Sphere(slices=200)
    first = vw.Viewer(ball)
    second = vw.Viewer(ball)
    bundle = first._bundle
    bytes_with_both_views = stored_bytes()
    first.close()
    assert stored_bytes() == bytes_with_both_views > 100_000
    second.close()
    assert stored_bytes() == 0


def test_changes_gather_and_leave_without_being_asked(sent):
    shape = vw.Shape(vw.Box())
    _view = vw.Viewer(shape)
    sender.flush()
    sent.clear()
    started = time.monotonic()
    for _ in range(5000):
        shape.translate(1, 0, 0)
    last = np.float64(5000).tobytes()
    wait_until(lambda: any(last in bytes(state.get("_nodes_recent", b"")) for state in sent))
    assert len(sent) <= 60 * (time.monotonic() - started) + 2


def test_on_an_event_loop_changes_leave_with_no_thread(sent, monkeypatch):
    async def cell():
        hosts.use(hosts.EventLoopHost(loop=asyncio.get_running_loop()))
        shape = vw.Shape(vw.Box())
        software = vw.SoftwareView(shape, vw.Camera(), (8, 6))
        _view = vw.Viewer(shape)
        before = software.still()
        sent.clear()
        shape.translate(0.75, 0, 0)
        while not {"_nodes_recent", "_picture"} <= {name for state in sent for name in state}:
            await asyncio.sleep(0.01)
        assert (software.still().color != before.color).any()

    loop = asyncio.new_event_loop()
    playwright_loop = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    monkeypatch.setattr(threading.Thread, "start", None)
    try:
        loop.run_until_complete(asyncio.wait_for(cell(), 20))
    finally:
        hosts.use(None)
        loop.close()
        asyncio._set_running_loop(playwright_loop)


def test_observers_that_an_update_sets_off_run_on_the_main_thread(sent):
    view = vw.Viewer(vw.Scene())
    threads = set()
    view.camera.observe(lambda _: threads.add(threading.current_thread()), "eye")
    sent.clear()
    view.scene.add(vw.Shape(vw.Box(100)))  # The sender frames this.
    wait_until(lambda: any("_camera" in state for state in sent))
    hosts.current().catch_up()
    assert threads == {threading.main_thread()}


def test_the_layers_of_a_table_always_add_up_to_it(rng):
    expected = np.zeros((100, 2))
    table = LayeredTable("t")
    state = {}
    for _ in range(200):
        rows = rng.integers(0, 100, rng.choice([1, 1, 3, 12, 40]))
        expected[rows] = rng.random((len(rows), 2))
        state |= table.encode_changes(expected, set(rows.tolist()))
        decoded = np.frombuffer(state["t"]).reshape(-1, 2).copy()
        for layer in *range(state["t_patches"]), "recent":
            patch = np.frombuffer(state[f"t_{layer}"]).reshape(-1, 3)
            decoded[patch[:, 0].astype(int)] = patch[:, 1:]
        assert (decoded == expected).all()


def test_an_interrupt_in_mid_update_is_healed_by_the_next(sent, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    scene = vw.Scene(vw.Shape(vw.Box()))
    view = vw.Viewer(scene)
    cone = vw.Shape(vw.Cone())
    with sender.locked():
        scene.add(cone)
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(ipywidgets.Widget, "_send", interrupt)
            sender.flush()
        sender.flush()
    received = {name: value for state in sent for name, value in state.items()}
    assert bytes(received["_nodes"]) == view.get_state()["_nodes"]
    packs = [bytes(value) for name, value in received.items() if is_resource_pack(name)]
    assert any(cone.mesh.positions.tobytes() in pack for pack in packs)


def test_a_new_scenes_empty_tables_replace_the_old_ones(sent):
    view = vw.Viewer(vw.Scene())
    sent.cost(lambda: view.scene.add(vw.Shape(vw.Box())))
    sent.cost(lambda: view.update(scene=vw.Scene()))
    assert any(state.get("_shapes") == b"" for state in sent[-3:])


def test_a_scene_too_large_to_send_is_refused_in_words(sent, monkeypatch):
    monkeypatch.setattr("vwnotebook.view.wire.scene.MAX_BYTES", 1000)
    view = vw.Viewer(vw.Sphere())
    assert "snapshot" in view.get_state()["_status"]["refusal"]
    assert not any(is_resource_pack(name) for state in sent for name in state)


def test_a_job_that_is_due_does_not_wait_behind_a_later_one():
    host = vw.hosts.Host()
    ran = threading.Event()
    host.call_later(3600, ran.clear)
    host.call_later(0, lambda: 1 / 0)
    host.call_later(0.01, ran.set)
    assert ran.wait(20)


def sheets(count):
    """Return a sequence of sheets that have the same faces, and 30 KB of positions each."""
    x, z = np.meshgrid(*[np.linspace(0, 1, 50)] * 2)
    return vw.Sequence([vw.Mesh.grid(x, x * step, z) for step in range(count)])


def test_frames_that_have_the_same_faces_send_them_once(sent):
    view = vw.Viewer(vw.Scene())
    costs = [sent.cost(lambda count=count: view.scene.add(sheets(count)))[1] for count in (1, 11)]
    assert (costs[1] - costs[0]) / 10 < 33_000 < costs[0] / 2


@pytest.mark.parametrize("speed", [1, -1])
def test_a_long_sequence_loads_ahead_within_its_memory(sent, monkeypatch, speed):
    monkeypatch.setattr(frames, "MAX_BYTES_SENT_WHOLE", 100_000)
    monkeypatch.setattr(frames, "MAX_HELD_BYTES", 400_000)
    sequence = sheets(40)
    sequence.animation.speed = speed
    view = vw.Viewer(sequence)
    for _ in range(50):
        sent.cost(lambda: view.advance(0.1))
        (runs,) = view.get_state()["_loadedFrames"].values()
        loaded = {number for first, last in runs for number in range(first, last + 1)}
        assert {(sequence.index + speed * ahead) % 40 for ahead in range(5)} <= loaded
        assert len(loaded) < 14


def test_solid_cells_are_sent_once_they_are_cut_and_not_again(sent):
    positions, tetrahedra = tetrahedral_grid(16)
    view = vw.Viewer(vw.Scene())
    solid = vw.Shape(vw.Mesh(positions, tetrahedra=tetrahedra))
    uncut = sent.cost(lambda: view.scene.add(solid))[1]
    first, second = (
        sent.cost(lambda offset=offset: view.scene.update(clip_planes=[(1, 0, 0, offset)]))[1]
        for offset in (0, 0.1)
    )
    assert second < 2000 < uncut < 4 * tetrahedra.size <= first
