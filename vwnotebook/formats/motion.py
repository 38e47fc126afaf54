"""What readers of animation share: tracks from matrices, and leaving out what is broken."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from .. import quaternions, transforms
from ..animation.track import Track
from ..scene.nodes.node import Node
from ..transforms import Array
from .errors import LimitError
from .load_context import LoadContext

_HALF_TURNS = np.array([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)])


@contextmanager
def skipping(context: LoadContext, what: str) -> Iterator[None]:
    """Around a skin or an animation. If it is broken, the model stands still and has a note."""
    try:
        yield
    except LimitError:
        raise
    except ValueError as error:
        context.note(f"{what} was left out: {str(error)[:400]}.")


def split(matrices: Array) -> dict[str, Array]:
    """The translations, quaternions and scalings of (n, 4, 4) matrices. Shear is lost."""
    linear = matrices[:, :3, :3]
    scalings = np.linalg.norm(linear, axis=1)
    scalings[:, 0] *= np.where(np.linalg.det(linear) < 0, -1, 1)
    axes = linear / np.where(scalings == 0, 1, scalings)[:, None]
    if (scalings <= 0).any():
        _keep_from_spinning(axes, scalings)
    turns = quaternions.from_matrices(axes)
    return {
        "translation": matrices[:, :3, 3],
        "rotation": quaternions.aligned(turns),
        "scaling": scalings,
    }


def _keep_from_spinning(axes: Array, scalings: Array) -> None:
    """A mirror may be put on any axis, and a flat axis has no direction: keep to the key before."""
    sound = np.flatnonzero(scalings.all(1))
    before = axes[sound[0]] if len(sound) else np.eye(3)
    for own, scaling in zip(axes, scalings):
        flat = scaling == 0
        own[:, flat] = before[:, flat]
        if flat.any() and np.linalg.det(own) < 0:
            own[:, flat.argmax()] *= -1
        signs = _HALF_TURNS[(_HALF_TURNS @ (own * before).sum(0)).argmax()]
        if scaling.min() <= 0:
            own *= signs
            scaling *= signs
        before = own


def tracks_of(node: Node, times: Array, matrices: Array) -> list[Track]:
    """Those that take a node through its matrices. A part that stays as it is gets none."""
    if not np.isfinite(matrices).all():
        raise ValueError("a number is not finite")
    parts = split(matrices)
    varies = {
        n: np.abs(keys - keys[0]).max() > 1e-7 * np.abs(keys).max() for n, keys in parts.items()
    }
    if not any(varies.values()):
        return []
    first = {name: keys[0] for name, keys in parts.items()}
    first["rotation"] = np.array(
        transforms.euler_angles(quaternions.to_matrices(first["rotation"]))
    )
    own = transforms.decompose(node.local_matrix)
    is_alike = np.allclose(
        [own.scaling, own.rotation], [first["scaling"], first["rotation"]], atol=1e-4
    )
    turns = varies["rotation"] or varies["scaling"] or not is_alike  # a mirror is split either way
    moves = varies["translation"] or not np.allclose(own.translation, first["translation"])
    is_plain = np.allclose(own.scaling, first["scaling"], atol=1e-5) and not varies["scaling"]
    wanted = {"translation": moves, "rotation": turns, "scaling": not is_plain}
    return [Track(node, name, times, keys) for name, keys in parts.items() if wanted[name]]
