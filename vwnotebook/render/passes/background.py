"""The background pass: a panorama behind the shapes."""

import numpy as np

from ...geometry.algorithms.vectors import normalize_columns
from ...shading.environment import panorama_coordinates, sample_panorama
from ..depth import MAX_DEPTH
from .render_target import RenderTarget


class BackgroundPass:
    """Fills the samples that no opaque fragment covers from the scene's panorama, if it has one.

    The panorama is always seen in perspective, since an orthographic camera would see one point.
    """

    def draw(self, target: RenderTarget) -> None:
        """Draw the panorama inside the camera's viewport."""
        view, samples = target.render_view, target.samples
        panorama = view.surroundings.panorama
        if panorama is None:
            return
        pixel = np.flatnonzero(target.flat_depth == MAX_DEPTH)
        row, column = np.divmod(pixel, view.size[0] * samples)
        left, top, width, height = view.viewport
        x = ((column + 0.5) / samples - left) * 2 / width - 1
        y = 1 - ((row + 0.5) / samples - top) * 2 / height
        is_in_viewport = np.maximum(np.abs(x), np.abs(y)) < 1

        # The slope is the tangent of half the vertical field of view.
        slope = view.lens.slope(width / height)
        rays = np.array([x * slope * width / height, y * slope, -np.ones(len(x))], np.float32)
        directions = normalize_columns(view.to_sky.astype(np.float32) @ rays[:, is_in_viewport])
        texels = sample_panorama(panorama.texels, *panorama_coordinates(directions))
        target.flat_color[pixel[is_in_viewport], :3] = texels[:3].T + 0.5  # This rounds to bytes.
