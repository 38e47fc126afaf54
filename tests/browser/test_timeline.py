"""Animations, played by the browser."""

import moving
import numpy as np
import pytest
from browser.barriers import busy, let_frames_pass
from browser.lab import CANVAS, centre, pixels, until
from measures import agreement

import vwnotebook as vw

SHOW = """
import moving
scene, camera = moving.{}()
view = vw.Viewer(scene, camera, size=(300, 200), antialias=False); view
"""
SLIDING = """
shape = ball().scale(0.5)
slide = vw.Animation(vw.Track(shape, "translation", [0, 0.3, 900], [(-3, 0, 0), (0, 0, 0), (0, 0, 0)]), {})
view = vw.Viewer(scene := vw.Scene(shape, animations=[slide], background="black"), vw.Camera((0, 0, 9)), size=(300, 200))
clicked = []
view.on_click(lambda event: clicked.append(event.node is shape)); view
"""


def scrub(page, time):
    page.get_by_label("Time", exact=True).evaluate(
        "(slider, time) => { slider.value = time; slider.dispatchEvent(new Event('input')); }", time
    )


def open_page(browser, view, path, **options):
    page = browser.new_context(viewport={"width": 240, "height": 210}, **options).new_page()
    page.goto(view.to_html(path).as_uri())
    until(lambda: pixels(page.locator(CANVAS))[..., 3].any())
    return page


def agrees(page, view, share=0.99, levels=3):
    picture = pixels(page.locator(CANVAS))
    return agreement(picture, view.snapshot(picture.shape[1::-1]).color, levels) > share


@pytest.mark.parametrize("make", [moving.arm, moving.every_kind, moving.fading])
def test_a_page_poses_as_python_does(browser, tmp_path, make):
    scene, camera = make()
    view = vw.View(scene, camera, antialias=False)
    page = open_page(browser, view, tmp_path / "a.html")
    first = pixels(page.locator(CANVAS))
    until(lambda: agreement(pixels(page.locator(CANVAS)), first) < 0.98)
    for time in 0.7, 1.8, 0.2:
        scrub(page, time)
        scene.animations[0].time = time
        until(lambda: agrees(page, view, 0.985, 12))
    page.context.close()


def check_page_of_file(browser, path, time, folder):
    view = vw.View(scene := vw.load(path), antialias=False)
    page = open_page(browser, view, folder / "a.html", reduced_motion="reduce")
    if time and scene.animations:
        time %= scene.animations[0].duration
        scrub(page, time)
        view.time = time
    until(lambda: agrees(page, view, 0.97, 12))
    page.context.close()


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["glb", "x3d"])
def test_a_loaded_model_looks_alike_in_both_renderers(browser, tmp_path, suffix):
    vw.save(moving.arm()[0], path := tmp_path / f"arm.{suffix}")
    check_page_of_file(browser, path, 0.5, tmp_path)


def test_reduced_motion_starts_paused(browser, tmp_path):
    page = open_page(browser, vw.View(*moving.arm()), tmp_path / "a.html", reduced_motion="reduce")
    for _ in range(3):  # a clock that ran would have moved by the second frame
        page.evaluate("new Promise(requestAnimationFrame)")
    assert page.locator(".vw-time").inner_text() == "0.00 / 2.00 s"
    page.get_by_title("Play").click()
    until(lambda: page.locator(".vw-time").inner_text() != "0.00 / 2.00 s")
    page.context.close()


def test_it_plays_with_no_messages_while_a_cell_runs_and_keeps_in_step_both_ways(nb):
    canvas = nb.show(SHOW.format("arm"))
    nb.do("heard = []; view.comm.on_msg(lambda m, f=view._handle_msg: (heard.append(m), f(m)))")
    nb.start("time.sleep(2)")
    seen = set()
    until(lambda: seen.add(pixels(canvas).tobytes()) or len(seen) > 4)
    nb.finish()
    assert nb.value("len(heard)") == 0

    def in_step():
        until(lambda: agreement(pixels(canvas), nb.snapshot(), 3) > 0.99)

    nb.page.get_by_role("button", name="Pause").click()
    until(lambda: nb.value("view.paused and scene.animations[0].time > 0"))
    in_step()
    scrub(nb.page, 1)
    until(lambda: nb.value("scene.find('shoulder/elbow').rotation") == pytest.approx([0, 0, 90]))
    nb.do("scene.animations[0].time = 0.5")
    nb.page.get_by_text("0.50 / 2.00 s").wait_for()
    nb.do("scene['shoulder'].rotate(40, (0, 0, 1)); scene['arm'].morph_weights = [-1]")
    in_step()

    nb.page.get_by_label("Speed", exact=True).select_option("2×")
    nb.page.get_by_label("Animation", exact=True).select_option("<b>reach")
    until(
        lambda: (
            nb.value("[[a.playing for a in scene.animations], view.speed, view.paused]")
            == [[False, True], 2, False]
        )
    )
    nb.do("scene.animations['wave'].play()")
    nb.page.get_by_text("/ 2.00 s").wait_for()
    for stop in (
        "view.paused = True",
        "view.paused = False; time.sleep(0.3); scene.animations[0].pause()",
    ):
        nb.do(stop)
        nb.page.get_by_title("Play", exact=True).wait_for()
        in_step()


