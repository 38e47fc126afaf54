"""What ties a mesh's vertices to joints."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...fields import values
from ...fields.field import Conflict, Field
from ...fields.live import Live
from ...geometry import arrays
from ...tensors import as_array
from ...transforms import Array
from .node import Node


def _matrices(value: Any) -> Array:
    table = np.array(as_array(value), float)
    if table.shape[1:] != (4, 4) or not np.isfinite(table).all():
        raise ValueError("expected a 4x4 matrix of finite numbers for each joint")
    table[:, 3] = 0, 0, 0, 1
    return values.frozen(table)


def _weights(value: Any) -> Array:
    table = np.array(as_array(value), np.float32)
    if table.ndim != 2 or not table.shape[1] or not ((table >= 0) & (table < 1e30)).all():
        raise ValueError("expected a row for each vertex, with no number below 0")
    return values.frozen(table)


def _indices(value: Any) -> Array:
    return arrays.indices(*as_array(value).shape[1:2])(value)


class Skin(Live):
    """Linear blend skinning: `shape.skin = Skin([shoulder, elbow], weights=weights)`.

    A vertex goes to the weighted mean of `joint.world_matrix @ inverse_bind_matrix @ vertex`.
    So the joints alone place it, and the shape's own transform does not.
    """

    joints = Field((), values.Each(values.instance(Node)), "Ordinary nodes.")
    inverse_bind_matrices = Field(
        None,
        values.Optional(_matrices),
        "From the mesh to each joint. None binds them as they stand.",
    )
    weights = Field(None, _weights, "A row for each vertex, which is scaled to add up to 1.")
    indices = Field(
        None, values.Optional(_indices), "The joint of each weight; None is a column for each."
    )

    def __init__(
        self,
        joints: Sequence[Node],
        inverse_bind_matrices: ArrayLike | None = None,
        weights: ArrayLike | None = None,
        **fields: Any,
    ) -> None:
        super().__init__(
            joints=joints, inverse_bind_matrices=inverse_bind_matrices, weights=weights, **fields
        )

    def __repr__(self) -> str:
        return f"Skin({len(self.joints)} joints, {len(self.weights):,} vertices)"

    def _store(self, fields: dict[str, Any]) -> None:
        joints, binds, weights, indices = (
            fields.get(name, getattr(self, name))
            for name in ("joints", "inverse_bind_matrices", "weights", "indices")
        )
        if binds is None:
            binds = values.frozen(
                np.linalg.pinv(np.reshape([j.world_matrix for j in joints], (-1, 4, 4)))
            )
        if len(binds) != len(joints):
            raise Conflict(
                f"Skin: there are {len(joints)} joints and {len(binds)} inverse bind matrices"
            )
        if indices is None:
            if weights.shape[1] != len(joints):
                raise Conflict(
                    f"Skin: there are {len(joints)} joints, and {weights.shape[1]} weights in a row"
                )
            most = max((weights > 0).sum(1).max(initial=0), 1)
            indices = np.argsort(-weights, 1, kind="stable")[:, :most]
            weights = np.take_along_axis(weights, indices, 1)
        elif indices.shape != weights.shape or indices[weights > 0].max(initial=0) >= len(joints):
            raise Conflict(f"Skin: each weight needs an index among the {len(joints)} joints")
        weights = weights / weights.sum(1, keepdims=True).clip(1e-30)
        influences = np.where(weights > 0, indices, 0).astype(np.int32), weights.astype(np.float32)
        super()._store(fields | {"inverse_bind_matrices": binds, "_influences": influences})


def influences(skin: Skin) -> tuple[Array, Array]:
    """For each vertex, some joints and their weights. Those add up to 1, or to 0 if it has none."""
    found: tuple[Array, Array] = skin._field_values["_influences"]
    return found
