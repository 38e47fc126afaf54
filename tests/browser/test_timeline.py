"""Animations that the browser plays, and the timeline that controls them."""

import animated_scenes
import numpy as np
import pytest
from browser.barriers import busy_kernel, let_frames_pass
from browser.exported_pages import check_page_of_file, matches_numpy, open_page, scrub
from browser.lab import CANVAS, center_pixel, pixels, wait_until
from measures import agreement

import vwnotebook as vw

ARM_VIEW = """
import animated_scenes
scene, camera = animated_scenes.arm()
view = vw.Viewer(scene, camera, size=(300, 200), antialias=False); view
"""
SLIDING_BALL = """
shape = ball().scale(0.5)
slide = vw.Animation(vw.Track(shape, "translation", [0, 0.3, 900], [(-3, 0, 0), (0, 0, 0), (0, 0, 0)]), {options})
scene = vw.Scene(shape, animations=[slide], background="black")
view = vw.Viewer(scene, vw.Camera((0, 0, 9)), size=(300, 200))
clicked = []
view.on_click(lambda event: clicked.append(event.node is shape)); view
"""


@pytest.mark.parametrize(
    "build_scene", [animated_scenes.arm, animated_scenes.every_kind, animated_scenes.fading]
)
def test_a_page_poses_as_python_does(browser, tmp_path, build_scene):
    scene, camera = build_scene()
    view = vw.View(scene, camera, antialias=False)
    page = open_page(browser, view, tmp_path / "a.html")
    first_picture = pixels(page.locator(CANVAS))
    wait_until(lambda: agreement(pixels(page.locator(CANVAS)), first_picture) < 0.98)
    for time in 0.7, 1.8, 0.2:
        scrub(page, time)
        scene.animations[0].time = time
        wait_until(lambda: matches_numpy(page, view, 0.985))
    page.context.close()


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["glb", "x3d"])
def test_a_loaded_model_looks_alike_in_both_renderers(browser, tmp_path, suffix):
    path = tmp_path / f"arm.{suffix}"
    vw.save(animated_scenes.arm()[0], path)
    check_page_of_file(browser, path, 0.5, tmp_path)


def test_reduced_motion_starts_paused(browser, tmp_path):
    page = open_page(
        browser, vw.View(*animated_scenes.arm()), tmp_path / "a.html", reduced_motion="reduce"
    )
    for _ in range(3):  # A running clock would have moved by the second frame.
        page.evaluate("new Promise(requestAnimationFrame)")
    assert page.locator(".vw-time").inner_text() == "0.00 / 2.00 s"
    page.get_by_title("Play").click()
    wait_until(lambda: page.locator(".vw-time").inner_text() != "0.00 / 2.00 s")
    page.context.close()


def test_a_clip_plays_without_messages_during_a_cell_and_stays_in_step_with_python(notebook):
    canvas = notebook.show(ARM_VIEW)
    notebook.execute(
        """
        received_messages = []
        def record_message(message, handle=view._handle_msg):
            received_messages.append(message)
            handle(message)
        view.comm.on_msg(record_message)
        """
    )
    notebook.start("time.sleep(2)")
    distinct_pictures = set()

    def has_shown_several_pictures():
        distinct_pictures.add(pixels(canvas).tobytes())
        return len(distinct_pictures) > 4

    wait_until(has_shown_several_pictures)
    notebook.finish()
    assert notebook.evaluate("len(received_messages)") == 0

    def wait_for_same_picture():
        wait_until(lambda: agreement(pixels(canvas), notebook.snapshot(), 3) > 0.99)

    notebook.page.get_by_role("button", name="Pause").click()
    wait_until(lambda: notebook.evaluate("view.paused and scene.animations[0].time > 0"))
    wait_for_same_picture()
    scrub(notebook.page, 1)
    wait_until(
        lambda: (
            notebook.evaluate("scene.find('shoulder/elbow').rotation") == pytest.approx([0, 0, 90])
        )
    )
    notebook.execute("scene.animations[0].time = 0.5")
    notebook.page.get_by_text("0.50 / 2.00 s").wait_for()
    notebook.execute("scene['shoulder'].rotate(40, (0, 0, 1)); scene['arm'].morph_weights = [-1]")
    wait_for_same_picture()

    notebook.page.get_by_label("Speed", exact=True).select_option("2×")
    notebook.page.get_by_label("Animation", exact=True).select_option("<b>reach")
    wait_until(
        lambda: (
            notebook.evaluate(
                "[[clip.playing for clip in scene.animations], view.speed, view.paused]"
            )
            == [[False, True], 2, False]
        )
    )
    notebook.execute("scene.animations['wave'].play()")
    notebook.page.get_by_text("/ 2.00 s").wait_for()
    for pause_code in (
        "view.paused = True",
        "view.paused = False; time.sleep(0.3); scene.animations[0].pause()",
    ):
        notebook.execute(pause_code)
        notebook.page.get_by_title("Play", exact=True).wait_for()
        wait_for_same_picture()