def test_a_click_picks_what_is_under_the_mouse_at_that_time(nb):
    canvas = nb.show(SLIDING.format(""))
    until(lambda: centre(canvas) == (255, 0, 0))
    canvas.click()
    until(lambda: nb.value("clicked") == [True])


def test_a_trigger_starts_a_clip_and_its_end_reaches_python(nb):
    canvas = nb.show(SLIDING.format("playing=False, loop=False, speed=900, triggers=[shape]"))
    canvas.click(position={"x": 20, "y": 20})
    until(lambda: nb.value("clicked") == [False])
    assert not nb.value("slide.playing")
    canvas.click()
    until(lambda: nb.value("[slide.time, slide.playing]") == [900, True])
    nb.page.get_by_title("Play").wait_for()


def test_a_track_that_only_the_kernel_can_play_is_played_by_it(nb):
    canvas = nb.show(SLIDING.format(""))
    until(lambda: centre(canvas) == (255, 0, 0))
    nb.do("slide.tracks += (vw.Track(scene, 'background', [0, 1e-3], ['black', 'blue']),)")
    until(lambda: np.array_equal(pixels(canvas)[0, 0, :3], (0, 0, 255)))


def test_it_plays_on_after_a_reload(open_notebook):
    nb = open_notebook()
    nb.show(SHOW.format("arm"))
    scrub(nb.page, 1)
    until(lambda: nb.value("scene.animations[0].time") == 1)
    nb.reload()
    nb.page.get_by_text("1.00 / 2.00 s").wait_for()
    nb.page.get_by_title("Play").click()
    until(lambda: not nb.value("view.paused"))


def test_the_timeline_and_the_views_time_agree_after_a_change_of_clip(nb):
    canvas = nb.show(SHOW.format("arm"))
    # As in a glTF file, the duration is a float32, which has more digits than a slider keeps.
    nb.do(
        """
        reach, end = scene.animations[1], float(np.float32(41 / 12))
        reach.tracks = [vw.Track(scene["shoulder"], "rotation", [0, end], [(0, 0, 0), (0, 0, -80)]),
                        vw.Track(scene["shoulder"]["elbow"], "scaling", [0, 1], [1, 1])]
        """
    )
    readout, slider = nb.page.locator(".vw-time"), nb.page.get_by_label("Time", exact=True)
    until(lambda: float(readout.inner_text().split()[0]) > 0.3)
    nb.page.get_by_label("Animation", exact=True).select_option("<b>reach")
    nb.page.get_by_role("button", name="Pause").click()
    until(lambda: nb.value("view.paused and reach.playing"))
    assert nb.value("view.time % end") == pytest.approx(nb.value("reach.time"))

    def shows(text):
        until(lambda: readout.inner_text() == f"{text} / 3.42 s")
        until(lambda: agreement(pixels(canvas), nb.snapshot(), 3) > 0.99)

    for time, text in ("0", "0.00"), ("1 + 2 * end", "1.00"):
        nb.do(f"view.time = {time}")
        shows(text)
    assert nb.value("view.time - 2 * end") == pytest.approx(1)
    for key, time, text in ("End", "end", "3.42"), ("Home", "0", "0.00"):
        slider.press(key)
        until(lambda time=time: nb.value(f"view.time == reach.time == {time}"))
        shows(text)
    nb.do("scene.animations['wave'].play().time = 0.5")
    until(lambda: readout.inner_text() == "0.50 / 2.00 s")
    assert nb.value("view.time") == 0.5


def test_the_last_action_during_a_cell_holds_and_keys_step_the_slider(nb):
    nb.show(SHOW.format("arm"))
    slider = nb.page.get_by_label("Time", exact=True)
    # The pause between the kernel's answers is long enough for frames to pass.
    nb.do("view.observe(lambda _: time.sleep(0.3), '_pause')")
    with busy(nb):
        nb.page.get_by_label("Animation", exact=True).select_option("<b>reach")
        scrub(nb.page, 0.5)
    until(lambda: nb.value("[view.paused, scene.animations[1].time]") == [True, 0.5])
    let_frames_pass(nb, 3)
    assert float(slider.input_value()) == 0.5
    for key in "ArrowRight", "ArrowRight", "ArrowLeft":
        slider.press(key)
    until(lambda: nb.value("view.time") == pytest.approx(0.5 + 1 / 30))
