"""Everything that needs Jupyter."""
