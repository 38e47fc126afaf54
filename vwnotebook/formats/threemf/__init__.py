"""The reader of 3MF, with its extensions for materials and for production."""
