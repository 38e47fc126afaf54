"""What the scene and the renderers both need for colour: images, samplers, fog and shaders."""
