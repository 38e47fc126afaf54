"""Large model files, generated: a rippled sheet in each format."""

import struct

import numpy as np


def sheet(triangles):
    """Positions, uvs, normals and quads of a grid with about this many triangles."""
    n = round((triangles / 2) ** 0.5) + 1
    u, v = np.indices((n, n)).reshape(2, -1) / (n - 1)
    x, z = 20 * u - 10, 20 * v - 10
    slope = np.column_stack([-np.cos(x) * np.cos(z), np.ones(n * n), np.sin(x) * np.sin(z)])
    corner = np.arange(n * n).reshape(n, n)[:-1, :-1].reshape(-1, 1)
    return (
        np.column_stack([x, np.sin(x) * np.cos(z), z]),
        np.column_stack([u, v]),
        slope / np.linalg.norm(slope, axis=1, keepdims=True),
        corner + np.array([0, 1, n + 1, n]),
    )


def halves(quads):
    return quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)


def _rows(pattern, table):
    return (pattern * len(table)) % tuple(table.ravel().tolist())


def plain_obj(path, triangles):
    positions, _, _, quads = sheet(triangles)
    path.write_text(
        _rows("v %.6f %.6f %.6f\n", positions) + _rows("f %d %d %d\n", halves(quads) + 1)
    )


def full_obj(path, triangles):
    positions, uvs, normals, quads = sheet(triangles)
    path.with_suffix(".mtl").write_text(
        "".join(f"newmtl m{i}\nKd {i / 20} 0.5 0.5\n" for i in range(20))
    )
    parts = [f"mtllib {path.stem}.mtl\n", _rows("v %.6f %.6f %.6f\n", positions)]
    parts += [_rows("vt %.6f %.6f\n", uvs), _rows("vn %.6f %.6f %.6f\n", normals)]
    for i, some in enumerate(np.array_split(quads + 1, 20)):
        parts += [f"usemtl m{i}\n", _rows("f" + " %d/%d/%d" * 4 + "\n", some.repeat(3, 1))]
    path.write_text("".join(parts))


def grouped_obj(path, triangles):
    positions, _, _, quads = sheet(200)
    parts = []
    for i in range(triangles // 200):
        parts += [
            f"g part{i}\n",
            _rows("v %.6f %.6f %.6f\n", positions + 21 * np.array([i % 70, 0, i // 70])),
        ]
        parts.append(_rows("f %d %d %d\n", halves(quads) + 1 + i * len(positions)))
    path.write_text("".join(parts))


def x3d(path, triangles):
    positions, _, _, quads = sheet(triangles)
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n<X3D profile="Interchange" version="3.3"><Scene><Shape>'
        f'<Appearance><Material/></Appearance><IndexedFaceSet coordIndex="{_rows("%d %d %d -1 ", halves(quads))}">'
        f'<Coordinate point="{_rows("%.6f %.6f %.6f ", positions)}"/></IndexedFaceSet></Shape></Scene></X3D>'
    )


def tds(path, triangles):
    def chunk(id, *parts):
        return struct.pack("<HI", id, 6 + sum(map(len, parts))) + b"".join(parts)

    positions, _, _, quads = sheet(50_000)  # 3DS counts in 16 bits
    indices = np.insert(halves(quads), 3, 0, 1).astype("<u2")
    smoothing = chunk(0x4150, np.ones(len(indices), "<u4").tobytes())
    faces = chunk(0x4120, struct.pack("<H", len(indices)), indices.tobytes(), smoothing)
    objects = []
    for i in range(triangles // 50_000):
        points = (positions + np.array([21 * i, 0, 0])).astype("<f4")
        vertices = chunk(0x4110, struct.pack("<H", len(points)), points.tobytes())
        objects.append(chunk(0x4000, b"m%d\0" % i, chunk(0x4100, vertices, faces)))
    path.write_bytes(chunk(0x4D4D, chunk(0x0002, struct.pack("<I", 3)), chunk(0x3D3D, *objects)))


def binary_stl(path, triangles):
    positions, _, _, quads = sheet(triangles)
    facets = np.zeros(
        2 * len(quads), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("", "<u2")]
    )
    facets["normal"], facets["corners"] = (0, 1, 0), positions[halves(quads)]
    path.write_bytes(bytes(80) + struct.pack("<I", len(facets)) + facets.tobytes())


def ascii_stl(path, triangles):
    positions, _, _, quads = sheet(triangles)
    facet = "facet normal 0 1 0\n outer loop\n" + "  vertex %e %e %e\n" * 3 + " endloop\nendfacet\n"
    path.write_text(f"solid sheet\n{_rows(facet, positions[halves(quads)])}endsolid sheet\n")


def _lists(triangles):
    positions, _, _, quads = sheet(triangles)
    text = _rows("%.6f %.6f %.6f\n", positions) + _rows("3 %d %d %d\n", halves(quads))
    return len(positions), 2 * len(quads), text


def off(path, triangles):
    path.write_text("OFF\n{} {} 0\n{}".format(*_lists(triangles)))


_PLY = (
    "ply\nformat {} 1.0\nelement vertex {}\nproperty float x\nproperty float y\nproperty float z\n"
    "element face {}\nproperty list uchar int vertex_indices\nend_header\n{}"
)


def ascii_ply(path, triangles):
    path.write_text(_PLY.format("ascii", *_lists(triangles)))


def glb(path, triangles):
    import trimesh

    positions, _, normals, quads = sheet(triangles)
    trimesh.Trimesh(positions, halves(quads), vertex_normals=normals, process=False).export(path)


def binary_ply(path, triangles):
    positions, _, _, quads = sheet(triangles)
    faces = np.zeros(2 * len(quads), [("size", "u1"), ("corners", "<i4", 3)])
    faces["size"], faces["corners"] = 3, halves(quads)
    header = _PLY.format("binary_little_endian", len(positions), len(faces), "")
    path.write_bytes(header.encode() + positions.astype("<f4").tobytes() + faces.tobytes())
