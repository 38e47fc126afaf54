"""The readers of point clouds in LAS, LAZ, PCD and NumPy's files."""
