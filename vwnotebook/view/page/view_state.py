"""The state from which a page draws one view. It holds only what the page can show."""

from typing import Any, NamedTuple, cast

from ...animation.animation import Animation, has_posed, last_pose_number
from ...animation.rest_pose import at_rest, is_posed
from ...animation.track import Track
from ...drawlist.constants import MAX_LIGHTS, SHADOWS
from ...drawlist.draw_list import DrawList
from ...drawlist.headlight import Headlight
from ...drawlist.lights import ActiveLight
from ...drawlist.snapshot import SceneSnapshot
from ...fields.changes import Change
from ...scene.materials.shader import compiled_or_fallback
from ...scene.materials.texture import Texture
from ...scene.nodes.camera import Camera
from ..object_ids import id_of
from ..wire.channels import EncodedClip
from ..wire.motion import tracks_to_send
from ..wire.protocol import State
from ..wire.scene import SceneWire
from ..wire.store import Store
from .notes import scene_notes

_TracksByAnimation = dict[Animation, list[Track]]


class PageSource(NamedTuple):
    """What a page shows of one view."""

    draw_list: DrawList
    """A draw list that was made for the page, since it is changed."""
    camera: Camera
    view_state: dict[str, Any]
    """The state of the camera, the clock and the settings."""
    notes: tuple[str, ...] = ()
    """What to tell the reader under the picture, besides the scene's own notes."""


def panel_state(index: int, view_state: State) -> State:
    """Return a view's state under the keys by which js/src/panel-model.ts finds a panel's."""
    return {f"_panel{index}{key}": value for key, value in view_state.items()}


def encode_view(source: PageSource, store: Store) -> tuple[State, int]:
    """Return the state that a page draws a view from, and the bytes that it needs in the store."""
    draw_list, camera, view_state, notes = source
    unused_image_ids = _unused_image_ids(draw_list)
    wire = SceneWire(draw_list, store, lambda resource: id(resource) not in unused_image_ids)

    # The scene is encoded with the animated fields at their rest values, from before any pose.
    replayed_tracks = _replayed_tracks(draw_list, camera)
    draw_list.freeze_lights()  # The rest pose must not change which lights shine.
    with at_rest(track for tracks in replayed_tracks.values() for track in tracks) as rest_values:
        for target, fields in rest_values.items():
            draw_list.record_change(Change(target, fields.keys() - {"visible"}))
        draw_list.update()
        state = wire.changed_state(camera) | view_state

    lighting = cast(State, state["_lighting"])
    state["_lighting"] = lighting | {"unlitLights": _unlit_lights(draw_list)}
    playhead_by_id = {playhead["id"]: playhead for playhead in view_state["_playheads"]}
    state["_playheads"] = _playheads(playhead_by_id, draw_list, camera, replayed_tracks)
    state["_still"] = "none"  # There is no notebook in which to leave a still picture.
    state["_status"] = {"notes": [*scene_notes(wire), *notes]}
    return state, wire.size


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


def _unlit_lights(draw_list: DrawList) -> list[ActiveLight]:
    """Return the lights that do not shine, as they would be if a reader switched them on."""
    tree, nodes, lights = draw_list.tree, draw_list.tables["nodes"], draw_list.tables["lights"]
    active_lights = draw_list.active_lights
    placed_lights = []
    for placement in tree.rows_of(nodes["light"] >= 0):
        row = int(nodes["light"][tree["node"][placement]])
        scope = int(tree["parent"][placement]) if lights["scoped"][row] else 0
        placed_lights.append(ActiveLight(row, int(placement), scope, bool(lights["shadows"][row])))
    headlights = [
        ActiveLight(row, placement=-1, scope=0)
        for row, light in enumerate(lights.objects)
        if isinstance(light, Headlight)
    ]

    active_rows = {light.light for light in active_lights}
    unlit = [light for light in placed_lights if light.light not in active_rows]
    unlit = unlit[: MAX_LIGHTS - sum(not light.is_headlight for light in active_lights)]
    free_shadow_maps = SHADOWS["lights"] - sum(light.shadows for light in active_lights)
    with_shadows = [light for light in unlit if light.shadows][:free_shadow_maps]
    unlit = [light._replace(shadows=light in with_shadows) for light in unlit]
    return unlit + [light for light in headlights if light.light not in active_rows]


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
