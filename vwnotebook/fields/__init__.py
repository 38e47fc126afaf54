"""Objects whose fields are checked on assignment and announce their changes."""
