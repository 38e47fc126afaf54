"""Generators of large model files. Each `write_` function saves a rippled sheet in one format."""

import struct

import numpy as np

# These are the ids of the 3DS chunks that are written.
MAIN = 0x4D4D
VERSION = 0x0002
EDITOR = 0x3D3D
OBJECT = 0x4000
TRIANGLE_MESH = 0x4100
VERTICES = 0x4110
FACES = 0x4120
SMOOTHING_GROUPS = 0x4150


def sheet(triangle_count):
    """Return the positions, uvs, normals and quads of a grid with about this many triangles."""
    side = round((triangle_count / 2) ** 0.5) + 1  # This counts the vertices along an edge.
    u, v = np.indices((side, side)).reshape(2, -1) / (side - 1)
    x, z = 20 * u - 10, 20 * v - 10
    positions = np.column_stack([x, np.sin(x) * np.cos(z), z])

    normals = np.column_stack([-np.cos(x) * np.cos(z), np.ones_like(x), np.sin(x) * np.sin(z)])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)

    first_corners = np.arange(side * side).reshape(side, side)[:-1, :-1].reshape(-1, 1)
    quads = first_corners + np.array([0, 1, side + 1, side])
    return positions, np.column_stack([u, v]), normals, quads


def triangulate(quads):
    """Split (n, 4) quads into (2n, 3) triangles."""
    return quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)


def _format_rows(pattern, table):
    """Format every row of an array with a %-pattern, and join the results."""
    return (pattern * len(table)) % tuple(table.ravel().tolist())


def write_simple_obj(path, triangle_count):
    """Write an OBJ of only positions and triangles."""
    positions, _, _, quads = sheet(triangle_count)
    path.write_text(
        _format_rows("v %.6f %.6f %.6f\n", positions)
        + _format_rows("f %d %d %d\n", triangulate(quads) + 1)
    )


def write_full_obj(path, triangle_count):
    """Write an OBJ of quads with uvs and normals, and an MTL of 20 materials."""
    positions, uvs, normals, quads = sheet(triangle_count)
    path.with_suffix(".mtl").write_text(
        "".join(f"newmtl m{i}\nKd {i / 20} 0.5 0.5\n" for i in range(20))
    )
    parts = [f"mtllib {path.stem}.mtl\n", _format_rows("v %.6f %.6f %.6f\n", positions)]
    parts += [_format_rows("vt %.6f %.6f\n", uvs), _format_rows("vn %.6f %.6f %.6f\n", normals)]
    for i, material_quads in enumerate(np.array_split(quads + 1, 20)):
        parts += [
            f"usemtl m{i}\n",
            _format_rows("f" + " %d/%d/%d" * 4 + "\n", material_quads.repeat(3, 1)),
        ]
    path.write_text("".join(parts))


def write_grouped_obj(path, triangle_count):
    """Write an OBJ of many small sheets, each in a group of 200 triangles."""
    positions, _, _, quads = sheet(200)
    parts = []
    for i in range(triangle_count // 200):
        parts += [
            f"g part{i}\n",
            _format_rows("v %.6f %.6f %.6f\n", positions + 21 * np.array([i % 70, 0, i // 70])),
        ]
        parts.append(_format_rows("f %d %d %d\n", triangulate(quads) + 1 + i * len(positions)))
    path.write_text("".join(parts))


def write_x3d(path, triangle_count):
    positions, _, _, quads = sheet(triangle_count)
    coord_index = _format_rows("%d %d %d -1 ", triangulate(quads))
    points = _format_rows("%.6f %.6f %.6f ", positions)
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<X3D profile="Interchange" version="3.3"><Scene><Shape>'
        "<Appearance><Material/></Appearance>"
        f'<IndexedFaceSet coordIndex="{coord_index}"><Coordinate point="{points}"/></IndexedFaceSet>'
        "</Shape></Scene></X3D>"
    )


def write_3ds(path, triangle_count):
    def chunk(chunk_id, *parts):
        body = b"".join(parts)
        return struct.pack("<HI", chunk_id, struct.calcsize("<HI") + len(body)) + body

    positions, _, _, quads = sheet(50_000)  # 3DS counts in 16 bits, so the sheet is repeated.
    # Each face has a fourth number for its flags.
    indices = np.insert(triangulate(quads), 3, values=0, axis=1).astype("<u2")
    smoothing = chunk(SMOOTHING_GROUPS, np.ones(len(indices), "<u4").tobytes())
    faces = chunk(FACES, struct.pack("<H", len(indices)), indices.tobytes(), smoothing)
    objects = []
    for i in range(triangle_count // 50_000):
        points = (positions + np.array([21 * i, 0, 0])).astype("<f4")
        vertices = chunk(VERTICES, struct.pack("<H", len(points)), points.tobytes())
        objects.append(chunk(OBJECT, b"m%d\0" % i, chunk(TRIANGLE_MESH, vertices, faces)))
    path.write_bytes(chunk(MAIN, chunk(VERSION, struct.pack("<I", 3)), chunk(EDITOR, *objects)))


def write_binary_stl(path, triangle_count):
    positions, _, _, quads = sheet(triangle_count)
    facets = np.zeros(
        2 * len(quads), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("", "<u2")]
    )
    facets["normal"] = 0, 1, 0
    facets["corners"] = positions[triangulate(quads)]
    path.write_bytes(bytes(80) + struct.pack("<I", len(facets)) + facets.tobytes())


def write_ascii_stl(path, triangle_count):
    positions, _, _, quads = sheet(triangle_count)
    facet = "facet normal 0 1 0\n outer loop\n" + "  vertex %e %e %e\n" * 3 + " endloop\nendfacet\n"
    path.write_text(
        f"solid sheet\n{_format_rows(facet, positions[triangulate(quads)])}endsolid sheet\n"
    )


def _counts_and_text(triangle_count):
    """Return the vertex count, the face count, and the body that OFF and ASCII PLY share."""
    positions, _, _, quads = sheet(triangle_count)
    vertex_lines = _format_rows("%.6f %.6f %.6f\n", positions)
    face_lines = _format_rows("3 %d %d %d\n", triangulate(quads))
    return len(positions), 2 * len(quads), vertex_lines + face_lines


def write_off(path, triangle_count):
    path.write_text("OFF\n{} {} 0\n{}".format(*_counts_and_text(triangle_count)))


_PLY_TEMPLATE = (
    "ply\nformat {} 1.0\nelement vertex {}\nproperty float x\nproperty float y\nproperty float z\n"
    "element face {}\nproperty list uchar int vertex_indices\nend_header\n{}"
)


def write_ascii_ply(path, triangle_count):
    path.write_text(_PLY_TEMPLATE.format("ascii", *_counts_and_text(triangle_count)))


def write_glb(path, triangle_count):
    import trimesh

    positions, _, normals, quads = sheet(triangle_count)
    mesh = trimesh.Trimesh(positions, triangulate(quads), vertex_normals=normals, process=False)
    mesh.export(path)


def write_binary_ply(path, triangle_count):
    positions, _, _, quads = sheet(triangle_count)
    faces = np.zeros(2 * len(quads), [("size", "u1"), ("corners", "<i4", 3)])
    faces["size"] = 3
    faces["corners"] = triangulate(quads)
    header = _PLY_TEMPLATE.format("binary_little_endian", len(positions), len(faces), "")
    path.write_bytes(header.encode() + positions.astype("<f4").tobytes() + faces.tobytes())
