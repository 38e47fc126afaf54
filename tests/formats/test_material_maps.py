"""Emission, specular, opacity and bump maps in OBJ, 3DS and COLLADA, and X3D's generated uvs."""

import numpy as np
import pytest
from formats import tds_files as tds
from formats.test_x3d import FACE, document
from measures import DATA, center_color, color_at
from PIL import Image

import vwnotebook as vw

pytestmark = pytest.mark.usefixtures("plain_look")

SQUARE = "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4"


@pytest.fixture
def load_with_map(load):
    """Return `load`, after writing halves.png: black on the left, and white on the right."""
    Image.fromarray(np.array([[0] * 8 + [255] * 8], np.uint8)).save(load.folder / "halves.png")
    return load


@pytest.mark.parametrize(
    ("lines", "left", "right"),
    [
        ("Kd 0 0 0\nmap_Ke halves.png", 0, 255),
        (
            "Kd 0 0 0\nKe 1 1 1\nmap_Kd -s 3 3 halves.png\nillum 2\nKd 0.001 0 0\nmap_Ke -o 0.5 0 halves.png",
            255,
            0,
        ),
        ("Kd 0 0 0\nNs 1\nmap_Ks halves.png", 0, 255),
        ("Kd 1 1 1\nmap_d halves.png", 0, 255),
    ],
)
def test_obj_maps_are_drawn(load_with_map, lines, left, right):
    (load_with_map.folder / "a.mtl").write_text(f"newmtl m\n{lines}")
    scene = load_with_map("a.obj", SQUARE)
    assert [color_at(scene, (x, 0.4, 0))[1] for x in (0.25, 0.75)] == [left, right]
    assert scene.notes == ()


def test_a_bump_map_rises_towards_white(load_with_map):
    (load_with_map.folder / "a.mtl").write_text("newmtl m\nbump -bm 9 halves.png")
    view = vw.View(
        load_with_map("a.obj", SQUARE), vw.Camera((0.5, 0.4, 3), (0.5, 0.4, 0)), size=(101, 101)
    )
    assert view.explain(50, 50).normal[0] < -0.3


def test_3ds_and_collada_maps_are_read(load_with_map):
    map_ids = tds.SPECULAR_MAP, tds.OPACITY_MAP, tds.BUMP_MAP, tds.SELF_ILLUMINATION_MAP
    maps = [tds.chunk(map_id, tds.chunk(tds.MAP_NAME, "halves.png")) for map_id in map_ids]
    material_chunk = tds.chunk(tds.MATERIAL, tds.chunk(tds.MATERIAL_NAME, "wood"), *maps)
    slots = "".join(
        f'<{slot}><texture texture="i"/></{slot}>'
        for slot in ("specular", "transparent", "emission", "bump")
    )
    image = (
        '<library_images><image id="i"><init_from>halves.png</init_from></image></library_images>'
    )
    dae = (
        (DATA / "sample.dae")
        .read_text()
        .replace("<diffuse>", f"{slots}<diffuse>", 1)
        .replace("</COLLADA>", f"{image}</COLLADA>")
    )
    for scene in (
        load_with_map("a.3ds", tds.file([material_chunk, tds.TEXTURED])),
        load_with_map("a.dae", dae),
    ):
        material = scene.shapes()[0].material
        assert all(
            (
                material.specular_map,
                material.opacity_map,
                material.normal_map,
                material.emission_map,
            )
        )
        assert not [note for note in scene.notes if "map" in note]


@pytest.mark.parametrize(("mode", "expected_red"), [("SPHERE", 255), ("SPHERE-LOCAL", 128)])
def test_x3d_generates_sphere_map_coordinates(load_with_map, mode, expected_red):
    face = FACE.replace("</I", f'<TextureCoordinateGenerator mode="{mode}"/></I')
    shape = f'<Shape><Appearance><ImageTexture url="halves.png"/></Appearance>{face}</Shape>'
    scene = load_with_map("a.x3d", document(shape, "4.0")).rotate(30, (0, 1, 0))
    assert center_color(scene, vw.Camera())[0] == pytest.approx(expected_red, abs=1)
