"""Colab's versions, in the Notebook 6 that comes with them. Colab's own page cannot be run here."""

import json
import os

import pytest
from browser.lab import CANVAS, Notebook, Server, center_pixel, pixels, wait_until
from measures import ROOT

PYTHON = os.environ.get("COLAB_PYTHON", ROOT / ".venv-colab/bin/python")
# These modules make anywidget act as in Colab, where each view must work in a frame of its own.
FAKE_COLAB = """
import sys, types
output = types.SimpleNamespace(enable_custom_widget_manager=lambda: None)
output._widgets = types.SimpleNamespace(_installed_url="manager.js")
sys.modules.update({"google.colab": types.ModuleType("colab"), "google.colab.output": output})
"""
RUN_CELL = """([index, source]) => new Promise((done) => {
    const cell = Jupyter.notebook.get_cell(index);
    if (source) cell.set_text(source);
    cell.events.one("finished_execute.CodeCell", () => setTimeout(() => done(cell.toJSON().outputs), 500));
    cell.execute();
})"""


class Notebook6(Server):
    """A server of the classic Jupyter Notebook."""

    def command(self):
        address_options = [
            "--ip=127.0.0.1",
            f"--port={self.port}",
            f"--NotebookApp.token={self.token}",
        ]
        return ["notebook", "--no-browser", "--allow-root", *address_options]


@pytest.mark.parametrize("set_up", ["", FAKE_COLAB], ids=["Notebook 6", "as Colab"])
def test_views_draw_take_input_and_survive_reruns(browser, tmp_path, set_up):
    server = Notebook6(tmp_path, PYTHON)
    name = server.write(
        f"{set_up}\nimport ipywidgets, vwnotebook as vw\npresses = []",
        'view = vw.show(vw.sample("car.obj"), controls=True); view',
        "@view.on_key\ndef count(event):\n    presses.append(1)\n    print(len(presses), 'pressed')",
        "ipywidgets.HBox([vw.Viewer(vw.Shape(vw.Box(), vw.Material(diffuse='lime', lit=False)))])",
    )
    try:
        with browser.new_context(viewport={"width": 1400, "height": 900}) as context:
            url = f"{server.url}/notebooks/{name}?token={server.token}"
            check_notebook(Notebook(context.new_page(), server, name, url), is_colab=bool(set_up))
    finally:
        server.stop()


def check_notebook(notebook, is_colab):
    """Run the cells, the last two twice, and check the stills, a drag, a slider and a key."""
    page = notebook.page
    canvas = page.locator(CANVAS).first
    page.wait_for_function("window.Jupyter?.notebook?.kernel?.widget_manager", timeout=90_000)
    outputs = [page.evaluate(RUN_CELL, [index, None]) for index in (0, 1, 2, 2, 3, 3)]
    assert "traceback" not in json.dumps(outputs)
    assert "image/png" in outputs[1][1]["data"]
    assert "image/png" in outputs[5][1]["data"]
    assert ("manager.js" in json.dumps(outputs[1][0]["metadata"])) == is_colab
    assert center_pixel(notebook.wait_for_picture(page.locator(CANVAS).last)) == (0, 255, 0)

    notebook.drag(notebook.wait_for_picture(canvas), -100, 0)
    wait_until(lambda: notebook.readout("azimuth") == 75)
    orbited_picture = pixels(canvas)
    notebook.drag(notebook.slider("distance").locator(".ui-slider-handle"), 30, 0)
    wait_until(lambda: (pixels(canvas) != orbited_picture).any(-1).mean() > 0.1)
    canvas.press("a")
    assert page.locator(".vw-printed").inner_text() == "1 pressed"
    assert not page.locator("[class*=vw-still] img").first.is_visible()
