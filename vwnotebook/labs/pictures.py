"""Checks of what a picture shows, for graded notebooks.

The *goal* is the reference picture. A *placement* is one occurrence of a node in the scene graph,
as a shared node has several.
"""

from __future__ import annotations

import os
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from ..drawlist.render_view import RenderView
from ..frame import Frame
from ..images import open_image
from ..outputs import PathLike
from ..pipeline import Comparison
from ..render.picture import render_frame
from ..scene.nodes.node import Node
from ..srgb import to_display
from ..transforms import Array
from ..view.view import View
from .failure import CheckFailed, format_value, require
from .placement import require_bounds

PictureLike = View | Frame | Image.Image | Array | PathLike

# These are the planes of the view frustum at -x, -y, -z, +x, +y and +z in clip space.
_FRUSTUM_PLANES = ("left", "bottom", "near plane", "right", "top", "far plane")
_MAX_STANDARD_ERRORS = 5  # Noise accounts for a mean that is out by up to this many.
_NOISY_COMPARISON_LEVELS = 40  # A failure's picture ignores smaller 8-bit differences.


def is_in_view(view: View, node: Node, *, wholly: bool = False) -> None:
    """Check that a node shows in a view's snapshot, by changing at least one pixel.

    Parameters
    ----------
    view : View or Viewer
        The view, which is drawn through its camera as that is now.
    node : Node
        The shape or group that must show.
    wholly : bool, default False
        Whether all of the node must be inside the view frustum. Other shapes may still hide part.

    Raises
    ------
    CheckFailed
        If the node does not show, or with `wholly`, if it is cut off. The message says why.
    """
    require_bounds(node)
    render_view = view.shot()
    placements = _placements_below(render_view, node)
    require(placements, f"{node.name} is not in the scene of the view, or is in a hidden group")
    clip_positions = _clip_positions(render_view, placements)

    frame = render_frame(render_view)
    render_view.shapes = [item for item in render_view.shapes if item.placement not in placements]
    frame_without_node = render_frame(render_view)

    problem = _find_frustum_problem(clip_positions, wholly)
    if problem is None and _is_same_frame(frame, frame_without_node):
        problem = "covers no pixel: it is behind something, culled or too small"
    if problem:
        raise CheckFailed(f"{node.name} {problem}; it should be in the picture", frame.image)


def _placements_below(render_view: RenderView, node: Node) -> set[int]:
    """Return the indices of every placement of a node, and of all the placements below those."""
    indices: set[int] = set()
    for index, placed_node in enumerate(render_view.placements.nodes):
        if placed_node is node:
            indices.update(render_view.placements.subtree(index))
    return indices


def _clip_positions(render_view: RenderView, placements: set[int]) -> Array:
    """Return the clip-space positions of the vertices that bound some placements, as (n, 4)."""
    world_to_clip = render_view.projection_matrix @ render_view.view_matrix
    blocks = []
    for index, mesh_data in render_view.placements.hulls.items():
        if index in placements:
            homogeneous = np.insert(mesh_data.drawn_positions, 3, values=1, axis=1)
            local_to_clip = world_to_clip @ render_view.placements.matrices[index]
            blocks.append(homogeneous @ local_to_clip.T)
    return np.concatenate(blocks)


def _find_frustum_problem(clip_positions: Array, wholly: bool) -> str | None:
    """Say how (n, 4) clip-space positions lie outside the view frustum, or return None."""
    xyz = clip_positions[:, :3]
    w = clip_positions[:, 3:]
    if (w <= 0).all():
        return "is behind the camera"

    is_outside = np.hstack([xyz < -w, xyz > w])  # It has a column for each of `_FRUSTUM_PLANES`.
    is_all_outside = is_outside.all(axis=0)
    if is_all_outside.any():
        return f"is out of view, beyond the {_FRUSTUM_PLANES[is_all_outside.argmax()]}"
    if wholly and is_outside.any():
        return f"is cut off at the {_FRUSTUM_PLANES[is_outside.sum(axis=0).argmax()]}"
    return None


