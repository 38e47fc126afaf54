"""Meshes, primitives and the algorithms on them."""
