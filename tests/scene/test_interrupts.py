"""An interrupt may come between any two lines. Afterwards, pictures must show the scene as it is."""

import copy
import itertools
import linecache
import sys

import pytest

import vwnotebook as vw
from vwnotebook import helpers
from vwnotebook.fields import changes
from vwnotebook.hosts import IPythonHost, graph_lock
from vwnotebook.scene.nodes import preview_scene

PACKAGE = vw.__path__[0]
SIZE = 24, 18
pytestmark = pytest.mark.usefixtures("plain_look")  # These tests draw thousands of pictures.


@pytest.fixture(autouse=True)
def no_other_views(monkeypatch):
    """Views that other tests have left would add their lines to every edit."""
    vw.View(vw.Node()).close()  # This makes the PreviewScenes' dispatcher listen.
    dispatcher_listeners = [
        listener
        for listener in changes._listeners
        if listener() == preview_scene._dispatcher._on_change
    ]
    monkeypatch.setattr(changes, "_listeners", dispatcher_listeners)


def run_with_interrupt(action, line, folders):
    """Run an action, with a KeyboardInterrupt at the `line`th line that it runs in those folders.

    Returns whether the action ran far enough to be interrupted.
    """
    lines = itertools.count()
    prefixes = tuple(f"{PACKAGE}/{folder}" for folder in folders)

    def trace(frame, event, _):
        if not frame.f_code.co_filename.replace("\\", "/").startswith(prefixes):
            return None
        # A trace function is called just before a lock is released, where a signal never is.
        text = linecache.getline(frame.f_code.co_filename, frame.f_lineno).lstrip()
        if event == "line" and not text.startswith("with ") and next(lines) == line:
            raise KeyboardInterrupt
        return trace

    sys.settrace(trace)
    try:
        action()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(None)
        graph_lock.release_if_left_held()  # The end of a cell does this too.
    return False


class Model:
    def __init__(self):
        self.box = vw.Shape(vw.Box(1), "red")
        self.spare = vw.Shape(vw.Box(1), "blue", translation=(0, 1, 0))
        self.arm = vw.Group(self.box)
        self.helper = helpers.BoundingBox(self.arm)
        self.scene = vw.Scene(self.arm, self.helper)
        self.camera = vw.Camera()
        self.views = [vw.View(root, self.camera, size=SIZE) for root in (self.scene, self.box)]
        for view in self.views:
            view.snapshot()

    def close(self):
        for view in self.views:
            view.close()
        changes.stop_listening(self.helper._on_scene_change)

    def check(self):
        """Assert that each view shows what a new scene of the same nodes would."""
        box_scene = vw.Scene(self.box.copy().update(local_matrix=self.box.world_matrix))
        arm = self.arm.copy()
        fresh_scenes = vw.Scene(arm, helpers.BoundingBox(arm)), box_scene
        for view, scene in zip(self.views, fresh_scenes):
            expected = vw.render(scene, copy.copy(self.camera), SIZE)
            assert view.snapshot().depth == pytest.approx(expected.depth, abs=1e-5)
        assert [self.arm[child.name] for child in self.arm] == list(self.arm)
        assert (self.spare.parent is self.arm) == (self.spare in self.arm)


def move_during_a_hold(model):
    with model.box.hold_trait_notifications():
        model.box.translation = 1, 0, 0


EDITS = {
    "move": lambda model: model.arm.translate(1, 0, 0),
    "resize": lambda model: model.box.geometry.update(size=2),
    "rename": lambda model: model.box.update(name="crate", scaling=2),
    "add": lambda model: model.arm.add(model.spare),
    "remove": lambda model: model.arm.add(model.spare).remove(model.spare),
    "camera": lambda model: model.camera.translate(1, 0, 0),
    "held": move_during_a_hold,
}


@pytest.mark.parametrize("stride", [7, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("edit", EDITS)
def test_an_interrupted_edit_is_drawn_whole_or_not_at_all(edit, stride):
    for line in itertools.count(0, stride):
        model = Model()
        was_interrupted = run_with_interrupt(
            lambda model=model: EDITS[edit](model),
            line,
            ["fields", "scene", "helpers", "drawlist", "view"],
        )
        model.check()
        model.close()
        if not was_interrupted:
            break
    assert line > 20


@pytest.mark.parametrize("stride", [41, pytest.param(7, marks=pytest.mark.slow)])
def test_an_interrupted_picture_leaves_no_helper_stale(stride):
    for line in itertools.count(0, stride):
        model = Model()
        model.box.translate(1, 0, 0)
        was_interrupted = run_with_interrupt(
            model.views[0].snapshot,
            line,
            ["fields/changes", "fields/live", "helpers", "drawlist/draw_list"],
        )
        model.check()
        model.box.translate(0, 1, 0)
        model.check()
        model.close()
        if not was_interrupted:
            break
    assert line > 20


def test_an_interrupted_pose_is_undone_for_all_its_targets():
    for line in itertools.count(0, 3):
        nodes = vw.Node(), vw.Node()
        tracks = [vw.Track(node, "translation", [0, 1], [(0, 0, 0), (1, 0, 0)]) for node in nodes]
        slide = vw.Animation(*tracks)
        was_interrupted = run_with_interrupt(
            lambda slide=slide: slide.update(time=0.5), line, ["fields", "animation"]
        )
        assert [node.translation[0] for node in nodes] == [slide.time] * 2
        if not was_interrupted:
            break
    assert slide.time == 0.5


def test_observers_are_notified_again_after_a_cell_that_left_the_lock_held():
    camera = vw.Camera()
    new_values = []
    camera.observe(lambda change: new_values.append(change.new), "fovy")
    changes.lock.acquire()
    IPythonHost(None)._on_cell_end(None)
    camera.fovy = 20
    assert new_values == [20]