def _is_same_frame(first: Frame, second: Frame) -> bool:
    return np.array_equal(first.color, second.color) and np.array_equal(first.depth, second.depth)


def resembles(
    picture: PictureLike, reference: PictureLike, share: float = 0.98, levels: int = 12
) -> None:
    """Check that two pictures look alike, give or take a pixel.

    A pixel matches if the other picture has a similar colour at most one pixel away, so another
    way of rounding does not fail. The background is not counted, so an empty picture does fail.

    Parameters
    ----------
    picture : View, Frame, PIL image, array or path
        The student's picture. An array is (height, width), or has 3 or 4 channels as well. Its
        floats are from 0 to 1, or its integers from 0 to 255. Alpha is ignored.
    reference : View, Frame, PIL image, array or path
        The right picture, of the same size. Its background is the commonest colour of its border.
    share : float, default 0.98
        The fraction of the pixels other than background that must match, from 0 to 1.
    levels : int, default 12
        How far each channel of a similar colour may be out, from 0 to 255.

    Raises
    ------
    CheckFailed
        If the sizes differ, too few pixels match, or a shader of the student's has an error.
    """
    frame = _as_frame(picture)
    goal_frame = _as_frame(reference)
    require(not frame.errors, "\n".join(frame.errors))

    rgb = frame.color[..., :3]
    goal_rgb = goal_frame.color[..., :3]
    require(
        rgb.shape == goal_rgb.shape,
        f"the picture is {_format_size(rgb)} pixels, and should be {_format_size(goal_rgb)}",
    )

    background = _commonest_border_color(goal_rgb)
    is_drawn = _differs(rgb, background, levels) | _differs(goal_rgb, background, levels)
    is_wrong = _unmatched_pixels(rgb, goal_rgb, levels) | _unmatched_pixels(goal_rgb, rgb, levels)
    wrong_fraction = is_wrong.sum() / max(is_drawn.sum(), 1)
    if wrong_fraction > 1 - share:
        raise CheckFailed(
            f"{min(wrong_fraction, 1):.0%} of what is drawn differs from the goal; "
            f"up to {1 - share:.0%} may",
            Comparison(frame, goal_frame, levels).image,
        )


def _as_frame(picture: PictureLike) -> Frame:
    """Convert any kind of picture to a Frame, or fail if it is not a picture."""
    if hasattr(picture, "snapshot"):
        picture = picture.snapshot()
    if isinstance(picture, str | os.PathLike):
        picture = open_image(picture)
    if isinstance(picture, np.ndarray):
        picture = _array_to_image(picture)
    if isinstance(picture, Image.Image):
        depth = np.ones((picture.height, picture.width))
        return Frame(np.asarray(picture.convert("RGBA")), depth)
    if not isinstance(picture, Frame):
        raise CheckFailed(f"expected a picture, and found {picture!r}")
    return picture


def _array_to_image(pixels: Array) -> Image.Image:
    """Convert grey, RGB or RGBA pixels, as floats up to 1 or integers up to 255, to an image."""
    is_grey = pixels.ndim == 2
    is_color = pixels.ndim == 3 and pixels.shape[2] in (3, 4)
    require(
        is_grey or is_color, f"expected a picture, and found an array of the shape {pixels.shape}"
    )
    if pixels.dtype.kind in "fb":  # These are floats and booleans.
        require(np.isfinite(pixels).all(), "the picture has NaN or infinite values")
        pixels = np.rint(pixels.clip(0, 1) * 255.0)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _format_size(rgb: Array) -> str:
    height, width = rgb.shape[:2]
    return f"{width} by {height}"


def _commonest_border_color(rgb: Array) -> Array:
    border = np.concatenate([rgb[0], rgb[-1], rgb[:, 0], rgb[:, -1]])
    colors, counts = np.unique(border, axis=0, return_counts=True)
    commonest: Array = colors[counts.argmax()]
    return commonest


