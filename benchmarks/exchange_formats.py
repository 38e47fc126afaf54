"""Times `vw.load` and assimp on binary FBX, as the best of five loads in processor time.

To time other files as well as the generated sheets, name them:

    python benchmarks/exchange_formats.py FILE.fbx ...
"""

import sys
import tempfile
import time
from pathlib import Path

import assimp_py
import models
import numpy as np

import vwnotebook as vw

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from formats.fbx_files import FbxFile, doubles, integers, layer

REPEATS = 5
TRIANGLE_COUNTS = 10_000, 100_000, 1_000_000


def write_fbx(path, triangle_count):
    """Write quads as exporters do, with a normal and the index of a uv for each corner."""
    positions, uvs, normals, quads = models.sheet(triangle_count)
    file = FbxFile()
    file.mesh(
        "sheet",
        layer("Normal", "ByPolygonVertex", Normals=doubles(normals[quads])),
        layer("UV", "ByPolygonVertex", "IndexToDirect", UV=doubles(uvs), UVIndex=integers(quads)),
        points=positions,
        polygons=quads,
    )
    path.write_bytes(file.binary())
    (mesh,) = load_with_assimp(path).meshes
    assert mesh.normals and mesh.texcoords, "assimp must read as much as we do"


def load_with_assimp(path):
    """Load a file with triangulation as the only step."""
    return assimp_py.import_file(str(path), assimp_py.Process_Triangulate)


def processor_seconds(load, path):
    """Return the time of one load, summed over this process's threads."""
    start = time.process_time()
    load(path)
    return time.process_time() - start


def _row(title, path):
    loaders = vw.load, load_with_assimp
    times = [[processor_seconds(load, path) for load in loaders] for _ in range(REPEATS)]
    ours, assimps = np.min(times, axis=0)
    return [
        f"{title} ({path.stat().st_size / 1e6:.2f} MB)",
        f"{1000 * ours:.0f} ms",
        f"{1000 * assimps:.1f} ms",
        f"{ours / assimps:.1f}x",
    ]


def table(paths=()):
    """Yield the table's header and rows, as lists of text."""
    yield ["binary FBX", "vwnotebook", "assimp", "ours over assimp's"]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sheet.fbx")
        for count in TRIANGLE_COUNTS:
            write_fbx(path, count)
            yield _row(f"{count:,} triangles", path)
    for path in paths:
        yield _row(path.name, path)


if __name__ == "__main__":
    for row in table(map(Path, sys.argv[1:])):
        print(f"| {' | '.join(row)} |", flush=True)
