"""Files with the quirks of particular exporters, from the reports in tests/data."""

import numpy as np
import pytest
from measures import DATA, color_at, hue, transparency_at, world_triangles

import vwnotebook as vw

RED_BLUE = {(-1, 0.1, 0): "red", (1, 0.1, 0): "blue"}
FLAG = {(-1.4, 0.1, 0): "red", (0, 0.1, 0): "green", (1.4, 0.1, 0): "blue"}
EXPECTED_HUES = {
    "dae_decimal_commas/crate.dae": {(0.5, 0.25, 0.75): "red"},
    "dae_morph/cushion.dae": {(0, 0, 1): "green"},
    "dae_texture_links/direct.dae": RED_BLUE,
    "dae_texture_links/version_1_5.dae": RED_BLUE,
    "obj_polypaint/sculpt.obj": RED_BLUE,
    "off_colour_layouts/coff_faces.off": RED_BLUE,
    "off_colour_layouts/floats.off": RED_BLUE,
    "off_colour_layouts/ints.off": RED_BLUE,
    "off_colour_layouts/no_keyword.off": RED_BLUE,
    "one_bad_inline/assembly.x3d": {(-1.5, 0, 0.5): "red", (1.5, 0, 0.5): "green"},
    "ply_many_textures/wall.ply": {
        (-1, 0.5, 0): "red",
        (-1, -0.5, 0): "yellow",
        (1, 0.5, 0): "blue",
        (1, -0.5, 0): "green",
    },
    "ply_short_colour_names/diffuse.ply": RED_BLUE,
    "ply_short_colour_names/short.ply": RED_BLUE,
    "stl_facet_colours/materialise.stl": FLAG,
    "stl_facet_colours/viscam.stl": FLAG,
}


def load_report(name):
    return vw.load(DATA / "reports" / name)


@pytest.mark.parametrize("name", EXPECTED_HUES)
def test_colours_show_where_the_file_has_them(name):
    scene = load_report(name)
    assert {point: hue(color_at(scene, point)) for point in EXPECTED_HUES[name]} == EXPECTED_HUES[
        name
    ]


@pytest.mark.parametrize(
    ("name", "triangles", "bounds"),
    [
        ("dae_decimal_commas/crate.dae", 12, [(-0.75, -0.25, -0.75), (1.75, 0.75, 0.75)]),
        ("dae_morph/cushion.dae", 12, [(-1, -1, -1), (1, 1, 1)]),
        ("obj_false_note/some_normals.obj", 4, [(0, 0, 0), (2, 1, 0)]),
        ("obj_false_note/some_uvs.obj", 4, [(0, 0, 0), (2, 1, 0)]),
        ("ply_int64/indices.ply", 12, [(0, 0, 0), (2, 1, 3)]),
        ("ply_int64/labels.ply", 12, [(0, 0, 0), (2, 1, 3)]),
        ("stl_loose_ending/padded.stl", 12, [(1, 2, 3), (4, 4, 4)]),
    ],
)
def test_geometry_loads_whole_with_no_notes(name, triangles, bounds):
    scene = load_report(name)
    assert (len(world_triangles(scene)), scene.notes) == (triangles, ())
    np.testing.assert_allclose(scene.bounds, bounds, atol=1e-6)


def test_a_splat_has_the_colour_of_its_first_harmonic():
    (cloud,) = load_report("ply_splat_colours/splats.ply")
    order = np.argsort(cloud.positions[:, 0])
    assert [hue(255 * rgb) for rgb in cloud.colors[order[[0, 6, -1]]]] == [
        "red",
        "green",
        "blue",
    ]


@pytest.mark.parametrize(
    ("name", "transparencies"),
    [
        ("dae_lone_transparency/panes.dae", [0.75, 0.3, 0]),
        ("x3d_color_rgba/panes.x3d", [0, 0.5, 0.5]),
    ],
)
def test_panes_are_as_clear_as_the_specification_says(name, transparencies):
    scene = load_report(name)
    assert [transparency_at(scene, (x, 0.1, 0)) for x in (-1.4, 0, 1.4)] == pytest.approx(
        transparencies, abs=0.01
    )


def test_a_damaged_side_file_is_named_and_the_rest_shows(load):
    (note,) = load_report("one_bad_inline/assembly.x3d").notes
    assert note.startswith("broken.x3d was left out: broken.x3d, line")
    (load.folder / "parts.wrl").write_text("#VRML V2.0 utf8\nPROTO P [] { Shape {")
    (load.folder / "a.mtl").write_bytes(b"\x1f\x8b cut short")
    for name, text, culprit in (
        (
            "a.wrl",
            '#VRML V2.0 utf8\nEXTERNPROTO P [] "parts.wrl" P {} Shape { geometry Box {} }',
            "parts.wrl",
        ),
        ("a.obj", "mtllib a.mtl\nv 0 0 0\n", "a.mtl"),
    ):
        scene = load(name, text)
        assert len(scene.shapes()) == 1
        assert culprit in scene.notes[0]
