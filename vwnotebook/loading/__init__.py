"""Loading a model: reading its file with `formats`, and repairing what would hide it."""
