"""A shader's source, with what each line did at one pixel beside it."""

from collections import defaultdict
from html import escape
from typing import Any

import numpy as np

_MAX_ROUNDS = 100  # of a line, in its list
_MAX_LINES = 400
_TABLE = (
    "margin:6px 0;border-collapse:collapse;table-layout:auto;font:12px/1.5 monospace;color:inherit"
)
_ROUNDS = (
    ' <details style="display:inline-block;vertical-align:top;white-space:pre">'
    '<summary style="opacity:.7;cursor:pointer">{}</summary>{}</details>'
)
_BUTTON = '<button class="vw-paint" data-name="{}" data-line="{}" aria-pressed="{}">{}</button>'
_CELL = "padding:0 8px 0 0;text-align:left;vertical-align:top;border:0;white-space:pre"


def _written(value: Any) -> str:
    if isinstance(value, dict | list):
        parts = list(map(_written, value.values() if isinstance(value, dict) else value))
        return "{" + ", ".join(parts[:6] + ["…"] * (len(parts) > 6)) + "}"
    if np.ndim(value):
        return f"({', '.join(map(_written, np.transpose(value)))})"
    if isinstance(value, np.floating):
        return "NaN" if np.isnan(value) else f"{value + 0:.4g}"
    return str(value).lower() if isinstance(value, np.generic) else "texture"


def _by_line(trace: Any) -> dict[int, list[Any]]:
    steps = defaultdict(list)
    for step in trace.steps:
        steps[step.line].append(step)
    return steps


def _said(step: Any) -> list[str]:
    words = [f"{name} = {_written(value)}" for name, value in step.values.items()]
    return (
        words
        + [str(step.branch).lower()] * (step.branch is not None)
        + ["← the first NaN"] * step.makes_nan
    )


def _summary(steps: list[Any]) -> list[Any]:
    """The last step that gave each thing a value, or the one that made the NaN."""
    chosen: dict[object, Any] = {}
    for step in steps:
        if not getattr(chosen.get(key := (*step.values, step.branch is None)), "makes_nan", False):
            chosen[key] = step
    return list(chosen.values())


def listing_text(trace: Any) -> list[str]:
    """The lines that ran."""
    lines, found = trace.code.splitlines(), []
    for number, steps in sorted(_by_line(trace).items()):
        said = ", ".join(word for step in _summary(steps) for word in _said(step))
        times = f" ({len(steps)} steps)" * (len(steps) > len(_summary(steps)))
        found.append(f"{number:>4} {lines[number - 1]:<50}" + f" // {said}{times}" * bool(said))
    return found


def listing_html(trace: Any, *, live: bool) -> str:
    """In a `live` view, variables are buttons."""
    ran, rows = _by_line(trace), []
    for number, text in enumerate(trace.code.splitlines()[:_MAX_LINES], 1):
        steps = ran.get(number, [])
        said = ", ".join(filter(None, (_step_html(step, trace, live) for step in _summary(steps))))
        if len(steps) > len(_summary(steps)):
            shown = steps if len(steps) <= _MAX_ROUNDS else steps[: _MAX_ROUNDS - 1] + steps[-1:]
            rounds = "\n".join(
                f"{'.'.join(map(str, s.rounds)) or '·'}: {escape(', '.join(_said(s)))}"
                for s in shown
            )
            inside = (step.rounds for step in steps if step.branch is not False)
            count = len({rounds for rounds in inside if rounds and rounds[-1]})
            title = f"{count} rounds" if count > 1 else f"{len(steps)} times"
            said += _ROUNDS.format(title, rounds)
        tint = "#d32f2f44" if any(step.makes_nan for step in steps) else "none"
        cells = (
            (number, "opacity:.5;text-align:right"),
            (escape(text), "white-space:pre-wrap" + ";opacity:.45" * (not steps)),
            (said, "color:var(--jp-brand-color1,#1976d2);white-space:normal"),
        )
        inner = "".join(f'<td style="{_CELL};{style}">{cell}</td>' for cell, style in cells)
        rows.append(f'<tr style="background:{tint}">{inner}</tr>')
    can_paint = live and any(step.watchable for step in trace.steps)
    hint = "<div>Click a variable to paint it over the shape.</div>" if can_paint else ""
    return f'{hint}<table style="{_TABLE}">{"".join(rows)}</table>'


def _step_html(step: Any, trace: Any, live: bool) -> str:
    words = list(map(escape, _said(step)))
    for i, (text, value) in enumerate(step.values.items()):
        name = text.partition(".")[0].partition("[")[0].strip()
        if live and name in step.watchable and isinstance(value, np.generic | np.ndarray):
            pressed = str((name, step.line) == trace.painted).lower()
            button = _BUTTON.format(escape(name), step.line, pressed, escape(text))
            words[i] = button + words[i].removeprefix(escape(text))
    return ", ".join(f'<span style="display:inline-block">{word}</span>' for word in words)
