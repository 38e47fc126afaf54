"""The reader of Autodesk 3D Studio files (.3ds). A package name cannot start with a digit."""
