"""Measures the studio look: its time beside the plain look's, and its quality on public models."""

import json
import timeit
from pathlib import Path

import models
import numpy as np

import vwnotebook as vw

SHARED = Path(__file__).parent.parent.parent / "shared"
SIZE = 320, 240
MAX_CLIPPED_SHARE, MAX_LOST_SHARE = 0.03, 0.15
LOST_LEVELS = 20  # A pixel this close to the background in every channel is lost in it.
PIXEL_COUNT, RAY_COUNT = 300, 128
MIN_TRIANGLES, MIN_SPREAD = 300, 0.05  # Simpler or more convex models have no occlusion to compare.


def unlit_scenes():
    """Yield each public model that gets the studio look by default."""
    paths = {
        folder / entry["file"]
        for folder in (SHARED / "corpus", SHARED / "looks")
        for entry in json.loads((folder / "expected.json").read_text())
    }
    for path in sorted(paths):
        try:
            scene = vw.load(path)
        except vw.LoadError:  # Some of the files are broken on purpose.
            continue
        if scene.bounds is not None and vw.View(scene).shot().look.is_studio:
            yield scene


def is_readable(scene):
    """Return whether few of a model's pixels are clipped, and few are lost in the background."""
    view = vw.View(scene, size=SIZE)
    frame = view.snapshot()
    colors = frame.color[frame.depth < 1][:, :3].astype(int)
    if not len(colors):
        return True
    background = 255 * np.array(view.shot().background[:3])
    clipped_share = np.mean(colors.max(1) >= 254)
    lost_share = np.mean(np.abs(colors - background).max(1) <= LOST_LEVELS)
    return clipped_share < MAX_CLIPPED_SHARE and lost_share < MAX_LOST_SHARE


def occlusion_correlation(scene):
    """Return the correlation of `Frame.occlusion` with traced rays, or None if there is too little."""
    if sum(len(shape.mesh.triangles) for shape in scene.shapes()) < MIN_TRIANGLES:
        return None
    rng = np.random.default_rng(0)
    view = vw.View(scene, size=SIZE)
    frame = view.snapshot()
    rows, columns = rng.permutation(np.argwhere(frame.depth < 1))[:PIXEL_COUNT].T
    origins, directions = (
        rays[rows, columns] for rays in np.broadcast_arrays(*view.camera.rays(SIZE))
    )
    hits = vw.cast_rays(scene, origins, directions)
    is_hit = np.isfinite(hits.distance)
    if is_hit.sum() < PIXEL_COUNT / 3:
        return None

    facing = -np.sign(np.sum(hits.normal * directions, axis=1, keepdims=True))
    normals = (hits.normal * facing)[is_hit]
    starts = hits.point[is_hit] + 1e-3 * np.linalg.norm(np.ptp(scene.bounds, axis=0)) * normals
    # A normal plus a random unit vector is distributed by its cosine.
    offsets = rng.normal(size=(len(normals), RAY_COUNT, 3))
    offsets /= np.linalg.norm(offsets, axis=2, keepdims=True)
    bounces = vw.cast_rays(scene, starts[:, None], normals[:, None] + offsets)
    openness = np.isinf(bounces.distance).mean(axis=1)
    if openness.std() < MIN_SPREAD:
        return None
    return np.nan_to_num(np.corrcoef(frame.occlusion[rows, columns][is_hit], openness)[0, 1])


def _time_row(title, thing):
    def best_seconds(**options):
        return min(timeit.repeat(lambda: vw.render(thing, **options), number=1, repeat=5))

    studio = best_seconds()
    antialiased, aliased = (best_seconds(look="plain", antialias=on) for on in (True, False))
    ratios = f"{studio / antialiased:.1f}x the plain look, or {studio / aliased:.1f}x without"
    return [f"a picture of {title}", f"{studio:.3f} s: {ratios} its antialiasing"]


def table():
    """Yield the table's header and rows, as lists of text."""
    yield ["measure", "the studio look"]
    positions, _, normals, quads = models.sheet(1_000_000)
    yield _time_row("a box", vw.Box())
    yield _time_row("the sample car", vw.load(vw.sample("car.obj")))
    sheet = vw.Mesh(positions, models.triangulate(quads), normals=normals)
    yield _time_row("a million triangles", sheet)

    scenes = list(unlit_scenes())
    yield ["readable models", f"{sum(map(is_readable, scenes))} of {len(scenes)}"]
    correlations = np.array([r for r in map(occlusion_correlation, scenes) if r is not None])
    good_count = f"0.7 or more for {np.sum(correlations >= 0.7)} of {len(correlations)} models"
    yield ["occlusion against traced rays", f"median {np.median(correlations):.2f}; {good_count}"]
