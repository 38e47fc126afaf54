"""Other libraries' meshes."""
