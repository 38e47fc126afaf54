"""Playing a view's animations by its clock. js/src/animation/player.ts is the browser's side.

A clip is an Animation. The selected clip is the one that the view's timeline shows. A cue records
that a program has started a clip or assigned its time, so that the clock can follow.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..animation.animation import Animation, last_pose_number, sequence_of
from ..fields import changes
from ..scene.graph import links
from ..scene.nodes.node import Node
from .object_ids import id_of
from .protocol import Report, State

_TIME_TOLERANCE = 1e-6  # seconds

_is_view_posing = False  # It is read and written only under `changes.lock`.


class ClipState(NamedTuple):
    """An animation's time, and the settings that say how that time moves."""

    time: float
    speed: float
    duration: float
    loop: bool

    @classmethod
    def from_animation(cls, animation: Animation) -> "ClipState":
        """Return an animation's present state."""
        return cls(animation.time, animation.speed, animation.duration, animation.loop)

    def clip_time_at(self, clock_time: float) -> float:
        """Return the animation's time at a time of the clock, before it is wrapped or clamped."""
        start = self.duration if self.speed < 0 else 0
        return float(start + clock_time * self.speed)

    def matching_clock_time(self, present_time: float) -> float:
        """Return the clock's present time if that gives this pose, or else the first that does."""
        if self._is_pose_at(present_time):
            return present_time
        elapsed = self.duration - self.time if self.speed < 0 else self.time
        return float(elapsed / abs(self.speed))

    def _is_pose_at(self, clock_time: float) -> bool:
        """Return whether a time of the clock gives this pose."""
        clip_time = self.clip_time_at(clock_time)
        # In the first cycle, a loop's end is a different time from its start.
        is_first_cycle = self.speed > 0 and 0 <= clip_time <= self.duration
        if self.loop and not is_first_cycle:
            gap = abs(clip_time % self.duration - self.time)
            return gap < _TIME_TOLERANCE or self.duration - gap < _TIME_TOLERANCE

        clamped_time = min(max(clip_time, 0), self.duration)
        return abs(clamped_time - self.time) < _TIME_TOLERANCE


class _Overrun(NamedTuple):
    """How far a step took a clip that does not loop, so that a step back can undo it exactly."""

    clamped_time: float
    speed: float
    unclamped_time: float


