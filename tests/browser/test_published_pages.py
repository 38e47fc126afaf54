"""Published notebooks, and books that Sphinx builds, in a browser with no kernel or network."""

import functools
import http.server
import os
import re
import subprocess
import sys
import threading

import nbformat
import numpy as np
import pytest
from books import code, publish, read_page, text, write_notebook
from browser.exported_pages import serious_violations
from browser.lab import CANVAS, center_pixel, pixels, screenshot, wait_until
from nbclient import NotebookClient

SET_UP = """
import ipywidgets, vwnotebook as vw

def show(color, **options):
    box = vw.Shape(vw.Box(), vw.Material(diffuse=color, lit=False))
    return vw.show(vw.Scene(box, background="white"), size=(120, 90), **options), box
"""
SPACE = '<div style="height:2500px"></div>'
CELLS = (
    text("# Boxes\n\n$$" + " + ".join(["x^2"] * 40) + "$$"),
    code(SET_UP),
    code("show('black')[0]", "remove-output"),  # This output has a copy of the script.
    code("view, box = show('lime'); display(view); box.material.diffuse = 'red'"),
    code("vw.sliders(box.material)"),
    code("box.material.diffuse = 'blue'"),
    text(SPACE),
    code("ipywidgets.HBox([show('blue')[0], show('yellow')[0]])"),
)
RED, BLUE, YELLOW = (255, 0, 0), (0, 0, 255), (255, 255, 0)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    write_notebook(folder / "book/part/a.ipynb", *CELLS)
    assert publish(folder / "book", folder / "site") == 0
    return folder / "site"


@pytest.fixture
def visit(browser):
    """Return a function that opens a page. The test fails if that has errors or leaves its site."""
    contexts, problems = [], []

    def visit(url, **options):
        contexts.append(browser.new_context(viewport={"width": 390, "height": 900}, **options))
        page = contexts[-1].new_page()
        own = "file:", "data:", "blob:", "http://127.0.0.1:"
        page.on("request", lambda request: request.url.startswith(own) or problems.append(request))
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: message.type == "error" and problems.append(message))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not problems


def wait_for_color(canvas, color):
    canvas.scroll_into_view_if_needed()
    wait_until(lambda: np.abs(np.subtract(center_pixel(canvas), color)).max() < 3)


def check_views_are_live(page):
    """Check the views of CELLS: their colours, their lazy loading, the panel and a drag."""
    embeds = page.locator(".vw-embed")
    embeds.first.scroll_into_view_if_needed()
    canvas = embeds.first.locator(CANVAS)
    wait_for_color(canvas, RED)  # as at the end of its cell
    assert embeds.last.locator("canvas").count() == 0
    assert embeds.last.locator("img").first.is_visible()

    embeds.nth(1).scroll_into_view_if_needed()
    embeds.nth(1).get_by_role("slider", name="opacity").press("Home")
    wait_for_color(canvas, (255, 255, 255))
    embeds.nth(1).get_by_role("slider", name="opacity").press("End")
    wait_for_color(canvas, RED)

    before = pixels(canvas)
    canvas.drag_to(canvas, source_position={"x": 20, "y": 60}, target_position={"x": 32, "y": 70})
    wait_until(lambda: (pixels(canvas) != before).any())

    embeds.last.scroll_into_view_if_needed()
    wait_for_color(embeds.last.locator(CANVAS).first, BLUE)
    wait_for_color(embeds.last.locator(CANVAS).last, YELLOW)
    wait_until(embeds.last.locator("img").first.is_hidden)


def still_color(page):
    picture = screenshot(page.locator(".vw-embed img").first)
    return tuple(picture[45, 60])


