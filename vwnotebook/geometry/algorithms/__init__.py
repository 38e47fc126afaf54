"""Geometry algorithms that work on NumPy arrays, and know nothing of meshes or scenes."""
