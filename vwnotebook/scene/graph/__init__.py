"""The structure of the scene graph: parents and children, messages, and traversal."""
