"""The export of a view as a single web page that needs no kernel."""

import base64
import functools
import html
import json
import re
import struct
import zlib
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from ..animation.animation import Animation, has_posed, last_pose_number
from ..animation.rest_pose import at_rest, is_posed
from ..animation.track import Track, long_turn_note
from ..drawlist.draw_list import DrawList
from ..drawlist.snapshot import SceneSnapshot
from ..fields.changes import Change
from ..outputs import atomic_write
from ..scene.materials.shader import compiled_or_fallback
from ..scene.materials.texture import Texture
from ..scene.nodes.camera import Camera
from .object_ids import id_of
from .wire.channels import EncodedClip
from .wire.motion import tracks_to_send
from .wire.protocol import State
from .wire.scene import MEGABYTE, SceneWire
from .wire.store import Store

MAX_BYTES = 128 * MEGABYTE  # The state is one string, and browsers limit the length of those.
STATIC = Path(__file__).parent / "static"
"""The folder of the built front end."""

_COMPRESSION_LEVEL = 3
_QUOTED_PATH = re.compile(
    r"""
    (?<!\w) (?P<quote>['"])            # an opening quote, and not an apostrophe in a word
    (?:(?!(?P=quote)).)* [\\/]         # the folders, up to the last separator
    (?: (?P<file>[^\\/]*?\.\w+)        # a file's name, which has an extension
      | [^\\/]*? )                     # or else one more folder
    (?P=quote)
    """,
    re.VERBOSE,
)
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
  body .vw-figure {
    height: 100vh;
    grid-auto-rows: minmax(0, var(--vw-max-row-height));
    align-content: center;
  }
  body .vw-figure-panel .vw-view { height: 100%; }
  body .vw-figure-panel .vw-stage { min-height: 0; }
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


_TracksByAnimation = dict[Animation, list[Track]]


class PageSource(NamedTuple):
    """What a page shows of one view."""

    draw_list: DrawList
    """A draw list that was made for the page, since it is changed."""
    camera: Camera
    view_state: dict[str, Any]
    """The state of the camera, the clock and the settings."""


@functools.cache
def front_end() -> str:
    """Return the JavaScript bundle that draws a view."""
    return (STATIC / "bundle.js").read_text("utf-8")


def write_page(path: Path, draw_list: DrawList, camera: Camera, view_state: dict[str, Any]) -> None:
    """Write an HTML file that holds the front end, the scene and the rest of a view's state.

    The draw list must be one that was made for this page, since it is changed.
    """
    store = Store()
    state, size = _page_state(PageSource(draw_list, camera, view_state), store)
    _check_size(size)
    _write(path, draw_list.scene.name, state | store.changed_state())


def write_figure_page(
    path: Path, panels: Sequence[PageSource], figure_state: dict[str, Any]
) -> None:
    """Write an HTML file of a figure. A mesh or texture that panels share is stored once."""
    store = Store()
    state: State = {"_figure": figure_state}
    for index, panel in enumerate(panels):
        view_state, size = _page_state(panel, store)
        _check_size(max(size, store.pending_bytes))
        state |= panel_state(index, view_state)
    title = ", ".join(filter(None, figure_state["titles"])) or "figure"
    _write(path, title, state | store.changed_state())


def panel_state(index: int, view_state: State) -> State:
    """Return a view's state under the keys by which js/src/panel-model.ts finds a panel's."""
    return {f"_panel{index}{key}": value for key, value in view_state.items()}


def _write(path: Path, title: str, state: State) -> None:
    page = _PAGE.substitute(
        title=html.escape(title),
        code=json.dumps(front_end()).replace("<", "\\u003c"),  # No "</script>" may be left in it.
        state=_encode_state(state),
    )
    with atomic_write(path) as file:
        file.write(page.encode(errors="replace"))


def _check_size(size: int) -> None:
    """Raise an error if this many bytes of meshes and textures are too much for a page."""
    if size > MAX_BYTES:
        raise ValueError(
            f"This scene has {size // MEGABYTE:,} MB of meshes and textures, "
            f"and a page takes up to {MAX_BYTES // MEGABYTE} MB. "
            "Hide some of its shapes, or use smaller meshes or textures."
        )


