"""Views with more around them: the explorer, the frustum view, the editor and the software view."""
