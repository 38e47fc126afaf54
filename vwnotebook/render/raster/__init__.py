"""Rasterization: which pixels each primitive covers, and at which depth."""
