"""Geologists and people who segment models have a name for each face, not a number. As `scalars`, each name gets a
colour of its own, and faces of one name get the same."""

import sys
from pathlib import Path

import numpy as np

import vwnotebook as vw

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))
import look


def colours(values, **fields):
    """The colour of each of a row of unlit squares, which have one value each."""
    n = len(values)
    corners = [(i + x, y, 0) for i in range(n) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
    mesh = vw.Mesh(corners, np.arange(4 * n).reshape(n, 4))
    shape = vw.Shape(mesh, vw.Material(lit=False), scalars=values, colorbar=False, **fields)
    view = look.View(vw.Scene(shape), (n / 2, 0.5, 0), n + 1, (0, 0, 1))
    return np.array([view.rgb[view.around((i + 0.5, 0.5, 0), 0)].ravel() for i in range(n)], int)


with look.part("names of faces"):
    names = ["clay", "sand", "clay", "chalk", "gravel", "sand"]
    got = colours(names)
    apart = np.abs(got[:, None] - got[None]).max(2)
    same = np.equal.outer(np.array(names, str), np.array(names, str))
    look.expect(
        (apart[same] <= 2).all() and (apart[~same] > 20).all(),
        "a colour for each name",
        got.tolist(),
    )
look.finish()
