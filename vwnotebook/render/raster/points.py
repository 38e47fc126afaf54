"""The rasteriser for points that differ in size, and for points that are drawn as spheres.

js/src/gpu/spheres.glsl covers the same pixels.
"""

from collections.abc import Iterator

import numpy as np

from ...drawlist.constants import MIN_POINT_RADIUS
from ...geometry.algorithms.vectors import concatenate_ranges, dot, normalize_columns
from ...transforms import Array
from .coverage import Coverage, chunks_by_total
from .viewport import ViewportTransform


def rasterize_discs(
    viewport: ViewportTransform, centres: Array, diameters: Array
) -> Iterator[Coverage]:
    """Yield the fragments of discs with (3, n) eye-space centres and (n,) diameters in pixels."""
    x, y, depth = viewport.project(centres)
    radii = np.maximum(diameters * viewport.samples / 2, MIN_POINT_RADIUS)
    is_drawn = (-centres[2] >= viewport.near) & (diameters > 0)
    for column, row, point in _samples_in_boxes(
        viewport, [x - radii, y - radii, x + radii, y + radii], is_drawn
    ):
        is_inside = np.hypot(column + 0.5 - x[point], row + 0.5 - y[point]) <= radii[point]
        yield Coverage(row * viewport.width + column, point, depth[point]).select(is_inside)


def rasterize_spheres(
    viewport: ViewportTransform, centres: Array, radii: Array
) -> Iterator[Coverage]:
    """Yield the fragments of spheres with (3, n) eye-space centres and (n,) radii.

    A sphere that reaches the near plane is left out.
    """
    is_drawn = (-centres[2] - radii >= viewport.near) & (radii > 0)
    radii = visible_radii(viewport, centres, radii)
    for column, row, point in _samples_in_boxes(
        viewport, _sphere_boxes(viewport, centres, radii), is_drawn
    ):
        centre, radius = centres.take(point, 1), radii.take(point)
        normal, is_hit = sphere_normals(viewport, centre, radius, column + 0.5, row + 0.5)
        _, _, depth = viewport.project(centre + normal * radius)
        yield Coverage(row * viewport.width + column, point, depth).select(is_hit)


def visible_radii(viewport: ViewportTransform, centres: Array, radii: Array) -> Array:
    """Return the radii of spheres, enlarged where that is needed for them to cover a pixel."""
    pixel_width = viewport.samples / float(viewport.matrix[0, 0])
    distance = -centres[2] if viewport.is_perspective else 1
    enlarged: Array = np.maximum(radii, MIN_POINT_RADIUS * pixel_width * distance)
    return enlarged


def sphere_normals(
    viewport: ViewportTransform, centres: Array, radii: Array, x: Array, y: Array
) -> tuple[Array, Array]:
    """Return the (3, n) normals where window points' rays meet spheres, and whether they do."""
    ray_x, ray_y = viewport.unproject(x, y)
    if viewport.is_perspective:
        direction = normalize_columns(np.array([ray_x, ray_y, -np.ones_like(ray_x)]))
        ray_x, ray_y = ray_x * -centres[2], ray_y * -centres[2]
    else:
        direction = np.array([[0], [0], [-1]], np.float32)
    # Measuring from the centre, in radii, keeps a small and distant sphere precise.
    on_ray = np.array([ray_x - centres[0], ray_y - centres[1], np.zeros_like(ray_x)]) / radii
    nearest = on_ray - direction * dot(on_ray, direction)
    half_chord_squared = 1 - dot(nearest, nearest)
    normals = nearest - direction * np.sqrt(half_chord_squared.clip(min=0))
    return normals.astype(np.float32, copy=False), half_chord_squared >= 0


def _sphere_boxes(viewport: ViewportTransform, centres: Array, radii: Array) -> list[Array]:
    """Return the left, top, right and bottom of each sphere's outline, in window coordinates."""
    across, distance = centres[:2].astype(float), -centres[2].astype(float)
    if viewport.is_perspective:  # These are the slopes of the tangents from the eye, times -z.
        divisor = distance**2 - radii**2
        half_sizes = distance * radii * np.sqrt(across**2 + divisor) / divisor
        across = across * distance**2 / divisor
    else:
        half_sizes = np.array([radii, radii])
    left, bottom, _ = viewport.project(np.vstack([across - half_sizes, -distance]))
    right, top, _ = viewport.project(np.vstack([across + half_sizes, -distance]))
    return [left, top, right, bottom]


def _samples_in_boxes(
    viewport: ViewportTransform, boxes: list[Array], is_drawn: Array
) -> Iterator[tuple[Array, Array, Array]]:
    """Yield the column, row and box index of the samples whose centres are in the drawn boxes."""
    drawn = np.flatnonzero(is_drawn & np.isfinite(boxes).all(0))
    low, high = np.reshape(viewport.scissor, (2, 2, 1))
    edges = np.ceil(np.array(boxes)[:, drawn] - 0.5).reshape(2, 2, -1)
    (left, top), (right, bottom) = edges.clip(low, high).astype(np.intp)
    widths = right - left
    areas = widths * (bottom - top)
    for chunk in chunks_by_total(areas):
        box = np.repeat(np.arange(chunk.start, chunk.stop), areas[chunk])
        row, column = np.divmod(
            concatenate_ranges(np.zeros_like(areas[chunk]), areas[chunk]), widths[box]
        )
        yield left[box] + column, top[box] + row, drawn[box]
