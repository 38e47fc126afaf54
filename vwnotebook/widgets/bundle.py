"""The front end's code, sent once however many widgets use it."""

import hashlib
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
from traitlets import Instance, Unicode

from .sync import throttle

STATIC = Path(__file__).parent / "static"


class Bundle(ipywidgets.Widget):
    """A widget with no view, which only carries the code."""

    code = Unicode().tag(sync=True)
    digest = Unicode().tag(sync=True)

    _shared: "Bundle | None" = None

    @classmethod
    def shared(cls) -> "Bundle":
        """The one of this kernel."""
        if cls._shared is None or cls._shared.comm is None:
            code = (STATIC / "bundle.js").read_text("utf-8")
            cls._shared = cls(code=code, digest=hashlib.sha256(code.encode()).hexdigest())
        return cls._shared


class BundledWidget(anywidget.AnyWidget):
    """A widget that the bundle draws."""

    _esm = (STATIC / "stub.js").read_text("utf-8")
    _bundle = Instance(Bundle).tag(sync=True, **ipywidgets.widget_serialization)

    def __init__(self, **traits: Any) -> None:
        throttle.start()
        super().__init__(_bundle=Bundle.shared(), **traits)

    def _publish(self, state: dict[str, Any]) -> None:
        """Send new values of traits in one message, from any thread."""
        self._trait_values.update(state)
        if state and self.comm is not None:
            self.send_state(state)

    def close(self) -> None:
        """Take the widget off the page, and free it."""
        layout = self._trait_values.get("layout")
        super().close()
        if layout is not None:
            layout.close()
