"""The graphics pipeline in software, with one function for each of the textbook's stages.

    vw.pipeline.draw(scene, camera)                       # the textbook stages, in order
    vw.pipeline.compare(scene, camera, draw_line=my_dda)  # yours beside the reference

These stages are written to be read and replaced. `vw.render` draws the same pictures with the
vectorised code in `render/`.
"""

from .clipping import clip_line, clip_near, outcode
from .interpolation import barycentric, perspective_correct
from .lighting import LightTerms, light_terms, lighting
from .physical import brdf, fresnel, ggx, physical_lighting, physical_terms, visibility
from .rasterization import dda_line, depth_test, fill_polygon, midpoint_line
from .running.comparison import Comparison, compare
from .running.draw import draw
from .running.framebuffer import Framebuffer
from .texturing import bilinear, downsample, mip_level, mipmaps, trilinear
from .vertices import (
    is_back_face,
    model_transform,
    perspective_divide,
    project,
    projection_transform,
    view_transform,
    viewport_transform,
)

__all__ = [
    "Comparison",
    "Framebuffer",
    "LightTerms",
    "barycentric",
    "bilinear",
    "brdf",
    "clip_line",
    "clip_near",
    "compare",
    "dda_line",
    "depth_test",
    "downsample",
    "draw",
    "fill_polygon",
    "fresnel",
    "ggx",
    "is_back_face",
    "light_terms",
    "lighting",
    "midpoint_line",
    "mip_level",
    "mipmaps",
    "model_transform",
    "outcode",
    "perspective_correct",
    "perspective_divide",
    "physical_lighting",
    "physical_terms",
    "project",
    "projection_transform",
    "trilinear",
    "view_transform",
    "viewport_transform",
    "visibility",
]
