"""A dark texture does not put out the light of an emission map."""

import numpy as np
import pytest
from measures import center_color
from PIL import Image

import vwnotebook as vw

pytestmark = pytest.mark.usefixtures("plain_look")

GLOW = 255, 200, 0
WALL = "mtllib a.mtl\nv -1 -1 0\nv 1 -1 0\nv 0 1 0\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1\n"
DARK = np.zeros((2, 2, 3), np.uint8)
LIT = np.full((2, 2, 3), GLOW, np.uint8)


@pytest.fixture
def load_wall(load):
    def load_with_material(text):
        Image.fromarray(DARK).save(load.folder / "dark.png")
        Image.fromarray(LIT).save(load.folder / "lit.png")
        (load.folder / "a.mtl").write_text(f"newmtl m\nmap_Kd dark.png\n{text}")
        return load("a.obj", WALL)

    return load_with_material


@pytest.mark.parametrize(
    "text", ["map_Ke lit.png", "Ke 1 1 1\nmap_Ke lit.png", "Ns 1\nmap_Ks lit.png"]
)
def test_objs_other_maps_are_not_multiplied_by_its_diffuse_map(load_wall, text):
    assert center_color(load_wall(text), vw.Camera()) == GLOW


@pytest.mark.parametrize("suffix", ["obj", "x3d", "glb"])
def test_lit_windows_survive_saving(load_wall, tmp_path, suffix):
    path = tmp_path / f"saved.{suffix}"
    vw.save(load_wall("map_Ke lit.png"), path)
    # glTF's material also reflects a little of its surroundings.
    tolerance = 70 if suffix == "glb" else 0
    assert center_color(vw.load(path), vw.Camera()) == pytest.approx(GLOW, abs=tolerance)


def test_explain_multiplies_only_the_ambient_and_diffuse_terms(load_wall):
    explanation = vw.View(load_wall("map_Ke lit.png"), vw.Camera(), size=(21, 21)).explain(10, 10)
    assert explanation.color[:3] == GLOW
    assert explanation.emission * 255 == pytest.approx(GLOW, abs=0.01)
    assert "the ambient and diffuse terms, times" in explanation._repr_html_()


def test_a_material_with_no_emission_map_is_tinted_as_in_opengl():
    material = vw.Material(emission="white", texture=DARK)
    shape = vw.Shape(vw.Box(), material)
    assert center_color(shape, vw.Camera()) == (0, 0, 0)
    material.emission_map = LIT
    assert center_color(shape, vw.Camera()) == GLOW


def test_x3d_and_collada_do_not_multiply_an_emission_map_by_the_diffuse_map(load_wall, load):
    load_wall("")  # This writes the two images.
    x3d = """<X3D version="4.0"><Scene><Shape><Box/><Appearance><Material emissiveColor="1 1 1">
        <ImageTexture containerField="diffuseTexture" url="dark.png"/>
        <ImageTexture containerField="emissiveTexture" url="lit.png"/>
        </Material></Appearance></Shape></Scene></X3D>"""
    dae = """<COLLADA><library_images>
        <image id="dark"><init_from>dark.png</init_from></image>
        <image id="lit"><init_from>lit.png</init_from></image></library_images>
        <library_effects><effect id="e"><profile_COMMON><technique><lambert>
        <emission><texture texture="lit"/></emission><diffuse><texture texture="dark"/></diffuse>
        </lambert></technique></profile_COMMON></effect></library_effects>
        <library_materials><material id="m"><instance_effect url="#e"/></material></library_materials>
        <library_geometries><geometry id="g"><mesh><source id="p">
        <float_array id="f" count="9">0 0 0 1 0 0 0 1 0</float_array>
        <technique_common><accessor source="#f" count="3" stride="3"/></technique_common></source>
        <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
        <triangles material="m" count="1"><input semantic="VERTEX" source="#v" offset="0"/>
        <p>0 1 2</p></triangles></mesh></geometry></library_geometries>
        <library_visual_scenes><visual_scene id="s"><node><instance_geometry url="#g">
        <bind_material><technique_common><instance_material symbol="m" target="#m"/>
        </technique_common></bind_material></instance_geometry></node></visual_scene>
        </library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>"""
    for scene in load("a.x3d", x3d), load("a.dae", dae):
        assert center_color(vw.Shape(vw.Box(), scene.shapes()[0].material), vw.Camera()) == GLOW
