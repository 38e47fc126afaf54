"""Fragment shading with the built-in lighting equations."""
