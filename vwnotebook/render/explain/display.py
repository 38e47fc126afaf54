"""An explanation as text and as HTML."""

from collections.abc import Iterable
from html import escape

import numpy as np

from ...scene.materials.material import PhysicalMaterial, tints_only_diffuse
from ...transforms import Array
from ..splats.weights import SplatWeight
from .pixel_trace import PixelTrace
from .shader_listing import listing_html, listing_text

_MATRIX_INTO_SPACE = {"world": "model", "eye": "view", "clip": "projection", "window": "viewport"}
_FACTOR_LABELS = {"n_dot_l": "N·L", "n_dot_h": "N·H", "attenuation": "attenuation", "spot": "spot"}
_TERMS = ("ambient", "diffuse", "specular")
_LAYER_TERMS = ("sheen", "clearcoat")
_MAX_LISTED_SPLATS = 10
_MIN_LARGE_NUMBER = 1e4  # From here on, four digits would need an exponent, so seven are shown.

_TABLE_STYLE = (
    "margin:6px 0;border-collapse:collapse;table-layout:auto;font-size:12px;color:inherit"
)
_CELL_STYLE = (
    "padding:2px 8px 2px 0;text-align:left;vertical-align:middle;white-space:normal;border:0"
)
_SWATCH_STYLE = "border:1px solid #888;padding:0 7px;margin-right:5px"
_MATRIX_STYLE = (
    "display:inline-block;white-space:pre;font:11px/1.3 monospace;padding:0 5px;"
    "border:solid #888;border-width:0 1px;border-radius:5px;vertical-align:middle"
)


def as_text(trace: PixelTrace) -> str:
    """Return an explanation as lines of plain text, for a terminal."""
    lines = [f"Pixel ({trace.x}, {trace.y}) is {trace.color}: {_describe_hit(trace)}"]
    lines += trace.causes
    if trace.splats:
        lines.append(_splats_summary(trace))
        lines += [
            f"  {splat.node.name}[{splat.row}]: weight {splat.weight:.3f}, "
            f"alpha {splat.alpha:.3f}, colour {_format_color(np.array(splat.color))}"
            for splat in _heaviest_splats(trace)
        ]
    for space, point in trace.points.items():
        lines.append(f"  {space:<11}{_format_vector(point)}")
    if trace.normal is not None:
        lines.append(f"  {'normal':<11}{_format_vector(trace.normal)}")
    if trace.value is not None:
        lines.append(f"  {'value':<11}{_format_value(trace.value)}")
    for name, texel in trace.maps.items():
        lines.append(f"  {name} map {_format_color(texel)}")
    if trace.environment is not None:
        lines.append(f"  environment {_format_color(trace.environment)}")
    if trace.transmitted is not None:
        lines.append(f"  transmitted {_format_color(trace.transmitted)}")
    for name, factor in trace.layers.items():
        lines.append(f"  {name} {_format_color(factor)}")

    for light in trace.lights:
        factors = ", ".join(
            f"{label} {_format_number(getattr(light, factor))}"
            for factor, label in _FACTOR_LABELS.items()
        )
        terms = ", ".join(
            f"{term} {_format_color(getattr(light, term))}" for term in _terms_of(trace)
        )
        lines += [f"  {light.name}: {factors}", f"    {terms}"]
    return "\n".join(lines + listing_text(trace))


def as_html(trace: PixelTrace, *, live: bool = False) -> str:
    """Return an explanation as HTML for a notebook. Names, which may come from files, are escaped.

    With `live`, the variables of a shader are buttons. Each shows its value as the shape's colour.
    """
    swatch = _swatch_html(np.divide(trace.color, 255), str(trace.color[:3]))
    subject = escape(_describe_hit(trace))
    sections = [f"<div><b>Pixel ({trace.x}, {trace.y})</b> {swatch} {subject}</div>"]
    sections += [f'<div style="margin:2px 0">⚠ {escape(cause)}</div>' for cause in trace.causes]
    if trace.splats:
        sections.append(f"<div>{_splats_summary(trace)}</div>{_splats_table_html(trace)}")
    if trace.code:
        sections.append(listing_html(trace, live=live))
    if trace.emission is not None:
        sections.append(_lighting_table_html(trace))
    if trace.texel is not None:
        caption = escape(_texel_caption(trace), quote=False)  # It may have a category's name.
        sections.append(f"<div>{caption} {_swatch_html(trace.texel)}</div>")
    for name, texel in trace.maps.items():
        sections.append(f"<div>{name} map {_swatch_html(texel)}</div>")
    for name, factor in trace.layers.items():
        sections.append(f"<div>{name} {_swatch_html(factor)}</div>")
    if trace.node is not None:
        sections.append(_spaces_table_html(trace))
    body = "".join(sections)
    return f'<div class="tex2jax_ignore mathjax_ignore" style="overflow-x:auto">{body}</div>'


def matrix_html(matrix: Iterable[Iterable[float]]) -> str:
    """Return HTML for a matrix between brackets, with its columns lined up."""
    cells = [[_format_number(value) for value in row] for row in matrix]
    widths = [max(map(len, column)) for column in zip(*cells)]
    text = "\n".join("  ".join(map(str.rjust, row, widths)) for row in cells)
    return f'<span style="{_MATRIX_STYLE}">{text}</span>'


def _terms_of(trace: PixelTrace) -> list[str]:
    """Return the names of each light's terms, with those of the layers that the material has."""
    return [*_TERMS, *(term for term in _LAYER_TERMS if f"{term} reflectance" in trace.layers)]


