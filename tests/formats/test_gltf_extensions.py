"""glTF's material layers, variants, pointers, visibility and tangents, read and written back."""

import json

import layered_scenes
import numpy as np
import pytest
from formats.test_gltf import GltfFile
from measures import DATA, agreement
from numpy.testing import assert_allclose

import vwnotebook as vw


@pytest.fixture
def saved_and_loaded(tmp_path):
    def round_trip(scene):
        vw.save(scene, tmp_path / "a.glb")
        return vw.load(tmp_path / "a.glb")

    return round_trip


def test_the_factors_of_each_extension_become_fields_in_our_units(load):
    extensions = {
        "clearcoat": {"clearcoatFactor": 0.7, "clearcoatRoughnessFactor": 0.2},
        "sheen": {"sheenColorFactor": [0.214, 0, 1], "sheenRoughnessFactor": 0.3},
        "volume": {"thicknessFactor": 2, "attenuationDistance": 3, "attenuationColor": [1, 0, 0]},
        "ior": {"ior": 1.33},
        "dispersion": {"dispersion": 0.4},
        "iridescence": {"iridescenceFactor": 0.9, "iridescenceThicknessMaximum": 250},
        "anisotropy": {"anisotropyStrength": 0.6, "anisotropyRotation": np.pi / 2},
    }
    file = GltfFile()
    entry = {"extensions": {f"KHR_materials_{name}": extensions[name] for name in extensions}}
    file.primitive["material"] = file.add("materials", entry)
    material = load("a.gltf", json.dumps(file.root)).shapes()[0].material
    expected = {"clearcoat": 0.7, "clearcoat_roughness": 0.2, "sheen_color": (0.5, 0, 1, 1)}
    expected |= {"sheen_roughness": 0.3, "thickness": 2, "attenuation_distance": 3, "ior": 1.33}
    expected |= {"dispersion": 0.4, "iridescence": 0.9, "iridescence_thickness": 250}
    expected |= {"anisotropy": 0.6, "anisotropy_rotation": 90, "attenuation_color": (1, 0, 0, 1)}
    for name, value in expected.items():
        assert_allclose(getattr(material, name), value, atol=1e-3, err_msg=name)


@pytest.mark.parametrize("name", ["layers", "mapped_layers", "own_tangents", "glasses"])
def test_a_saved_scene_looks_the_same(saved_and_loaded, name):
    scene, camera = getattr(layered_scenes, name)()
    original = vw.Scene(*scene.shapes(), vw.Light(position=(1, 1, 2, 0)))
    models = original, saved_and_loaded(original)
    settings = {"background": "black", "tone_mapping": None, "ambient": "black", "exposure": 1}
    pictures = [vw.render(model, camera, size=(60, 45), **settings).color for model in models]
    assert agreement(*pictures, levels=4) > 0.98


def test_variants_are_saved_with_the_default_material_whichever_is_shown(saved_and_loaded):
    loaded = saved_and_loaded(layered_scenes.variants()[0].update(variant="glass"))
    assert (loaded.variants, loaded.variant) == (("gold", "glass"), None)
    expected = {None: ["red", "red"], "gold": ["gold", "gold"], "glass": ["glass", "red"]}
    for loaded.variant, names in expected.items():
        assert [shape.material.name for shape in loaded.shapes()] == names


def test_tracks_of_a_material_and_of_visibility_are_saved_as_pointers(saved_and_loaded):
    material = vw.PhysicalMaterial(base_color="red")
    ball = vw.Shape(vw.Sphere(), material)
    box = vw.Shape(vw.Box(), name="box", visible=False)
    tracks = [
        vw.Track(material, "base_color", [0, 2], ["red", "blue"]),
        vw.Track(material, "clearcoat", [0, 2], [0, 1]),
        vw.Track(box, "visible", [0, 1], [False, True], interpolation="step"),
    ]
    scene = vw.Scene(ball, box, animations=[vw.Animation(*tracks)])
    loaded = saved_and_loaded(scene)
    for time in 0.5, 1.5:
        scene.animations[0].time = loaded.animations[0].time = time
        loaded_material = loaded.shapes()[0].material
        assert_allclose(loaded_material.base_color, material.base_color, atol=0.02)
        assert loaded_material.clearcoat == pytest.approx(time / 2)
        assert loaded["box"].visible == (time > 1)


