"""The output of a cell that holds a still: what a widget leaves for when there is no kernel."""

import base64
from dataclasses import dataclass

from .. import hosts
from ..frame import picture_html
from ..view.protocol import MimeBundle

# The first rule hides the bare words that JupyterLab puts in a widget's output when it has no
# model to draw, since the still says more. The others hide the still while the widget is live.
_STYLE = """<style>
.jp-OutputArea-child:has(~ * .{still}):has(> .lm-Panel):not(:has(> .lm-Panel > *)),
body:has(.{live}) .{still},
body:has(.{live}) .jp-OutputArea-child:has(.{still}):not(:has(.jp-OutputArea-child))
{{ display: none !important }}</style>"""


@dataclass
class StillOutput:
    """One of a cell's outputs, which shows a picture or some HTML while its widget is not live."""

    output: hosts.Output
    css_class: str
    """The CSS class of the contents."""
    live_class: str
    """The contents are hidden while an element with this CSS class is on the page."""
    owner: object = None
    """The Still that supplies the contents now."""

    def show_picture(
        self, png: bytes, notes: tuple[str, ...], alt: str, text: str = "A picture of the view"
    ) -> None:
        """Show a PNG with notes under it.

        `alt` is for screen readers, and `text` for front ends that show no pictures.
        """
        markup = picture_html(png, notes, self.css_class, alt) + self._style()
        encoded_png = base64.b64encode(png).decode()  # Not every kernel encodes bytes itself.
        self.output.update({"image/png": encoded_png, "text/html": markup, "text/plain": text})

    def show_html(self, bundle: MimeBundle) -> None:
        """Show a bundle that has a "text/html" entry."""
        markup = f'<div class="{self.css_class}">{bundle["text/html"]}</div>'
        self.output.update(bundle | {"text/html": markup + self._style()})

    def _style(self) -> str:
        return _STYLE.format(still=self.css_class, live=self.live_class)
