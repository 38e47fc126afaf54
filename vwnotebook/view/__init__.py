"""A view with no Jupyter: its camera, input and clock, and what it can be saved as."""
