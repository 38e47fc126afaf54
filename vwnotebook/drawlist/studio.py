"""The numbers that define the studio and paper looks. js/generate.py copies them.

Colours are display values, and directions are in eye coordinates.
"""

from typing import Any

STUDIO: dict[str, Any] = {
    "color": (0.42, 0.65, 0.92),  # of a material that was given none
    # The key light, and the fill, which is a linear function of the normal.
    "key_direction": (-0.45, 0.6, 0.66),
    "key": (0.53, 0.515, 0.485),  # the factor of each light's diffuse term
    "fill": (0.205, 0.215, 0.235),
    "fill_gradient": (0.04, 0.05, 0.12),
    "ambient_fill": 0.16,  # more fill, for as much as a material's ambient is below its diffuse
    "scalar_shading": 0.4,  # how much of the shading a colormap's colours get
    # Highlights.
    "specular": 0.5,  # the factor of a material's own highlights
    "full_shininess": 24.0,  # broader highlights than this are dimmed, or they would wash out
    "gloss": 0.16,  # the strength of the highlight that a matte material is given
    "gloss_shininess": 36.0,
    "sheen": 0.075,  # the share of all light that is reflected untinted, so that black shows form
    "terminator": 4.0,  # highlights fade out where N·L is below the inverse of this
    # Bright colours are compressed from the knee on, and never pass the ceiling.
    "knee": 0.84,
    "ceiling": 0.98,
    # Physical materials get this much of the headlight, and of the built-in environment.
    "physical_key": 0.62,
    "physical_fill": 0.55,
    # Ambient occlusion. Radii are shares of the viewport's shorter side.
    "occlusion_tile": 4,  # pixels across the repeating pattern of samples
    "occlusion_directions": 4,
    "occlusion_steps": 6,
    "occlusion_min_radius": 0.003,
    "occlusion_radius": 0.25,
    "occlusion_thickness": 0.2,  # of what lies in front, as a share of the radius
    "occlusion_bias": 0.06,  # the sine of the lowest horizon that counts
    "occlusion_strength": 0.85,
    "scalar_occlusion": 0.35,  # the share of that strength that a colormap's colours get
    "blur_slope": 6.0,  # the blur stops at steps in depth of more pixels' widths than this
    "flat_blur_radius": 0.022,  # of the second blur, which covers only flat surfaces
    "flat_blur_pairs": 8,
    "flat_blur_bend": 0.15,  # how far out of line a pair may be, as a share of that radius
    # The depth shading of points.
    "eye_dome_samples": 16,
    "eye_dome_radius": 0.006,  # half of the samples are twice as far
    "eye_dome_slope": 4.0,  # a neighbour up a steeper slope than this is on another surface
    "eye_dome_strength": 0.5,
    "point_relief": 0.7,  # how much a surface of points darkens as it turns from the key light
    "depth_cue": 0.35,  # how much the farthest points are darkened
    "point_min_brightness": 0.42,  # so that what shows through gaps is not black
    # The ground. Lengths are in radii of what stands on it. Its shadow is the sum of four layers:
    # each is what lies below a height, blurred.
    "ground_margin": 0.01,  # how far under the ground the shadow's near plane is
    "ground_size": 128,  # texels across the shadow
    "ground_extent": 1.9,  # half the shadow's width
    "ground_heights": (0.03, 0.15, 0.5, 2.0),
    "ground_blurs": (0.025, 0.07, 0.16, 0.3),  # standard deviations
    "ground_blur_texels": 27,  # how far each way the blur reaches
    "ground_darkness": (0.2, 0.22, 0.2, 0.15),
    "ground_border": 0.12,  # it fades out within this share of the viewport from each side
    "max_floor_thickness": 0.01,  # a shape this thin, as a share of its width, is a floor
    "grid_extent": 4.0,  # where the grid has faded away
    "grid_cells": 4.0,  # the least number of cells in a radius
    "grid_color": (0.5, 0.52, 0.56, 0.55),
}
