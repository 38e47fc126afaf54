"""Dragging nodes and copies in a view, and the values that a hover shows."""

import numpy as np
import pytest
from browser.lab import CANVAS, pixels, wait_until
from measures import agreement

SCENE = """
handle = vw.Group(ball("red").scale(0.3), draggable=True)
scene = vw.Scene(vw.Group(handle).rotate(40, (1, 1, 0)).scale(2), background="black")
scene.add(ball("blue").translate(-2, 0, 0).scale(0.4))
view = vw.Viewer(scene, vw.Camera(), size=(400, 300))
events = []
view.on_drag(events.append)
view
"""


def red_centroid(canvas):
    """Return the mean (x, y) of a canvas's red pixels."""
    picture = pixels(canvas)
    rows, columns = np.nonzero((picture[..., 0] > 200) & (picture[..., 2] < 50))
    return np.array([columns.mean(), rows.mean()])


def wait_for_red_at(canvas, position):
    wait_until(lambda: np.abs(red_centroid(canvas) - position).max() < 12)


def test_a_node_follows_the_mouse_as_it_does_with_no_browser(notebook):
    canvas = notebook.show(SCENE)
    notebook.drag(canvas, 80, -40)
    wait_until(lambda: notebook.evaluate("[event.type for event in events[-1:]]") == ["end"])
    assert notebook.evaluate("[event.type for event in events[:2]]") == ["start", "move"]
    assert notebook.evaluate("events[0].node is handle") is True
    mouse_translation = notebook.evaluate("handle.translation")
    wait_for_red_at(canvas, (270, 115))
    notebook.execute("handle.reset_transform(); view.drag((200, 150), (280, 110))")
    assert mouse_translation == pytest.approx(notebook.evaluate("handle.translation"), abs=0.01)
    assert notebook.evaluate("view.camera.eye") == [0, 0, 5]
    notebook.drag(canvas, 50, 0)  # The middle of the view is now background.
    wait_until(lambda: notebook.evaluate("view.camera.azimuth") == pytest.approx(-20.05, abs=0.01))


def test_a_node_follows_while_the_kernel_is_busy_and_no_drag_is_lost(notebook):
    canvas = notebook.show(SCENE)
    notebook.start("import pathlib\nwhile not pathlib.Path('dropped').exists(): time.sleep(0.05)")
    notebook.drag(canvas, 20, 0, release=False)
    wait_for_red_at(canvas, (220, 150))
    notebook.page.mouse.up()
    notebook.drag(canvas, 0, 60)
    wait_for_red_at(canvas, (222, 214))
    (notebook.server.folder / "dropped").touch()
    notebook.finish()
    wait_until(lambda: notebook.evaluate("sum(event.type == 'end' for event in events)") == 2)
    assert notebook.evaluate("view.click(222, 214).node.parent is handle")
    wait_for_red_at(canvas, (222, 214))


def test_a_drag_handler_overrides_the_dragged_position(notebook):
    canvas = notebook.show(SCENE)
    notebook.run("view.on_drag(lambda event: handle.reset_transform());")
    notebook.drag(canvas, 80, 0)
    wait_until(lambda: notebook.evaluate("[event.type for event in events[-1:]]") == ["end"])
    wait_for_red_at(canvas, (200, 150))


def test_a_copy_is_dragged_and_a_shape_reports_its_face_vertex_and_value(notebook):
    canvas = notebook.show(
        """
        positions = [(np.nan, 0, 0), (-1, 0, 0), (0, 0, 0)]
        dots = vw.Copies(vw.Sphere(0.2), positions, colors=["blue", "blue", "red"], draggable=True)
        dots.material.lit = False
        events = []
        view = vw.show(dots, vw.Camera(), size=(400, 300))
        view.on_drag(events.append)
        view
        """
    )
    notebook.drag(canvas, 0, -72, release=False)
    wait_for_red_at(canvas, (200, 78))
    notebook.page.mouse.up()
    wait_until(
        lambda: (
            notebook.evaluate("[(event.type, event.index) for event in events[-1:]]")
            == [["end", 2]]
        )
    )
    assert np.allclose(
        notebook.evaluate("dots.positions[1:]"), [(-1, 0, 0), (0, 0.95, 0)], atol=0.03
    )
    notebook.execute(
        """
        mesh = vw.Mesh.grid(*np.meshgrid([-2, -0.2, 1], [-1, 0.3]), 0, colors=["red", "blue"])
        view.scene = vw.Shape(mesh, scalars=mesh.positions[:, 0] + 7, colorbar=False)
        """
    )
    wait_until(lambda: agreement(pixels(canvas), notebook.snapshot(), 6) > 0.98)
    notebook.drag(canvas, 30, 0)
    wait_until(lambda: notebook.evaluate("events[-1].type == 'end' and events[-1].index is None"))
    event_fields = notebook.evaluate(
        "[events[-1].face, events[-1].vertex, events[-1].value, *events[-1].normal]"
    )
    assert event_fields == pytest.approx([1, 4, 7, 0, 0, 1], abs=0.02)


