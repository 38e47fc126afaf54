"""A panel of controls that are bound both ways to the fields of one object."""

import functools
import html
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import ipywidgets
from traitlets import Bunch

from ...fields import changes
from ...scene.nodes.shape import Shape
from ...view.page import Control, PageBuilder
from ...view.protocol import MimeBundle
from ...view.wire import targets
from ..change_listener import ChangeListener
from ..pages import describe_panel
from ..state_sender import announce_target
from ..still import Still, display_with_stills
from ..sync.sender import sender
from .boxes import Box
from .fitted_planes import FittedPlanes
from .heading import Heading
from .inputs import Button, ColorPicker, ThrottledWidget
from .rules import FieldPart, Rule, rule_for
from .slider_widgets import BaseSlider

PANEL_WIDTH = "310px"
_FOLDED_CLASS = "vw-folded"  # The browser unfolds these rows itself, so it works while a cell runs.


@dataclass
class Binding:
    """A control, with the functions that read and write the value that it stands for."""

    control: ThrottledWidget
    read: Callable[[], object]
    write: Callable[[Any], object]
    read_range: Callable[[], tuple[float, float]] | None = None
    """A function that returns a slider's ends, if they follow the object."""
    part: FieldPart | None = None
    """The part of the object that the control writes, if a browser may be able to do the same."""
    is_logarithmic: Callable[[], bool] | None = None
    """A function that tells whether a slider's handle is to move on a logarithmic scale."""


Row = list[Binding | ThrottledWidget]
"""One row of a panel. A control with no binding is a button or a line of text."""


class FoldingRow(NamedTuple):
    """A row that shows only under the heading's "more" button while `is_folded()` is true."""

    row: Row
    is_folded: Callable[[], bool]


class _ThreadState(threading.local):
    """What one thread is in the middle of doing to a panel."""

    is_updating_controls = False
    writing_binding: Binding | None = None
    """The binding whose control's new value is being written to the object."""


