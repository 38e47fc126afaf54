import sys

import numpy as np
import pytest

import vwnotebook as vw


@pytest.fixture(params=range(8))
def rng(request):
    """Runs a property test with eight fixed seeds."""
    return np.random.default_rng(request.param)


@pytest.fixture
def load(tmp_path):
    """Writes a file into a folder of models, and loads it."""

    def write_and_load(name, content, **options):
        path = tmp_path / "class" / "models" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return vw.load(path, **options)

    write_and_load.folder = tmp_path / "class" / "models"
    write_and_load.folder.mkdir(parents=True)
    return write_and_load


@pytest.fixture(scope="session")
def browser():
    # Imported here, so that the core's tests run where there is no Playwright, as in Pyodide.
    from browser.lab import launch
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture(autouse=True)
def close_widgets():
    yield
    if ipywidgets := sys.modules.get("ipywidgets"):
        ipywidgets.Widget.close_all()
