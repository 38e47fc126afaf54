"""Model files into scenes."""
