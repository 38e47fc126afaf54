"""A harness that draws scenes in a bare page of any browser, and compares them with NumPy's."""

import base64
import contextlib
import re
import tempfile
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from browser.lab import decode_png
from scoring import Reference

import vwnotebook as vw
from vwnotebook.query.hit_filter import HitFilter
from vwnotebook.render.picking import pick
from vwnotebook.view.page import front_end
from vwnotebook.view.pointing import event_for_pixel

SIZE = 200, 150
PAGE = """<!doctype html><body style="margin: 0"><script src="/before.js"></script>
<script>window.loaded = import("/harness.js")</script>"""
CALL = (
    "(pixels) => loaded.then(() => showAndProbe(pixels)).catch((error) => ({ error: `${error}` }))"
)
NEIGHBOURS = (-1, 0), (1, 0), (0, -1), (0, 1)


class Capture(NamedTuple):
    """What a view shows at rest: its RGBA, the text under it, and a probe of each chosen pixel.

    A probe has the tooltip of a hover as "tip", and what a drag picks up as "press".
    """

    picture: np.ndarray
    message: str
    probes: list


class Harness:
    """A loopback server for the bare page, in which `script` runs before everything else.

    Open `url` in a browser. Then set `call` to a function that runs `CALL` there with an argument.
    """

    def __init__(self, script=""):
        self.call = None
        self._files = files = {
            "/": PAGE.encode(),
            "/before.js": script.encode(),
            "/harness.js": Path(__file__).with_suffix(".js").read_bytes(),
            "/bundle.js": front_end().encode(),
        }

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(200 if self.path in files else 404)
                subtype = "javascript" if self.path.endswith(".js") else "html"
                self.send_header("Content-Type", f"text/{subtype}; charset=utf-8")
                self.end_headers()
                self.wfile.write(files.get(self.path, b""))

            def log_message(self, *_):
                """Keep requests out of the tests' output."""

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def show(self, view, pixels=()):
        """Show a view until it is at rest, probe these (x, y) pixels, and return a `Capture`."""
        with tempfile.TemporaryDirectory() as folder:
            page = view.to_html(Path(folder, "page.html")).read_text()
        encoded_state = re.search(r'\.renderOffline\("([\w+/=]+)"', page)[1]
        self._files["/state"] = zlib.decompress(base64.b64decode(encoded_state))
        result = self.call([list(pixel) for pixel in pixels])
        assert "error" not in result, result["error"]
        return Capture(decode_png(result["png"]), result["message"], result["probes"])

    def check(self, scene, camera=None, *, picks=0, message=None):
        """Check a scene's picture, and `picks` random picks, against NumPy's. Return the capture.

        The text under the view must contain `message`, or be empty if that is None.
        """
        view = vw.View(scene, camera, size=SIZE)
        render_view = view.shot()
        events = _unambiguous_picks(render_view, picks)
        capture = self.show(view, [(event.x, event.y) for event in events])
        if message is None:
            assert capture.message == ""
        else:
            assert message in capture.message

        reference = Reference(render_view)
        assert reference.visible, "the scene shows nothing"
        faults = reference.faults(capture.picture)
        assert not faults, faults

        for event, probe in zip(events, capture.probes, strict=True):
            _check_pick(event, probe["tip"], probe["press"])
        return capture


def _unambiguous_picks(render_view, count):
    """Return Python's pick events at up to `count` random pixels, away from any edge."""
    # The browser picks a line or point from a few pixels away, so those need a wider margin.
    widened_strokes = [
        item._replace(line_width=item.line_width + 8, point_size=item.point_size + 8)
        for item in render_view.shapes
        if not len(item.mesh_data.triangles)
    ]

    def is_near_stroke(x, y):
        if not widened_strokes:
            return False
        return bool(pick(render_view, x, y, HitFilter(transparent=True), among=widened_strokes))

    def target(event):
        return event.node, event.index, event.face, event.vertex

    rng = np.random.default_rng(0)
    candidate_pixels = (rng.uniform(0.15, 0.85, (4 * count, 2)) * render_view.size).astype(int)
    events = []
    for x, y in candidate_pixels.tolist():
        if len(events) == count:
            break
        if is_near_stroke(x, y):
            continue
        event = event_for_pixel(render_view, x, y)[0]
        neighbours = (event_for_pixel(render_view, x + dx, y + dy)[0] for dx, dy in NEIGHBOURS)
        if all(target(neighbour) == target(event) for neighbour in neighbours):
            events.append(event)
    assert len(events) >= count / 2
    return events


def _check_pick(event, tip, press):
    """Check the browser's tooltip and press against Python's event for the same pixel."""
    assert (press is None) == (event.node is None), (event, press)
    if press:
        assert press["point"] == pytest.approx(event.point, abs=0.02), event
        assert press["vertex"] == (-1 if event.vertex is None else event.vertex), event
        assert press["copy"] == (-1 if event.index is None else event.index), event
    if event.value is None:
        assert tip == "", event
    elif not isinstance(event.value, float):
        assert tip.startswith(f"{event.value}  ("), event
    elif np.isnan(event.value):
        assert tip.split()[0] in ("missing", "NaN"), event
    else:
        assert float(tip.split()[0]) == pytest.approx(event.value, abs=0.02), event


@contextlib.contextmanager
def in_chromium(browser, script="", width=640):
    """Open the harness in a new window of a browser that Playwright drives."""
    viewport = {"width": width, "height": 480}
    with Harness(script) as harness, browser.new_context(viewport=viewport) as context:
        page = context.new_page()
        page.goto(harness.url)
        harness.page = page
        harness.call = lambda pixels: page.evaluate(CALL, pixels)
        yield harness
