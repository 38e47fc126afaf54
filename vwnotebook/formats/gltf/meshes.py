"""glTF's primitives as meshes."""

import itertools
import json
from typing import Any, NamedTuple

import numpy as np

from ...geometry.algorithms.triangulation import fan_triangles, polyline_segments, strip_triangles
from ...geometry.arrays import with_alpha
from ...geometry.mesh import Mesh, trusted_mesh
from ...srgb import to_display
from ...transforms import Array
from .. import limits
from ..assembly import used_rows
from .compression import DRACO, draco_library, unpack_primitive
from .document import Document, as_floats, extension


class Part(NamedTuple):
    """A mesh; and if it has any, each vertex's joints and weights."""

    mesh: Mesh
    influences: tuple[Array, Array] | None


class Meshes:
    """Primitives that differ only in their material share a mesh."""

    def __init__(self, document: Document, *, has_linear_colors: bool) -> None:
        self._document, self._linear = document, has_linear_colors
        self._made: dict[str, Part | None] = {}

    def part(self, primitive: Any) -> Part | None:
        """None, if it has no positions."""
        key = json.dumps(
            [
                primitive.get(name)
                for name in ("attributes", "indices", "mode", "targets", "extensions")
            ]
        )
        if key not in self._made:
            self._made[key] = (
                self._make(primitive) if "POSITION" in primitive["attributes"] else None
            )
        return self._made[key]

    def _has_plain_copy(self, primitive: Any) -> bool:
        """Whether a compressed primitive's accessors have data too, as when Draco is optional."""
        with self._document.entry("accessors", primitive["attributes"]["POSITION"]) as accessor:
            return "bufferView" in accessor

    def _make(self, primitive: Any) -> Part:
        document, attributes = self._document, primitive["attributes"]
        unpacked, indices = dict[str, Array](), None
        draco = extension(primitive, DRACO)
        if draco and self._has_plain_copy(primitive) and draco_library() is None:
            draco = None
        if draco:
            unpacked, indices = unpack_primitive(
                document.view(draco["bufferView"]), draco["attributes"], document.context
            )
        elif "indices" in primitive:
            indices = document.accessor(primitive["indices"]).ravel()
        count = len(
            unpacked["POSITION"]
            if "POSITION" in unpacked
            else document.accessor(attributes["POSITION"])
        )
        indices = np.arange(count) if indices is None else indices
        if indices.dtype.kind == "f" or not 0 <= indices.min(initial=0) <= indices.max(
            initial=0
        ) < max(count, not len(indices)):
            raise ValueError(f"an index is not among the {count:,} vertices")
        kept, indices = used_rows(count, indices.astype(np.int32))
        document.context.work(2 * len(indices), document.context.path, "primitives")

        def table(source: Any, name: str, *widths: int) -> Array:
            stored = (
                unpacked[name]
                if source is attributes and name in unpacked
                else document.accessor(source[name])
            )
            if len(stored) != count:
                raise ValueError(f"{name} has {len(stored):,} rows, for {count:,} vertices")
            with document.entry("accessors", source[name]) as accessor:
                found = as_floats(stored[kept], accessor, widths)
            document.context.work(len(found), document.context.path, "primitives")
            if limits.sound(np.array([found.min(initial=0), found.max(initial=0)])).all():
                return found
            if name == "POSITION":
                raise ValueError("a coordinate is NaN or too large")
            return np.where(limits.sound(found), found, np.float32(0))

        fields: dict[str, Any] = {"positions": table(attributes, "POSITION", 3)}
        fields |= _elements(
            primitive.get("mode", 4) if not draco or primitive.get("mode") == 0 else 4, indices
        )
        if "NORMAL" in attributes:
            fields["normals"] = table(attributes, "NORMAL", 3)
        else:
            fields["crease_angle"] = 0.0
        for name, own in ("TEXCOORD_0", "uvs"), ("TEXCOORD_1", "uvs2"):
            if name in attributes:  # its v runs down
                fields[own] = table(attributes, name, 2) * np.array([1, -1], np.float32) + np.array(
                    [0, 1], np.float32
                )
        if "COLOR_0" in attributes:
            fields["colors"] = colors = with_alpha(table(attributes, "COLOR_0", 4, 3)).clip(0, 1)
            colors[:, :3] = to_display(colors[:, :3]) if self._linear else colors[:, :3]
        targets, still = primitive.get("targets", []), np.zeros_like(fields["positions"])
        for name, own in ("POSITION", "morphs"), ("NORMAL", "morph_normals"):
            if targets and (name == "POSITION" or any(name in target for target in targets)):
                document.context.work(
                    len(targets) * len(still), document.context.path, "morph targets"
                )
                fields[own] = np.array([table(t, name, 3) if name in t else still for t in targets])
        sets = list(
            itertools.takewhile(
                lambda i: f"JOINTS_{i}" in attributes and f"WEIGHTS_{i}" in attributes, range(8)
            )
        )
        if not sets:
            return Part(trusted_mesh(**fields), None)
        joints, weights = (
            np.hstack([table(attributes, f"{n}_{i}", 4) for i in sets])
            for n in ("JOINTS", "WEIGHTS")
        )
        return Part(trusted_mesh(**fields), (joints, weights.clip(0)))


def _elements(mode: int, indices: Array) -> dict[str, Array]:
    """As OpenGL draws each mode."""
    whole = np.array([len(indices)])
    match mode:
        case 0:
            return {"points": indices}
        case 1:
            return {"lines": indices[: len(indices) // 2 * 2].reshape(-1, 2)}
        case 2:
            return {"lines": np.column_stack([indices, np.roll(indices, -1)])}
        case 3:
            return {"lines": indices[polyline_segments(whole)[0]]}
        case 4:
            return {"triangles": indices[: len(indices) // 3 * 3].reshape(-1, 3)}
        case 5 | 6:
            return {
                "triangles": indices[(strip_triangles if mode == 5 else fan_triangles)(whole)[0]]
            }
    raise ValueError(f"there is no primitive mode {mode!r:.20}")
