"""The conversion of X3D's Text and FontStyle nodes."""

from ...geometry.text import Text
from .document import LENGTH, X3dNode

_VERTICES_PER_CHARACTER = 100  # This is an estimate, for the limit on generated vertices.

# These give Text's `justify` and `align` for X3D's two `justify` values, in each direction.
_JUSTIFY_LEFT_TO_RIGHT = {"BEGIN": "left", "MIDDLE": "center", "END": "right"}
_JUSTIFY_RIGHT_TO_LEFT = {"BEGIN": "right", "MIDDLE": "center", "END": "left"}
_ALIGN_TOP_TO_BOTTOM = {"FIRST": "baseline", "BEGIN": "top", "MIDDLE": "center", "END": "bottom"}
_ALIGN_BOTTOM_TO_TOP = {"FIRST": "bottom", "BEGIN": "bottom", "MIDDLE": "center", "END": "top"}


def build_text(node: X3dNode) -> Text:
    """Return the geometry for a Text node."""
    style = node.child("fontStyle", ("FontStyle", "ScreenFontStyle"))
    if style is None:
        style = X3dNode("FontStyle", node.document, node.line)
    lines = [" ".join(string.splitlines()) for string in node.read_strings("string")]
    node.count_generated_vertices(_VERTICES_PER_CHARACTER * sum(map(len, lines)))
    # `length` gives the width to stretch each line to. A negative one counts as 0.
    lengths = node.read_array("length", width=1, unit=LENGTH).ravel().clip(0).tolist()[: len(lines)]
    lengths += [0] * (len(lines) - len(lengths))  # A length of 0 leaves a line as it is.

    is_left_to_right = style.read_bool("leftToRight", default=True)
    is_top_to_bottom = style.read_bool("topToBottom", default=True)
    if not is_left_to_right:
        lines = [line[::-1] for line in lines]
    if not is_top_to_bottom:
        lines.reverse()
        lengths.reverse()
    justify, align = _read_justification(style, is_left_to_right, is_top_to_bottom)
    _note_unsupported_style(style)
    return Text(
        "\n".join(lines),
        size=style.read_float("size", default=1, unit=LENGTH) or 1,
        spacing=max(style.read_float("spacing", default=1), 0),
        justify=justify,
        align=align,
        lengths=lengths,
        max_extent=max(node.read_float("maxExtent", default=0, unit=LENGTH), 0),
    )


def _read_justification(
    style: X3dNode, is_left_to_right: bool, is_top_to_bottom: bool
) -> tuple[str, str]:
    """Return Text's `justify` and `align`, for a font style's two `justify` values."""
    values = [value.upper() for value in style.read_strings("justify")]
    along_line = values[0] if values else "BEGIN"
    across_lines = values[1] if len(values) > 1 else "FIRST"
    horizontal = _JUSTIFY_LEFT_TO_RIGHT if is_left_to_right else _JUSTIFY_RIGHT_TO_LEFT
    vertical = _ALIGN_TOP_TO_BOTTOM if is_top_to_bottom else _ALIGN_BOTTOM_TO_TOP
    return horizontal.get(along_line, horizontal["BEGIN"]), vertical.get(
        across_lines, vertical["FIRST"]
    )


def _note_unsupported_style(style: X3dNode) -> None:
    """Leave notes for vertical text, text of a size in pixels, and other fonts."""
    context = style.document.context
    if not style.read_bool("horizontal", default=True) or style.type != "FontStyle":
        context.note("Text is drawn in rows, at its size in the scene.")
    if "family" in style.fields or style.read_string("style", "PLAIN") != "PLAIN":
        context.note("Text is drawn in one plain sans-serif font.")
