"""A Sphinx extension that makes a site of Markdown which also reads well in the repository.

It runs each page's examples, and puts a live view in the place of each one's picture. It takes the
site's navigation from the lists of links in each index.md.
"""

import base64
import html
import re
from pathlib import Path

from examples import PICTURES, Illustration, run_examples
from sphinx.application import Sphinx

from vwnotebook.view.embedding import embed_html, embed_script
from vwnotebook.view.page import encode_state
from vwnotebook.widgets.pages import page_state_of

SCRIPT_NAME = "vwnotebook.js"
_SECTION = re.compile(r"^## (?P<title>.*)\n\n(?P<items>(?:- \[.*\n)+)", re.MULTILINE)
_FIRST_LINK = re.compile(r"^- \[[^]]*\]\(([^)]*)\)", re.MULTILINE)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("source-read", adapt_page)
    app.connect("build-finished", write_script)
    app.add_js_file(SCRIPT_NAME, loading_method="defer")
    return {"parallel_read_safe": False}


def adapt_page(_app: Sphinx, name: str, source: list[str]) -> None:
    """Rewrite a page's Markdown, which Sphinx passes as the only item of `source`."""
    text = source[0].replace("(../CHANGELOG.md)", "(site/changelog.md)")
    if Path(name).name == "index":
        text += navigation(text, with_captions=name == "index")
    for illustration in run_examples(source[0]):
        text = text.replace(illustration.markdown, live_view(illustration))
    source[0] = text


def navigation(text: str, with_captions: bool) -> str:
    """Return a hidden table of contents for each section of a page that is a list of links."""
    directives = []
    for section in _SECTION.finditer(text):
        options = [":hidden:", f":caption: {section['title']}"] if with_captions else [":hidden:"]
        pages = _FIRST_LINK.findall(section["items"])
        directives.append("\n".join(["", "```{toctree}", *options, "", *pages, "```", ""]))
    return "".join(directives)


def live_view(illustration: Illustration) -> str:
    """Return Markdown for a view that shows its picture until it has scrolled into sight."""
    png = base64.b64encode((PICTURES / f"{illustration.name}.png").read_bytes()).decode()
    picture = f'<img src="data:image/png;base64,{png}" alt="{html.escape(illustration.alt_text)}">'
    markup = embed_html(picture, encode_state(page_state_of(illustration.widget)))
    return f"```{{raw}} html\n{markup}\n```"


def write_script(app: Sphinx, error: Exception | None) -> None:
    """Write the one script that serves the views of every page."""
    if error is None:
        (app.outdir / "_static" / SCRIPT_NAME).write_text(embed_script(), "utf-8")
