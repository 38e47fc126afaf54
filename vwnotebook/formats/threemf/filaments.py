"""The colours of filaments in the projects of Bambu Studio and OrcaSlicer.

Those slicers write no 3MF colours. They number the filaments from 1, and keep the numbers aside.
"""

import json
from collections import Counter
from contextlib import suppress

from ...fields import values
from ..errors import LimitError
from ..markup import find_all, parse_xml
from ..zip_archive import ZipArchive

_PROJECT_SETTINGS = "Metadata/project_settings.config"
_MODEL_SETTINGS = "Metadata/model_settings.config"


class Filaments:
    """A project's filaments, and the names and filaments of its objects and of their parts."""

    def __init__(self, archive: ZipArchive) -> None:
        self.colors: dict[int, values.Color] = {}
        """The colour of each filament, by its number."""
        self._metadata: dict[tuple[str, ...], dict[str, str]] = {}
        if _PROJECT_SETTINGS not in archive or _MODEL_SETTINGS not in archive:
            return
        try:
            colors = json.loads(archive.read_bytes(_PROJECT_SETTINGS))["filament_colour"]
            self.colors = {
                number: (*values.color(color)[:3], 1) for number, color in enumerate(colors, 1)
            }
            self._read_metadata(archive)
        except LimitError:
            raise
        except (ValueError, KeyError, TypeError):
            archive.context.note("The slicer's colours cannot be read.")

    def _read_metadata(self, archive: ZipArchive) -> None:
        context = archive.context
        root = parse_xml(
            context, context.path, [archive.read_bytes(_MODEL_SETTINGS)], _MODEL_SETTINGS
        )
        for owner in find_all(root, "object"):
            for element in owner, *find_all(owner, "part"):
                key = (
                    (owner.get("id"),) if element is owner else (owner.get("id"), element.get("id"))
                )
                entries = find_all(element, "metadata")
                self._metadata[key] = {
                    entry.get("key"): entry.get("value", "") for entry in entries
                }

    def name_of(self, *ids: str) -> str | None:
        """Return the name of an object, or of one of its parts."""
        return self._metadata.get(ids, {}).get("name")

    def color_of(self, *ids: str) -> values.Color | None:
        """Return the colour of an object's filament, or of that of one of its parts."""
        for key in ids, ids[:1]:
            with suppress(KeyError, ValueError):
                return self.colors[int(self._metadata[key]["extruder"])]
        return None


def painted_filament(code: str) -> int:
    """Return the filament that most of a painted triangle's pieces have, or 0 for its object's.

    The code is a tree, read a hex digit at a time from its end. A digit's low two bits are 0 for
    a piece that is not split further. Its high two then have the filament, or 3 if the next digit
    has that less 3.
    """
    digits = (int(digit, 16) for digit in reversed(code))
    pieces = Counter(
        digit >> 2 if digit >> 2 < 3 else 3 + next(digits, 0) for digit in digits if not digit & 3
    )
    return max(pieces, key=pieces.__getitem__, default=0)
