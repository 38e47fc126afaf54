"""Each repair that `load` makes has a note, and the note's way to undo it works."""

import re

import numpy as np
import pytest
from formats import writers
from formats.test_first_picture import with_camera, with_lamps
from PIL import Image

import vwnotebook as vw

SQUARE = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
TEXTURED_FACE = "vt 0 0\nmtllib a.mtl\nusemtl m\nf 1/1 2/1 3/1\n"


def only_note(scene):
    (note,) = scene.notes
    return note


def undo(note, **variables):
    """Run the assignment that ends a note."""
    exec(re.search(r", set (\S+ = \S+)\.$", note)[1], variables)


def brightness(scene):
    frame = vw.render(scene, size=(40, 30))
    return frame.color[frame.depth < 1][:, :3].max(axis=1).mean()


@pytest.fixture
def load_with_mtl(load):
    Image.new("RGB", (1, 1), "red").save(load.folder / "red.png")

    def load_obj(statements, obj=SQUARE + TEXTURED_FACE):
        (load.folder / "a.mtl").write_text(f"newmtl m\n{statements}\n")
        return load("a.obj", obj)

    return load_obj


def test_culling_doubled_faces_is_noted_once_for_all_shapes(load):
    scene = load("a.obj", SQUARE + "o front\nf 1 2 3 4\no back\nf 4 3 2 1\n")
    note = only_note(scene)
    assert "the shape 'front' and 1 more are doubled back to back" in note
    assert scene["front"].cull_back_faces
    undo(note, shape=scene["front"])
    assert not scene["front"].cull_back_faces


def test_splitting_a_partly_doubled_shape_is_noted(load_with_mtl):
    scene = load_with_mtl("d 0.5", SQUARE + "mtllib a.mtl\nusemtl m\nf 1 2 3\nf 3 2 1\nf 1 3 4\n")
    note = only_note(scene)
    assert "the shape 'm'" in note
    assert "a group of 'single' and 'doubled'" in note
    assert scene["m"]["doubled"].cull_back_faces
    undo(note, group=scene["m"])
    assert not scene["m"]["doubled"].cull_back_faces


@pytest.mark.parametrize("single_face", ["", "f 1//1 3//1 4//1\n"], ids=["culled", "split"])
def test_replacing_the_normals_of_doubled_faces_is_noted(load, single_face):
    faces = "f 1//1 2//1 3//1\nf 3//1 2//1 1//1\n" + single_face
    scene = load("a.obj", SQUARE + "vn 0 0 1\no sign\n" + faces)
    assert len(scene.notes) == 2
    assert "normals pointed backwards on doubled faces of the shape 'sign'" in scene.notes[1]
    assert scene.shapes()[-1].mesh.normals is None


def test_doubled_faces_that_are_left_alone_have_no_note(load):
    assert load("a.obj", SQUARE + "f 1 2 3\nf 3 2 1\nf 1 3 4\n").notes == ()


def test_bypassing_a_camera_is_noted(load):
    scene = load("a.dae", with_camera("dae", (0, 0, -5)))
    (camera,) = (node for node, _, _ in scene.instances() if isinstance(node, vw.Camera))
    undo(only_note(scene), camera=camera)
    assert vw.show(scene).camera is camera


@pytest.mark.parametrize("suffix", ["dae", "3ds", "x3d"])
def test_turning_on_the_headlight_is_noted(load, suffix):
    scene = load(f"a.{suffix}", with_lamps(suffix, (0, 0, 0)))
    assert "the headlight was turned on" in only_note(scene)
    repaired_brightness = brightness(scene)
    undo(only_note(scene), scene=scene)
    assert brightness(scene) < repaired_brightness / 2


def test_lowering_the_exposure_is_noted(tmp_path):
    box = vw.Shape(vw.Box(), vw.PhysicalMaterial(metallic=0))
    vw.save(vw.Scene(box, vw.Light(position=(1, 2, 3, 0), intensity=5000)), tmp_path / "a.glb")
    scene = vw.load(tmp_path / "a.glb")
    assert scene.exposure < 1
    assert f"the exposure was lowered to {scene.exposure:g}" in only_note(scene)
    undo(only_note(scene), scene=scene)
    assert scene.exposure == 1


@pytest.mark.parametrize(
    ("statements", "phrase", "field", "repaired", "original"),
    [
        ("Kd 0 0 0\nmap_Kd red.png", "black Kd", "diffuse", (1, 1, 1, 1), (0, 0, 0, 1)),
        ("Ks 0 0 0\nNs 9\nmap_Ks red.png", "black Ks", "specular", (1, 1, 1, 1), (0, 0, 0, 1)),
        ("Ke 0 0 0\nmap_Ke red.png", "black Ke", "emission", (1, 1, 1, 1), (0, 0, 0, 1)),
        ("Tr 1", "Tr 1", "opacity", 1, 0),
    ],
)
def test_an_mtl_correction_can_be_undone(
    load_with_mtl, statements, phrase, field, repaired, original
):
    scene = load_with_mtl(statements)
    material = scene.shapes()[0].material
    assert only_note(scene).startswith("In the material 'm', ")
    assert phrase in only_note(scene)
    assert getattr(material, field) == repaired
    undo(only_note(scene), material=material)
    assert getattr(material, field) == original


