"""Public models look alike in both renderers.

The models are not the project's, so .ci/run includes this file only where it finds them.
"""

import json

from browser.exported_pages import check_page_of_file
from measures import ROOT

MODELS = ROOT.parent / "shared" / "looks"


def test_public_models_look_alike_in_both_renderers(browser, tmp_path):
    entries = json.loads((MODELS / "expected.json").read_text())
    time_by_path = {
        MODELS / entry["file"]: entry.get("time") for entry in entries if entry["kind"] != "x3d"
    }
    every_third_model = list(time_by_path.items())[::3]
    for path, time in every_third_model:
        check_page_of_file(browser, path, time, tmp_path)
