"""Check the public models against their expected values and pictures: public_models.py SHARED."""

import json
import sys
from pathlib import Path

from PIL import Image

import vwnotebook as vw

SHARED = Path(sys.argv[1])
sys.path.insert(0, str(SHARED / "tools"))
import check_looks  # noqa: E402
import check_models  # noqa: E402

# This picture multiplies ColorRGBA's alpha by `transparency`; X3D 17.2.2.3 has it replace that.
AGAINST_THE_STANDARD = {"005.png"}


def without_text(scene, measure=check_models.measure):
    """The corpus's values leave out Text, as its SOURCES.md says."""
    for shape in scene.shapes():
        shape.visible &= not isinstance(shape.geometry, vw.Text)
    return measure(scene)


check_models.measure = without_text
failed = check_models.main(SHARED / "corpus")
for entry in json.loads((SHARED / "looks/expected.json").read_text()):
    reference = Image.open(SHARED / "looks/pictures" / entry["picture"]).convert("RGB")
    picture = check_looks.draw(SHARED / "looks" / entry["file"], entry)
    share = check_looks.agreement(picture, reference, entry.get("outline_only", False))
    if share < check_looks.SHARE and entry["picture"] not in AGAINST_THE_STANDARD:
        failed = print(f"{entry['picture']} {entry['file']}: {share:.0%} agree") or 1
sys.exit(failed)
