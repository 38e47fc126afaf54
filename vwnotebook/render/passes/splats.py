"""Gaussian splats, which the blend pass draws between its layers of translucent fragments."""

import itertools

import numpy as np

from ...transforms import Array
from ..raster.viewport import Box
from ..splats.compositing import composite
from ..splats.projection import projected_splats
from .render_target import RenderTarget

_MIN_ALPHA = 1e-9  # This avoids a division by zero.


class SplatLayers:
    """Blends a view's splats into a strip of a colour buffer, from back to front, in slices."""

    def __init__(self, target: RenderTarget, strip: Box, color_buffer: Array) -> None:
        view = target.render_view
        self._samples = samples = target.samples
        self._colors = color_buffer.reshape(*target.depth.shape, 4)
        self._splats = view.cached("splats", lambda: projected_splats(view))

        viewport_left, viewport_top, width, height = (side * samples for side in view.viewport)
        left, top, right, bottom = strip
        rows = slice(max(top, viewport_top), min(bottom, viewport_top + height))
        columns = slice(max(left, viewport_left), min(right, viewport_left + width))
        self._far = np.full(target.depth.shape, -np.inf)
        """The depth at each sample behind which all splats are hidden, or have been blended."""
        self._far[rows, columns] = target.window_depth()[rows, columns]

    def blend_behind(self, pixel: Array, depth: Array) -> None:
        """Blend the splats that are behind some fragments, of which each sample has at most one."""
        near = self._far.copy()
        near.flat[pixel] = np.minimum(depth, near.flat[pixel])
        self._blend(near)

    def blend_the_rest(self) -> None:
        """Blend all the splats that have yet to be blended."""
        self._blend(np.full(self._far.shape, -np.inf))

    def _blend(self, near: Array) -> None:
        """Blend the splats between `near` and `_far`. All of a pixel's samples see its centre."""
        samples, far = self._samples, self._far
        first_near, first_far = near[::samples, ::samples], far[::samples, ::samples]
        first_layer = composite(self._splats, first_near, first_far)
        for row, column in itertools.product(range(samples), repeat=2):
            grid = np.s_[row::samples, column::samples]
            differs = (near[grid] != first_near) | (far[grid] != first_far)
            layer = first_layer
            if differs.any():
                own_layer = composite(
                    self._splats, near[grid], np.where(differs, far[grid], -np.inf)
                )
                layer = np.where(differs[..., None], own_layer, first_layer)
            _premultiplied_over(layer, self._colors[grid])
        self._far = near


def _premultiplied_over(layer: Array, colors: Array) -> None:
    """Blend an image of premultiplied RGBA in 0..1 over one of RGBA bytes, in place."""
    is_covered = layer[..., 3] > 0
    source, behind = layer[is_covered], colors[is_covered] / np.float32(255)
    weight_behind = behind[:, 3:] * (1 - source[:, 3:])
    alpha = source[:, 3:] + weight_behind
    rgb = (source[:, :3] + behind[:, :3] * weight_behind) / np.maximum(alpha, _MIN_ALPHA)
    colors[is_covered] = np.rint(np.hstack([rgb.clip(0, 1), alpha]) * 255)
