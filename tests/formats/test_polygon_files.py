"""Reading PLY, OFF and STL files."""

import struct

import numpy as np
import pytest
from formats import writers
from formats.writers import CUBE, SIDES
from measures import area, color_at, hue, volume

import vwnotebook as vw

MIXED_FACES = {"red": SIDES[:3], "blue": writers.fans(SIDES[3:])}
OFF = writers.off(CUBE, MIXED_FACES)
PLY = writers.ply(CUBE, MIXED_FACES)
BINARY_PLY = writers.binary_ply(CUBE, MIXED_FACES)
STL = writers.ascii_stl(CUBE, MIXED_FACES)
BINARY_STL = writers.binary_stl(CUBE, MIXED_FACES)
HEADER, _, ROWS = PLY.partition("end_header\n")
HEADER += "end_header\n"


def assert_cube(scene, note=None):
    assert (area(scene), volume(scene)) == pytest.approx((24, 8))
    if note is None:
        assert scene.notes == ()
    else:
        assert len(scene.notes) == 1
        assert note in scene.notes[0]


TEXT_CONVERSIONS = {
    "CR": lambda text: text.replace("\n", "\r"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "BOM": lambda text: "\ufeff" + text,
    "upper case": str.upper,
    "tabs and blank lines": lambda text: text.replace(" ", "\t").replace("\n", " \n\n"),
    "no last newline": str.rstrip,
    "DOS end mark": lambda text: text + "\x1a",
    "decimal commas": lambda text: text.replace("-1", "-1,0"),
}


@pytest.mark.parametrize("change", TEXT_CONVERSIONS)
@pytest.mark.parametrize(
    ("name", "text"), [("a.off", OFF), ("a.ply", PLY), ("a.stl", STL)], ids=["off", "ply", "stl"]
)
def test_text_as_people_save_it(load, name, text, change):
    assert_cube(load(name, TEXT_CONVERSIONS[change](text)))


ODD_FILES = {
    "format ASCII": ("a.ply", PLY.replace("ascii", "ASCII"), None),
    "vertex_indexes": ("a.ply", PLY.replace("indices", "indexes"), None),
    "wrapped rows": ("a.ply", HEADER + ROWS.replace(" ", "\n"), None),
    "one row": ("a.ply", HEADER + ROWS.replace("\n", " "), None),
    "undeclared columns": ("a.ply", HEADER + ROWS.replace("\n", " 7 1 2\n"), "does not declare"),
    "too few faces": ("a.ply", PLY.replace("face 9", "face 4"), "all 9 were read"),
    "no faces counted": ("a.ply", BINARY_PLY.replace(b"face 9", b"face 0"), "all 9 were read"),
    "too few binary faces": ("a.ply", BINARY_PLY.replace(b"face 9", b"face 4"), "all 9 were read"),
    "too few faces before edges": (
        "a.ply",
        PLY.replace("face 9", "face 4").replace(
            "end_h", "element edge 0\nproperty int vertex1\nend_h"
        ),
        "all 9",
    ),
    "PLY with a trailer": ("a.ply", BINARY_PLY + b"written by a scanner", "were skipped"),
    "OFF with a trailer": ("a.off", OFF.replace("\n3 ", "\n#INDICES\n3 ") + "END\n", "'END'"),
    "ASCII STL with remarks": ("a.stl", STL + "exported by CAD\n", "were skipped"),
    "padded PLY": ("a.ply", BINARY_PLY + b"\0" * 90 + b"\r\n", None),
    "binary after CRs": ("a.ply", BINARY_PLY.replace(b"\n", b"\r", 12), None),
    "too few OFF faces": ("a.off", OFF.replace("8 9", "8 4"), "were read as faces"),
    "OFF with edges": ("a.off", OFF + "0 1\n1 2\n", "were skipped"),
    "counts on the keyword": ("a.off", OFF.replace("OFF\n", "OFF"), None),
    "comments": ("a.off", "# a cube\n" + OFF.replace("\n", " # 1 2\n"), None),
    "count of 0": ("a.stl", BINARY_STL[:80] + bytes(4) + BINARY_STL[84:], "all 12 were read"),
    "count of 5": ("a.stl", BINARY_STL[:80] + b"\5\0\0\0" + BINARY_STL[84:] + bytes(70), "all 12"),
    "padded STL": ("a.stl", BINARY_STL + b" " * 333, None),
    "STL with a trailer": ("a.stl", BINARY_STL + b"written by a scanner. " * 9, "were skipped"),
    "no endsolid": ("a.stl", STL.removesuffix("endsolid blue\n"), "may have been cut short"),
    "keywords in names": ("a.stl", STL.replace("red", "vertex loop box"), None),
    "one line": ("a.stl", writers.ascii_stl(CUBE, {"red": SIDES}).replace("\n", " "), None),
}


@pytest.mark.parametrize("case", ODD_FILES)
def test_an_odd_file_loads_whole(load, case):
    name, content, note = ODD_FILES[case]
    assert_cube(load(name, content), note)


BROKEN_FILES = {
    "too few vertices": ("a.ply", PLY.replace("vertex 8", "vertex 6"), "count|declare"),
    "too many faces": ("a.ply", PLY.replace("face 9", "face 11"), "cut short"),
    "undeclared binary columns": (
        "a.ply",
        BINARY_PLY.replace(b"property uchar blue\n", b""),
        "declared|more data",
    ),
    "short rows": (
        "a.ply",
        PLY.replace("float z", "float z\nproperty float w"),
        "line 14: a vertex has fewer",
    ),
    "no list": ("a.ply", PLY.replace("list uchar int", "int"), "no list of vertex_indices"),
    "unknown format": ("a.ply", PLY.replace("ascii", "text"), "line 2: cannot read 'format text"),
    "a word": ("a.ply", PLY.replace("\n1 1 1\n", "\n1 one 1\n"), "line 20: 'one' is not a number"),
    "half an index": ("a.off", OFF.replace("4 0 2", "4 0.5 2"), "not a whole number"),
    "a short face": ("a.off", OFF.replace("4 0 2", "9 0 2"), "line 11: this is not a face"),
    "binary OFF": ("a.off", "OFF BINARY\n\0\0\0\1", "BINARY"),
    "cut in the second solid": ("a.stl", STL[:-60], "cut short|needs 3"),
    "cut before a vertex": ("a.stl", STL[: STL.rindex("outer")], "cut short"),
    "cut binary": ("a.stl", BINARY_STL[:-70], "10 of its 12 facets"),
    "two vertices": ("a.stl", STL.replace("  vertex -1 1 -1\n", "", 1), "line 6: a facet needs 3"),
    "two numbers": (
        "a.stl",
        STL.replace("vertex -1 1 -1", "vertex -1 1", 1),
        "line 5: a vertex needs 3",
    ),
}


@pytest.mark.parametrize("case", BROKEN_FILES)
def test_a_broken_file_is_refused_for_the_right_cause(load, case):
    name, content, cause = BROKEN_FILES[case]
    with pytest.raises(vw.LoadError, match=cause):
        load(name, content)


@pytest.mark.parametrize("write", [writers.off, writers.ply, writers.binary_ply, writers.ascii_stl])
def test_files_of_many_blocks_with_faces_of_any_size(load, write):
    rng = np.random.default_rng(0)
    points = rng.integers(-999, 999, (20_000, 3)) / 8
    suffix = write.__name__.rpartition("_")[2]
    sizes = rng.integers(3, 5, 20_000 if suffix == "stl" else 45_000)
    faces = [rng.choice(len(points), size, replace=False) for size in sizes]
    (shape,) = load(f"a.{suffix}", write(points, {"red": faces})).shapes()
    corners = shape.mesh.positions[shape.mesh.triangles]
    assert len(corners) == len(writers.fans(faces))
    last = points[faces[-1]].tolist()
    assert all(corner in last for corner in corners[-1].tolist())


def test_stl_solids_keep_their_names_and_far_coordinates_their_detail(load):
    scene = load(
        "a.stl",
        writers.ascii_stl(np.divide(CUBE, 8) + 6_000_000, MIXED_FACES)
        .replace("6000000.12", "6000000.125")
        .replace("5999999.88", "5999999.875"),
    )
    assert [shape.name for shape in scene] == ["red", "blue"]
    assert area(scene) == pytest.approx(24 / 64)


def test_an_stl_attribute_is_a_colour_only_where_its_convention_says_so(load):
    def diffuse(header, attribute):
        data = bytearray(header.ljust(80) + BINARY_STL[80:])
        for offset in range(84 + 48, len(data), 50):
            struct.pack_into("<H", data, offset, attribute)
        return load("a.stl", bytes(data)).shapes()[0].material.diffuse[:3]

    assert diffuse(b"plain", 0x2020) == (0.8, 0.8, 0.8)
    assert diffuse(b"plain", 0x801F) == (0, 0, 1)
    assert diffuse(b"COLOR=\0\xff\0\xff", 0x001F) == (1, 0, 0)
    assert diffuse(b"COLOR=\0\xff\0\xff", 0) == (0, 1, 0)


def test_ply_strips(load):
    text = (
        HEADER.partition("element face")[0]
        + "element tristrips 1\nproperty list int int vertex_indices\nend_header\n"
    )
    text += "".join(ROWS.splitlines(keepends=True)[:8]) + "15 4 5 6 7 2 3 0 1 4 5 -1 1 3 5 7\n"
    scene = load("a.ply", text)
    assert (area(scene), volume(scene)) == pytest.approx((20, 20 / 3))


@pytest.mark.parametrize(
    ("keyword", "extra_numbers"),
    [
        ("COFF", "0 255 0 255"),
        ("COFF", "0 1.0 0"),
        ("CNOFF", "0 0 1 0 1 0 1"),
        ("STCOFF", "0 1 0 1 0.5 0.5"),
        ("C4OFF", "1 0 1 0 1"),
    ],
)
def test_off_vertices_in_each_format(load, keyword, extra_numbers):
    rows = "".join(f"{point} {extra_numbers}\n" for point in ("-1 -1 0", "1 -1 0", "0 1 0"))
    scene = load("a.off", f"{keyword}\n3 1 0\n{rows}3 0 1 2\n")
    assert (hue(color_at(scene, (0, 0, 0))), area(scene), scene.notes) == ("green", 2, ())


@pytest.mark.parametrize(
    ("properties", "values"),
    [
        ("uint rgb", "65280"),
        ("float rgb", "9.1477e-41"),
        ("uchar r,uchar g,uchar b", "0 0.9 0.1"),
        ("ushort red,ushort green,ushort blue", "0 60000 9"),
    ],
)
def test_ply_colours_of_each_type(load, properties, values):
    lines = "".join(
        f"property {declaration}\n"
        for declaration in ("float x", "float y", "float z", *properties.split(","))
    )
    (cloud,) = load(
        "a.ply", f"ply\nformat ascii 1.0\nelement vertex 1\n{lines}end_header\n0 0 0 {values}\n"
    )
    assert cloud.mesh.colors[0] == pytest.approx((0, 1, 0, 1), abs=0.11)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.obj", "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nv 1 2 0\nf 1 2 3 4\nf 4 3 5"),
        ("a.off", "OFF\n5 2 0\n0 0 0\n2 0 0\n2 1 0\n0 1 0\n1 2 0\n4 0 1 2 3\n3 3 2 4"),
        (
            "a.x3d",
            '<X3D><Scene><Shape><IndexedFaceSet coordIndex="0 1 2 3 -1 3 2 4" creaseAngle="1">'
            '<Coordinate point="0 0 0 2 0 0 2 1 0 0 1 0 1 2 0"/></IndexedFaceSet></Shape></Scene></X3D>',
        ),
    ],
)
def test_a_files_polygons_show_no_diagonals_until_its_faces_are_replaced(load, name, text):
    (shape,) = load(name, text).shapes()
    view = vw.View(shape.update(edges=True))
    shape.mesh.positions = shape.mesh.positions * 2
    assert len(view.shot().edges[0].mesh_data.lines) == 6
    shape.mesh.triangles = shape.mesh.triangles[::-1]
    assert len(view.shot().edges[0].mesh_data.lines) == 7
