"""Writers of small FBX files in both encodings. A record is (name, values, children)."""

import base64
import struct
import zlib

import numpy as np

TICKS_PER_SECOND = 46_186_158_000
LINEAR, CONSTANT, CUBIC = 0x4, 0x2, 0x408
SQUARE = (0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)
_ARRAY_KINDS = {"float64": b"d", "float32": b"f", "int32": b"i", "int64": b"l"}


def records(**values):
    """Return a record of one value for each keyword."""
    return [(name, [value], []) for name, value in values.items()]


def doubles(numbers):
    return np.array(numbers, float).ravel()


def integers(numbers):
    return np.array(numbers, np.int32).ravel()


def layer(name, mapping, reference="Direct", **arrays):
    """Return a layer of a geometry, such as its "UV" or its "Material"."""
    header = records(MappingInformationType=mapping, ReferenceInformationType=reference)
    return f"LayerElement{name}", [0], header + records(**arrays)


def _properties(values):
    """Return the record of properties. An underscore in a name stands for a space."""
    entries = [
        ("P", [name.replace("_", " "), "", "", "", *np.ravel(value).tolist()], [])
        for name, value in values.items()
    ]
    return "Properties70", [], entries


class FbxFile:
    """A file that is being put together. The methods that add an object return its id."""

    def __init__(self, **settings):
        self.settings, self.objects, self.connections = settings, [], []

    def add(self, kind, name="", subtype="", children=(), *, to=None, **properties):
        """Add an object. `to` is the id that it is connected to, or that and a property."""
        number = np.int64(len(self.objects) + 1)
        values = [number, (name, kind), subtype]
        self.objects.append((kind, values, [_properties(properties), *children]))
        if to is not None:
            self.connect(number, to)
        return number

    def connect(self, source, to):
        values = ["OP", source, *to] if isinstance(to, tuple) else ["OO", source, np.int64(to)]
        self.connections.append(("C", values, []))

    def model(self, name, subtype="Null", parent=0, **properties):
        return self.add("Model", name, subtype, to=parent, **properties)

    def mesh(self, name, *layers, points=SQUARE, polygons=((0, 1, 2, 3),), **properties):
        """Add a model with a geometry, and return the ids of both."""
        model = self.model(name, "Mesh", **properties)
        corners = np.array(polygons)
        corners[:, -1] = ~corners[:, -1]
        arrays = records(Vertices=doubles(points), PolygonVertexIndex=integers(corners))
        entries = [("LayerElement", [], records(Type=kind, TypedIndex=0)) for kind, _, _ in layers]
        children = [*arrays, *layers, ("Layer", [0], entries)]
        return model, self.add("Geometry", name, "Mesh", children, to=model)

    def texture(self, to, file_name, content=None, **properties):
        names = records(RelativeFilename=file_name)
        texture = self.add("Texture", "texture", "", names, to=to, **properties)
        if content is not None:
            self.add("Video", file_name, "Clip", names + records(Content=content), to=texture)

    def skin(self, geometry, *clusters):
        """Add a skin. A cluster is a joint, its points, their weights, and a 4x4 matrix."""
        skin = self.add("Deformer", "skin", "Skin", to=geometry)
        for joint, points, weights, matrix in clusters:
            arrays = records(
                Indexes=integers(points), Weights=doubles(weights), Transform=doubles(matrix.T)
            )
            self.connect(joint, self.add("Deformer", "", "Cluster", arrays, to=skin))

    def blend_channel(self, geometry, targets, percent=0):
        """Add a slider. `targets` has the offset of point 0 at each percentage."""
        deformer = self.add("Deformer", "", "BlendShape", to=geometry)
        stops = records(FullWeights=doubles(list(targets)))
        channel = self.add(
            "Deformer", "", "BlendShapeChannel", stops, to=deformer, DeformPercent=percent
        )
        for offset in targets.values():
            arrays = records(Indexes=integers(0), Vertices=doubles(offset))
            self.add("Geometry", "", "Shape", arrays, to=channel)
        return channel

    def clip(self, name, start=0, stop=1):
        """Add an animation stack, and return its layer."""
        start, stop = (round(time * TICKS_PER_SECOND) for time in (start, stop))
        stack = self.add("AnimationStack", name, LocalStart=start, LocalStop=stop)
        return self.add("AnimationLayer", to=stack)

    def animate(self, clip, to, component, keys, flags=LINEAR):
        """Add a curve. `keys` has a value for each time, and cubic ones have level tangents."""
        node = self.add("AnimationCurveNode", to=clip)
        self.connect(node, to)
        arrays = records(
            KeyTime=(doubles(list(keys)) * TICKS_PER_SECOND).astype(np.int64),
            KeyValueFloat=np.array(list(keys.values()), np.float32),
            KeyAttrFlags=integers(flags),
            KeyAttrDataFloat=np.zeros(4, np.float32),
            KeyAttrRefCount=integers(len(keys)),
        )
        self.add("AnimationCurve", children=arrays, to=(node, f"d|{component}"))

    def _records(self, version):
        return [
            ("FBXHeaderExtension", [], records(FBXVersion=version)),
            ("GlobalSettings", [], [_properties(self.settings)]),
            ("Objects", [], self.objects),
            ("Connections", [], self.connections),
        ]

    def ascii(self, version=7400):
        return ("; FBX\n" + "".join(map(_ascii_record, self._records(version)))).encode()

    def binary(self, version=7400):
        data = bytearray(b"Kaydara FBX Binary  \0\x1a\0" + struct.pack("<I", version))
        header = struct.Struct("<3QB" if version >= 7500 else "<3IB")
        _append_records(data, self._records(version), header)
        return bytes(data)


def _ascii_record(record):
    name, values, children = record
    block = f" {{\n{''.join(map(_ascii_record, children))}}}" if children else ""
    return f"{name}: {', '.join(map(_ascii_value, values))}{block}\n"


def _ascii_value(value):
    match value:
        case np.ndarray():
            return f"*{len(value)} {{\na: {','.join(map(str, value.tolist()))}\n}}"
        case bytes():
            return f', "{base64.b64encode(value).decode()}"'
        case (name, kind):
            return f'"{kind}::{name}"'
    return f'"{value}"' if isinstance(value, str) else str(value)


def _append_records(data, siblings, header):
    for name, values, children in siblings:
        start, packed = len(data), b"".join(map(_binary_value, values))
        data += bytes(header.size) + name.encode() + packed
        if children or not values:
            _append_records(data, children, header)
        header.pack_into(data, start, len(data), len(values), len(packed), len(name))
    data += bytes(header.size)


def _binary_value(value):
    match value:
        case np.ndarray():
            is_deflated = len(value) > 8
            data = zlib.compress(value.tobytes(), 1) if is_deflated else value.tobytes()
            sizes = struct.pack("<3I", len(value), is_deflated, len(data))
            return _ARRAY_KINDS[value.dtype.name] + sizes + data
        case bytes():
            return b"R" + struct.pack("<I", len(value)) + value
        case (name, kind):
            return _binary_value(f"{name}\0\1{kind}")
        case str():
            return b"S" + _binary_value(value.encode())[1:]
        case int() if abs(value) < 1 << 31:
            return struct.pack("<ci", b"I", value)
        case int() | np.int64():
            return struct.pack("<cq", b"L", value)
    return struct.pack("<cd", b"D", value)
