"""A view that needs no Jupyter: its camera, input and clock, and the files that it can write."""
