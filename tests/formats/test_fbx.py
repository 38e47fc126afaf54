"""FBX 7, in both encodings: hierarchy, meshes, materials, skins, blend shapes and clips."""

import io

import numpy as np
import pytest
from formats.fbx_files import CONSTANT, CUBIC, LINEAR, SQUARE, FbxFile, doubles, integers, layer
from measures import area, world_triangles
from numpy.testing import assert_allclose
from PIL import Image

import vwnotebook as vw
from vwnotebook.formats import limits
from vwnotebook.transforms import rotation, scale, transform_points, translation

X, Y, Z = np.eye(3)
UVS = layer("UV", "ByVertice", UV=doubles(np.array(SQUARE)[:, :2]))


@pytest.fixture(params=["ascii", "binary"])
def load_fbx(request, load):
    """Return a function that loads an FbxFile, in each of the encodings."""
    return lambda file: load("a.fbx", getattr(file, request.param)())


def png(color):
    file = io.BytesIO()
    Image.new("RGB", (2, 2), color).save(file, "PNG")
    return file.getvalue()


def character():
    """Return a file with a texture, a skin, a blend shape and a clip."""
    file = FbxFile(UpAxis=2)
    joint = file.model("joint", "LimbNode", Lcl_Translation=Y)
    model, geometry = file.mesh("body", UVS)
    material = file.add("Material", "cloth", to=model, DiffuseColor=X)
    file.texture((material, "DiffuseColor"), "cloth.png", png("lime"))
    file.skin(geometry, (joint, [0, 1, 2, 3], [1] * 4, translation(0, -1, 0)))
    channel, clip = file.blend_channel(geometry, {100: Z}), file.clip("wave")
    file.animate(clip, (joint, "Lcl Rotation"), "Z", {0: 0, 0.5: 40, 1: 90}, CUBIC)
    file.animate(clip, (channel, "DeformPercent"), "DeformPercent", {0: 0, 1: 100})
    return file


def bounds(scene):
    """Return the least and the greatest corner of a scene as it is posed."""
    return np.array(scene.bounds)


@pytest.mark.parametrize("version", [7400, 7500])
def test_binary_equals_ascii(load, version):
    scenes = load("a.fbx", character().ascii(version)), load("b.fbx", character().binary(version))
    for scene in scenes:
        scene.animations[0].time = 0.3
        assert not scene.notes
    first, second = (vw.render(scene, size=(24, 24)).color for scene in scenes)
    assert (first == second).all()
    assert_allclose(*map(bounds, scenes))


def test_hierarchy_and_shared_geometry(load_fbx):
    file = FbxFile()
    parent = file.model("parent", Lcl_Translation=5 * X, Lcl_Rotation=90 * Z)
    _, geometry = file.mesh("child", parent=parent, Lcl_Scaling=(2, 1, 1))
    file.connect(geometry, file.model("twin", "Mesh"))
    scene = load_fbx(file)
    child = scene.find("parent/child")
    assert child.mesh is scene.find("twin").mesh
    expected = translation(5, 0, 0) @ rotation(90, Z) @ scale(2, 1, 1)
    assert_allclose(child.world_matrix, expected, atol=1e-9)


def test_pivots_offsets_and_the_order_of_rotations(load_fbx):
    file = FbxFile()
    file.mesh(
        "part",
        Lcl_Translation=(1, 2, 3),
        Lcl_Rotation=(10, 20, 30),
        Lcl_Scaling=(2, 3, 4),
        RotationActive=1,
        RotationOrder=5,
        PreRotation=40 * X,
        PostRotation=50 * Y,
        RotationOffset=X,
        RotationPivot=Y,
        ScalingOffset=Z,
        ScalingPivot=2 * X,
    )
    turn = rotation(40, X) @ rotation(10, X) @ rotation(20, Y) @ rotation(30, Z) @ rotation(-50, Y)
    stretch = translation(2, 0, 1) @ scale(2, 3, 4) @ translation(-2, 0, 0)
    expected = translation(2, 3, 3) @ turn @ translation(0, -1, 0) @ stretch
    assert_allclose(load_fbx(file).find("part").world_matrix, expected, atol=1e-9)


def test_a_geometric_transform_does_not_move_children(load_fbx):
    file = FbxFile()
    parent, _ = file.mesh("parent", GeometricTranslation=7 * Z)
    file.mesh("child", parent=parent)
    assert sorted(world_triangles(load_fbx(file))[:, 0, 2]) == [0, 0, 7, 7]


