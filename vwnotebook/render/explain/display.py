"""An Explanation as text and as HTML."""

from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

import numpy as np

from ...scene.materials.material import tints_only_diffuse
from .shader_trace import listing_html, listing_text

# The matrix that leads into each space.
_STEPS = {"world": "model", "eye": "view", "clip": "projection", "window": "viewport"}
_FACTORS = {"n_dot_l": "N·L", "n_dot_h": "N·H", "attenuation": "attenuation", "spot": "spot"}
_TERMS = ("ambient", "diffuse", "specular")
_CELL = "padding:2px 8px 2px 0;text-align:left;vertical-align:middle;white-space:normal;border:0"


def _number(value: float) -> str:
    return f"{value:.7g}" if abs(value) >= 1e4 else f"{round(value, 6) + 0.0:.4g}"


def _vector(numbers: Iterable[float]) -> str:
    return f"({', '.join(map(_number, numbers))})"


def _subject(trace: Any) -> str:
    if trace.node is None:
        return "the background"
    parts = {
        "copy": trace.index,
        "face": None if trace.face == trace.triangle else trace.face,
        "triangle": trace.triangle,
    }
    return "/".join(trace.path) + "".join(f", {n} {i}" for n, i in parts.items() if i is not None)


def as_text(trace: Any) -> str:
    """For a terminal."""
    lines = [f"Pixel ({trace.x}, {trace.y}) is {trace.color}: {_subject(trace)}", *trace.causes]
    lines += [f"  {space:<11}{_vector(point)}" for space, point in trace.points.items()]
    if trace.normal is not None:
        lines.append(f"  {'normal':<11}{_vector(trace.normal)}")
    if trace.value is not None:
        lines.append(f"  {'value':<11}{trace.value:.6g}")
    lines += [f"  {name} map {_vector(texel.round(3))}" for name, texel in trace.maps.items()]
    if trace.environment is not None:
        lines.append(f"  environment {_vector(trace.environment.round(3))}")
    for light in trace.lights:
        factors = (f"{label} {_number(getattr(light, key))}" for key, label in _FACTORS.items())
        terms = (f"{term} {_vector(getattr(light, term).round(3))}" for term in _TERMS)
        lines += [f"  {light.name}: {', '.join(factors)}", f"    {', '.join(terms)}"]
    return "\n".join(lines + listing_text(trace))


def _swatch(color: Any, label: str = "") -> str:
    r, g, b = np.rint(np.clip(color[:3], 0, 1) * 255).astype(int)
    style = (
        f"background-color:rgb({r},{g},{b});border:1px solid #888;padding:0 7px;margin-right:5px"
    )
    return f'<span style="{style}"></span><wbr>{label or " ".join(f"{c:.2f}" for c in color[:3])}'


def _table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    def row(tag: str, cells: Iterable[str]) -> str:
        inner = "".join(f'<{tag} style="{_CELL}">{cell}</{tag}>' for cell in cells)
        return f'<tr style="background:none">{inner}</tr>'

    body = row("th", head) + "".join(row("td", cells) for cells in rows)
    style = "margin:6px 0;border-collapse:collapse;table-layout:auto;font-size:12px;color:inherit"
    return f'<table style="{style}">{body}</table>'


def matrix_html(matrix: Any) -> str:
    """A matrix between brackets, with its columns lined up."""
    cells = [[_number(value) for value in row] for row in matrix]
    widths = [max(map(len, column)) for column in zip(*cells)]
    text = "\n".join("  ".join(map(str.rjust, row, widths)) for row in cells)
    style = (
        "display:inline-block;white-space:pre;font:11px/1.3 monospace;padding:0 5px;"
        "border:solid #888;border-width:0 1px;border-radius:5px;vertical-align:middle"
    )
    return f'<span style="{style}">{text}</span>'


def _spaces(trace: Any) -> Iterator[list[str]]:
    """The point in each space, under the step that leads there. Two columns fit a narrow view."""
    for space, point in trace.points.items():
        if step := _STEPS.get(space):
            yield [f"↓ {step}", matrix_html(trace.matrices[step])]
        elif space == "normalised":
            yield ["↓ divide by w", ""]
        yield [f"<b>{space}</b>", _vector(point)]
    yield ["<b>normal (world)</b>", _vector(trace.normal)]


def as_html(trace: Any, *, live: bool = False) -> str:
    """For a notebook. Names from files are escaped."""
    swatch = _swatch(np.divide(trace.color, 255), str(trace.color[:3]))
    parts = [f"<div><b>Pixel ({trace.x}, {trace.y})</b> {swatch} {escape(_subject(trace))}</div>"]
    parts += [f'<div style="margin:2px 0">⚠ {escape(cause)}</div>' for cause in trace.causes]
    tables = [listing_html(trace, live=live)] if trace.code else []
    if trace.emission is not None:
        blank = [""] * len(_FACTORS)
        rows = [
            ["emission", *blank, _swatch(trace.emission), "", ""],
            ["scene ambient", *blank, _swatch(trace.scene_ambient), "", ""],
        ]
        if trace.environment is not None:
            rows.append(["environment", *blank, _swatch(trace.environment), "", ""])
        for light in trace.lights:
            factors = (f"{getattr(light, key):.3f}" for key in _FACTORS)
            rows.append(
                [escape(light.name), *factors, *(_swatch(getattr(light, t)) for t in _TERMS)]
            )
        tables.append(_table(["light", *_FACTORS.values(), *_TERMS], rows))
    if trace.texel is not None:
        source = "the texture's" if trace.value is None else f"the colour of {trace.value:.6g},"
        part = "its base colour has" if hasattr(trace.material, "metallic") else "times"
        if tints_only_diffuse(trace.material):
            part = "the ambient and diffuse terms, times"
        tables.append(f"<div>{part} {source} {_swatch(trace.texel)}</div>")
    tables += [f"<div>{name} map {_swatch(texel)}</div>" for name, texel in trace.maps.items()]
    if trace.node is not None:
        tables.append(_table([], _spaces(trace)))
    inner = "".join(parts + tables)
    return f'<div class="tex2jax_ignore mathjax_ignore" style="overflow-x:auto">{inner}</div>'
