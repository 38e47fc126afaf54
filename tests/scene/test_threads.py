"""Edits from several threads at once."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import vwnotebook as vw
from vwnotebook.hosts import graph_lock


@pytest.fixture(autouse=True)
def switch_often():
    previous_interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(previous_interval)


def run_concurrently(*jobs):
    with ThreadPoolExecutor(len(jobs)) as pool:
        futures = [pool.submit(job) for job in jobs]
        return [future.result() for future in futures]


@pytest.mark.parametrize(
    ("step", "total"),
    [
        (lambda node: node.translate(1, 0, 0), lambda node: node.translation[0]),
        (lambda node: node.rotate(0.04, (1, 0, 0)), lambda node: node.rotation[0] * 25),
    ],
)
def test_no_step_is_lost(step, total):
    node = vw.Node()

    def take_steps():
        for _ in range(500):
            step(node)

    run_concurrently(take_steps, take_steps, take_steps, take_steps)
    assert total(node) == pytest.approx(2000)


def test_a_mesh_is_always_read_as_one_of_its_versions():
    versions = [vw.Box().mesh, vw.Sphere(3, slices=12, stacks=6).mesh]
    shape = vw.Shape(vw.Mesh(versions[0].positions, versions[0].triangles))
    view = vw.View(shape, vw.Camera((0, 0, 12)), size=(16, 12))

    def swap():
        for mesh in versions * 400:
            shape.mesh.update(positions=mesh.positions, triangles=mesh.triangles)

    def read():
        for _ in range(20):
            assert vw.render(shape, size=(16, 12)).depth.min() < 1
            assert view.snapshot().depth.min() < 1
        return {round(float(shape.bounds[1, 1]), 3) for _ in range(200)}

    _, heights = run_concurrently(swap, read)
    assert heights <= {1, 3}
    assert (view.snapshot().color == vw.render(shape, view.camera, (16, 12)).color).all()


def test_renaming_a_sibling_loses_no_node_that_is_being_added():
    first = vw.Node()
    group = vw.Group(first)
    view = vw.View(group)
    run_concurrently(
        lambda: [group.add(vw.Node(f"n{i}")) for i in range(2000)],
        lambda: [first.update(name=f"first{i}") for i in range(2000)],
        lambda: [view.draw_list for _ in range(200)],
    )
    assert [node.name for node in group] == ["first1999", *(f"n{i}" for i in range(2000))]
    assert all(group[node.name] is node for node in group)
    assert len(view.shot().placements.nodes) == 2003


def test_a_helper_is_never_read_stale_while_another_thread_draws():
    group = vw.Group(*(vw.Shape(vw.Box()) for _ in range(30)))
    box = vw.helpers.BoundingBox(group)
    view = vw.View(vw.Scene(group, box))

    def move_and_measure():
        group.translate(1, 0, 0)
        return box.world_bounds[1, 0]

    right_edges, _ = run_concurrently(
        lambda: [move_and_measure() for _ in range(60)],
        lambda: [view.shot() for _ in range(60)],
    )
    assert right_edges == list(range(2, 62))


def test_only_the_thread_that_took_the_lock_holds_it():
    assert not graph_lock.is_held_by_this_thread()
    with graph_lock.lock:
        assert run_concurrently(graph_lock.is_held_by_this_thread) == [False]
        run_concurrently(graph_lock.release_if_left_held)
        assert graph_lock.is_held_by_this_thread()
    assert not graph_lock.is_held_by_this_thread()
