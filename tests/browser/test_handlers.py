"""Key, click and frame handlers, and what they print under a view."""

import textwrap

import pytest
from browser.barriers import busy_kernel, let_frames_pass, queue_code
from browser.lab import center_pixel, wait_until

VIEW = """
shape = ball(name="ball")
log = []
view = vw.Viewer(shape, vw.Camera(), size=(300, 200))
"""


def show_with(notebook, code=""):
    """Run `VIEW` and then `code` in one cell that displays the view, and return its canvas."""
    return notebook.show(f"{VIEW}{textwrap.dedent(code)}\nview")


def cell_count(notebook):
    return notebook.page.locator(".jp-Notebook .jp-Cell").count()


def test_keys_reach_the_view_and_escape_gives_them_back(notebook):
    canvas = show_with(
        notebook,
        """
        @view.on_key(type="both")
        def record(event):
            log.append([event.type, event.key, event.repeat, sorted(event.held)])
        """,
    )
    keyboard = notebook.page.keyboard
    cells = cell_count(notebook)
    canvas.click()
    keyboard.down("ArrowUp")
    keyboard.press("b")
    wait_until(lambda: len(notebook.evaluate("log")) == 3)
    keyboard.down("ArrowUp")
    wait_until(lambda: len(notebook.evaluate("log")) == 4)
    keyboard.press("Escape")
    wait_until(lambda: len(notebook.evaluate("log")) == 5)
    keyboard.up("ArrowUp")
    assert notebook.evaluate("log") == [
        ["press", "ArrowUp", False, ["ArrowUp"]],
        ["press", "b", False, ["ArrowUp", "b"]],
        ["release", "b", False, ["ArrowUp"]],
        ["press", "ArrowUp", True, ["ArrowUp"]],
        ["release", "ArrowUp", False, []],
    ]
    assert cell_count(notebook) == cells
    keyboard.press("b")
    wait_until(lambda: cell_count(notebook) == cells + 1)


def test_shift_enter_runs_the_cell_of_the_focused_view(notebook):
    notebook.execute("runs = 0")
    canvas = show_with(notebook, "runs += 1")
    notebook.run("pass")
    canvas.click()
    notebook.page.keyboard.press("Shift+Enter")
    wait_until(lambda: notebook.evaluate("runs") == 2)


def test_a_click_matches_a_simulated_click_and_prints_under_the_view(notebook):
    canvas = show_with(
        notebook,
        """
        @view.on_click
        def record(event):
            log.append(event)
            print("hit", event.path)
        """,
    )
    notebook.drag(canvas, 30, 0)
    canvas.click(position={"x": 160.5, "y": 90.5})
    notebook.page.locator(".vw-printed", has_text="hit ('ball',)").wait_for()
    [(x, y, point)] = notebook.evaluate("[(event.x, event.y, event.point) for event in log]")
    assert (x, y) == pytest.approx((160, 90), abs=1)
    assert notebook.evaluate(f"view.click({x}, {y}).point") == point


def test_alt_click_explains_the_pixel(notebook):
    canvas = notebook.show("vw.show(vw.Shape(vw.Sphere(), name='<i>ball</i>'), size=(301, 201))")
    canvas.click(modifiers=["Alt"])
    explanation = notebook.page.locator(".vw-explanation")
    for text in "<i>ball</i>", "N·L", "normalised", str(center_pixel(canvas)):
        assert text in explanation.inner_text()
    notebook.page.get_by_title("Close the explanation").click()
    explanation.wait_for(state="detached")


def wait_for_frames_to_stop(notebook):
    """Wait until the kernel's `log` does not grow during ten of the page's frames."""

    def is_log_unchanged():
        before = notebook.evaluate("len(log)")
        let_frames_pass(notebook, 10)
        return notebook.evaluate("len(log)") == before

    wait_until(is_log_unchanged)


def test_frames_run_pause_and_stop_off_screen(notebook):
    canvas = show_with(
        notebook,
        """
        @view.on_frame
        def spin(time, dt):
            log.append(dt)
            shape.rotate(dt, (0, 1, 0))
        """,
    )
    wait_until(lambda: notebook.evaluate("len(log)") > 10)
    assert notebook.evaluate("view.time - sum(log)") == pytest.approx(0)
    notebook.page.get_by_title("Pause", exact=True).click()
    wait_for_frames_to_stop(notebook)
    notebook.page.get_by_title("Play", exact=True).click()
    notebook.run("print('\\n' * 120); count = len(log)")
    notebook.run("pass")
    notebook.page.locator(".jp-Cell").last.scroll_into_view_if_needed()
    wait_for_frames_to_stop(notebook)
    canvas.scroll_into_view_if_needed()
    count = notebook.evaluate("len(log)")
    wait_until(lambda: notebook.evaluate("len(log)") > count + 5)


