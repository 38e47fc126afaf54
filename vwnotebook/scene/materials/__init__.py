"""Materials, textures and shaders."""
