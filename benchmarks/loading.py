"""`vw.load` beside trimesh, VTK and assimp. Each load has a new process, after its imports."""

import ctypes
import ctypes.util
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import models

FILES = {
    "OBJ, `v` and `f`": ("plain.obj", models.plain_obj, ["trimesh", "VTK", "assimp"]),
    "OBJ, `v/vt/vn` quads, 20 materials": (
        "full.obj",
        models.full_obj,
        ["trimesh", "VTK", "assimp"],
    ),
    "OBJ, 5,000 groups": ("groups.obj", models.grouped_obj, ["trimesh", "VTK", "assimp"]),
    "X3D IndexedFaceSet": ("sheet.x3d", models.x3d, ["assimp"]),
    "3DS, smoothed": ("sheet.3ds", models.tds, ["assimp"]),
    "GLB": ("sheet.glb", models.glb, ["trimesh", "assimp"]),
    "STL, binary": ("binary.stl", models.binary_stl, ["trimesh", "assimp"]),
    "STL, ASCII": ("ascii.stl", models.ascii_stl, ["trimesh", "assimp"]),
    "PLY, binary": ("binary.ply", models.binary_ply, ["trimesh", "assimp"]),
    "PLY, ASCII": ("ascii.ply", models.ascii_ply, ["trimesh", "assimp"]),
    "OFF": ("sheet.off", models.off, ["trimesh", "assimp"]),
}


def reader(name):
    if name == "vwnotebook":
        import vwnotebook as vw

        for sample in "pyramid.obj", "tree.3ds", "teapot.x3d":
            vw.load(vw.sample(sample))
        return vw.load
    if name == "trimesh":
        import trimesh

        return trimesh.load_scene
    if name == "VTK":
        from vtkmodules.vtkIOGeometry import vtkOBJReader

        def read(path):
            source = vtkOBJReader()
            source.SetFileName(path)
            source.Update()
            return source.GetOutput().GetNumberOfCells()

        return read
    assimp = ctypes.CDLL(ctypes.util.find_library("assimp"))
    assimp.aiImportFile.restype = ctypes.c_void_p
    return lambda path: assimp.aiImportFile(path.encode(), 0x8)  # triangulate only


def _megabytes(key):
    (line,) = (line for line in Path("/proc/self/status").read_text().splitlines() if key in line)
    return int(line.split()[1]) / 1024


def once(name, path):
    read = reader(name)
    before, start = _megabytes("VmRSS"), time.perf_counter()
    assert read(path)
    print(json.dumps([time.perf_counter() - start, _megabytes("VmHWM") - before]))


def best(name, path):
    command = [sys.executable, __file__, name, path]
    return min(json.loads(subprocess.check_output(command)) for _ in range(3))


def table():
    peers = ["trimesh", "VTK", "assimp"]
    yield ["a million triangles", "vwnotebook", *peers, "ours at a tenth the size"]
    with tempfile.TemporaryDirectory() as folder:
        for title, (name, write, readers) in FILES.items():
            write(path := Path(folder, name), 100_000)
            small = best("vwnotebook", path)[0]
            write(path, 1_000_000)
            found = {who: best(who, path) for who in ["vwnotebook", *readers]}
            cells = {
                who: f"{seconds:.2f} s, {size:.0f} MB" for who, (seconds, size) in found.items()
            }
            for who in readers:
                cells[who] += f" ({found[who][0] / found['vwnotebook'][0]:.1f}x)"
            row = (cells.get(who, "") for who in ["vwnotebook", *peers])
            yield [f"{title} ({path.stat().st_size / 1e6:.0f} MB)", *row, f"{small:.3f} s"]


if __name__ == "__main__":
    once(*sys.argv[1:])
