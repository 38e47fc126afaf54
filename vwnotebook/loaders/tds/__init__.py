"""Autodesk 3DS."""
