"""A compiler and interpreter for GLSL ES 3.00 that needs no GPU.

A shader is preprocessed, parsed and type-checked (`check/`). It is then either translated for a
browser, or run in NumPy for many vertices or fragments at once (`run/`). `program.py` is the entry.

"Built-in" means anything that a shader has without declaring it: GLSL's standard functions, and
the names in `declared/`.
"""
