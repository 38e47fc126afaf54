"""Random edits of every kind, for tests that compare what followed a scene with a fresh look."""

from contextlib import suppress

import numpy as np

import vwnotebook as vw


def new_node(rng):
    kind = rng.integers(7)
    if kind < 2:
        node = vw.Group()
    elif kind == 2:
        node = vw.Light(position=(*rng.normal(size=3), rng.integers(2)), scoped=rng.random() < 0.5)
    else:
        geometry = (vw.Box(), vw.Cone(slices=5), vw.Box().mesh.copy(), vw.Plane())[kind - 3]
        node = vw.Shape(geometry, vw.Material(diffuse=rng.random(3)))
    return node.translate(*rng.normal(size=3))


def everything(group):
    return [group, *(n for c in group for n in (everything(c) if isinstance(c, vw.Group) else [c]))]


def edit(scene, rng):
    """Make one change somewhere in the scene."""

    def pick(kind=vw.Node):
        found = [node for node in everything(scene) if isinstance(node, kind)]
        return found[rng.integers(len(found))] if found else vw.Shape(vw.Box())

    group, node, shape = pick(vw.Group), pick(), pick(vw.Shape)
    moved = shape.mesh.positions + np.float32(0.1)
    changes = [
        *[lambda: group.add(new_node(rng))] * 4,
        lambda: group.add(node),
        lambda: group.remove(*list(group)[:1]),
        lambda: [group.remove(child).add(child) for child in list(group)[:1]],
        lambda: node.rotate(rng.uniform(0, 90), rng.normal(size=3)),
        lambda: node.update(visible=node is scene or not node.visible),
        lambda: shape.update(geometry=pick(vw.Shape).geometry),
        lambda: shape.update(material=pick(vw.Shape).material),
        lambda: shape.update(draw_mode=str(rng.choice(["solid", "wireframe", "points"]))),
        lambda: shape.material.update(diffuse=rng.random(3)),
        lambda: isinstance(shape.geometry, vw.Mesh) and shape.mesh.update(positions=moved),
        lambda: isinstance(shape.geometry, vw.Box) and shape.geometry.update(size=rng.random() + 1),
        lambda: isinstance(node, vw.Light) and node.update(on=not node.on),
    ]
    with suppress(ValueError):  # a cycle, or a second place in one group
        changes[rng.integers(len(changes))]()
