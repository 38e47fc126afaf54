"""The glTF reader: primitives, accessors, extensions, materials, cameras and limits."""

import base64
import io
import json
import sys
import time

import animated_scenes
import numpy as np
import pytest
from measures import area, color_at, hue, transparency_at
from numpy.testing import assert_allclose
from PIL import Image

import vwnotebook as vw

SQUARE = np.array([(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)], "<f4")


class GltfFile:
    """A glTF file that holds one square, to which tests add."""

    def __init__(self):
        self.root = {
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0}],
        }
        self.primitive = {"attributes": {"POSITION": self.add_accessor(SQUARE)}, "mode": 5}
        self.add("meshes", {"primitives": [self.primitive]})

    def add(self, kind, entry):
        self.root.setdefault(kind, []).append(entry)
        return len(self.root[kind]) - 1

    def add_buffer_view(self, data):
        uri = f"data:;base64,{base64.b64encode(data).decode()}"
        return self.add(
            "bufferViews", {"buffer": self.add("buffers", {"uri": uri}), "byteLength": len(data)}
        )

    def add_accessor(self, table):
        table = np.asarray(table, "<f4")
        entry = {"componentType": 5126, "count": len(table), "type": f"VEC{table.shape[1]}"}
        return self.add("accessors", entry | {"bufferView": self.add_buffer_view(table.tobytes())})


@pytest.fixture
def gltf(load):
    gltf = GltfFile()
    gltf.load = lambda: load("a.gltf", json.dumps(gltf.root))
    return gltf


@pytest.mark.parametrize(
    ("mode", "counts"),
    [
        (0, (0, 0, 4)),
        (1, (0, 2, 0)),
        (2, (0, 4, 0)),
        (3, (0, 3, 0)),
        (4, (1, 0, 0)),
        (5, (2, 0, 0)),
        (6, (2, 0, 0)),
    ],
)
def test_each_primitive_mode(gltf, mode, counts):
    gltf.primitive["mode"] = mode
    mesh = gltf.load().shapes()[0].mesh
    assert (len(mesh.triangles), len(mesh.lines), len(mesh.points)) == counts


def test_a_sparse_accessor_and_instances(gltf):
    indices = {"bufferView": gltf.add_buffer_view(bytes([3])), "componentType": 5121}
    values = {"bufferView": gltf.add_buffer_view(np.array([1, 5, 0], "<f4").tobytes())}
    gltf.root["accessors"][0]["sparse"] = {"count": 1, "indices": indices, "values": values}
    instancing = {"attributes": {"TRANSLATION": gltf.add_accessor([(0, 0, 0), (0, 0, 7)])}}
    gltf.root["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": instancing}
    assert gltf.load().bounds.tolist() == [[0, 0, 0], [1, 5, 7]]


def test_a_webp_texture_on_the_second_coordinates(gltf):
    image = Image.fromarray(np.array([[(255, 0, 0), (0, 0, 255)]], np.uint8))
    webp = io.BytesIO()
    image.save(webp, "WEBP", lossless=True)
    source = gltf.add("images", {"bufferView": gltf.add_buffer_view(webp.getvalue())})
    texture = {
        "index": gltf.add("textures", {"extensions": {"EXT_texture_webp": {"source": source}}}),
        "texCoord": 1,
    }
    material = {
        "pbrMetallicRoughness": {"baseColorTexture": texture},
        "extensions": {"KHR_materials_unlit": {}},
    }
    gltf.primitive["material"] = gltf.add("materials", material)
    for i, u in enumerate((0.25, 0.75)):
        gltf.primitive["attributes"][f"TEXCOORD_{i}"] = gltf.add_accessor([(u, 0.5)] * 4)
    assert color_at(gltf.load(), (0.4, 0.5, 0)) == (0, 0, 255)


def test_a_light_of_pi_lux_makes_a_white_matte_surface_white(gltf):
    gltf.primitive["material"] = gltf.add(
        "materials", {"pbrMetallicRoughness": {"metallicFactor": 0}}
    )
    gltf.root["extensions"] = {
        "KHR_lights_punctual": {
            "lights": [{"type": "directional", "intensity": np.pi, "color": [1, 0, 0]}]
        }
    }
    gltf.root["nodes"][0]["extensions"] = {"KHR_lights_punctual": {"light": 0}}
    red, green, blue = color_at(gltf.load().update(ambient="black"), (0.4, 0.5, 0))
    assert red > 250
    assert (green, blue) == (0, 0)


def test_meshopt_needs_no_extra(gltf):
    twice_the_square = bytes.fromhex(
        "a0000000013f000000807f80000000010c00000080000000000000000000000000000000000000000000000000000000000000000000000000"
    )
    extension = {"byteStride": 12, "count": 4, "mode": "ATTRIBUTES"}
    extension |= gltf.root["bufferViews"][gltf.add_buffer_view(twice_the_square)]
    gltf.root["bufferViews"][0]["extensions"] = {"EXT_meshopt_compression": extension}
    assert area(gltf.load()) == 4


