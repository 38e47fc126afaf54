"""Writing small 3DS files."""

import struct

import numpy as np


def chunk(id, *parts):
    body = b"".join(p.encode() + b"\0" if isinstance(p, str) else p for p in parts)
    return struct.pack("<HI", id, len(body) + 6) + body


def floats(*numbers):
    return np.array(numbers, "<f4").tobytes()


def shorts(*numbers):
    return np.array(numbers, "<u2").tobytes()


def mesh(name, points, faces, *more, inside_faces=b""):
    indices = chunk(0x4120, shorts(len(faces)), shorts(*np.insert(faces, 3, 0, 1)), inside_faces)
    vertices = chunk(0x4110, shorts(len(points)), floats(*points))
    return chunk(0x4000, name, chunk(0x4100, vertices, *more, indices))


def node(
    id,
    name,
    parent=0xFFFF,
    *,
    pivot=(0, 0, 0),
    at=(0, 0, 0),
    turn=(0, 0, 0, 1),
    scale=(1, 1, 1),
    instance="",
):
    # Each key has a tension, to be stepped over.
    tracks = [
        chunk(0xB020 + i, struct.pack("<H8xIiHf", 0, 1, 0, 1, 0.5), floats(*value))
        for i, value in enumerate((at, turn, scale))
    ]
    header = chunk(0xB030, shorts(id)), chunk(0xB010, name, shorts(0, 0, parent))
    return chunk(0xB002, *header, chunk(0xB011, instance), chunk(0xB013, floats(*pivot)), *tracks)


def file(objects, nodes=()):
    return chunk(0x4D4D, chunk(0x3D3D, *objects), chunk(0xB000, *nodes))


TRIANGLE = [(0, 0, 0), (2, 0, 0), (0, 1, 0)], [(0, 1, 2)]
SPOT = chunk(0x4610, floats(0, 0, 0, 20, 60))
LIGHT = chunk(0x4000, "lamp", chunk(0x4600, floats(0, 0, 9), chunk(0x10, floats(1, 0.5, 0)), SPOT))
CAMERA = chunk(0x4000, "eye", chunk(0x4700, floats(0, -9, 1, 0, 0, 1, 0, 50)))
MATERIAL = chunk(
    0xAFFF,
    chunk(0xA000, "wood"),
    chunk(0xA020, chunk(0x11, bytes([255, 0, 51]))),
    chunk(0xA050, chunk(0x30, shorts(25))),
    chunk(0xA200, chunk(0xA300, "LONGWOOD.PNG"), chunk(0xA354, floats(3))),
)
TEXTURED = mesh(
    "tri",
    *TRIANGLE,
    chunk(0x4140, shorts(3), floats(0, 0, 1, 0, 0, 1)),
    chunk(0x4160, floats(*np.eye(4, 3))),
    inside_faces=chunk(0x4130, "wood", shorts(1, 0)) + chunk(0x4150, b"\1\0\0\0"),
)
EVERYTHING = file([MATERIAL, TEXTURED, LIGHT, CAMERA], [node(0, "$$$DUMMY"), node(1, "tri", 0)])
