"""The scene, flattened into tables that also store how each shape is drawn.

Both renderers, picking, rays, the pythreejs mirror and the file writers read these tables.
"""
