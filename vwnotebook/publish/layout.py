"""A whole page: its head, its style, the files that all pages share, and the index."""

import functools
import hashlib
import html
from collections import Counter
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from string import Template
from typing import NamedTuple

from ..view.embedding import embed_script
from .links import relative_url

INDEX = PurePosixPath("index.html")

_STATIC = Path(__file__).parent / "static"
# Only the script with the nonce runs, and what it loads from a blob. Nothing reaches the network.
_PAGE = Template("""<!doctype html>
<html lang="$language">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; \
script-src 'nonce-$nonce' blob:; style-src 'unsafe-inline'; img-src data: blob:; \
font-src 'self' file: data:; media-src 'self' file: data:; base-uri 'none'; form-action 'none'">
<meta name="generator" content="vwnotebook">
<title>$title</title>
<link rel="icon" href="data:,">
<style>
$style</style>
$script</head>
<body>
$navigation<main>$body
</main>
</body>
</html>
""")
_FONT_FACE = Template('@font-face { font-family: "vw-math"; src: url("$url"); }\n')


class Page(NamedTuple):
    """What a page has of its own."""

    title: str
    body: str
    """The HTML of the contents."""
    language: str = "en"
    has_views: bool = False
    has_formulas: bool = False


def page_files(page: Page, place: PurePosixPath, has_index: bool) -> dict[PurePosixPath, bytes]:
    """Return the file of a page, and those of the shared ones that it needs."""
    files: dict[PurePosixPath, bytes] = {}

    def share(stem: str, suffix: str, content: bytes) -> str:
        # With the digest in the name, pages that an earlier release wrote keep their own file.
        shared_place = PurePosixPath(f"{stem}-{hashlib.sha256(content).hexdigest()[:8]}{suffix}")
        files[shared_place] = content
        return relative_url(shared_place, place)

    # A page cannot hold its own digest, so nothing in it can know the nonce.
    nonce = hashlib.sha256(page.body.encode(errors="replace")).hexdigest()[:32]
    style = _read_static("page.css").decode()
    script = ""
    navigation = ""
    if page.has_views:
        url = share("vwnotebook", ".js", embed_script().encode())
        script = f'<script defer nonce="{nonce}" src="{url}"></script>\n'
    if page.has_formulas:
        url = share("vwnotebook-math", ".woff", _read_static("math.woff"))
        style += _FONT_FACE.substitute(url=url)
    if has_index and place != INDEX:
        navigation = f'<nav><a href="{relative_url(INDEX, place)}">Contents</a></nav>\n'

    text = _PAGE.substitute(
        language=html.escape(page.language),
        nonce=nonce,
        title=html.escape(page.title),
        style=style,
        script=script,
        navigation=navigation,
        body=page.body,
    )
    return {place: text.encode(errors="replace")} | files


def index_page(title: str, titles: Mapping[PurePosixPath, str]) -> Page:
    """Return a list of links to pages, with a heading for each subfolder that has several."""
    places_by_folder: dict[str, list[PurePosixPath]] = {}
    page_counts = Counter(place.parent for place in titles)
    for place in titles:
        has_neighbors = page_counts[place.parent] > 1
        folder = "/".join(place.parent.parts) if has_neighbors else ""
        places_by_folder.setdefault(folder, []).append(place)

    lines = [f"<h1>{html.escape(title)}</h1>"]
    for folder, places in sorted(places_by_folder.items(), key=lambda item: item[0] != ""):
        if folder:
            lines.append(f"<h2>{html.escape(folder)}</h2>")
        lines.append('<ul class="contents">')
        for place in places:
            url = relative_url(place, INDEX)
            lines.append(f'<li><a href="{url}">{html.escape(titles[place])}</a></li>')
        lines.append("</ul>")
    return Page(title, "\n".join(lines))


@functools.cache
def _read_static(name: str) -> bytes:
    return (_STATIC / name).read_bytes()