def _format_number(value: float) -> str:
    if abs(value) >= _MIN_LARGE_NUMBER:
        return f"{value:.7g}"
    return f"{round(value, 6) + 0.0:.4g}"  # Adding zero turns -0 into 0.


def _format_vector(vector: Iterable[float]) -> str:
    return f"({', '.join(map(_format_number, vector))})"


def _format_color(color: Array) -> str:
    return _format_vector(color.round(3))


def _describe_hit(trace: PixelTrace) -> str:
    """Return words for what is seen, such as "car/wheel, face 3, triangle 7"."""
    if trace.path is None:
        return "splats" if trace.splats else "the background"
    phrases = ["/".join(trace.path)]
    if trace.index is not None:
        phrases.append(f"copy {trace.index}")
    if trace.face is not None and trace.face != trace.triangle:
        phrases.append(f"face {trace.face}")
    if trace.triangle is not None:
        phrases.append(f"triangle {trace.triangle}")
    return ", ".join(phrases)


def _splats_summary(trace: PixelTrace) -> str:
    """Return a sentence on how many splats make the pixel, and how much they hide."""
    count, weight = len(trace.splats), sum(splat.weight for splat in trace.splats)
    subject = "1 splat makes" if count == 1 else f"{count} splats make"
    listed = f" These {_MAX_LISTED_SPLATS} count most." if count > _MAX_LISTED_SPLATS else ""
    return f"{subject} {weight:.1%} of it, from front to back.{listed}"


def _heaviest_splats(trace: PixelTrace) -> list[SplatWeight]:
    """Return the splats with the greatest weights, nearest first."""
    heaviest = np.argsort([-splat.weight for splat in trace.splats])[:_MAX_LISTED_SPLATS]
    return [trace.splats[i] for i in sorted(heaviest)]


def _splats_table_html(trace: PixelTrace) -> str:
    rows = [
        [
            escape(f"{splat.node.name}[{splat.row}]"),
            f"{splat.alpha:.3f}",
            f"{splat.weight:.3f}",
            _swatch_html(np.array(splat.color)),
        ]
        for splat in _heaviest_splats(trace)
    ]
    return _table_html(["splat", "alpha", "weight", "colour"], rows)


def _texel_caption(trace: PixelTrace) -> str:
    """Return the words before a texel's swatch, which say how it enters the colour."""
    if isinstance(trace.material, PhysicalMaterial):
        effect = "its base colour has"
    elif trace.material is not None and tints_only_diffuse(trace.material):
        effect = "the ambient and diffuse terms, times"
    else:
        effect = "times"
    if trace.value is None:
        return f"{effect} the texture's"
    return f"{effect} the colour of {_format_value(trace.value)},"


def _format_value(value: object) -> str:
    """Return a scalar to six digits, or the name of a category."""
    return f"{value:.6g}" if isinstance(value, float) else str(value)


def _swatch_html(color: Array, label: str = "") -> str:
    """Return a patch of a colour in 0..1, followed by a label or else by its components."""
    red, green, blue = np.rint(np.clip(color[:3], 0, 1) * 255).astype(int)
    if not label:
        label = " ".join(f"{component:.2f}" for component in color[:3])
    style = f"background-color:rgb({red},{green},{blue});{_SWATCH_STYLE}"
    return f'<span style="{style}"></span><wbr>{label}'


def _lighting_table_html(trace: PixelTrace) -> str:
    """Return a table of the terms that add up to the colour, with a row for each light."""
    indirect_terms = {
        "emission": trace.emission,
        "scene ambient": trace.scene_ambient,
        "environment": trace.environment,
        "transmitted": trace.transmitted,
    }
    term_names = _terms_of(trace)
    other_terms = [""] * (len(term_names) - 1)
    no_factors = [""] * len(_FACTOR_LABELS)
    rows = [
        [name, *no_factors, _swatch_html(color), *other_terms]  # It goes in the "ambient" column.
        for name, color in indirect_terms.items()
        if color is not None
    ]
    for light in trace.lights:
        factors = [f"{getattr(light, factor):.3f}" for factor in _FACTOR_LABELS]
        terms = [_swatch_html(getattr(light, term)) for term in term_names]
        rows.append([escape(light.name), *factors, *terms])
    return _table_html(["light", *_FACTOR_LABELS.values(), *term_names], rows)


def _spaces_table_html(trace: PixelTrace) -> str:
    """Return a table of the point in each space, each below the matrix or division that gives it.

    It has only two columns, so that it fits a narrow view.
    """
    rows = []
    for space, point in trace.points.items():
        if space in _MATRIX_INTO_SPACE:
            matrix_name = _MATRIX_INTO_SPACE[space]
            rows.append([f"↓ {matrix_name}", matrix_html(trace.matrices[matrix_name])])
        elif space == "normalised":
            rows.append(["↓ divide by w", ""])
        rows.append([f"<b>{space}</b>", _format_vector(point)])
    if trace.normal is not None:
        rows.append(["<b>normal (world)</b>", _format_vector(trace.normal)])
    return _table_html(headings=[], rows=rows)


def _table_html(headings: list[str], rows: list[list[str]]) -> str:
    body = _row_html("th", headings) + "".join(_row_html("td", cells) for cells in rows)
    return f'<table style="{_TABLE_STYLE}">{body}</table>'


def _row_html(cell_tag: str, cells: list[str]) -> str:
    html = "".join(f'<{cell_tag} style="{_CELL_STYLE}">{cell}</{cell_tag}>' for cell in cells)
    return f'<tr style="background:none">{html}</tr>'
