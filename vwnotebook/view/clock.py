"""A view's clock, which gives the time to both frame handlers and shaders."""

from collections.abc import Callable

from .protocol import Report, State

FRAME_RATE = 60  # frames per second, where no browser sets the pace
MAX_FRAME_SECONDS = 0.25  # seconds; after a longer gap, an animation continues rather than jumps


class Clock:
    """The time of a view, in seconds, and whether and how fast it runs.

    The clock does not run by itself. A browser runs it on from where it was last `set`, and
    reports its frames back. Each `set` raises a counter, the epoch. A report carries the epoch
    that its browser last saw, so one from before the latest `set` can be recognised.
    """

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.time = 0.0
        self.paused = False
        self.speed = 1.0
        self.state: State = {"epoch": 0, "time": 0.0, "paused": False, "speed": 1.0}
        """The value that browsers receive as `_clock`."""
        self._last_set = {"epoch": 0, "time": 0.0}
        self._on_change = on_change

    def set(self, time: float | None, paused: bool, report_id: object = None) -> None:
        """Set the clock here and in every browser. If `time` is None, each keeps its own time.

        `report_id` identifies the browser's report that asked for this, if one did.
        """
        epoch = self.state["epoch"] + 1
        self.paused = paused
        if time is not None:
            self.time = time
            self._last_set = {"epoch": epoch, "time": time}

        self.state = {
            "epoch": epoch,
            "lastSet": self._last_set,  # A browser may be sent only the later of two states.
            "time": time,
            "paused": paused,
            "speed": self.speed,
            "answers": report_id,  # the report that this state is the reply to
        }
        self._on_change()

    def apply_timeline_report(self, report: Report, *, has_frame_handlers: bool) -> None:
        """Take the speed, time and pause state from a browser's timeline.

        A report that only answers an older `set` is ignored.
        """
        if not report["byUser"] and report["epoch"] != self.state["epoch"]:
            return

        self.speed = report["speed"]
        # Frame handlers have seen the time only as far as their last frame.
        if report["scrubbed"] or not has_frame_handlers:
            self.time = report["time"]

        browser_runs_alone = not report["paused"] and not has_frame_handlers
        time = None if browser_runs_alone else self.time
        self.set(time, paused=report["paused"], report_id=report.get("id"))

    def adopt_browser_time(self, report: Report) -> None:
        """Take the time of a browser that runs the clock by itself, unless it was set since."""
        if report.get("epoch") == self.state["epoch"]:
            self.time = report["time"]

    def advance_to_frame(self, epoch: int, time: float) -> float:
        """Advance to the time of a browser's frame, and return the step in seconds.

        The step is 0 if that frame is out of date.
        """
        step = time - self.time
        # A frame is a little behind if another tab has already reported this time.
        is_already_reported = -MAX_FRAME_SECONDS < step <= 0
        if epoch != self.state["epoch"] or is_already_reported:
            return 0

        if 0 < step <= MAX_FRAME_SECONDS * max(self.speed, 1):
            self.time = time
            return step

        # The kernel was busy, or the page has been reloaded.
        step = MAX_FRAME_SECONDS if step > 0 else 1 / FRAME_RATE
        self.set(self.time + step, self.paused)
        return step
