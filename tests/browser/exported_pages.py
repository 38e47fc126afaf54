"""Tools for testing the standalone pages that `View.to_html` writes."""

from browser.lab import CANVAS, pixels, wait_until
from measures import agreement

import vwnotebook as vw


def open_page(browser, view, path, **context_options):
    """Export a view to `path`, open it in a new window, and return the page once it has drawn."""
    # A page shows more above and below if its canvas is narrower than 4:3. A snapshot does not.
    # So the window is 4:3, with more height only if a timeline will take it.
    height = 210 if view.scene.animations else 180
    context = browser.new_context(viewport={"width": 240, "height": height}, **context_options)
    page = context.new_page()
    page.goto(view.to_html(path).as_uri())
    wait_until(lambda: pixels(page.locator(CANVAS))[..., 3].any())
    return page


def scrub(page, time):
    """Move the timeline's slider to a time in seconds."""
    page.get_by_label("Time", exact=True).evaluate(
        "(slider, time) => { slider.value = time; slider.dispatchEvent(new Event('input')); }", time
    )


def matches_numpy(page, view, min_agreement):
    """Return whether more than this fraction of the page's pixels are close to NumPy's."""
    picture = pixels(page.locator(CANVAS))
    height, width = picture.shape[:2]
    return agreement(picture, view.snapshot((width, height)).color, levels=12) > min_agreement


def check_page_of_file(browser, path, time, folder):
    """Check that a model file's page, written into `folder`, looks as in NumPy at `time`."""
    scene = vw.load(path)
    view = vw.View(scene, antialias=False)
    page = open_page(browser, view, folder / "a.html", reduced_motion="reduce")
    if time and scene.animations:
        time %= scene.animations[0].duration
        scrub(page, time)
        view.time = time
    wait_until(lambda: matches_numpy(page, view, 0.97))
    page.context.close()
