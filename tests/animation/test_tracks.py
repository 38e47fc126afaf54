import copy
import pickle

import animated_scenes
import numpy as np
import pytest
from measures import agreement
from numpy.testing import assert_allclose
from PIL import Image

import vwnotebook as vw
from vwnotebook import transforms as tf


def test_each_interpolation_passes_through_its_keys_and_has_the_right_values_between(rng):
    node = vw.Node()
    times = np.cumsum(rng.uniform(0.1, 1, 4))
    values = rng.normal(size=(4, 3))
    step, line, curve = (
        vw.Track(node, "translation", times, values, interpolation)
        for interpolation in ("step", "linear", "cubic")
    )
    for track in step, line, curve:
        assert_allclose([track.at(t) for t in (0, *times, 99)], values[[0, 0, 1, 2, 3, 3]])
    middle = times[1:3].mean()
    assert_allclose([step.at(middle), line.at(middle)], [values[1], values[1:3].mean(0)])
    rate = (curve.at(times[1] + 1e-6) - curve.at(times[1] - 1e-6)) / 2e-6
    assert_allclose(rate, (values[2] - values[0]) / (times[2] - times[0]), atol=1e-3)


def test_rotations_turn_evenly_along_the_shorter_arc(rng):
    node = vw.Node()
    axis = rng.normal(size=3)
    start = tf.euler(*rng.uniform(-180, 180, 3))
    ends = [tf.decompose(start @ tf.rotation(angle, axis)).rotation for angle in (0, 260)]
    vw.Animation(vw.Track(node, "rotation", [0, 1], ends)).time = 0.3
    assert_allclose(node.local_matrix, start @ tf.rotation(-30, axis), atol=1e-9)


def test_time_wraps_or_stops_and_a_view_moves_it_on():
    ball = vw.Shape(vw.Sphere())
    rise = vw.Animation(vw.Track(ball, "translation", [0, 2], [(0, 0, 0), (0, 2, 0)]), name="rise")
    scene = vw.Scene(ball)
    view = vw.View(scene)
    scene.animations.append(rise)
    assert scene.animations["rise"] is rise
    view.advance(2.5)
    assert ball.translation == (0, 0.5, 0)
    rise.update(loop=False, speed=2)
    view.advance(9)
    assert (rise.time, ball.translation) == (2, (0, 2, 0))
    assert rise.play().time == 0
    rise.pause()
    view.advance(1)
    assert ball.translation == (0, 0, 0)


def test_playing_a_clip_stops_others_with_its_targets_and_restores_their_fields():
    scene, _ = animated_scenes.arm()
    wave, reach = scene.animations
    wave.time = 1
    reach.play()
    assert (wave.playing, reach.playing, scene["arm"].morph_weights) == (False, True, (0,))
    assert scene.find("shoulder/elbow").rotation == (0, 0, 0)


@pytest.mark.parametrize(
    ("field", "times", "values", "message"),
    [
        ("translation", [1, 0], [(0, 0, 0)] * 2, "in order"),
        ("translation", [0, 1], [(0, 0, 0)], "2 times and 1 values"),
        ("translaton", [0], [(0, 0, 0)], "translation"),
        ("name", [0], ["a"], "numbers"),
        ("rotation", [0], [(0, 0, 0, 0)], "zero"),
    ],
)
def test_a_bad_track_is_refused_with_the_cause(field, times, values, message):
    with pytest.raises(ValueError, match=message):
        vw.Track(vw.Node(), field, times, values)


def test_bounds_picking_and_explain_use_the_posed_vertices():
    scene, camera = animated_scenes.arm()
    scene.find("shoulder/elbow").rotation = 0, 0, 90
    assert_allclose(scene.bounds, [(-1, 0, -0.3), (0.3, 1.3, 0.3)], atol=0.03)
    view = vw.View(scene, camera, size=(100, 100))
    assert view.click(50, 30).node is None
    assert view.click(30, 50).point == pytest.approx(view.explain(30, 50).points["world"][:3])
    assert view.click(30, 50).point[0] == pytest.approx(-0.77, abs=0.05)
    before = view.snapshot().color
    scene["arm"].translate(5, 0, 0)  # The joints alone place it.
    assert agreement(view.snapshot().color, before) > 0.999


