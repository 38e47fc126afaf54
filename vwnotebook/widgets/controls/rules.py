"""The rules by which a browser applies a control's value to its views, with no kernel.

A rule is JSON, whose type is in js/src/controls/rules.ts. It names its target by an id, and holds
nothing that an edit could outdate, so it is sent only once.
"""

import functools
from typing import Any, NamedTuple

import numpy as np

from ...drawlist.records import TABLES
from ...fields.field import FieldError
from ...fields.live import Live
from ...scene.materials.material import Material, PhysicalMaterial
from ...scene.materials.shader import Shader
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Scene
from ...scene.nodes.light import Light
from ...scene.nodes.node import Node, unregister
from ...scene.nodes.orbit import Orbit
from ...scene.nodes.shape import Shape
from ...transforms import Array
from ...view.object_ids import target_id
from ...view.wire.channels import TRANSFORM_PARTS
from ...view.wire.targets import encode_transform

Rule = dict[str, Any]

_TABLE_BY_CLASS: dict[type[Live], str] = {
    Light: "lights",
    Material: "materials",
    PhysicalMaterial: "materials",
}
# These fields are not in a table. The browser has them in the state of the camera or the scene.
_KINDS_OF_STATE: dict[type[Live], dict[str, str]] = {
    Camera: {
        **dict.fromkeys((*Orbit._fields, "eye", "target", "up", "fovy"), "pose"),
        **dict.fromkeys(("near", "far", "projection", "shift", "pixel_aspect"), "lens"),
        "reset": "reset",
    },
    Scene: {"clip_planes": "plane", "exposure": "scene", "ambient": "scene"},
    Shape: {"limits": "limits"},
}
# Two values to try in a field, as up to three numbers each. They are exact in float32.
_PROBES = np.array([[11, 13, 17], [19, 23, 29]]) / 32


class FieldPart(NamedTuple):
    """What one control writes: a field or a uniform, or a part of one."""

    name: str
    component: int | None = None
    """Which of the value's numbers it writes, or None for the whole value."""
    is_color: bool = False
    """Whether it writes red, green and blue, and leaves alpha."""
    has_accessor: bool = False
    """Whether it writes through a view, which keeps the headlight as it is."""


def rule_for(target: object, part: FieldPart) -> Rule | None:
    """Return the rule for a control of an object, or None if only Python can apply its value."""
    details = _details(target, part)
    if details is None:
        return None
    return {"target": target_id(target), "field": part.name, "index": part.component} | details


def _details(target: object, part: FieldPart) -> Rule | None:
    """Return a rule's kind, and whatever else that kind needs."""
    if isinstance(target, Shader):
        from ...glsl.check.emit import mangle_name  # The GLSL compiler is slow to import.

        return {"kind": "uniform", "uniform": mangle_name(part.name)}
    if isinstance(target, Light) and part.name == "on":
        return {"kind": "switch"} if part.has_accessor else None
    if isinstance(target, Node) and part.name in TRANSFORM_PARTS:
        # A camera's transform turns its aim too. "parts" serves a view that was exported earlier.
        is_camera = isinstance(target, Camera)
        return None if is_camera else {"kind": "transform", "parts": encode_transform(target)}

    for cls, kinds in _KINDS_OF_STATE.items():
        if isinstance(target, cls) and part.name in kinds:
            return {"kind": kinds[part.name]}
    for cls in _TABLE_BY_CLASS:
        if isinstance(target, cls) and hasattr(cls, part.name):
            return _row_details(cls, part)
    return None


@functools.cache
def _row_details(cls: type[Live], part: FieldPart) -> Rule | None:
    """Find out which columns a field is written to, by assigning to it and reading the row.

    Each column that changes must either hold the value, or be set to a constant as a material's
    "is_uncolored" is. The browser works the computed columns out again.
    """
    table = _TABLE_BY_CLASS[cls]
    record = TABLES[table]
    probes = _PROBES[:, : 3 if part.is_color else 1]
    try:
        rows = np.array([record.row(_sample(cls, part, probe)) for probe in probes])
    except FieldError:  # It is a flag, a choice or a count.
        return None

    default_row = record.row(_sample(cls, part, None))
    writes, constants = [], []
    for column in record.source_columns:
        span = record.slices[column.name]
        for offset in range(span.start, span.stop):
            first, second = rows[:, offset].tolist()
            components = np.flatnonzero(((first, second) == probes.T).all(axis=1)).tolist()
            if components:
                writes.append([offset, components[0]])
            elif first != second:
                return None
            elif first != default_row[offset]:
                constants.append([offset, first])
    if not writes:
        return None
    details = {"kind": "row", "table": table, "writes": writes, "constants": constants}
    return details | {"nonzero": _nonzero_columns(cls, part, writes[0][0])}


def _sample(cls: type[Live], part: FieldPart, numbers: Array | None) -> Live:
    """Return a new object with its defaults, and with any numbers written as a control would."""
    sample = cls()
    if isinstance(sample, Node):
        unregister(sample)
    if numbers is None:
        return sample
    value = numbers.tolist() if part.is_color else float(numbers[0])
    if part.component is not None:
        value = list(getattr(sample, part.name))
        value[part.component] = float(numbers[0])
    return sample.update(**{part.name: value})


def _nonzero_columns(cls: type[Live], part: FieldPart, offset: int) -> list[int]:
    """Return the columns of a vector if its field refuses all zeros, as a direction does."""
    if part.component is None:
        return []
    sample = _sample(cls, part, None)
    size = len(getattr(sample, part.name))
    try:
        sample.update(**{part.name: [0] * size})
    except FieldError:
        return [offset - part.component + i for i in range(size)]
    return []
