"""The scripts that child_process.py runs. They import nothing of this package."""