class Panel(ChangeListener, Box):
    """The controls that `sliders` returns. `panel["azimuth"]` is the control with that label."""

    _shares_layout = False
    _bindings: Sequence[Binding] = ()
    _folding_widgets: Sequence[tuple[ipywidgets.Widget, Callable[[], bool]]] = ()

    def __init__(
        self,
        target: object,
        title: str,
        rows: Iterable[Row | FoldingRow],
        fitted_planes: FittedPlanes | None = None,
    ) -> None:
        """`target` is the object to follow. Some of the bindings may read `fitted_planes`."""
        sender.flush_after_cells()
        self._target = target
        self._fitted_planes = fitted_planes
        self._controls_by_label: dict[str, ThrottledWidget] = {}
        self._thread_state = _ThreadState()
        row_widgets = [self._add_row(row) for row in rows]
        self._heading = Heading(title, self._find_control, self._rules_by_label())
        super().__init__(
            self._heading,
            *row_widgets,
            flex_flow="column",
            width=PANEL_WIDTH,
            max_width="100%",
            flex="0 0 auto",
            align_self="flex-start",
        )
        self.add_class("vw-panel")
        self._still = Still(self, self._table_of_values)
        self.add_class(self._still.live_class)

        self._update_controls()
        for binding in self._bindings:
            if isinstance(binding.control, BaseSlider):
                binding.control.on_text = functools.partial(self._on_text_entered, binding)
            binding.control.observe(functools.partial(self._on_control_changed, binding), "value")
            binding.control.observe(self._on_label_changed, "description")
        self._register_target()
        if fitted_planes is not None:
            fitted_planes.observe(self.refresh)
        self._start_listening()
        sender.flush()

    def __getitem__(self, label: str) -> ipywidgets.Widget:
        if label not in self._controls_by_label:
            labels = ", ".join(self._controls_by_label)
            raise KeyError(f"no control is labelled {label!r}; there are {labels}")
        return self._controls_by_label[label]

    def __repr__(self) -> str:
        return f"Panel({', '.join(self._controls_by_label)})"

    def close(self) -> None:
        """Close the controls, and release the object that they control."""
        bindings = self._bindings
        self._bindings = ()
        self._folding_widgets = ()
        for binding in bindings:
            binding.control.unobserve_all("value")
            binding.control.unobserve_all("description")
            if isinstance(binding.control, BaseSlider):
                binding.control.on_text = None

        targets.unregister(self)
        self._target = None
        self._fitted_planes = None
        super().close()

    def refresh(self) -> None:
        """Read every control's value from the object again."""
        changes.run_outside_lock(self._update_controls)

    def rule_of(self, control: ipywidgets.Widget) -> Rule | None:
        """Return the JSON with which a browser applies a control's value with no kernel.

        Parameters
        ----------
        control : Widget
            One of the panel's controls, such as `panel["azimuth"]`.

        Returns
        -------
        dict or None
            The rule, or None if the control needs Python.
        """
        for binding in self._bindings:
            if binding.control is control:
                return self._rule_of_binding(binding)
        is_reset = isinstance(control, Button) and control is self._controls_by_label.get("reset")
        return rule_for(self._target, FieldPart("reset")) if is_reset else None

    def _ipython_display_(self) -> None:
        display_with_stills(self, repr(self))

    def _describe_for_page_(self, page: PageBuilder) -> Control:
        return describe_panel(self, page, self.rule_of)

    def _add_row(self, row: Row | FoldingRow) -> ipywidgets.Widget:
        """Register a row's bindings and controls, and return the widget that shows the row."""
        if isinstance(row, FoldingRow):
            widget = self._add_row(row.row)
            self._folding_widgets = [*self._folding_widgets, (widget, row.is_folded)]
            return widget

        controls = [item.control if isinstance(item, Binding) else item for item in row]
        self._bindings = [*self._bindings, *(item for item in row if isinstance(item, Binding))]
        self._controls_by_label |= {
            control.description: control for control in controls if control.description
        }
        return controls[0] if len(controls) == 1 else Box(*controls, flex_flow="row wrap")

    def _table_of_values(self) -> MimeBundle:
        """Return a table of the labels and values, which the notebook shows without a kernel."""
        title = self._heading.description
        html_rows = [f'<tr><th colspan="2">{html.escape(title)}']
        text_lines = [title]
        for binding in self._bindings:
            label = binding.control.description
            value = _format_value(binding.control.value)
            html_rows.append(f"<tr><td>{html.escape(label)}<td>{html.escape(value)}")
            text_lines.append(f"  {label}: {value}")

        table = f'<table class="tex2jax_ignore mathjax_ignore">{"".join(html_rows)}</table>'
        return {"text/html": table, "text/plain": "\n".join(text_lines)}

    def _find_control(self, label: str) -> BaseSlider | ColorPicker | None:
        """Return the slider or picker that has a label now. The user may have changed labels."""
        for binding in self._bindings:
            control = binding.control
            if isinstance(control, BaseSlider | ColorPicker) and control.description == label:
                return control
        return None

    def _rule_of_binding(self, binding: Binding) -> Rule | None:
        part = binding.part
        # A browser can take a light out of those that shine, but does not know of any others.
        if part is None or (part.name == "on" and not binding.read()):
            return None
        return rule_for(self._target, part)

    def _rules_by_label(self) -> dict[str, Rule]:
        """Return the rules of the controls that a notebook previews, by their labels."""
        rules = {
            binding.control.description: self._rule_of_binding(binding)
            for binding in reversed(self._bindings)
            if isinstance(binding.control, BaseSlider | ColorPicker)
        }
        return {label: rule for label, rule in rules.items() if rule is not None}

    def _register_target(self) -> None:
        """Have views say where the target is in their tables, for as long as the panel is open."""
        kinds = {rule["kind"] for rule in self._heading.rules.values()}
        if kinds:
            targets.register(self, self._target, kinds)
            announce_target(self._target)

    def _on_label_changed(self, _change: Bunch) -> None:
        self._heading.rules = self._rules_by_label()

    def _on_change(self, change: changes.Change) -> None:
        if self._fitted_planes is not None:
            self._fitted_planes.on_change(change)

        if change.source is self._target:
            is_error_shown = bool(self._heading.value)
            if is_error_shown:
                changes.run_outside_lock(
                    functools.partial(self._heading.on_fields_changed, change.names)
                )
            # Only the first change comes from the control. A second is an observer's correction.
            origin = self._thread_state.writing_binding
            self._thread_state.writing_binding = None
            changes.run_outside_lock(functools.partial(self._update_controls, skip=origin))
        elif isinstance(self._target, Shape) and change.source is self._target.geometry:
            self.refresh()  # A mesh's data may be the shape's scalars.

    def _update_controls(self, skip: Binding | None = None) -> None:
        """Bring the controls up to date, except `skip`, which the change came from."""
        self._still.invalidate()
        was_updating = self._thread_state.is_updating_controls
        self._thread_state.is_updating_controls = True
        try:
            for widget, is_folded in self._folding_widgets:
                if is_folded():
                    widget.add_class(_FOLDED_CLASS)
                else:
                    widget.remove_class(_FOLDED_CLASS)
            for binding in self._bindings:
                if binding is skip:
                    continue
                value = binding.read()
                if value != binding.control.value:
                    binding.control.show_value(value)
                if binding.read_range is not None:
                    binding.control.set_range(*binding.read_range())
                if binding.is_logarithmic is not None:
                    binding.control.set_logarithmic(binding.is_logarithmic())
        finally:
            self._thread_state.is_updating_controls = was_updating

    def _on_control_changed(self, binding: Binding, change: Bunch) -> None:
        if self._thread_state.is_updating_controls:
            return

        self._thread_state.writing_binding = binding
        try:
            self._write(binding, change.new)
        finally:
            self._thread_state.writing_binding = None
        sender.flush_if_due()

    def _on_text_entered(self, binding: Binding, text: str) -> None:
        """Write the number that was typed beside a slider."""
        try:
            number = float(text.replace("\N{MINUS SIGN}", "-"))
        except ValueError:
            self._heading.show_error(f"{text!r} is not a number")
            return

        self._write(binding, int(number) if number.is_integer() else number)
        self._update_controls()

    def _write(self, binding: Binding, value: object) -> None:
        """Write a value to the object. If that refuses it, say why and put the control back."""
        try:
            binding.write(value)
            self._heading.value = ""  # This clears any error.
        except ValueError as error:  # For example, near may have passed far.
            self._heading.show_error(str(error))
            self._update_controls()


def _format_value(value: object) -> str:
    return f"{value:.4g}" if isinstance(value, float) else str(value)