@pytest.mark.parametrize(
    ("statements", "phrase", "field", "repaired"),
    [
        ("Ks 1 1 1\nNs 0", "set material.specular to the file's Ks", "specular", (0, 0, 0, 1)),
        ("Kd 255 0 51", "divided by 255", "diffuse", (1, 0, 0.2, 1)),
        ("Ke 17 12 0", "clamped", "emission", (1, 1, 0, 1)),
        ("d 3", "clamped", "opacity", 1),
    ],
)
def test_other_mtl_corrections_are_noted(load_with_mtl, statements, phrase, field, repaired):
    scene = load_with_mtl(statements)
    assert phrase in only_note(scene)
    assert getattr(scene.shapes()[0].material, field) == repaired


@pytest.mark.parametrize(
    "statements",
    [
        "Ka 1 1 1\nKd 1 1 1",
        "Ks 0 0 0\nNs 0",
        "Ks 0 0 0\nNs 900",
        "Tr 1\nd 1",
        "map_Kd red.png\nmap_Ke red.png",
        "newmtl unused\nKa 1 1 1\nTr 1",
    ],
)
def test_mtl_values_that_need_no_change_have_no_note(load_with_mtl, statements):
    assert load_with_mtl(statements).notes == ()


def test_blenders_usual_material_has_no_note(load_with_mtl):
    scene = load_with_mtl("Ns 250\nKa 1 1 1\nKd 1 0 0\nKs 0.5 0.5 0.5\nd 1\nillum 2")
    material = scene.shapes()[0].material
    assert (scene.notes, material.ambient, material.shininess) == ((), (1, 0, 0, 1), 128)


def test_materials_with_the_same_correction_share_a_note(load_with_mtl):
    faces = "mtllib a.mtl\nusemtl m\nf 1 2 3\nusemtl n\nf 1 3 4\n"
    scene = load_with_mtl("Tr 1\nnewmtl n\nTr 1", SQUARE + faces)
    assert only_note(scene).startswith("In the material 'm' and 1 more, Tr 1")


def test_polypaint_under_a_texture_is_noted(load_with_mtl):
    painted = SQUARE + f"#MRGB {'ff00ff00' * 4}\n" + TEXTURED_FACE
    scene = load_with_mtl("map_Kd red.png", painted)
    assert "#MRGB paint was left out" in only_note(scene)
    scene = load_with_mtl("Kd 1 1 1", painted)
    assert scene.notes == ()
    assert scene.shapes()[0].mesh.colors is not None


def test_a_zero_normal_is_noted_only_if_a_face_uses_it(load):
    vertices = SQUARE + "vn 0 0 1\nvn 0 0 0\n"
    assert "normals have no length" in only_note(load("a.obj", vertices + "f 1//2 2//2 3//2\n"))
    assert load("a.obj", vertices + "f 1//1 2//1 3//1\nf 1 3 4\n").notes == ()


def colored_triangle(suffix, color):
    rows = [f"{position} {color}\n" for position in ("0 0 0", "1 0 0", "0 1 0")]
    if suffix == "obj":
        return "".join(f"v {row}" for row in rows) + "f 1 2 3\n"
    return "COFF\n3 1 0\n" + "".join(rows) + "3 0 1 2\n"


@pytest.mark.parametrize("suffix", ["obj", "off"])
def test_ignoring_alphas_of_zero_is_noted(load, suffix):
    scene = load(f"a.{suffix}", colored_triangle(suffix, "1 0 0 0"))
    assert "alphas were ignored" in only_note(scene)
    scene.background = "blue"
    assert vw.render(scene, size=(20, 20)).color[..., 0].any()
    undo(only_note(scene), material=scene.shapes()[0].material)
    assert not vw.render(scene, size=(20, 20)).color[..., 0].any()


@pytest.mark.parametrize("suffix", ["obj", "off"])
def test_clamping_colours_is_noted_if_it_can_be_seen(load, suffix):
    scene = load(f"a.{suffix}", colored_triangle(suffix, "1.5 0.5 0"))
    assert "were clamped" in only_note(scene)
    assert load(f"a.{suffix}", colored_triangle(suffix, "1.0001 0.5 0")).notes == ()


def test_replacing_nan_in_an_attribute_is_noted_if_its_vertex_is_drawn(load):
    scene = load("a.off", "NOFF\n2 0 0\n0 0 0 0 0 1\n1 0 0 nan 0 0\n")
    assert "Some normals hold NaN" in only_note(scene)
    assert np.isfinite(scene.shapes()[0].mesh.normals).all()
    scene = load("a.off", "NOFF\n2 0 0\n0 0 0 0 0 1\nnan 0 0 nan 0 0\n")
    assert "left out" in only_note(scene)


@pytest.mark.parametrize("color", ["300,0,0", "9,,0"])
def test_a_repair_of_a_point_table_is_noted_only_once(load, color):
    assert len(load("a.csv", f"x,y,z,r,g,b\n0,0,0,{color}\n1,1,1,0,0,255\n").notes) == 1


def test_a_repair_is_noted_even_after_too_many_other_notes(load):
    unknown_lines = "".join(f"keyword{i}\n" for i in range(60))
    doubled = writers.obj(writers.CUBE, {"red": [(0, 1, 2), (2, 1, 0)]})
    notes = load("a.obj", unknown_lines + doubled).notes
    assert notes[-2] == "There are more notes than these."
    assert "doubled back to back" in notes[-1]
