import pytest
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
VIEWPORT = {"width": 1280, "height": 900}


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("lab"))
    yield server
    server.stop()


def _open(context, server, name=None):
    notebook = Notebook(context.new_page(), server, name or server.write(SET_UP))
    if name is None:
        notebook.run(None, 0)
    return notebook


@pytest.fixture
def open_notebook(browser, server):
    """Opens a notebook in a browser window of its own, for tests that change the page or kernel."""
    opened = []

    def open_notebook(name=None, *, script="", **window):
        context = browser.new_context(viewport=VIEWPORT, **window)
        context.add_init_script(script)
        opened.append(_open(context, server, name))
        return opened[-1]

    yield open_notebook
    for notebook in opened:
        notebook.page.context.close()
        server.end_session(notebook.name)


@pytest.fixture(scope="session")
def _shared_notebook(browser, server):
    return _open(browser.new_context(viewport=VIEWPORT), server)


@pytest.fixture
def nb(_shared_notebook):
    """One notebook that tests use in turn, since JupyterLab takes seconds to start."""
    yield _shared_notebook
    _shared_notebook.page.mouse.up()
    _shared_notebook.do(
        "while c := vw.hosts.current()._cleanups: [undo() for undo in c.popitem()[1]]"
    )
    _shared_notebook.page.evaluate(
        """() => {
            const cells = jupyterapp.shell.currentWidget.content.model.sharedModel;
            cells.deleteCellRange(1, cells.cells.length);
        }"""
    )
    errors, _shared_notebook.page_errors[:] = list(_shared_notebook.page_errors), []
    assert not errors
