"""The numbers that define the studio and paper looks. js/generate.py copies them."""

from typing import Any

STUDIO: dict[str, Any] = {}
