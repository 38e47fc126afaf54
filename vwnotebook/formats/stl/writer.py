"""Writing STL."""

from collections.abc import Iterator

import numpy as np

from ...drawlist import features
from ...drawlist.capabilities import (
    GEOMETRY,
    VERTEX_ATTRIBUTES,
    Capabilities,
)
from ...drawlist.snapshot import SceneSnapshot
from ...scene.nodes.group import Scene
from ...transforms import Array, normalize
from ..export.number_text import format_rows
from ..export.save_context import SIGNATURE, SaveContext
from ..export.world_space import FLATTENING_DESCRIPTIONS, needs_double_precision, world_shapes
from .reader import FACET

CAPABILITIES = Capabilities(
    holds=GEOMETRY,
    omits_silently=VERTEX_ATTRIBUTES | {features.MATERIALS},  # `write` always notes these.
    descriptions=FLATTENING_DESCRIPTIONS,
)
"""The features of a scene that STL can hold. The user is told of those that it cannot."""

_ASCII_FACET = """\
facet normal %.9g %.9g %.9g
 outer loop
  vertex %.17g %.17g %.17g
  vertex %.17g %.17g %.17g
  vertex %.17g %.17g %.17g
 endloop
endfacet
"""
_FACETS_PER_CHUNK = 1 << 16
_HEADER_BYTES = 80


def write(scene: Scene, context: SaveContext) -> bytes | Iterator[bytes]:
    """Return the scene's triangles as binary STL, or as ASCII if float32 would round them."""
    snapshot = SceneSnapshot.of(scene)
    context.note_missing_features(snapshot, CAPABILITIES)
    context.leave_out("names, materials, colours and vertex normals")

    shapes = world_shapes(snapshot, context)
    meshes = [shape.mesh_data for shape in shapes]
    # The empty array lets a scene with no shapes be concatenated too.
    corners = np.concatenate(
        [np.empty((0, 3, 3)), *(mesh_data.positions[mesh_data.triangles] for mesh_data in meshes)]
    )
    normals = normalize(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    if needs_double_precision(shapes, context):
        return _encode_ascii(normals, corners)
    return _encode_binary(normals, corners)


def _encode_binary(normals: Array, corners: Array) -> bytes:
    """Return the binary file for (n, 3) facet normals and (n, 3, 3) corner positions."""
    facets = np.zeros(len(corners), FACET)
    facets["normal"] = normals
    facets["corners"] = corners
    header = SIGNATURE.encode().ljust(_HEADER_BYTES)
    return header + len(facets).to_bytes(4, "little") + facets.tobytes()


def _encode_ascii(normals: Array, corners: Array) -> Iterator[bytes]:
    """Yield the ASCII file in chunks, since it is five times the size of a binary one."""
    yield b"solid model\n"
    for start in range(0, len(corners), _FACETS_PER_CHUNK):
        chunk = slice(start, start + _FACETS_PER_CHUNK)
        numbers = np.hstack([normals[chunk], corners[chunk].reshape(-1, 9)])
        yield format_rows(_ASCII_FACET, numbers).encode()
    yield b"endsolid model\n"
