"""The code that the writers of all file formats share."""
