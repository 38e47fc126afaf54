"""The ground pass: a soft shadow, and perhaps a grid, on a plane under the shapes.

js/src/gpu/ground.glsl draws the same in the browser.
"""

import functools

import numpy as np

from ... import transforms
from ...drawlist.constants import SHADOWS
from ...drawlist.ground import Ground
from ...drawlist.render_view import RenderView
from ...drawlist.studio import STUDIO
from ...shading.fog import transmittance
from ...transforms import Array
from ..primitive_batches import primitive_batches
from .render_target import RenderTarget

_MAP_SIZE = STUDIO["ground_size"]
_PADDED_SIZE = 160  # This leaves room for the blur, which would otherwise wrap round.
_EXTENT = STUDIO["ground_extent"]
_BELOW_GROUND = STUDIO["ground_margin"]
# This turns the ground's space into that of an eye which looks straight up from it.
_LOOK_UP = np.array([(1.0, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1)])
_MAX_CHUNK_PIXELS = 1 << 16  # This many pixels at a time stay in cache.


class GroundPass:
    """Blends the ground over the background, before any shape is drawn."""

    def draw(self, target: RenderTarget) -> None:
        """Draw the ground inside the camera's viewport, if it is seen from above."""
        view, samples = target.render_view, target.samples
        ground = view.ground
        has_grid = view.look.ground == "grid"
        if ground is None or not (ground.casters or has_grid):
            return
        shadow = view.cached("ground shadow", lambda: _draw_shadow(view, ground))

        left, top, width, height = view.viewport
        first_x, first_y, stop_x, stop_y = (side // samples for side in target.scissor)
        columns = np.arange(max(left, first_x), min(left + width, stop_x))
        rows = np.arange(max(top, first_y), min(top + height, stop_y))
        step = max(_MAX_CHUNK_PIXELS // max(len(columns), 1), 1)
        for start in range(0, len(rows), step):
            _draw_rows(target, ground, shadow, rows[start : start + step], columns)


def _draw_shadow(view: RenderView, ground: Ground) -> Array:
    """Return how dark the ground is, as a square of texels whose rows run along its z."""
    near, far = -_BELOW_GROUND * ground.radius, max(STUDIO["ground_heights"]) * ground.radius
    half = _EXTENT * ground.radius
    projection = transforms.orthographic(-half, half, -half, half, near, far)
    from_below = view.from_light(_LOOK_UP @ ground.to_ground, projection, near, far, _MAP_SIZE)
    depths = np.ones(_MAP_SIZE * _MAP_SIZE)
    for primitives in primitive_batches(from_below, ground.casters):
        if primitives.kind != "triangles":
            continue
        needs_alpha_test = any(item.needs_alpha_test for item in primitives.materials.batch.items)
        for coverage in primitives.rasterize(cull=False):
            if needs_alpha_test:
                coverage = coverage.select(primitives.alphas(coverage) >= SHADOWS["alpha"])
            np.minimum.at(depths, coverage.pixel, coverage.depth)
    heights = (near + depths * (far - near)).reshape(_MAP_SIZE, _MAP_SIZE)[::-1] / ground.radius

    max_heights = np.reshape(STUDIO["ground_heights"], (-1, 1, 1))
    layers = np.clip(1 - heights / max_heights, 0, 1)
    padded_size = _PADDED_SIZE, _PADDED_SIZE
    spectrum = (np.fft.rfft2(layers, padded_size) * _blur_spectra()).sum(0)
    return np.fft.irfft2(spectrum, padded_size)[:_MAP_SIZE, :_MAP_SIZE].astype(np.float32)


@functools.cache
def _blur_spectra() -> Array:
    """Return the Fourier transform of each layer's Gaussian blur, times the layer's darkness."""
    offsets = np.fft.fftfreq(_PADDED_SIZE, 1 / _PADDED_SIZE)
    deviations = np.reshape(STUDIO["ground_blurs"], (-1, 1)) * _MAP_SIZE / (2 * _EXTENT)
    weights = np.exp(-0.5 * (offsets / deviations) ** 2)
    weights *= np.abs(offsets) <= STUDIO["ground_blur_texels"]
    weights /= weights.sum(1, keepdims=True)
    kernels = weights[:, :, None] * weights[:, None, :]
    spectra: Array = np.fft.rfft2(kernels) * np.reshape(STUDIO["ground_darkness"], (-1, 1, 1))
    return spectra


def _draw_rows(
    target: RenderTarget, ground: Ground, shadow: Array, rows: Array, columns: Array
) -> None:
    """Blend the ground into the pixels at these rows and columns."""
    view = target.render_view
    has_grid = view.look.ground == "grid"
    x, z = _hit_ground(view, ground, columns[None], rows[:, None])
    reach = STUDIO["grid_extent"] if has_grid else _EXTENT
    row, column = np.nonzero(np.maximum(np.abs(x), np.abs(z)) < reach)
    points = np.array([x[row, column], z[row, column]])
    row, column = rows[row], columns[column]

    color = np.zeros((4, len(row)), np.float32)  # This is premultiplied by its alpha.
    color[3] = _sample_shadow(shadow, points)
    if has_grid:
        lines = _grid_coverage(view, ground, points, column, row)
        *rgb, opacity = STUDIO["grid_color"]
        color += lines * opacity * (np.array([*rgb, 1], np.float32)[:, None] * (1 - color[3]))
    color *= _border_fade(view, column, row)
    if fog := view.surroundings.fog:
        middle = view.view_matrix @ np.linalg.inv(ground.to_ground)[:, 3]
        color *= transmittance(fog, np.linalg.norm([middle[:3]], axis=1))
    is_visible = color[3] > 1 / 512  # Less would change no level.
    target.shows_ground |= bool(is_visible.any())
    _blend(target, row[is_visible], column[is_visible], color[:, is_visible])


def _hit_ground(view: RenderView, ground: Ground, column: Array, row: Array) -> Array:
    """Return the x and z, in radii, where pixels' rays come down on the ground. A miss is NaN."""
    left, top, width, height = view.viewport
    projection = view.projection_matrix
    centre_x, centre_y = -projection[:2, 2] if view.perspective else projection[:2, 3]
    eye_x = ((column + 0.5 - left) * 2 / width - 1 - centre_x) / projection[0, 0]
    eye_y = (1 - (row + 0.5 - top) * 2 / height - centre_y) / projection[1, 1]

    eye_to_ground = (ground.to_ground @ np.linalg.inv(view.view_matrix))[:3, :, None, None]
    right, up, back, eye = eye_to_ground.transpose(1, 0, 2, 3)
    if view.perspective:
        origin = (eye / ground.radius).astype(np.float32)
        direction = (right * eye_x).astype(np.float32) + (up * eye_y - back).astype(np.float32)
        is_from_above = (direction[1] < 0) & (origin[1] > 0)
    else:
        origin = ((eye + right * eye_x + up * eye_y) / ground.radius).astype(np.float32)
        direction = -back.astype(np.float32)
        is_from_above = direction[1] < 0
    distance = np.where(is_from_above, -origin[1] / direction[1], np.float32(np.nan))
    hits: Array = origin[::2] + distance * direction[::2]
    return hits


def _sample_shadow(shadow: Array, points: Array) -> Array:
    """Return the shadow's bilinear value at (2, n) points on the ground, in radii."""
    texel = ((points / _EXTENT + 1) * (_MAP_SIZE / 2) - 0.5).clip(0, _MAP_SIZE - 1.001)
    corner = np.floor(texel)
    across, along = texel - corner
    index = (corner[1] * _MAP_SIZE + corner[0]).astype(np.intp)
    back = shadow.take(index) * (1 - across) + shadow.take(index + 1) * across
    index += _MAP_SIZE
    front = shadow.take(index) * (1 - across) + shadow.take(index + 1) * across
    darkness: Array = (back + (front - back) * along) * (np.abs(points).max(0) < _EXTENT)
    return darkness


def _grid_coverage(
    view: RenderView, ground: Ground, points: Array, column: Array, row: Array
) -> Array:
    """Return how much of each pixel the grid's lines cover, faded towards the grid's rim."""
    cells_per_radius = ground.radius / ground.grid_spacing
    right = _hit_ground(view, ground, column[None] + view.scale, row[None])[:, 0]
    below = _hit_ground(view, ground, column[None], row[None] + view.scale)[:, 0]
    line_width = (np.abs(right - points) + np.abs(below - points)) * cells_per_radius

    # The lines lie at round coordinates of the world.
    origin = ground.to_ground[[0, 2], 3:] / ground.grid_spacing % 1
    from_line = np.abs((points * cells_per_radius - origin + 0.5) % 1 - 0.5)
    coverage = np.clip((0.5 - from_line / line_width) * view.scale + 0.5, 0, 1)
    coverage *= np.clip(1 - 2 * line_width, 0, 1)  # Lines that are too close to tell apart fade.
    fade = np.clip(1 - np.hypot(*points) / STUDIO["grid_extent"], 0, 1)
    faded: Array = np.nan_to_num(coverage.max(0)) * fade
    return faded


def _border_fade(view: RenderView, column: Array, row: Array) -> Array:
    """Return a factor that falls to 0 at the viewport's sides, so that a figure shows no frame."""
    left, top, width, height = view.viewport
    fractions = np.array([(column + 0.5 - left) / width, (row + 0.5 - top) / height], np.float32)
    inside = np.minimum(np.minimum(fractions, 1 - fractions) / STUDIO["ground_border"], 1)
    across, down = inside * (2 - inside)
    fade: Array = across * down
    return fade


def _blend(target: RenderTarget, row: Array, column: Array, color: Array) -> None:
    """Blend (4, n) premultiplied colours over every sample of these pixels."""
    samples, stride = target.samples, target.depth.shape[1]
    first_samples = (row * stride + column) * samples
    packed = target.color.view("<u4").reshape(-1)
    rgba = packed.take(first_samples).view(np.uint8).reshape(-1, 4)

    weight_behind = rgba[:, 3] * np.float32(1 / 255) * (1 - color[3])
    alpha = color[3] + weight_behind
    for channel in range(3):
        rgba[:, channel] = (255 * color[channel] + rgba[:, channel] * weight_behind) / alpha + 0.5
    rgba[:, 3] = 255 * alpha + 0.5
    for down, right in np.ndindex(samples, samples):
        packed[first_samples + (down * stride + right)] = rgba.view("<u4").ravel()
