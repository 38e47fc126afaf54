"""Algorithms on plain arrays, which know nothing of meshes or scenes."""
