"""The instrumentation behind `Shader.watch`, which draws a variable in place of the colour.

The generated code uses `vw_watched`, `vw_ramp` and `vw_painted` from declared/shared.glsl.
"""

from .check.statements import AssignmentSite
from .errors import GlslError
from .source import Edit, Source
from .stage import Stage
from .tree import Variable
from .types import is_watchable

Watch = tuple[str, int | None]
"""The name of a variable, and the line after which it is shown, or None for any line."""

WATCH_MAIN = "vw_watch"
"""The name of the function that is run in place of `main`."""


def instrument_for_watch(stage: Stage, name: str, line: int | None) -> Source:
    """Return a shader that draws the last value of a variable after a line, or after any line."""
    # A statement may assign the variable several times, but is instrumented once.
    sites_by_span = {
        (site.start, site.end): site
        for site in stage.checked_shader.sites
        if site.variable.name == name and site.line > 0 and line in (None, site.line)
    }
    edits = []
    for site in sites_by_span.values():
        if is_watchable(site.variable.type):
            edits += _recording_edits(site)

    if not edits:
        where = f" on line {line}" if line else ""
        cause = f"no number or vector named {name} is assigned{where}, so it cannot be watched"
        raise GlslError(cause)
    main = f"void {WATCH_MAIN}() {{ main(); gl_FragColor = vw_painted(); }}"
    return stage.source.with_edits(edits).with_appended(main)


def _recording_edits(site: AssignmentSite) -> list[Edit]:
    """Return the insertions that record a variable's colour at a statement that assigns it."""
    recording = f" vw_watched = {_color_expression(site.variable)};"
    if site.kind == "declaration":  # Braces would end the variable's scope.
        before, after = "", recording
    elif site.kind == "loop_body":
        before, after = "{" + recording, "}"
    else:
        before, after = "{", recording + "}"
    return [Edit(site.start, site.start, before), Edit(site.end, site.end, after)]


def _color_expression(variable: Variable) -> str:
    """Return GLSL for the RGB colour that shows a scalar or a vector."""
    if variable.type.size == 1:
        return f"vw_ramp(float({variable.name}))"
    if variable.type.size == 2:
        return f"vec3({variable.name}, 0.0)"
    return f"vec3({variable.name})"
