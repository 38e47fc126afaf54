"""A panel's title."""

from collections.abc import Callable
from typing import Any

from traitlets import Unicode

from ..sync.publisher import Part


class Heading(Part):
    """It also styles its panel, and takes what is typed beside a slider, which would clamp it."""

    description = Unicode().tag(sync=True)
    value = Unicode(help="Why the last entry was refused.").tag(sync=True)

    def __init__(self, title: str, on_entry: Callable[[str, str], None]) -> None:
        self._on_entry = on_entry
        super().__init__("heading", description=title)

    def _on_event(self, event: dict[str, Any], buffers: list[Any]) -> None:
        self._on_entry(event["label"], event["text"])
