"""Where colour bars stand in a picture."""

COLORBAR_LAYOUT = {
    "margin": 12,
    "width": 12,  # of the strip of colours
    "column": 84,  # the width of a bar with its labels
    "font": 11,
    "tallest": 220,  # the greatest height of a bar
    "smallest": 150,  # the least width and height of a picture that gets bars
}
"""Sizes in pixels."""
