import edits
import numpy as np
import pytest

import vwnotebook as vw
from vwnotebook.drawlist.records import MATERIAL, TABLES


def test_a_view_that_followed_any_edits_draws_as_a_fresh_render_does(rng):
    scene, camera = vw.Scene(background="black"), vw.Camera((3, 4, 9))
    view = vw.View(scene, camera, size=(48, 36))
    for _ in range(40):
        for _ in range(rng.integers(1, 6)):
            edits.edit(scene, rng)
        assert (view.snapshot().color == vw.render(scene, camera, (48, 36)).color).all()


def test_the_tables_let_go_of_all_that_leaves_the_scene(rng):
    view = vw.View(scene := vw.Scene())
    empty = {name: len(table) for name, table in view.draw_list.tables.items()}
    for _ in range(100):
        edits.edit(scene, rng)
        assert view.draw_list.tree.count
    scene.remove(*scene)
    assert {name: len(table) for name, table in view.draw_list.tables.items()} == empty


def test_a_shot_stays_as_it_was_taken():
    view = vw.View(shape := vw.Shape(vw.Box(), vw.Material(shininess=7)))
    shot = view.shot()
    shape.translate(5, 0, 0).update(geometry=vw.Sphere()).material.shininess = 9
    view.snapshot((4, 4))
    (drawn,) = shot.shapes
    assert (shot.material(drawn, "shininess"), len(drawn.mesh_data.triangles)) == (7, 12)
    assert (shot.placements.matrices[drawn.placement] == np.eye(4)).all()


@pytest.mark.parametrize("record", TABLES.values(), ids=TABLES)
def test_columns_do_not_overlap_and_vectors_do_not_straddle_a_vec4(record):
    taken = [i for place in record.slices.values() for i in range(place.start, place.stop)]
    assert len(set(taken)) == len(taken)
    for place in (record.slices[column.name] for column in record.columns if column.in_glsl):
        assert place.start // 4 == (place.stop - 1) // 4


@pytest.mark.parametrize("kind", [vw.Material, vw.PhysicalMaterial])
def test_every_field_of_a_material_reaches_its_row(kind):
    others = {"texture_mode": "diffuse", "lit": False, "alpha_mode": "mask", "blend_opacity": True}
    for name in set(kind.class_trait_names()) - {"name", "texture_wrap", "texture_filter"}:
        value = 0.3 if isinstance(getattr(kind(), name), int | float) else "teal"
        value = (
            np.zeros((1, 1, 3)) if name.endswith(("map", "texture")) else others.get(name, value)
        )
        common = (
            {"alpha_mode": "mask", "opacity": 0.6}
            if name in ("alpha_cutoff", "blend_opacity")
            else {}
        )
        shapes = [vw.Shape(vw.Box(), kind(**common | fields)) for fields in ({}, {name: value})]
        plain, changed = vw.View(vw.Scene(*shapes)).shot().material_rows
        assert len(plain) == MATERIAL.width
        assert (plain != changed).any(), name
