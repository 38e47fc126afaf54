"""Arrays in the shapes, types and ranges that other libraries leave them in."""

import numpy as np
import pytest
from measures import color_at, hue
from numpy.testing import assert_allclose
from PIL import Image

import vwnotebook as vw

CORNERS = np.array([(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)], float)
SIDES = np.array([(0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3)])


def notes(*sources, **fields):
    return " ".join(vw.render(*sources, size=(8, 8), **fields).notes)


class Tensor:
    """A mock of a PyTorch tensor with gradients, which gives no numbers until it is detached."""

    def __init__(self, values, is_detached=False):
        self.values = np.asarray(values)
        self.is_detached = is_detached
        self.shape = self.values.shape
        self.ndim = self.values.ndim

    def detach(self):
        return Tensor(self.values, is_detached=True)

    def cpu(self):
        return self

    def numpy(self):
        if not self.is_detached:
            raise RuntimeError("Can't call numpy() on Tensor that requires grad")
        return self.values

    def __array__(self, dtype=None, copy=None):
        return np.asarray(self.numpy(), dtype)

    def __len__(self):
        return len(self.values)

    def __getitem__(self, index):
        return Tensor(self.values[index])


def scene_built_with(array):
    """Return a scene with the result of `array` in each kind of place that takes an array."""
    image = np.linspace(0, 1, 48).reshape(4, 4, 3)
    mesh = vw.Mesh(array(CORNERS), array(SIDES), uvs=array(CORNERS[:, :2]), normals=array(CORNERS))
    mesh.update(data={"height": array(CORNERS[:, 1])}, morphs=array([CORNERS]))
    material = vw.Material(
        diffuse=array([1, 0.5, 0]), shininess=array(9), emission_map=array(image)
    )
    material.texture = vw.Texture(array(image), transform=array(np.eye(3)))
    shape = vw.Shape(mesh, material, morph_weights=array([0.5]), scaling=array(1.5))
    joint = vw.Node(local_matrix=array(vw.transforms.translation(array(0.5), 0, 0)))
    shape.skin = vw.Skin([joint], array([np.eye(4)]), array(np.ones((4, 1))))
    tinted = vw.Shader(
        "void main() { fragColor = vec4(tint, 1); }", uniforms={"tint": array([0, 1, 0])}
    )
    box = vw.Shape(vw.Box(array([1, 1, 1])), scalars=array(range(6)), limits=array([0, 9]))
    box.translate(*array([-2, 0, 0])).rotate(array(30), array([0, 1, 0]))
    lamp = vw.Light(position=array([1, 2, 3, 0]))
    tracks = [
        vw.Track(lamp, "intensity", array([0, 1]), array([1, 0.5])),
        vw.Track(box, "rotation", [0, 1], array([(0, 0, 0), (0, 50, 0)])),
        vw.Track(
            box,
            "scaling",
            [0, 1],
            array(np.ones((2, 3))),
            "cubic",
            tangents=array(np.ones((2, 2, 3))),
        ),
    ]
    scene = vw.Scene(
        shape,
        joint,
        box,
        lamp,
        vw.Shape(vw.Mesh.grid(*array(image.T)), shader=tinted),
        vw.Copies(vw.Box(0.2), array(CORNERS), colors=array([1, 0, 0]), scales=array([1, 2, 1, 2])),
        vw.Arrows(array(CORNERS), [array(row) for row in CORNERS], array([0, 0, 1])),
        vw.Polyline([[array(0), 1, 2], [1, 1, array(1)]]),
        vw.Label("a", array([0, 1, 0])),
        vw.Camera(array([1, 2, 6]), array([0, 0, 0]), fovy=array(40)),
        animations=[vw.Animation(*tracks)],
        background=array(image),
        environment=array(image),
        clip_planes=array([(1, 0, 0, 9)]),
    )
    scene.animations[0].time = array(0.3)
    return scene


