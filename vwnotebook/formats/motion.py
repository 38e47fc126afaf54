"""Helpers for readers of animation: matrix keyframes as tracks, and skipping what is broken."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from .. import quaternions, transforms
from ..animation.track import Track
from ..scene.nodes.node import Node
from ..transforms import Array
from .errors import LimitError
from .load_context import LoadContext

# These flip none or two of a matrix's three axes, which keeps the sign of its determinant.
_HANDEDNESS_PRESERVING_SIGNS = np.array([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)])
_MIN_RELATIVE_CHANGE = 1e-7  # Keys that differ by a smaller fraction of their size are equal.
_MIN_NOTED_SHEAR = 0.01  # This cosine between two axes is far above a file's rounding errors.
_MAX_CAUSE_LENGTH = 400  # A note quotes at most this many characters of an error.


@contextmanager
def skip_if_broken(context: LoadContext, what: str) -> Iterator[None]:
    """Turn a ValueError from reading a skin or an animation into a note that starts with `what`.

    The model then loads and stands still. A LimitError still ends the load.
    """
    try:
        yield
    except LimitError:
        raise
    except ValueError as error:
        context.note(f"{what} was left out: {str(error)[:_MAX_CAUSE_LENGTH]}.")


def decompose_keyframes(matrices: Array) -> dict[str, Array]:
    """Decompose (n, 4, 4) keyframe matrices into keys that interpolate well. Shear is lost.

    Return "translation" as (n, 3), "rotation" as (n, 4) quaternions, and "scaling" as (n, 3).
    """
    linear = matrices[:, :3, :3]
    scalings = np.linalg.norm(linear, axis=1)
    scalings[:, 0] *= np.where(np.linalg.det(linear) < 0, -1, 1)  # A mirroring goes on x.
    rotations = linear / np.where(scalings == 0, 1, scalings)[:, None]
    if (scalings <= 0).any():
        _make_rotations_continuous(rotations, scalings)
    return {
        "translation": matrices[:, :3, 3],
        "rotation": quaternions.align_signs(quaternions.from_matrices(rotations)),
        "scaling": scalings,
    }


def _has_shear(matrices: Array) -> bool:
    """Return whether the axes of any of these (n, 4, 4) matrices are not at right angles."""
    axes = transforms.normalize(matrices[:, :3, :3].transpose(0, 2, 1))
    cosines = (axes * np.roll(axes, 1, axis=1)).sum(axis=2)
    return bool((np.abs(cosines) > _MIN_NOTED_SHEAR).any())


def _make_rotations_continuous(rotations: Array, scalings: Array) -> None:
    """Resolve ambiguous decompositions in place, each towards the rotation of the previous key.

    A mirroring can be put on any axis, and an axis of scale 0 has no direction. A careless choice
    would make the node spin between keys. `rotations` is (n, 3, 3), with the axes as columns.
    """
    invertible_keys = np.flatnonzero(scalings.all(axis=1))
    previous = rotations[invertible_keys[0]] if len(invertible_keys) else np.eye(3)
    for rotation, scaling in zip(rotations, scalings):
        is_collapsed = scaling == 0
        rotation[:, is_collapsed] = previous[:, is_collapsed]
        if is_collapsed.any() and np.linalg.det(rotation) < 0:
            rotation[:, is_collapsed.argmax()] *= -1

        if scaling.min() <= 0:
            axis_alignments = (rotation * previous).sum(axis=0)
            best = (_HANDEDNESS_PRESERVING_SIGNS @ axis_alignments).argmax()
            rotation *= _HANDEDNESS_PRESERVING_SIGNS[best]
            scaling *= _HANDEDNESS_PRESERVING_SIGNS[best]
        previous = rotation


def tracks_from_matrices(
    node: Node, times: Array, matrices: Array, context: LoadContext, *, holds_pose: bool = False
) -> list[Track]:
    """Return the tracks that take a node through (n, 4, 4) local matrices at these times.

    There are none if the matrices are all the same, unless `holds_pose` is set. A component gets
    no track if it always equals that of the node's own matrix, its rest pose, though a varying
    scaling always brings a rotation track with it. Shear is lost, with a note to the user.
    """
    if not np.isfinite(matrices).all():
        raise ValueError("a number is not finite")
    keys = decompose_keyframes(matrices)
    varies = {component: _is_varying(values) for component, values in keys.items()}
    if not (holds_pose or any(varies.values())):
        return []
    if _has_shear(matrices):
        context.note("An animation has shear, which tracks cannot follow, so it is approximate.")

    rest = transforms.decompose(node.local_matrix)
    first_scaling = keys["scaling"][0]
    first_angles = np.array(transforms.euler_angles(quaternions.to_matrices(keys["rotation"][0])))
    # A mirroring can be divided between rotation and scaling in several ways, so the rest
    # rotation serves only if the scaling matches too.
    has_rest_rotation = np.allclose(
        [rest.scaling, rest.rotation], [first_scaling, first_angles], atol=1e-4
    )
    has_rest_translation = np.allclose(rest.translation, keys["translation"][0])
    has_rest_scaling = np.allclose(rest.scaling, first_scaling, atol=1e-5)
    needs_track = {
        "translation": varies["translation"] or not has_rest_translation,
        "rotation": varies["rotation"] or varies["scaling"] or not has_rest_rotation,
        "scaling": varies["scaling"] or not has_rest_scaling,
    }
    return [
        Track(node, component, times, values)
        for component, values in keys.items()
        if needs_track[component]
    ]


def _is_varying(keys: Array) -> bool:
    """Return whether keyframe values differ by more than rounding errors."""
    return bool(np.abs(keys - keys[0]).max() > _MIN_RELATIVE_CHANGE * np.abs(keys).max())
