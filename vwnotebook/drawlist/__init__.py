"""The scene, flattened into tables that also store how each shape is drawn.

The NumPy and WebGL renderers, picking, rays, the pythreejs mirror and the file writers read these
tables. A placement is one appearance of a node: a node with two parents has two placements.
"""
