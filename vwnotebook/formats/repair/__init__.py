"""Mending what would spoil the picture of a file that was read correctly."""
