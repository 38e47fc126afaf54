"""Shading from the depth buffer: ambient occlusion for surfaces, and depth shading for points."""
