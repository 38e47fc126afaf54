"""A figure with no Jupyter: its panels, what they share, and their one picture, film or page."""
