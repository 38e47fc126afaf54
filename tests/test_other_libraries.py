"""Meshes of pyvista, meshio and Open3D, OpenCV's cameras, and films by ffmpeg."""

import sys

import cv2
import imageio_ffmpeg
import meshio
import numpy as np
import pytest
import pyvista
import pyvista.examples
from inside_scenes import random_calibration
from measures import area, color_limits, hues, volume

import vwnotebook as vw


def shape_of(source):
    (shape,) = vw.show(source).scene.shapes()
    return shape


def test_a_point_is_drawn_on_the_pixel_that_opencv_gives(rng):
    matrix, pose, size = random_calibration(rng)
    rotation_vector, _ = cv2.Rodrigues(pose[:3, :3])
    pose = np.column_stack([cv2.Rodrigues(rotation_vector)[0], pose[:3, 3]])
    camera = vw.Camera.from_opencv(matrix, pose, size)
    origins, directions = camera.rays()
    for x, y in rng.integers(8, np.subtract(size, 8), (3, 2)):
        point = origins[y, x] + 4 * directions[y, x] + rng.uniform(-0.03, 0.03, 3)
        expected, _ = cv2.projectPoints(point[None], rotation_vector, pose[:, 3], matrix, None)
        dot = vw.Shape(vw.Mesh([point]), "white", point_size=6)
        frame = vw.render(dot, camera, background="black", look="plain", antialias=True)
        moments = cv2.moments(frame.color[..., 0])
        centroid = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
        assert np.linalg.norm(centroid - expected.ravel()) < 1 / 3


@pytest.mark.parametrize("name", ["Tetrahedron", "Hexahedron", "Voxel", "Wedge", "Pyramid"])
def test_a_cut_through_any_kind_of_cell_has_vtks_values(name):
    cell = getattr(pyvista.examples.cells, name)()
    cell["height"] = cell.points @ (1, 2, 3)
    middle = cell.points.mean(0)
    camera = vw.Camera(middle + np.array([0, 0, 5]), middle)
    view = vw.View(cell, camera, size=(41, 41), clip_planes=[(0, 0, -1, middle[2])])
    event = view.click(20, 20)
    assert event.face is None
    assert event.value == pytest.approx(pyvista.PolyData([middle]).sample(cell)["height"][0], 1e-3)


def test_cell_data_whose_width_varies_is_skipped_with_a_note():
    cells = [("triangle", [(0, 1, 2)]), ("line", [(0, 1)])]
    source = meshio.Mesh(np.eye(3), cells, cell_data={"odd": [np.ones((1, 2)), np.ones((1, 3))]})
    assert "'odd' was skipped" in vw.View(source).scene.notes[0]


def test_a_sequence_of_files_has_one_scale(tmp_path):
    for step in range(3):
        grid = pyvista.examples.cells.Tetrahedron()
        grid["heat"] = np.arange(4.0) * (step + 1)
        grid.save(tmp_path / f"{step}.vtu")
    sequence = vw.Sequence(sorted(tmp_path.glob("*.vtu")), scalars="heat")
    assert color_limits(vw.View(sequence)) == (0, 9)


def test_a_pyvista_surface_keeps_its_faces_and_their_data():
    source = pyvista.Cylinder(resolution=7).merge(pyvista.Line())
    source.cell_data["number"] = np.arange(source.n_cells)
    source.set_active_scalars("number")
    shape = shape_of(source)
    assert (len(shape.mesh.lines), shape.scalars) == (1, "number")
    assert area(shape) == pytest.approx(source.area, rel=1e-5)
    for face, number in zip(shape.mesh.faces, shape.mesh.data["number"], strict=True):
        assert face.tolist() == source.get_cell(number).point_ids


@pytest.mark.parametrize(
    "source",
    [
        pyvista.ImageData(dimensions=(3, 3, 3)),
        pyvista.Cube(x_length=2, y_length=2, z_length=2).triangulate().strip(),
        pyvista.MultiBlock([pyvista.ImageData(dimensions=(3, 3, 3))]),
    ],
)
def test_any_pyvista_data_set_shows_its_surface(source):
    assert volume(shape_of(source)) == pytest.approx(8)