class Playback:
    """The state of a view's animations.

    A browser plays them by itself, and reports how far it has got only when that matters.
    """

    def __init__(self) -> None:
        self.cues: WeakKeyDictionary[Animation, ClipState] = WeakKeyDictionary()
        """Where a program has started or put each clip, since the clock last followed a cue."""
        # Each count travels as "serial". A report returns it, which shows whether that is stale.
        self._time_assignment_counts: WeakKeyDictionary[Animation, int] = WeakKeyDictionary()
        self._overruns: WeakKeyDictionary[Animation, _Overrun] = WeakKeyDictionary()
        self._clip_set_by_browser: Animation | None = None  # only while a report is applied
        self._selected_id: int | None = None  # of the clip that was last started or scrubbed
        self._stopped_ids: set[int] = set()

    def on_change(self, change: changes.Change) -> None:
        """Record an assignment to an animation's time. A browser needs it even if it is equal."""
        clip = change.source
        if not isinstance(clip, Animation) or "time" not in change.names:
            return
        if clip is self._clip_set_by_browser:
            return

        self._time_assignment_counts[clip] = self._time_assignment_counts.get(clip, 0) + 1
        if not _is_view_posing and clip.playing and _is_on_clock(clip):
            self.cues.pop(clip, None)  # This keeps the cues in the order in which they came.
            self.cues[clip] = ClipState.from_animation(clip)

    def last_cue(self, animations: Sequence[Animation]) -> ClipState | None:
        """Return the cue of the selected clip, or the latest if no clip is playing any longer."""
        selected = self._update_selected_clip(animations)
        if selected is not None:
            return self.cues.get(selected)

        cues = [cue for clip, cue in self.cues.items() if clip in animations and not clip.playing]
        return cues[-1] if cues else None

    def seek(self, animations: Sequence[Animation], old_time: float, new_time: float) -> None:
        """Put the selected clip to a new time of the clock, and move other playing ones as far."""
        with _posing():
            selected = self._update_selected_clip(animations)
            if selected is not None:
                selected_state = ClipState.from_animation(selected)
                old_time = selected_state.matching_clock_time(old_time)

            for clip in animations:
                if not clip.playing:
                    continue
                if clip is selected:
                    self._set_time(clip, selected_state.clip_time_at(new_time))
                else:
                    self._set_time(clip, self._time_after(clip, new_time - old_time))

    def step(self, animations: Sequence[Animation], seconds: float) -> None:
        """Advance the playing animations by some seconds of the clock."""
        with _posing():
            self._select_newly_started(animations)
            for clip in animations:
                if clip.playing:
                    self._set_time(clip, self._time_after(clip, seconds))
        changes.run_outside_lock()

    def trigger(self, animations: Sequence[Animation], clicked_node: Node) -> None:
        """Start the animations that a click on a node triggers, unless they are under way."""
        ancestors = set(links.ancestors(clicked_node))
        for clip in animations:
            if ancestors.isdisjoint(clip.triggers):
                continue
            has_finished = not clip.loop and clip.time >= clip.duration
            if not clip.playing or has_finished:
                clip.update(time=0, playing=True)

    def apply_report(self, animations: Sequence[Animation], report: Report) -> None:
        """Pose the scene as a browser has it. `report` has an entry for each clip, by its id."""
        clip_reports = {clip: report.get(str(id_of(clip))) for clip in animations}
        with _posing():
            self._select_newly_started(animations)
            for clip, clip_report in clip_reports.items():
                if clip_report:
                    self._apply_clip_report(clip, clip_report)
        changes.run_outside_lock()

    def playheads(self, animations: Sequence[Animation]) -> list[State]:
        """Return each clip's time and play settings, which browsers receive as `_playheads`.

        Any newly started clip is selected first.
        """
        self._select_newly_started(animations)
        return [
            {
                "id": id_of(clip),
                "serial": self._time_assignment_counts.get(clip, 0),
                "pose": last_pose_number(clip),
                "isOnClock": _is_on_clock(clip),
                "name": clip.name,
                "time": clip.time,
                "playing": clip.playing,
                "loop": clip.loop,
                "speed": clip.speed,
                "duration": clip.duration,
                "fps": getattr(sequence_of(clip), "fps", None),
            }
            for clip in animations
        ]

    def _apply_clip_report(self, clip: Animation, report: Report) -> None:
        """Update one clip. Its time stays if it was assigned one that the browser has not seen.

        The report's flags say that the timeline shows the clip ("selected"), has posed it
        ("moved"), has started it from the menu ("chosen"), or has started or stopped it
        ("switched").
        """
        if report["selected"] and report["moved"]:
            self._selected_id = id_of(clip)

        self._clip_set_by_browser = clip
        try:
            if report["chosen"]:
                clip.play()
            elif report["switched"]:
                clip.playing = report["playing"]

            is_current = report["serial"] == self._time_assignment_counts.get(clip, 0)
            if is_current and (report["moved"] or report["time"] != clip.time):
                clip.time = report["time"]
        finally:
            self._clip_set_by_browser = None

    def _update_selected_clip(self, animations: Sequence[Animation]) -> Animation | None:
        """Select any newly started clip, and return the selected one if the clock is playing it."""
        self._select_newly_started(animations)
        candidates = [clip for clip in animations if id_of(clip) == self._selected_id]
        if not candidates:
            candidates = [clip for clip in animations if clip.playing]

        if candidates and candidates[0].playing and _is_on_clock(candidates[0]):
            return candidates[0]
        return None

    def _select_newly_started(self, animations: Sequence[Animation]) -> None:
        """Select a clip that has been started since the last call."""
        for clip in animations:
            if clip.playing and id_of(clip) in self._stopped_ids:
                self._selected_id = id_of(clip)
        self._stopped_ids = {id_of(clip) for clip in animations if not clip.playing}

    def _time_after(self, clip: Animation, seconds: float) -> float:
        """Return a clip's time after some seconds of the clock, before it is wrapped or clamped."""
        start = clip.time
        overrun = self._overruns.get(clip)
        if overrun and overrun.clamped_time == clip.time and overrun.speed == clip.speed:
            start = overrun.unclamped_time
        return float(start + seconds * clip.speed)

    def _set_time(self, clip: Animation, time: float) -> None:
        """Assign a clip's time, which the clip then wraps or clamps."""
        if clip.loop and sequence_of(clip):  # Its end is no pose, but the start of its first frame.
            is_at_start = abs(math.remainder(time, clip.duration)) < _TIME_TOLERANCE
            clip.time = 0 if is_at_start else time
        else:  # A rounding error must not carry the clip past its end, and so back to its start.
            clip.time = clip.duration if math.isclose(time, clip.duration) else time
        if not clip.loop:
            self._overruns[clip] = _Overrun(clip.time, clip.speed, time)


def _is_on_clock(clip: Animation) -> bool:
    """Return whether the view's time gives a clip's time. A triggered one counts from its click."""
    return clip.speed != 0 and clip.duration > 0 and not clip.triggers


@contextmanager
def _posing() -> Iterator[None]:
    """Hold `changes.lock` while a view moves animations, and keep those moves from making cues."""
    global _is_view_posing
    with changes.lock:
        was_posing = _is_view_posing
        try:
            _is_view_posing = True
            yield
        finally:
            _is_view_posing = was_posing
