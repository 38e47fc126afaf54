"""A view's animations, which its clock moves on. js/src/animation/player.ts is the other side."""

import weakref
from collections.abc import Sequence
from typing import Any

from ..animation.animation import Animation
from ..fields import changes
from ..scene import links
from ..scene.node import Node
from .numbering import number_of


class Playback:
    """A browser plays by itself, and says where it has got to only when that matters."""

    def __init__(self) -> None:
        self._serials: weakref.WeakKeyDictionary[Animation, int] = weakref.WeakKeyDictionary()
        self._following: Animation | None = None
        # How far past its end a step took one, so that a step back undoes that.
        self._overrun: weakref.WeakKeyDictionary[Animation, Any] = weakref.WeakKeyDictionary()

    def note(self, change: changes.Change) -> None:
        """A time that is assigned here is news to the browser, even if it is the same one."""
        source = change.source
        if (
            isinstance(source, Animation)
            and "time" in change.names
            and source is not self._following
        ):
            self._serials[source] = self._serials.get(source, 0) + 1

    def step(self, animations: Sequence[Animation], seconds: float) -> None:
        """Move on those that are playing."""
        with changes.lock:
            for animation in (one for one in animations if one.playing):
                now = animation.time, animation.speed
                left, exact = self._overrun.get(animation, (None, 0))
                animation.time = exact = (exact if left == now else now[0]) + seconds * now[1]
                if not animation.loop:
                    self._overrun[animation] = (animation.time, animation.speed), exact
        changes.tell()

    def trigger(self, animations: Sequence[Animation], node: Node) -> None:
        """Start those that a click on a node starts, unless they are under way."""
        above = set(links.lineage(node))
        for animation in (one for one in animations if not above.isdisjoint(one.triggers)):
            if not animation.playing or (
                not animation.loop and animation.time >= animation.duration
            ):
                animation.update(time=0, playing=True)

    def follow(self, animations: Sequence[Animation], report: dict[str, Any]) -> None:
        """Pose the scene as a browser has it, but for times that it has yet to hear of."""
        known = {a: own for a in animations if (own := report.get(str(number_of(a))))}
        with changes.lock:
            for animation, own in known.items():
                self._following = animation
                try:
                    if own["chosen"]:
                        animation.play()
                    elif own["switched"]:
                        animation.playing = own["playing"]
                    if (
                        own["serial"] == self._serials.get(animation, 0)
                        and own["time"] != animation.time
                    ):
                        animation.time = own["time"]
                finally:
                    self._following = None
        changes.tell()

    def state(self, animations: Sequence[Animation]) -> list[dict[str, Any]]:
        """The `_playheads` trait."""
        names = "name", "time", "playing", "loop", "speed", "duration"
        return [
            {"id": number_of(one), "serial": self._serials.get(one, 0)}
            | {n: getattr(one, n) for n in names}
            for one in animations
        ]
