"""Fixtures that tests in every folder share."""

import sys

import numpy as np
import pytest

import vwnotebook as vw
from vwnotebook.drawlist.look import Look


@pytest.fixture(params=range(8))
def rng(request):
    """Run a test once for each of eight fixed seeds, giving it a random generator."""
    return np.random.default_rng(request.param)


@pytest.fixture
def load(tmp_path):
    """Return a function that writes a file into its `folder` of models, and loads it."""

    def write_and_load(name, content, **options):
        path = tmp_path / "class" / "models" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return vw.load(path, **options)

    write_and_load.folder = tmp_path / "class" / "models"
    write_and_load.folder.mkdir(parents=True)
    return write_and_load


@pytest.fixture
def plain_look(monkeypatch):
    """Have look="auto" mean "plain", for tests of exact colours in scenes that have no Light."""
    resolve = Look.of
    monkeypatch.setattr(Look, "of", lambda scene, **_: resolve(scene, has_light_nodes=True))


@pytest.fixture(scope="session")
def browser():
    """Launch one Chromium for the whole session."""
    # Imported here, so that the core's tests run where there is no Playwright, as in Pyodide.
    from browser.lab import launch
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture(autouse=True)
def close_widgets():
    """Close the widgets that a test leaves open, so that later tests do not see them."""
    yield
    if ipywidgets := sys.modules.get("ipywidgets"):
        ipywidgets.Widget.close_all()
