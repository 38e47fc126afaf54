"""Writing Gaussian splats as a PLY file, with the properties of 3D Gaussian Splatting."""

import numpy as np

from ... import quaternions
from ...drawlist import features
from ...drawlist.capabilities import Capabilities, field_features
from ...drawlist.snapshot import SceneSnapshot
from ...geometry.harmonics import constant_from_color, transform_harmonics
from ...geometry.splat_data import MIN_SCALE, SplatData
from ...scene.nodes.group import Scene
from ...scene.nodes.node import Node
from ...scene.nodes.splats import Splats
from ...transforms import Array, transform_points
from ..export.save_context import SIGNATURE, SaveContext
from ..export.trs import preserves_angles
from ..export.world_space import FLATTENING_DESCRIPTIONS
from .splats import ANTIALIASED_COMMENT, CONSTANT_NAMES, ROTATION_NAMES, SCALE_NAMES, UP_COMMENT

CAPABILITIES = Capabilities(
    holds={features.SPLATS}
    | field_features(Node, "name local_matrix")
    | field_features(Splats, "positions scales rotations opacities colors harmonics antialiased")
    | field_features(Scene, "up"),
    descriptions=FLATTENING_DESCRIPTIONS
    | {features.SHAPES: "shapes, since a PLY of splats can hold nothing else"},
)

_MIN_OPACITY = 1e-7  # This, and 1 less this, have a logit.


def write_splats(snapshot: SceneSnapshot, context: SaveContext) -> bytes:
    """Return all of a scene's splats as one binary PLY, in world coordinates."""
    context.note_missing_features(snapshot, CAPABILITIES)
    placed = snapshot.placements.splats
    count = max(
        0 if data.harmonics is None else data.harmonics.shape[1] for data in placed.values()
    )
    tables = [_table(data, snapshot.placements.matrices[i], count) for i, data in placed.items()]
    if not sum(map(len, tables)):
        raise ValueError("there are no splats to save")
    for index, data in placed.items():
        linear = snapshot.placements.matrices[index][:3, :3]
        if data.harmonics is not None and not preserves_angles(linear):
            context.note("The harmonics of splats that are stretched unevenly are approximate.")
    if any(any(data.origin) for data in placed.values()):
        context.note("Splats that are far from the origin are rounded to single precision.")

    names = ["x", "y", "z", "nx", "ny", "nz", *CONSTANT_NAMES]
    names += [f"f_rest_{i}" for i in range(3 * count)]
    names += ["opacity", *SCALE_NAMES, *ROTATION_NAMES]
    comments = [SIGNATURE, f"{UP_COMMENT} {snapshot.scene.up}"]
    antialiased = [data.antialiased for data in placed.values()]
    if all(antialiased):
        comments.append(ANTIALIASED_COMMENT)
    elif any(antialiased):
        context.leave_out("Splats.antialiased, which is not the same for all")
    header = [
        "ply",
        "format binary_little_endian 1.0",
        *(f"comment {comment}" for comment in comments),
        f"element vertex {sum(map(len, tables))}",
        *(f"property float {name}" for name in names),
        "end_header\n",
    ]
    return b"".join(["\n".join(header).encode(), *(table.data for table in tables)])


def _table(splats: SplatData, to_world: Array, harmonic_count: int) -> Array:
    """Return the records of some splats, with room for this many directional harmonics."""
    linear = to_world[:3, :3]
    harmonics = np.zeros((len(splats), 3, harmonic_count), np.float32)
    if splats.harmonics is not None:
        turned = transform_harmonics(splats.harmonics, linear)
        harmonics[..., : turned.shape[1]] = turned.transpose(0, 2, 1)

    scales, rotations = _scales_and_rotations(splats, linear)
    opacities = splats.opacities.astype(float).clip(_MIN_OPACITY, 1 - _MIN_OPACITY)
    columns = [
        transform_points(to_world, splats.positions),
        np.zeros((len(splats), 3), np.float32),
        constant_from_color(splats.colors),
        harmonics.reshape(len(splats), 3 * harmonic_count),
        np.log(opacities / (1 - opacities))[:, None],
        np.log(np.maximum(scales, MIN_SCALE)),
        np.roll(rotations, 1, axis=1),
    ]
    table = np.hstack(columns, dtype="<f4")
    is_drawn = np.isfinite(table[:, :3]).all(1)
    return table if is_drawn.all() else table[is_drawn]


def _scales_and_rotations(splats: SplatData, linear: Array) -> tuple[Array, Array]:
    """Return the (n, 3) scales and the (n, 4) xyzw quaternions of splats after a 3x3 matrix."""
    determinant = np.linalg.det(linear)
    if determinant and preserves_angles(linear):
        scale = np.cbrt(determinant)  # A Gaussian is its own reflection through its centre.
        turn = quaternions.from_matrices(linear / scale)
        return abs(scale) * splats.scales, quaternions.product(turn, splats.unit_rotations())
    axes, scales, _ = np.linalg.svd(linear @ splats.axes())
    return scales, quaternions.from_matrices(axes * np.linalg.det(axes)[:, None, None])
