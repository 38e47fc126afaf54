"""The base classes of the widgets whose state any thread may send."""

import functools
import uuid
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, ClassVar, NamedTuple

import anywidget
import ipywidgets

from ... import hosts
from ...view.page import STATIC
from ...view.protocol import Report, State
from ..closing import Closable
from .sender import sender

WITHHELD = "withheld"
"""What a reloaded page gets in place of a large buffer. It then asks for the buffer by itself."""
STOPPED = "stopped"
"""What a page gets in place of a large buffer whose sending was interrupted."""


class Transient(NamedTuple):
    """A large value, which a Publisher sends and does not keep."""

    value: object
    create: Callable[[], bytes]
    """Returns the buffer again, for whoever saves the widget's state."""


class ForReload(NamedTuple):
    """A value that a Publisher keeps for a page that reloads, and does not send."""

    value: object


class Publisher(ipywidgets.Widget):
    """A widget that can send state under any name, beside that of its traits.

    A subclass calls `_publish`. It may do so before this class's `__init__`, and the state then
    goes in the message that opens the widget.
    """

    @functools.cached_property
    def _published(self) -> State:
        """The latest value of each name that has been published."""
        return {}

    @functools.cached_property
    def _buffer_factories(self) -> dict[str, Callable[[], bytes]]:
        """The `create` of each name whose latest value was a Transient."""
        return {}

    @functools.cached_property
    def _unsent_names(self) -> set[str]:
        return set()

    if not TYPE_CHECKING:  # A type checker would otherwise accept any misspelt attribute.

        def __getattr__(self, name: str) -> object:
            """Return a published value. `ipywidgets.embed` reads the state as attributes."""
            if name in self._published:
                return self._published[name]
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

    def get_state(
        self, key: str | Iterable[str] | None = None, drop_defaults: bool = False
    ) -> State:
        """Return all that the browser is sent, as ipywidgets does when it reloads or saves.

        Parameters
        ----------
        key : str or iterable of str, optional
            The names to return. The default is all of them.
        drop_defaults : bool, default False
            Whether to leave out traits that have their default values. It is ignored if there is no
            `key`, since the defaults include the front end's code.

        Returns
        -------
        dict
            The values of the synced traits and the other state, by name.
        """
        published = self._published.copy()
        if key is None:
            all_traits: State = super().get_state(None, drop_defaults=False)
            return all_traits | published | self._transient_state()

        names = [key] if isinstance(key, str) else list(key)
        trait_names = [name for name in names if name not in published]
        traits: State = super().get_state(trait_names, drop_defaults)
        return traits | {name: published[name] for name in names if name in published}

    def _publish(self, state: State) -> None:
        """Record these values, and send the changed ones and all buffers in one message.

        The message also has any values that an interrupt kept an earlier call from sending.
        """
        published = self._published
        unsent_names = self._unsent_names
        for name, value in state.items():
            self._buffer_factories.pop(name, None)
            if isinstance(value, ForReload):
                published[name] = value.value
                continue
            if isinstance(value, Transient):
                value, self._buffer_factories[name] = value
            # Equal bytes are sent too, since a table's arrival makes the browser drop its patches.
            if isinstance(value, bytes) or name not in published or published[name] != value:
                unsent_names.add(name)
            published[name] = value

        if unsent_names and self.comm is not None:
            self.send_state(sorted(unsent_names))
        for name in unsent_names & self._buffer_factories.keys():
            published[name] = WITHHELD
        unsent_names.clear()

    def _transient_state(self) -> State:
        """Return the buffers that were not kept, unless they are for a page that is reloading.

        Such a page gets all widgets' state in one message, and asks again if that is slow to come.
        """
        factories = self._buffer_factories.copy()
        if hosts.current().is_restoring_widgets:
            return dict.fromkeys(factories, WITHHELD)
        return {name: create() for name, create in factories.items()}

    def _forget_state(self) -> None:
        self._published.clear()
        self._buffer_factories.clear()


class FrontEndWidget(Publisher, Closable, anywidget.AnyWidget):
    """A widget that this package's front end draws, rather than that of ipywidgets."""

    _cell_context: Callable[[], AbstractContextManager[object]] = nullcontext
    _default_layout: ipywidgets.Layout | None = None  # It is closed along with the widget.

    def __init__(self, **traits: object) -> None:
        sender.flush_after_cells()
        self._cell_context = hosts.current().this_cell()
        # By this id, js/src/connection.ts finds the model behind anywidget's stand-in for it.
        model_id = traits.setdefault("model_id", uuid.uuid4().hex)
        self._publish({"_id": model_id})
        self.add_class("vw-widget")  # Before the widget opens, this costs no message.
        super().__init__(**traits)
        if "layout" not in traits:
            self._default_layout = self.layout

    def close(self) -> None:
        """Take the widget off the page, and free its state."""
        layout = self._default_layout
        self._default_layout = None
        super().close()
        self._forget_state()
        if layout is not None:
            layout.close()

    def _handle_msg(self, message: Report) -> None:
        """Handle each message from the browser as work of the cell that made the widget.

        ipywidgets has no public hook that surrounds every kind of message.
        """
        with self._cell_context():
            super()._handle_msg(message)


class HtmlWidget(FrontEndWidget):
    """A small widget that needs no WebGL. js/src/parts/ has a file for each kind."""

    control_kind: ClassVar[str | None] = None
    """If the widget works only among ipywidgets' controls, its name in js/src/parts/sheet.ts."""

    _esm = (STATIC / "parts.js").read_text("utf-8")

    def __init__(self, kind: str, **traits: object) -> None:
        self._publish({"_kind": kind})
        super().__init__(**traits)
        self.on_msg(lambda _widget, event, buffers: self._on_event(event, buffers))

    def _on_event(self, event: Report, buffers: list[memoryview]) -> None:
        """Handle a message from the browser, and the binary buffers that came with it."""
