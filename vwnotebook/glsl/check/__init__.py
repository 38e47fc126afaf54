"""Semantic analysis, which makes a typed tree of a parse tree and refuses what a browser would.

It also records the edits that translate the user's text to the GLSL ES 3.00 that a browser gets.
`translation_unit.py` is the entry.
"""
