"""Tools for testing the standalone pages that `View.to_html` writes."""

import json
from string import Template

import numpy as np
from browser.lab import CANVAS, pixels, wait_until
from measures import ROOT, agreement

import vwnotebook as vw
from vwnotebook.view.page import encode_state, front_end
from vwnotebook.widgets.pages import page_state_of

_DOCUMENT = Template("""<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Notes</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>body { margin: 0 } $css</style>
<body><main></main><p style="height: 3000px"><button>Own</button></p>
<script type="module">
  const code = new Blob([$code], { type: "text/javascript" });
  const { renderOffline } = await import(URL.createObjectURL(code));
  window.disposers = [];
  for (const state of $states) {
    const output = document.querySelector("main").appendChild(document.createElement("div"));
    disposers.push(await renderOffline(state, output));
  }
</script>""")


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


class Pages:
    """Opens pages from disk, each in a window of its own, and collects their uncaught errors."""

    def __init__(self, browser, folder):
        self.errors = []
        self._browser = browser
        self._folder = folder
        self._contexts = []

    def open(self, widgets, size=(720, 300), **context_options):
        """Open what `to_html` writes, and return the page once its first view has drawn."""
        return self._open(vw.to_html(widgets, self._folder / "page.html"), size, context_options)

    def open_document(self, *widgets, size=(720, 600), css="", **context_options):
        """Open a long document with an output for each widget. `disposers` has their disposers."""
        path = self._folder / "document.html"
        code = json.dumps(front_end()).replace("<", "\\u003c")
        states = json.dumps([encode_state(page_state_of(widget)) for widget in widgets])
        path.write_text(_DOCUMENT.substitute(code=code, states=states, css=css), "utf-8")
        return self._open(path, size, context_options)

    def close(self):
        for context in self._contexts:
            context.close()

    def _open(self, path, size, context_options):
        viewport = dict(zip(("width", "height"), size))
        context = self._browser.new_context(viewport=viewport, offline=True, **context_options)
        self._contexts.append(context)
        page = context.new_page()
        page.on("pageerror", self.errors.append)
        page.goto(path.as_uri())
        wait_until(lambda: pixels(page.locator(CANVAS).first)[..., 3].any())
        return page


def enter(page, label, number):
    """Type a number beside the slider that is shown with a label."""
    readout = page.get_by_role("textbox", name=f"{label} value", exact=True)
    readout.fill(str(number))
    readout.press("Enter")


def readout(page, label):
    """Return the number beside the slider that is shown with a label."""
    return float(page.get_by_role("textbox", name=f"{label} value", exact=True).input_value())


def swipe(page, start, end, steps=8):
    """Move a finger from one (x, y) in the window to another."""
    devtools = page.context.new_cdp_session(page)
    for step, (x, y) in enumerate(np.linspace(start, end, steps + 1).tolist()):
        event = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        devtools.send("Input.dispatchTouchEvent", event)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def serious_violations(page, selector="html"):
    """Return what axe-core rates as serious or critical in the elements that match a selector."""
    axe = ROOT / "js/node_modules/axe-core/axe.min.js"
    assert axe.exists(), "axe-core is missing; run `npm ci` in js/"
    page.evaluate(axe.read_text("utf-8"))
    violations = page.evaluate("async (s) => (await axe.run(s)).violations", selector)
    return [
        (violation["id"], node["html"][:200], node["failureSummary"])
        for violation in violations
        for node in violation["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
