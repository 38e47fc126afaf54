"""Notebooks that are rerun, saved, reloaded and restarted."""

import base64
import io
from concurrent.futures import ThreadPoolExecutor

import nbclient
import nbformat
import numpy as np
from browser.lab import CANVAS, centre, pixels, screenshot, until
from measures import agreement, drawn
from PIL import Image

CELLS = [
    "view = vw.show(shape := ball(), size=(160, 120), controls=True); view",
    "ipywidgets.HBox([vw.Viewer(ball('lime'), size=(90, 90)) for _ in range(2)])",
    "ipywidgets.VBox([vw.sliders(shape.material, 'shininess')])",
    "vw.to_pythreejs(ball('blue').translate(9, 0, 0), size=(90, 90))",
    "vw.sliders(view.camera, 'fovy')",
]


def restart(nb):
    nb.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    nb.wait_for_kernel()


def saved(nb):
    nb.command("docmanager:save")
    return nbformat.read(nb.server.folder / nb.name, 4)


def test_rerunning_a_box_of_ones_own_leaves_every_view_to_a_reload(open_notebook):
    nb = open_notebook()
    for index, source in enumerate(CELLS, 1):
        nb.run(source)
        nb.run(None, index)
    nb.run(
        "p = vw.sliders(shape); link = ipywidgets.jslink((p['rotation x'], 'value'), (p['rotation y'], 'value'))"
    )
    nb.run(None, len(CELLS) + 1)
    nb.reload()
    until(lambda: nb.page.locator(CANVAS).count() == 3)
    assert centre(nb.drawn(nb.page.locator(CANVAS).last)) == (0, 255, 0)
    nb.slider("shininess").wait_for()
    mirror = nb.page.locator("[class*=vw-live] canvas")
    mirror.scroll_into_view_if_needed()
    until(lambda: tuple(screenshot(mirror)[45, 45]) == (0, 0, 255))
    assert nb.page.locator("[class*=vw-still]:visible").count() == 0


def test_a_saved_notebook_shows_what_was_last_seen_and_nothing_broken(open_notebook):
    nb = open_notebook()
    for source in CELLS:
        nb.run(source)
    canvas = nb.drawn(nb.page.locator(CANVAS).first)
    nb.do("shape.geometry = vw.Cone(); shape.material.diffuse = 'gold'")
    nb.drag(canvas, 0, 25)

    def picture():
        png = saved(nb).cells[1].outputs[1].data["image/png"]
        return np.asarray(Image.open(io.BytesIO(base64.b64decode(png))))

    until(lambda: centre(canvas) == (255, 215, 0) and agreement(picture(), pixels(canvas)) == 1)

    restart(nb)
    nb.page.get_by_text("has no kernel").first.wait_for()
    assert nb.page.locator(".vw-widget, .vw-widget *").evaluate_all(
        "all => all.every(e => !e.matches('.jupyter-widgets-disconnected') || getComputedStyle(e, '::before').display === 'none')"
    )
    nb.reload()
    until(lambda: nb.page.get_by_text("model not found").count() == len(CELLS))
    assert nb.page.get_by_text("model not found").locator("visible=true").count() == 0
    pictures = nb.page.locator(".jp-OutputArea img:visible")
    assert [drawn(screenshot(one)).any() for one in pictures.all()] == [True] * 4
    for row in "shininess", "field of view":
        assert nb.page.get_by_role("cell", name=row).is_visible()


def test_typed_glsl_survives_a_restart_and_reaches_a_grader(open_notebook):
    nb = open_notebook()
    nb.run("shader = vw.Shader('void main() { fragColor = vec4(0.25); }')")
    canvas = nb.show("vw.ShaderEditor(shader)")
    box = nb.page.locator(".vw-editor textarea")
    for green in 0, 1:
        text = f"void main() {{\n  fragColor = vec4(1, {green}, 0, 1);\n}}"
        box.fill(text)
        until(lambda green=green: centre(canvas) == (255, 255 * green, 0))
        nb.run(None, 2)
    assert nb.page.locator(".vw-numbers").inner_text().split() == ["1", "2", "3"]
    box.press("Control+s")
    path = nb.server.folder / nb.name
    until(lambda: "ShaderEditor" in path.read_text())
    restart(nb)
    nb.page.get_by_text("has no kernel").wait_for()
    box.press("x")
    assert box.input_value() == text
    nb.command("notebook:run-all-cells")
    until(lambda: nb.value("shader.fragment") == text == box.input_value())

    notebook = saved(nb)
    notebook.cells.append(nbformat.v4.new_code_cell("print(shader.fragment)"))
    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
        graded = pool.submit(nbclient.execute, notebook, cwd=path.parent).result()
    assert graded.cells[-1].outputs[0].text.strip() == text
    nb.page.get_by_role("button", name="Start again").click()
    until(lambda: "0.25" in nb.value("shader.fragment"))
    box.press("Control+z")
    until(lambda: nb.value("shader.fragment") == text)


def test_a_key_held_over_a_reload_is_released(open_notebook):
    nb = open_notebook()
    nb.show("view = vw.show(ball()); view.on_key(lambda event: None); view").click()
    nb.page.keyboard.down("a")
    until(lambda: nb.value("list(view.held)") == ["a"])
    nb.reload()
    until(lambda: nb.value("list(view.held)") == [])
