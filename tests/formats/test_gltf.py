import base64
import io
import json
import sys
import time

import moving
import numpy as np
import pytest
from measures import area, clearness, color_at, hue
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


def test_meshopt_needs_no_extra(file):
    twice_the_square = bytes.fromhex(
        "a0000000013f000000807f80000000010c00000080000000000000000000000000000000000000000000000000000000000000000000000000"
    )
    packed = {"byteStride": 12, "count": 4, "mode": "ATTRIBUTES"}
    packed |= file.header["bufferViews"][file.view(twice_the_square)]
    file.header["bufferViews"][0]["extensions"] = {"EXT_meshopt_compression": packed}
    assert area(file.load()) == 4


def test_without_its_library_a_compressed_primitives_plain_copy_is_read(file, monkeypatch):
    monkeypatch.setitem(sys.modules, "DracoPy", None)
    packed = {"bufferView": file.view(b"DRACO"), "attributes": {"POSITION": 0}}
    file.primitive["extensions"] = {"KHR_draco_mesh_compression": packed}
    assert area(file.load()) == 1
    del file.header["accessors"][0]["bufferView"]
    with pytest.raises(vw.LoadError, match="`compression` extra"):
        file.load()


def test_draco(file):
    import DracoPy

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


@pytest.mark.parametrize(
    ("asset", "is_read"),
    [
        ({"version": "2.1"}, True),
        ({"version": "2.1", "minVersion": "2.0"}, True),
        ({"version": "2.1", "minVersion": "2.1"}, False),
        ({"version": "20.0"}, False),
    ],
)
def test_a_later_version_is_read_unless_it_says_that_it_cannot_be(file, asset, is_read):
    file.header["asset"] = asset
    if is_read:
        assert area(file.load()) == 1
    else:
        with pytest.raises(vw.LoadError, match=asset["version"]):
            file.load()


def add_material(file, alphas=None, **entry):
    """Give the square a material. Returns the link to a texture with an alpha for each third."""
    file.primitive["material"] = file.add("materials", entry)
    file.primitive["attributes"]["TEXCOORD_0"] = file.accessor(SQUARE[:, :2])
    image = Image.fromarray(np.array([[(255, 255, 255, a) for a in alphas or [255]]], np.uint8))
    image.save(png := io.BytesIO(), "PNG")
    source = file.add("images", {"bufferView": file.view(png.getvalue())})
    sampler = file.add("samplers", {"magFilter": 9728})
    return {"index": file.add("textures", {"source": source, "sampler": sampler})}


THIRDS = [(x, 0.5, 0) for x in (0.15, 0.5, 0.85)]


@pytest.mark.parametrize(
    ("mode", "solid", "faded"),
    [
        ("OPAQUE", [0, 0, 0], [0.7] * 3),
        ("MASK", [1, 1, 0], [1, 1, 0.7]),
        ("BLEND", [1, 0.52, 0.2], [1, 0.82, 0.7]),
    ],
)
def test_opacity_fades_a_model_in_any_alpha_mode(file, mode, solid, faded):
    colors = {"baseColorFactor": [1, 1, 1, 0.8], "metallicFactor": 0}
    colors["baseColorTexture"] = add_material(
        file, [0, 153, 255], alphaMode=mode, pbrMetallicRoughness=colors
    )
    scene = file.load()
    assert_allclose([clearness(scene, at) for at in THIRDS], solid, atol=0.02)
    scene.shapes()[0].material.opacity = 0.3
    assert_allclose([clearness(scene, at) for at in THIRDS], faded, atol=0.02)
    shown = vw.api.scene_of([file.load()], {"opacity": 0.3})
    assert_allclose([clearness(shown, at) for at in THIRDS], faded, atol=0.02)


