import copy
import gc
import pickle
import weakref

import numpy as np
import pytest
from measures import world_triangles
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook import transforms as tf


def box(name=None):
    return vw.Shape(vw.Box(), name=name)


def test_transforms_multiply_on_the_right():
    node = vw.Node().translate(1, 2, 3).rotate(40, (0, 1, 0)).scale(2, 3, 4)
    expected = tf.translation(1, 2, 3) @ tf.rotation(40, (0, 1, 0)) @ tf.scale(2, 3, 4)
    assert_allclose(node.local_matrix, expected)
    assert_allclose(
        [node.translation, node.rotation, node.scaling],
        [(1, 2, 3), (0, 40, 0), (2, 3, 4)],
        atol=1e-12,
    )
    assert (node.reset_transform().local_matrix == np.eye(4)).all()


def test_assigning_a_part_replaces_only_that_part():
    node = vw.Node(translation=(1, 0, 0), rotation=(0, 200, 0))
    for _ in range(2):
        node.scaling = 0
        node.scaling = (1, -2, 1)
    assert (node.rotation, node.scaling) == ((0, 200, 0), (1, -2, 1))
    assert_allclose(
        node.local_matrix, tf.translation(1, 0, 0) @ tf.euler(0, 200, 0) @ tf.scale(1, -2, 1)
    )


def test_world_matrix_and_bounds_follow_the_parents(rng):
    shapes = [vw.Shape(vw.Mesh(rng.normal(size=(9, 3)), [(0, 1, 2), (3, 4, 5)])) for _ in range(5)]
    group = vw.Group(*shapes)
    scene = vw.Scene(group)
    for node in (*shapes, group, scene):
        node.translate(*rng.normal(size=3))
        node.rotate(77, rng.normal(size=3))
        node.scale(*rng.normal(size=3))
    assert_allclose(
        shapes[0].world_matrix, scene.local_matrix @ group.local_matrix @ shapes[0].local_matrix
    )
    for bounds, corners in (
        (group.bounds, world_triangles(group)),
        (group.world_bounds, world_triangles(scene)),
    ):
        assert_allclose(bounds, [corners.min((0, 1)), corners.max((0, 1))])


def test_hidden_nodes_have_no_placements_or_bounds():
    scene = vw.Scene(vw.Group(box(), visible=False), vw.Light(name="lamp"))
    assert [instance.path for instance in scene.instances()] == [(), ("lamp",)]
    assert scene.bounds is None


def test_a_node_under_two_parents():
    wheel = box("wheel")
    car = vw.Group(vw.Group(wheel, name="left"), vw.Group(wheel, name="right"))
    assert (wheel.world_matrix == np.eye(4)).all()
    car["right"].translate(3, 0, 0)
    x_by_path = {path: matrix[0, 3] for node, path, matrix in car.instances() if node is wheel}
    assert x_by_path == {("left", "wheel"): 0, ("right", "wheel"): 3}
    assert car.shapes() == [wheel]
    for name in "parent", "world_matrix":
        with pytest.raises(ValueError, match="instances"):
            getattr(wheel, name)


def test_parents_are_held_weakly():
    child = box()
    vw.Group(child).translate(1, 0, 0)
    gc.collect()
    assert child.parent is None


def test_cycles_and_clashes_are_refused_and_change_nothing():
    inner = vw.Group(box("a"), box("b"))
    outer = vw.Group(inner)
    with pytest.raises(ValueError, match="cycle"):
        inner.add(box("c"), outer)
    with pytest.raises(ValueError, match="already has a child named 'a'"):
        inner.add(box("c"), box("a"))
    with pytest.raises(ValueError, match="already has"):
        inner["b"].name = "a"
    assert [child.name for child in inner] == ["a", "b"]


def test_finding_renaming_and_removing():
    door = box("door")
    scene = vw.Scene(vw.Group(door, box("a/b"), name="car"))
    assert scene.find("car/door") is scene.find(("car", "door")) is door
    assert scene.find(("car", "a/b")).name == "a/b"
    door.name = "hatch"
    assert [child.name for child in scene["car"]] == ["hatch", "a/b"]
    with pytest.raises(KeyError, match="did you mean 'hatch'"):
        scene.find("car/hach")
    scene["car"].remove("hatch")
    assert door.parent is None


def test_a_copy_shares_meshes_and_keeps_its_inner_sharing():
    wheel = box("wheel")
    car = vw.Group(vw.Group(wheel, name="a"), vw.Group(wheel, name="b"), name="car")
    clone = car.copy()
    scene = vw.Scene(car, clone)
    cloned_wheel = clone.find("a/wheel")
    assert cloned_wheel is clone.find("b/wheel") is not wheel
    assert cloned_wheel.mesh is wheel.mesh
    cloned_wheel.material.diffuse = "red"
    cloned_wheel.translate(1, 0, 0)
    assert (wheel.material.diffuse[0], wheel.translation, clone.parent) == (0.8, (0, 0, 0), scene)


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda node: pickle.loads(pickle.dumps(node))])
def test_deep_copies_have_their_own_parents(copier):
    scene = vw.Scene(vw.Group(box("a"), name="g").translate(1, 0, 0))
    clone = copier(scene)
    assert clone.find("g/a").parent is clone["g"]
    assert (vw.render(clone, size=(20, 20)).color == vw.render(scene, size=(20, 20)).color).all()


def test_set_style_reaches_every_shape_or_none():
    group = vw.Group(box(), vw.Group(box()))
    with pytest.raises(ValueError):
        group.set_style(draw_mode="points", shading="flat")
    group.set_style(normal_mode="face")
    assert {(shape.draw_mode, shape.normal_mode) for shape in group.shapes()} == {("solid", "face")}


def test_a_group_prints_as_a_tree():
    scene = vw.Scene(vw.Group(vw.Light(name="sun"), name="sky"), box("box"), name="world")
    assert repr(scene).splitlines() == [
        "Scene 'world'",
        "├─ Group 'sky'",
        "│  └─ Light 'sun': directional",
        "└─ Shape 'box': Box()",
    ]


def test_messages_reach_subscribers_until_they_leave():
    class Listener(vw.Node):
        def on_message(self, message):
            self.last_message = message

    clock = vw.Node()
    lamp = vw.Light()
    listener = Listener()
    lamp.on_message(lambda message: lamp.update(on=message.data < 6))
    for node in lamp, listener:
        node.add_sender(clock)
    clock.send_message("hour", 12)
    lamp.remove_sender(clock)
    clock.send_message("hour", 3)
    assert not lamp.on
    assert listener.last_message == vw.Message("hour", clock, 3)


def test_neither_messages_nor_the_list_of_nodes_keep_a_node_alive():
    sender, receiver = vw.Node(name="sender"), vw.Light(name="receiver")
    receiver.add_sender(sender)
    sender.add_sender(receiver)
    assert vw.nodes(type=vw.Light, name="receiver") == [receiver]
    assert vw.nodes(type=vw.Camera, name="receiver") == []
    reference = weakref.ref(receiver)
    del receiver
    gc.collect()
    sender.send_message("anyone?")
    assert reference() is None
    assert vw.nodes(name="receiver") == []
