"""Meshes, primitives, and the algorithms that work on them."""
