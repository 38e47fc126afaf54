"""Moving the camera with the mouse, the wheel, touch and sliders."""

import numpy as np
import pytest
from browser.barriers import wait_for_quiet, wait_for_rest
from browser.lab import CANVAS, Notebook, Server, center_pixel, pixels, wait_until
from measures import agreement, foreground_mask

VIEW = "camera = vw.Camera(); view = vw.Viewer(vw.Box(), camera, size=(400, 300)); view"


def test_a_model_shows_and_its_sliders_and_picture_follow_each_other(notebook):
    canvas = notebook.show(
        'view = vw.show(vw.sample("car.obj"), controls=True, ground=False); view'
    )
    wait_for_rest(notebook)
    first_picture = pixels(canvas)
    first_light_position = notebook.evaluate("view.headlight.position")
    foreground = foreground_mask(first_picture)
    assert foreground.mean() > 0.15
    assert foreground.sum() == foreground[1:-1, 1:-1].sum()
    assert np.median(first_picture[foreground][:, 0]) > 110

    notebook.drag(canvas, -100, 0, release=False)
    wait_until(lambda: notebook.readout("azimuth") == 75)  # The button is still down.
    notebook.page.mouse.up()
    assert notebook.evaluate("view.camera.azimuth") == pytest.approx(75, abs=0.2)

    for label, field, start in (
        ("elevation", "camera.elevation", 22),
        ("position x", "headlight.position[0]", first_light_position[0]),
    ):
        before = pixels(canvas)
        notebook.drag(notebook.slider_handle(label), 30, 0)
        wait_until(lambda before=before: agreement(pixels(canvas), before) < 0.9)
        wait_until(
            lambda label=label, field=field: (
                abs(notebook.evaluate(f"view.{field}") - notebook.readout(label)) < 0.5
            )
        )
        assert notebook.evaluate(f"view.{field}") > start + 0.5

    notebook.execute("view.camera.distance = 987.654321")
    wait_until(lambda: notebook.readout("distance") == 988)
    wait_for_quiet(notebook)  # An echo of the rounded value would have arrived by now.
    assert notebook.evaluate("view.camera.distance") == 987.654321

    notebook.execute(f"view.headlight.position = {first_light_position}")
    notebook.page.get_by_title("Reset view").click()
    wait_until(lambda: agreement(pixels(canvas), first_picture) == 1)
    wait_until(lambda: notebook.readout("azimuth") == 35)


@pytest.mark.parametrize(
    ("button", "shift", "condition"),
    [
        (
            "left",
            False,
            "camera.azimuth < -20 and camera.elevation > 10 and abs(camera.distance - 5) < 1e-9",
        ),
        ("right", False, "camera.distance > 5.5 and camera.azimuth == 0"),
        (
            "middle",
            False,
            "np.allclose(camera.target, np.array([-60, 40, 0]) * 10 * np.tan(np.pi / 8) / 300)",
        ),
        ("left", True, "camera.target[0] < -0.5 and abs(camera.azimuth) < 1e-9"),
    ],
)
def test_each_mouse_button_orbits_dollies_or_pans(notebook, button, shift, condition):
    canvas = notebook.show(VIEW)
    if shift:
        notebook.page.keyboard.down("Shift")
    notebook.drag(canvas, 60, 40, button=button)
    notebook.page.keyboard.up("Shift")
    wait_until(lambda: notebook.evaluate(f"bool({condition})"))
    assert notebook.page.locator(".lm-Menu").count() == 0


def test_touch_orbits_and_pinches(notebook):
    box = notebook.show(VIEW).bounding_box()
    devtools = notebook.page.context.new_cdp_session(notebook.page)

    def touch(event_type, finger_xs):
        points = [
            {"x": box["x"] + x, "y": box["y"] + 150, "id": finger}
            for finger, x in enumerate(finger_xs)
        ]
        devtools.send("Input.dispatchTouchEvent", {"type": event_type, "touchPoints": points})

    def gesture(start, *moves):
        """Touch, move and let go. Each argument lists the x of every finger."""
        touch("touchStart", start)
        for finger_xs in moves:
            touch("touchMove", finger_xs)
        touch("touchEnd", [])

    gesture([100], [150], [200])
    wait_until(lambda: notebook.evaluate("camera.azimuth") < -30)
    gesture([150, 250], [125, 275], [100, 300])
    wait_until(lambda: abs(notebook.evaluate("camera.distance") - 2.5) < 0.01)


def test_the_wheel_scrolls_the_notebook_until_the_view_has_focus(notebook):
    canvas = notebook.show(VIEW)
    notebook.run("print('\\n' * 80)")
    canvas.hover()
    top = canvas.bounding_box()["y"]
    notebook.page.mouse.wheel(0, 40)
    wait_until(lambda: canvas.bounding_box()["y"] < top)
    assert notebook.evaluate("camera.distance") == 5
    canvas.click()
    notebook.page.mouse.wheel(0, 100)
    wait_until(lambda: notebook.evaluate("camera.distance") > 5)


