"""Random scene edits, for tests that compare an incrementally updated view with a fresh render."""

from contextlib import suppress

import inside_scenes
import layered_scenes
import numpy as np
import splat_scenes

import vwnotebook as vw


def _random_node(rng):
    """Return a new group, light or shape at a random position."""
    kind = rng.integers(7)
    if kind < 2:
        node = vw.Group()
    elif kind == 2:
        node = vw.Light(position=(*rng.normal(size=3), rng.integers(2)), scoped=rng.random() < 0.5)
    else:
        geometries = vw.Box(), vw.Cone(slices=5), vw.Box().mesh.copy(), vw.Plane()
        node = vw.Shape(geometries[kind - 3], vw.Material(diffuse=rng.random(3)))
    return node.translate(*rng.normal(size=3))


def _walk(node):
    """Yield a node and its descendants, depth first, once for each place that they have."""
    yield node
    if isinstance(node, vw.Group):
        for child in node:
            yield from _walk(child)


def apply_random_edit(scene, rng):
    """Make one random change somewhere in the scene. A change that does not apply does nothing."""

    def choose(node_class):
        candidates = [node for node in _walk(scene) if isinstance(node, node_class)]
        if not candidates:
            return vw.Shape(vw.Box())
        return candidates[rng.integers(len(candidates))]

    group = choose(vw.Group)
    node = choose(vw.Node)
    shape = choose(vw.Shape)
    shifted_positions = shape.mesh.positions + np.float32(0.1)

    def add_new_node():
        group.add(_random_node(rng))

    def move_first_child_to_end():
        for child in list(group)[:1]:
            group.remove(child).add(child)

    def shift_vertices():
        if isinstance(shape.geometry, vw.Mesh):
            shape.mesh.update(positions=shifted_positions)

    def resize_box():
        if isinstance(shape.geometry, vw.Box):
            shape.geometry.update(size=rng.random() + 1)

    def toggle_light():
        if isinstance(node, vw.Light):
            node.update(on=not node.on)

    def change_scalars():
        heights = shape.mesh.positions[:, 1]
        norm = str(rng.choice(["linear", "log", "symmetric"]))
        scalars = [None, heights > 0, heights + 5, heights + 5][rng.integers(4)]
        shape.update(scalars=scalars, norm=norm, isolines=rng.integers(4), colorbar=False)

    def change_look():
        look = str(rng.choice(["auto", "studio", "paper", "plain"]))
        ground = [None, False, "shadow", "grid"][rng.integers(4)]
        scene.update(look=look, ground=ground, ambient_occlusion=[None, True][rng.integers(2)])

    def change_point_radius():
        shape.update(draw_mode="points", point_radius=[None, 0.15][rng.integers(2)])

    def change_cut():
        planes = [(*rng.normal(size=3), 0.5)][: rng.integers(2)]
        scene.update(clip_planes=planes, caps=[None, True, False][rng.integers(3)])

    def use_cells():
        positions, tetrahedra = inside_scenes.tetrahedral_grid(1)
        shape.geometry = vw.Mesh(positions, tetrahedra=tetrahedra)

    def change_level():
        if not isinstance(shape.geometry, vw.Isosurface):
            shape.geometry = vw.Isosurface(inside_scenes.torus, resolution=8)
        shape.geometry.level = rng.uniform(0, 0.1)

    def change_color():
        name = "diffuse" if isinstance(shape.material, vw.Material) else "base_color"
        setattr(shape.material, name, rng.random(3))

    def change_splats():
        splats = choose(vw.Splats)
        cloud = splat_scenes.cloud(rng.integers(1, 30), rng.integers(99))
        if isinstance(splats, vw.Splats):
            names = "positions", "scales", "rotations", "opacities", "colors"
            splats.update(**{name: getattr(cloud, name) for name in names})
        else:
            group.add(cloud)

    def change_variant():
        options = [*layered_scenes.LAYERS.values(), {"transmission": 1, "thickness": 1}]
        material = vw.PhysicalMaterial(**options[rng.integers(len(options))])
        shape.variants = {"other": material}
        scene.variant = [None, "other"][rng.integers(2)]

    changes = [add_new_node] * 5  # Adding is the likeliest change, so that the scene grows.
    changes += [
        lambda: group.add(node),
        lambda: group.remove(*list(group)[:1]),
        move_first_child_to_end,
        lambda: node.rotate(rng.uniform(0, 90), rng.normal(size=3)),
        lambda: node.update(visible=node is scene or not node.visible),
        lambda: shape.update(geometry=choose(vw.Shape).geometry),
        lambda: shape.update(material=choose(vw.Shape).material),
        lambda: shape.update(draw_mode=str(rng.choice(["solid", "wireframe", "points"]))),
        change_color,
        lambda: shape.update(edge_angle=rng.uniform(0, 100), outline=not shape.outline),
        change_scalars,
        change_look,
        change_cut,
        use_cells,
        change_level,
        change_splats,
        change_variant,
        change_point_radius,
        shift_vertices,
        resize_box,
        toggle_light,
    ]
    change = changes[rng.integers(len(changes))]
    with suppress(ValueError):  # A group refuses a cycle, and a child that it already has.
        change()
