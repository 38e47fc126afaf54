"""What a view leaves behind when its kernel is gone: a still picture, saved state or a page."""

import subprocess
import sys

import nbformat
import pytest
from browser.exported_pages import matches_numpy
from browser.lab import CANVAS, center_pixel, pixels, screenshot, wait_until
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
    """Wait for a 200 by 150 image, and return whether its centre is lime."""
    image.wait_for()
    return screenshot(image)[75, 100].tolist() == [0, 255, 0]


@pytest.mark.slow
def test_the_still_is_hidden_while_live_and_shown_with_no_kernel(open_notebook, server):
    notebook = open_notebook()
    notebook.show(CELL)
    still = notebook.page.locator(STILL)
    assert (still.count(), still.is_visible()) == (1, False)

    notebook.drag(notebook.page.locator(CANVAS), 50, 0)
    wait_until(lambda: notebook.readout("azimuth") == 15)
    before = pixels(notebook.page.locator(CANVAS))
    notebook.reload()
    canvas = notebook.wait_for_picture(notebook.page.locator(CANVAS))
    assert agreement(pixels(canvas), before) > 0.98  # A moving picture may lack antialiasing.
    assert (notebook.readout("azimuth"), still.is_visible()) == (15, False)
    notebook.execute("shape.material.diffuse = 'blue'")
    wait_until(lambda: center_pixel(canvas) == (0, 0, 255))
    notebook.drag(canvas, 50, 0)
    wait_until(lambda: notebook.readout("azimuth") == -5)

    notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    notebook.page.get_by_text("This view has no kernel").wait_for()
    assert center_pixel(canvas) == (0, 0, 255)
    notebook.reload()
    assert shows_lime(still)


@pytest.fixture(scope="module")
def executed_path(server):
    """Run `CELL` with nbconvert, export it as HTML too, and return the notebook's path."""
    name = server.write(CELL)
    command = [sys.executable, "-m", "nbconvert", name]
    # Its signature goes to another data folder than the server's, so the notebook is not trusted.
    environment = server.environment | {"JUPYTER_DATA_DIR": str(server.folder / ".other")}
    for options in ["--execute", "--inplace"], ["--to", "html"]:
        subprocess.run([*command, *options], cwd=server.folder, env=environment, check=True)
    return server.folder / name


def test_the_still_shows_in_exported_html_offline(browser, executed_path):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(executed_path.with_suffix(".html").as_uri())
        assert shows_lime(page.locator(STILL))


@pytest.mark.slow
def test_the_still_shows_in_an_untrusted_notebook(open_notebook, executed_path):
    notebook = open_notebook(executed_path.name)
    assert shows_lime(notebook.page.locator(STILL))
    assert notebook.page.locator(CANVAS).count() == 0


@pytest.mark.slow
def test_saved_state_draws_with_no_kernel_behind_it(open_notebook, executed_path, server):
    document = nbformat.read(executed_path, 4)
    document.metadata.title = "trusted"
    trusted_path = executed_path.with_name("trusted.ipynb")
    nbformat.write(document, trusted_path)
    subprocess.run(
        [sys.executable, "-m", "jupyter", "trust", trusted_path], env=server.environment, check=True
    )
    notebook = open_notebook(trusted_path.name)
    assert center_pixel(notebook.wait_for_picture(notebook.page.locator(CANVAS))) == (0, 255, 0)


def test_the_first_live_frame_does_not_wait_for_the_still(notebook):
    notebook.start(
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
    assert center_pixel(notebook.wait_for_picture(notebook.page.locator(CANVAS))) == (255, 0, 0)
    (notebook.server.folder / "drawn").touch()
    assert "image/png" in notebook.finish()[1]["data"]


def test_a_page_without_scripts_says_how_to_trust_it(browser, tmp_path):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(vw.View(vw.Box()).to_html(tmp_path / "a.html").as_uri())
        assert "Trust HTML" in page.locator("noscript p").inner_text()


def test_to_html_orbits_offline_and_keeps_names_as_text(browser, tmp_path):
    scene, camera = textured()
    markup = "</script></title><script>window.attacked = true</script>"
    scene.update(name=markup, notes=[markup]).shapes()[0].name = markup
    view = vw.Viewer(scene, camera, antialias=False)
    with browser.new_context(viewport={"width": 500, "height": 300}, offline=True) as context:
        page = context.new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url.partition(":")[0]))
        page.goto(view.to_html(tmp_path / "view.html").as_uri())
        canvas = page.locator(CANVAS)
        wait_until(lambda: pixels(canvas).any())
        wait_until(lambda: matches_numpy(page, view, 0.99))
        first_picture = pixels(canvas)
        canvas.drag_to(canvas, target_position={"x": 100, "y": 150})
        wait_until(lambda: agreement(pixels(canvas), first_picture) < 0.8)
        assert (page.title(), page.locator(".vw-note").inner_text()) == (markup, markup)
        assert page.evaluate("window.attacked") is None
        assert set(requests) <= {"file", "blob"}
