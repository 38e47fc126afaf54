"""Creases, outlines and isolines, as they are drawn."""

import numpy as np
import pytest

import vwnotebook as vw

UNLIT = {"diffuse": "red", "lit": False}
SIZE = 200, 200


def picture(shape, camera=None):
    scene = vw.Scene(shape.copy(), background="blue", look="plain")
    return vw.render(scene, camera or vw.Camera((2, 3, 5)), size=SIZE).color[..., :3]


def line_mask(shape, camera=None):
    """Return where a picture has the dark colour that lines have by default."""
    return (picture(shape, camera) < 40).all(-1)


def line_count(shape):
    return sum(len(item.mesh_data.lines) for item in vw.View(shape).shot().edges)


def soup(geometry):
    """Return the (n, 3, 3) corners of a geometry's triangles."""
    return geometry.mesh.positions[geometry.mesh.triangles]


def from_soup(corners, **fields):
    mesh = vw.Mesh(corners.reshape(-1, 3), np.arange(corners.size // 3))
    return vw.Shape(mesh, vw.Material(**UNLIT), **fields)


def test_separate_triangles_show_the_edges_of_the_part_whatever_their_winding():
    corners = soup(vw.Box())
    expected = line_mask(vw.Shape(vw.Box(), vw.Material(**UNLIT), edges=True))
    corners[::3] = corners[::3, ::-1]
    assert (line_mask(from_soup(corners, edge_angle=30)) != expected).sum() < 10
    assert line_count(from_soup(np.concatenate([corners, corners[:, ::-1]]), edge_angle=30)) == 12


@pytest.mark.parametrize(("angle", "count"), [(0, 36), (29, 36), (30, 24), (120, 12), (180, 12)])
def test_creases_are_sharper_than_the_angle_or_are_boundaries(angle, count):
    assert line_count(vw.Shape(vw.Cylinder(slices=12, top=False), edge_angle=angle)) == count


def test_a_seam_that_differs_only_by_rounding_is_no_boundary():
    u, v = np.meshgrid(np.linspace(0, 2 * np.pi, 41), np.linspace(0, np.pi, 21))
    ball = vw.Mesh.grid(np.cos(u) * np.sin(v), np.sin(u) * np.sin(v), np.cos(v))
    assert line_count(vw.Shape(ball, edge_angle=30)) == 0


def test_an_angle_turns_edges_on_unless_they_are_given_too():
    assert (vw.render(vw.Box(), edge_angle=30).color != vw.render(vw.Box()).color).any()
    assert vw.Shape(vw.Box(), edge_angle=30, edges=False).edges is False
    assert vw.Shape(vw.Box(), edges="red").update(edge_angle=30).edges == (1, 0, 0, 1)


@pytest.mark.parametrize("projection", ["perspective", "orthographic"])
@pytest.mark.parametrize(
    "make_shape",
    [
        lambda: vw.Shape(vw.Sphere(1.5, slices=96, stacks=48)),
        lambda: vw.Shape(vw.Plane(3)),
        lambda: vw.Shape(vw.Sphere()).scale(-1.5, 0.5, 1),
        lambda: vw.Copies(vw.Sphere(0.6), [(-1, 0, 0), (1, 0, 0)], scales=[(1, 2, 1), (-1, 1, 1)]),
    ],
)
def test_an_outline_is_unbroken_and_stays_at_the_rim(make_shape, projection):
    shape = make_shape().update(material=vw.Material(**UNLIT))
    camera = vw.Camera((2, 3, 5), projection=projection)
    is_inside = picture(shape, camera)[..., 0] == 255
    outlined = picture(shape.update(outline="lime"), camera)
    is_red, is_line, is_blue = np.moveaxis(outlined == 255, -1, 0)
    shifts = [(shift, axis) for shift in (-1, 1) for axis in (0, 1)]
    assert not any((is_red & np.roll(is_blue, *shift)).any() for shift in shifts)
    is_deep = np.all([np.roll(is_inside, 3 * shift, axis) for shift, axis in shifts], axis=0)
    assert is_line.sum() > 100
    assert not (is_line & is_deep).any()


def sheet(**fields):
    """Return a square whose scalars are the distances from its middle."""
    x, y = np.meshgrid(np.linspace(-1, 1, 41), np.linspace(-1, 1, 41))
    fields = {"scalars": np.hypot(x, y), "colormap": ["red", "yellow"], "colorbar": False} | fields
    return vw.Shape(vw.Mesh.grid(x, y, 0 * x), vw.Material(lit=False), **fields)


def isoline_radii(shape):
    rows, columns = np.nonzero(line_mask(shape, vw.Camera((0, 0, 1), fovy=90)))
    return np.hypot(rows - 99.5, columns - 99.5)


@pytest.mark.parametrize("norm", ["linear", "log", "symmetric"])
def test_an_isoline_lies_at_its_value(norm):
    radii = isoline_radii(sheet(isolines=[0.5, 7, -1], norm=norm))
    assert len(radii) > 270
    assert np.abs(radii - 50).max() < 1.1


def test_isolines_follow_a_morph_and_copies():
    shape = sheet(isolines=[0.5])
    shape.mesh.morphs = [shape.mesh.positions]
    assert np.abs(isoline_radii(shape.update(morph_weights=[0.5])) - 75).max() < 1
    shape.mesh.data["radius"] = shape.scalars.ravel()
    copies = vw.Copies(shape.mesh, scales=[0.5], scalars="radius", isolines=[0.5], colorbar=False)
    copies.update(material=shape.material, colormap=shape.colormap)
    assert np.abs(isoline_radii(copies) - 25).max() < 1


@pytest.mark.parametrize(
    ("fields", "heights"),
    [
        ({"isolines": 4, "limits": (0, 1)}, [0.2, 0.4, 0.6, 0.8]),
        ({"isolines": 3, "limits": (0.05, 1.05)}, [0.25, 0.55, 0.85]),
        ({"isolines": 3, "limits": (1e-3, 10), "norm": "log"}, [0.25, 0.5, 0.75]),
        ({"isolines": [3, 0.5], "limits": (0, 2)}, [0.25]),
        ({"isolines": 0}, []),
    ],
)
def test_the_bar_marks_the_isolines(fields, heights):
    (bar,) = vw.View(sheet(colorbar=True, **fields)).shot().colorbars
    assert bar.isolines == pytest.approx(heights)


def test_isolines_of_faces_get_a_note():
    assert "no isolines" in vw.render(vw.Box(), scalars=range(6), isolines=3).notes[0]


def test_lines_on_a_shape_with_no_faces_draw_nothing():
    cloud = vw.Shape(vw.Mesh(np.eye(3)), edge_angle=30, outline=True, scalars=[1, 2, 3], isolines=2)
    assert line_count(cloud) == 0


def test_a_writer_says_that_it_leaves_the_lines_out(tmp_path):
    notes = vw.save(sheet(isolines=3, outline=True, edge_angle=30), tmp_path / "sheet.glb")
    assert all(f"Shape.{name}" in " ".join(notes) for name in ("isolines", "outline", "edges"))


def test_the_pythreejs_mirror_has_no_outline_and_says_so():
    renderer = vw.to_pythreejs(sheet(isolines=3, outline=True, edge_angle=30))
    assert renderer.left_out == ["outlines"]
    lines = []
    pending = list(renderer.scene.children)
    while pending:
        child = pending.pop()
        pending += child.children
        lines += [child] if type(child).__name__ == "LineSegments" else []
    assert len(lines) == 2
