"""Reading and writing of PLY, the Stanford polygon file format."""
