"""Notebooks as web pages with live views. This needs the `publish` extra."""

from .notebooks import publish

__all__ = ["publish"]
