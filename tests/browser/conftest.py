"""Fixtures that give browser tests a notebook in JupyterLab."""

import pytest
from browser.exported_pages import Pages
from browser.lab import Notebook, Server
from measures import ROOT

SET_UP = f"""
import gc, sys, threading, time
import ipywidgets, numpy as np, vwnotebook as vw
sys.path.insert(0, {str(ROOT / "tests")!r})
import scenes

def ball(color="red", **fields):
    return vw.Shape(vw.Sphere(), vw.Material(diffuse=color, lit=False), **fields)
"""
# Does what rerunning every cell would: closes its views and removes its handlers.
RUN_CLEANUPS = """
while vw.hosts.current()._cleanups:
    for _cleanup in vw.hosts.current()._cleanups.popitem()[1]:
        _cleanup()
_cleanup = None
"""
DELETE_CELLS_AFTER_SET_UP = """() => {
    const cells = jupyterapp.shell.currentWidget.content.model.sharedModel;
    cells.deleteCellRange(1, cells.cells.length);
}"""
VIEWPORT = {"width": 1280, "height": 900}


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Run one JupyterLab server for the whole session."""
    server = Server(tmp_path_factory.mktemp("lab"))
    yield server
    server.stop()


@pytest.fixture
def pages(browser, tmp_path):
    """Lend a test a `Pages`, and fail if any page that it opens raises an error."""
    pages = Pages(browser, tmp_path)
    yield pages
    pages.close()
    assert not pages.errors


def _open_in_new_page(context, server, name=None):
    """Open the named notebook, or else a new notebook in which `SET_UP` has run."""
    if name is not None:
        return Notebook(context.new_page(), server, name)
    notebook = Notebook(context.new_page(), server, server.write(SET_UP))
    notebook.run(None, 0)
    return notebook


@pytest.fixture
def open_notebook(browser, server):
    """Return a function that opens a notebook in a new window, with a kernel of its own.

    It is for tests that change the page or the kernel. `script` runs before the page's scripts.
    """
    notebooks = []

    def open_notebook(name=None, *, script="", **context_options):
        context = browser.new_context(viewport=VIEWPORT, **context_options)
        context.add_init_script(script)
        notebook = _open_in_new_page(context, server, name)
        notebooks.append(notebook)
        return notebook

    yield open_notebook
    for notebook in notebooks:
        notebook.page.context.close()
        server.end_session(notebook.name)


@pytest.fixture(scope="session")
def _shared_notebook(browser, server):
    return _open_in_new_page(browser.new_context(viewport=VIEWPORT), server)


@pytest.fixture
def notebook(_shared_notebook):
    """Lend a test the shared notebook, since JupyterLab takes seconds to start.

    Afterwards, remove the test's cells, and fail if the page has raised an error.
    """
    notebook = _shared_notebook
    yield notebook
    notebook.page.mouse.up()
    notebook.execute(RUN_CLEANUPS)
    notebook.page.evaluate(DELETE_CELLS_AFTER_SET_UP)
    errors = list(notebook.page_errors)
    notebook.page_errors.clear()
    assert not errors
