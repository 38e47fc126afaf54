"""What a kernel's views share: the front end's code, and their meshes and textures."""

import hashlib
from typing import Any

import anywidget
import ipywidgets
from traitlets import Instance, Unicode

from ...view.page import STATIC
from ...view.wire.store import Store
from .sender import sender


class Publisher(ipywidgets.Widget):
    """A widget with state beside its traits, under any names, which any thread may send."""

    @property
    def _published(self) -> dict[str, Any]:
        state: dict[str, Any] = self.__dict__.setdefault("_state", {})
        return state

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any:
        """The traits and the rest, so that reloading and saving need no further code."""
        published = self._published.copy()
        if key is None:
            return super().get_state(None, drop_defaults) | published
        keys = [key] if isinstance(key, str) else list(key)
        traits = super().get_state([k for k in keys if k not in published], drop_defaults)
        return traits | {k: published[k] for k in keys if k in published}

    def _publish(self, state: dict[str, Any]) -> None:
        """Send what differs in one message, with anything that an interrupt kept from leaving."""
        published, unsent = self._published, self.__dict__.setdefault("_unsent", set())
        for name, value in state.items():
            # The browser takes a table that is sent again as a new start, even if it is the same.
            if isinstance(value, bytes) or published.get(name, self) != value:
                unsent.add(name)
        published.update(state)
        if unsent and self.comm is not None:
            self.send_state(sorted(unsent))
        unsent.clear()


class Bundle(Publisher):
    """A widget with no view. A kernel has one, so each thing in it is sent and saved once."""

    code = Unicode().tag(sync=True)
    digest = Unicode().tag(sync=True)

    _shared: "Bundle | None" = None

    def __init__(self) -> None:
        code = (STATIC / "bundle.js").read_text("utf-8")
        self.store = Store()
        super().__init__(code=code, digest=hashlib.sha256(code.encode()).hexdigest())

    @classmethod
    def shared(cls) -> "Bundle":
        """The one of this kernel."""
        if cls._shared is None or cls._shared.comm is None:
            cls._shared = cls()
        return cls._shared

    def send_store(self) -> None:
        """Send what has changed in the store."""
        self._publish(self.store.news())


class BundledWidget(Publisher, anywidget.AnyWidget):
    """A widget that the bundle draws."""

    _esm = (STATIC / "stub.js").read_text("utf-8")
    _bundle = Instance(Bundle).tag(sync=True, **ipywidgets.widget_serialization)

    def __init__(self, **traits: Any) -> None:
        sender.start()
        super().__init__(_bundle=Bundle.shared(), **traits)

    def close(self) -> None:
        """Take the widget off the page, and free it."""
        layout = self._trait_values.get("layout")
        super().close()
        self._published.clear()
        if layout is not None:
            layout.close()
