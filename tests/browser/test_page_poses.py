"""A page opens in the pose that its view had, and its clips start from the rest pose."""

import animated_scenes
import pytest
from browser.exported_pages import matches_numpy, open_page, scrub
from browser.lab import wait_until

import vwnotebook as vw


@pytest.mark.parametrize("order", [["<b>reach"], ["<b>reach", "bend"], ["bend", "<b>reach"]])
def test_a_scrubbed_pose_shows_until_another_clip_is_chosen(browser, tmp_path, order):
    scene, camera = animated_scenes.arm()
    bend = vw.Track(scene["shoulder"]["elbow"], "translation", [0, 4], [(0, 1, 0), (-1, 1, 0)])
    scene.animations.append(vw.Animation(bend, name="bend", playing=False))
    scene.animations["wave"].pause()
    for name in order:
        scene.animations[name].time = 3
    view = vw.View(scene, camera, antialias=False)
    page = open_page(browser, view, tmp_path / "a.html", reduced_motion="reduce")
    wait_until(lambda: matches_numpy(page, view, 0.99))

    page.locator("select", has_text="wave").select_option(label="wave")
    scrub(page, 0.5)
    scene.animations["wave"].play().time = 0.5
    wait_until(lambda: matches_numpy(page, view, 0.99))
    page.context.close()


@pytest.mark.parametrize("posed_by", ["time", "play"])
def test_scrubbing_to_the_time_that_a_clip_was_saved_at_shows_that_clip(
    browser, tmp_path, posed_by
):
    scene, camera = animated_scenes.arm()
    wave, reach = scene.animations
    turn = vw.Track(scene["shoulder"]["elbow"], "rotation", [0, 4], [(0, 0, 0), (0, 0, -90)])
    reach.tracks += (turn,)
    wave.time = 1
    if posed_by == "play":
        reach.play()
    reach.time = 3
    # A page keeps the ground at the height that it had when the page was written.
    view = vw.View(scene, camera, antialias=False, ground=False)
    page = open_page(browser, view, tmp_path / "a.html", reduced_motion="reduce")
    if posed_by == "play":
        page.get_by_label("Animation", exact=True).select_option(label="wave")
        wave.play()
    scrub(page, 1)
    wave.time = 1
    wait_until(lambda: matches_numpy(page, view, 0.995))
    page.context.close()
