import base64
import io
import json
import time

import moving
import numpy as np
import pytest
from measures import area, color_at, hue
from numpy.testing import assert_allclose
from PIL import Image

import vwnotebook as vw

SQUARE = np.array([(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)], "<f4")


class File:
    """A square, to which tests add."""

    def __init__(self):
        self.header = {
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0}],
        }
        self.primitive = {"attributes": {"POSITION": self.accessor(SQUARE)}, "mode": 5}
        self.add("meshes", {"primitives": [self.primitive]})

    def add(self, kind, entry):
        self.header.setdefault(kind, []).append(entry)
        return len(self.header[kind]) - 1

    def view(self, data):
        uri = f"data:;base64,{base64.b64encode(data).decode()}"
        return self.add(
            "bufferViews", {"buffer": self.add("buffers", {"uri": uri}), "byteLength": len(data)}
        )

    def accessor(self, table):
        table = np.asarray(table, "<f4")
        entry = {"componentType": 5126, "count": len(table), "type": f"VEC{table.shape[1]}"}
        return self.add("accessors", entry | {"bufferView": self.view(table.tobytes())})


@pytest.fixture
def file(load):
    file = File()
    file.load = lambda: load("a.gltf", json.dumps(file.header))
    return file


@pytest.mark.parametrize(
    ("mode", "counts"),
    [*enumerate([(0, 0, 4), (0, 2, 0), (0, 4, 0), (0, 3, 0), (1, 0, 0), (2, 0, 0), (2, 0, 0)])],
)
def test_each_primitive_mode(file, mode, counts):
    file.primitive["mode"] = mode
    mesh = file.load().shapes()[0].mesh
    assert (len(mesh.triangles), len(mesh.lines), len(mesh.points)) == counts


def test_a_sparse_accessor_and_instances(file):
    indices = {"bufferView": file.view(bytes([3])), "componentType": 5121}
    values = {"bufferView": file.view(np.array([1, 5, 0], "<f4").tobytes())}
    file.header["accessors"][0]["sparse"] = {"count": 1, "indices": indices, "values": values}
    copies = {"attributes": {"TRANSLATION": file.accessor([(0, 0, 0), (0, 0, 7)])}}
    file.header["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": copies}
    assert file.load().bounds.tolist() == [[0, 0, 0], [1, 5, 7]]


def test_a_webp_texture_on_the_second_coordinates(file):
    image = Image.fromarray(np.array([[(255, 0, 0), (0, 0, 255)]], np.uint8))
    image.save(webp := io.BytesIO(), "WEBP", lossless=True)
    source = file.add("images", {"bufferView": file.view(webp.getvalue())})
    texture = {
        "index": file.add("textures", {"extensions": {"EXT_texture_webp": {"source": source}}}),
        "texCoord": 1,
    }
    look = {
        "pbrMetallicRoughness": {"baseColorTexture": texture},
        "extensions": {"KHR_materials_unlit": {}},
    }
    file.primitive["material"] = file.add("materials", look)
    for i, u in enumerate((0.25, 0.75)):
        file.primitive["attributes"][f"TEXCOORD_{i}"] = file.accessor([(u, 0.5)] * 4)
    assert color_at(file.load(), (0.4, 0.5, 0)) == (0, 0, 255)


def test_a_light_of_pi_lux_makes_a_white_matte_surface_white(file):
    file.primitive["material"] = file.add(
        "materials", {"pbrMetallicRoughness": {"metallicFactor": 0}}
    )
    file.header["extensions"] = {
        "KHR_lights_punctual": {
            "lights": [{"type": "directional", "intensity": np.pi, "color": [1, 0, 0]}]
        }
    }
    file.header["nodes"][0]["extensions"] = {"KHR_lights_punctual": {"light": 0}}
    red, *others = color_at(file.load().update(ambient="black"), (0.4, 0.5, 0))
    assert (red > 250, others) == (True, [0, 0])


def test_draco_and_meshopt(file):
    import DracoPy
    import meshoptimizer

    packed = {"byteStride": 12, "count": 4, "mode": "ATTRIBUTES"}
    packed |= file.header["bufferViews"][
        file.view(meshoptimizer.encode_vertex_buffer(SQUARE * 2, 4, 12))
    ]
    file.header["bufferViews"][0]["extensions"] = {"EXT_meshopt_compression": packed}
    assert area(file.load()) == 4
    view = file.view(DracoPy.encode(SQUARE * 3, np.array([(0, 1, 2), (2, 1, 3)])))
    file.primitive["extensions"] = {
        "KHR_draco_mesh_compression": {"bufferView": view, "attributes": {"POSITION": 0}}
    }
    assert area(file.load()) == pytest.approx(9, rel=1e-3)


def test_other_extensions_get_a_note_or_an_error(file):
    file.header["extensionsUsed"] = ["KHR_materials_sheen"]
    assert "KHR_materials_sheen" in file.load().notes[0]
    file.header["extensionsRequired"] = ["KHR_texture_basisu"]
    with pytest.raises(vw.LoadError, match="KHR_texture_basisu"):
        file.load()


@pytest.mark.parametrize("suffix", ["glb", "gltf"])
def test_a_truncated_file_says_so(load, suffix, tmp_path, rng):
    vw.save(vw.Box(), path := tmp_path / f"a.{suffix}")
    with pytest.raises(vw.LoadError, match="cut short"):
        load(path.name, path.read_bytes()[: rng.integers(5, path.stat().st_size)])


def test_files_that_multiply_load_or_are_refused_quickly(file):
    start = time.process_time()
    file.primitive["attributes"]["POSITION"] = file.accessor(
        np.random.default_rng(0).random((3000, 3))
    )
    file.header["meshes"][0]["primitives"] *= 5000
    assert len(file.load().shapes()) == 5000
    file.header |= {"nodes": [{"mesh": 0}] * 1500, "scenes": [{"nodes": list(range(1500))}]}
    with pytest.raises(vw.LoadError, match="placements"):
        file.load()
    assert time.process_time() - start < 30


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda header: header["skins"][0]["joints"].append(99), "joint 99"),
        (
            lambda header: header["animations"][0]["samplers"][0].update(
                input=header["animations"][0]["samplers"][1]["output"]
            ),
            "in order",
        ),
    ],
)
def test_broken_motion_leaves_a_note_and_a_still_model(load, tmp_path, damage, words):
    scene, _ = moving.arm()
    del scene.animations[1]
    vw.save(scene, path := tmp_path / "a.gltf")
    damage(header := json.loads(path.read_text()))
    back = load("a.gltf", json.dumps(header))
    assert words in back.notes[0]
    assert_allclose(back.bounds, scene.bounds, atol=1e-6)
    assert hue(color_at(back, (0, 1, 0))) == "red"
