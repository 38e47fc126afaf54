"""Scenes come back from each format, and saving replaces none of the user's files."""

import itertools
import json
import shutil
import subprocess

import animated_scenes
import layered_scenes
import numpy as np
import pytest
import scenes
import trimesh
from measures import ROOT, agreement, area, volume
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook.cli import main

SUFFIXES = "glb", "gltf", "x3d", "obj", "ply", "stl"


@pytest.fixture
def round_trip(tmp_path):
    """Return a function that saves and loads a model, and keeps the notes as its `notes`."""

    def save_and_load(model, suffix):
        path = tmp_path / f"my model.{suffix}"
        save_and_load.notes = vw.save(model, path)
        return vw.load(path)

    return save_and_load


def picture(scene, camera):
    return vw.render(scene, camera, (96, 72), background="black").color


def awkward_scene(rng):
    wheel = vw.Shape(vw.Cylinder(slices=7), name='a "wheel" <1>')
    sheared = np.vstack([rng.normal(size=(3, 4)), (0, 0, 0, 1)])
    groups = (
        vw.Group(wheel, name="1 left", local_matrix=sheared),
        vw.Group(wheel, name="right").scale(-1, 1, 2),
    )
    return vw.Scene(*groups, vw.Shape(vw.Box(9), visible=False))


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_geometry_comes_back(round_trip, rng, suffix):
    scene = awkward_scene(rng).translate(*rng.choice([0, 4e6]) * np.ones(3))
    loaded = round_trip(scene, suffix)
    assert_allclose(loaded.bounds, scene.bounds, rtol=0, atol=1e-5)
    for model in loaded, scene:
        model.local_matrix = vw.transforms.translation(*-model.bounds[0]) @ model.local_matrix
    assert (area(loaded), volume(loaded)) == pytest.approx((area(scene), volume(scene)), rel=1e-4)
    if suffix != "x3d":
        assert "Left out: hidden nodes." in round_trip.notes


@pytest.mark.parametrize("suffix", ["glb", "x3d"])
def test_names_and_sharing_come_back(round_trip, suffix):
    scene = awkward_scene(np.random.default_rng(0))
    scene["1 left"].reset_transform()
    loaded = round_trip(scene, suffix)
    assert (
        loaded.find(("1 left", 'a "wheel" <1>')).mesh
        is loaded.find(("right", 'a "wheel" <1>')).mesh
    )


@pytest.mark.parametrize("suffix", ["x3d", "obj", "ply"])
def test_quads_and_the_numbers_of_vertices_come_back(round_trip, suffix):
    mesh = vw.Mesh.grid(*np.indices((3, 4)), np.zeros((3, 4)), data={"heat": np.arange(12.0)})
    (shape,) = round_trip(mesh, suffix).shapes()
    assert (shape.mesh.faces == mesh.faces).all() and (shape.mesh.positions == mesh.positions).all()
    if suffix == "ply":
        assert "heat" in shape.mesh.data
    else:
        assert "Left out: mesh.data." in round_trip.notes


@pytest.mark.parametrize(
    ("name", "suffix"),
    [("physical_maps", "glb"), ("glass", "gltf"), ("textured", "obj"), ("vertex_colors", "ply")],
)
def test_materials_and_colours_come_back(round_trip, name, suffix):
    scene, camera = getattr(scenes, name)()
    shapes = scene.shapes()
    tolerance = 40
    if suffix in ("glb", "gltf"):
        shapes = [shape for shape in shapes if isinstance(shape.material, vw.PhysicalMaterial)]
        tolerance = 3
    elif suffix == "obj":
        shapes = shapes[:2]
    model = vw.Scene(*shapes)
    loaded = round_trip(model, suffix)
    assert agreement(picture(loaded, camera), picture(model, camera), tolerance) > 0.95