def _differs(rgb: Array, other_rgb: Array, levels: int) -> Array:
    """Return a (height, width) mask of where any 8-bit channel differs by over `levels`."""
    mask: Array = np.abs(rgb.astype(np.int16) - other_rgb).max(axis=-1) > levels
    return mask


def _unmatched_pixels(rgb: Array, other_rgb: Array, levels: int) -> Array:
    """Return a (height, width) mask of pixels with no match within one pixel in `other_rgb`."""
    height, width = rgb.shape[:2]
    padded = np.pad(other_rgb, ((1, 1), (1, 1), (0, 0)), "edge")
    is_unmatched = np.ones((height, width), bool)
    for y, x in np.ndindex(3, 3):
        is_unmatched &= _differs(rgb, padded[y : y + height, x : x + width], levels)
    return is_unmatched


def right_on_average(
    picture: ArrayLike, reference: ArrayLike, tolerance: float = 0.05, tile: int = 8
) -> None:
    """Check that a noisy picture, such as a path tracer's, has no bias overall or in any tile.

    Parameters
    ----------
    picture : array
        The student's linear light, as (height, width) or (height, width, channels).
    reference : array
        The right linear light, of the same shape.
    tolerance : float, default 0.05
        How far a region's mean may be out, beyond what the noise accounts for. It is a fraction
        of the reference's mean in that region, or over the whole picture if that is greater.
    tile : int, default 8
        The side of each square tile, in pixels.

    Raises
    ------
    CheckFailed
        If the shapes differ, a mean is out, or the picture is too noisy to be judged.
    """
    radiance = np.atleast_3d(np.asarray(picture, float))
    goal = np.atleast_3d(np.asarray(reference, float))
    require(
        radiance.shape == goal.shape,
        f"the picture has the shape {radiance.shape}, and should have {goal.shape}",
    )
    require(np.isfinite(radiance).all(), "the picture has NaN or infinite values")

    height, width, channel_count = goal.shape
    errors = radiance - goal
    overall_goal_mean = goal.mean()
    overall_standard_error = errors.mean(axis=2).std() / np.sqrt(height * width)
    require(
        overall_standard_error <= tolerance * overall_goal_mean,
        "the picture is too noisy, or too far out, to be judged",
    )

    for region_name, region in _regions(width, height, tile):
        region_errors = errors[region].reshape(-1, channel_count)
        bias = region_errors.mean(axis=0)
        standard_error = region_errors.std(axis=0) / np.sqrt(len(region_errors))
        goal_mean = goal[region].mean(axis=(0, 1))
        max_bias = tolerance * np.maximum(goal_mean, overall_goal_mean)
        max_bias += _MAX_STANDARD_ERRORS * standard_error
        if (np.abs(bias) > max_bias).any():
            comparison = Comparison(
                _linear_to_frame(radiance), _linear_to_frame(goal), _NOISY_COMPARISON_LEVELS
            )
            raise CheckFailed(
                f"on average {region_name} has {format_value((goal_mean + bias).round(3))}, "
                f"and should have {format_value(goal_mean.round(3))}",
                comparison.image,
            )


def _regions(width: int, height: int, tile: int) -> Iterator[tuple[str, tuple[slice, slice]]]:
    """Yield a name, and the rows and columns, of the whole picture and of each complete tile."""
    yield "the picture", np.s_[:, :]
    for y in range(0, height - tile + 1, tile):
        for x in range(0, width - tile + 1, tile):
            yield f"the square at ({x}, {y})", np.s_[y : y + tile, x : x + tile]


def _linear_to_frame(radiance: Array) -> Frame:
    """Encode (height, width, channels) linear light as an sRGB Frame."""
    return _as_frame(to_display(radiance.clip(0, 1)[..., :3]).squeeze())
