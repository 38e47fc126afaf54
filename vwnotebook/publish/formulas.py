"""TeX formulas as MathML, which browsers lay out with no script."""

import html
import re
from collections.abc import Callable

from math_core import LatexError, LatexToMathML

# Notebooks are written for MathJax, which takes these and the converter does not.
_MACROS = {"mbox": r"\text{#1}", "hbox": r"\text{#1}"}
_REWRITES = [
    (r"\\require\{\w+\}", ""),
    (r"\\DeclareMathOperator\*?\{(\\\w+)\}\{([^{}]*)\}", r"\\newcommand{\1}{\\operatorname{\2}}"),
    (r"\\(?:re)?newcommand\s*\{?(\\[A-Za-z]+)\}?", r"\\providecommand{\1}{}\\renewcommand{\1}"),
    (r"\\(begin|end)\{split\}", r"\\\1{aligned}"),
]
# Chromium puts the combining arrow of \vec to the left of its letter.
_VECTOR_ACCENT = re.compile("<mo[^>]*>\N{COMBINING RIGHT ARROW ABOVE}</mo>")
_SMALL_ARROW = '<mo stretchy="false" style="font-size:70%">→</mo>'
_TEXT_WITH_MATH = re.compile(r"\\text\{([^{}$]*)(?<!\\)\$([^$]+)\$")
_EQNARRAY = re.compile(r"(\\(?:begin|end)\{)eqnarray(\*?\})")
_LABEL_NAME = re.compile(r"(\\(?:label|ref|eqref)\{)([^{}]*)")
_TAG = re.compile(r"\\tag\b")
_LABEL = re.compile(r'id="([^"]+)"[^>]*><mtext>\(([^<]*)\)</mtext>')
_FORWARD_REFERENCE = re.compile(r'(<mtext><a href="#([^"]+)"[^>]*>\(?)\?\?')
_FORMULA = re.compile(
    r"""
    (?<!\\) (?:
        \$\$ (?P<display>.+?) \$\$
      | \\\[ (?P<bracketed>.+?) \\\]
      | (?P<environment> \\begin\{(?P<name>[a-z]+\*?)\} .+? \\end\{(?P=name)\} )
      | \$ (?P<inline>[^$]+?) (?<!\\)\$
      | \\\( (?P<parenthesized>.+?) \\\)
    )
    """,
    re.VERBOSE | re.DOTALL,
)


class Formulas:
    """Converts the formulas of one page in order, so that macros and equations' numbers last."""

    def __init__(self, note: Callable[[str], None]) -> None:
        self._note = note
        self._converter = LatexToMathML(
            macros=_MACROS, global_group=True, fancy_error=False, allow_unreliable_rendering=True
        )

    def to_mathml(self, tex: str, *, is_display: bool) -> str:
        """Return a formula as HTML. One that cannot be converted is shown as it was typed."""
        try:
            mathml = self._converter.convert_with_global_state(
                _as_latex(tex, is_display), displaystyle=is_display
            )
        except LatexError as error:
            self._note(f"the formula {tex.strip()} is shown as it was typed: {error}")
            return f'<code class="tex">{html.escape(tex)}</code>'
        mathml = _VECTOR_ACCENT.sub(_SMALL_ARROW, mathml)
        return f'<span class="formula">{mathml}</span>' if is_display else mathml

    def convert_in_text(self, text: str) -> str:
        """Return plain text as HTML, with MathML for each formula between TeX's delimiters."""
        pieces = []
        position = 0
        for match in _FORMULA.finditer(text):
            display = match["display"] or match["bracketed"] or match["environment"]
            tex = display or match["inline"] or match["parenthesized"]
            pieces.append(html.escape(text[position : match.start()]))
            pieces.append(self.to_mathml(tex, is_display=bool(display)))
            position = match.end()
        return "".join(pieces) + html.escape(text[position:])


def resolve_references(markup: str) -> str:
    """Fill in a page's references to equations that come after them."""
    numbers = dict(_LABEL.findall(markup))
    return _FORWARD_REFERENCE.sub(lambda match: match[1] + numbers.get(match[2], "??"), markup)


def _as_latex(tex: str, is_display: bool) -> str:
    """Rewrite what MathJax takes and the converter does not."""
    for pattern, replacement in _REWRITES:
        tex = re.sub(pattern, replacement, tex)
    tex = _LABEL_NAME.sub(lambda match: match[1] + re.sub(r"[^A-Za-z0-9:]", "-", match[2]), tex)
    while _TEXT_WITH_MATH.search(tex):
        tex = _TEXT_WITH_MATH.sub(r"\\text{\1}{\2}\\text{", tex)
    if _EQNARRAY.search(tex):
        tex = re.sub(r"&([^&\n]{1,8})&", r"&\1 ", _EQNARRAY.sub(r"\1align\2", tex))
    has_numbered_environment = re.search(r"\\begin\{(equation|align|gather|multline)", tex)
    if is_display and _TAG.search(tex) and not has_numbered_environment:
        return rf"\begin{{equation}}{tex}\end{{equation}}"
    return tex
