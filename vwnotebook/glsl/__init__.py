"""GLSL ES 3.00 with no GPU: preprocess, parse, check, and run over many fragments at once."""
