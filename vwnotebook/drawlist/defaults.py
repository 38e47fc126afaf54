"""The default camera and background, under the names that their users still import."""

from .background import contrasting_background as backdrop
from .framing import first_camera, framing_camera, is_framing

__all__ = ["backdrop", "first_camera", "framing_camera", "is_framing"]
