"""The draw list follows edits to a scene, and its tables hold what the renderers need."""

import gc
import weakref

import edits
import numpy as np
import pytest

import vwnotebook as vw
from vwnotebook.drawlist.records import MATERIAL, TABLES


def test_a_view_that_followed_any_edits_draws_as_a_fresh_render_does(rng):
    scene = vw.Scene(background="black")
    camera = vw.Camera((3, 4, 9))
    view = vw.View(scene, camera, size=(48, 36))
    for _ in range(40):
        for _ in range(rng.integers(1, 6)):
            edits.apply_random_edit(scene, rng)
        assert (view.snapshot().color == vw.render(scene, camera, (48, 36)).color).all()


def test_the_tables_release_the_rows_of_removed_nodes(rng):
    scene = vw.Scene()
    view = vw.View(scene)
    initial_lengths = {name: len(table) for name, table in view.draw_list.tables.items()}
    for _ in range(100):
        edits.apply_random_edit(scene, rng)
        assert view.draw_list.tree.count
    scene.remove(*scene)
    assert {name: len(table) for name, table in view.draw_list.tables.items()} == initial_lengths


def test_a_render_view_is_unchanged_by_later_edits():
    shape = vw.Shape(vw.Box(), vw.Material(shininess=7))
    view = vw.View(shape)
    render_view = view.shot()
    shape.translate(5, 0, 0).update(geometry=vw.Sphere()).material.shininess = 9
    view.snapshot((4, 4))
    (draw_item,) = render_view.shapes
    assert (
        render_view.material_value(draw_item, "shininess"),
        len(draw_item.mesh_data.triangles),
    ) == (
        7,
        12,
    )
    assert (render_view.placements.matrices[draw_item.placement] == np.eye(4)).all()


@pytest.mark.parametrize("record", TABLES.values(), ids=TABLES)
def test_columns_do_not_overlap_and_vectors_do_not_straddle_a_vec4(record):
    used_indices = [i for span in record.slices.values() for i in range(span.start, span.stop)]
    assert len(set(used_indices)) == len(used_indices)
    for span in (record.slices[column.name] for column in record.columns if column.in_glsl):
        assert span.start // 4 == (span.stop - 1) // 4


@pytest.mark.parametrize("material_class", [vw.Material, vw.PhysicalMaterial])
def test_every_field_of_a_material_reaches_its_row(material_class):
    names = set(material_class.class_trait_names()) - {"name", "texture_wrap", "texture_filter"}
    for name in names:
        base_fields = {}
        if name in ("alpha_cutoff", "blend_opacity"):  # These matter only for a masked material.
            base_fields = {"alpha_mode": "mask", "opacity": 0.6}
        changed_fields = base_fields | {name: non_default_value(material_class, name)}
        scene = vw.Scene(
            vw.Shape(vw.Box(), material_class(**base_fields)),
            vw.Shape(vw.Box(), material_class(**changed_fields)),
        )
        base_row, changed_row = vw.View(scene).shot().material_rows
        assert len(base_row) == MATERIAL.width
        assert (base_row != changed_row).any(), name


def non_default_value(material_class, name):
    """Return a valid value for a material's field that differs from its default."""
    choices = {"texture_mode": "diffuse", "lit": False, "alpha_mode": "mask", "blend_opacity": True}
    if name in choices:
        return choices[name]
    if name.endswith(("map", "texture")):
        return np.zeros((1, 1, 3))
    if isinstance(getattr(material_class(), name), int | float):
        return 1.8 if name.endswith("ior") else 0.3
    return "teal"


def test_colour_bars_are_in_draw_order_even_where_a_row_is_reused():
    def with_bar(title):
        return vw.Shape(vw.Mesh(np.eye(3)), scalars=[1, 2, 3], colorbar=title)

    scene = vw.Scene(first := vw.Shape(vw.Box()), *map(with_bar, "abc"))
    view = vw.View(scene)
    scene.remove(first)
    view.shot()
    scene.add(with_bar("d"))
    assert [bar.title for bar in view.shot().colorbars] == ["a", "b", "c"]


def test_a_note_on_a_track_follows_the_name_of_its_target():
    shape = vw.Shape(vw.Box(), name="old")
    track = vw.Track(shape, "rotation", [0, 1], [(0, 0, 0), (0, 270, 0)])
    view = vw.View(vw.Scene(shape, animations=[vw.Animation(track)]))
    assert "'old'" in view.shot().notes[0]
    shape.name = "new"
    assert "'new'" in view.shot().notes[0]


@pytest.mark.parametrize("use", ["save", "cast_rays"])
def test_saving_or_casting_rays_does_not_keep_a_large_scene_alive(use, tmp_path):
    scene = vw.Scene(*(vw.Shape(vw.Box()) for _ in range(250)))
    arguments = [tmp_path / "a.stl"] if use == "save" else [(0, 0, 5), (0, 0, -1)]
    reference = weakref.ref(scene)
    gc.disable()
    try:
        getattr(vw, use)(scene, *arguments)
        del scene
        assert reference() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("wrap", [lambda node: node, vw.Group, vw.Scene])
def test_cached_rays_follow_each_edit(wrap):
    box = vw.Box()
    subject = wrap(shape := vw.Shape(box))

    def hit(target=subject):
        return vw.cast_rays(target, (0, 0, 9), (0, 0, -1))

    first = hit().distance
    assert (hit().distance, hit().shape) == (first, shape)
    shape.translate(0, 0, 1)
    assert hit().distance == pytest.approx(first - 1)
    shape.visible = False
    assert hit().shape is None
    assert hit(box).shape.geometry is hit(box).shape.geometry is box
