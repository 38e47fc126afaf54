"""The links between nodes, their messages, and the graph flattened into placements."""
