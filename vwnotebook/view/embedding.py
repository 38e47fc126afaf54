"""The HTML that puts a live view in someone else's page, and the script that brings it to life."""

import base64
import functools
import html
import zlib

from .page import STATIC, front_end


@functools.cache
def embed_script() -> str:
    """Return js/src/embed.ts with the compressed bundle, as a script that imports no file."""
    loader = (STATIC / "embed.js").read_text("utf-8")
    packed_bundle = base64.b64encode(zlib.compress(front_end().encode(), level=9)).decode()
    return f'((packedBundle) => {{{loader}}})("{packed_bundle}");\n'


def script_element() -> str:
    """Return the script as HTML. One anywhere in a page serves all of its views."""
    return f"<script data-vw-script>{embed_script()}</script>"


def embed_html(still_html: str, encoded_state: str) -> str:
    """Return an element that shows a still until the script has made it live."""
    return _element(still_html, f'data-vw-state="{encoded_state}"')


def still_only_html(still_html: str, reason: str) -> str:
    """Return an element that shows only a still, with the reason for `publish` to report."""
    return _element(still_html, f'data-vw-error="{html.escape(reason)}"')


def _element(still_html: str, attribute: str) -> str:
    # The further classes keep MathJax from reading a $ in a title as mathematics.
    return (
        f'<div class="vw-embed tex2jax_ignore mathjax_ignore" {attribute}>'
        f'<div class="vw-embed-still">{still_html}</div></div>'
    )
