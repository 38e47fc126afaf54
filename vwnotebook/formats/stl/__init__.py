"""The reader and the writer of STL, in its binary and ASCII forms."""
