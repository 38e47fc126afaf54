"""When and how state leaves for the browser."""
