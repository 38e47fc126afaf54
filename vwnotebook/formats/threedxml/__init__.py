"""Dassault Systèmes' 3DXML."""