def _page_state(source: PageSource, store: Store) -> tuple[State, int]:
    """Return the state that a page draws a view from, and the bytes that it needs in the store."""
    draw_list, camera, view_state = source
    unused_image_ids = _unused_image_ids(draw_list)
    wire = SceneWire(draw_list, store, lambda resource: id(resource) not in unused_image_ids)

    # The scene is encoded with the animated fields at their rest values, from before any pose.
    replayed_tracks = _replayed_tracks(draw_list, camera)
    draw_list.freeze_lights()  # A page cannot switch a light on or off.
    with at_rest(track for tracks in replayed_tracks.values() for track in tracks) as rest_values:
        for target, fields in rest_values.items():
            draw_list.record_change(Change(target, fields.keys() - {"visible"}))
        draw_list.update()
        state = wire.changed_state(camera) | view_state

    playhead_by_id = {playhead["id"]: playhead for playhead in view_state["_playheads"]}
    state["_playheads"] = _playheads(playhead_by_id, draw_list, camera, replayed_tracks)
    state["_still"] = "none"  # There is no notebook in which to leave a still picture.
    state["_status"] = {"notes": _page_notes(wire)}
    return state, wire.size


def _encode_state(state: State) -> str:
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


def _replayed_tracks(draw_list: DrawList, camera: Camera) -> _TracksByAnimation:
    """Return, for each animation that has posed the scene, the tracks that the page poses itself.

    The page holds their rest values, so that it can take the pose off when another clip is chosen.
    A pose that the user has edited since is not replayed, and the page holds it as it is.
    """
    replayed_tracks = {}
    for animation in filter(has_posed, draw_list.animations):
        clip = EncodedClip(tracks_to_send(animation, draw_list, camera))
        tracks = [track for track in clip.browser_tracks if not isinstance(track.target, Camera)]
        if tracks and all(is_posed(track.target, track.field) for track in tracks):
            replayed_tracks[animation] = tracks
    return replayed_tracks


def _playheads(
    playhead_by_id: dict[int, State],
    draw_list: DrawList,
    camera: Camera,
    replayed_tracks: _TracksByAnimation,
) -> list[State]:
    """Return the playheads of the animations that move something in the page.

    A playhead is an animation's time and play settings. That of an animation in `replayed_tracks`
    has the time 0, and under "start", the time and the order in which the page first poses it.
    """
    playheads = []
    for animation in draw_list.animations:
        if not tracks_to_send(animation, draw_list, camera):
            continue
        playhead = playhead_by_id[id_of(animation)]
        if animation in replayed_tracks:
            start = {"time": playhead["time"], "order": last_pose_number(animation)}
            playhead = playhead | {"time": 0, "start": start}
        playheads.append(playhead)
    return playheads


def _page_notes(wire: SceneWire) -> list[str]:
    """Return the notes that a page shows under the picture.

    A page may be published, so folders are cut from paths, and warnings about the rotation tracks
    of hidden nodes are left out.
    """
    draw_list = wire.draw_list
    notes_on_hidden_nodes = {
        long_turn_note(track)
        for animation in draw_list.animations
        for track in animation.tracks
        if not draw_list.follows(track.target)
    }
    notes = [note for note in wire.notes if note not in notes_on_hidden_nodes]
    notes += [
        f"{track_name} moves only with a kernel." for track_name in wire.motion.kernel_track_names
    ]
    return [_remove_folders(note) for note in notes]


def _unused_image_ids(draw_list: DrawList) -> set[int]:
    """Return the Python `id` of each texture's image that is never drawn.

    A shape may lack the coordinates for a texture, show scalars in its place, or cull the side
    that has it.
    """
    snapshot = SceneSnapshot(draw_list, with_hidden=True)
    used_images = [draw_list.surroundings.panorama]
    for item in snapshot.unstyled_shapes:
        used_images += [snapshot.samplers[index].bitmap for index in item.maps.values()]
    for shader in draw_list.tables["shaders"].objects:
        compiled_shader = compiled_or_fallback(shader)
        if compiled_shader is not None:
            samplers = compiled_shader.samplers
            used_images += [sampler.image for sampler in samplers if isinstance(sampler, Texture)]

    textures = filter(None, draw_list.tables["textures"].objects)
    return {id(texture.image) for texture in textures} - set(map(id, used_images))


def _remove_folders(note: str) -> str:
    """Cut each path that a note quotes down to its file's name, since folders can name people."""
    return _QUOTED_PATH.sub(r"\g<quote>…\g<file>\g<quote>", note)
