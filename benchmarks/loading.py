"""Times `vw.load`, trimesh, VTK and assimp. Each load is in a new process, after its imports."""

import ctypes
import ctypes.util
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import models

PEERS = ["trimesh", "VTK", "assimp"]
ASSIMP_TRIANGULATE = 0x8  # This is aiProcess_Triangulate, the only step that is asked for.
# Each row's title has a file name, a function that writes the file, and the peers that read it.
FILES = {
    "OBJ, `v` and `f`": ("plain.obj", models.write_simple_obj, PEERS),
    "OBJ, `v/vt/vn` quads, 20 materials": ("full.obj", models.write_full_obj, PEERS),
    "OBJ, 5,000 groups": ("groups.obj", models.write_grouped_obj, PEERS),
    "X3D IndexedFaceSet": ("sheet.x3d", models.write_x3d, ["assimp"]),
    "3DS, smoothed": ("sheet.3ds", models.write_3ds, ["assimp"]),
    "GLB": ("sheet.glb", models.write_glb, ["trimesh", "assimp"]),
    "STL, binary": ("binary.stl", models.write_binary_stl, ["trimesh", "assimp"]),
    "STL, ASCII": ("ascii.stl", models.write_ascii_stl, ["trimesh", "assimp"]),
    "PLY, binary": ("binary.ply", models.write_binary_ply, ["trimesh", "assimp"]),
    "PLY, ASCII": ("ascii.ply", models.write_ascii_ply, ["trimesh", "assimp"]),
    "OFF": ("sheet.off", models.write_off, ["trimesh", "assimp"]),
}


def import_reader(library):
    """Import a library, and return a function that loads a file with it."""
    if library == "vwnotebook":
        import vwnotebook as vw

        # Readers are imported on first use, which should not be timed.
        for sample in "pyramid.obj", "tree.3ds", "teapot.x3d":
            vw.load(vw.sample(sample))
        return vw.load
    if library == "trimesh":
        import trimesh

        return trimesh.load_scene
    if library == "VTK":
        from vtkmodules.vtkIOGeometry import vtkOBJReader

        def read(path):
            source = vtkOBJReader()
            source.SetFileName(path)
            source.Update()
            return source.GetOutput().GetNumberOfCells()

        return read
    assimp = ctypes.CDLL(ctypes.util.find_library("assimp"))
    assimp.aiImportFile.restype = ctypes.c_void_p
    return lambda path: assimp.aiImportFile(path.encode(), ASSIMP_TRIANGULATE)


def _megabytes(key):
    """Return a memory figure of this process from /proc, such as VmRSS."""
    (line,) = (line for line in Path("/proc/self/status").read_text().splitlines() if key in line)
    return int(line.split()[1]) / 1024


def print_load_cost(library, path):
    """Load a file in this process, and print the seconds and peak extra megabytes as JSON."""
    read = import_reader(library)
    megabytes_before = _megabytes("VmRSS")
    start = time.perf_counter()
    assert read(path)
    seconds = time.perf_counter() - start
    print(json.dumps([seconds, _megabytes("VmHWM") - megabytes_before]))


def best_load_cost(library, path):
    """Load a file in three new processes, and return the fastest's seconds and megabytes."""
    command = [sys.executable, __file__, library, path]
    return min(json.loads(subprocess.check_output(command)) for _ in range(3))


def _row(title, path, write, peers):
    write(path, 100_000)
    small_seconds, _ = best_load_cost("vwnotebook", path)

    write(path, 1_000_000)
    our_seconds, our_megabytes = best_load_cost("vwnotebook", path)
    peer_cells = dict.fromkeys(PEERS, "")
    for peer in peers:
        seconds, megabytes = best_load_cost(peer, path)
        peer_cells[peer] = f"{seconds:.2f} s, {megabytes:.0f} MB ({seconds / our_seconds:.1f}x)"

    return [
        f"{title} ({path.stat().st_size / 1e6:.0f} MB)",
        f"{our_seconds:.2f} s, {our_megabytes:.0f} MB",
        *peer_cells.values(),
        f"{small_seconds:.3f} s",
    ]


def table():
    """Yield the table's header and rows, as lists of text."""
    yield ["a million triangles", "vwnotebook", *PEERS, "ours at a tenth the size"]
    with tempfile.TemporaryDirectory() as folder:
        for title, (file_name, write, peers) in FILES.items():
            yield _row(title, Path(folder, file_name), write, peers)


if __name__ == "__main__":
    print_load_cost(*sys.argv[1:])
