"""`Skin`, which ties a mesh's vertices to joints."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ...fields import values
from ...fields.field import Conflict, Field
from ...fields.live import Live
from ...fields.values import FieldValues, UserValue
from ...geometry import arrays
from ...tensors import as_array
from ...transforms import Array
from .node import Node

_MAX_WEIGHT = 1e30  # This leaves room for sums in float32.
_MIN_WEIGHT_SUM = 1e-30  # A row of zeros is divided by this, and so stays zero.


def _convert_matrices(value: ArrayLike) -> Array:
    """Convert (joints, 4, 4) matrices, and make each one affine."""
    matrices = np.array(as_array(value), float)
    if matrices.shape[1:] != (4, 4) or not np.isfinite(matrices).all():
        raise ValueError("expected a 4x4 matrix of finite numbers for each joint")
    matrices[:, 3] = 0, 0, 0, 1
    return values.frozen(matrices)


def _convert_weights(value: ArrayLike) -> Array:
    """Convert (vertices, k) weights, none below 0, to a read-only float32 array."""
    weights = np.array(as_array(value), np.float32)
    is_table = weights.ndim == 2 and weights.shape[1] > 0
    if not is_table or not ((weights >= 0) & (weights < _MAX_WEIGHT)).all():
        raise ValueError("expected a row for each vertex, with no number below 0")
    return values.frozen(weights)


def _convert_indices(value: ArrayLike) -> Array:
    """Convert a table of indices that may have any number of columns."""
    row_shape = as_array(value).shape[1:2]
    convert = arrays.indices(*row_shape)
    return convert(value)


class Skin(Live):
    """Linear blend skinning: `shape.skin = Skin([shoulder, elbow], weights=weights)`.

    A vertex goes to the weighted mean of `joint.world_matrix @ inverse_bind_matrix @ vertex`.
    So the joints alone place it, and the shape's own transform does not.
    """

    joints = Field(
        (),
        values.ListOf(values.instance_of(Node)),
        "The nodes that the vertices follow, of any class.",
    )
    inverse_bind_matrices = Field(
        None,
        values.Optional(_convert_matrices),
        "The matrix from the mesh's space to each joint's in the rest pose, as (joints, 4, 4). "
        "None binds the joints where they now stand.",
    )
    weights = Field(
        None,
        _convert_weights,
        "How strongly each vertex follows its joints, as (vertices, k) numbers of at least 0. "
        "Each row is scaled to add up to 1. It must be given.",
    )
    indices = Field(
        None,
        values.Optional(_convert_indices),
        "The index in `joints` of each weight, as (vertices, k). With None, `weights` has a column "
        "for each joint.",
    )

    def __init__(
        self,
        joints: Sequence[Node],
        inverse_bind_matrices: ArrayLike | None = None,
        weights: ArrayLike | None = None,
        **fields: UserValue,
    ) -> None:
        super().__init__(
            joints=joints, inverse_bind_matrices=inverse_bind_matrices, weights=weights, **fields
        )

    def __repr__(self) -> str:
        return f"Skin({len(self.joints)} joints, {len(self.weights):,} vertices)"

    def _store(self, fields: FieldValues) -> None:
        """Check that the fields agree, and store them with normalised indices and weights."""
        joints = fields.get("joints", self.joints)
        inverse_binds = fields.get("inverse_bind_matrices", self.inverse_bind_matrices)
        if inverse_binds is None:
            world_matrices = np.reshape([joint.world_matrix for joint in joints], (-1, 4, 4))
            inverse_binds = values.frozen(np.linalg.pinv(world_matrices))
        if len(inverse_binds) != len(joints):
            raise Conflict(
                f"Skin: there are {len(joints)} joints "
                f"and {len(inverse_binds)} inverse bind matrices"
            )

        weights = fields.get("weights", self.weights)
        indices = fields.get("indices", self.indices)
        normalized = _normalized_influences(indices, weights, len(joints))
        super()._store(fields | {"inverse_bind_matrices": inverse_binds, "_influences": normalized})


def _normalized_influences(
    indices: Array | None, weights: Array, joint_count: int
) -> tuple[Array, Array]:
    """Return (vertices, k) joint indices, and weights that add up to 1 in each row that has any.

    With no `indices`, `weights` has a column for each joint. A Conflict is raised if the arrays
    do not fit the joints.
    """
    if indices is None:
        if weights.shape[1] != joint_count:
            raise Conflict(
                f"Skin: there are {joint_count} joints, and {weights.shape[1]} weights in a row"
            )
        # Keep only as many columns as the vertex with the most joints needs.
        column_count = max((weights > 0).sum(axis=1).max(initial=0), 1)
        indices = np.argsort(-weights, axis=1, kind="stable")[:, :column_count]
        weights = np.take_along_axis(weights, indices, axis=1)
    elif indices.shape != weights.shape or indices[weights > 0].max(initial=0) >= joint_count:
        raise Conflict(f"Skin: each weight needs an index among the {joint_count} joints")

    weights = weights / weights.sum(axis=1, keepdims=True).clip(min=_MIN_WEIGHT_SUM)
    indices = np.where(weights > 0, indices, 0)  # An index with no weight may be out of range.
    return indices.astype(np.int32), weights.astype(np.float32)


def influences(skin: Skin) -> tuple[Array, Array]:
    """Return each vertex's joint indices and their weights, both as (vertices, k).

    A vertex's weights add up to 1, or to 0 if it follows no joint.
    """
    indices_and_weights: tuple[Array, Array] = skin._field_values["_influences"]
    return indices_and_weights
