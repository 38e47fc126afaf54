"""Checks of what is seen."""

import os
from typing import Any

import numpy as np
from PIL import Image

from ..frame import Frame
from ..images import open_image
from ..pipeline import Comparison
from ..render.picture import render_frame
from ..scene.nodes.node import Node
from ..srgb import to_display
from ..transforms import Array
from ..view.view import View
from .failure import CheckFailed, brief, require
from .placement import world_box

_SIDES = ("left", "bottom", "near plane", "right", "top", "far plane")


def is_in_view(view: View, node: Node, *, wholly: bool = False) -> None:
    """Some of a node shows in a view's snapshot. `wholly` also wants none of it cut off."""
    world_box(node)
    shot = view.shot()
    own = {
        i
        for at, n in shot.placements.of_type(Node)
        if n is node
        for i in shot.placements.subtree(at)
    }
    require(own, f"{node.name} is not in the scene of the view, or is in a hidden group")
    to_clip = shot.projection_matrix @ shot.view_matrix
    clip = np.concatenate(
        [
            np.insert(mesh_data.drawn_positions, 3, 1, 1)
            @ (to_clip @ shot.placements.matrices[i]).T
            for i, mesh_data in shot.placements.hulls.items()
            if i in own
        ]
    )
    beyond = np.hstack([clip[:, :3] < -clip[:, 3:], clip[:, :3] > clip[:, 3:]])
    frame = render_frame(shot)
    shot.shapes = [drawn for drawn in shot.shapes if drawn.placement not in own]
    without = render_frame(shot)
    if (clip[:, 3] <= 0).all():
        problem = "is behind the camera"
    elif beyond.all(0).any():
        problem = f"is out of view, beyond the {_SIDES[beyond.all(0).argmax()]}"
    elif wholly and beyond.any():
        problem = f"is cut off at the {_SIDES[beyond.sum(0).argmax()]}"
    elif (frame.color == without.color).all() and (frame.depth == without.depth).all():
        problem = "covers no pixel: it is behind something, culled or too small"
    else:
        return
    raise CheckFailed(f"{node.name} {problem}; it should be in the picture", frame.image)


def _frame(picture: Any) -> Frame:
    if hasattr(picture, "snapshot"):
        picture = picture.snapshot()
    if isinstance(picture, str | os.PathLike):
        picture = open_image(picture)
    if isinstance(picture, np.ndarray):
        is_color = picture.ndim == 2 or (picture.ndim == 3 and picture.shape[2] in (3, 4))
        require(is_color, f"expected a picture, and found an array of the shape {picture.shape}")
        if picture.dtype.kind in "fb":
            require(np.isfinite(picture).all(), "the picture has NaN or infinite values")
            picture = np.rint(picture.clip(0, 1) * 255.0)
        picture = Image.fromarray(picture.clip(0, 255).astype(np.uint8))
    if isinstance(picture, Image.Image):
        return Frame(np.asarray(picture.convert("RGBA")), np.ones(picture.size[::-1]))
    require(isinstance(picture, Frame), f"expected a picture, and found {picture!r}")
    assert isinstance(picture, Frame)
    return picture


def _unmatched(a: Array, b: Array, levels: int) -> Array:
    """The pixels of `a` that nothing within one pixel in `b` is like."""
    height, width = a.shape[:2]
    padded = np.pad(b.astype(np.int16), ((1, 1), (1, 1), (0, 0)), "edge")
    gaps = [np.abs(padded[y : y + height, x : x + width] - a).max(2) for y, x in np.ndindex(3, 3)]
    result: Array = np.min(gaps, 0) > levels
    return result


def resembles(picture: Any, reference: Any, share: float = 0.98, levels: int = 12) -> None:
    """Two views, frames, images or image files look alike.

    Of the pixels that are not background, `share` must be within `levels` of 255 of one at most a
    pixel away in the other, so another way to round does not fail and an empty picture does.
    """
    yours, theirs = _frame(picture), _frame(reference)
    require(not yours.errors, "\n".join(yours.errors))
    a, b = yours.color[..., :3], theirs.color[..., :3]
    sizes = [f"{color.shape[1]} by {color.shape[0]}" for color in (a, b)]
    require(a.shape == b.shape, f"the picture is {sizes[0]} pixels, and should be {sizes[1]}")
    border = np.concatenate([b[0], b[-1], b[:, 0], b[:, -1]])
    colors, counts = np.unique(border, axis=0, return_counts=True)
    subject = (np.abs(np.array([a, b], int) - colors[counts.argmax()]).max(-1) > levels).any(0)
    wrong = (_unmatched(a, b, levels) | _unmatched(b, a, levels)).sum() / max(subject.sum(), 1)
    if wrong > 1 - share:
        message = (
            f"{min(wrong, 1):.0%} of what is drawn differs from the goal; up to {1 - share:.0%} may"
        )
        raise CheckFailed(message, Comparison(yours, theirs, levels).image)


def right_on_average(picture: Any, reference: Any, tolerance: float = 0.05, tile: int = 8) -> None:
    """A noisy array of linear light has no bias: over the whole, and in each square of `tile`.

    A mean may be out by `tolerance` of the reference's, and by what the noise accounts for.
    """
    yours, theirs = np.atleast_3d(np.asarray(picture, float), np.asarray(reference, float))
    shapes = f"the picture has the shape {yours.shape}, and should have {theirs.shape}"
    require(yours.shape == theirs.shape, shapes)
    require(np.isfinite(yours).all(), "the picture has NaN or infinite values")
    gaps, (height, width, _) = yours - theirs, theirs.shape
    whole = theirs.mean()
    noise = gaps.mean(2).std() / np.sqrt(height * width)
    require(noise <= tolerance * whole, "the picture is too noisy, or too far out, to be judged")
    regions = {"the picture": np.s_[:, :]} | {
        f"the square at ({x}, {y})": np.s_[y : y + tile, x : x + tile]
        for y in range(0, height - tile + 1, tile)
        for x in range(0, width - tile + 1, tile)
    }
    for where, region in regions.items():
        own, wanted = gaps[region].reshape(-1, gaps.shape[2]), theirs[region].mean((0, 1))
        allowed = tolerance * np.maximum(wanted, whole) + 5 * own.std(0) / np.sqrt(len(own))
        if (np.abs(own.mean(0)) > allowed).any():
            found = brief((wanted + own.mean(0)).round(3))
            message = f"on average {where} has {found}, and should have {brief(wanted.round(3))}"
            frames = (
                _frame(to_display(one.clip(0, 1)[..., :3]).squeeze()) for one in (yours, theirs)
            )
            raise CheckFailed(message, Comparison(next(frames), next(frames), 40).image)
