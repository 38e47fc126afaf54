"""Sphinx's settings for the manual's site, which `./run docs` builds."""

import sys
from pathlib import Path

import vwnotebook

sys.path.insert(0, str(Path(__file__).parent))

project = "vwnotebook"
release = vwnotebook.__version__
extensions = ["myst_parser", "live_pages"]
exclude_patterns = ["_site"]
myst_heading_anchors = 3  # These are the anchors that GitHub gives, so links work in both.
html_theme = "furo"
html_title = f"vwnotebook {release}"
html_copy_source = False
html_show_copyright = False
html_static_path = ["static"]
html_css_files = ["manual.css"]
html_show_search_summary = False  # A page that is opened from disk cannot fetch the excerpts.
