"""The Animation class, which plays several tracks together.

To pose a target is to assign it the tracks' values for one time. Its rest pose is the values that
it had before any animation did so.
"""

import itertools
import weakref
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, Self

from ..fields import changes, values
from ..fields.controls import Control
from ..fields.field import Field
from ..fields.live import Live
from ..fields.values import FieldValues
from ..scene.nodes.animation_list import AnimationBase
from ..scene.nodes.node import Node
from .rest_pose import apply_pose, restore_rest_value
from .track import SequenceTrack, Track

_all_animations: "weakref.WeakSet[Animation]" = weakref.WeakSet()
_name_numbers = itertools.count(1)
_pose_numbers = itertools.count(1)
"""A count of the times that any animation has posed its targets, which orders those poses."""


class Animation(AnimationBase):
    """Tracks that play together. Views play it once it is in `scene.animations`.

        scene.animations.append(Animation(Track(ball, "scaling", [0, 1, 2], [1, 2, 1])))

    Assigning `time` poses the tracks' targets, with no need for a browser.

    Parameters
    ----------
    *tracks : Track
        The tracks to play.
    **fields
        Values for the other fields below. The default `name` is "animation" and a number.
    """

    name = Field(
        "", values.instance_of(str), "The name by which `scene.animations` can look it up."
    )
    tracks = Field((), values.ListOf(values.instance_of(Track)), "The tracks that it plays.")
    time = Field(
        0,
        values.finite,
        "The time of the pose, in seconds. Past the end, it wraps if `loop` is set, or else stops.",
        Control(span=lambda animation, _time, _sphere: (0, animation.duration or 1)),
    )
    loop = Field(True, values.flag, "Whether the animation starts again when it reaches its end.")
    speed = Field(
        1,
        values.finite,
        "The seconds that it advances for each second of a view. A negative speed plays backwards.",
        Control((-3, 3)),
    )
    playing = Field(True, values.flag, "Whether a view's clock advances the animation.")
    triggers = Field(
        (),
        values.ListOf(values.instance_of(Node)),
        "The nodes that start the animation when they, or nodes below them, are clicked.",
    )

    def __init__(self, *tracks: Track, **fields: object) -> None:
        defaults = {"name": f"animation{next(_name_numbers)}", "tracks": tracks}
        super().__init__(**(defaults | fields))
        _all_animations.add(self)

    @property
    def duration(self) -> float:
        """The time of the last keyframe of any track, in seconds."""
        return max((float(track.times[-1]) for track in self.tracks), default=0.0)

    def play(self) -> Self:
        """Play on from the present time, or from the start if the animation has ended.

        Other animations that share a target with this one stop.

        Returns
        -------
        Animation
            This animation.
        """
        animated_fields = {(track.target, track.field) for track in self.tracks}
        targets = {target for target, _ in animated_fields}
        with changes.lock:
            for other in list(_all_animations):
                if other is not self and any(track.target in targets for track in other.tracks):
                    other._stop_for_successor(animated_fields)

            is_forwards = self.speed >= 0
            start_time, end_time = (0, self.duration) if is_forwards else (self.duration, 0)
            was_running = self.playing and has_posed(self)
            # This comes first, since a view's clock follows only an animation that is playing.
            self.playing = True
            if not self.loop and self.time == end_time:
                self.time = start_time
            elif not was_running:
                self.time = self.time  # The assignment poses the targets.
        changes.run_outside_lock()
        return self

    def pause(self) -> Self:
        """Stop at the present time, and leave the targets as they are posed.

        Returns
        -------
        Animation
            This animation.
        """
        return self.update(playing=False)

    def __repr__(self) -> str:
        noun = "track" if len(self.tracks) == 1 else "tracks"
        return f"Animation({self.name!r}, {len(self.tracks)} {noun}, {self.duration:.3g} s)"

    def __setstate__(self, state: FieldValues) -> None:
        super().__setstate__(state)
        _all_animations.add(self)

    def _store(self, fields: FieldValues) -> None:
        """Store the fields, and pose the targets if `time` is among them."""
        super()._store(fields)
        if "time" not in fields:
            return

        time = self._wrap_or_clamp(self.time)
        is_start = not has_posed(self)
        self._field_values.update(time=time, _last_pose_number=next(_pose_numbers))
        for target, target_values in sample_values(self.tracks, time).items():
            apply_pose(target, target_values, is_start=is_start)

    def _wrap_or_clamp(self, time: float) -> float:
        """Bring a time into the range from 0 to `duration`."""
        duration = self.duration
        if 0 <= time <= duration:
            return time
        if self.loop and duration:
            return time % duration
        return min(max(time, 0), duration)

    def _store_and_publish(self, values: FieldValues) -> None:
        """Store and publish an edit. An interrupt undoes the whole pose, not just one target's."""
        posing_tracks = self.tracks if "time" in values else ()
        affected: list[Live] = [self, *(track.target for track in posing_tracks)]
        saved_states = {live: dict(live._field_values) for live in affected}
        try:
            super()._store_and_publish(values)
        except BaseException as error:
            if changes.is_interrupt(error):
                for live, state in saved_states.items():
                    live._restore(state)
                changes.publish(self, values.keys())
                for track in posing_tracks:
                    changes.publish(track.target, (track.field,))
            raise

    def _stop_for_successor(self, successor_fields: set[tuple[Live, str]]) -> None:
        """Stop, and restore the rest value of each field that the next animation does not set."""
        self.playing = False
        if not has_posed(self):
            return
        del self._field_values["_last_pose_number"]
        for track in self.tracks:
            if (track.target, track.field) not in successor_fields:
                restore_rest_value(track.target, track.field)

    def _relinked(self, copies: dict[int, Any]) -> Self:
        """Return an animation of a copied scene. `copies` has the copies by their originals' ids.

        Tracks of nodes that were not copied are dropped. Tracks of other objects that were not
        copied, such as meshes, are kept as they are.
        """
        copied_tracks = []
        shared_tracks = []
        for track in self.tracks:
            if id(track.target) in copies:
                copied_track = track._clone()
                copied_track._field_values["target"] = copies[id(track.target)]
                copied_tracks.append(copied_track)
            elif not isinstance(track.target, Node):
                shared_tracks.append(track)
        triggers = tuple(copies.get(id(node), node) for node in self.triggers)

        clone = self._clone()
        clone._commit_quietly({"tracks": (*copied_tracks, *shared_tracks), "triggers": triggers})
        _all_animations.add(clone)
        return clone


