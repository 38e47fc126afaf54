"""What both the model and the renderers need for colour: images, samplers, fog and shaders."""
