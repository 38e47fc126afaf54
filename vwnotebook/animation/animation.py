"""Tracks that play together."""

import itertools
import weakref
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, Self

from ..fields import changes, values
from ..fields.controls import Control
from ..fields.field import Field
from ..scene.nodes.animation_list import Clip
from ..scene.nodes.node import Node
from .rest_pose import pose, put_to_rest
from .track import Track

_alive: "weakref.WeakSet[Animation]" = weakref.WeakSet()
_serials = itertools.count(1)
_poses = itertools.count(1)


class Animation(Clip):
    """Tracks that play together. Add it to `scene.animations`, and views play it.

        scene.animations.append(Animation(Track(ball, "scaling", [0, 1, 2], [1, 2, 1])))

    Assigning `time` poses the targets, with no browser.
    """

    name = Field("", values.instance(str), "By which `scene.animations` knows it.")
    tracks = Field((), values.Each(values.instance(Track)), "What it changes.")
    time = Field(
        0,
        values.finite,
        "In seconds; past the end it wraps or stops.",
        Control(lambda a, *_: (0, a.duration or 1)),
    )
    loop = Field(True, values.flag, "Whether it starts again at its end.")
    speed = Field(1, values.finite, "Its seconds for each of a view's.", Control((-3, 3)))
    playing = Field(True, values.flag, "Whether a view's clock moves it on.")
    triggers = Field(
        (), values.Each(values.instance(Node)), "A click on or below one of these starts it."
    )

    def __init__(self, *tracks: Track, **fields: Any) -> None:
        super().__init__(**{"name": f"animation{next(_serials)}", "tracks": tracks} | fields)
        _alive.add(self)

    @property
    def duration(self) -> float:
        """The time of its last key."""
        return max((float(track.times[-1]) for track in self.tracks), default=0.0)

    def play(self) -> Self:
        """Play on, or from the start if it has ended. Others with the same targets stop."""
        own = {(track.target, track.field) for track in self.tracks}
        targets = {target for target, _ in own}
        with changes.lock:
            for other in list(_alive):
                if other is not self and any(track.target in targets for track in other.tracks):
                    other._give_way(own)
            end = self.duration if self.speed >= 0 else 0
            was_under_way = self.playing and has_posed(self)
            self.playing = True  # first, since a view's clock follows only a clip that is playing
            if not self.loop and self.time == end:
                self.time = self.duration - end
            elif not was_under_way:
                self.time = self.time
        changes.tell()
        return self

    def pause(self) -> Self:
        """Stop where it is."""
        return self.update(playing=False)

    def __repr__(self) -> str:
        count = len(self.tracks)
        return f"Animation({self.name!r}, {count} track{'s' * (count != 1)}, {self.duration:.3g} s)"

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        _alive.add(self)

    def _store(self, fields: dict[str, Any]) -> None:
        super()._store(fields)
        if "time" in fields:
            time, duration = self.time, self.duration
            if not 0 <= time <= duration:
                time = time % duration if self.loop and duration else min(max(time, 0), duration)
            is_start = not has_posed(self)
            self._trait_values.update(time=time, _last_pose=next(_poses))
            for target, own in values_at(self, time).items():
                pose(target, own, is_start=is_start)

    def _store_and_publish(self, values: dict[str, Any]) -> None:
        """An interrupt undoes the whole pose, and not only the target that it cuts into."""
        targets = [track.target for track in self.tracks] if "time" in values else []
        saved = {thing: dict(thing._trait_values) for thing in (self, *targets)}
        try:
            super()._store_and_publish(values)
        except BaseException as error:
            if changes.is_interrupt(error):
                for thing, state in saved.items():
                    thing._restore(state)
                changes.publish(self, values.keys())
                for track in self.tracks if targets else ():
                    changes.publish(track.target, (track.field,))
            raise

    def _give_way(self, taken: set[tuple[Any, str]]) -> None:
        """Stop, and put back the fields that the next one does not set."""
        self.playing = False
        if self._trait_values.pop("_last_pose", 0):
            for track in (t for t in self.tracks if (t.target, t.field) not in taken):
                put_to_rest(track.target, track.field)

    def _relinked(self, copies: dict[int, Any]) -> Self:
        twin = self._clone()
        tracks = [track._clone() for track in self.tracks if id(track.target) in copies]
        for track in tracks:
            track._trait_values["target"] = copies[id(track.target)]
        tracks += [
            track
            for track in self.tracks
            if not isinstance(track.target, Node) and id(track.target) not in copies
        ]
        twin._commit_quietly(
            {
                "tracks": tuple(tracks),
                "triggers": tuple(copies.get(id(n), n) for n in self.triggers),
            }
        )
        _alive.add(twin)
        return twin


def values_at(animation: Animation, time: float) -> dict[Any, dict[str, Any]]:
    """For each target, the fields that it has at a time."""
    found: dict[Any, dict[str, Any]] = defaultdict(dict)
    for track in animation.tracks:
        found[track.target][track.field] = track.at(time)
    return found


def has_posed(animation: Animation) -> bool:
    """Whether its targets have left their rest for it."""
    return last_pose(animation) > 0


def last_pose(animation: Animation) -> int:
    """A number that is higher the more lately it has posed its targets, and 0 if it has not."""
    serial: int = animation._trait_values.get("_last_pose", 0)
    return serial


def share_tracks(animation: Animation, copies: Mapping[Any, Any]) -> None:
    """Have an animation drive the copies of some of its targets as well."""
    added = [
        Track(copies[t.target], t.field, t.times, t.values, t.interpolation, tangents=t.tangents)
        for t in animation.tracks
        if t.target in copies
    ]
    if added:
        animation.tracks = *animation.tracks, *added
