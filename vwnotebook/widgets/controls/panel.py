"""Controls bound both ways to the fields of one object."""

import functools
import html
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ...fields import changes
from ...fields.field import FieldError
from ..sync.sender import sender
from .inputs import Box, Markup

WIDTH = "310px"
# ipywidgets' own variables, set smaller inside a panel.
_COMPACT = """<style>.vw-panel { --jp-widgets-inline-height: 20px; --jp-widgets-font-size: 12px;
  font-size: 12px; } .vw-panel > * { flex-shrink: 0; }
.vw-panel .widget-readout { min-width: 52px; max-width: 110px; }
.vw-panel .widget-inline-hbox .widget-label { margin-right: 4px; }
.vw-panel .widget-colorpicker.concise input { min-width: 0; width: 26px; flex: none; }
.vw-panel .widget-checkbox label { display: flex; align-items: center; gap: 4px; }
.vw-panel .widget-checkbox input { margin: 0; }
.vw-panel .widget-checkbox span:not(:empty) { min-width: 42px; }
.vw-panel .jupyter-button { line-height: 20px; }</style>"""


@dataclass
class Binding:
    """A control, and how to read and write what it stands for."""

    control: Any
    read: Callable[[], Any]
    write: Callable[[Any], object]


class Panel(Box):
    """What `sliders` returns. `panel["azimuth"]` is the control with that label."""

    def __init__(self, thing: Any, title: str, rows: Iterable[list[Any]]) -> None:
        """Each row is a list of Bindings and plain widgets."""
        sender.start()
        self._thing = thing
        self._bindings: list[Binding] = []
        self._controls: dict[str, Any] = {}
        self._local = threading.local()
        lines = [
            Markup(f'{_COMPACT}<b class="tex2jax_ignore mathjax_ignore">{html.escape(title)}</b>')
        ]
        for row in rows:
            self._bindings += [item for item in row if isinstance(item, Binding)]
            controls = [item.control if isinstance(item, Binding) else item for item in row]
            self._controls |= {control.description: control for control in controls}
            lines.append(controls[0] if len(row) == 1 else Box(*controls, flex_flow="row wrap"))
        super().__init__(*lines, flex_flow="column", width=WIDTH, max_width="100%", flex="0 0 auto")
        self.add_class("vw-panel")
        self._show()
        for binding in self._bindings:
            binding.control.observe(self._writer(binding), "value")
        changes.listen(self._note)
        sender.flush()

    def __getitem__(self, label: str) -> Any:
        if label not in self._controls:
            raise KeyError(
                f"no control is labelled {label!r}; there are {', '.join(self._controls)}"
            )
        return self._controls[label]

    def __repr__(self) -> str:
        return f"Panel({', '.join(self._controls)})"

    def close(self) -> None:
        """Close the controls, and let go of the object."""
        changes.ignore(self._note)
        for binding in self.__dict__.pop("_bindings", ()):
            binding.control.unobserve_all("value")
        self._thing = None
        super().close()

    def _note(self, change: changes.Change) -> None:
        if change.source is self._thing:
            changes.tell(functools.partial(self._show, getattr(self._local, "writing", None)))

    def _show(self, but: Binding | None = None) -> None:
        """Bring the controls up to date, except the one that the change came from."""
        self._local.showing = True
        try:
            for binding in self.__dict__.get("_bindings", ()):
                if binding is not but and (value := binding.read()) != binding.control.value:
                    binding.control.show(value)
        finally:
            self._local.showing = False

    def _writer(self, binding: Binding) -> Callable[[Any], None]:
        def write(change: Any) -> None:
            if getattr(self._local, "showing", False):
                return
            self._local.writing = binding
            try:
                binding.write(change.new)
            except FieldError:  # such as near passing far
                self._show()
            finally:
                self._local.writing = None
            sender.flush_if_due()

        return write
