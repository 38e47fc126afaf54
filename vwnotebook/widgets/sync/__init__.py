"""When and how the widgets' state is sent to the browser."""