def test_a_click_picks_what_is_under_the_mouse_at_that_time(notebook):
    canvas = notebook.show(SLIDING_BALL.format(options=""))
    wait_until(lambda: center_pixel(canvas) == (255, 0, 0))
    canvas.click()
    wait_until(lambda: notebook.evaluate("clicked") == [True])


def test_a_trigger_starts_a_clip_and_its_end_reaches_python(notebook):
    canvas = notebook.show(
        SLIDING_BALL.format(options="playing=False, loop=False, speed=900, triggers=[shape]")
    )
    canvas.click(position={"x": 20, "y": 20})
    wait_until(lambda: notebook.evaluate("clicked") == [False])
    assert not notebook.evaluate("slide.playing")
    canvas.click()
    wait_until(lambda: notebook.evaluate("[slide.time, slide.playing]") == [900, True])
    notebook.page.get_by_title("Play").wait_for()


def test_a_track_that_only_the_kernel_can_play_is_played_by_it(notebook):
    canvas = notebook.show(SLIDING_BALL.format(options=""))
    wait_until(lambda: center_pixel(canvas) == (255, 0, 0))
    notebook.execute(
        "slide.tracks += (vw.Track(scene, 'background', [0, 1e-3], ['black', 'blue']),)"
    )
    wait_until(lambda: np.array_equal(pixels(canvas)[0, 0, :3], (0, 0, 255)))


@pytest.mark.slow
def test_a_clip_plays_on_after_a_reload(open_notebook):
    notebook = open_notebook()
    notebook.show(ARM_VIEW)
    scrub(notebook.page, 1)
    wait_until(lambda: notebook.evaluate("scene.animations[0].time") == 1)
    notebook.reload()
    notebook.page.get_by_text("1.00 / 2.00 s").wait_for()
    notebook.page.get_by_title("Play").click()
    wait_until(lambda: not notebook.evaluate("view.paused"))


def test_the_timeline_and_the_views_time_agree_after_a_change_of_clip(notebook):
    canvas = notebook.show(ARM_VIEW)
    # As in a glTF file, the duration is a float32, which has more digits than a slider keeps.
    notebook.execute(
        """
        reach = scene.animations[1]
        end = float(np.float32(41 / 12))
        reach.tracks = [vw.Track(scene["shoulder"], "rotation", [0, end], [(0, 0, 0), (0, 0, -80)]),
                        vw.Track(scene["shoulder"]["elbow"], "scaling", [0, 1], [1, 1])]
        """
    )
    readout = notebook.page.locator(".vw-time")
    slider = notebook.page.get_by_label("Time", exact=True)
    wait_until(lambda: float(readout.inner_text().split()[0]) > 0.3)
    notebook.page.get_by_label("Animation", exact=True).select_option("<b>reach")
    notebook.page.get_by_role("button", name="Pause").click()
    wait_until(lambda: notebook.evaluate("view.paused and reach.playing"))
    assert notebook.evaluate("view.time % end") == pytest.approx(notebook.evaluate("reach.time"))

    def wait_for_time(text):
        wait_until(lambda: readout.inner_text() == f"{text} / 3.42 s")
        wait_until(lambda: agreement(pixels(canvas), notebook.snapshot(), 3) > 0.99)

    for time, text in ("0", "0.00"), ("1 + 2 * end", "1.00"):
        notebook.execute(f"view.time = {time}")
        wait_for_time(text)
    assert notebook.evaluate("view.time - 2 * end") == pytest.approx(1)
    for key, time, text in ("End", "end", "3.42"), ("Home", "0", "0.00"):
        slider.press(key)
        wait_until(lambda time=time: notebook.evaluate(f"view.time == reach.time == {time}"))
        wait_for_time(text)
    notebook.execute("scene.animations['wave'].play().time = 0.5")
    wait_until(lambda: readout.inner_text() == "0.50 / 2.00 s")
    assert notebook.evaluate("view.time") == 0.5


def test_the_last_action_during_a_cell_holds_and_keys_step_the_slider(notebook):
    notebook.show(ARM_VIEW)
    slider = notebook.page.get_by_label("Time", exact=True)
    # The pause between the kernel's answers is long enough for frames to pass.
    notebook.execute("view.observe(lambda _: time.sleep(0.3), '_pause')")
    with busy_kernel(notebook):
        notebook.page.get_by_label("Animation", exact=True).select_option("<b>reach")
        scrub(notebook.page, 0.5)
    wait_until(lambda: notebook.evaluate("[view.paused, scene.animations[1].time]") == [True, 0.5])
    let_frames_pass(notebook, 3)
    assert float(slider.input_value()) == 0.5
    for key in "ArrowRight", "ArrowRight", "ArrowLeft":
        slider.press(key)
    wait_until(lambda: notebook.evaluate("view.time") == pytest.approx(0.5 + 1 / 30))
