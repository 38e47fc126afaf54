"""The numbers on which the NumPy and WebGL renderers agree. js/generate.py copies them."""

from typing import Any

MAX_LIGHTS = 32
MIN_POINT_RADIUS = 0.7072
"""The least radius of a point, in pixels. Such a disc always covers the centre of some pixel."""
CAPTION_LAYOUT = {
    "rim": 2,  # the width of the text's outline, in pixels
    "gap": 6,  # from an anchor to the text beside it, in pixels
    "clearance": 3,  # the least space beside a caption that gives way to others, in pixels
    "leading": 1.2,  # the height of a line, in font sizes
    "tall": 1.5,  # that height in a caption with formulas, whose scripts and accents need room
    "baseline": 0.346,  # from the middle of a line down to its baseline, in font sizes
    "transparent": 0.5,  # a background with less alpha than this counts as transparent
}
EDGE_LIFT = 3
"""How many pixels' worth edges are moved towards the eye, to keep clear of their own faces."""
MAX_EDGE_LIFT = 0.008
"""The most that edges are moved, as a share of their distance from the eye.

A near plane that is fitted to the scene leaves room for this.
"""
CLIP_TOLERANCE = 1e-5
"""How far clipping planes are moved out, as a share of the camera's distance to its target.

This keeps a face that lies exactly in such a plane.
"""
OPAQUE = 0.998
"""The least alpha at which a fragment hides what is behind it."""
SAME_DEPTH = 2e-6
"""The difference in window depth below which translucent fragments blend in the order drawn."""
MIN_GGX_ALPHA = 0.002
"""The least roughness squared, which keeps a highlight from having no size."""

SHADOWS: dict[str, Any] = {
    "lights": 4,  # how many lights can cast shadows
    "size": 1024,  # texels across a shadow map
    "lift": 2,  # the normal offset, in texels
    "alpha": 0.5,  # the least alpha that casts a shadow
    "widest": 60,  # the widest cone for one map, in degrees from its axis; a wider one takes a cube
    "margin": 1.02,  # how much larger a map's view is than what it must cover
    "depth_ratio": 2000,  # the greatest ratio of far to near
    "sky": 4e-6,  # in normalised depth; vertices this near the far plane belong to a sky box
    "flat": 1e-3,  # a box that a shader leaves this thin, as a share of its length, is a floor
    "up": [0.37, 0.9, 0.23],  # the up vector of a light's view
}

CUTS = {
    "tolerance": 1e-6,  # A vertex is in a plane within this share of the farthest one's distance.
    "layer_depth": 5e-4,  # Overlapping caps lie this share of the size of all the caps apart.
    "max_layer_share": 5e-3,  # They are never farther apart than this share of the upper one's.
    "max_layer": 12,
    "size_tolerance": 5e-4,  # Caps whose sizes differ by less than this share count as equal.
    "max_copies": 2000,  # A plane that crosses more of a shape's copies leaves them all open.
}
"""The numbers of the cuts that clipping planes make."""

GLASS = {
    # Frosted glass blurs over the picture's longer side at a roughness of 1. The blur halves this
    # many times on the way to a roughness of 0.
    "blur_octaves": 10,
    "max_clear_roughness": 0.1,  # Up to this, the blur would be about a pixel, so there is none.
    "dispersion_spread": 0.025,  # Red's and blue's indices are this share of ior - 1 from green's.
}
"""The numbers of glass that bends or blurs what is behind it."""

MIN_SHEEN_ROUGHNESS = 0.07
"""The least roughness of sheen. Below this, the fit of its visibility term fails."""
SHEEN_ALBEDO_FIT = (0.122, -0.751, 0.346), (-2.25, 3.001, -2.641), (1.101, -1.962, 0.654)
"""The logarithm of sheen's albedo, as a polynomial that is fitted to its integral within 0.1.

The rows are for the powers of N·V, and the columns for those of 1 / (roughness + 0.3).
"""

SPLATS = {
    "dilation": 0.3,  # This variance, in pixels squared, keeps a splat from falling between pixels.
    "reach": 3,  # A splat ends at this many standard deviations.
    "max_alpha": 0.99,
    "min_alpha": 1 / 255,
    "max_ndc": 1.3,  # Beyond this, a splat is projected as if it were here, which limits its size.
}
"""The numbers of 3D Gaussian Splatting's rasteriser."""
