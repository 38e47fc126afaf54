"""Running a typed tree in NumPy. The last axis of each array has a lane for each invocation."""
