"""Copies, arrows, wide lines, round points, labels and text."""

import copy

import numpy as np
import pytest
from measures import agreement, area, foreground_mask
from PIL import Image, ImageDraw

import vwnotebook as vw
from vwnotebook import transforms
from vwnotebook.render.passes.captions import load_font

# In a picture that is 100 pixels high, this camera shows each unit as one pixel.
FLAT = vw.Camera(projection="orthographic", fovy=90, eye=(0, 0, 50))


def covered_pixels(node):
    return vw.render(node, FLAT, (100, 100)).depth < 1


def test_copies_look_as_separate_shapes_do(rng):
    positions, scales, rotations = rng.normal(size=(3, 9, 3)) * np.reshape([2, 1, 90], (3, 1, 1))
    colors = rng.random((9, 3))
    style = {"cull_back_faces": True, "edges": "white"}
    cone = vw.Cone(slices=7)
    copies = vw.Copies(cone, positions, scales=scales, rotations=rotations, colors=colors, **style)
    shapes = vw.Scene(
        *(
            vw.Shape(cone, color, translation=position, scaling=scale, rotation=rotation, **style)
            for position, scale, rotation, color in zip(positions, scales, rotations, colors)
        ),
        background="black",
    )
    assert np.allclose(copies.bounds, shapes.bounds, atol=1e-5)
    size = (120, 90)
    camera = vw.Camera().frame(shapes)
    matrices = [shape.local_matrix for shape in shapes]
    by_matrix = vw.Copies(cone, matrices=matrices, colors=colors, **style)
    for variant in copies, by_matrix, copy.deepcopy(copies), copies.copy():
        picture = vw.render(vw.Scene(variant, background="black"), camera, size).color
        assert agreement(picture, vw.render(shapes, camera, size).color) > 0.995
    assert area(vw.Shape(copies.merged())) == pytest.approx(area(shapes), rel=1e-4)
    assert vw.to_trimesh(copies).area == pytest.approx(area(shapes), rel=1e-4)

    copies_view = vw.View(copies, camera, size=size)
    shapes_view = vw.View(shapes, camera, size=size)
    for y, x in rng.permutation(
        np.argwhere(foreground_mask(vw.render(shapes, camera, size).color))
    )[:5]:
        on_copy, on_shape = copies_view.click(x, y), shapes_view.click(x, y)
        assert (on_copy.face, on_copy.vertex) == (on_shape.face, on_shape.vertex)
        if on_shape.node:
            assert list(shapes)[on_copy.index] is on_shape.node
            assert copies_view.explain(x, y).index == on_copy.index
            assert np.allclose(on_copy.point, on_shape.point, atol=1e-3)
            assert np.allclose(on_copy.normal, on_shape.normal, atol=1e-3)


@pytest.mark.usefixtures("plain_look")
def test_many_copies_keep_their_numbers_and_values_across_gaps():
    positions = np.column_stack([np.arange(40_000) * 4.0 - 159_990, np.zeros(40_000)])
    positions[5] = np.nan
    copies = vw.Copies(vw.Box(), positions, scalars=np.arange(40_000) * 2, limits=(0, 1))
    view = vw.View(copies, FLAT, size=(100, 100))
    event = view.click(56, 50)
    assert (event.index, event.value) == (39_999, 79_998)
    assert view.snapshot().color[50, 56, :3].tolist() == [253, 231, 37]
    copies.positions = positions[:0]
    assert copies.bounds is None and "40000 scalars for 0 copies" in view.snapshot().notes[0]


def test_copies_at_map_coordinates_stay_apart():
    copies = vw.Copies(vw.Box(0.01), [(512345.01, 5412345.0, 0), (512345.04, 5412345.0, 0)])
    assert np.ptp(copies.bounds[:, 0]) == pytest.approx(0.04, abs=1e-6)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"scales": [1, 2]}, "3 positions, 2 scales"),
        ({"colors": ["red", "blue"]}, "2 colors"),
        ({"scalars": [1, 2]}, "2 scalars for 3 copies"),
        ({"rotations": np.zeros((3, 4))}, r"\(n, 3\) or \(n, 3, 3\)"),
        ({"matrices": np.ones((3, 4, 4))}, "last row"),
    ],
)
def test_arrays_that_do_not_fit_are_refused(fields, message):
    copies = vw.Copies(vw.Box(), np.eye(3))
    with pytest.raises(ValueError, match=message):
        copies.update(**fields)
    assert copies.count == 3


