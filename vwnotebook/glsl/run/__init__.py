"""An interpreter that runs a typed tree in NumPy, for many vertices or fragments at once.

As on a GPU, each invocation has a lane. The lanes are the last axis of every array, and masks
stand for control flow. `machine.py` is the entry.
"""
