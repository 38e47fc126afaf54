"""The counts, bounds and matrices that an Explorer shows for the selected node."""

import html

from ...geometry.bounding_volumes import bounds
from ...render.explain.display import matrix_html
from ...scene.graph.placements import flatten
from ...scene.nodes.node import Node
from ...scene.statistics import describe_counts
from ...transforms import Array

_ROW_STYLE = "margin-top:3px;line-height:1.4;overflow-wrap:anywhere"


def node_summary_html(node: Node, path: tuple[str, ...], parent_matrix: Array) -> str:
    """Return HTML with a node's path, counts, world bounds and matrices.

    `parent_matrix` is the world matrix of its parent. For the scene itself, `path` is empty and no
    matrices are shown.
    """
    placements = flatten(node, parent_matrix)
    title = "/".join(path) or node.name
    rows = [f"<b>{html.escape(title)}</b>", describe_counts(placements)]

    box = bounds(placements.volumes)
    if box is not None:
        low, high = box
        rows.append(f"world bounds ({_format_point(low)}) to ({_format_point(high)})")
    if path:
        rows.append(f"local {matrix_html(node.local_matrix)}")
        rows.append(f"world {matrix_html(parent_matrix @ node.local_matrix)}")

    contents = "".join(f'<div style="{_ROW_STYLE}">{row}</div>' for row in rows)
    return f'<div class="tex2jax_ignore mathjax_ignore">{contents}</div>'


def _format_point(point: Array) -> str:
    return ", ".join(f"{coordinate:.6g}" for coordinate in point)
