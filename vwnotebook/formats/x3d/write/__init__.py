"""Writing X3D."""
