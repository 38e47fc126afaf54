"""Writing STL."""

from collections.abc import Iterator

import numpy as np

from ...scene.nodes.group import Scene
from ...transforms import Array, normalize
from ..export.baking import rows_of
from ..export.merging import needs_doubles, placed_shapes
from ..export.save_context import SIGNATURE, SaveContext
from .reader import FACET

_TEXT = (
    "facet normal %.9g %.9g %.9g\n outer loop\n"
    + "  vertex %.17g %.17g %.17g\n" * 3
    + " endloop\nendfacet\n"
)
_FACETS_AT_A_TIME = 1 << 16


def write(scene: Scene, context: SaveContext) -> bytes | Iterator[bytes]:
    """Binary; or text, if the model is too far off for float32."""
    shapes = placed_shapes(scene, context)
    meshes = [placed.mesh_data for placed in shapes]
    if any(len(mesh_data.lines) or len(mesh_data.points) for mesh_data in meshes):
        context.leave_out("lines and points")
    context.leave_out("names, materials, colours and vertex normals")
    corners = np.concatenate([np.empty((0, 3, 3)), *(s.positions[s.triangles] for s in meshes)])
    normals = normalize(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    if needs_doubles(shapes, context):
        return _as_text(normals, corners)
    facets = np.zeros(len(corners), FACET)
    facets["normal"], facets["corners"] = normals, corners
    return SIGNATURE.encode().ljust(80) + len(facets).to_bytes(4, "little") + facets.tobytes()


def _as_text(normals: Array, corners: Array) -> Iterator[bytes]:
    """The file in parts, since it is five times the size of a binary one."""
    yield b"solid model\n"
    for start in range(0, len(corners), _FACETS_AT_A_TIME):
        rows = slice(start, start + _FACETS_AT_A_TIME)
        yield rows_of(_TEXT, np.hstack([normals[rows], corners[rows].reshape(-1, 9)])).encode()
    yield b"endsolid model\n"