def test_a_tensor_that_requires_gradients_goes_wherever_an_array_does():
    from_arrays = vw.render(scene_built_with(np.array), size=(60, 40))
    from_tensors = vw.render(scene_built_with(Tensor), size=(60, 40))
    assert (from_tensors.color == from_arrays.color).all()
    assert vw.cast_rays(vw.Box(), Tensor([0, 0, 5]), Tensor([0, 0, -1])).distance == 4
    assert vw.transforms.look_at(Tensor([0, 0, 5]), Tensor([0, 0, 0]))[2, 3] == -5
    assert vw.Shader("float f(float x) { return 2.0 * x; }").call("f", Tensor([4])) == 8


def test_a_batch_of_one_is_one_mesh_and_a_larger_batch_is_refused():
    batch = {"colors": CORNERS[None], "normals": CORNERS[None], "lines": [[(0, 1)]]}
    mesh = vw.Mesh(CORNERS[None], [SIDES[:3].tolist()], **batch)
    assert (mesh.positions.shape, mesh.faces.shape, mesh.lines.shape) == ((4, 3), (3, 3), (1, 2))
    assert vw.Shape(mesh, scalars=np.ones((1, 4, 1))).scalars.size == 4
    assert vw.Copies(vw.Box(), CORNERS[None], scales=np.ones((1, 4))).count == 4
    with pytest.raises(ValueError, match="batch of 2 meshes"):
        vw.Mesh([CORNERS, CORNERS + 1], SIDES)


def test_an_image_of_points_is_a_cloud(rng):
    points, colors = rng.random((2, 4, 6, 3))
    mesh = vw.Mesh(points, colors=colors)
    assert_allclose(mesh.positions, points.reshape(-1, 3), atol=1e-6)
    assert_allclose(mesh.colors[:, :3], colors.reshape(-1, 3), atol=1e-6)
    assert_allclose(vw.Mesh(np.dstack([points, colors])).colors, mesh.colors)
    assert notes(mesh, scalars=points[..., 2]) == ""
    assert vw.Arrows(points, colors).count == 24
    assert "triangles" in notes(rng.random((5, 3, 3)))
    with pytest.raises(ValueError, match="transpose"):
        vw.Mesh(rng.random((3, 8, 8)))


def test_several_lines_of_one_length_are_not_joined():
    line = vw.Polyline([[(0, 0), (1, 0)], [(0, 1), (1, 1)]])
    assert hue(color_at(vw.Scene(line), (0.5, 0.5, 0))) == "grey"
    assert line.bounds.tolist() == [[0, 0, 0], [1, 1, 0]]


@pytest.mark.parametrize("scale", [1, 255, 65535])
def test_further_columns_are_colours_or_normals(rng, scale):
    points = rng.normal(size=(20, 3))
    normals = vw.transforms.normalize(rng.normal(size=(20, 3)))
    colors = rng.integers(0, 256, (20, 3)) / 255
    stored = colors if scale == 1 else np.rint(colors * scale)
    for columns in [stored], [normals], [normals, stored], [stored, normals]:
        mesh = vw.Mesh(np.hstack([points, *columns]))
        if any(array is stored for array in columns):
            assert np.allclose(mesh.colors[:, :3], colors)
        else:
            assert mesh.colors is None
        if any(array is normals for array in columns):
            assert np.allclose(mesh.normals, normals)
        else:
            assert mesh.normals is None
        assert notes(mesh) == ""


def test_further_columns_that_are_unclear_get_a_note_or_an_error(rng):
    primaries = vw.Mesh(np.hstack([CORNERS, np.eye(3)[[0, 1, 2, 0]]]))
    assert primaries.colors[1].tolist() == [0, 1, 0, 1]
    assert "normals or colours" in notes(primaries)
    assert "transpose" in notes(rng.random((3, 6)))
    with pytest.raises(ValueError, match="neither unit normals nor colours"):
        vw.Mesh(5 * rng.normal(size=(9, 6)))
    with pytest.raises(ValueError, match=r"\[\.\.\., :3\]"):
        vw.Mesh(rng.random((9, 4)))


