"""Views after their kernel, page or notebook has gone."""

import subprocess
import sys

import nbformat
import numpy as np
import pytest
from browser.lab import CANVAS, centre, pixels, screenshot, until
from measures import agreement
from scenes import textured

import vwnotebook as vw

STILL = ".jp-OutputArea-output img"
CELL = """
import vwnotebook as vw
shape = vw.Shape(vw.Sphere(), vw.Material(diffuse="red", lit=False))
display(vw.show(shape, controls=True, size=(200, 150)))
shape.material.diffuse = "lime"
"""


def shows_lime(image):
    image.wait_for()
    return screenshot(image)[75, 100].tolist() == [0, 255, 0]


def test_the_still_is_hidden_while_live_and_shown_with_no_kernel(open_notebook, server):
    nb = open_notebook()
    nb.show(CELL)
    still = nb.page.locator(STILL)
    assert (still.count(), still.is_visible()) == (1, False)

    nb.drag(nb.page.locator(CANVAS), 50, 0)
    until(lambda: nb.readout("azimuth") == 15)
    before = pixels(nb.page.locator(CANVAS))
    nb.reload()
    canvas = nb.drawn(nb.page.locator(CANVAS))
    assert agreement(pixels(canvas), before) > 0.98  # a moving picture may not be antialiased
    assert (nb.readout("azimuth"), still.is_visible()) == (15, False)
    nb.do("shape.material.diffuse = 'blue'")
    until(lambda: centre(canvas) == (0, 0, 255))
    nb.drag(canvas, 50, 0)
    until(lambda: nb.readout("azimuth") == -5)

    nb.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    nb.page.get_by_text("This view has no kernel").wait_for()
    assert centre(canvas) == (0, 0, 255)
    nb.reload()
    assert shows_lime(still)


@pytest.fixture(scope="module")
def executed(server):
    name = server.write(CELL)
    command = [sys.executable, "-m", "nbconvert", name]
    # Its signature goes to another data folder than the server's, so the notebook is not trusted.
    environment = server.environment | {"JUPYTER_DATA_DIR": str(server.folder / ".other")}
    for options in ["--execute", "--inplace"], ["--to", "html"]:
        subprocess.run([*command, *options], cwd=server.folder, env=environment, check=True)
    return server.folder / name


def test_the_still_shows_in_exported_html_offline(browser, executed):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(executed.with_suffix(".html").as_uri())
        assert shows_lime(page.locator(STILL))


def test_the_still_shows_in_an_untrusted_notebook(open_notebook, executed):
    nb = open_notebook(executed.name)
    assert shows_lime(nb.page.locator(STILL))
    assert nb.page.locator(CANVAS).count() == 0


def test_saved_state_draws_with_no_kernel_behind_it(open_notebook, executed, server):
    notebook = nbformat.read(executed, 4)
    notebook.metadata.title = "trusted"
    nbformat.write(notebook, copy := executed.with_name("trusted.ipynb"))
    subprocess.run(
        [sys.executable, "-m", "jupyter", "trust", copy], env=server.environment, check=True
    )
    nb = open_notebook(copy.name)
    assert centre(nb.drawn(nb.page.locator(CANVAS))) == (0, 255, 0)


def test_the_first_live_frame_does_not_wait_for_the_still(nb):
    nb.start(
        """
        import pathlib
        class SlowStill(vw.Viewer):
            def still(self):
                while not pathlib.Path("drawn").exists():
                    time.sleep(0.05)
                return super().still()
        SlowStill(ball(), size=(99, 99))
        """
    )
    assert centre(nb.drawn(nb.page.locator(CANVAS))) == (255, 0, 0)
    (nb.server.folder / "drawn").touch()
    assert "image/png" in nb.finish()[1]["data"]


def test_a_page_without_scripts_says_how_to_trust_it(browser, tmp_path):
    with browser.new_context(java_script_enabled=False) as context:
        (page := context.new_page()).goto(vw.View(vw.Box()).to_html(tmp_path / "a.html").as_uri())
        assert "Trust HTML" in page.locator("noscript p").inner_text()


def test_to_html_orbits_offline_and_keeps_names_as_text(browser, tmp_path):
    scene, camera = textured()
    attack = "</script></title><script>window.attacked = true</script>"
    scene.update(name=attack, notes=[attack]).shapes()[0].name = attack
    view = vw.Viewer(scene, camera, antialias=False)
    with browser.new_context(viewport={"width": 500, "height": 300}, offline=True) as context:
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url.partition(":")[0]))
        page.goto(view.to_html(tmp_path / "view.html").as_uri())
        canvas = page.locator(CANVAS)
        until(lambda: pixels(canvas).any())
        first = pixels(canvas)
        assert agreement(first, view.snapshot(np.flip(first.shape[:2])).color, 12) > 0.99
        canvas.drag_to(canvas, target_position={"x": 100, "y": 150})
        until(lambda: agreement(pixels(canvas), first) < 0.8)
        assert (page.title(), page.locator(".vw-note").inner_text()) == (attack, attack)
        assert page.evaluate("window.attacked") is None
        assert set(requests) <= {"file", "blob"}


def test_a_slow_load_shows_a_bar_and_takes_it_away(nb):
    nb.start(
        """
        import pathlib
        from unittest import mock
        from vwnotebook.formats.obj import builder

        def crawl(reading):
            for i in range(1, 600):
                if not pathlib.Path("bar").exists():
                    time.sleep(0.05)
                    reading.report(i / 600)
            return vw.Scene(ball())

        with mock.patch.object(builder, "read", crawl):
            display(vw.show("slow.obj"))
        """
    )
    nb.page.locator(".jp-OutputArea progress").wait_for()
    (nb.server.folder / "bar").touch()
    nb.finish()
    assert nb.page.locator(".jp-OutputArea progress").count() == 0
