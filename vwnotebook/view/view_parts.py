"""The interface through which a browser is connected to a View."""

from collections.abc import Callable
from dataclasses import dataclass

from ..drawlist.draw_list import DrawList
from .clock import Clock
from .console import Console
from .input_dispatcher import InputDispatcher
from .playback import Playback
from .protocol import State
from .renderer import Renderer
from .wire.camera import CameraLink


@dataclass(frozen=True)
class ViewParts:
    """What is needed to drive a View from a browser, beyond the View's public methods."""

    console: Console
    input: InputDispatcher
    clock: Clock
    playback: Playback
    renderer: Renderer
    get_camera_link: Callable[[], CameraLink]
    """Return what keeps the active camera in step with browsers. It changes with the camera."""
    get_state: Callable[[DrawList, CameraLink], State]
    """Return the state of the camera, clock, animations and settings, for a browser."""
