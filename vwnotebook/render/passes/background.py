"""The background pass: a panorama behind the shapes."""

import numpy as np

from ...geometry.algorithms.vectors import normalize_columns
from ...shading.environment import panorama_coordinates, sample_panorama
from .render_target import RenderTarget


class BackgroundPass:
    """Fills the samples from the scene's panorama, if it has one.

    The panorama is always seen in perspective, since an orthographic camera would see one point.
    """

    def draw(self, target: RenderTarget) -> None:
        """Draw the panorama inside the camera's viewport."""
        view, samples = target.render_view, target.samples
        panorama = view.surroundings.panorama
        if panorama is None:
            return
        first_column, first_row, column_stop, row_stop = target.scissor
        row, column = np.mgrid[first_row:row_stop, first_column:column_stop].reshape(2, -1)
        pixel = row * view.size[0] * samples + column
        left, top, width, height = view.viewport
        x = ((column + 0.5) / samples - left) * 2 / width - 1
        y = 1 - ((row + 0.5) / samples - top) * 2 / height
        is_in_viewport = np.maximum(np.abs(x), np.abs(y)) < 1

        rays = view.lens.directions(width / height, x, y).astype(np.float32)
        directions = normalize_columns(view.to_sky.astype(np.float32) @ rays[:, is_in_viewport])
        texels = sample_panorama(panorama.texels, *panorama_coordinates(directions))
        target.flat_color[pixel[is_in_viewport], :3] = texels[:3].T + 0.5  # This rounds to bytes.
