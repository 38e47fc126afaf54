"""A view as a file that needs no kernel: a web page or a GIF."""

import base64
import html
import itertools
import json
import re
import struct
import zlib
from collections.abc import Iterable
from pathlib import Path
from string import Template
from typing import Any

from PIL import Image

from ..outputs import replacing
from .bundle import STATIC

_PAGE = Template("""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src blob: data: 'unsafe-inline' 'unsafe-eval'">
<title>$title</title>
<style>
  :root { color-scheme: light dark; }
  body { margin: 0; }
  body .vw-view { display: flex; flex-direction: column; height: 100vh; }
  body .vw-stage { flex: 1; }
  body .vw-below:not(:empty) { padding: 2px 8px 6px; }
</style>
<body>
<noscript>This 3D view needs JavaScript.</noscript>
<script type="module">
  const code = new Blob([$code], { type: "text/javascript" });
  (await import(URL.createObjectURL(code))).renderOffline("$state", document.body);
</script>
</body>
</html>
""")


def write_page(path: Path, title: str, state: dict[str, Any]) -> None:
    """Write a page that holds the front end and a view's state, as js/src/offline.ts reads it."""
    buffers = {name: value for name, value in state.items() if isinstance(value, bytes)}
    header = json.dumps(
        {
            "values": {name: value for name, value in state.items() if name not in buffers},
            "buffers": {name: len(value) for name, value in buffers.items()},
        }
    ).encode()
    data = b"".join([struct.pack("<I", len(header)), header, *buffers.values()])
    page = _PAGE.substitute(
        title=html.escape(title),
        code=json.dumps((STATIC / "bundle.js").read_text("utf-8")).replace("<", "\\u003c"),
        state=base64.b64encode(zlib.compress(data, 3)).decode(),
    )
    with replacing(path) as file:
        file.write(page.encode(errors="replace"))


def without_folders(note: str) -> str:
    """A note with the paths that it quotes cut down to their files, since folders name people."""
    return re.sub(
        r"""(?<!\w)(['"])(?:(?!\1).)*[\\/](?:([^\\/]*?\.\w+)|[^\\/]*?)\1""", r"\1…\2\1", note
    )


def write_gif(path: Path, frames: Iterable[Image.Image], fps: float) -> None:
    """Write a looping GIF with one palette, so that its colours do not flicker."""
    images = [frame.convert("RGB") for frame in frames]
    width, height = images[0].size
    samples = images[:: 1 + len(images) // 8]
    strip = Image.new("RGB", (width, height * len(samples)))
    for i, sample in enumerate(samples):
        strip.paste(sample, (0, i * height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    # GIF counts in hundredths of a second; rounding the running time keeps the total right.
    ticks = [round(100 * i / fps) * 10 for i in range(len(images) + 1)]
    durations = [end - start for start, end in itertools.pairwise(ticks)]
    with replacing(path) as file:
        first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
