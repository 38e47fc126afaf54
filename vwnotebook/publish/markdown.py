"""Markdown as HTML, by nbconvert's parser, with MathML for formulas."""

import html
import re
from typing import Any

from mistune import HTMLRenderer
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

from .formulas import Formulas
from .sanitizing import EMBEDDING_TAGS, TAGS

_TAG_NAME = re.compile(r"</?([A-Za-z][\w-]*)")
_REFERENCE = re.compile(r"(\\(?:eq)?ref\{[^{}]+\})")
_NOT_PROSE = re.compile(
    r"""(
        <(?:pre|code|script|style)\b .*? </(?:pre|code|script|style)>
      | </?[A-Za-z][\w-]* (?:\s[^<>]*)? /?>
      | <!-- .*? -->
    )""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


def markdown_html(source: str, formulas: Formulas) -> str:
    """Return Markdown as HTML, which has yet to be sanitised."""
    return MarkdownWithMath(renderer=_Renderer(formulas)).render(source)


def code_html(code: str, language: str) -> str:
    """Return a block of highlighted code. A language that is not known is left plain."""
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = TextLexer()
    spans = highlight(code, lexer, HtmlFormatter(nowrap=True)).rstrip("\n")
    return f'<pre class="highlight"><code>{spans}</code></pre>'


class _Renderer(IPythonRenderer):
    """nbconvert's renderer, which leaves images and headings to `Fragments`."""

    def __init__(self, formulas: Formulas) -> None:
        super().__init__(escape=False, exclude_anchor_links=True)
        self._formulas = formulas

    def block_math(self, body: str) -> str:
        return self._formulas.to_mathml(body, is_display=True)

    def inline_math(self, body: str) -> str:
        return self._formulas.to_mathml(body, is_display=False)

    def text(self, text: str) -> str:
        """Convert a reference to an equation, which MathJax takes with no dollar signs."""
        pieces = _REFERENCE.split(text)
        pieces[::2] = map(super().text, pieces[::2])
        pieces[1::2] = map(self.inline_math, pieces[1::2])
        return "".join(pieces)

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")

    def block_code(self, code: str, info: str | None = None) -> str:
        language, *_ = (info or "").split() or ["text"]
        return code_html(code, language)

    def image(self, *arguments: Any, **options: Any) -> str:
        return HTMLRenderer.image(self, *arguments, **options)

    def inline_html(self, markup: str) -> str:
        """Keep a tag that a page can have. Show any other as text, as in `vector<int>`."""
        tag = _TAG_NAME.match(markup)
        is_known = tag is None or tag[1].lower() in TAGS | EMBEDDING_TAGS
        return markup if is_known else html.escape(markup)

    def block_html(self, markup: str) -> str:
        """Convert the formulas between a block's tags, as MathJax does in Jupyter."""
        pieces = _NOT_PROSE.split(markup)
        pieces[::2] = [self._formulas.convert_in_text(html.unescape(text)) for text in pieces[::2]]
        return "".join(pieces) + "\n"
