"""Reading and writing of Wavefront OBJ files and their MTL material libraries."""