def test_an_arrow_runs_from_its_origin_to_its_tip(rng):
    origins, vectors = rng.normal(size=(2, 4, 3))
    vectors[3] = 0
    arrows = vw.Arrows(origins, vectors)
    for scale in 1, 0.5 / np.linalg.norm(vectors, axis=1).max():
        points = arrows.merged().positions.reshape(3, -1, 3) - origins[:3, None]
        along = np.einsum("nij,nj->ni", points, vectors[:3]) / (vectors[:3] ** 2).sum(1)[:, None]
        assert np.allclose([along.min(1), along.max(1) - scale], 0, atol=1e-5)
        arrows.length = 0.5
    assert vw.to_trimesh(arrows).volume > 0


def test_keywords_for_a_model_leave_its_arrows_and_lines_alone():
    arrows = vw.Arrows((0, 0, 0), np.eye(3), "red")
    line = vw.Polyline(np.eye(3))
    view = vw.show(np.eye(3), [0, 1, 2], arrows, line, scalars=[1, 2, 3], color="tan", line_width=5)
    assert (arrows.scalars, arrows.material.diffuse, line.line_width) == (None, (1, 0, 0, 1), 5)
    assert view.scene.shapes()[0].scalars is not None
    assert vw.show(arrows, scalars=[1, 2, 3]) and arrows.scalars is not None


def test_a_wide_line_covers_what_is_within_half_its_width(rng):
    start, end = rng.uniform(-70, 70, (2, 2))
    width = rng.uniform(1.5, 20)
    points = np.stack(np.meshgrid(np.arange(100) - 49.5, 49.5 - np.arange(100)), -1)
    direction = end - start
    along = ((points - start) @ direction / (direction @ direction)).clip(0, 1)
    near = np.linalg.norm(points - start - along[..., None] * direction, axis=-1) <= width / 2
    assert (covered_pixels(vw.Polyline([start, end], line_width=width)) != near).sum() <= 1
    dot = vw.Shape(vw.Mesh([start / 2]), point_size=width)
    assert (covered_pixels(dot) == (np.linalg.norm(points - start / 2, axis=-1) <= width / 2)).all()
    assert (covered_pixels(dot) == (vw.pipeline.draw(dot, FLAT, (100, 100)).depth < 1)).all()
    assert covered_pixels(dot.update(point_size=0.1)).any()


def test_a_polyline_is_live_and_may_be_closed_or_broken():
    line = vw.Polyline([(-20, 0.5), (20, 0.5), (20, 30)], line_width=1)
    lines = line.mesh.lines
    before = covered_pixels(line).sum()
    line.points = line.points * 0.5
    assert line.mesh.lines is lines and covered_pixels(line).sum() < before
    assert len(line.update(closed=True).mesh.lines) == 3
    line.points = np.add([(0, 0), (9, 0), (np.nan, 0), (0, 9)], 0.5)
    assert covered_pixels(line).sum() == 19
    assert not covered_pixels(line.update(points=[])).any()


@pytest.mark.usefixtures("plain_look")
def test_a_label_has_one_size_wherever_it_is_and_explain_knows_of_it():
    label = vw.Label("κ₁ → θ", (0, 0, -3), color="red", size=30)
    view = vw.View(vw.Scene(label, vw.Shape(vw.Box(), "black")), vw.Camera(), size=(200, 100))

    def text_pixels():
        return view.snapshot().color[..., 0] > 200

    far = text_pixels()
    assert far.sum() > 200 and "κ₁ → θ" in view.explain(100, 50).causes[0]
    label.position = (0, 0, 4)
    assert (text_pixels() == far).all() and label.translation == (0, 0, 4)
    label.side = "above"
    assert not text_pixels()[50:].any()
    label.position = (0, 0, 6)
    assert not text_pixels().any()
    glyphs = [vw.render(vw.Label(letter, size=30), FLAT, (60, 60)).color for letter in "κ一二"]
    assert (glyphs[0] != glyphs[1]).any() and (glyphs[1] == glyphs[2]).all()