def test_without_its_library_a_compressed_primitives_fallback_is_read(gltf, monkeypatch):
    monkeypatch.setitem(sys.modules, "DracoPy", None)
    extension = {"bufferView": gltf.add_buffer_view(b"DRACO"), "attributes": {"POSITION": 0}}
    gltf.primitive["extensions"] = {"KHR_draco_mesh_compression": extension}
    assert area(gltf.load()) == 1
    del gltf.root["accessors"][0]["bufferView"]
    with pytest.raises(vw.LoadError, match="`compression` extra"):
        gltf.load()


def test_a_draco_primitive_is_decompressed(gltf):
    import DracoPy

    view = gltf.add_buffer_view(DracoPy.encode(SQUARE * 3, np.array([(0, 1, 2), (2, 1, 3)])))
    gltf.primitive["extensions"] = {
        "KHR_draco_mesh_compression": {"bufferView": view, "attributes": {"POSITION": 0}}
    }
    assert area(gltf.load()) == pytest.approx(9, rel=1e-3)


def test_other_extensions_get_a_note_or_an_error(gltf):
    gltf.root["extensionsUsed"] = ["EXT_lights_ies"]
    assert "EXT_lights_ies" in gltf.load().notes[0]
    gltf.root["extensionsRequired"] = ["EXT_texture_avif"]
    with pytest.raises(vw.LoadError, match="EXT_texture_avif"):
        gltf.load()


@pytest.mark.parametrize("suffix", ["glb", "gltf"])
def test_a_truncated_file_says_so(load, suffix, tmp_path, rng):
    path = tmp_path / f"a.{suffix}"
    vw.save(vw.Box(), path)
    with pytest.raises(vw.LoadError, match="cut short"):
        load(path.name, path.read_bytes()[: rng.integers(5, path.stat().st_size)])


def test_files_that_reuse_data_many_times_load_or_are_refused_quickly(gltf):
    start = time.process_time()
    gltf.primitive["attributes"]["POSITION"] = gltf.add_accessor(
        np.random.default_rng(0).random((3000, 3))
    )
    gltf.root["meshes"][0]["primitives"] *= 5000
    assert len(gltf.load().shapes()) == 5000
    gltf.root |= {"nodes": [{"mesh": 0}] * 1500, "scenes": [{"nodes": list(range(1500))}]}
    with pytest.raises(vw.LoadError, match="placements"):
        gltf.load()
    assert time.process_time() - start < 30


def add_missing_joint(root):
    root["skins"][0]["joints"].append(99)


def use_values_as_times(root):
    samplers = root["animations"][0]["samplers"]
    samplers[0]["input"] = samplers[1]["output"]


@pytest.mark.parametrize(
    ("damage", "message"), [(add_missing_joint, "joint 99"), (use_values_as_times, "in order")]
)
def test_a_broken_skin_or_animation_leaves_a_note_and_a_still_model(
    load, tmp_path, damage, message
):
    scene, _ = animated_scenes.arm()
    del scene.animations[1]
    path = tmp_path / "a.gltf"
    vw.save(scene, path)
    root = json.loads(path.read_text())
    damage(root)
    reloaded = load("a.gltf", json.dumps(root))
    assert message in reloaded.notes[0]
    assert_allclose(reloaded.bounds, scene.bounds, atol=1e-6)
    assert hue(color_at(reloaded, (0, 1, 0))) == "red"


@pytest.mark.parametrize(
    ("asset", "is_read"),
    [
        ({"version": "2.1"}, True),
        ({"version": "2.1", "minVersion": "2.0"}, True),
        ({"version": "2.1", "minVersion": "2.1"}, False),
        ({"version": "20.0"}, False),
    ],
)
def test_a_later_version_is_read_unless_it_says_that_it_cannot_be(gltf, asset, is_read):
    gltf.root["asset"] = asset
    if is_read:
        assert area(gltf.load()) == 1
    else:
        with pytest.raises(vw.LoadError, match=asset["version"]):
            gltf.load()


def add_material(gltf, alphas=(255,), **entry):
    """Give the square a material. Return a textureInfo for a row of texels with these alphas."""
    gltf.primitive["material"] = gltf.add("materials", entry)
    gltf.primitive["attributes"]["TEXCOORD_0"] = gltf.add_accessor(SQUARE[:, :2])
    image = Image.fromarray(np.array([[(255, 255, 255, alpha) for alpha in alphas]], np.uint8))
    png = io.BytesIO()
    image.save(png, "PNG")
    source = gltf.add("images", {"bufferView": gltf.add_buffer_view(png.getvalue())})
    sampler = gltf.add("samplers", {"magFilter": 9728})
    return {"index": gltf.add("textures", {"source": source, "sampler": sampler})}


THIRDS = [(x, 0.5, 0) for x in (0.15, 0.5, 0.85)]


