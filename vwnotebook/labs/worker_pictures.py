"""The collection of the pictures that a cell shows in a worker, for a student's feedback."""

import base64
from collections.abc import Mapping

_MAX_PICTURES = 6  # This many are kept for each cell.
_MAX_ENCODED_LENGTH = 2**20  # A larger picture is left out.


class PictureCollector:
    """A list of a cell's pictures. It can stand for any output that a view fills in later."""

    def __init__(self) -> None:
        self.is_enabled = False
        self._pictures: list[str] = []

    def update(self, bundle: Mapping[str, object]) -> None:
        """Keep the PNG of an output's MIME bundle, if it has one."""
        png = bundle.get("image/png")
        if isinstance(png, bytes):
            png = base64.b64encode(png).decode()
        has_room = len(self._pictures) < _MAX_PICTURES
        is_wanted = self.is_enabled and has_room and png not in self._pictures
        if is_wanted and isinstance(png, str) and len(png) <= _MAX_ENCODED_LENGTH:
            self._pictures.append(png)

    def take(self) -> list[str]:
        """Return the pictures since the last call, in base 64."""
        pictures, self._pictures = self._pictures, []
        return pictures
