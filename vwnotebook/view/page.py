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

from ..animation.animation import Animation, has_posed, last_pose
from ..animation.rest_pose import at_rest, is_posed
from ..animation.track import Track, long_turn_note
from ..drawlist.draw_list import DrawList
from ..drawlist.snapshot import SceneSnapshot
from ..fields.changes import Change
from ..outputs import replacing
from ..scene.materials.shader import compiled
from ..scene.nodes.camera import Camera
from .numbering import number_of
from .wire.channels import Curves
from .wire.motion import tracks_to_send
from .wire.scene import SceneWire
from .wire.store import Store

MAX_BYTES = 128 << 20  # it is all one string, and browsers limit those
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
    replayed = _replayed_tracks(draw_list, camera)
    draw_list.freeze_lights()  # A page cannot switch a light on or off.
    with at_rest(track for tracks in replayed.values() for track in tracks) as rests:
        for target, fields in rests.items():
            draw_list.note(Change(target, fields.keys() - {"visible"}))
        draw_list.update()
        state = wire.news(camera) | view_state
    state["_playheads"] = _playheads(state["_playheads"], draw_list, camera, replayed)
    if wire.size > MAX_BYTES:
        raise ValueError(
            f"This scene has {wire.size >> 20:,} MB of meshes and textures, "
            f"and a page takes up to {MAX_BYTES >> 20} MB."
        )
    state |= store.news() | {"_still": "none"}
    notes = [*_notes(wire), *(f"{name} moves only with a kernel." for name in wire.motion.unplayed)]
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


def _replayed_tracks(draw_list: DrawList, camera: Camera) -> dict[Animation, list[Track]]:
    """For each animation that has posed the scene, the tracks whose pose the page makes itself.

    The page holds their rest values, so that it can take the pose off when another clip is chosen.
    A pose that the user has edited since is theirs, and is held as it is.
    """
    replayed = {}
    for animation in filter(has_posed, draw_list.animations):
        played = Curves(tracks_to_send(animation, draw_list, camera)).played
        tracks = [track for track in played if not isinstance(track.target, Camera)]
        if tracks and all(is_posed(track.target, track.field) for track in tracks):
            replayed[animation] = tracks
    return replayed


def _playheads(
    playheads: list[dict[str, Any]],
    draw_list: DrawList,
    camera: Camera,
    replayed: dict[Animation, list[Track]],
) -> list[dict[str, Any]]:
    """The playheads of the animations that move something in the page."""
    by_id = {playhead["id"]: playhead for playhead in playheads}
    kept = []
    for animation in draw_list.animations:
        if not tracks_to_send(animation, draw_list, camera):
            continue
        playhead = by_id[number_of(animation)]
        if animation in replayed:
            start = {"time": playhead["time"], "order": last_pose(animation)}
            playhead = playhead | {"time": 0, "start": start}
        kept.append(playhead)
    return kept


def _notes(wire: SceneWire) -> list[str]:
    """The scene's notes, less those that name a hidden node which a track turns."""
    tracks = (track for animation in wire.draw_list.animations for track in animation.tracks)
    hidden = {long_turn_note(track) for track in tracks if not wire.draw_list.follows(track.target)}
    return [note for note in wire.notes if note not in hidden]


def _unseen_textures(draw_list: DrawList) -> set[int]:
    """The ids of the images that no shape draws.

    A shape may lack coordinates for one, show scalars in its place, or cull the side that has it.
    """
    snapshot = SceneSnapshot(draw_list, with_hidden=True)
    textures = filter(None, draw_list.tables["textures"].things)
    shaders = filter(None, map(compiled, draw_list.tables["shaders"].things))
    seen = [draw_list.surroundings.panorama]
    seen += [
        snapshot.samplers[i].bitmap for item in snapshot.unstyled_shapes for i in item.maps.values()
    ]
    seen += [getattr(sampler, "image", None) for shader in shaders for sampler in shader.samplers]
    return {id(texture.image) for texture in textures} - set(map(id, seen))


def _without_folders(note: str) -> str:
    """A note with the paths that it quotes cut down to their files, since folders name people."""
    return re.sub(
        r"""(?<!\w)(['"])(?:(?!\1).)*[\\/](?:([^\\/]*?\.\w+)|[^\\/]*?)\1""", r"\1…\2\1", note
    )
