"""Tests of what saved files hold, for our own readers and for those of other programs."""

import re

import animated_scenes
import numpy as np
import pytest
import trimesh
from lxml import etree
from measures import agreement, center_color
from numpy.testing import assert_allclose

import vwnotebook as vw

pytestmark = pytest.mark.usefixtures("plain_look")

FAR = np.array([512345.678, 4123456.789, 12.3])
BLACK_IMAGE = np.zeros((2, 2, 3), np.uint8)
GOLD_IMAGE = np.full((2, 2, 3), (255, 200, 0), np.uint8)


def save_and_load(model, folder, suffix):
    path = folder / f"model.{suffix}"
    vw.save(model, path)
    return vw.load(path)


@pytest.mark.parametrize("suffix", ["glb", "x3d", "obj", "ply"])
@pytest.mark.parametrize("copies", [0, 2, 3000])
def test_scalars_are_not_tinted_by_the_material_or_its_texture(tmp_path, suffix, copies):
    material = vw.PhysicalMaterial(base_color="red", base_color_map=BLACK_IMAGE, lit=False)
    fields = {"material": material, "colormap": ["lime", "lime"], "colorbar": False}
    shape = vw.Shape(vw.Box(), scalars=np.arange(24), **fields)
    if copies:
        positions = np.outer(np.arange(copies), (3, 0, 0))
        shape = vw.Copies(vw.Box(), positions, scalars=np.arange(copies), **fields)
    assert center_color(save_and_load(shape, tmp_path, suffix), vw.Camera()) == (0, 255, 0)
    assert not list(tmp_path.glob("*.png"))


@pytest.mark.parametrize("suffix", ["glb", "x3d", "obj", "ply"])
def test_an_image_that_is_not_drawn_is_not_saved(tmp_path, suffix):
    without_uvs = vw.Shape(vw.Mesh(np.eye(3), [(0, 1, 2)]), vw.Material(texture=GOLD_IMAGE))
    back_material = vw.Material(texture=GOLD_IMAGE)
    save_and_load(
        vw.Group(
            without_uvs, vw.Shape(vw.Box(), back_material=back_material, cull_back_faces=True)
        ),
        tmp_path,
        suffix,
    )
    assert not any(b"\x89PNG" in path.read_bytes() for path in tmp_path.iterdir())


def test_the_obj_reader_repairs_no_material_in_a_file_that_we_wrote(tmp_path):
    fields = {"ambient": "white", "diffuse": "black", "specular": "red", "emission": "black"}
    material = vw.Material(
        **fields, shininess=0, texture=GOLD_IMAGE, emission_map=GOLD_IMAGE, normal_map=GOLD_IMAGE
    )
    loaded = save_and_load(vw.Shape(vw.Box(), material), tmp_path, "obj").shapes()[0].material
    assert all(getattr(loaded, name) == getattr(material, name) for name in fields)
    assert (np.asarray(loaded.normal_map)[..., :3] == GOLD_IMAGE).all()


def test_vertex_alpha_comes_back_from_obj(tmp_path):
    colors = [(1, 0, 0, 0), (0, 1, 0, 0.5), (0, 0, 1, 1)]
    clear = vw.Mesh(np.eye(3), [(0, 1, 2)], colors=colors)
    solid = vw.Mesh(np.eye(3), [(0, 1, 2)], colors=np.eye(3))
    loaded = save_and_load(vw.Group(vw.Shape(clear), vw.Shape(solid)), tmp_path, "obj")
    for shape, mesh in zip(loaded.shapes(), (clear, solid), strict=True):
        assert_allclose(shape.mesh.colors, mesh.colors)
    vertices = re.findall(r"(?m)^v (.*)", (tmp_path / "model.obj").read_text())
    assert {len(line.split()) for line in vertices} == {6}  # assimp refuses a seventh number.


@pytest.mark.parametrize(
    ("sevenths", "alphas"),
    [(("0.5", "1", ""), (0.5, 1, 1)), (("51", "255", "0"), (0.2, 1, 0)), (("0",) * 3, (1, 1, 1))],
)
def test_a_seventh_number_of_an_obj_vertex_is_its_alpha(load, sevenths, alphas):
    text = "".join(f"v {i} {i * i} 0 1 0 0 {seventh}\n" for i, seventh in enumerate(sevenths))
    text += "#vertex_alpha 3 0.1 0.1\n" if sevenths[2] != "0" else "#vertex_alpha 1 . ..\n"
    assert_allclose(load("a.obj", text + "f 1 2 3\n").shapes()[0].mesh.colors[:, 3], alphas)


