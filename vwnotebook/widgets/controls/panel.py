"""Controls bound both ways to the fields of one object."""

import functools
import html
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ...fields import changes
from ...scene.nodes.shape import Shape
from ..listening import Listening
from ..still import Still, display_with_stills
from ..sync.sender import sender
from .boxes import Box
from .fitted_planes import FittedPlanes
from .heading import Heading
from .ranged import Ranged

WIDTH = "310px"


@dataclass
class Binding:
    """A control, and how to read and write what it stands for."""

    control: Any
    read: Callable[[], Any]
    write: Callable[[Any], object]
    span: Callable[[], tuple[float, float]] | None = None
    """Returns a slider's ends, if they follow the object."""


class Panel(Listening, Box):
    """What `sliders` returns. `panel["azimuth"]` is the control with that label."""

    _is_handed_out = True

    def __init__(
        self, thing: Any, title: str, rows: Iterable[list[Any]], planes: FittedPlanes | None = None
    ) -> None:
        """Each row is a list of Bindings and plain widgets. Some of them may read `planes`."""
        sender.start()
        self._thing, self._planes = thing, planes
        self._bindings: list[Binding] = []
        self._controls: dict[str, Any] = {}
        self._local = threading.local()
        self._heading = Heading(title, self._slider)
        lines: list[Any] = [self._heading]
        for row in rows:
            self._bindings += [item for item in row if isinstance(item, Binding)]
            controls = [item.control if isinstance(item, Binding) else item for item in row]
            self._controls |= {control.description: control for control in controls}
            lines.append(controls[0] if len(row) == 1 else Box(*controls, flex_flow="row wrap"))
        size = {"width": WIDTH, "max_width": "100%", "flex": "0 0 auto", "align_self": "flex-start"}
        super().__init__(*lines, flex_flow="column", **size)
        self.add_class("vw-panel")
        self._still = Still(self, self._table)
        self.add_class(self._still.live_class)
        self._show()
        for binding in self._bindings:
            if isinstance(binding.control, Ranged):
                binding.control.enter = functools.partial(self._enter, binding)
            binding.control.observe(functools.partial(self._moved, binding), "value")
        if planes:
            planes.watch(self.refresh)
        self._listen()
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
        for binding in self.__dict__.pop("_bindings", ()):
            binding.control.unobserve_all("value")
            vars(binding.control).pop("enter", None)
        self._thing = self._planes = None
        super().close()

    def refresh(self) -> None:
        """Read every value again."""
        changes.tell(self._show)

    def _ipython_display_(self) -> None:
        display_with_stills(self, repr(self))

    def _table(self) -> dict[str, str]:
        rows = [(b.control.description, _text(b.control.value)) for b in self._bindings]
        cells = "".join(f"<tr><td>{html.escape(a)}<td>{html.escape(b)}" for a, b in rows)
        title = self._heading.description
        head = f'<tr><th colspan="2">{html.escape(title)}'
        return {
            "text/html": f'<table class="tex2jax_ignore mathjax_ignore">{head}{cells}</table>',
            "text/plain": "\n".join([title, *(f"  {a}: {b}" for a, b in rows)]),
        }

    def _slider(self, label: str) -> Ranged | None:
        """The slider that has a label now, since the user may have changed it."""
        controls = (binding.control for binding in self.__dict__.get("_bindings", ()))
        return next((c for c in controls if isinstance(c, Ranged) and c.description == label), None)

    def _enter(self, binding: Binding, text: str) -> None:
        try:
            number = float(text.replace("\N{MINUS SIGN}", "-"))
        except ValueError:
            self._heading.refuse(f"{text!r} is not a number")
            return
        self._write(binding, int(number) if number.is_integer() else number)
        self._show()

    def _note(self, change: changes.Change) -> None:
        if self._planes:
            self._planes.note(change)
        if change.source is self._thing:
            if self._heading.value:
                changes.tell(functools.partial(self._heading.on_fields_changed, change.names))
            # Only the first change is the control's own. Another is an observer's correction.
            changes.tell(functools.partial(self._show, vars(self._local).pop("writing", None)))
        elif isinstance(self._thing, Shape) and change.source is self._thing.geometry:
            self.refresh()  # a mesh's data may be the shape's scalars

    def _show(self, but: Binding | None = None) -> None:
        """Bring the controls up to date, except the one that the change came from."""
        self._still.invalidate()
        was_showing, self._local.showing = getattr(self._local, "showing", False), True
        try:
            for binding in self.__dict__.get("_bindings", ()):
                if binding is not but and (value := binding.read()) != binding.control.value:
                    binding.control.show(value)
                if binding.span and binding is not but:
                    binding.control.set_range(*binding.span())
        finally:
            self._local.showing = was_showing

    def _moved(self, binding: Binding, change: Any) -> None:
        if not getattr(self._local, "showing", False):
            self._local.writing = binding
            try:
                self._write(binding, change.new)
            finally:
                self._local.writing = None
            sender.flush_if_due()

    def _write(self, binding: Binding, value: Any) -> None:
        try:
            binding.write(value)
            self._heading.value = ""
        except ValueError as error:  # such as near passing far
            self._heading.refuse(str(error))
            self._show()


def _text(value: Any) -> str:
    return f"{value:.4g}" if isinstance(value, float) else str(value)
