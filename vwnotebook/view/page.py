"""A view as a web page that needs no kernel."""

import base64
import functools
import html
import json
import re
import struct
import zlib
from pathlib import Path
from string import Template
from typing import Any

from ..drawlist.draw_list import DrawList
from ..outputs import replacing
from ..scene.camera import Camera
from ..scene.material import textures_of
from .wire.scene import SceneWire
from .wire.store import Store

MOST_BYTES = 128 << 20  # it is all one string, and browsers limit those
STATIC = Path(__file__).parent / "static"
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
  body .vw-stage { flex: 1; max-height: none; aspect-ratio: auto; }
  body .vw-below:not(:empty) { padding: 2px 8px 6px; }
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
    """The code that draws a view."""
    return (STATIC / "bundle.js").read_text("utf-8")


def write_page(path: Path, draw_list: DrawList, camera: Camera, view_state: dict[str, Any]) -> None:
    """Write a page that holds the front end and a view's state, as js/src/offline.ts reads it."""
    unseen = _unseen_textures(draw_list)
    wire = SceneWire(draw_list, store := Store(), lambda resource: id(resource) not in unseen)
    state = wire.news(camera) | view_state
    if wire.size > MOST_BYTES:
        raise ValueError(
            f"This scene has {wire.size >> 20:,} MB of meshes and textures, "
            f"and a page takes up to {MOST_BYTES >> 20} MB."
        )
    state |= store.news() | {"_still": "none"}
    notes = [*wire.notes, *(f"{name} moves only with a kernel." for name in wire.motion.unplayed)]
    state["_status"] = {"notes": list(map(_without_folders, notes))}
    buffers = {name: value for name, value in state.items() if isinstance(value, bytes)}
    header = json.dumps(
        {
            "values": {name: value for name, value in state.items() if name not in buffers},
            "buffers": {name: len(value) for name, value in buffers.items()},
        }
    ).encode()
    data = b"".join([struct.pack("<I", len(header)), header, *buffers.values()])
    page = _PAGE.substitute(
        title=html.escape(draw_list.scene.name),
        code=json.dumps(front_end()).replace("<", "\\u003c"),
        state=base64.b64encode(zlib.compress(data, 3)).decode(),
    )
    with replacing(path) as file:
        file.write(page.encode(errors="replace"))


def _unseen_textures(draw_list: DrawList) -> set[int]:
    """The ids of those that no shape has coordinates or a shader for."""
    worn, seen = set(), set()
    for shape in filter(None, draw_list.tables["shapes"].things):
        for material in filter(None, (shape.material, shape.back_material)):
            for texture in textures_of(material).values():
                worn.add(id(texture.image))
                if shape.shader or getattr(shape.mesh, texture.coordinates, 0) is not None:
                    seen.add(id(texture.image))
    return worn - seen - {id(draw_list.surroundings.panorama)}


def _without_folders(note: str) -> str:
    """A note with the paths that it quotes cut down to their files, since folders name people."""
    return re.sub(
        r"""(?<!\w)(['"])(?:(?!\1).)*[\\/](?:([^\\/]*?\.\w+)|[^\\/]*?)\1""", r"\1…\2\1", note
    )
