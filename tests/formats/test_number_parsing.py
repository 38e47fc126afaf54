"""Numbers that NumPy would misread before 2.3, or where its indices have 32 bits."""

from warnings import simplefilter

import pytest
from measures import area

import vwnotebook as vw

VRML = "#VRML V2.0 utf8\nShape { geometry %s }"
PLY = (
    "ply\nformat %s 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
    "element face %d\nproperty list int int vertex_indices\nend_header\n"
)
# The bad word is the last of a run of numbers, where a wrong count cannot reveal it.
FILES = {
    "vertex.obj": "v 0 0 0\nv 1 0 0\nv 0 1 %s\nf 1 2 3\n",
    "decimals.obj": "v 0.0 0.0 0.0\nv 1.0 0.0 0.0\nv 0.0 1.0 0.%s\nf 1 2 3\n",
    "face.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 3 %s\n",
    "a.off": "OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 %s\n",
    "a.ply": PLY % ("ascii", 1) + "0 0 0\n1 0 0\n0 1 0\n3 0 1 %s\n",
    "a.stl": "solid\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 %s\n"
    "endloop\nendfacet\nendsolid\n",
    "size.x3d": '<X3D><Scene><Shape><Box size="1 1 %s"/></Shape></Scene></X3D>',
    "long.x3d": '<X3D><Scene><Shape><IndexedFaceSet coordIndex="' + "0 1 2 -1 " * 99 + '0 1 %s">'
    '<Coordinate point="0 0 0 1 0 0 0 1 0"/></IndexedFaceSet></Shape></Scene></X3D>',
}


@pytest.mark.parametrize("action", ["ignore", "error"])
@pytest.mark.parametrize("word", ["2x", "2-1", "2e", "2.5.1"])
@pytest.mark.parametrize("name", FILES)
def test_a_number_with_a_bad_end_is_refused(load, name, word, action):
    simplefilter(action, DeprecationWarning)  # pytest puts the filters back
    assert area(load(name, FILES[name] % 2)) > 0
    with pytest.raises(vw.LoadError):
        load(name, FILES[name] % word)


def test_list_lengths_that_add_up_past_32_bits_are_refused(load):
    faces = f"{2**31 - 1} 0 1 2\n" * 2 + "3 0 1 2\n"
    with pytest.raises(vw.LoadError, match="cut short"):
        load("a.ply", PLY % ("ascii", 3) + "0 0 0\n1 0 0\n0 1 0\n" + faces)


@pytest.mark.parametrize("kind", ["Strip", "Fan"])
def test_counts_that_are_read_as_64_bits_serve_as_indices(load, kind):
    points = "coord Coordinate { point [0 0 0, 1 0 0, 0 1 0] }"
    geometry = f"Triangle{kind}Set {{ {kind.lower()}Count 3 {points} }}"
    assert area(load("a.wrl", VRML % geometry)) == 0.5