def test_the_up_axis_and_the_unit(load_fbx):
    file = FbxFile(UpAxis=2, UnitScaleFactor=2.54)
    file.mesh("floor", Lcl_Translation=3 * Z)
    scene = load_fbx(file)
    assert scene.unit == "in"
    assert_allclose(bounds(scene), [(0, 3, -1), (1, 3, 0)], atol=1e-6)


def test_a_hidden_group_hides_its_children_and_a_hidden_skeleton_does_not(load_fbx):
    file = FbxFile()
    file.mesh("collider", parent=file.model("helpers", Visibility=0))
    file.mesh("sword", parent=file.model("hand", "LimbNode", Visibility=0))
    file.mesh("spare", Visibility=0)
    scene = load_fbx(file)
    assert [scene.find(name).visible for name in ("helpers", "hand", "spare")] == [0, 1, 0]
    assert "hides the node 'helpers' and 1 more" in scene.notes[0]


def test_only_the_first_level_of_detail_is_shown(load_fbx):
    file = FbxFile()
    levels = file.model("levels", "LodGroup")
    for name in "fine", "coarse":
        file.mesh(name, parent=levels)
    scene = load_fbx(file)
    assert [scene["levels"][name].visible for name in ("fine", "coarse")] == [True, False]


def test_layers_of_colours_and_texture_coordinates(load_fbx):
    file = FbxFile()
    colors = doubles([(1, 0, 0, 1), (0, 0, 1, 1)])
    indices = integers([0, 1, 1, 0])
    painted = layer("Color", "ByPolygonVertex", "IndexToDirect", Colors=colors, ColorIndex=indices)
    file.mesh("square", UVS, painted)
    mesh = load_fbx(file).find("square").mesh
    assert_allclose(mesh.uvs, mesh.positions[:, :2])
    assert_allclose(mesh.colors[:, 2], mesh.positions[:, 0])


def test_each_polygon_has_its_material(load_fbx):
    file = FbxFile()
    by_polygon = layer("Material", "ByPolygon", "IndexToDirect", Materials=integers([1, 0]))
    model, _ = file.mesh("square", by_polygon, polygons=[(0, 1, 2), (0, 2, 3)])
    file.add("Material", "red", to=model, DiffuseColor=X, Opacity=0.5)
    file.add("Material", "blue", to=model, DiffuseColor=Z, EmissiveColor=Y, EmissiveFactor=0.5)
    scene = load_fbx(file)
    red, blue = scene.find("square/red"), scene.find("square/blue")
    assert red.material.diffuse == (1, 0, 0, 0.5)
    assert blue.material.emission[:3] == (0, 0.5, 0)
    assert blue.mesh.positions.tolist() == [[0, 0, 0], [1, 0, 0], [1, 1, 0]]


def textured(file_name, content=None):
    file = FbxFile()
    material = file.add("Material", to=file.mesh("square", UVS)[0], DiffuseColor=X)
    file.texture((material, "DiffuseColor"), file_name, content)
    return file


def test_an_embedded_texture_replaces_the_colour(load_fbx):
    scene = load_fbx(textured("C:\\art\\grass.png", png("lime")))
    red, green, blue, _ = vw.render(scene, size=(16, 16)).color[8, 8]
    assert green > 2 * max(red, blue)
    assert not scene.notes


def test_a_damaged_embedded_texture_is_a_note(load):
    scene = load("a.fbx", textured("grass.png", b"12345").ascii().replace(b"NDU=", b"N"))
    assert "not an image" in scene.notes[0]


def test_textures_follow_the_rules_for_side_files(load, load_fbx, tmp_path):
    (load.folder / "near.png").write_bytes(png("lime"))
    (tmp_path / "far.png").write_bytes(png("lime"))
    assert load_fbx(textured("D:\\art\\near.png")).shapes()[0].material.texture is not None
    for name in "../../far.png", str(tmp_path / "far.png"):
        scene = load_fbx(textured(name))
        assert scene.shapes()[0].material.texture is None
        assert "where side files may be" in scene.notes[0]


def test_a_skin_follows_its_joints(load_fbx):
    file = FbxFile()
    hip = file.model("hip", "LimbNode")
    knee = file.model("knee", "LimbNode", parent=hip, Lcl_Translation=Y)
    _, geometry = file.mesh("leg")
    file.skin(
        geometry,
        (hip, [0, 1, 2, 3], [1, 1, 0.5, 0.5], np.eye(4)),
        (knee, [2, 3], [0.5, 0.5], translation(0, -1, 0)),
    )
    scene = load_fbx(file)
    assert_allclose(bounds(scene), [(0, 0, 0), (1, 1, 0)], atol=1e-6)
    scene.find("hip/knee").translation = 0, 3, 0
    assert_allclose(bounds(scene), [(0, 0, 0), (1, 2, 0)], atol=1e-6)


