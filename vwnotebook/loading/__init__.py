"""Loading a model: reading its file, and then making sure that its first picture shows it."""
