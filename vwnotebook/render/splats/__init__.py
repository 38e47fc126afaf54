"""Gaussian splats: projecting them to ellipses, and compositing those in tiles."""
