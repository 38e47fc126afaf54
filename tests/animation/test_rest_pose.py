import numpy as np
import pytest

import vwnotebook as vw
from vwnotebook.animation.rest_pose import at_rest


def slide(node, x):
    return vw.Animation(vw.Track(node, "translation", [0, 1], [(0, 0, 0), (x, 0, 0)]))


def test_the_rest_pose_is_what_was_there_before_any_clip_posed_it():
    node = vw.Group()
    first = slide(node, 1)
    node.translation = 0, 5, 0
    first.time = 1
    second = slide(node, 2)
    second.time = 1
    with at_rest(second.tracks):
        assert node.translation == (0, 5, 0)
    vw.Animation(vw.Track(node, "scaling", [0], [2])).play()
    assert node.translation == (0, 5, 0)


def test_a_value_assigned_after_the_pose_is_kept():
    node = vw.Group()
    clip = slide(node, 1)
    clip.time = 1
    node.translation = 7, 0, 0
    with at_rest(clip.tracks) as rest_values:
        assert (node.translation, rest_values) == ((7, 0, 0), {})


def test_the_pose_comes_back_after_an_error_and_no_observer_is_notified():
    mesh = vw.Box().mesh.copy()
    notifications = []
    rest = mesh.positions
    clip = vw.Animation(vw.Track(mesh, "positions", [0, 1], [rest, 2 * rest]))
    clip.time = 1
    mesh.observe(notifications.append, "positions")
    with pytest.raises(KeyboardInterrupt), at_rest(clip.tracks):
        assert np.array_equal(mesh.positions, rest)
        raise KeyboardInterrupt
    assert np.array_equal(mesh.positions, 2 * rest)
    assert not notifications