def test_a_files_tangents_are_kept(saved_and_loaded):
    scene, _ = layered_scenes.own_tangents()
    tangents = saved_and_loaded(scene).shapes()[0].mesh.tangents
    assert_allclose(tangents, scene.shapes()[0].mesh.tangents)


def test_a_ktx2_texture_is_left_out_with_a_note_that_says_why(load):
    file = GltfFile()
    file.root["extensionsRequired"] = file.root["extensionsUsed"] = ["KHR_texture_basisu"]
    image = {"bufferView": file.add_buffer_view(b"\xabKTX 20\xbb"), "mimeType": "image/ktx2"}
    basis = {"KHR_texture_basisu": {"source": file.add("images", image)}}
    texture = {"index": file.add("textures", {"extensions": basis})}
    entry = {"pbrMetallicRoughness": {"baseColorTexture": texture}}
    file.primitive["material"] = file.add("materials", entry)
    scene = load("a.gltf", json.dumps(file.root))
    assert scene.shapes()[0].material.base_color_map is None
    assert "KTX2" in " ".join(scene.notes)


def file_with_pointer(pointer, keys, interpolation="LINEAR"):
    """Return a file with a textured material, and a key of one of its numbers for each second."""
    file = GltfFile()
    image = {"bufferView": file.add_buffer_view((DATA / "cases/tex/wood.png").read_bytes())}
    texture = {"index": file.add("textures", {"source": file.add("images", image)})}
    file.primitive["material"] = file.add("materials", {"emissiveTexture": texture})
    key_count = len(keys) // 3 if interpolation == "CUBICSPLINE" else len(keys)
    times, values = (file.add_accessor(np.c_[numbers]) for numbers in (range(key_count), keys))
    for accessor in times, values:
        file.root["accessors"][accessor]["type"] = "SCALAR"
    extensions = {"KHR_animation_pointer": {"pointer": f"/materials/0/{pointer}"}}
    channel = {"sampler": 0, "target": {"path": "pointer", "extensions": extensions}}
    sampler = {"input": times, "output": values, "interpolation": interpolation}
    file.add("animations", {"channels": [channel], "samplers": [sampler]})
    return json.dumps(file.root)


def test_a_long_cubic_pointer_keeps_its_curve(load):
    keys = [0, 0, 0, 0, 1, 0] * 20
    text = file_with_pointer("pbrMetallicRoughness/roughnessFactor", keys, "CUBICSPLINE")
    scene = load("a.gltf", text)
    scene.animations[0].time = 0.25
    assert scene.shapes()[0].material.roughness == pytest.approx(0.156, abs=0.005)


def test_a_texture_that_turns_many_times_keeps_its_size(load):
    pointer = "emissiveTexture/extensions/KHR_texture_transform/rotation"
    scene = load("a.gltf", file_with_pointer(pointer, [0, 20 * np.pi]))
    for scene.animations[0].time in np.linspace(0.01, 0.99, 9):
        transform = scene.shapes()[0].material.emission_map.transform
        assert np.linalg.det(transform) == pytest.approx(1, abs=0.005)


def test_a_stepped_track_has_its_new_value_at_each_key_after_saving(saved_and_loaded):
    ball = vw.Shape(vw.Sphere(), vw.PhysicalMaterial())
    track = vw.Track(ball.material, "roughness", [0, 1, 2], [0, 1, 0.5], interpolation="step")
    loaded = saved_and_loaded(vw.Scene(ball, animations=[vw.Animation(track)]))
    for loaded.animations[0].time, expected in (0.99, 0), (1, 1), (1.5, 1):
        assert loaded.shapes()[0].material.roughness == expected