def test_a_shiny_textured_material_has_no_node_that_x3d_3_lacks(tmp_path):
    material = vw.Material(texture=GOLD_IMAGE, specular=(0.1, 0.1, 0.1))
    notes = vw.save(vw.Shape(vw.Box(), material), tmp_path / "a.x3d")
    assert len(etree.parse(tmp_path / "a.x3d").find(".//Material")) == 0
    assert "In X3D, a texture does not tint highlights." in notes


def test_a_folded_quad_keeps_its_crease_in_obj(tmp_path):
    positions = [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0.3, 0.7, 1), (2, 0, 0), (2, 1, 0)]
    mesh = vw.Mesh(positions, [(0, 1, 2, 3), (1, 4, 5, 2)])
    loaded = save_and_load(mesh, tmp_path, "obj")
    camera = vw.Camera((1, 0, 4), (1, 0.5, 0))
    assert sorted(len(face) for face in loaded.shapes()[0].mesh.faces) == [3, 3, 4]
    assert agreement(*(vw.render(model, camera, (64, 48)).color for model in (loaded, mesh))) == 1


def test_an_obj_object_has_only_one_kind_of_element(tmp_path):
    mesh = vw.Mesh(np.eye(4)[:, :3], [(0, 1, 2)], lines=[(0, 3)], points=[3])
    save_and_load(mesh, tmp_path, "obj")
    objects = re.split(r"(?m)^o ", (tmp_path / "model.obj").read_text())[1:]
    assert [re.findall(r"(?m)^([flp]) ", text) for text in objects] == [["f"], ["l"], ["p"]]


@pytest.mark.parametrize("suffix", ["ply", "stl", "obj"])
def test_shapes_that_are_far_apart_are_exact_in_the_file(tmp_path, suffix):
    scene = vw.Scene(vw.Shape(vw.Box()), vw.Shape(vw.Box()).translate(*FAR))
    path = tmp_path / f"a.{suffix}"
    notes = vw.save(scene, path)
    assert_allclose(trimesh.load(path, process=False).bounds, scene.bounds, rtol=0, atol=1e-6)
    is_rounded = np.abs(vw.load(path).bounds - scene.bounds).max() > 1e-6
    assert is_rounded == any("single precision" in note for note in notes)


@pytest.mark.parametrize("suffix", ["glb", "x3d", "obj", "ply", "stl"])
def test_a_town_at_map_coordinates_comes_back(tmp_path, suffix):
    houses = [vw.Shape(vw.Box(9.1)).translate(*FAR + 321.7 * i) for i in range(3)]
    scene = vw.Scene(*houses)
    assert_allclose(save_and_load(scene, tmp_path, suffix).bounds, scene.bounds, rtol=0, atol=1e-3)


def test_the_scenes_ambient_light_is_a_light_in_x3d_and_a_setting_again_afterwards(tmp_path):
    loaded = save_and_load(vw.Scene(vw.Shape(vw.Box()), ambient=(0.5, 0.25, 0)), tmp_path, "x3d")
    assert (loaded.ambient[:3], len(list(loaded))) == ((0.5, 0.25, 0), 1)
    light = etree.parse(tmp_path / "model.x3d").find(".//DirectionalLight")
    names = "color", "intensity", "ambientIntensity", "global"
    assert [light.get(name) for name in names] == ["0.5 0.25 0", "0", "1", "true"]


def test_x3d_declares_its_components_and_names_each_image_twice(tmp_path):
    def components(scene):
        vw.save(scene, tmp_path / "a.x3d")
        elements = etree.parse(tmp_path / "a.x3d").iterfind("head/component")
        return {element.get("name"): int(element.get("level")) for element in elements}

    assert components(vw.Box()) == {"Shape": 4}
    scene, camera = animated_scenes.every_kind()
    camera.projection = "orthographic"
    scene.add(vw.Shape(vw.Mesh(np.eye(3)), point_size=9))
    assert components(scene) == {"Shape": 5, "Navigation": 3, "Interpolation": 3}
    (image,) = tmp_path.glob("*.png")
    url = etree.parse(tmp_path / "a.x3d").find(".//ImageTexture").get("url")
    assert url == f'"{image.name}" "{image.name}"'


def test_equal_meshes_do_not_share_the_track_of_one_in_x3d(tmp_path):
    moved = vw.Box().mesh.copy()
    still = vw.Box().mesh.copy()
    track = vw.Track(moved, "positions", [0, 1], [moved.positions, 2 * moved.positions])
    scene = vw.Scene(vw.Shape(moved), vw.Shape(still), animations=[vw.Animation(track)])
    loaded = save_and_load(scene, tmp_path, "x3d")
    loaded.animations[0].time = 1
    assert [shape.bounds.max() for shape in loaded.shapes()] == [2, 1]
