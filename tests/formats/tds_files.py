"""Helpers that write small 3DS files, and some ready-made chunks."""

import struct

import numpy as np

# These are chunk ids. They are written out here, so that the tests do not rely on the reader's.
COLOR_FLOAT = 0x0010
COLOR_BYTE = 0x0011
PERCENT_INTEGER = 0x0030
MASTER_SCALE = 0x0100
EDITOR = 0x3D3D
NAMED_OBJECT = 0x4000
MESH = 0x4100
VERTICES = 0x4110
FACES = 0x4120
MATERIAL_GROUP = 0x4130
UVS = 0x4140
SMOOTHING_GROUPS = 0x4150
MESH_MATRIX = 0x4160
LIGHT = 0x4600
SPOTLIGHT = 0x4610
CAMERA = 0x4700
MAIN = 0x4D4D
MATERIAL_NAME = 0xA000
DIFFUSE = 0xA020
TRANSPARENCY = 0xA050
TEXTURE_MAP = 0xA200
SPECULAR_MAP = 0xA204
OPACITY_MAP = 0xA210
BUMP_MAP = 0xA230
MAP_NAME = 0xA300
SELF_ILLUMINATION_MAP = 0xA33D
MAP_U_SCALE = 0xA354
MATERIAL = 0xAFFF
KEYFRAMER = 0xB000
OBJECT_NODE = 0xB002
NODE_HEADER = 0xB010
INSTANCE_NAME = 0xB011
PIVOT = 0xB013
POSITION_TRACK = 0xB020
ROTATION_TRACK = 0xB021
SCALE_TRACK = 0xB022
NODE_ID = 0xB030

NO_PARENT = 0xFFFF


def chunk(chunk_id, *parts):
    """Return a chunk of these bytes and strings. Each string gets a terminating null."""
    body = b"".join(part.encode() + b"\0" if isinstance(part, str) else part for part in parts)
    return struct.pack("<HI", chunk_id, len(body) + 6) + body


def floats(*numbers):
    return np.array(numbers, "<f4").tobytes()


def shorts(*numbers):
    return np.array(numbers, "<u2").tobytes()


def mesh(name, points, faces, *children, inside_faces=b""):
    """Return a named mesh object. `inside_faces` are the children of its FACES chunk."""
    faces_with_flags = np.insert(faces, 3, 0, axis=1)
    face_list = chunk(FACES, shorts(len(faces)), shorts(*faces_with_flags), inside_faces)
    vertices = chunk(VERTICES, shorts(len(points)), floats(*points))
    return chunk(NAMED_OBJECT, name, chunk(MESH, vertices, *children, face_list))


def node_header(name, parent=NO_PARENT):
    return chunk(NODE_HEADER, name, shorts(0, 0, parent))


def track(chunk_id, keys):
    """Return a track, whose keys are each a frame followed by a value."""
    packed_keys = (struct.pack("<iH", frame, 0) + floats(*value) for frame, *value in keys)
    return chunk(chunk_id, struct.pack("<H8xI", 0, len(keys)), *packed_keys)


def constant_track(chunk_id, value):
    """Return a track of one key. The key has a tension, which the reader must step over."""
    frame, has_tension, tension = 0, 1, 0.5
    key = struct.pack("<iHf", frame, has_tension, tension) + floats(*value)
    return chunk(chunk_id, struct.pack("<H8xI", 0, 1), key)


def node(
    node_id,
    name,
    parent=NO_PARENT,
    *,
    pivot=(0, 0, 0),
    position=(0, 0, 0),
    rotation=(0, 0, 0, 1),
    scale=(1, 1, 1),
    instance="",
):
    """Return a keyframer node that stands still. `rotation` is an angle and then an axis."""
    return chunk(
        OBJECT_NODE,
        chunk(NODE_ID, shorts(node_id)),
        node_header(name, parent),
        chunk(INSTANCE_NAME, instance),
        chunk(PIVOT, floats(*pivot)),
        constant_track(POSITION_TRACK, position),
        constant_track(ROTATION_TRACK, rotation),
        constant_track(SCALE_TRACK, scale),
    )


def file(objects, nodes=()):
    return chunk(MAIN, chunk(EDITOR, *objects), chunk(KEYFRAMER, *nodes))


TRIANGLE_POINTS = [(0, 0, 0), (2, 0, 0), (0, 1, 0)]
TRIANGLE_FACES = [(0, 1, 2)]
TRIANGLE = TRIANGLE_POINTS, TRIANGLE_FACES
ORANGE_SPOTLIGHT = chunk(
    NAMED_OBJECT,
    "lamp",
    chunk(
        LIGHT,
        floats(0, 0, 9),
        chunk(COLOR_FLOAT, floats(1, 0.5, 0)),
        chunk(SPOTLIGHT, floats(0, 0, 0, 20, 60)),
    ),
)
FRONT_CAMERA = chunk(NAMED_OBJECT, "eye", chunk(CAMERA, floats(0, -9, 1, 0, 0, 1, 0, 50)))
WOOD_MATERIAL = chunk(
    MATERIAL,
    chunk(MATERIAL_NAME, "wood"),
    chunk(DIFFUSE, chunk(COLOR_BYTE, bytes([255, 0, 51]))),
    chunk(TRANSPARENCY, chunk(PERCENT_INTEGER, shorts(25))),
    chunk(TEXTURE_MAP, chunk(MAP_NAME, "LONGWOOD.PNG"), chunk(MAP_U_SCALE, floats(3))),
)
TEXTURED = mesh(
    "tri",
    *TRIANGLE,
    chunk(UVS, shorts(3), floats(0, 0, 1, 0, 0, 1)),
    chunk(MESH_MATRIX, floats(*np.eye(4, 3))),
    inside_faces=chunk(MATERIAL_GROUP, "wood", shorts(1, 0)) + chunk(SMOOTHING_GROUPS, b"\1\0\0\0"),
)
EVERYTHING = file(
    [WOOD_MATERIAL, TEXTURED, ORANGE_SPOTLIGHT, FRONT_CAMERA],
    [node(0, "$$$DUMMY"), node(1, "tri", 0)],
)
