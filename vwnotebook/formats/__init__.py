"""Readers that turn model files into scenes, and writers that turn scenes into files."""
