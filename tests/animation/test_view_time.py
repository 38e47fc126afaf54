"""How a view's time and the time of the clip on its timeline follow each second_view."""

import animated_scenes
import pytest

import vwnotebook as vw


def test_the_views_time_gives_the_pose_after_a_change_of_clip():
    scene, camera = animated_scenes.arm()
    view = vw.View(scene, camera)
    reach = scene.animations[1]
    view.advance(5.5)
    assert view.time == 5.5
    reach.play()
    assert view.time == reach.time == 0
    for time, expected in (1, 1), (9.5, 1.5), (4, 4), (0, 0):
        view.time = time
        assert (view.time, reach.time) == (time, expected)


@pytest.mark.parametrize("loop", [True, False])
@pytest.mark.parametrize("speed", [1, 0.3, 7, -2])
@pytest.mark.parametrize("time", [0.1, 1.3, 2])
def test_a_clips_time_comes_back_from_the_views(loop, speed, time):
    scene, camera = animated_scenes.arm()
    view = vw.View(scene, camera)
    wave = scene.animations[0].update(loop=loop, speed=speed)
    wave.time = time
    seconds = view.time
    view.time = 100
    view.time = seconds
    assert wave.time == pytest.approx(time)


def test_clips_that_play_together_keep_their_offset():
    clips = [vw.Animation(vw.Track(vw.Group(), "scaling", [0, 4], [1, 2])) for _ in range(2)]
    view = vw.View(vw.Scene(*(clip.tracks[0].target for clip in clips), animations=clips))
    clips[1].time = 0.5
    view.time = 2
    assert [clip.time for clip in clips] == [2, 2.5]


@pytest.mark.parametrize("reader", ["handler", "shader"])
def test_a_clip_does_not_disturb_a_clock_that_others_read(reader):
    scene, camera = animated_scenes.arm()
    view = vw.View(scene, camera)
    if reader == "handler":
        view.on_frame(lambda time, dt: None)
    else:
        scene["arm"].shader = vw.Shader("void main() { fragColor = vec4(time); }")
    view.advance(1)
    reach = scene.animations[1].play()
    view.advance(0.5)
    assert (view.time, reach.time) == pytest.approx((1.5, 0.5))
    view.time = 3
    assert reach.time == 3


def one_second_loop():
    ball = vw.Shape(vw.Sphere(0.3))
    clip = vw.Animation(vw.Track(ball, "translation", [0, 1], [(0, 0, 0), (0, 2, 0)]))
    return vw.View(vw.Scene(ball, animations=[clip])), clip


@pytest.mark.parametrize("fields", [{"speed": 2}, {"speed": -1}, {"loop": False}])
def test_a_change_in_how_a_clip_plays_leaves_the_views_time(fields):
    view, clip = one_second_loop()
    view.advance(10.3)
    clip.update(**fields)
    assert (view.time, clip.time) == pytest.approx((10.3, 0.3))


def test_the_views_time_runs_on_while_a_clip_is_stopped():
    view, clip = one_second_loop()
    view.advance(10.3)
    clip.playing = False
    view.advance(0.2)
    clip.playing = True
    assert (view.time, clip.time) == pytest.approx((10.5, 0.3))


def test_each_view_of_a_scene_has_its_own_time():
    view, clip = one_second_loop()
    second_view = vw.View(view.scene)
    view.advance(5.3)
    second_view.advance(0.1)
    assert (view.time, second_view.time, vw.View(view.scene).time) == pytest.approx((5.3, 0.1, 0))
    view.time = 7.5
    assert second_view.time == 0.1
    clip.time = 0.25
    view.advance(2.5)
    assert (view.time, second_view.time) == (2.75, 0.25)


def test_the_views_time_adds_up_under_a_rising_speed():
    view, clip = one_second_loop()
    for step in range(30):
        clip.speed = 1 + step / 10
        view.advance(0.1)
    assert view.time == pytest.approx(3)


@pytest.mark.parametrize("is_read", [False, True])
def test_reading_the_views_time_does_not_change_it(is_read):
    view, clip = one_second_loop()
    view.advance(10.3)
    clip.time = 0.5
    if is_read:
        assert view.time == 0.5
    clip.update(speed=2, playing=False)
    assert view.time == 0.5


def test_a_browser_is_told_where_a_clip_has_put_the_clock():
    view, clip = one_second_loop()
    view.advance(1)
    clip.time = 0
    state = view._browser_state(view.draw_list, view._camera_link)["_clock"]
    assert state["time"] == view.time == 0
    view.paused = True
    assert view._clock.state["lastSet"] == {"epoch": state["epoch"], "time": 0}
