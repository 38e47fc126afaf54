"""The occlusion pass: it darkens hollows and corners, and shades points by their depths."""

import numpy as np

from ...drawlist.studio import STUDIO
from ...shading.fog import transmittance
from ...transforms import Array
from ..occlusion.ambient import ambient_occlusion
from ..occlusion.eye_dome import point_shading
from ..occlusion.surface_buffer import POINT, SCALARS, SURFACE, SurfaceBuffer
from .opaque import draw_geometry
from .render_target import RenderTarget

# For each kind of sample, the share of its pixel's darkening that it gets.
_KINDS = np.arange(2 * SCALARS)
_SHARES = np.where(_KINDS & SCALARS, STUDIO["scalar_occlusion"], _KINDS > 0).astype(np.float32)


class OcclusionPass:
    """Multiplies the lit, opaque samples by a factor that is worked out once for each pixel."""

    def draw(self, target: RenderTarget) -> None:
        """Darken the target's colours, if it has any samples of a kind that is darkened."""
        view, samples = target.render_view, target.samples
        if target.kinds is None or not target.kinds.any():
            return

        # One pixel's occlusion depends on the whole picture's depths.
        whole = target if target.is_whole else draw_geometry(view, samples, with_lines=False)
        depth, kinds = _one_sample_per_pixel(whole)
        if not kinds.any():
            return
        buffer = SurfaceBuffer(view, depth, kinds)
        darkening = np.zeros(buffer.kinds.shape, np.float32)
        if view.look.ambient_occlusion and (buffer.kinds & SURFACE).any():
            darkening += STUDIO["occlusion_strength"] * (1 - ambient_occlusion(buffer) ** 2)
        if view.look.is_studio and (buffer.kinds & POINT).any():
            darkening += 1 - point_shading(buffer)
        if fog := view.surroundings.fog:  # What fog hides must not show by its shading.
            darkening *= transmittance(fog, buffer.world_distance())
        _darken(target, buffer, darkening)


def _one_sample_per_pixel(target: RenderTarget) -> tuple[Array, Array]:
    """Return the depth and the kind of each pixel's first sample, or of a point that it touches."""
    assert target.kinds is not None
    step = target.samples
    depth, kinds = target.depth[::step, ::step].copy(), target.kinds[::step, ::step].copy()
    if (target.kinds & POINT).any():  # Much of a small point is in the pixels of its rim.
        for down, right in np.ndindex(step, step):
            other_kinds = target.kinds[down::step, right::step]
            is_rim = (kinds == 0) & (other_kinds & POINT > 0)
            np.copyto(depth, target.depth[down::step, right::step], where=is_rim)
            np.copyto(kinds, other_kinds, where=is_rim)
    return depth, kinds


def _darken(target: RenderTarget, buffer: SurfaceBuffer, darkening: Array) -> None:
    """Take a share of each sample's colour away. `darkening` has one for each pixel in the box."""
    assert target.kinds is not None
    rows, columns = np.nonzero(darkening > 1 / 512)  # Less would change no level.
    pixel_darkening = darkening[rows, columns]
    samples, stride = target.samples, target.depth.shape[1]
    first_samples = ((rows + buffer.top) * stride + columns + buffer.left) * samples
    packed = target.color.view("<u4").reshape(-1)
    for down, right in np.ndindex(samples, samples):
        index = first_samples + (down * stride + right)
        factor = 1 - pixel_darkening * _SHARES.take(target.kinds.take(index))
        if not target.is_whole:  # The samples of all the other pixels have a factor of 1.
            target.occlusion -= float((1 - factor).sum()) / samples**2
        rgba = packed.take(index).view(np.uint8).reshape(-1, 4)
        for channel in range(3):
            rgba[:, channel] = rgba[:, channel] * factor + 0.5
        packed[index] = rgba.view("<u4").ravel()