@pytest.mark.parametrize(
    "orange",
    [
        np.array([65535, 26214, 0], np.uint16),
        np.array([65535, 26214, 0]),
        np.array([255, 102, 0]),
        np.array([255.00001, 102, -1e-5]),
        np.array([1 + 1e-7, 0.4, -1e-7]),
        np.array([1.001, 0.4, 0], np.float16),
    ],
)
def test_colours_and_textures_come_in_any_usual_range(orange):
    assert_allclose(vw.Mesh([(0, 0)], colors=[orange]).colors, [(1, 0.4, 0, 1)], atol=1e-3)
    image = np.tile(orange, (5, 6, 1))
    for pixels in image, image[None], image.transpose(2, 0, 1):
        assert vw.Texture(pixels).image.getpixel((5, 4)) == (255, 102, 0, 255)


def test_one_colour_may_stray_by_rounding_but_no_further():
    assert vw.Material(diffuse=(1 + 1e-7, 0.5, -1e-9)).diffuse == (1, 0.5, 0, 1)
    for out_of_range in (1.1, 0, 0), (-0.1, 0, 0), (300, 0, 0):
        with pytest.raises(ValueError, match="0 to 1"):
            vw.Material(diffuse=out_of_range)
        with pytest.raises(ValueError, match="0 to 1"):
            vw.Mesh([(0, 0)], colors=[out_of_range])


@pytest.mark.parametrize("suffix", ["png", "tif", "pgm"])
def test_an_image_file_of_16_bits_keeps_its_greys(tmp_path, suffix):
    path = tmp_path / f"a.{suffix}"
    Image.fromarray(np.array([[0, 26214, 65535]], np.uint16)).save(path)
    assert np.asarray(vw.Texture(path))[0, :, 0].tolist() == [0, 102, 255]


def test_a_tetrahedrons_colours_are_per_face_if_colors_per_says_so():
    mesh = vw.Mesh(CORNERS, SIDES, colors=["red", "red", "red", "blue"])
    scene = vw.Scene(vw.Shape(mesh))
    assert "colors_per" in notes(scene)
    mesh.colors_per = "vertex"
    assert (notes(scene), hue(color_at(scene, (0.6, 0.3, 0.1)))) == ("", "red")
    mesh.colors_per = "face"
    assert (notes(scene), hue(color_at(scene, (0.6, 0.3, 0.1)))) == ("", "blue")
    with pytest.raises(ValueError, match="4 colors for 3 faces"):
        mesh.faces = SIDES[:3]


@pytest.mark.parametrize("scalars", [[0, 0, 0, 1], "heat"])
def test_a_tetrahedrons_scalars_are_per_face_if_scalars_per_says_so(scalars):
    mesh = vw.Mesh(CORNERS, SIDES, data={"heat": [0, 0, 0, 1]})
    shape = vw.Shape(mesh, scalars=scalars, colormap=["red", "blue"])
    scene = vw.Scene(shape)
    assert "scalars_per" in notes(scene)
    for per, expected_hue in ("vertex", "red"), ("face", "blue"):
        shape.scalars_per = per
        assert (notes(scene), hue(color_at(scene, (0.6, 0.3, 0.1)))) == ("", expected_hue)


def test_arrays_from_a_file_get_no_note_about_being_per_vertex_or_per_face(load):
    header = "ply\nformat ascii 1.0\nelement vertex 4\n" + "".join(
        f"property float {name}\n" for name in ("x", "y", "z", "red", "green", "blue", "heat")
    )
    header += "element face 4\nproperty list uchar int vertex_indices\nend_header\n"
    rows = [f"{x} {y} {z} 1 0 {z} {x}\n" for x, y, z in CORNERS]
    rows += [f"3 {a} {b} {c}\n" for a, b, c in SIDES]
    assert notes(load("a.ply", header + "".join(rows)), scalars="heat") == ""