@pytest.mark.parametrize("suffix", [".vtk", ".vtu", ".mesh"])
@pytest.mark.parametrize("as_tetrahedra", [False, True], ids=["hexahedra", "tetrahedra"])
def test_solid_cells_show_their_data_on_their_outside_and_on_a_cut(tmp_path, suffix, as_tetrahedra):
    grid = pyvista.RectilinearGrid(*[np.arange(3.0)] * 3).cast_to_structured_grid()
    grid = grid.cast_to_unstructured_grid()
    if as_tetrahedra:
        grid = grid.triangulate()
    cells = [
        ("tetra" if as_tetrahedra else "hexahedron", grid.cells.reshape(grid.n_cells, -1)[:, 1:])
    ]
    is_left = (grid.cell_centers().points[:, 0] < 1).astype(np.int32)
    path = tmp_path / f"a{suffix}"
    meshio.write(
        path,
        meshio.Mesh(grid.points, cells, cell_data={"left": [is_left]}),
    )
    for shape in shape_of(path), shape_of(meshio.read(path)):
        assert (volume(shape), area(shape)) == pytest.approx((8, 24))
        name = "left" if "left" in shape.mesh.data else "face medit:ref"
        assert (shape.mesh.data[name] == is_left).all()
        view = vw.View(shape, scalars=name, direction="front", size=(60, 60))
        for planes in [], [(0, 0, -1, 0.6)]:
            view.scene.clip_planes = planes
            assert [view.click(x, 28).value for x in (24, 36)] == [1, 0]
        assert view.click(24, 28).point[2] == pytest.approx(0.6, abs=1e-4)


@pytest.mark.parametrize("kind", ["Wedge", "Pyramid"])
def test_the_other_solids_face_out(tmp_path, kind):
    cell = getattr(pyvista.examples.cells, kind)()
    cell.save(tmp_path / "a.vtu")
    assert abs(volume(shape_of(tmp_path / "a.vtu"))) == pytest.approx(abs(cell.volume))


def test_face_data_is_not_taken_for_vertex_data_when_the_counts_are_equal():
    source = pyvista.Tetrahedron()
    source.cell_data["number"] = [10, 20, 30, 40]
    source.set_active_scalars("number")
    event = vw.show(source, size=(50, 50)).click(25, 25)
    assert event.value == 10 * (event.face + 1)


def test_what_cannot_be_carried_over_is_noted_and_the_rest_is_kept(tmp_path):
    pyvista.ImageData(dimensions=(2, 2, 2)).cast_to_unstructured_grid().save(tmp_path / "voxel.vtu")
    assert "pyvista.read" in vw.load(tmp_path / "voxel.vtu").notes[0]
    truss = pyvista.Line()
    truss.cell_data["force"] = [1]
    scene = vw.show(pyvista.MultiBlock([truss, pyvista.Sphere().elevation()])).scene
    assert "cell data" in scene.notes[0]
    assert scene.shapes()[1].scalars == "Elevation"
    assert len(shape_of(pyvista.PointSet(np.eye(3))).mesh.points) == 3
    corners = np.vstack([np.zeros(3), np.eye(3), np.eye(3) + 5])
    cells = [("tetra", [[0, 1, 2, 3]]), ("triangle", [[0, 1, 2], [4, 5, 6]])]
    assert len(shape_of(meshio.Mesh(corners, cells)).mesh.faces) == 5


def test_a_damaged_file_or_a_missing_extra_is_named(load, tmp_path, monkeypatch):
    with pytest.raises(vw.LoadError, match=r"a\.vtu: meshio cannot read it"):
        load("a.vtu", "<VTKFile")
    monkeypatch.setitem(sys.modules, "meshio.vtu", None)
    monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    with pytest.raises(vw.LoadError, match="`meshio` extra"):
        load("a.vtu", "<VTKFile")
    with pytest.raises(ImportError, match="`video` extra"):
        vw.View(vw.Box()).record(tmp_path / "a.mp4")


def test_stand_ins_for_open3ds_objects():
    def stand_in(**tables):
        return type("Geometry", (), tables | {"__module__": "open3d.cpu.pybind.geometry"})()

    red = [(1.0, 0, 0)]
    corners = np.eye(3)
    for source in (
        stand_in(vertices=corners, triangles=[(0, 1, 2)], vertex_colors=red * 3, vertex_normals=[]),
        stand_in(points=corners, colors=red * 3, normals=[]),
        stand_in(points=corners, lines=[(0, 2)], colors=red),
    ):
        assert hues(source) == {"red"}


def test_record_writes_a_film(tmp_path):
    box = vw.Shape(vw.Box(), "red")
    view = vw.View(box, size=(41, 30))
    view.scene.background = "transparent"
    view.on_frame(lambda time, dt: box.update(material="blue"))
    reader = imageio_ffmpeg.read_frames(view.record(tmp_path / "a.mp4", 1, fps=10))
    metadata, *frames = reader
    assert (metadata["size"], metadata["duration"], len(frames)) == ((42, 30), 1, 10)
    assert min(frames[0][:3]) > 240
    centre_pixels = [np.frombuffer(frames[i], np.uint8).reshape(30, 42, 3)[15, 20] for i in (0, 9)]
    assert [pixel.argmax() for pixel in centre_pixels] == [0, 2]
