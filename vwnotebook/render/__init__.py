"""The NumPy renderer, which rasterises, shades, picks and explains a draw list."""
