"""Colab's versions, in the Notebook 6 that comes with them. Colab's own page cannot be run here."""

import json
import os

import pytest
from browser.lab import CANVAS, Notebook, Server, centre, pixels, until
from measures import ROOT

PYTHON = os.environ.get("COLAB_PYTHON", ROOT / ".venv-colab/bin/python")
# What anywidget looks for. With it, a view must stand alone, as it must in Colab's frames.
PRETEND = """
import sys, types
output = types.SimpleNamespace(enable_custom_widget_manager=lambda: None)
output._widgets = types.SimpleNamespace(_installed_url="manager.js")
sys.modules.update({"google.colab": types.ModuleType("colab"), "google.colab.output": output})
"""
RUN = """([index, source]) => new Promise((done) => {
    const cell = Jupyter.notebook.get_cell(index);
    if (source) cell.set_text(source);
    cell.events.one("finished_execute.CodeCell", () => setTimeout(() => done(cell.toJSON().outputs), 500));
    cell.execute();
})"""


class Notebook6(Server):
    def command(self):
        place = ["--ip=127.0.0.1", f"--port={self.port}", f"--NotebookApp.token={self.token}"]
        return ["notebook", "--no-browser", "--allow-root", *place]


@pytest.mark.parametrize("set_up", ["", PRETEND], ids=["Notebook 6", "as Colab"])
def test_the_main_job_and_reruns(browser, tmp_path, set_up):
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
            check(Notebook(context.new_page(), server, name, url), is_colab=bool(set_up))
    finally:
        server.stop()


def check(nb, is_colab):
    page, canvas = nb.page, nb.page.locator(CANVAS).first
    page.wait_for_function("window.Jupyter?.notebook?.kernel?.widget_manager", timeout=90_000)
    outputs = [page.evaluate(RUN, [index, None]) for index in (0, 1, 2, 2, 3, 3)]
    assert "traceback" not in json.dumps(outputs)
    assert ["image/png" in outputs[i][1]["data"] for i in (1, 5)] == [True, True]
    assert ("manager.js" in json.dumps(outputs[1][0]["metadata"])) == is_colab
    assert centre(nb.drawn(page.locator(CANVAS).last)) == (0, 255, 0)

    nb.drag(nb.drawn(canvas), -100, 0)
    until(lambda: nb.readout("azimuth") == 75)
    turned = pixels(canvas)
    nb.drag(nb.slider("distance").locator(".ui-slider-handle"), 30, 0)
    until(lambda: (pixels(canvas) != turned).any(-1).mean() > 0.1)
    canvas.press("a")
    assert page.locator(".vw-printed").inner_text() == "1 pressed"
    assert not page.locator("[class*=vw-still] img").first.is_visible()
