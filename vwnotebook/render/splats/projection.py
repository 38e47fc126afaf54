"""Projecting 3D Gaussians to 2D ones, as in EWA splatting. js/src/gpu/splats.glsl does the same."""

from typing import NamedTuple

import numpy as np

from ...drawlist.constants import SPLATS
from ...drawlist.render_view import RenderView
from ...geometry.harmonics import directional_basis
from ...parallel import parallel_map
from ...shading import fog as fog_model
from ...transforms import Array, normalize

_SPLATS_PER_CHUNK = 1 << 15  # Projecting this many at a time stays in cache.


class ProjectedSplats(NamedTuple):
    """The splats that may show in a picture. Each array has a row for each, nearest first."""

    placement: Array
    row: Array
    """Each one's row in its node's arrays."""
    distance: Array
    """The distance of its centre along the view axis."""
    depth: Array
    """The window depth of its centre, in 0..1."""
    center: Array
    """The (x, y) of each centre, in pixels from the picture's top left."""
    conic: Array
    """The xx, xy and yy of the inverse of its covariance in pixels."""
    reach: Array
    """Half the width and height of the box in which it shows, in pixels."""
    opacity: Array
    color: Array

    def select(self, rows: Array | slice) -> "ProjectedSplats":
        """Return some of the splats."""
        return ProjectedSplats(*(array[rows] for array in self))


def projected_splats(view: RenderView) -> ProjectedSplats:
    """Return all of a view's splats as it sees them. The view must have some."""
    chunks = [
        (placement, slice(start, start + _SPLATS_PER_CHUNK))
        for placement, splats in view.placements.splats.items()
        for start in range(0, len(splats), _SPLATS_PER_CHUNK)
    ]
    projected = parallel_map(lambda chunk: _project(view, *chunk), chunks)
    joined = ProjectedSplats(*map(np.concatenate, zip(*projected)))
    return joined.select(np.argsort(joined.distance, kind="stable"))


@np.errstate(all="ignore")  # What overflows or is NaN fails the tests, and is dropped.
def _project(view: RenderView, placement: int, chunk: slice) -> ProjectedSplats:
    """Project a range of one placement's splats, and drop those that cannot show."""
    splats = view.placements.splats[placement]
    model_view = view.view_matrix @ view.placements.matrices[placement]
    eye = splats.positions[chunk] @ model_view[:3, :3].T + model_view[:3, 3]
    is_kept = (view.near <= -eye[:, 2]) & (-eye[:, 2] <= view.far)
    is_kept &= splats.opacities[chunk] >= SPLATS["min_alpha"]
    for plane in view.clip_planes:
        is_kept &= eye @ plane[:3] + plane[3] >= 0
    rows, eye = chunk.start + np.flatnonzero(is_kept), eye[is_kept]

    projection, to_window = view.projection_matrix, view.viewport_matrix
    clip = eye @ projection[:, :3].T + projection[:, 3]
    ndc = clip[:, :3] / clip[:, 3:]
    pixels_per_ndc = to_window.diagonal()[:2]
    center = ndc[:, :2] * pixels_per_ndc + to_window[:2, 3]

    # The Jacobian of the projection at a centre takes a splat's axes to the picture.
    clamped = ndc[:, :2, None].clip(-SPLATS["max_ndc"], SPLATS["max_ndc"])
    jacobian = projection[:2, :3] - clamped * projection[3, :3]
    jacobian *= pixels_per_ndc[:, None] / clip[:, 3, None, None]
    along_x, along_y = np.einsum("nij,njk->ink", jacobian @ model_view[:3, :3], splats.axes(rows))
    xx, xy, yy = (along_x**2).sum(1), (along_x * along_y).sum(1), (along_y**2).sum(1)
    undilated_determinant = np.maximum(xx * yy - xy**2, 0)
    xx, yy = xx + SPLATS["dilation"], yy + SPLATS["dilation"]
    determinant = xx * yy - xy**2
    opacity = splats.opacities[rows]
    if splats.antialiased:
        opacity = opacity * np.sqrt(undilated_determinant / determinant)

    deviations = np.sqrt(2 * np.log(opacity / SPLATS["min_alpha"])).clip(max=SPLATS["reach"])
    reach = deviations[:, None] * np.sqrt(np.column_stack([xx, yy]))
    left, top, width, height = view.viewport
    overlaps = (center + reach > (left, top)) & (center - reach < (left + width, top + height))
    shown = np.flatnonzero(overlaps.all(1) & (determinant > 0) & np.isfinite(determinant))
    return ProjectedSplats(
        placement=np.full(len(shown), placement, np.int32),
        row=rows[shown],
        distance=-eye[shown, 2].astype(np.float32),
        depth=(ndc[shown, 2] + 1) / 2,
        center=center[shown].astype(np.float32),
        conic=(np.column_stack([yy, -xy, xx]) / determinant[:, None])[shown].astype(np.float32),
        reach=reach[shown].astype(np.float32),
        opacity=opacity[shown].astype(np.float32),
        color=_colors(view, placement, rows[shown], eye[shown]),
    )


def _colors(view: RenderView, placement: int, rows: Array, eye: Array) -> Array:
    """Return the (n, 3) colours that splats have from the eye, given their eye-space centres."""
    splats = view.placements.splats[placement]
    colors = splats.colors[rows]
    if splats.harmonics is not None:
        to_model = np.linalg.pinv((view.view_matrix @ view.placements.matrices[placement])[:3, :3])
        sight = eye if view.perspective else np.broadcast_to((0.0, 0, -1), eye.shape)
        directions = normalize(sight @ to_model.T).astype(np.float32)
        basis = directional_basis(directions, splats.harmonics.shape[1])
        colors += (basis[:, None] @ splats.harmonics[rows])[:, 0]
    colors = np.maximum(colors, 0)
    if fog := view.surroundings.fog:
        visibility = fog_model.transmittance(fog, np.linalg.norm(eye, axis=1))[:, None]
        colors = np.minimum(colors, 1) * visibility + (1 - visibility) * fog.color[:3]
    return colors.astype(np.float32, copy=False)
