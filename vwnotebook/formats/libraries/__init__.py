"""Conversion to and from the meshes of other libraries: trimesh, pyvista, meshio and Open3D."""
