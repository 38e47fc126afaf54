"""Graphs that are wide or deep, let go of, copied and pickled."""

import copy
import gc
import pickle
import sys
import weakref

import numpy as np
import pytest

import vwnotebook as vw


def pickled_copy(node):
    return pickle.loads(pickle.dumps(node))


COPIERS = [copy.deepcopy, pickled_copy]


def make_chain(length):
    top = bottom = vw.Group(name="link")
    for _ in range(length):
        link = vw.Group(name="link").translate(1, 0, 0)
        bottom.add(link)
        bottom = link
    return top, bottom


def rename_all(count):
    for i, child in enumerate(vw.Group(*(vw.Node() for _ in range(count))).copy()):
        child.name = f"part {i}"


def empty_one_by_one(count):
    group = vw.Group(*(vw.Node() for _ in range(count)))
    for child in group:
        group.remove(child)


@pytest.mark.parametrize("work", [make_chain, rename_all, empty_one_by_one])
def test_work_grows_in_step_with_the_graph(work):
    def lines_run(count):
        events = []

        def trace(_frame, event, _argument):
            events.append(event)
            return trace

        sys.settrace(trace)
        try:
            work(count)
        finally:
            sys.settrace(None)
        return len(events)

    assert lines_run(800) < 6 * lines_run(200)  # Quadratic work would give 16.


@pytest.mark.parametrize(
    "get_door",
    [
        lambda scene: scene.find("car/door"),
        lambda scene: scene["car"]["door"],
        lambda scene: scene.shapes()[0],
        lambda scene: next(iter(next(iter(scene)))),
        lambda scene: scene.instances()[2].node,
    ],
)
def test_a_node_reached_from_a_group_keeps_its_place_but_not_its_siblings(get_door):
    car = vw.Group(vw.Shape(vw.Box(), name="door").translate(0, 1, 0), name="car")
    scene = vw.Scene(car.translate(5, 0, 0), vw.Group(name="tree")).scale(2)
    tree = weakref.ref(scene["tree"])
    door = get_door(scene)
    del scene, car
    gc.collect()
    assert door.world_matrix[:3, 3].tolist() == [10, 2, 0]
    assert door.world_bounds.tolist() == [[8, 0, -2], [12, 4, 2]]
    assert tree() is None
    home = vw.Group(door)
    assert (door.parent, door.world_matrix[:3, 3].tolist()) == (home, [0, 1, 0])
    home.remove(door)
    assert door.parent is None


def test_a_part_of_a_file_keeps_its_place(load):
    text = '<X3D><Scene><Transform DEF="car" translation="5 0 0"><Shape DEF="door"><Box/></Shape>'
    door = load("a.x3d", text + "</Transform></Scene></X3D>").find("car/door")
    gc.collect()
    assert door.world_matrix[0, 3] == 5


def test_making_a_scene_again_does_not_pile_up_parents():
    box = vw.Shape(vw.Box(), name="box")
    for x in range(5):
        scene = vw.Scene(box).translate(x, 0, 0)
        assert scene["box"] is box
    assert (box.parent, box.world_matrix[0, 3]) == (scene, 4)


@pytest.mark.parametrize("copier", [*COPIERS, vw.Node.copy])
def test_a_deep_graph_is_copied(copier):
    top, bottom = make_chain(3000)
    bottom.add(vw.Shape(vw.Box(), name="end"))
    clone = copier(top)
    (end,) = clone.shapes()
    assert end is not bottom["end"]
    assert end.world_matrix[0, 3] == 3000


@pytest.mark.parametrize("copier", [*COPIERS, vw.Node.copy])
def test_a_copied_helper_follows_the_copy_of_its_subject(copier):
    box = vw.Shape(vw.Box(), name="box")
    scene = vw.Scene(vw.helpers.BoundingBox(box, name="around"), box)
    clone = copier(scene)
    clone["box"].translate(7, 0, 0)
    assert np.allclose(clone["around"].world_bounds, clone["box"].world_bounds)
    assert np.allclose(scene["around"].world_bounds, box.world_bounds)
    assert box.world_bounds[1, 0] == 1


class Lamp(vw.Light):
    def on_message(self, message):
        self.on = message.text == "night"


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copied_subscription_is_between_the_copies(copier):
    scene = vw.Scene(Lamp(name="lamp"), vw.Node("sun"))
    scene["lamp"].add_sender(scene["sun"])
    clone = copier(scene)
    clone["sun"].send_message("day")
    assert (clone["lamp"].on, scene["lamp"].on) == (False, True)


def test_many_helpers_follow_one_move():
    group = vw.Group(*(vw.Shape(vw.Box()) for _ in range(400)))
    scene = vw.Scene(group, *map(vw.helpers.BoundingBox, group))
    group.translate(0, 5, 0)
    assert scene.bounds[0, 1] == copy.deepcopy(scene).bounds[0, 1] == 4


@pytest.mark.parametrize("is_looked_up", [False, True])
@pytest.mark.parametrize("is_in_a_cycle", [False, True])
def test_a_node_stays_where_its_groups_left_it_until_it_joins_another(is_looked_up, is_in_a_cycle):
    node = vw.Node("a")
    inner = vw.Group(node).translate(5, 0, 0)
    outer = vw.Scene(inner).scale(2)
    if is_looked_up:
        assert outer.find([inner.name, "a"]) is node
    if is_in_a_cycle:
        inner.observe(lambda _, scene=outer: scene, "name")
    del inner, outer
    gc.collect()
    assert (node.parents, node.world_matrix[0, 3]) == ((), 10)
    vw.View(node).close()
    gc.collect()
    assert node.world_matrix[0, 3] == 10
    home = vw.Group(node)
    assert node.world_matrix[0, 3] == 0
    home.translate(1, 0, 0).remove(node)
    del home
    assert node.world_matrix[0, 3] == 0


def test_a_shared_node_stays_where_the_last_of_its_groups_had_it():
    node = vw.Node()
    first, second = (vw.Group(node).translate(x, 0, 0) for x in (1, 2))
    del second
    assert node.world_matrix[0, 3] == 1
    del first
    assert node.world_matrix[0, 3] == 1


def test_a_copy_that_is_never_used_goes_away():
    box = vw.Shape(vw.Box())
    helper = weakref.ref(copy.deepcopy(vw.helpers.BoundingBox(box)))
    gc.collect()
    assert helper() is None