def test_the_specular_factor_and_its_texture_dim_the_highlight_at_any_angle(file):
    gloss = {"specularFactor": 1}
    black = {"baseColorFactor": [0, 0, 0, 1], "metallicFactor": 0, "roughnessFactor": 0.5}
    extensions = {"KHR_materials_specular": gloss}
    gloss["specularTexture"] = add_material(
        file, [0, 64, 255], pbrMetallicRoughness=black, extensions=extensions
    )

    def grazing_highlights():
        scene = file.load().add(vw.Light(position=(0, 9, 1, 0), intensity=0.02))
        cameras = (vw.Camera(np.add(at, (0, -9, 1)), at, fovy=0.5) for at in THIRDS)
        views = [
            vw.View(scene.update(ambient="black"), camera, size=(21, 21)) for camera in cameras
        ]
        assert views[1].explain(10, 10).color[0] == pytest.approx(
            views[1].snapshot().color[10, 10, 0], abs=1
        )
        return [vw.srgb.to_linear(view.snapshot().color[10, 10, :1] / 255)[0] for view in views]

    none, quarter, full = grazing_highlights()
    assert (none, quarter / full, full > 0.1) == (0, pytest.approx(0.25, abs=0.02), True)
    gloss["specularFactor"] = 0
    assert grazing_highlights() == [0, 0, 0]


@pytest.mark.parametrize("mode", [0, 3])
def test_points_and_lines_with_no_normals_add_their_emission(file, mode):
    file.primitive["mode"] = mode
    add_material(
        file, emissiveFactor=[0, 1, 0], pbrMetallicRoughness={"baseColorFactor": [1, 0, 0, 1]}
    )
    scene = file.load()
    for frame in vw.render(scene, size=(40, 40)), vw.pipeline.draw(scene, size=(40, 40)):
        assert np.unique(frame.color[frame.depth < 1], axis=0).tolist() == [[255, 255, 0, 255]]


@pytest.mark.parametrize("scale", [1, 3, 0.01])
def test_a_camera_keeps_its_planes_and_takes_no_scale(file, scale):
    optics = {"xmag": 2, "ymag": 2, "znear": 0, "zfar": 7}
    camera = file.add("cameras", {"type": "orthographic", "orthographic": optics})
    node = {"camera": camera, "translation": [0, 0, 5], "scale": [scale] * 3}
    file.header["scenes"][0]["nodes"].append(file.add("nodes", node))
    depth = vw.render(file.load(), size=(40, 40)).depth
    assert ((depth < 1).sum(), depth.min()) == (100, pytest.approx(5 / 7, abs=1e-4))
    file.header["cameras"][0] = {"type": "perspective", "perspective": {"yfov": 0.7, "znear": 0.5}}
    (camera,) = (node for node, _, _ in file.load().instances() if isinstance(node, vw.Camera))
    assert (camera.near, camera.far) == (0.5, None)


def test_instances_count_towards_the_limit_on_vertices(file):
    def zeros(count):
        return file.add("accessors", {"componentType": 5126, "count": count, "type": "VEC3"})

    file.primitive["attributes"]["POSITION"] = zeros(90_000)
    copies = {"attributes": {"TRANSLATION": zeros(100_000)}}
    file.header["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": copies}
    with pytest.raises(vw.LoadError, match="placed vertices"):
        file.load()


def test_outside_its_folder_a_model_reads_only_buffers_as_buffers(file, load):
    (private := load.folder.parent / "private").mkdir()
    for path in private / "grades.csv", private / "square.BIN", load.folder / "square.dat":
        path.write_bytes(SQUARE.tobytes())
    (load.folder / "link.bin").symlink_to(private / "grades.csv")
    buffer = file.header["buffers"][0]
    for buffer["uri"] in "../private/square.bin", "square.dat":
        assert area(file.load()) == 1
    for buffer["uri"] in "link.bin", "../private/grades.csv":
        with pytest.raises(vw.LoadError, match=r"must end in \.bin"):
            file.load()
    assert area(vw.load(load.folder / "a.gltf", root=load.folder.parent)) == 1
