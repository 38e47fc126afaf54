import edits
import numpy as np
import pytest

import vwnotebook as vw
from vwnotebook.drawlist.snapshot import SceneSnapshot
from vwnotebook.query.hit_filter import POINTER, RAYS

SOLID_IMAGE = np.full((2, 2, 4), 255, np.uint8)
HOLED_IMAGE = np.array([[[255, 0, 0, 0], [255, 0, 0, 255]]], np.uint8)
TRIANGLE = np.eye(3), [(0, 1, 2)]
FADING_COLORS = [(1, 0, 0, 1), (1, 0, 0, 0.5), (1, 0, 0, 1)]
SHADER = "void main() { fragColor = vec4(1.0); }"
DECISIONS = "is_visible", "is_opaque", "is_blended", "casts_shadow", "needs_alpha_test"


def decisions(item):
    return {name.split("_")[-1] for name in DECISIONS if getattr(item, name)}


def box(**material):
    return vw.Shape(vw.Box(), vw.Material(**material))


@pytest.mark.parametrize(
    ("make_shape", "expected"),
    [
        (box, "visible opaque shadow"),
        (lambda: box(lit=False), "visible opaque"),
        (lambda: box().update(casts_shadow=False), "visible opaque"),
        (lambda: box(opacity=0.7), "visible blended shadow"),
        (lambda: box(opacity=0.3), "visible blended"),
        (lambda: box(opacity=0), ""),
        (lambda: box(opacity=0, alpha_mode="opaque"), "visible opaque shadow"),
        (lambda: box(opacity=0.3, alpha_mode="mask"), ""),
        (lambda: box(texture=SOLID_IMAGE), "visible opaque shadow"),
        (lambda: box(texture=HOLED_IMAGE), "visible opaque blended shadow test"),
        (lambda: box(texture=HOLED_IMAGE, alpha_mode="mask"), "visible opaque shadow test"),
        (lambda: box(texture=HOLED_IMAGE, alpha_mode="opaque"), "visible opaque shadow"),
        (lambda: vw.Shape(vw.Mesh(*TRIANGLE), vw.Material(texture=HOLED_IMAGE)), "visible opaque shadow"),
        (lambda: vw.Shape(vw.Mesh(*TRIANGLE, colors=FADING_COLORS)), "visible opaque blended shadow test"),
        (lambda: vw.Shape(vw.Mesh(*TRIANGLE, colors=FADING_COLORS), scalars=[1, 2, 3]), "visible opaque shadow"),
        (lambda: vw.Copies(vw.Box(), np.eye(3), colors=FADING_COLORS), "visible opaque blended shadow test"),
        (lambda: vw.Copies(vw.Mesh(*TRIANGLE, colors=FADING_COLORS), np.eye(3), colors="red"), "visible opaque shadow"),
        (lambda: vw.Shape(vw.Box(), vw.PhysicalMaterial(transmission=1)), "visible blended"),
        (lambda: box(opacity=0).update(shader=vw.Shader(SHADER)), "visible opaque blended shadow test"),
    ],
)  # fmt: skip
def test_a_shape_is_given_the_passes_that_its_alpha_calls_for(make_shape, expected):
    (item,) = SceneSnapshot.of(vw.Scene(make_shape())).shapes
    assert decisions(item) == set(expected.split())


def test_each_side_has_its_own_maps_and_decisions():
    shape = box(opacity=0.7).update(back_material=vw.Material(texture=HOLED_IMAGE))
    snapshot = SceneSnapshot.of(vw.Scene(shape))
    front, back = snapshot.unstyled_shapes
    assert (snapshot.textures(front), decisions(front)) == ({}, {"visible", "blended", "shadow"})
    assert list(snapshot.textures(back)) == ["color"]
    assert decisions(back) == {"visible", "opaque", "blended", "test"}


def test_an_edit_of_what_a_shape_uses_decides_for_it_again():
    texture = vw.Texture(SOLID_IMAGE)
    mesh = vw.Mesh(*TRIANGLE)
    view = vw.View(shape := vw.Shape(mesh))

    def state():
        (item,) = view.shot().shapes
        return list(item.maps), item.is_blended

    assert state() == ([], False)
    shape.material.texture = texture
    assert state() == ([], False)
    mesh.uvs = np.eye(3)[:, :2]
    assert state() == (["color"], False)
    texture.image = HOLED_IMAGE
    assert state() == (["color"], True)
    texture.coordinates = "uvs2"
    assert state() == ([], False)
    mesh.colors = FADING_COLORS
    assert state() == ([], True)


def test_a_track_that_fades_vertex_colours_keeps_the_shape_in_the_blend_pass():
    mesh = vw.Mesh(*TRIANGLE, colors=np.ones((3, 4)))
    view = vw.View(scene := vw.Scene(vw.Shape(mesh)))
    assert not view.shot().shapes[0].is_blended
    track = vw.Track(mesh, "colors", [0, 1], [np.ones((3, 4)), np.array(FADING_COLORS)])
    scene.animations.append(vw.Animation(track))
    assert view.shot().shapes[0].is_blended


def test_decisions_that_followed_any_edits_are_those_of_a_fresh_snapshot(rng):
    view = vw.View(scene := vw.Scene())

    def summary(snapshot):
        items = [item for item in snapshot.shapes if item.cut is None]  # Only a view has cuts.
        return [(item.node, list(item.maps), item.gouraud, decisions(item)) for item in items]

    for _ in range(150):
        edits.apply_random_edit(scene, rng)
        assert summary(view.shot()) == summary(SceneSnapshot.of(scene))


def test_the_pointer_and_rays_differ_only_by_their_filters():
    invisible, wireframe = box(opacity=0), box().update(draw_mode="wireframe")
    items = SceneSnapshot.of(vw.Scene(invisible, wireframe)).unstyled_shapes
    assert [item.node for item in items if POINTER.accepts(item)] == [wireframe]
    assert [item.node for item in items if RAYS.accepts(item)] == [invisible]
