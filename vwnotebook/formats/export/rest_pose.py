"""Putting an animated model in its rest pose while it is saved."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ...animation.rest_pose import at_rest
from ...animation.track import Track
from .save_context import SaveContext


@contextmanager
def in_rest_pose(tracks: Iterable[Track], context: SaveContext) -> Iterator[None]:
    """Give the fields that these tracks animate their rest values, until the block ends.

    Write a file's nodes inside the block, so that no clip inherits the pose of another.
    """
    with at_rest(tracks) as restored_fields:
        if restored_fields:
            context.note("The model is saved in its rest pose, not as its animations have it now.")
        yield