def test_axes_and_boxes_can_be_labelled():
    def texts(*nodes):
        view = vw.View(vw.Scene(*nodes), vw.Camera((9, 9, 9)))
        return [caption.text for caption, _, _ in view.shot().captions]

    assert texts(vw.helpers.Axes(labels=True), vw.helpers.Axes()) == ["x", "y", "z"]
    floor = vw.Shape(vw.Plane(2))
    box = vw.helpers.BoundingBox(floor, labels=("u", "v", "w"))
    ticks = ["-1.0", "-0.5", "0.0", "0.5", "1.0"]
    assert texts(box) == [*ticks, "u", *ticks, "w"]
    floor.translate(1, 0, 0)
    assert texts(box)[:2] == ["0.0", "0.5"]


def test_text_has_the_fonts_outlines_with_their_holes():
    for letter in "B%θéi∂Ж":
        image = Image.new("L", (400, 400))
        ImageDraw.Draw(image).text((40, 320), letter, 255, load_font(280), "ls")
        shape = vw.Shape(vw.Text(letter, size=70), cull_back_faces=True).translate(-40, -30, 0)
        assert (covered_pixels(shape) != (np.asarray(image.reduce(4)) > 127)).mean() < 0.02
    box = vw.Shape(vw.Text("H\nHHH", justify="right", align="top", spacing=2)).bounds
    assert np.allclose(box[:, :2], [(-2.16, -2.76), (-0.1, -0.03)], atol=0.01)
    assert vw.Shape(vw.Text(" ")).bounds is None


def test_a_dragged_point_stays_under_the_pointer(rng):
    shape = vw.Shape(vw.Box())
    handle = vw.Group(shape, draggable=True)
    above = vw.Group(handle, local_matrix=transforms.euler(*rng.uniform(0, 90, 3))).scale(1, 2, 0.7)
    projection = str(rng.choice(["perspective", "orthographic"]))
    view = vw.View(vw.Scene(above), vw.Camera((4, 5, 9), projection=projection), size=(200, 100))
    events = []
    view.on_drag(events.append)
    before = view.click(100, 50)
    end = tuple(rng.integers(10, 90, 2))
    last_event = view.drag((100, 50), end, steps=2)
    assert [event.type for event in events] == ["start", "move", "move", "end"]
    assert (last_event.node, last_event.shape) == (handle, shape)
    assert (last_event.start, last_event.face) == (before.point, before.face)
    assert np.allclose(view.click(*end).point, last_event.point, atol=1e-4)


def test_a_drag_of_anything_else_orbits_unless_a_handler_wants_it():
    shape = vw.Shape(vw.Box())
    view = vw.View(shape, vw.Camera(), size=(100, 100))
    assert view.drag((50, 50), (40, 60)).node is None
    assert (view.camera.azimuth, view.camera.elevation) == pytest.approx((4.01, 4.01), abs=0.01)
    view.on_drag(lambda event: None)
    assert view.drag((50, 50), (40, 60)).node is shape and shape.translation == (0, 0, 0)
    view.scene.add(vw.Group(draggable=True))
    assert view.drag((50, 50), (40, 60)).node is None


def test_copies_of_a_far_off_mesh_keep_its_shape_and_its_polygons():
    square = vw.Mesh(np.add([(0, 0), (1, 0), (1, 1), (0, 1)], (5e6, 4e7)), [(0, 1, 2, 3)])
    copies = vw.Copies(square, [(0, 0, 0), (0, 3, 0)])
    assert copies.bounds[:, 1].tolist() == [4e7, 4e7 + 4]
    assert copies.merged().faces.shape == (2, 4) and area(vw.Shape(copies.merged())) == 2


def test_vector_scalars_are_per_copy_even_if_the_mesh_has_as_many_vertices():
    copies = vw.Copies(vw.Box(), np.zeros((8, 3)), scalars=np.tile((0, 3, 4), (8, 1)))
    assert vw.View(copies).click(320, 240).value == 5
    copies.update(positions=np.full((8, 3), np.nan))
    assert not vw.to_trimesh(copies).geometry
    assert vw.Copies(vw.Box(), np.empty((0, 3)), colors=[]).count == 0


def test_lines_are_not_in_the_way_of_a_drag():
    ball = vw.Shape(vw.Sphere(0.2), draggable=True)
    view = vw.View(vw.Scene(ball, vw.Polyline([(-1, 0, 1), (1, 0, 1)], line_width=5)), vw.Camera())
    assert view.drag((320, 240), (400, 240)).node is ball


def test_a_2d_drawing_is_seen_face_on():
    assert vw.View(vw.Polyline([(0, 0), (1, 2)])).camera.azimuth == 0
