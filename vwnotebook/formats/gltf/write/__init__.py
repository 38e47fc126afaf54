"""Writing glTF and GLB."""
