"""`interact`: a view of what a function returns, with a control for each of its parameters."""
