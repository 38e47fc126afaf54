"""Public FBX, 3MF and PCD files load with no colour, texture, skin or clip left out."""

import pytest
from measures import ROOT, foreground_mask

import vwnotebook as vw

MODELS = ROOT.parent / "shared" / "exchange"
PATHS = sorted(
    path for path in MODELS.rglob("*") if path.suffix.lower() in (".fbx", ".3mf", ".pcd")
)


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name)
def test_a_public_model_is_read_whole_and_drawn(path):
    scene = vw.load(path)
    assert all("lights and cameras" in note for note in scene.notes)
    assert foreground_mask(vw.render(scene, size=(64, 48)).color).any()
