"""A mirror that keeps a scene live in a pythreejs renderer."""
