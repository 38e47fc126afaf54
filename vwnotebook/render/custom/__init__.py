"""Shapes that have a shader of the user's own."""
