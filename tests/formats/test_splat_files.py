"""Reading Gaussian splats from each format, and saving them as PLY."""

import gzip
import importlib
import json
import struct
import sys
from contextlib import suppress

import numpy as np
import pytest
import splat_scenes
from formats.test_fuzz import ROUNDS, damage
from formats.test_gltf import GltfFile
from measures import agreement
from numpy.testing import assert_allclose

import vwnotebook as vw

# Each file holds this one splat, whose quaternion turns it a third of the way round.
POSITION, SCALES, ROTATION = (1, -2, 0.5), np.exp([-1, -2, -3]), (0.5, -0.5, 0.5, 0.5)
OPACITY, COLOR = 0.8, np.array([0.8, 0.4, 0.2])
CONSTANT_TERM = (COLOR - 0.5) / 0.28209479


def ply_file(**elements):
    header, body = "ply\nformat binary_little_endian 1.0\n", b""
    for element, properties in elements.items():
        header += f"element {element} 1\n"
        for name, value in properties.items():
            is_packed = name.startswith("packed")
            header += f"property {'uint' if is_packed else 'float'} {name}\n"
            body += struct.pack("<I" if is_packed else "<f", value)
    return f"{header}end_header\n".encode() + body


def plain_ply():
    vertex = dict(zip("xyz", POSITION), opacity=np.log(OPACITY / (1 - OPACITY)))
    for prefix, values in ("f_dc", CONSTANT_TERM), ("scale", np.log(SCALES)), ("rot", ROTATION):
        vertex |= {f"{prefix}_{index}": value for index, value in enumerate(values)}
    return ply_file(vertex=vertex)


def compressed_ply():
    """Return a file in which the position and the scales are at the top of their ranges."""
    highs = dict(zip(["x", "y", "z", "scale_x", "scale_y", "scale_z"], [*POSITION, -1, -2, -3]))
    chunk = {f"min_{name}": -9 for name in highs} | {f"max_{name}": highs[name] for name in highs}
    x, y, z = (round(1023 * (0.5 + part * np.sqrt(0.5))) for part in ROTATION[1:])
    vertex = {"packed_position": 2**32 - 1, "packed_scale": 2**32 - 1}
    vertex |= {"packed_rotation": x << 20 | y << 10 | z, "packed_color": 0xCC6633CC}
    return ply_file(chunk=chunk, vertex=vertex)


def raw_splat():
    quaternion = bytes(round(128 + 128 * part) for part in ROTATION)
    return struct.pack("<6f", *POSITION, *SCALES) + b"\xcc\x66\x33\xcc" + quaternion


def spz_sections(version):
    position = b"".join(round(4096 * x).to_bytes(3, "little", signed=True) for x in POSITION)
    size = round(511 * 0.5 / np.sqrt(0.5))
    rotation = struct.pack("<I", 3 << 30 | (512 | size) << 20 | size << 10 | size)
    if version == 2:
        rotation = bytes(round(127.5 * (1 + part)) for part in ROTATION[1:])
    color = bytes(round(255 * (0.5 + 0.15 * term)) for term in CONSTANT_TERM)
    return [position, b"\xcc", color, bytes([144, 128, 112]), rotation]


def spz(version):
    header = struct.pack("<4s2I4B", b"NGSP", version, 1, 0, 12, 0, 0)
    return gzip.compress(header + b"".join(spz_sections(version)))


def gltf():
    file = GltfFile()
    rows = {"SCALE": SCALES, "ROTATION": np.roll(ROTATION, -1), "OPACITY": [OPACITY]}
    rows["SH_DEGREE_0_COEF_0"] = CONSTANT_TERM
    attributes = {
        f"KHR_gaussian_splatting:{name}": file.add_accessor([rows[name]]) for name in rows
    }
    file.root["accessors"][attributes["KHR_gaussian_splatting:OPACITY"]]["type"] = "SCALAR"
    attributes["POSITION"] = file.add_accessor([POSITION])
    file.primitive.update(mode=0, attributes=attributes, extensions={"KHR_gaussian_splatting": {}})
    return json.dumps(file.root).encode()


FILES = {
    "plain.ply": plain_ply(),
    "compressed.ply": compressed_ply(),
    "a.splat": raw_splat(),
    "two.spz": spz(2),
    "three.spz": spz(3),
    "a.gltf": gltf(),
}


def check_the_splat(scene):
    (splats,) = [node for node, _, _ in scene.instances() if isinstance(node, vw.Splats)]
    expected = {"positions": POSITION, "scales": SCALES, "rotations": ROTATION, "colors": COLOR}
    for name, row in (expected | {"opacities": OPACITY}).items():
        assert_allclose(getattr(splats, name), [row], atol=0.01, err_msg=name)


@pytest.mark.parametrize("name", FILES)
def test_each_format_gives_the_same_splat(load, name):
    check_the_splat(load(name, FILES[name]))


def test_spz_4_is_read_with_zstd_and_names_its_extra_without(load, monkeypatch):
    module = "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
    sections = spz_sections(4)
    streams = [importlib.import_module(module).compress(section) for section in sections]
    data = struct.pack("<4s2I4BI12x", b"NGSP", 4, 1, 0, 12, 0, len(streams), 32)
    data += b"".join(struct.pack("<2Q", len(a), len(b)) for a, b in zip(streams, sections))
    check_the_splat(load("a.spz", data + b"".join(streams)))
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(vw.LoadError, match=r"vwnotebook\[compression\]"):
        load("a.spz", data + b"".join(streams))


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_gives_a_picture_or_a_load_error(load, rng, name):
    data = gzip.decompress(FILES[name]) if name.endswith(".spz") else FILES[name]
    for _ in range(ROUNDS):
        with suppress(vw.LoadError):
            assert vw.render(load(name, damage(data, rng)), size=(8, 6)).color.shape == (6, 8, 4)


def test_saved_splats_look_the_same_when_turned_and_mirrored_or_have_a_note(tmp_path):
    scene, camera = splat_scenes.every_degree()
    for splats in scene:
        splats.antialiased = False
    assert "approximate" in " ".join(vw.save(scene, tmp_path / "a.ply"))
    without_harmonics, *_, mirrored = scene
    without_harmonics.scaling = 1, 2, 0.5
    mirrored.scaling = -1.5, 1.5, 1.5
    assert "approximate" not in " ".join(vw.save(scene, tmp_path / "a.ply"))
    loaded = vw.load(tmp_path / "a.ply").update(background="white")
    pictures = [vw.render(model, camera, size=(80, 60)).color for model in (scene, loaded)]
    assert agreement(*pictures) > 0.99
    assert loaded.up == "y"


@pytest.mark.parametrize("suffix", ["glb", "obj", "stl", "x3d"])
def test_other_writers_say_that_they_leave_splats_out(tmp_path, suffix):
    notes = vw.save(splat_scenes.among_solids()[0], tmp_path / f"a.{suffix}")
    assert "splats" in " ".join(notes).lower()


def test_trimesh_gets_the_centres_of_splats():
    splats = splat_scenes.cloud().translate(1, 2, 3)
    (points,) = vw.to_trimesh(splats).dump()
    assert_allclose(points.vertices, splats.positions + np.array([1, 2, 3]), atol=1e-5)