@pytest.mark.parametrize(
    ("mode", "solid", "faded"),
    [
        ("OPAQUE", [0, 0, 0], [0.7] * 3),
        ("MASK", [1, 1, 0], [1, 1, 0.7]),
        ("BLEND", [1, 0.52, 0.2], [1, 0.82, 0.7]),
    ],
)
def test_opacity_fades_a_model_in_any_alpha_mode(gltf, mode, solid, faded):
    pbr = {"baseColorFactor": [1, 1, 1, 0.8], "metallicFactor": 0}
    pbr["baseColorTexture"] = add_material(
        gltf, [0, 153, 255], alphaMode=mode, pbrMetallicRoughness=pbr
    )
    scene = gltf.load()
    assert_allclose([transparency_at(scene, point) for point in THIRDS], solid, atol=0.02)
    scene.shapes()[0].material.opacity = 0.3
    assert_allclose([transparency_at(scene, point) for point in THIRDS], faded, atol=0.02)
    shown = vw.scene_arguments.scene_of([gltf.load()], {"opacity": 0.3})
    assert_allclose([transparency_at(shown, point) for point in THIRDS], faded, atol=0.02)


def test_the_specular_factor_and_its_texture_dim_the_highlight_at_any_angle(gltf):
    specular = {"specularFactor": 1}
    black = {"baseColorFactor": [0, 0, 0, 1], "metallicFactor": 0, "roughnessFactor": 0.5}
    extensions = {"KHR_materials_specular": specular}
    specular["specularTexture"] = add_material(
        gltf, [0, 64, 255], pbrMetallicRoughness=black, extensions=extensions
    )

    def grazing_highlights():
        scene = gltf.load().add(vw.Light(position=(0, 9, 1, 0), intensity=0.02))
        cameras = (vw.Camera(np.add(point, (0, -9, 1)), point, fovy=0.5) for point in THIRDS)
        views = [
            vw.View(scene.update(ambient="black"), camera, size=(21, 21)) for camera in cameras
        ]
        assert views[1].explain(10, 10).color[0] == pytest.approx(
            views[1].snapshot().color[10, 10, 0], abs=1
        )
        return [vw.srgb.to_linear(view.snapshot().color[10, 10, :1] / 255)[0] for view in views]

    zero, quarter, full = grazing_highlights()
    assert zero == 0
    assert quarter / full == pytest.approx(0.25, abs=0.02)
    assert full > 0.1
    specular["specularFactor"] = 0
    assert grazing_highlights() == [0, 0, 0]


@pytest.mark.parametrize("mode", [0, 3])
@pytest.mark.usefixtures("plain_look")
def test_points_and_lines_with_no_normals_add_their_emission(gltf, mode):
    gltf.primitive["mode"] = mode
    add_material(
        gltf, emissiveFactor=[0, 1, 0], pbrMetallicRoughness={"baseColorFactor": [1, 0, 0, 1]}
    )
    scene = gltf.load()
    for frame in vw.render(scene, size=(40, 40)), vw.pipeline.draw(scene, size=(40, 40)):
        assert np.unique(frame.color[frame.depth < 1], axis=0).tolist() == [[255, 255, 0, 255]]


@pytest.mark.parametrize("scale", [1, 3, 0.01])
def test_a_camera_keeps_its_planes_and_takes_no_scale(gltf, scale):
    projection = {"xmag": 2, "ymag": 2, "znear": 0, "zfar": 7}
    camera = gltf.add("cameras", {"type": "orthographic", "orthographic": projection})
    node = {"camera": camera, "translation": [0, 0, 5], "scale": [scale] * 3}
    gltf.root["scenes"][0]["nodes"].append(gltf.add("nodes", node))
    depth = vw.render(gltf.load(), size=(40, 40)).depth
    assert ((depth < 1).sum(), depth.min()) == (100, pytest.approx(5 / 7, abs=1e-4))
    gltf.root["cameras"][0] = {"type": "perspective", "perspective": {"yfov": 0.7, "znear": 0.5}}
    (camera,) = (node for node, _, _ in gltf.load().instances() if isinstance(node, vw.Camera))
    assert (camera.near, camera.far) == (0.5, None)


def test_instances_count_towards_the_limit_on_vertices(gltf):
    def zeros(count):
        return gltf.add("accessors", {"componentType": 5126, "count": count, "type": "VEC3"})

    gltf.primitive["attributes"]["POSITION"] = zeros(90_000)
    instancing = {"attributes": {"TRANSLATION": zeros(100_000)}}
    gltf.root["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": instancing}
    with pytest.raises(vw.LoadError, match="placed vertices"):
        gltf.load()


def test_outside_its_folder_a_model_reads_only_buffers_as_buffers(gltf, load):
    private = load.folder.parent / "private"
    private.mkdir()
    for path in private / "grades.csv", private / "square.BIN", load.folder / "square.dat":
        path.write_bytes(SQUARE.tobytes())
    (load.folder / "link.bin").symlink_to(private / "grades.csv")
    buffer = gltf.root["buffers"][0]
    for uri in "../private/square.bin", "square.dat":
        buffer["uri"] = uri
        assert area(gltf.load()) == 1
    for uri in "link.bin", "../private/grades.csv":
        buffer["uri"] = uri
        with pytest.raises(vw.LoadError, match=r"must end in \.bin"):
            gltf.load()
    assert area(vw.load(load.folder / "a.gltf", root=load.folder.parent)) == 1