def test_views_are_live_from_disk_and_print_as_pictures(site, visit):
    page = visit((site / "part/a.html").as_uri())
    check_views_are_live(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert page.locator("script").count() == 1

    page.emulate_media(media="print", color_scheme="dark")
    assert page.locator(CANVAS).first.is_hidden()
    assert still_color(page) == RED
    assert screenshot(page.locator("h1"))[0, -1].min() == 255


def test_with_no_javascript_a_dark_page_shows_pictures_and_values(site, visit):
    page = visit((site / "part/a.html").as_uri(), java_script_enabled=False, color_scheme="dark")
    assert still_color(page) == RED
    assert page.get_by_role("cell", name="#ff0000").is_visible()
    heading = screenshot(page.locator("h1"))
    assert heading[0, -1].max() < 40 and heading.max() > 200


def test_pages_work_from_a_file_server_which_is_all_that_they_can_reach(site, visit, browser):
    requested = []

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            requested.append(self.path)

    handler = functools.partial(Handler, directory=site.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            url = f"http://127.0.0.1:{server.server_port}/site/"
            page = visit(url)
            page.get_by_role("link", name="Boxes").click()
            page.locator(".vw-embed").first.scroll_into_view_if_needed()
            wait_for_color(page.locator(CANVAS).first, RED)

            with browser.new_context() as context:  # Here, errors in the console are expected.
                page = context.new_page()
                page.goto(url)
                assert page.evaluate("fetch('refused').then(() => false, () => true)")
        finally:
            server.shutdown()
    assert not any("refused" in path for path in requested)
    assert any(path.endswith(".woff") for path in requested) or sys.platform != "linux"


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_page_and_its_index_are_accessible(site, visit, scheme):
    assert serious_violations(visit((site / "index.html").as_uri(), color_scheme=scheme)) == []
    page = visit((site / "part/a.html").as_uri(), color_scheme=scheme)
    assert serious_violations(page) == []  # The last views are still pictures.
    check_views_are_live(page)
    assert serious_violations(page) == []


@pytest.mark.slow
def test_of_thirty_views_only_those_in_sight_load_and_all_can_draw(tmp_path, visit):
    cells = [code(f"show(({index} / 30, 0, 0))[0]") for index in range(30)]
    assert publish(write_notebook(tmp_path / "a.ipynb", code(SET_UP), *cells), tmp_path) == 0
    page = visit((tmp_path / "a.html").as_uri())
    wait_for_color(page.locator(CANVAS).first, (0, 0, 0))
    assert page.locator(CANVAS).count() < 10
    for index in *range(30), 0:
        embed = page.locator(".vw-embed").nth(index)
        embed.scroll_into_view_if_needed()
        wait_for_color(embed.locator(CANVAS), (index * 255 / 30, 0, 0))


@pytest.mark.slow
def test_a_book_that_sphinx_and_myst_nb_build_has_the_same_live_views(tmp_path, visit):
    write_notebook(tmp_path / "book/index.ipynb", text("# Boxes"), *CELLS[1:])
    (tmp_path / "book/conf.py").write_text(
        'import os\nos.environ["VWNOTEBOOK_DISPLAY"] = "html"\nextensions = ["myst_nb"]\n'
        "nb_ipywidgets_js = {}\n"  # for the notebook's own HBox
    )
    command = [sys.executable, "-m", "sphinx", "-W", tmp_path / "book", tmp_path / "site"]
    subprocess.run(command, check=True, env=os.environ | {"JUPYTER_PREFER_ENV_PATH": "1"})
    assert len(read_page(tmp_path / "site/index.html").select("script[data-vw-script]")) == 1
    check_views_are_live(visit((tmp_path / "site/index.html").as_uri()))


@pytest.mark.slow
def test_the_python_setting_saves_no_widgets_and_can_be_undone(tmp_path):
    cells = [code(SET_UP + "vw.set_display('html')")]
    cells += [code("show('red', controls=True)[0]") for _ in range(3)]
    notebook = nbformat.v4.new_notebook(cells=cells)
    NotebookClient(notebook).execute()
    assert "widgets" not in notebook.metadata
    bundles = [output.data for cell in notebook.cells for output in cell.outputs]
    assert ["<script" in bundle["text/html"] for bundle in bundles] == [True, True, False]
    assert all("image/png" in bundle for bundle in bundles)

    notebook.cells[2:] = [code("vw.set_display('widgets'); show('red', controls=True)[0]")]
    NotebookClient(notebook).execute()
    models = notebook.metadata.widgets["application/vnd.jupyter.widget-state+json"].state
    references = re.findall(r"IPY_MODEL_([0-9a-f]{32})", str(models))
    assert references and set(references) <= set(models)
    assert "application/vnd.jupyter.widget-view+json" in notebook.cells[2].outputs[0].data
