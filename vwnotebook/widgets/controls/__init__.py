"""Sliders, and the panels that hold them."""
