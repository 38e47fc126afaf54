"""The same pipeline on whole arrays at once. Vectors are stored as rows of x, y and z."""
