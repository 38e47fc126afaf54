"""Why a pixel has its colour."""
