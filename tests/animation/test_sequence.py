"""A Sequence shows one frame at a time, on a view's timeline."""

import copy
import pickle

import numpy as np
import pytest
from inside_scenes import wave
from measures import color_limits
from PIL import Image

import vwnotebook as vw

CAMERA_DISTANCE = 9


def growing_boxes(count=4, **fields):
    return vw.Sequence([vw.Box(size) for size in range(1, count + 1)], **fields)


def view_of(sequence):
    return vw.View(sequence, vw.Camera((0, 0, CAMERA_DISTANCE)), size=(21, 21))


def frame_in(view):
    """Return the index of the frame of `growing_boxes` that a view's picture shows."""
    return round(2 * (CAMERA_DISTANCE - view.snapshot().z[10, 10])) - 1


@pytest.mark.parametrize(("fps", "speed"), [(10, 1), (24, -1), (29.97, 1)])
def test_each_step_of_the_clock_shows_the_next_frame_round_and_round(fps, speed):
    sequence = growing_boxes(fps=fps)
    sequence.animation.speed = speed
    view = view_of(sequence)
    for step in range(1, 10):
        view.advance(1 / fps)
        assert frame_in(view) == sequence.index == speed * step % 4


def test_the_index_and_the_timeline_follow_each_other():
    sequence = growing_boxes(index=1)
    view = view_of(sequence)
    assert frame_in(view) == 1
    sequence.index = 3
    assert (frame_in(view), view.time) == (3, pytest.approx(0.3))
    view.time = 0.25
    assert frame_in(view) == sequence.index == 2
    sequence.fps = 20
    assert (frame_in(view), sequence.animation.duration) == (2, pytest.approx(0.2))
    sequence.animation.loop = False
    view.advance(5)
    assert frame_in(view) == 3


def test_a_frame_may_be_any_one_thing_that_show_takes():
    square = [(0, 0), (1, 0), (1, 1), (0, 1)]
    shape = vw.Shape(vw.Box())
    frames = [(square, [(0, 1, 2)]), square, vw.sample("pyramid.obj"), shape, shape]
    sequence = vw.Sequence(iter(frames), edges=True)
    counts = [vw.describe(sequence.update(index=index)).triangles for index in range(5)]
    assert counts == [1, 0, vw.describe(frames[2]).triangles, 12, 12]
    assert (sequence[3], shape.visible, shape.edges) == (shape, True, True)


def test_the_colour_limits_span_all_the_frames_and_follow_their_edits():
    frames = [vw.Shape(vw.Box(), scalars=np.arange(6.0) * step) for step in (1, 2, 4)]
    sequence = vw.Sequence(frames)
    view = vw.View(sequence)

    def limits_by_frame():
        return {color_limits(view) for sequence.index in range(3)}

    assert limits_by_frame() == {(0, 20)}
    frames[0].scalars = np.arange(6.0) - 9
    assert limits_by_frame() == {(-9, 20)}
    sequence.set_style(limits=(1, 2))
    assert limits_by_frame() == {(1, 2)}


def test_an_empty_frame_shows_nothing_but_keeps_the_bar():
    sequence = vw.Sequence([None, vw.Shape(vw.Box(), scalars=range(6))])
    view = vw.View(sequence, size=(200, 160))
    assert not np.isfinite(view.snapshot().z).any()
    assert len(view.shot().colorbars) == 1


def test_a_track_of_your_own_may_choose_the_frames():
    sequence = growing_boxes()
    sequence.animations = [vw.Animation(vw.Track(sequence, "index", [0, 1, 2], [0, 3, 0]))]
    sequence.fps = 5
    view = view_of(sequence)
    view.advance(1.3)
    assert frame_in(view) == 2


def test_files_that_were_sorted_out_of_order_get_a_note(tmp_path):
    paths = [tmp_path / f"step_{number}.stl" for number in (1, 2, 10)]
    for path in paths:
        vw.save(vw.Box(), path)
    assert vw.Sequence(paths).notes == ()
    assert "step_10.stl plays before step_2.stl" in vw.Sequence(sorted(paths)).notes[0]


def test_framing_has_room_for_every_frame():
    view = vw.View(growing_boxes(), size=(40, 30))
    view.time = 0.35
    is_seen = np.isfinite(view.snapshot().z)
    assert is_seen.sum() == is_seen[1:-1, 1:-1].sum() > 0


@pytest.mark.parametrize(
    "duplicate",
    [vw.Sequence.copy, copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))],
)
def test_a_copy_plays_by_itself(duplicate):
    original = growing_boxes(index=1)
    view = view_of(duplicate(original))
    view.advance(0.1)
    assert (frame_in(view), original.index) == (2, 1)


def test_a_sequence_plays_inside_a_scene_and_stays_where_it_is_put():
    sequence = growing_boxes().translate(0, 0, 0.5)
    view = view_of(vw.Scene(vw.Group(sequence)))
    view.advance(0.2)
    assert frame_in(view) == 3


def test_a_recording_has_each_frame_once(tmp_path):
    vw.View(vw.Sequence(wave(5), fps=20)).record(tmp_path / "a.gif", size=(40, 30))
    with Image.open(tmp_path / "a.gif") as film:
        assert (film.n_frames, film.info["duration"]) == (5, 50)


@pytest.mark.parametrize("suffix", [".glb", ".obj"])
def test_a_saved_file_has_the_frame_that_is_shown_and_a_note(tmp_path, suffix):
    notes = vw.save(growing_boxes(index=2), tmp_path / f"a{suffix}")
    assert "other frames" in " ".join(notes)
    assert vw.describe(tmp_path / f"a{suffix}").size == (3, 3, 3)


def test_bad_input_is_refused_with_its_cause():
    with pytest.raises(ValueError, match="at least one frame"):
        vw.Sequence([])
    with pytest.raises(TypeError, match="glob"):
        vw.Sequence("step*.obj")
    with pytest.raises(ValueError, match="frame 1 of"):
        vw.Sequence([vw.Box(), (np.eye(3), [(0, 1, 7)])])
    sequence = growing_boxes()
    with pytest.raises(ValueError, match="from 0 to 3"):
        sequence.index = 4
    with pytest.raises(ValueError, match="fixed"):
        sequence.remove(sequence[0])
    with pytest.raises(AttributeError, match="set_style"):
        sequence.colormap = "jet"
    assert sequence.index == 0
    assert sequence.update(index=-1).index == 3
