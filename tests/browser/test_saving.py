"""Notebooks that are rerun, saved, reloaded and restarted."""

from concurrent.futures import ThreadPoolExecutor

import nbclient
import nbformat
import pytest
from browser.lab import CANVAS, center_pixel, decode_png, pixels, screenshot, wait_until
from measures import agreement, foreground_mask

CELLS = [
    "shape = ball(); view = vw.show(shape, size=(160, 120), controls=True); view",
    "ipywidgets.HBox([vw.Viewer(ball('lime'), size=(90, 90)) for _ in range(2)])",
    "ipywidgets.VBox([vw.sliders(shape.material, 'shininess')])",
    "vw.to_pythreejs(ball('blue').translate(9, 0, 0), size=(90, 90))",
    "vw.sliders(view.camera, 'fovy')",
]


@pytest.mark.slow
def test_every_view_survives_a_reload_after_its_cell_is_rerun(open_notebook):
    notebook = open_notebook()
    for index, source in enumerate(CELLS, 1):
        notebook.run(source)
        notebook.run(None, index)
    notebook.run(
        "panel = vw.sliders(shape); link = ipywidgets.jslink((panel['rotation x'], 'value'), (panel['rotation y'], 'value'))"
    )
    notebook.run(None, len(CELLS) + 1)
    notebook.reload()
    wait_until(lambda: notebook.page.locator(CANVAS).count() == 3)
    assert center_pixel(notebook.wait_for_picture(notebook.page.locator(CANVAS).last)) == (
        0,
        255,
        0,
    )
    notebook.slider("shininess").wait_for()
    pythreejs_canvas = notebook.page.locator("[class*=vw-live] canvas")
    pythreejs_canvas.scroll_into_view_if_needed()
    wait_until(lambda: tuple(screenshot(pythreejs_canvas)[45, 45]) == (0, 0, 255))
    assert notebook.page.locator("[class*=vw-still]:visible").count() == 0


@pytest.mark.slow
def test_a_saved_notebook_shows_what_was_last_seen_and_nothing_broken(open_notebook):
    notebook = open_notebook()
    for source in CELLS:
        notebook.run(source)
    canvas = notebook.wait_for_picture(notebook.page.locator(CANVAS).first)
    notebook.execute("shape.geometry = vw.Cone(); shape.material.diffuse = 'gold'")
    notebook.drag(canvas, 0, 25)

    def saved_picture():
        return decode_png(notebook.save_and_read().cells[1].outputs[1].data["image/png"])

    wait_until(
        lambda: (
            center_pixel(canvas) == (255, 215, 0)
            and agreement(saved_picture(), pixels(canvas)) == 1
        )
    )

    notebook.restart_kernel()
    notebook.page.get_by_text("has no kernel").first.wait_for()
    assert notebook.page.locator(".vw-widget, .vw-widget *").evaluate_all(
        "all => all.every(element => !element.matches('.jupyter-widgets-disconnected') || getComputedStyle(element, '::before').display === 'none')"
    )
    notebook.reload()
    wait_until(lambda: notebook.page.get_by_text("model not found").count() == len(CELLS))
    assert notebook.page.get_by_text("model not found").locator("visible=true").count() == 0
    pictures = notebook.page.locator(".jp-OutputArea img:visible")
    assert [foreground_mask(screenshot(image)).any() for image in pictures.all()] == [True] * 4
    for row in "shininess", "field of view":
        assert notebook.page.get_by_role("cell", name=row).is_visible()


@pytest.mark.slow
def test_typed_glsl_survives_a_restart_and_reaches_a_grader(open_notebook):
    notebook = open_notebook()
    notebook.run("shader = vw.Shader('void main() { fragColor = vec4(0.25); }')")
    canvas = notebook.show("vw.ShaderEditor(shader)")
    box = notebook.page.locator(".vw-editor textarea")
    for green in 0, 1:
        text = f"void main() {{\n  fragColor = vec4(1, {green}, 0, 1);\n}}"
        box.fill(text)
        wait_until(lambda green=green: center_pixel(canvas) == (255, 255 * green, 0))
        notebook.run(None, 2)
    assert notebook.page.locator(".vw-numbers").inner_text().split() == ["1", "2", "3"]
    box.press("Control+s")
    path = notebook.server.folder / notebook.name
    wait_until(lambda: "ShaderEditor" in path.read_text())
    notebook.restart_kernel()
    notebook.page.get_by_text("has no kernel").wait_for()
    box.press("x")
    assert box.input_value() == text
    notebook.command("notebook:run-all-cells")
    wait_until(lambda: notebook.evaluate("shader.fragment") == text == box.input_value())

    document = notebook.save_and_read()
    document.cells.append(nbformat.v4.new_code_cell("print(shader.fragment)"))
    with ThreadPoolExecutor() as pool:  # Playwright occupies this thread's event loop.
        graded = pool.submit(nbclient.execute, document, cwd=path.parent).result()
    assert graded.cells[-1].outputs[0].text.strip() == text
    notebook.page.get_by_role("button", name="Start again").click()
    wait_until(lambda: "0.25" in notebook.evaluate("shader.fragment"))
    box.press("Control+z")
    wait_until(lambda: notebook.evaluate("shader.fragment") == text)


@pytest.mark.slow
def test_a_key_held_over_a_reload_is_released(open_notebook):
    notebook = open_notebook()
    notebook.show("view = vw.show(ball()); view.on_key(lambda event: None); view").click()
    notebook.page.keyboard.down("a")
    wait_until(lambda: notebook.evaluate("list(view.held)") == ["a"])
    notebook.reload()
    wait_until(lambda: notebook.evaluate("list(view.held)") == [])