@pytest.mark.parametrize(
    "copy_scene", [vw.Node.copy, copy.deepcopy, lambda scene: pickle.loads(pickle.dumps(scene))]
)
def test_a_copy_moves_by_itself(copy_scene):
    scene, _ = animated_scenes.arm()
    rest_bounds = scene.bounds
    duplicate = copy_scene(scene)
    duplicate.animations["wave"].time = 1
    assert duplicate.bounds[0, 0] < -0.9
    assert (scene.bounds == rest_bounds).all()


def test_framing_and_films_allow_for_the_movement(tmp_path):
    ball = vw.Shape(vw.Sphere())
    trip = vw.Animation(
        vw.Track(ball, "translation", [0, 1, 2], [(0, 0, 0), (12, 0, -9), (0, 0, 0)])
    )
    view = vw.View(vw.Scene(ball, animations=[trip]), size=(80, 60))
    for time in 0, 1:
        trip.time = time
        covered = view.snapshot().depth < 1
        assert covered.sum() == covered[1:-1, 1:-1].sum() > 10
    with Image.open(view.record(tmp_path / "a.gif", 0.5, fps=10)) as film:
        assert (film.n_frames, trip.time) == (5, pytest.approx(1.5))


def test_a_skeleton_and_sliders_follow_the_joints():
    scene, _ = animated_scenes.arm()
    skeleton = vw.helpers.Skeleton(scene)
    vw.sliders(scene["shoulder"])["rotation z"].value = 90
    assert_allclose(skeleton.bounds, [(-1, 0, 0), (0, 0, 0)], atol=1e-4)


def test_a_views_time_gives_one_pose_whatever_it_was_before():
    ball = vw.Shape(vw.Sphere())
    once = vw.Animation(vw.Track(ball, "scaling", [0, 2], [1, 3]), loop=False)
    view = vw.View(vw.Scene(ball, animations=[once]))
    view.time = 10
    view.time = 1
    assert ball.scaling == (2, 2, 2)


@pytest.mark.parametrize("interpolation", ["linear", "cubic"])
@pytest.mark.parametrize("field", ["visible", "edges"])
def test_a_flag_switches_half_way(field, interpolation):
    track = vw.Track(vw.Shape(vw.Box()), field, [0, 1], [True, False], interpolation)
    assert (track.at(0.4), track.at(0.6)) == (True, False)


@pytest.mark.parametrize(
    ("degrees", "is_noted"), [(360, True), (270, True), (-181, True), (180, False), (0, False)]
)
def test_keys_over_half_a_turn_apart_are_noted(degrees, is_noted):
    box = vw.Shape(vw.Box())
    spin = vw.Animation(vw.Track(box, "rotation", [0, 1], [(0, 0, 0), (0, degrees, 0)]))
    assert bool(vw.render(vw.Scene(box, animations=[spin]), size=(8, 8)).notes) == is_noted


def test_a_view_of_a_skinned_shape_follows_joints_that_are_outside_it():
    joint = vw.Group()
    mesh = vw.Box().mesh.copy()
    carrier = vw.Group(joint)
    shape = vw.Shape(mesh, skin=vw.Skin([joint], weights=np.ones((len(mesh.positions), 1))))
    view = vw.View(shape, vw.Camera((0, 0, 9)), size=(30, 30))
    new_parent = vw.Group().translate(0, -2, 0)
    for move in (
        lambda: joint.translate(1, 0, 0),
        lambda: carrier.translate(0, 1, 0),
        lambda: new_parent.add(carrier),
        lambda: new_parent.translate(-2, 0, 0),
    ):
        before = view.snapshot().color
        move()
        assert (view.snapshot().color != before).any()
        assert (view.snapshot().color == vw.render(shape, view.camera, (30, 30)).color).all()


def test_a_scene_keeps_the_animations_and_notes_that_an_iterator_gives():
    animation = vw.Animation(vw.Track(vw.Node(), "scaling", [0, 1], [1, 2]))
    scene = vw.Scene(animations=iter([animation]), notes=iter(["A note."]))
    assert list(scene.animations) == [animation]
    assert scene.notes == ("A note.",)
