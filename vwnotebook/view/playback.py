"""A view's animations, which its clock moves on. js/src/animation/player.ts is the other side."""

import math
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from ..animation.animation import Animation, last_pose
from ..fields import changes
from ..scene.graph import links
from ..scene.nodes.node import Node
from .numbering import number_of

SAME_TIME = 1e-6  # seconds

_is_view_posing = False  # read and written only under `changes.lock`


class ClipState(NamedTuple):
    """Where an animation is at some moment, and how it moves."""

    time: float
    speed: float
    duration: float
    loop: bool

    @classmethod
    def of(cls, animation: Animation) -> "ClipState":
        """An animation's present state."""
        return cls(animation.time, animation.speed, animation.duration, animation.loop)

    def time_at(self, clock_time: float) -> float:
        """The animation's time at a time of the clock, before it is wrapped or stopped."""
        return float((self.duration if self.speed < 0 else 0) + clock_time * self.speed)

    def clock_time(self, present: float) -> float:
        """The clock's `present` time if that gives this pose, or else the first time that does."""
        duration, at = self.duration, self.time_at(present)
        # In the first round, a loop's end is another time than its start.
        wraps = self.loop and not (self.speed > 0 and 0 <= at <= duration)
        gap = abs((at % duration if wraps else min(max(at, 0), duration)) - self.time)
        if gap < SAME_TIME or (wraps and duration - gap < SAME_TIME):
            return present
        return float((duration - self.time if self.speed < 0 else self.time) / abs(self.speed))


class Playback:
    """A browser plays by itself, and says where it has got to only when that matters."""

    def __init__(self) -> None:
        self._serials: weakref.WeakKeyDictionary[Animation, int] = weakref.WeakKeyDictionary()
        self._following: Animation | None = None
        # How far past its end a step took one, so that a step back undoes that.
        self._overrun: weakref.WeakKeyDictionary[Animation, Any] = weakref.WeakKeyDictionary()
        self._selected: int | None = None  # the number of the one that was last started or scrubbed
        self._stopped: set[int] = set()
        self.cues: weakref.WeakKeyDictionary[Animation, ClipState] = weakref.WeakKeyDictionary()
        """Where a program has started or put each clip, since the clock last followed one."""

    def note(self, change: changes.Change) -> None:
        """A time that is assigned here is news to the browser, even if it is the same one."""
        source = change.source
        if (
            isinstance(source, Animation)
            and "time" in change.names
            and source is not self._following
        ):
            self._serials[source] = self._serials.get(source, 0) + 1
            if not _is_view_posing and source.playing and _is_on_clock(source):
                self.cues.pop(source, None)  # so that they are in the order that they came
                self.cues[source] = ClipState.of(source)

    def last_cue(self, animations: Sequence[Animation]) -> ClipState | None:
        """The cue of the timeline's clip, or the latest if no clip is playing any longer."""
        if clip := self._selected_clip(animations):
            return self.cues.get(clip)
        cues = [cue for clip, cue in self.cues.items() if clip in animations and not clip.playing]
        return cues[-1] if cues else None

    def seek(self, animations: Sequence[Animation], before: float, time: float) -> None:
        """Put the timeline's clip to a time of the clock, and move the others on by as much."""
        with _posing():
            if clip := self._selected_clip(animations):
                state = ClipState.of(clip)
                before = state.clock_time(before)
            for one in (one for one in animations if one.playing):
                to = state.time_at(time) if one is clip else self._after(one, time - before)
                self._put(one, to)

    def step(self, animations: Sequence[Animation], seconds: float) -> None:
        """Move on those that are playing."""
        with _posing():
            self._select_started(animations)
            for animation in (one for one in animations if one.playing):
                self._put(animation, self._after(animation, seconds))
        changes.tell()

    def trigger(self, animations: Sequence[Animation], node: Node) -> None:
        """Start those that a click on a node starts, unless they are under way."""
        above = set(links.ancestors(node))
        for animation in (one for one in animations if not above.isdisjoint(one.triggers)):
            if not animation.playing or (
                not animation.loop and animation.time >= animation.duration
            ):
                animation.update(time=0, playing=True)

    def follow(self, animations: Sequence[Animation], report: dict[str, Any]) -> None:
        """Pose the scene as a browser has it, but for times that it has yet to hear of."""
        known = {a: own for a in animations if (own := report.get(str(number_of(a))))}
        with _posing():
            self._select_started(animations)
            for animation, own in known.items():
                if own["selected"] and own["moved"]:
                    self._selected = number_of(animation)
                self._following = animation
                try:
                    if own["chosen"]:
                        animation.play()
                    elif own["switched"]:
                        animation.playing = own["playing"]
                    is_current = own["serial"] == self._serials.get(animation, 0)
                    if is_current and (own["moved"] or own["time"] != animation.time):
                        animation.time = own["time"]
                finally:
                    self._following = None
        changes.tell()

    def state(self, animations: Sequence[Animation]) -> list[dict[str, Any]]:
        """The `_playheads` trait."""
        self._select_started(animations)
        names = "name", "time", "playing", "loop", "speed", "duration"
        return [
            {"id": number_of(one), "serial": self._serials.get(one, 0)}
            | {"pose": last_pose(one), "isOnClock": _is_on_clock(one)}
            | {n: getattr(one, n) for n in names}
            for one in animations
        ]

    def _selected_clip(self, animations: Sequence[Animation]) -> Animation | None:
        """The animation that the timeline shows, if it is playing and the clock gives its time."""
        self._select_started(animations)
        selected = [one for one in animations if number_of(one) == self._selected]
        clip = next(iter(selected or [one for one in animations if one.playing]), None)
        return clip if clip and clip.playing and _is_on_clock(clip) else None

    def _select_started(self, animations: Sequence[Animation]) -> None:
        """The timeline turns to an animation that has been started."""
        for animation in animations:
            if animation.playing and number_of(animation) in self._stopped:
                self._selected = number_of(animation)
        self._stopped = {number_of(one) for one in animations if not one.playing}

    def _after(self, animation: Animation, seconds: float) -> float:
        """An animation's time after some seconds of the clock, before it is wrapped or stopped."""
        now = animation.time, animation.speed
        left, exact = self._overrun.get(animation, (None, 0))
        return float((exact if left == now else animation.time) + seconds * animation.speed)

    def _put(self, animation: Animation, time: float) -> None:
        # A rounding error must not carry it past its end, and so back to its start.
        animation.time = animation.duration if math.isclose(time, animation.duration) else time
        if not animation.loop:
            self._overrun[animation] = (animation.time, animation.speed), time


def _is_on_clock(animation: Animation) -> bool:
    """Whether the view's time gives the animation's. A triggered one counts from its click."""
    return bool(animation.speed and animation.duration > 0 and not animation.triggers)


@contextmanager
def _posing() -> Iterator[None]:
    """Hold the lock while a view moves animations, which is no cue for any view's clock."""
    global _is_view_posing
    with changes.lock:
        before = _is_view_posing
        try:
            _is_view_posing = True
            yield
        finally:
            _is_view_posing = before
