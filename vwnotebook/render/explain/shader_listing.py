"""A listing of a shader's source, with what each line did at one pixel beside it.

A step is one run of one statement. To paint a variable is to show its value as the shape's colour.
"""

from collections import defaultdict
from html import escape

import numpy as np

from ...glsl.run.tracing import Step
from .pixel_trace import PixelTrace

_MAX_LINES = 400  # The HTML listing stops after this many lines of source.
_MAX_STEPS_PER_LINE = 100  # Only this many runs of a line in a loop are listed.
_MAX_ELEMENTS = 6  # Only this many members of an array or a structure are shown.

_TABLE_STYLE = (
    "margin:6px 0;border-collapse:collapse;table-layout:auto;font:12px/1.5 monospace;color:inherit"
)
_CELL_STYLE = "padding:0 8px 0 0;text-align:left;vertical-align:top;border:0;white-space:pre"
_NAN_BACKGROUND = "#d32f2f44"
_DETAILS_HTML = (
    ' <details style="display:inline-block;vertical-align:top;white-space:pre">'
    '<summary style="opacity:.7;cursor:pointer">{title}</summary>{body}</details>'
)
_BUTTON_HTML = (
    '<button class="vw-paint" data-name="{name}" data-line="{line}" aria-pressed="{pressed}">'
    "{label}</button>"
)


def listing_text(trace: PixelTrace) -> list[str]:
    """Return each line of the shader that ran, with its number and a comment on what it did."""
    source_lines = trace.code.splitlines()
    listing = []
    for line_number, steps in sorted(_steps_by_line(trace).items()):
        line = f"{line_number:>4} {source_lines[line_number - 1]:<50}"
        summary = _summary_steps(steps)
        comment = ", ".join(phrase for step in summary for phrase in _step_phrases(step))
        if comment:
            line += f" // {comment}"
            if len(steps) > len(summary):
                line += f" ({len(steps)} steps)"
        listing.append(line)
    return listing


def listing_html(trace: PixelTrace, *, live: bool) -> str:
    """Return the shader as an HTML table. In a `live` view, its variables are buttons."""
    steps_by_line = _steps_by_line(trace)
    rows = "".join(
        _row_html(trace, line_number, source, steps_by_line.get(line_number, []), live)
        for line_number, source in enumerate(trace.code.splitlines()[:_MAX_LINES], 1)
    )
    can_paint = live and any(step.watchable for step in trace.steps)
    hint = "<div>Click a variable to paint it over the shape.</div>" if can_paint else ""
    return f'{hint}<table style="{_TABLE_STYLE}">{rows}</table>'


def _steps_by_line(trace: PixelTrace) -> dict[int, list[Step]]:
    steps_by_line = defaultdict(list)
    for step in trace.steps:
        steps_by_line[step.line].append(step)
    return steps_by_line


def _summary_steps(steps: list[Step]) -> list[Step]:
    """Return the last run of each statement on a line, or else the run that made the first NaN."""
    step_by_statement: dict[object, Step] = {}
    for step in steps:
        # Statements are told apart by what they assign, and by whether they have a condition.
        statement = tuple(step.values), step.branch is None
        earlier = step_by_statement.get(statement)
        if earlier is None or not earlier.makes_nan:
            step_by_statement[statement] = step
    return list(step_by_statement.values())


def _step_phrases(step: Step) -> list[str]:
    """Return a phrase for each assignment of a step, and then any for its condition and a NaN."""
    phrases = [f"{target} = {_format_value(value)}" for target, value in step.values.items()]
    if step.branch is not None:
        phrases.append(str(step.branch).lower())
    if step.makes_nan:
        phrases.append("← the first NaN")
    return phrases


def _format_value(value: object) -> str:
    """Return a GLSL value as text. A matrix is written column by column."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        elements = [_format_value(element) for element in value[:_MAX_ELEMENTS]]
        if len(value) > _MAX_ELEMENTS:
            elements.append("…")
        return "{" + ", ".join(elements) + "}"
    if isinstance(value, np.ndarray) and value.ndim:
        return "(" + ", ".join(map(_format_value, value.T)) + ")"
    if isinstance(value, np.floating):
        return "NaN" if np.isnan(value) else f"{value + 0:.4g}"  # Adding zero turns -0 into 0.
    if isinstance(value, np.generic):  # It is an integer or a boolean.
        return str(value).lower()
    return "texture"  # The only other kind of value is a sampler.


def _row_html(
    trace: PixelTrace, line_number: int, source: str, steps: list[Step], live: bool
) -> str:
    """Return the table row for one line of source. A line that did not run is faint."""
    summary = _summary_steps(steps)
    step_htmls = [_step_html(trace, step, live) for step in summary]
    results = ", ".join(html for html in step_htmls if html)
    if len(steps) > len(summary):
        results += _iterations_html(steps)

    source_style = "white-space:pre-wrap" if steps else "white-space:pre-wrap;opacity:.45"
    cells = (
        (str(line_number), "opacity:.5;text-align:right"),
        (escape(source), source_style),
        (results, "color:var(--jp-brand-color1,#1976d2);white-space:normal"),
    )
    cells_html = "".join(f'<td style="{_CELL_STYLE};{style}">{html}</td>' for html, style in cells)
    background = _NAN_BACKGROUND if any(step.makes_nan for step in steps) else "none"
    return f'<tr style="background:{background}">{cells_html}</tr>'


def _iterations_html(steps: list[Step]) -> str:
    """Return a folded list of every run of a line, each labelled with its loop iterations."""
    listed_steps = steps
    if len(steps) > _MAX_STEPS_PER_LINE:
        listed_steps = [*steps[: _MAX_STEPS_PER_LINE - 1], steps[-1]]
    lines = []
    for step in listed_steps:
        label = ".".join(map(str, step.rounds)) if step.rounds else "·"
        lines.append(f"{label}: {escape(', '.join(_step_phrases(step)))}")

    # A loop's initialiser is in iteration 0, and the test that ends it starts no iteration.
    iterations = {
        step.rounds
        for step in steps
        if step.branch is not False and step.rounds and step.rounds[-1] > 0
    }
    title = f"{len(iterations)} rounds" if len(iterations) > 1 else f"{len(steps)} times"
    return _DETAILS_HTML.format(title=title, body="\n".join(lines))


def _step_html(trace: PixelTrace, step: Step, live: bool) -> str:
    """Return a step's phrases as HTML. If `live`, each variable that can be painted is a button."""
    phrases = [escape(phrase) for phrase in _step_phrases(step)]
    for i, (target, value) in enumerate(step.values.items()):
        # The variable of a target such as "lights[0].color" is "lights".
        name = target.partition(".")[0].partition("[")[0].strip()
        if live and name in step.watchable and isinstance(value, np.generic | np.ndarray):
            is_painted = (name, step.line) == trace.painted
            label = escape(target)
            button = _BUTTON_HTML.format(
                name=escape(name), line=step.line, pressed=str(is_painted).lower(), label=label
            )
            phrases[i] = button + phrases[i].removeprefix(label)
    return ", ".join(f'<span style="display:inline-block">{phrase}</span>' for phrase in phrases)
