"""Views on a page that is busy, reconnected, or saved and opened again."""

import numpy as np
import pytest
from browser.barriers import wait_for_rest
from browser.lab import (
    CANVAS,
    center_pixel,
    center_pixel_of_picture,
    decode_png,
    pixels,
    screenshot,
    wait_until,
)
from measures import agreement, foreground_mask

import vwnotebook as vw

# Keeps the page busy while anywidget loads a widget's code, for longer than it allows.
BUSY_PAGE = """{
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
        for (const end = performance.now() + (window.busyFor ?? 0); performance.now() < end; );
        window.busyFor = 0;
        return create(blob);
    };
}"""
RECORD_METHODS = """
methods = []
def record_method(self, message, handle=vw.Viewer._handle_msg):
    methods.append(message["content"]["data"]["method"])
    handle(self, message)
vw.Viewer._handle_msg = record_method
"""
# Makes the kernel tell a reloaded page that there are no widgets.
RESTORE_NOTHING = """
empty = {"method": "update_states", "states": {}, "buffer_paths": []}
ipywidgets.Widget._handle_control_comm_msg = classmethod(lambda cls, _: cls._control_comm.send(empty))
"""
COUNT_BUNDLES = (
    "sum(type(widget).__name__ == 'Bundle' for widget in vw.widgets.closing.open_widgets())"
)


def saved_outputs(notebook, cell_index):
    """Save the notebook, and return a cell's outputs from the file."""
    return notebook.save_and_read().cells[cell_index].outputs


def saved_pictures(notebook, cell_index):
    """Save the notebook, and return the RGBA of each PNG among a cell's outputs."""
    pngs = (
        output.get("data", {}).get("image/png") for output in saved_outputs(notebook, cell_index)
    )
    return [decode_png(png) for png in pngs if png]


def saved_colors(notebook, cell_index):
    """Save the notebook, and return the RGB at the centre of each of a cell's pictures."""
    return [center_pixel_of_picture(picture) for picture in saved_pictures(notebook, cell_index)]


@pytest.mark.slow
def test_a_view_follows_python_after_a_busy_page_and_after_a_front_end_that_restores_nothing(
    open_notebook,
):
    notebook = open_notebook(script=BUSY_PAGE)
    notebook.run("first = vw.show(ball(), controls=True)")  # This loads anywidget itself.
    notebook.execute(RECORD_METHODS)
    wait_for_rest(notebook)
    notebook.page.evaluate("window.busyFor = 2300")
    canvas = notebook.show(
        "shape = ball(); view = vw.show(shape, size=(99, 99)); display(view); shape.color = 'lime'"
    )
    wait_until(lambda: center_pixel(canvas) == (0, 255, 0))
    notebook.execute("shape.color = 'blue'")
    wait_until(lambda: center_pixel(canvas) == (0, 0, 255))
    assert (
        notebook.evaluate("methods.count('request_state')") == 1
    )  # The page was busy for too long.

    notebook.execute(RESTORE_NOTHING)
    notebook.reload()
    canvas = notebook.show("last = vw.show(shape, controls=True); last")
    assert center_pixel(canvas) == (0, 0, 255)
    notebook.execute("last.camera.azimuth = 70")
    wait_until(lambda: notebook.readout("azimuth") == 70)
    assert notebook.evaluate(COUNT_BUNDLES) == 2
    assert notebook.evaluate(COUNT_BUNDLES, after="first.close(); view.close()") == 1


@pytest.mark.slow
def test_what_is_in_an_output_or_has_changed_reopens_as_it_was_last_seen(open_notebook):
    notebook = open_notebook()
    notebook.show(
        """
        @ipywidgets.interact(color=["red", "lime", "blue"])
        def paint(color):
            return vw.show(ball(color), size=(90, 90))
        """
    )
    assert saved_colors(notebook, 1) == [(255, 0, 0)]
    for color, rgb in ("lime", (0, 255, 0)), ("blue", (0, 0, 255)):
        notebook.page.locator(".widget-dropdown select").select_option(label=color)
        wait_until(lambda rgb=rgb: saved_colors(notebook, 1) == [rgb])

    notebook.run("output = ipywidgets.Output(); output")
    notebook.run(
        """
        for color in "red", "blue", "lime":
            with output:
                output.clear_output(wait=True)
                display(ipywidgets.HBox([vw.Viewer(ball(color), size=(90, 90))]))
        """
    )
    assert saved_colors(notebook, 3) == [(0, 255, 0)]
    notebook.run(None, 3)
    assert saved_colors(notebook, 3) == [(0, 255, 0)]

    notebook.run("camera = vw.Camera((0, 0, 9)); vw.sliders(camera, 'fovy')")
    notebook.run("vw.to_pythreejs(vw.Shape(vw.Box((3, 1, 1))), camera, size=(120, 90))")
    pythreejs_canvas = notebook.page.locator(".jp-Cell").last.locator("canvas")
    notebook.drag(pythreejs_canvas, 20, 10)
    wait_until(lambda: notebook.evaluate("camera.azimuth") != 0)
    notebook.execute("camera.fovy = 33")
    wait_until(lambda: "33" in saved_outputs(notebook, 4)[1].data["text/plain"])
    expected = notebook.evaluate(
        "vw.render(vw.Box((3, 1, 1)), camera, (120, 90), antialias=True, look='plain').color"
    )
    wait_until(lambda: agreement(saved_pictures(notebook, 5)[0], expected) == 1)
    assert notebook.page.locator("[class*=vw-still]:visible").count() == 0

    notebook.restart_kernel()
    notebook.reload()
    pictures = notebook.page.locator(".jp-OutputArea img:visible")
    wait_until(lambda: pictures.count() == 3)
    assert tuple(screenshot(pictures.first)[45, 45]) == (0, 0, 255)
    assert notebook.page.locator(".jp-Cell").nth(1).get_by_text("model not found").is_hidden()


def test_a_run_of_edits_renews_the_saved_picture_once(notebook):
    canvas = notebook.show(
        "shape = vw.Shape(vw.Box()); view = vw.show(shape, size=(200, 150)); view"
    )
    wait_for_rest(notebook)
    notebook.execute("for _ in range(5): shape.rotate(5, (0, 1, 0)); time.sleep(0.05)")
    canvas.scroll_into_view_if_needed()  # A view that is out of sight neither draws nor saves.
    wait_until(lambda: notebook.evaluate("view._viewer_still.received_count"))
    wait_for_rest(notebook)
    assert notebook.evaluate("view._viewer_still.received_count") == 1
    assert agreement(saved_pictures(notebook, -1)[0], pixels(canvas)) == 1
    notebook.execute("shape.name = 'renamed'")
    wait_for_rest(notebook)
    assert notebook.evaluate("view._viewer_still.received_count") == 1


def test_a_page_on_an_upright_phone_shows_the_whole_model(browser, tmp_path):
    path = vw.View(vw.Box((9, 1, 1)), ground=False).to_html(tmp_path / "plank.html")
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.goto(path.as_uri())
        columns = wait_until(
            lambda: np.flatnonzero(foreground_mask(pixels(page.locator(CANVAS))).any(0)).tolist()
        )
    assert 5 < columns[0] < 70
    assert 290 < columns[-1] < 355
