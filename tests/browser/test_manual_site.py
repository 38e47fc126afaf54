"""The manual as a site, built by Sphinx and opened from disk."""

import subprocess
import sys

import pytest
from browser.lab import CANVAS, pixels, wait_until
from measures import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Build the site. A link to a missing page or heading is a warning, which fails the build."""
    folder = tmp_path_factory.mktemp("site")
    options = "--quiet", "--fail-on-warning", "--conf-dir", ROOT / "docs/site"
    subprocess.run([sys.executable, "-m", "sphinx", *options, ROOT / "docs", folder], check=True)
    return folder


@pytest.fixture
def page(browser):
    """Lend a page, and fail if it raises an error or asks the network for anything."""
    problems = []
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.on("pageerror", problems.append)
        page.on("request", lambda request: request.url[:4] == "http" and problems.append(request))
        yield page
    assert not problems


def test_every_examples_picture_is_a_view(site):
    for source in (ROOT / "docs").rglob("*.md"):
        html = (site / source.relative_to(ROOT / "docs")).with_suffix(".html").read_text()
        assert html.count("data-vw-state=") == source.read_text().count("pictures/"), source


def test_a_view_of_the_first_page_turns(site, page):
    page.goto((site / "getting-started.html").as_uri())
    page.locator(".vw-embed").first.scroll_into_view_if_needed()
    canvas = page.locator(CANVAS).first
    canvas.scroll_into_view_if_needed()
    wait_until(lambda: pixels(canvas)[..., 3].any())
    before = pixels(canvas).astype(int)
    canvas.drag_to(
        canvas, source_position={"x": 200, "y": 200}, target_position={"x": 400, "y": 200}
    )
    wait_until(lambda: (abs(pixels(canvas) - before).max(axis=2) > 60).mean() > 0.02)


def test_search_finds_the_guide_and_the_reference(site, page):
    page.goto((site / "index.html").as_uri())
    page.get_by_placeholder("Search").fill("isosurface")
    page.keyboard.press("Enter")
    for title in "Show your own data", "Geometry":
        page.locator("#search-results").get_by_role("link", name=title).first.wait_for()
