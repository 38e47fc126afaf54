"""Sliders and other controls for the fields of an object, and the panels that hold them."""
