"""The kinds of node in a scene graph."""
