"""The scene graph: nodes, their materials, and the messages between them."""