def test_frames_do_not_queue_behind_a_busy_kernel(notebook):
    show_with(notebook, "view.on_frame(lambda time, dt: log.append(dt))")
    wait_until(lambda: notebook.evaluate("len(log)") > 3)
    with busy_kernel(notebook):
        queue_code(notebook, "log.clear()")
        let_frames_pass(notebook, 20)
        queue_code(notebook, "queued = len(log)")
    assert notebook.evaluate("queued") <= 1


def test_an_exception_shows_once_with_its_traceback(notebook):
    canvas = show_with(
        notebook,
        """
        @view.on_frame
        def tick(time, dt):
            log.append(1)
            raise ValueError("<b>oops</b>")
        """,
    )
    error = notebook.page.locator(".vw-error")
    assert "in tick" in error.inner_text()
    assert error.inner_text().endswith("ValueError: <b>oops</b>")
    wait_for_frames_to_stop(notebook)
    assert (error.count(), notebook.evaluate("log"), center_pixel(canvas)) == (1, [1], (255, 0, 0))


def test_rerunning_a_cell_replaces_its_handlers_and_ends_its_animation(notebook):
    canvas = show_with(notebook)
    notebook.run("view.on_key(lambda event: log.append(event.key));")
    for _ in range(2):
        notebook.run(None, 2)
    canvas.click()
    notebook.page.keyboard.press("x")
    wait_until(lambda: notebook.evaluate("log"))
    assert notebook.evaluate("log") == ["x"]
    notebook.run("view.on_frame(lambda time, dt: log.append(dt));", 2)
    wait_until(lambda: len(notebook.evaluate("log")) > 3)
    notebook.run("pass", 2)
    wait_for_frames_to_stop(notebook)


def test_a_sleeping_loop_in_a_handler_animates(notebook):
    canvas = show_with(
        notebook,
        """
        @view.on_key
        def blink(event):
            shape.material.diffuse = "lime"
            time.sleep(2)
            shape.material.diffuse = "blue"
        """,
    )
    canvas.click()
    notebook.page.keyboard.press("a")
    wait_until(lambda: center_pixel(canvas) == (0, 255, 0))
    wait_until(lambda: center_pixel(canvas) == (0, 0, 255))


def test_python_pauses_and_sets_the_clock_that_the_browser_runs(notebook):
    show_with(notebook, "view.on_frame(lambda time, dt: None)")
    wait_until(lambda: notebook.evaluate("view.time") > 0.2)
    notebook.execute("view.paused = True; view.time = 50")
    notebook.page.get_by_role("button", name="Play").wait_for()
    assert notebook.evaluate("view.time") == 50
    notebook.page.get_by_role("button", name="Play").click()
    wait_until(lambda: 50.1 < notebook.evaluate("view.time") < 70)
    assert not notebook.evaluate("view.paused")


def test_all_that_a_handler_writes_is_shown(notebook):
    canvas = notebook.show(
        """
        from IPython.display import HTML
        view = vw.show(ball(), size=(99, 99))
        output = ipywidgets.Output()
        @view.on_key
        def write_everywhere(event):
            print(*range(99), sep="\\n")
            print("to stderr", file=sys.stderr)
            display(HTML("<i>rich</i>"), view.snapshot(), "<b>plain</b>")
            with output:
                print("in a box")
                display("also there")
        display(view, output)
        """
    )
    canvas.press("a")
    below = notebook.page.locator(".vw-below")
    below.locator("i", has_text="rich").wait_for()
    below.locator("img").wait_for()
    wait_until(
        lambda: all(
            text in below.inner_text() for text in ("is cut", "98", "to stderr", "<b>plain")
        )
    )
    wait_until(
        lambda: (
            "in a box\n'also there'"
            in notebook.page.locator(".widget-output").inner_text().replace("\n\n", "\n")
        )
    )


def test_a_deleted_cells_handler_goes_and_its_view_stays(notebook):
    canvas = notebook.show("log = []; view = vw.show(ball(), size=(99, 99)); view")
    notebook.run("view.on_key(lambda event: log.append('old')); other = vw.Viewer(ball())")
    notebook.command("notebook:delete-cell")
    notebook.run("view.on_key(lambda event: log.append('new'))")
    canvas.press("a")
    assert wait_until(lambda: notebook.evaluate("log")) == ["new"]
    assert notebook.evaluate("len(other.scene)") == 1
