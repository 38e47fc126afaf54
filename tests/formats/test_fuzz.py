"""Damaged files give a valid scene or a LoadError. Set FUZZ_ROUNDS for a longer run."""

import os
import re
import tempfile
from pathlib import Path

import animated_scenes
import numpy as np
import pytest
from formats import writers
from formats.tds_files import EVERYTHING
from formats.test_clouds import SAMPLES as CLOUDS
from formats.test_fbx import character
from formats.test_other_formats import car_with_sign, polygon_file
from measures import DATA

import vwnotebook as vw

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "40"))
OBJ = b"""mtllib a.mtl
o thing
v 0 0 0 1 0 0
v 2.5 0 0
v 2.5 2.0 0.5
v 1 0.5 0
v 0 2 0
vt 0.5 0.5
vn 0 0 1
usemtl m
s 1
f 1/1/1 2/1/1 3/1/1
g part
f 1 2 3 4 -1
f 1//1 2//1 \\
 4//1
l 1 2 3
p 4
"""
MTL = b"newmtl m\nKd 1 0.5 0\nKs 1 1 1\nNs 20\nd 0.5\nillum 2\nmap_Kd -s 2 2 -o 1 1 -clamp on wood.png\n"
SAMPLES = {"a.obj": OBJ, "a.mtl": MTL, "a.3ds": EVERYTHING} | {
    f"a.{suffix}": (DATA / f"sample.{suffix}").read_bytes() for suffix in ("x3d", "x3dv", "dae")
}
SAMPLES |= {
    "a.off": polygon_file("off"),
    "a.ply": polygon_file("ascii"),
    "b.ply": polygon_file("binary_big_endian"),
}
SAMPLES |= {
    f"a.{kind}": vw.to_trimesh(car_with_sign()).export(file_type=kind) for kind in ("glb", "stl")
}
SAMPLES["b.dae"] = (DATA / "moving.dae").read_bytes()
with tempfile.TemporaryDirectory() as folder:
    for name, make_scene in ("c.gltf", animated_scenes.arm), ("c.x3d", animated_scenes.every_kind):
        scene = make_scene()[0]
        if name == "c.x3d":
            scene.shapes()[0].material.texture = None
        vw.save(scene, Path(folder, name))
        SAMPLES[name] = Path(folder, name).read_bytes()
BOX = writers.CUBE, {"red": writers.SIDES[:3], "blue": writers.SIDES}
SAMPLES |= {"b.stl": writers.ascii_stl(*BOX).encode(), "a.3dxml": writers.three_dxml(*BOX)}
SAMPLES |= {
    path.name: path.read_bytes()
    for name in ("cushion.dae", "version_1_5.dae", "sculpt.obj", "wall.ply", "materialise.stl")
    for path in DATA.glob(f"reports/*/{name}")
}
SAMPLES |= {"a.fbx": character().ascii(), "b.fbx": character().binary()} | CLOUDS
BAD_NUMBERS = [
    b"",
    b"0",
    b"-1",
    b"3",
    b"1e30",
    b"-1e30",
    b"1e-30",
    b"1e999",
    b"nan",
    b"4294967297",
    b"9" * 30,
    b"1 2",
    b"/",
    b".",
]


def damage(data, rng):
    for _ in range(rng.integers(1, 4)):
        i, j = sorted(rng.integers(0, len(data) + 1, 2))
        number_spans = [number.span() for number in re.finditer(rb"-?[\d.]+", data)] or [(i, j)]
        start, end = number_spans[rng.integers(len(number_spans))]
        mutations = [
            data[:j],  # Truncate it.
            data[:i] + data[i + rng.integers(1, 12) :],  # Delete some bytes.
            data[:i] + rng.bytes(1) + data[i + 1 :],  # Overwrite a byte.
            data[:i] + rng.bytes(4) + data[i + 4 :],  # Overwrite a binary number.
            data[:j] + data[i:],  # Repeat a stretch.
        ]
        # Replacing a written number is four times as likely as each of the others.
        with_bad_number = data[:start] + BAD_NUMBERS[rng.integers(len(BAD_NUMBERS))] + data[end:]
        mutations += [with_bad_number] * 4
        data = mutations[rng.integers(len(mutations))]
    return data


@pytest.mark.parametrize("name", SAMPLES)
def test_damage_gives_a_valid_scene_or_a_load_error(load, rng, name):
    (load.folder / "wood.png").write_bytes((DATA / "cases/tex/wood.png").read_bytes())
    for _ in range(ROUNDS):
        data = damage(SAMPLES[name], rng)
        (load.folder / "a.mtl").write_bytes(data if name == "a.mtl" else MTL)
        try:
            scene = load("a.obj", OBJ) if name == "a.mtl" else load(name, data)
        except vw.LoadError as error:
            assert str(error).startswith(name)
            assert error.place or "no vertices" in error.cause
            continue
        for node, _, matrix in scene.instances():
            mesh = node.mesh if isinstance(node, vw.Shape) else vw.Mesh(())
            assert np.isfinite(matrix).all()
            mesh.copy().update(**{field: getattr(mesh, field) for field in mesh.trait_names()})
        for animation in scene.animations:
            animation.time = 0.3
        assert vw.render(scene, size=(8, 6)).color.shape == (6, 8, 4)
