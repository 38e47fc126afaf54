"""Writing a page's state, and the code that draws it, as one HTML file."""

import base64
import functools
import html
import json
import struct
import zlib
from pathlib import Path
from string import Template

from ...outputs import atomic_write
from ..wire.protocol import State

STATIC = Path(__file__).parent.parent / "static"
"""The folder of the built front end."""

_COMPRESSION_LEVEL = 3
_PAGE = Template("""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src blob: data: 'unsafe-inline' 'unsafe-eval'">
<title>$title</title>
<style>
  :root { color-scheme: light dark; background: Canvas; }
  body { margin: 0; }
</style>
<body>
<noscript><p style="margin: 1em; font: 16px system-ui, sans-serif">
  This 3D view needs JavaScript. In JupyterLab, click <b>Trust HTML</b> above.
</p></noscript>
<script type="module">
  const code = new Blob([$code], { type: "text/javascript" });
  (await import(URL.createObjectURL(code))).renderOffline("$state", document.body);
</script>
</body>
</html>
""")


@functools.cache
def front_end() -> str:
    """Return the JavaScript bundle that draws a view."""
    return (STATIC / "bundle.js").read_text("utf-8")


def write_page(path: Path, title: str, state: State) -> None:
    """Write an HTML file that holds the front end and a page's state."""
    page = _PAGE.substitute(
        title=html.escape(title),
        code=json.dumps(front_end()).replace("<", "\\u003c"),  # No "</script>" may be left in it.
        state=encode_state(state),
    )
    with atomic_write(path) as file:
        file.write(page.encode(errors="replace"))


def encode_state(state: State) -> str:
    """Return the state as the compressed base64 text that js/src/offline.ts reads.

    The bytes are the length of a JSON header, the header, and then the buffers that it lists.
    """
    buffers = {key: value for key, value in state.items() if isinstance(value, bytes)}
    header = {
        "values": {key: value for key, value in state.items() if key not in buffers},
        "buffers": {key: len(buffer) for key, buffer in buffers.items()},
    }
    header_bytes = json.dumps(header).encode()
    data = b"".join([struct.pack("<I", len(header_bytes)), header_bytes, *buffers.values()])
    return base64.b64encode(zlib.compress(data, _COMPRESSION_LEVEL)).decode()
