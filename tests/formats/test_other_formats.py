"""Conversion from trimesh, and checks that span several formats."""

import json

import numpy as np
import pytest
import trimesh
from measures import area, center_color, volume
from numpy.testing import assert_allclose
from PIL import Image
from scenes import checker

import vwnotebook as vw
from vwnotebook.scene.materials.material import textures_of


def car_with_sign():
    wheel = vw.Shape(vw.Box(), vw.Material(diffuse=(1, 0.2, 0)), name="wheel")
    left, right = (
        vw.Group(wheel, name=name).translate(x, 0, 0) for name, x in (("left", -3), ("right", 3))
    )
    sign = vw.Shape(vw.Box(1), vw.Material(texture=checker()), name="sign").translate(0, 4, 0)
    return vw.Scene(vw.Group(left, right, name="car").rotate(30, (0, 1, 0)), sign)


@pytest.mark.parametrize("through_file", [False, True])
def test_hierarchy_sharing_and_colours_survive_trimesh(load, through_file):
    exported = vw.to_trimesh(car_with_sign())
    scene = (
        load("a.glb", exported.export(file_type="glb"))
        if through_file
        else vw.from_trimesh(exported)
    )
    (left,) = scene.find("car/left")
    (right,) = scene.find("car/right")
    assert left.mesh is right.mesh
    assert_allclose(left.mesh.colors[0] if through_file else left.color, (1, 0.2, 0, 1))
    assert_allclose(scene.bounds, car_with_sign().bounds, atol=1e-6)
    assert (np.asarray(textures_of(scene["sign"].material)["color"]) == checker()).all()
    assert_allclose(scene["sign"].mesh.uvs, vw.Box().mesh.uvs, atol=1e-6)


@pytest.mark.parametrize("file_type", ["stl", "ply", "off", "glb"])
def test_a_box_in_each_format(load, file_type):
    scene = load(
        f"box.{file_type.upper()}", trimesh.creation.box((1, 2, 3)).export(file_type=file_type)
    )
    assert (area(scene), volume(scene)) == pytest.approx((22, 6))


@pytest.mark.usefixtures("plain_look")
def test_face_colours_points_and_paths_from_trimesh():
    box = trimesh.creation.box()
    box.visual.face_colors = np.where(
        box.face_normals[:, 2:] > 0, (0, 255, 0, 255), (255, 0, 0, 255)
    )
    assert center_color(vw.show(box).scene, vw.Camera()) == (0, 255, 0)
    assert len(vw.from_trimesh(trimesh.PointCloud(box.vertices)).shapes()[0].mesh.points) == 8
    axes = vw.from_trimesh(vw.to_trimesh(vw.helpers.Axes()))
    assert len(axes.shapes()[0].mesh.lines) == 9


def test_gltf_keeps_its_cameras_and_lights(load):
    header = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [
            {"name": "rig", "camera": 0, "translation": [0, 0, 4], "children": [1]},
            {"name": "torch", "extensions": {"KHR_lights_punctual": {"light": 0}}},
        ],
        "cameras": [{"type": "perspective", "perspective": {"yfov": np.pi / 6, "znear": 1}}],
        "extensions": {"KHR_lights_punctual": {"lights": [{"type": "spot", "color": [1, 0, 0]}]}},
    }
    scene = load("a.gltf", json.dumps(header))
    camera = scene.find("rig/rig")
    torch = scene.find("rig/torch/torch")
    assert (camera.fovy, camera.world_matrix[2, 3]) == pytest.approx((30, 4))
    assert (torch.diffuse, torch.spot_cutoff) == ((1, 0, 0, 1), 45)


@pytest.mark.parametrize("file_type", ["stl", "ply", "off", "glb", "gltf", "dae", "3dxml"])
def test_a_web_page_in_place_of_a_model_is_refused_quietly(load, file_type, capfd):
    with pytest.raises(vw.LoadError, match=f"a.{file_type}"):
        load(
            f"a.{file_type}",
            "<!doctype html><html><body>Sign in to download this file</body></html>" * 3,
        )
    assert capfd.readouterr().err == ""


