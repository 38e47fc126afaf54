"""Keyframe animation: tracks that change fields with time, and animations that play them."""