def test_a_blend_shape_passes_through_its_targets(load_fbx):
    file = FbxFile()
    channel = file.blend_channel(file.mesh("face")[1], {50: 4 * Z, 100: 2 * Z}, percent=25)
    assert bounds(load_fbx(file))[1, 2] == pytest.approx(2)
    file.animate(file.clip("smile"), (channel, "DeformPercent"), "DeformPercent", {0: 0, 1: 100})
    scene = load_fbx(file)
    scene.animations[0].time = 0.75
    assert_allclose(scene.find("face").morph_weights, (0.5, 0.5), atol=1e-5)


@pytest.mark.parametrize(("flags", "x"), [(LINEAR, 2), (CONSTANT, 0), (CUBIC, 1.04)])
def test_a_clip_starts_at_its_own_start_and_interpolates(load_fbx, flags, x):
    file = FbxFile()
    model, _ = file.mesh("square", Lcl_Translation=Y)
    file.animate(file.clip("slide", 2, 3), (model, "Lcl Translation"), "X", {2: 0, 3: 10}, flags)
    scene = load_fbx(file)
    scene.animations[0].time = 0.2
    assert_allclose(scene.find("square").translation, (x, 1, 0), atol=1e-4)


def test_a_node_turns_about_its_pivot_and_only_the_first_clip_plays(load_fbx):
    file = FbxFile()
    model, _ = file.mesh("door", RotationPivot=X)
    file.clip("empty")
    file.animate(file.clip("spin"), (model, "Lcl Rotation"), "Z", {0: 0, 1: 360})
    file.animate(file.clip("blink"), (model, "Visibility"), "Visibility", {0: 1, 0.5: 0}, CONSTANT)
    scene = load_fbx(file)
    assert [(clip.name, clip.playing) for clip in scene.animations] == [("spin", 1), ("blink", 0)]
    scene.animations[0].time = 0.5
    points = transform_points(scene.find("door").world_matrix, [X, (0, 0, 0)])
    assert_allclose(points, [X, 2 * X], atol=1e-5)
    scene.animations[1].time = 0.6
    assert not scene.find("door").visible


def test_a_broken_clip_is_a_note(load_fbx):
    file = FbxFile()
    model, _ = file.mesh("square")
    file.animate(file.clip("odd"), (model, "Lcl Translation"), "X", {1: 0, 0: 1})
    scene = load_fbx(file)
    assert area(scene) == 1
    assert "An animation was left out" in scene.notes[0]


def test_a_skeleton_alone_has_a_note(load_fbx):
    file = FbxFile()
    file.model("hip", "LimbNode")
    assert "no polygons" in load_fbx(file).notes[0]


@pytest.mark.parametrize("encode", [FbxFile.ascii, FbxFile.binary])
def test_version_6_is_refused_in_words_whatever_its_size(load, monkeypatch, encode):
    monkeypatch.setattr(limits, "MAX_FBX_ITEMS", 50)
    with pytest.raises(vw.LoadError, match=r"it is FBX 6\.1, and only FBX 7 is read"):
        load("a.fbx", encode(character(), 6100))


@pytest.mark.parametrize("encode", [FbxFile.ascii, FbxFile.binary])
def test_truncation_is_an_error(load, encode):
    data = encode(character())
    start = data.index(b"Connections")
    between_sections = start if encode is FbxFile.ascii else start - 13
    for size in *range(0, len(data) - 20, 199), between_sections:
        with pytest.raises(vw.LoadError):
            load("a.fbx", data[:size])


def test_the_number_of_records_is_limited(load_fbx, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FBX_ITEMS", 50)
    with pytest.raises(vw.LoadError, match="over the limit of 50 records"):
        load_fbx(character())


def test_a_vertex_with_no_weight_stays_with_its_model(load_fbx):
    file = FbxFile(UpAxis=2)
    joint = file.model("joint", "LimbNode")
    _, geometry = file.mesh("flag", Lcl_Translation=5 * Z)
    file.skin(geometry, (joint, [0], [1], translation(0, 0, 5)))
    assert_allclose(bounds(load_fbx(file)), [(0, 5, -1), (1, 5, 0)], atol=1e-6)
