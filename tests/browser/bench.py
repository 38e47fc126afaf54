"""Draws many scenes in one bare page of any browser, and holds them to NumPy's pictures and picks."""

import base64
import contextlib
import io
import re
import tempfile
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from PIL import Image
from scoring import Reference

import vwnotebook as vw
from vwnotebook.query.hit_filter import HitFilter
from vwnotebook.render.picking import pick
from vwnotebook.view.page import front_end
from vwnotebook.view.pointing import point_at

SIZE = 200, 150
PAGE = """<!doctype html><body style="margin: 0"><script src="/before.js"></script>
<script>window.loaded = import("/bench.js")</script>"""
CALL = "(pixels) => loaded.then(() => bench(pixels)).catch((error) => ({ error: `${error}` }))"
NEIGHBOURS = (-1, 0), (1, 0), (0, -1), (0, 1)


class Shown(NamedTuple):
    """A view at rest: its RGBA, the words under it, and what the pointer found at each pixel."""

    picture: np.ndarray
    words: str
    pointed: list


class Bench:
    """Serves the page on the loopback address, with `script` run before all else.

    Open `url` in a browser, and set `call` to what runs `CALL` there with an argument.
    """

    def __init__(self, script=""):
        self.call = None
        self._files = files = {
            "/": PAGE.encode(),
            "/before.js": script.encode(),
            "/bench.js": Path(__file__).with_suffix(".js").read_bytes(),
            "/bundle.js": front_end().encode(),
        }

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(200 if self.path in files else 404)
                kind = "javascript" if self.path.endswith(".js") else "html"
                self.send_header("Content-Type", f"text/{kind}; charset=utf-8")
                self.end_headers()
                self.wfile.write(files.get(self.path, b""))

            def log_message(self, *_):
                """Keeps requests out of the tests' output."""

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def show(self, view, pixels=()):
        """Show a view until it is at rest, and then point at some pixels."""
        with tempfile.TemporaryDirectory() as folder:
            page = view.to_html(Path(folder, "page.html")).read_text()
        packed = re.search(r'\.renderOffline\("([\w+/=]+)"', page)[1]
        self._files["/state"] = zlib.decompress(base64.b64decode(packed))
        result = self.call([list(pixel) for pixel in pixels])
        assert "error" not in result, result["error"]
        png = base64.b64decode(result["png"].partition(",")[2])
        picture = np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))
        return Shown(picture, result["words"], result["pointed"])

    def check(self, scene, camera=None, *, picks=0, words=None):
        """Hold a scene to NumPy's picture and to `picks` of its picks, with default settings.

        There must be no words under the view, or else these.
        """
        view = vw.View(scene, camera, size=SIZE)
        shot = view.shot()
        events = _clear_picks(shot, picks)
        shown = self.show(view, [(event.x, event.y) for event in events])
        assert words in shown.words if words else shown.words == "", shown.words
        reference = Reference(shot)
        assert reference.visible, "the scene shows nothing"
        faults = reference.faults(shown.picture)
        assert not faults, faults
        for event, pointed in zip(events, shown.pointed, strict=True):
            _check_pick(event, **pointed)
        return shown


def _clear_picks(shot, count):
    """Python's events at random pixels, leaving out those on the edge of a face or of a hole."""
    rng, events = np.random.default_rng(0), []
    # The browser takes hold of a line or point from a little way off, so those need more room.
    strokes = [drawn for drawn in shot.shapes if not len(drawn.mesh_data.triangles)]
    strokes = [
        d._replace(line_width=d.line_width + 8, point_size=d.point_size + 8) for d in strokes
    ]

    def target(event):
        return event.node, event.index, event.face, event.vertex

    for x, y in (rng.uniform(0.15, 0.85, (4 * count, 2)) * shot.size).astype(int).tolist():
        if len(events) == count:
            break
        event = point_at(shot, x, y)[0]
        around = (point_at(shot, x + dx, y + dy)[0] for dx, dy in NEIGHBOURS)
        is_near_stroke = strokes and pick(shot, x, y, HitFilter(transparent=True), among=strokes)
        if not is_near_stroke and all(target(other) == target(event) for other in around):
            events.append(event)
    assert len(events) >= count / 2
    return events


def _check_pick(event, tip, press):
    assert (press is None) == (event.node is None), (event, press)
    if press:
        assert press["point"] == pytest.approx(event.point, abs=0.02), event
        assert press["vertex"] == event.vertex, event
        assert press["copy"] == (-1 if event.index is None else event.index), event
    if event.value is None:
        assert tip == "", event
    else:
        assert float(tip.split()[0]) == pytest.approx(event.value, abs=0.02), event


@contextlib.contextmanager
def in_chromium(browser, script="", width=640):
    """A bench in a window of its own, in a browser that Playwright drives."""
    viewport = {"width": width, "height": 480}
    with Bench(script) as bench, browser.new_context(viewport=viewport) as context:
        page = context.new_page()
        page.goto(bench.url)
        bench.call = lambda pixels: page.evaluate(CALL, pixels)
        yield bench
