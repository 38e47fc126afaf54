"""FBX's skins and blend shapes."""

from typing import NamedTuple

import numpy as np

from ...geometry.algorithms.vectors import concatenate_ranges
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...scene.nodes.skin import Skin
from ...transforms import Array
from .document import Document, FbxObject
from .meshes import MeshPart

_MAX_INFLUENCES = 8  # Only this many of a vertex's joints count, those with the greatest weights.
_FULL_PERCENT = 100


class BlendChannel(NamedTuple):
    """One slider of a blend shape, which passes through one or more targets on its way to 100%."""

    source: FbxObject
    targets: list[FbxObject]
    percentages: Array
    """The value of the slider at which each target is reached."""

    def weights(self, percent: Array) -> Array:
        """Return the (n, targets) morph weights for n values of the slider."""
        if len(self.targets) == 1:  # It goes on past both ends.
            return np.asarray(percent[:, None] / (self.percentages[0] or _FULL_PERCENT))
        stops = np.append(0, self.percentages)
        order = np.argsort(stops)
        peaks = np.eye(len(stops))[1:, order]
        return np.column_stack([np.interp(percent, stops[order], peak) for peak in peaks])


def blend_channels(document: Document, geometry: FbxObject) -> list[BlendChannel]:
    """Return the channels of all of a geometry's blend shapes."""
    channels = []
    for deformer in geometry.children("Deformer", "BlendShape"):
        for source in deformer.children("Deformer", "BlendShapeChannel"):
            targets = source.children("Geometry", "Shape")
            percentages = document.array(source.record, "FullWeights")
            if len(percentages) != len(targets):
                percentages = np.linspace(0, _FULL_PERCENT, len(targets) + 1)[1:]
            if targets:
                document.context.count_toward_work_limit(
                    len(targets) ** 2, document.context.path, "blend shapes"
                )
                channels.append(BlendChannel(source, targets, percentages))
    return channels


def add_morphs(document: Document, channels: list[BlendChannel], parts: list[MeshPart]) -> None:
    """Give each part's mesh a morph target for each target of these channels."""
    context = document.context
    targets = [target.record for channel in channels for target in channel.targets]
    point_count = max(int(part.control_points.max()) for part in parts) + 1
    vertex_count = sum(len(part.control_points) for part in parts)
    context.count_toward_work_limit(
        len(targets) * max(point_count, vertex_count), context.path, "blend shapes"
    )

    for field, name in ("morphs", "Vertices"), ("morph_normals", "Normals"):
        offsets = np.zeros((len(targets), point_count, 3), np.float32)
        for target_offsets, target in zip(offsets, targets):
            values = document.array(target, name).reshape(-1, 3)
            indices = document.array(target, "Indexes", np.int64)[: len(values)]
            is_used = (indices >= 0) & (indices < point_count)
            target_offsets[indices[is_used]] = values[: len(indices)][is_used]
        for part in parts:
            mesh = part.assembled.mesh
            if field == "morphs" or (mesh.normals is not None and offsets.any()):
                setattr(mesh, field, offsets[:, part.control_points])


def add_skin(
    document: Document,
    skin: FbxObject,
    shapes: list[tuple[Shape, MeshPart]],
    nodes: dict[FbxObject, Node],
) -> None:
    """Bind the shapes of one model to a skin's joints. `nodes` has the node of each model."""
    joints, mesh_to_joints, points, weights = [], [], [], []
    for cluster in skin.children("Deformer", "Cluster"):
        bones = [model for model in cluster.children("Model") if model in nodes]
        indices = document.array(cluster.record, "Indexes", np.int64)
        if not (bones and len(indices)):
            continue
        joints.append(nodes[bones[0]])
        mesh_to_joints.append(document.array(cluster.record, "Transform").reshape(4, 4).T)
        points.append(indices)
        weights.append(document.array(cluster.record, "Weights").reshape(len(indices)))
    if not joints:
        return

    point_count = max(int(part.control_points.max()) for _, part in shapes) + 1
    joint_table, weight_table = _influence_tables(points, weights, point_count)
    for shape, part in shapes:
        rows = part.control_points
        document.context.count_toward_work_limit(
            len(rows) + 16 * len(joints), document.context.path, "skins"
        )
        shape.skin = Skin(
            joints,
            np.array(mesh_to_joints) @ shape.local_matrix,
            weight_table[rows],
            indices=joint_table[rows],
        )


def _influence_tables(
    points_by_joint: list[Array], weights_by_joint: list[Array], point_count: int
) -> tuple[Array, Array]:
    """Return the (points, k) joints and weights of each control point, the heaviest first."""
    joints = np.repeat(np.arange(len(points_by_joint)), list(map(len, points_by_joint)))
    points, weights = np.concatenate(points_by_joint), np.concatenate(weights_by_joint)
    kept = np.flatnonzero((points >= 0) & (points < point_count) & (weights > 0))
    kept = kept[np.lexsort((-weights[kept], points[kept]))]
    counts = np.bincount(points[kept], minlength=point_count)
    ranks = concatenate_ranges(np.zeros_like(counts), counts)
    kept, ranks = kept[ranks < _MAX_INFLUENCES], ranks[ranks < _MAX_INFLUENCES]

    shape = point_count, ranks.max(initial=0) + 1
    joint_table, weight_table = np.zeros(shape, np.int32), np.zeros(shape, np.float32)
    joint_table[points[kept], ranks] = joints[kept]
    weight_table[points[kept], ranks] = weights[kept]
    return joint_table, weight_table
