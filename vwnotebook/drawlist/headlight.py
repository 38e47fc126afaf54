"""The light that moves with the eye."""

from ..scene.nodes.light import Light
from ..scene.nodes.node import unregister
from .look import Look
from .studio import STUDIO

_ALONG_LINE_OF_SIGHT = (0.0, 0.0, 1.0, 0.0)
_FROM_UPPER_LEFT = (*STUDIO["key_direction"], 0.0)


class Headlight(Light):
    """A light in eye coordinates, which is in no scene.

    It shines along the line of sight. In the studio look it is the key light, and shines from the
    upper left. A `position` that the user gives it holds in every look.
    """

    _default_position: tuple[float, ...] = _ALONG_LINE_OF_SIGHT
    _has_own_position = False

    def aim(self, look: Look, *, quietly: bool) -> bool:
        """Move to the look's own position, unless the user has chosen one. Return whether it moved.

        With `quietly`, no view or observer is told.
        """
        position = _FROM_UPPER_LEFT if look.is_studio else _ALONG_LINE_OF_SIGHT
        self._has_own_position |= self.position != self._default_position
        moves = position != self._default_position and not self._has_own_position
        self._default_position = position
        if moves and quietly:
            self._commit_quietly({"position": position})
        elif moves:
            self.position = position
        return moves


def new_headlight() -> Headlight:
    """Return a light that shines along the line of sight, in eye coordinates."""
    return unregister(Headlight(name="headlight"))
