"""The HTML that a page takes from a notebook: text, tables, pictures and formulas, but no script.

Markdown cells and outputs alike pass through this, since an output may quote a file's contents.
"""

import nh3

EMBEDDING_TAGS = {"iframe", "embed", "object"}
"""The tags that would load another page. `Fragments` puts links in their place."""

_MATHML_TAGS = """
    math menclose merror mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow
    ms mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover semantics
"""
_MATHML_ATTRIBUTES = """
    accent accentunder columnspan depth display displaystyle fence form height largeop linethickness
    lspace mathbackground mathcolor mathsize mathvariant maxsize minsize movablelimits notation
    rowspan rspace scriptlevel separator stretchy symmetric voffset width
"""
_SVG_TAGS = "svg circle defs ellipse g line marker path polygon polyline rect text tspan"
_SVG_ATTRIBUTES = """
    cx cy d dx dy dominant-baseline fill fill-opacity fill-rule font-family font-size font-style
    font-weight height marker-end marker-start markerHeight markerWidth opacity orient points
    preserveAspectRatio r refX refY rx ry stroke stroke-dasharray stroke-linecap stroke-linejoin
    stroke-opacity stroke-width text-anchor transform viewBox width x x1 x2 y y1 y2
"""
# With no "position", nothing can be laid over the rest of the page.
_STYLE_PROPERTIES = """
    align-items background background-color border border-bottom border-collapse border-color
    border-left border-radius border-right border-style border-top border-width box-sizing clear
    color cursor display fill flex flex-direction flex-wrap float font font-family font-size
    font-style font-variant-numeric font-weight gap grid-template-columns height justify-content
    justify-items line-height margin margin-bottom margin-left margin-right margin-top math-depth
    math-shift math-style max-height max-width min-height min-width opacity overflow overflow-wrap
    overflow-x overflow-y padding padding-bottom padding-left padding-right padding-top stroke
    stroke-width text-align text-decoration vertical-align visibility white-space width
"""
_MEDIA_ATTRIBUTES = {"src", "controls", "loop", "muted", "width", "height"}
_ATTRIBUTES = {
    **nh3.ALLOWED_ATTRIBUTES,
    **{tag: set(_MATHML_ATTRIBUTES.split()) for tag in _MATHML_TAGS.split()},
    **{tag: set(_SVG_ATTRIBUTES.split()) for tag in _SVG_TAGS.split()},
    "*": {"id", "class", "style", "title", "lang", "dir", "align", "role", "aria-label"},
    "a": {"href", "name"},
    "audio": _MEDIA_ATTRIBUTES,
    "video": _MEDIA_ATTRIBUTES,
    "source": {"src", "type"},
    "details": {"open"},
    "font": {"color", "size"},
    "div": {"data-vw-state"},  # what js/src/embed.ts makes a live view from
    "pre": {"tabindex"},
    "span": {"tabindex"},
    "table": {"tabindex"},
}

TAGS: set[str] = {*nh3.ALLOWED_TAGS, *_ATTRIBUTES, "section", "big"} - {"*"}
"""The tags that a page keeps."""


def sanitize(markup: str) -> str:
    """Return HTML with only the allowed tags and attributes, and with every element closed."""
    return nh3.clean(
        markup,
        tags=TAGS,
        attributes=_ATTRIBUTES,
        attribute_filter=_filter_attribute,
        url_schemes={"http", "https", "mailto", "data"},
        filter_style_properties=set(_STYLE_PROPERTIES.split()),
    )


def _filter_attribute(_tag: str, name: str, value: str) -> str | None:
    """Drop a link to a data URL, which could be a page with scripts of its own."""
    is_data_link = name == "href" and "".join(value.split()).lower().startswith("data:")
    return None if is_data_link else value
