"""Questions about what a ray or a pointer hits."""
