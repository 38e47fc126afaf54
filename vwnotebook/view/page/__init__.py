"""The export of views and their controls as web pages that need no kernel."""

from .builder import Control, PageBuilder
from .document import STATIC, encode_state, front_end, write_page
from .view_state import PageSource, panel_state

__all__ = [
    "STATIC",
    "Control",
    "PageBuilder",
    "PageSource",
    "encode_state",
    "front_end",
    "panel_state",
    "write_page",
]