def test_an_exported_page_shows_values_and_drags(notebook, browser, tmp_path):
    notebook.execute(
        f"""
        dots = vw.Copies(vw.Sphere(0.2), [(0, 0, 0), (1, 0, 0)], scalars=[12.5, 20], draggable=True)
        dots.update(colormap=["red", "blue"], colorbar=False).material.lit = False
        vw.View(dots, vw.Camera()).to_html({str(tmp_path / "page.html")!r})
        """
    )
    with browser.new_context(viewport={"width": 400, "height": 300}) as context:
        page = context.new_page()
        page.goto((tmp_path / "page.html").as_uri())
        canvas = notebook.wait_for_picture(page.locator(CANVAS))
        page.mouse.move(200, 150)
        page.get_by_text("12.5 (index 0)").wait_for()
        for x in 160, 120:
            page.mouse.down()
            page.mouse.move(x, 150, steps=3)
            page.mouse.up()
            wait_for_red_at(canvas, (x, 150))


def test_the_value_under_a_resting_pointer_follows_the_scene_and_survives_an_outlier(notebook):
    canvas = notebook.show(
        """
        positions = [(0, 0, 0), (1, 0, 0), (-1, 0, 0)]
        dots = vw.Copies(vw.Sphere(0.3), positions, scalars=[12.5, 20, 0])
        view = vw.show(dots, vw.Camera(), size=(400, 300)); view
        """
    )
    canvas.hover()
    tip = notebook.page.locator(".vw-tip")
    for change, tip_words in (
        ("", ["12.5", "(index", "0)"]),
        ("dots.scalars = [14.4, 1e12, 3]", ["14.4", "(index", "0)"]),
        ("dots.scalars = [0, 0.7, 0.1]", ["0", "(index", "0)"]),
        ("dots.translate(-1, 0, 0)", ["0.7", "(index", "1)"]),
        ("dots.visible = False", []),
    ):
        notebook.execute(change)
        wait_until(lambda tip_words=tip_words: tip.text_content().split() == tip_words, 5)
    notebook.execute(
        """
        strip = vw.Mesh.grid(*np.meshgrid([-1, 1, 2], [-1, 1]), 0)
        heat = np.where(strip.positions[:, 0] < 2, 14.4, 1e12)
        view.scene = vw.Shape(strip, scalars=heat)
        """
    )
    wait_until(lambda: tip.text_content().startswith("14.4 "), 5)


def test_a_line_with_scalars_shows_its_value_and_lets_a_point_under_it_be_dragged(notebook):
    canvas = notebook.show(
        """
        point = ball(draggable=True).scale(0.2)
        line = vw.Polyline([(-1, 0, 1), (1, 0, 1)], scalars=[7, 7], line_width=4)
        view = vw.show(line, point, vw.Camera(), size=(400, 300)); view
        """
    )
    canvas.hover()
    wait_until(lambda: notebook.page.locator(".vw-tip").text_content().startswith("7 "))
    assert canvas.evaluate("canvas => canvas.style.cursor") == "move"
    notebook.drag(canvas, 0, -72)
    wait_until(lambda: notebook.evaluate("point.translation[1]") == pytest.approx(0.95, abs=0.03))
    notebook.execute("point.translation = 0, 0, 0; view.drag((200, 150), (200, 78))")
    assert notebook.evaluate("point.translation[1]") == pytest.approx(0.95, abs=0.03)
    assert notebook.evaluate("view.camera.eye") == [0, 0, 5]
