"""The draw list into pixels, in NumPy: rasterising, shading, picking and explaining."""
