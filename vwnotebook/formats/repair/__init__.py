"""Repairs for files that were read correctly, but would still be drawn badly."""