@pytest.mark.parametrize("suffix", ["glb", "x3d"])
def test_lights_and_cameras_come_back(round_trip, suffix):
    floor = vw.Shape(vw.Plane(6), vw.PhysicalMaterial(roughness=1))
    equation = {"glb": "gltf", "x3d": "x3d"}[suffix]
    spot = vw.Light(
        position=(0, 2, 0, 1), spot_direction=(0.3, -1, 0), spot_cutoff=30, beam_width=10
    )
    lights = (
        spot.update(attenuation=(0, 0, 1), diffuse="orange"),
        vw.Light(position=(1, 1, 0, 0), intensity=0.2),
    )
    scene = vw.Scene(
        floor,
        *(light.update(equation=equation) for light in lights),
        vw.Camera((1, 3, 4), fovy=30),
        ambient="black",
    )
    loaded = round_trip(scene, suffix).update(ambient="black")
    assert agreement(picture(loaded, None), picture(scene, None)) > 0.99


@pytest.mark.parametrize("suffix", ["glb", "x3d"])
def test_a_character_comes_back_in_each_pose(round_trip, suffix):
    scene, _ = animated_scenes.arm()
    loaded = round_trip(scene, suffix)
    assert [(a.name, a.playing) for a in loaded.animations] == [("wave", True), ("<b>reach", False)]
    for name, time in ("wave", 0.4), ("wave", 1), ("<b>reach", 3):
        for model in scene, loaded:
            model.animations[name].play().time = time
        assert_allclose(loaded.bounds, scene.bounds, atol=1e-5 if suffix == "glb" else 0.01)


@pytest.mark.parametrize("suffix", ["glb", "x3d"])
def test_other_tracks_come_back_or_are_named(round_trip, suffix):
    scene, camera = animated_scenes.every_kind()
    loaded = round_trip(scene, suffix)
    for model in scene, loaded:
        model.animations[0].time = 1
    (eye,) = [
        matrix[:3, 3] for node, _, matrix in loaded.instances() if isinstance(node, vw.Camera)
    ]
    assert_allclose(eye, camera.world_matrix[:3, 3], atol=1e-2)
    assert_allclose(loaded.bounds[:, 0], scene.bounds[:, 0], atol=1e-3)
    assert "Left out: tracks of Cone.height." in round_trip.notes
    assert "Left out: tracks of Material.diffuse." not in round_trip.notes


def test_khronos_and_trimesh_accept_what_is_written(tmp_path):
    models = [
        eval(call, vars(scenes))[0]
        for call in (*scenes.SURFACES, "wireframe()", "points_and_lines()")
    ]
    models += [
        animated_scenes.arm()[0],
        animated_scenes.every_kind()[0],
        vw.Scene(),
        animated_scenes.arm()[0]["arm"],
    ]
    models += [build()[0] for build in (*layered_scenes.SCENES, layered_scenes.variants)]
    suffixes = itertools.cycle(["glb", "gltf"])
    paths = [tmp_path / f"{i}.{next(suffixes)}" for i in range(len(models))]
    for scene, path in zip(models, paths):
        vw.save(scene, path)
        assert isinstance(trimesh.load(path), trimesh.Scene)
    if (ROOT / "js/node_modules").is_dir():  # CI has it, but `./run test` needs no Node.
        errors = subprocess.check_output(["node", ROOT / "js/test/validate-gltf.mjs", *paths])
        assert json.loads(errors) == {}


def test_no_file_of_the_users_is_replaced(tmp_path):
    for name in "car.obj", "car.mtl":
        shutil.copy(vw.sample("car.obj").with_name(name), tmp_path)
    (tmp_path / "new.mtl").write_text("mine")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    car = vw.load(tmp_path / "car.obj")
    for name, phrase in ("car.obj", "own files"), ("car.txt", "must end in"):
        with pytest.raises(ValueError, match=phrase):
            vw.save(car, tmp_path / name)
    for name in "new.obj", "car.OBJ", "other.obj", "other.obj":
        vw.save(car.set_style(material="blue"), tmp_path / name)
        assert vw.load(tmp_path / name).shapes()[0].color == (0, 0, 1, 1)
    assert all(path.read_bytes() == data for path, data in before.items())
    assert sorted(path.name for path in tmp_path.glob("other*")) == ["other.mtl", "other.obj"]


