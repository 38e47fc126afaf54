"""Placements from a draw list's tables. `scene.placements.flatten` reads nodes that have none."""

from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from ..scene.graph.placements import Placements
from ..scene.nodes.shape import Shape
from ..scene.nodes.skinning import posed
from ..transforms import Array
from .placement_tree import PlacementTree
from .tables import Table


def flattened(
    tree: PlacementTree,
    tables: Mapping[str, Table],
    rigged: Collection[Shape],
    *,
    with_hidden: bool = False,
) -> tuple[Placements, list[int]]:
    """The placements in the order that they are drawn, and the row of each."""
    nodes, shapes = tables["nodes"], tables["shapes"]
    rows, parents, depths = tree.depth_first(with_hidden | (nodes["visible"][tree["node"]] > 0))
    own = tree["node"][rows]
    things = list(map(nodes.things.__getitem__, own.tolist()))
    matrices = np.insert(nodes["local_matrix"][own].reshape(-1, 3, 4), 3, (0, 0, 0, 1), axis=1)
    item = np.flatnonzero(nodes["shape"][own] >= 0)
    its_shape = nodes["shape"][own[item]].astype(int)
    its_surface = tables["geometries"]["surface"][shapes["geometry"][its_shape].astype(int)]
    meshes = _linked(tables["surfaces"], its_surface, item)
    if rigged:
        meshes |= {i: posed(things[i], s) for i, s in meshes.items() if things[i] in rigged}
    placed = Placements(things, parents, depths, matrices, meshes)
    placed.instanced = _linked(tables["layouts"], shapes["layout"][its_shape], item)
    placed.captions = _linked(tables["captions"], nodes["captions"][own], np.arange(len(own)))
    return placed, rows


def _linked(table: Table, rows: Array, placements: Array) -> dict[int, Any]:
    """What each placement links to, if anything."""
    things = map(table.things.__getitem__, rows[rows >= 0].astype(int).tolist())
    return dict(zip(placements[rows >= 0].tolist(), things))
