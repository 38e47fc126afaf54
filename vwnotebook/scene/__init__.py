"""The scene graph: nodes, what they look like, and the events that reach them."""
