"""Model files into scenes, and back."""
