"""The types of what travels between the kernel and a browser."""

from typing import Any

State = dict[str, object]
"""Values to send, by the keys that js/src/protocol.ts declares. Each is JSON or a byte buffer."""

Report = dict[str, Any]
"""A JSON object that a browser has sent."""
