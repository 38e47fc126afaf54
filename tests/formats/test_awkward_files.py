"""Small awkward and broken files, each with its right result."""

import json

import numpy as np
import pytest
from measures import DATA, area, world_triangles

import vwnotebook as vw

CASES = json.loads((DATA / "cases/expected.json").read_text())


def for_each_case(*, broken):
    cases = [case for case in CASES if case.get("error", False) == broken]
    return pytest.mark.parametrize("case", cases, ids=[case["file"] for case in cases])


@for_each_case(broken=False)
def test_an_awkward_file_loads_right(case):
    scene = vw.load(DATA / "cases" / case["file"])
    materials = [shape.material for shape in scene.shapes()]
    np.testing.assert_allclose(scene.bounds, case["bounds"], rtol=0, atol=1e-5)
    assert area(scene) == pytest.approx(case["area"], rel=case["tolerance"])
    assert len(world_triangles(scene)) == case["triangles"]
    assert any(material.texture for material in materials) == case.get("textured", False)
    for color in case.get("diffuse", []):
        assert any(np.allclose(material.diffuse[:3], color, atol=0.005) for material in materials)


@for_each_case(broken=True)
def test_a_broken_file_is_refused_with_its_name_and_the_place(case):
    with pytest.raises(vw.LoadError, match=rf"^{case['file']}, .*(line|byte|node) .+: \S"):
        vw.load(DATA / "cases" / case["file"])
