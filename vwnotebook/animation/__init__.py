"""Fields that change with time: tracks, and the animations that play them."""
