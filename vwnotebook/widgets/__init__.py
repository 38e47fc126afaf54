"""The widgets: everything in the package that needs Jupyter."""
