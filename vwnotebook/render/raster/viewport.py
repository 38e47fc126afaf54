"""The transform between eye coordinates and the window's grid of samples."""

import numpy as np

from ...drawlist.render_view import RenderView
from ...transforms import Array

Box = tuple[int, int, int, int]
"""The left, top, right and bottom of a rectangle of samples. The last two are excluded."""


class ViewportTransform:
    """The projection and viewport transform of a view, for the vertices of one batch.

    Eye coordinates are in multiples of `length_unit`. Window coordinates count samples from the
    top left, with `samples` of them along each side of a pixel.
    """

    def __init__(
        self,
        render_view: RenderView,
        length_unit: float,
        samples: int = 1,
        scissor: Box | None = None,
    ) -> None:
        self.samples = samples
        self.width = render_view.size[0] * samples
        """The number of samples in a row of the whole picture."""
        self.is_perspective = render_view.perspective
        self.near = render_view.near / length_unit

        to_scene_units = np.diag([length_unit, length_unit, length_unit, 1])
        to_pixels = render_view.viewport_matrix @ render_view.projection_matrix @ to_scene_units
        # This scale makes w equal to -z in perspective, as `project` assumes.
        w_scale = length_unit if self.is_perspective else 1
        self.matrix = np.diag([samples, samples, 1, 1]) @ to_pixels / w_scale

        left, top, width, height = (side * samples for side in render_view.viewport)
        self.bounds = left, top, left + width, top + height
        """The camera's viewport."""
        self.scissor = self.bounds
        """The part of the viewport in which fragments are produced."""
        if scissor:
            self.scissor = (
                max(scissor[0], left),
                max(scissor[1], top),
                min(scissor[2], left + width),
                min(scissor[3], top + height),
            )

    def project(self, eye: Array) -> tuple[Array, Array, Array]:
        """Return the window x, y and depth of (3, n) eye-space points, in float64.

        The result is meaningless for a point that is nearer than the near plane.
        """
        x, y, z = eye.astype(float)
        matrix = self.matrix
        if not self.is_perspective:
            return (
                matrix[0, 0] * x + matrix[0, 3],
                matrix[1, 1] * y + matrix[1, 3],
                matrix[2, 2] * z + matrix[2, 3],
            )
        # The lower limit only keeps points at or behind the eye from dividing by zero.
        inverse_w = 1 / np.maximum(-z, self.near / 2)
        return (
            matrix[0, 0] * x * inverse_w - matrix[0, 2],
            matrix[1, 1] * y * inverse_w - matrix[1, 2],
            matrix[2, 3] * inverse_w - matrix[2, 2],
        )

    def unproject(self, x: Array, y: Array) -> tuple[Array, Array]:
        """Return the eye-space x and y of window points, which in perspective are at z = -1."""
        matrix = self.matrix
        centre = -matrix[:2, 2] if self.is_perspective else matrix[:2, 3]
        centre_x, centre_y = centre.tolist()
        eye_x = (x - centre_x) / float(matrix[0, 0])
        eye_y = (y - centre_y) / float(matrix[1, 1])
        return eye_x.astype(np.float32, copy=False), eye_y.astype(np.float32, copy=False)
