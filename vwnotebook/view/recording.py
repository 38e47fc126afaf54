"""Recording a sequence of frames as a GIF or MP4 file."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from PIL import Image

from ..animation.animation import Animation, sequence_of
from ..fields import values
from ..frame import Frame, on_white
from .gif import write_gif
from .mp4 import write_mp4

WRITERS = {".gif": write_gif, ".mp4": write_mp4}
_MAX_SECONDS = 60
_MAX_FPS = 50
_DEFAULT_SECONDS = 4.0
_DEFAULT_FPS = 20.0


def recording_length(
    animations: Iterable[Animation], seconds: float | None, fps: float | None
) -> tuple[float, float]:
    """Return the seconds and the frame rate of a film. Those that are None suit its animations.

    A sequence that plays is recorded once through, and frame for frame if it can be.
    """
    clips = [clip for clip in animations if clip.playing and clip.speed and sequence_of(clip)]
    default_seconds, default_fps = _DEFAULT_SECONDS, _DEFAULT_FPS
    if clips:
        longest = max(clips, key=lambda clip: clip.duration / abs(clip.speed))
        default_seconds = longest.duration / abs(longest.speed)
        default_fps = min(max(sequence_of(longest).fps * abs(longest.speed), 1), _MAX_FPS)
    if seconds is None and default_seconds >= _MAX_SECONDS:
        raise ValueError(
            f"the sequence lasts {default_seconds:g} s, and a recording must be below "
            f"{_MAX_SECONDS} s; give `seconds`, or raise the sequence's `fps`"
        )
    return default_seconds if seconds is None else seconds, default_fps if fps is None else fps


def write_recording(
    path: Path, seconds: float, fps: float, draw_frame: Callable[[int, int], Frame]
) -> None:
    """Write the frames that `draw_frame(index, frame_count)` returns, over a white background."""
    duration = values.Between(0, _MAX_SECONDS, inclusive=False)(seconds)
    frame_rate = values.Between(1, _MAX_FPS)(fps)
    frame_count = max(round(duration * frame_rate), 1)

    def images() -> Iterator[Image.Image]:
        for index in range(frame_count):
            yield on_white(draw_frame(index, frame_count).image)

    write = WRITERS[path.suffix.lower()]
    write(path, images(), fps)
