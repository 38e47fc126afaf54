"""PLY. trimesh's reader fans concave faces, and misplaces colours or fails on mixed sizes."""

import re
from typing import Any

import numpy as np

from ..scene.group import Scene
from ..scene.material import Material
from ..transforms import Array
from .errors import LoadError, excerpt
from .polygon_files import polygon_scene
from .reading import Reading
from .text import ERRORS

_TYPES = {"char": "i1", "uchar": "u1", "short": "i2", "ushort": "u2", "int": "i4", "uint": "u4"}
_TYPES |= {"float": "f4", "double": "f8"}
_TYPES |= {np.dtype(code).name: code for code in _TYPES.values()}
_UVS = ("s", "t"), ("u", "v"), ("texture_u", "texture_v")
# A property's name, the type of its length if it is a list, and its own type.
Property = tuple[str, str | None, str]
# A list's values run end to end, with their sizes under "name sizes".
Columns = dict[str, Array]


def read(reading: Reading) -> Scene:
    """Load a file."""
    parts = re.split(rb"end_header[ \t]*\r?\n", reading.read(reading.path), maxsplit=1)
    header = parts[0].decode("utf-8-sig", ERRORS)
    form = re.match(r"\s*ply\s.*?format\s+(ascii|binary_little|binary_big)", header, re.I | re.S)
    if len(parts) < 2 or not form:
        raise LoadError(reading.path, "there is no PLY header", "line 1")
    layout = _layout(header, reading)
    body, order, at = parts.pop(), ">" if "big" in form[1] else "<", 0
    found: dict[str, Columns] = {}
    for name, (count, properties) in layout.items():
        try:
            if form[1] == "ascii":  # read as a binary file of doubles
                body = body if found else np.fromstring(body, "<f8", sep=" ").tobytes()
                properties = [(p, size and "f8", "f8") for p, size, _ in properties]
            found[name], at = _records(body, at, count, properties, order)
        except (ValueError, OverflowError, TypeError):
            cause = f"the data is cut short, or is not the {count:,} records that the header says"
            raise LoadError(reading.path, cause, f"element {name}") from None

    vertex, face = found.get("vertex", {}), found.get("face", {})
    positions = _stack(vertex, "xyz")
    if positions is None:
        raise LoadError(reading.path, "the vertices have no x, y and z", "the header")
    key = "vertex_indices" if "vertex_indices" in face else "vertex_index"
    polygons = face.get(key, np.empty(0)), face.get(f"{key} sizes", np.empty(0, int))
    tables: dict[str, Any] = {"normals": ("vertex", _stack(vertex, ("nx", "ny", "nz")))}
    for per in (per for per in ("face", "vertex") if per in found):
        for prefix in "diffuse_", "":
            names = [prefix + channel for channel in ("red", "green", "blue", "alpha")]
            colors = _stack(found[per], names if names[3] in found[per] else names[:3])
            if colors is not None and len(colors):
                kind = next(np.dtype(t) for p, _, t in layout[per][1] if p == names[0])
                full = (
                    65535
                    if kind == np.uint16
                    else 255
                    if kind.kind != "f" or colors.max() > 2
                    else 1
                )
                tables["colors"] = per, colors / full
    if len(face.get("texcoord", ())) == 2 * len(polygons[0]) > 0:
        tables["uvs"] = "corner", face["texcoord"].reshape(-1, 2)
    elif names := next((list(pair) for pair in _UVS if vertex.keys() >= set(pair)), []):
        tables["uvs"] = "vertex", _stack(vertex, names)
    material = Material()
    named = re.findall(r"(?im)^comment\s+TextureFile\s+(.*\S)", header)
    if texture := reading.texture(named[:1], reading.path):
        material.update(ambient="white", diffuse="white", texture=texture)
    tables = {name: entry for name, entry in tables.items() if entry[1] is not None}
    lines = _stack(found.get("edge", {}), ("vertex1", "vertex2"))
    for name in sorted(found.keys() - {"vertex", "face", "edge"}):
        reading.note(f"The element {excerpt(name)} was skipped.")
    return polygon_scene(reading, positions, polygons, tables, lines, material)


def _layout(header: str, reading: Reading) -> dict[str, tuple[int, list[Property]]]:
    layout: dict[str, tuple[int, list[Property]]] = {}
    properties: list[Property] = []
    for number, line in enumerate(header.split("\n"), 1):
        match line.split():
            case ["element", name, count] if re.fullmatch("[0-9]{1,15}", count):
                layout[name] = int(count), (properties := [])
            case ["property", "list", size, kind, name] if {size, kind} <= _TYPES.keys():
                properties.append((name, _TYPES[size], _TYPES[kind]))
            case ["property", kind, name] if kind in _TYPES:
                properties.append((name, None, _TYPES[kind]))
            case ["element" | "property", *_]:
                raise LoadError(reading.path, f"cannot read {excerpt(line)}", f"line {number}")
    return layout


def _stack(columns: Columns, names: Any) -> Array | None:
    if not all(name in columns and f"{name} sizes" not in columns for name in names):
        return None
    with np.errstate(invalid="ignore"):
        return np.column_stack([columns[name] for name in names]).astype(float)


def _records(
    body: bytes, at: int, count: int, properties: list[Property], order: str
) -> tuple[Columns, int]:
    """An element's columns, and where it ends. Records whose lists are alike are read together."""
    runs, ahead = [], count if properties else 0
    while ahead:
        fields: list[Any] = []
        for name, size, kind in properties:
            shape: tuple[int, ...] = ()
            if size:
                shape = (
                    int(np.frombuffer(body, order + size, 1, at + np.dtype(fields).itemsize)[0]),
                )
                fields.append((f"{name} sizes", order + size))
            fields.append((name, order + kind, shape))
        record = np.dtype(fields)
        run = np.frombuffer(
            body, record, max(min(ahead, (len(body) - at) // record.itemsize), 1), at
        )
        for name in (f"{name} sizes" for name, size, _ in properties if size):
            run = run[: (run[name] != run[name][0]).argmax() or len(run)]
        runs.append(run)
        at, count = at + run.nbytes, count - len(run)
        ahead = min(count, 4 * len(run) + 8)
    names = runs[0].dtype.names or () if runs else ()
    columns = {name: np.concatenate([run[name].ravel() for run in runs]) for name in names}
    return {n: c.astype(int) if n.endswith(" sizes") else c for n, c in columns.items()}, at