def test_a_failed_save_leaves_nothing(tmp_path):
    (tmp_path / "a.obj").mkdir()
    with pytest.raises(PermissionError):
        vw.save(scenes.textured()[0], tmp_path / "a.obj")
    assert [path.name for path in tmp_path.iterdir()] == ["a.obj"]


def test_convert_prints_what_was_left_out(tmp_path, capsys):
    assert main(["convert", str(vw.sample("car.obj")), str(tmp_path / "car.stl")]) == 0
    assert "note: Left out: names, materials" in capsys.readouterr().out
    assert area(vw.load(tmp_path / "car.stl")) == pytest.approx(area(vw.load(vw.sample("car.obj"))))


def test_an_mtl_file_that_was_edited_is_kept(tmp_path):
    for color in "red", "blue":
        vw.save(vw.Shape(vw.Box(), color), tmp_path / "a.obj")
    (library,) = tmp_path.glob("*.mtl")
    edited = library.read_text() + "Ni 1.5\n"
    library.write_text(edited)
    vw.save(vw.Shape(vw.Box(), "lime"), tmp_path / "a.obj")
    assert library.read_text() == edited
    assert vw.load(tmp_path / "a.obj").shapes()[0].color[:3] == (0, 1, 0)


@pytest.mark.parametrize("suffix", ["glb", "x3d"])
def test_a_lone_roughness_map_leaves_the_metal_alone(round_trip, suffix):
    metal = vw.PhysicalMaterial(metallic=1, roughness_map=np.full((2, 2), 0.2))
    loaded = round_trip(vw.Shape(vw.Box(), metal), suffix).shapes()[0].material
    texels = np.asarray(getattr(loaded.metallic_map, "image", loaded.metallic_map))
    assert texels[0, 0, 1:3].tolist() == [51, 255]


def test_a_morph_holds_while_positions_move_and_spare_weights_are_dropped(round_trip):
    mesh = vw.Box().mesh.copy()
    mesh.morphs = [np.ones_like(mesh.positions)]
    shape = vw.Shape(mesh, morph_weights=[1])
    moves = vw.Track(mesh, "positions", [0, 1], [mesh.positions, 2 * mesh.positions])
    spare = vw.Track(shape, "morph_weights", [0, 1], np.ones((2, 9)))
    scene = vw.Scene(shape, animations=[vw.Animation(moves), vw.Animation(spare, playing=False)])
    loaded = round_trip(scene, "glb")
    loaded.animations[0].time = 1
    assert_allclose(loaded.world_bounds, [[-1] * 3, [3] * 3], atol=1e-6)


def test_ply_keeps_mesh_data_and_notes_a_name_that_is_taken(round_trip):
    corners = np.eye(4)[:, :3]
    faces = [(0, 1, 2), (0, 3, 1), (1, 3, 2), (2, 3, 0)]
    data = {"face q": [0, 1, 2, 3], "alpha": [4, 5, 6, 7], "nx": [1, 1, 2, 2], "x": [9] * 4}
    (shape,) = round_trip(vw.Mesh(corners, faces, data=data), "ply").shapes()
    loaded_data = {name: values.tolist() for name, values in shape.mesh.data.items()}
    assert loaded_data | {"x": [9] * 4} == data
    assert any("'x'" in note for note in round_trip.notes)


def test_an_obj_shape_may_have_the_name_of_its_material(round_trip):
    assert "door" in round_trip(vw.Shape(vw.Box(), vw.Material(name="door"), name="door"), "obj")


def test_trimesh_gets_a_character_as_it_stands():
    scene, _ = animated_scenes.arm()
    scene.animations[0].time = 1
    assert_allclose(vw.to_trimesh(scene).bounds, scene.bounds, atol=1e-5)


@pytest.mark.parametrize("suffix", ["glb", "x3d", "obj"])
def test_which_way_is_up_is_named_as_left_out(round_trip, suffix):
    round_trip(vw.Scene(vw.Shape(vw.Box()), up="z"), suffix)
    assert any("Scene.up" in note for note in round_trip.notes)