L_SHAPE = [(2, 0, 0), (2, 1, 0), (1, 1, 0), (1, 2, 0), (0, 2, 0), (0, 0, 0), (-1, 0, 0)]
FACES = [((0, 1, 2, 3, 4, 5), (255, 0, 0)), ((5, 4, 6), (0, 255, 0))]


def polygon_file(file_type):
    text = "".join(
        " ".join(map(str, row)) + "\n"
        for row in [*L_SHAPE, *((len(face), *face, *color) for face, color in FACES)]
    )
    if file_type == "off":
        return f"OFF\n# an L and a wedge\n7 2 0\n{text}".encode()
    header = f"ply\nformat {file_type} 1.0\nelement vertex 7\n" + "".join(
        f"property float {axis}\n" for axis in "xyz"
    )
    header += "element face 2\nproperty list uchar int vertex_indices\n"
    header += (
        "".join(f"property uchar {channel}\n" for channel in ("red", "green", "blue"))
        + "end_header\n"
    )
    if file_type == "ascii":
        return (header + text).encode()
    faces = (
        bytes([len(face)]) + np.array(face, ">i4").tobytes() + bytes(color) for face, color in FACES
    )
    return b"".join([header.encode(), np.array(L_SHAPE, ">f4").tobytes(), *faces])


@pytest.mark.parametrize("file_type", ["off", "ascii", "binary_big_endian"])
def test_concave_faces_of_mixed_sizes_keep_their_colours(load, file_type):
    name = "a.off" if file_type == "off" else "a.ply"
    scene = load(name, polygon_file(file_type))
    mesh = scene.shapes()[0].mesh
    assert area(scene) == 4
    assert mesh.colors[mesh.triangles, 0].tolist() == [[1] * 3] * 4 + [[0] * 3]
    with pytest.raises(vw.LoadError, match=name):
        load(name, polygon_file(file_type)[:-16])


def test_gltf_materials_and_packed_accessors(load):
    Image.new("RGBA", (1, 1), (9, 9, 9, 0)).save(load.folder / "clear.png")
    (load.folder / "a.bin").write_bytes(np.array([0, 0, 0, 255, 0, 0, 0, 255, 0], "u1").tobytes())
    packed = {"bufferView": 0, "componentType": 5121, "normalized": True, "count": 3}
    texture = {"index": 0, "extensions": {"KHR_texture_transform": {"scale": [4, 1]}}}
    header = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0, "rotation": [0, 0, 1, 0]}],
        "meshes": [
            {
                "name": "tile",
                "primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}],
            }
        ],
        "accessors": [packed | {"type": "VEC3"}, packed | {"type": "VEC2"}],
        "bufferViews": [{"buffer": 0, "byteLength": 9, "byteStride": 3}],
        "buffers": [{"uri": "a.bin", "byteLength": 9}],
        "materials": [
            {
                "pbrMetallicRoughness": {
                    "baseColorFactor": [0.214041, 0, 1, 0],
                    "baseColorTexture": texture,
                }
            }
        ],
        "textures": [{"source": 0}],
        "images": [{"uri": "clear.png"}],
    }
    tile = load("a.gltf", json.dumps(header))["tile"]
    assert_allclose(tile.bounds, [(-1, -1, 0), (0, 0, 0)], atol=1e-9)
    assert tile.mesh.uvs.tolist() == [[0, 1], [1, 1], [0, 0]]
    assert (tile.material.base_color_map.transform == np.diag([4, 1, 1])).all()
    assert tile.material.base_color == pytest.approx((0.5, 0, 1, 1), abs=1e-6)  # It is OPAQUE.
    assert tile.material.alpha_mode == "opaque"
