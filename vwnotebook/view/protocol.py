"""The types of what a view exchanges with a browser. js/src/protocol.ts declares their keys."""

from typing import Any

State = dict[str, Any]
"""Values that are sent to a browser, by name. Each is JSON or bytes."""

Report = dict[str, Any]
"""A JSON object in which a browser reports input, or the progress of its clock."""

MimeBundle = dict[str, Any]
"""The representations of one notebook output, by MIME type."""
