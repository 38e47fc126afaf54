"""From a syntax tree to a typed one, refusing what a browser would."""