def test_an_array_that_is_transposed_from_its_grid_is_refused():
    x, y = np.meshgrid(range(6), range(4))
    mesh = vw.Mesh.grid(x, y, x * y)
    shape = vw.Shape(mesh)
    for matching in x, x[1:, 1:], x.ravel(), x.reshape(-1, 1), np.dstack([x, y]):
        shape.scalars = matching
    for transposed in x.T, x[1:, 1:].T, np.dstack([x, y]).transpose(1, 0, 2):
        with pytest.raises(ValueError, match="transpose"):
            shape.scalars = transposed
    with pytest.raises(ValueError, match="transpose"):
        mesh.colors = np.zeros((6, 4, 3))
    with pytest.raises(ValueError, match="transpose"):
        vw.Mesh.grid(x, y, x, uvs=np.zeros((6, 4, 2)))


@pytest.mark.parametrize(
    "faces", [vw.Sphere().mesh.triangles, vw.Mesh.grid(*np.indices((4, 4)), 0).faces, SIDES]
)
def test_faces_in_columns_are_refused(faces):
    with pytest.raises(ValueError, match="transpose"):
        vw.Mesh(np.zeros((faces.max() + 1, 3)), faces.T)


def test_three_polygons_may_be_padded_or_have_holes():
    frame = [(0, 0), (3, 0), (3, 3), (0, 3), (1, 1), (1, 2), (2, 2), (2, 1)]
    positions = np.concatenate([np.add(frame, (4 * i, 0)) for i in range(3)])
    for outline in [0, 1, 2, 3, 3], [0, 1, 2, 3, 0, 4, 5, 6, 7, 4]:
        assert len(vw.Mesh(positions, np.add(outline, [[0], [8], [16]])).faces) == 3


def test_quads_are_not_taken_for_tetrahedra():
    x, y = np.meshgrid(range(5), range(5))
    assert notes(vw.Mesh.grid(x, y, x * y)) == ""
    assert notes(vw.Sphere().mesh.positions, vw.Sphere().mesh.faces) == ""
    mesh = vw.Mesh([*CORNERS, (1, 1, 1)], [(0, 1, 2, 3), (1, 2, 3, 4)])
    assert "tetrahedra" in notes(mesh)
    mesh.faces = SIDES
    assert notes(mesh) == ""


def test_stray_points_are_left_out_of_the_framing_but_not_of_the_cloud(rng):
    bulk = rng.normal(size=(3000, 3))
    cloud = vw.Shape(vw.Mesh([*bulk, (4000, 0, 0), (0, -900, 0)]))
    assert_allclose(vw.View(cloud).camera.eye, vw.View(vw.Mesh(bulk)).camera.eye, atol=1e-3)
    assert "2 of them" in notes(cloud)
    assert cloud.bounds[1, 0] == 4000
    two_clusters = np.vstack([bulk, bulk + 500])
    assert notes(bulk) == notes(two_clusters) == ""


def test_a_mesh_may_become_another_grid_and_its_data_may_have_the_grids_shape():
    x, y = np.meshgrid(range(6), range(4))
    mesh = vw.Mesh.grid(x, y, 0, data={"x": x})
    transposed_grid = vw.Mesh.grid(x.T, y.T, 0)
    assert mesh.data["x"].tolist() == mesh.positions[:, 0].tolist()
    with pytest.raises(ValueError, match="transpose"):
        mesh.data["y"] = y.T
    mesh.update(positions=np.dstack([x.T, y.T]), faces=transposed_grid.faces)
    assert vw.Shape(mesh, scalars=x.T).scalars.shape == (6, 4)


def test_an_open_file_is_not_taken_for_a_tensor(tmp_path):
    with (tmp_path / "a.png").open("wb") as file:
        with pytest.raises(ValueError, match="expected a Pillow image"):
            vw.Texture(file)
        assert file.write(b"still open")


@pytest.mark.parametrize("geometry", [vw.Box(), vw.Sphere(), vw.Cone(), vw.Cylinder()], ids=repr)
def test_the_transposed_triangles_of_every_primitive_are_refused(geometry):
    with pytest.raises(ValueError, match="transpose"):
        vw.Mesh(geometry.mesh.positions, geometry.mesh.triangles.T)