def sample_values(tracks: Iterable[Track], time: float) -> dict[Live, FieldValues]:
    """Return the values of these tracks at a time, by target and then by field name."""
    values_by_target: dict[Live, FieldValues] = defaultdict(dict)
    for track in tracks:
        values_by_target[track.target][track.field] = track.at(time)
    return values_by_target


def sequence_of(animation: Animation) -> Any:
    """Return the Sequence whose own `animation` this is, or else None."""
    tracks = animation.tracks
    return tracks[0].target if len(tracks) == 1 and isinstance(tracks[0], SequenceTrack) else None


def has_posed(animation: Animation) -> bool:
    """Return whether an animation has posed its targets, and none has replaced it by `play`."""
    return last_pose_number(animation) > 0


def last_pose_number(animation: Animation) -> int:
    """Return a number that is higher the more recently an animation posed its targets.

    It is 0 if the animation has not posed them, or has been stopped by another's `play`.
    """
    pose_number: int = animation._field_values.get("_last_pose_number", 0)
    return pose_number


def share_tracks(animation: Animation, copies: Mapping[Live, Live]) -> None:
    """Add tracks to an animation, so that it drives the copies of some of its targets too."""
    new_tracks = [
        Track(
            copies[track.target],
            track.field,
            track.times,
            track.values,
            track.interpolation,
            tangents=track.tangents,
        )
        for track in animation.tracks
        if track.target in copies
    ]
    if new_tracks:
        animation.tracks = (*animation.tracks, *new_tracks)