def test_two_views_share_a_camera(notebook):
    notebook.run(
        "camera = vw.Camera()\nbox = vw.Shape(vw.Box())\n"
        "ipywidgets.HBox([vw.Viewer(box, camera, size=(200, 150)) for _ in range(2)])"
    )
    left, right = (
        notebook.wait_for_picture(notebook.page.locator(CANVAS).nth(i)) for i in range(2)
    )
    before = pixels(right)
    notebook.drag(left, 70, 20)
    wait_until(lambda: agreement(pixels(left), pixels(right)) == 1)
    assert agreement(pixels(right), before) < 0.9


# Delays every message to and from the kernel by 100 ms.
DELAY_MESSAGES = """
const Socket = WebSocket;
window.WebSocket = class extends Socket {
    send(data) { setTimeout(() => super.send(data), 100); }
    set onmessage(listener) { super.onmessage = (event) => setTimeout(() => listener?.(event), 100); }
};"""


@pytest.mark.slow
def test_a_slow_connection_neither_jerks_the_view_nor_leaves_the_sliders_apart(open_notebook):
    notebook = open_notebook(script=DELAY_MESSAGES)
    canvas = notebook.show(
        "view = vw.show(vw.Scene(vw.Group(ball().translate(0, 0, 3).scale(0.3))), vw.Camera((0, 0, 12)), controls=True); view"
    )
    canvas.evaluate(
        """canvas => canvas.addEventListener("vwnotebook:drawn", () => {
            const row = canvas.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1).data;
            (window.leftEdges ??= []).push(row.findIndex((value, i) => i % 4 === 0 && value === 255));
        })"""
    )
    notebook.drag(canvas, 150, 0, steps=50)
    wait_until(lambda: notebook.readout("azimuth") == -60)
    wait_for_quiet(notebook)
    left_edges = notebook.page.evaluate("leftEdges")
    assert left_edges == sorted(left_edges)
    assert len(set(left_edges)) > 20
    assert notebook.evaluate("view.camera.azimuth") == pytest.approx(-np.degrees(150 * 0.007))

    notebook.drag(notebook.slider_handle("azimuth"), 50, 0, steps=25)
    released_azimuth = notebook.readout("azimuth")
    wait_until(lambda: abs(notebook.evaluate("view.camera.azimuth") - released_azimuth) <= 0.5)
    wait_for_quiet(notebook)
    assert notebook.readout("azimuth") == released_azimuth


def test_a_drag_that_python_corrects_ends_where_python_says(notebook):
    canvas = notebook.show(VIEW.replace("size=", "antialias=False, size="))
    notebook.execute(
        """
        def clamp_elevation(change):
            if camera.elevation < 9.99:
                camera.elevation = 10
        camera.observe(clamp_elevation, "elevation")
        """
    )
    notebook.drag(canvas, 30, -90, release=False)
    wait_until(lambda: notebook.evaluate("camera.elevation") == 10)
    wait_for_quiet(notebook)
    notebook.page.mouse.up()
    wait_until(lambda: agreement(pixels(canvas), notebook.snapshot()) > 0.995)
    assert notebook.evaluate("camera.elevation") == 10


def test_views_under_interact_show_and_are_closed_when_replaced(notebook):
    canvas = notebook.show(
        """
        views = []
        @ipywidgets.interact(level=(0, 4))
        def shade(level=0):
            views.append(vw.show(ball((1, level / 4, 0)), size=(100, 80)))
            return views[-1]
        """
    )
    for green in 64, 128, 191:
        notebook.slider_handle("level").press("ArrowRight")
        wait_until(lambda green=green: abs(center_pixel(canvas)[1] - green) <= 1)
    assert canvas.is_visible()
    wait_until(
        lambda: (
            notebook.evaluate("[view.comm is None for view in views[1:]]") == [True, True, False]
        )
    )


@pytest.mark.slow
def test_drags_handled_on_a_subshells_thread_while_another_moves_the_scene(browser, tmp_path):
    subshells = {
        "@jupyterlab/apputils-extension:kernels-settings": {"commsOverSubshells": "perCommTarget"}
    }
    server = Server(tmp_path, settings=subshells)
    try:
        with browser.new_context() as context:
            notebook = Notebook(
                context.new_page(), server, server.write("import time, vwnotebook as vw")
            )
            notebook.run(None, 0)
            canvas = notebook.show(
                """
                import threading
                box = vw.Shape(vw.Box())
                threads = set()
                view = vw.show(box, controls=True, size=(300, 200), antialias=False)
                view.camera.observe(lambda _: threads.add(threading.current_thread().name), "eye")

                def spin():
                    while view.camera.azimuth < 75:
                        box.rotate(1, (0, 1, 0))
                        time.sleep(0.01)

                spinner = threading.Thread(target=spin, daemon=True)
                spinner.start()
                view
                """
            )
            notebook.drag(canvas, -100, 0, steps=20)
            wait_until(
                lambda: (
                    notebook.readout("azimuth") == 75
                    and not notebook.evaluate("spinner.is_alive()")
                )
            )
            wait_until(lambda: agreement(pixels(canvas), notebook.snapshot()) > 0.995)
            assert notebook.evaluate("sorted(threads)")[-1].startswith("subshell")
    finally:
        server.stop()
