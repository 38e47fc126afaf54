"""Text with simple TeX in it, parsed and laid out once for both renderers."""
