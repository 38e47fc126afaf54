"""The X3D reader: encodings, grouping, prototypes, geometry, lighting and textures."""

import gzip

import numpy as np
import pytest
from measures import DATA, area, area_vectors, center_color, volume
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook import transforms

SQUARE = '<Coordinate point="-1 -1 0, 1 -1 0, 1 1 0, -1 1 0"/>'
FACE = f'<IndexedFaceSet coordIndex="0 1 2 3">{SQUARE}</IndexedFaceSet>'
FRONT = vw.Camera((0, 0, 5))


def document(body, version="3.3", head=""):
    return f'<X3D version="{version}"><head>{head}</head><Scene>{body}</Scene></X3D>'


@pytest.fixture
def load_x3d(load):
    return lambda body, **options: load("a.x3d", document(body, **options))


def test_both_encodings_gzipped_or_not_give_the_same_scene(load):
    xml = (DATA / "sample.x3d").read_bytes()
    classic = (DATA / "sample.x3dv").read_bytes()
    reference = load("a.x3d", xml)
    assert reference["blue"].translation == (1.5, 0, 0)
    assert [reference[name].shapes()[0].material.diffuse[2] for name in ("red", "blue")] == [0, 1]
    assert (reference.notes, reference.animations["clock"].playing) == ((), False)

    reference_image = vw.render(reference, size=(60, 40)).color
    gzipped = [(f"a.{suffix}", gzip.compress(classic)) for suffix in ("wrl", "WRZ", "wrl.gz")]
    for name, content in [("a.x3dv", classic), ("a.x3dz", gzip.compress(xml)), *gzipped]:
        scene = load(name, content)
        assert (scene.tree(), scene.notes) == (reference.tree(), reference.notes)
        assert (vw.render(scene, size=(60, 40)).color == reference_image).all()


def test_transform_composes_about_its_centre(load_x3d):
    (node,) = load_x3d(
        '<Transform translation="1 2 3" center="4 5 6" rotation="0 1 0 1" scale="2 3 4" scaleOrientation="1 0 1 2"/>'
    )
    centre = transforms.translation(4, 5, 6)
    axes = transforms.rotation(np.degrees(2), (1, 0, 1))
    inner = (
        transforms.rotation(np.degrees(1), (0, 1, 0)) @ axes @ transforms.scale(2, 3, 4) @ axes.T
    )
    assert_allclose(
        node.local_matrix, transforms.translation(1, 2, 3) @ centre @ inner @ np.linalg.inv(centre)
    )


def test_use_shares_a_node_and_a_repeat_is_wrapped(load_x3d):
    scene = load_x3d(
        '<Shape DEF="a"><Box/></Shape><Shape USE="a"/><Group><Shape USE="a"/></Group><Group/>'
    )
    assert [child.name for child in scene] == ["a", "a 2", "Group", "Group 2"]
    assert scene["a"] is scene.find("a 2/a") is scene.find("Group/a")


def test_switch_and_lod_keep_their_other_choices_hidden(load_x3d):
    boxes = '<Shape><Box size="1 1 1"/></Shape><Shape><Box size="2 2 2"/></Shape>'
    assert area(load_x3d(f"<Switch>{boxes}</Switch>")) == 0
    assert area(load_x3d(f'<Switch whichChoice="1">{boxes}</Switch>')) == 24
    scene = load_x3d(f"<LOD>{boxes}</LOD>")
    assert (area(scene), len(scene.shapes())) == (6, 2)


def test_units_convert_what_is_written_and_not_the_defaults(load_x3d):
    head = '<unit category="length" conversionFactor="0.5"/><unit category="angle" conversionFactor="0.017453292519943295"/>'
    scene = load_x3d(
        '<Transform translation="8 0 0" rotation="0 0 1 90"><Shape><Cylinder height="12"/></Shape></Transform>',
        head=head,
    )
    assert_allclose(scene.bounds, [(1, -1, -1), (7, 1, 1)], atol=1e-6)


def test_inline_and_externproto_come_from_side_files(load, load_x3d):
    (load.folder / "Parts.wrl").write_text(
        "#VRML V2.0 utf8\nPROTO A [] { Group {} }\n"
        "PROTO B [ field SFVec3f s 1 1 1 ] { Shape { geometry Box { size IS s } } }\nB {}"
    )
    scene = load_x3d(
        """<Inline url='"https://example.org/parts.wrl" "parts.WRL"'/><Inline url="gone.x3d"/>
        <ExternProtoDeclare name="C" url='"parts.wrl#B"'/>
        <ProtoInstance name="C"><fieldValue name="s" value="2 2 2"/></ProtoInstance>"""
    )
    assert (area(scene), scene.notes) == (30, ("The Inline 'gone.x3d' was not found.",))
    with pytest.raises(vw.LoadError, match="inlines itself"):
        load_x3d('<Inline url="a.x3d"/>')


@pytest.mark.parametrize(
    ("kind", "fields", "expected"),
    [
        ("IndexedFaceSet", 'coordIndex="0 1 2 3"', 4),
        ("IndexedFaceSet", 'coordIndex="0 1 2 3 -1" ccw="false"', -4),
        ("IndexedTriangleSet", 'index="0 1 2 0 2 3"', 4),
        ("IndexedTriangleStripSet", 'index="0 1 3 2"', 4),
        ("IndexedTriangleFanSet", 'index="0 1 2 3 -1"', 4),
        ("IndexedQuadSet", 'index="0 1 2 3"', 4),
        ("TriangleSet", "", 2),
        ("TriangleStripSet", 'stripCount="3"', 2),
        ("TriangleFanSet", 'fanCount="4"', 4),
        ("QuadSet", "", 4),
    ],
)
def test_every_set_has_the_right_winding(load_x3d, kind, fields, expected):
    scene = load_x3d(f"<Shape><{kind} {fields}>{SQUARE}</{kind}></Shape>")
    assert_allclose(area_vectors(scene).sum(0), (0, 0, expected))
    # The shape is unlit white, and its back is culled.
    is_visible = center_color(scene, FRONT) == (255, 255, 255)
    assert is_visible == (expected > 0)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("", [0, 1, 2, 0, 2, 3]),
        ('colorIndex="3 3 1 -1 0 0 2"', [3, 3, 1, 0, 0, 2]),
        ('colorPerVertex="false"', [0, 0, 0, 1, 1, 1]),
        ('colorPerVertex="false" colorIndex="3 2"', [3, 3, 3, 2, 2, 2]),
    ],
)
@pytest.mark.parametrize(
    ("prefix", "node"), [("color", "Color color"), ("normal", "Normal vector")]
)
def test_attributes_per_vertex_or_face(load_x3d, fields, expected, prefix, node):
    table = f'<{node}="0 1 0, 0.25 1 0, 0.5 1 0, 0.75 1 0"/>'
    faces = f'<IndexedFaceSet coordIndex="0 1 2 -1 0 2 3" {fields.replace("color", prefix)}>'
    mesh = load_x3d(f"<Shape>{faces}{SQUARE}{table}</IndexedFaceSet></Shape>").shapes()[0].mesh
    assert (getattr(mesh, f"{prefix}s")[mesh.triangles.ravel(), 0] * 4).tolist() == expected


@pytest.mark.parametrize(
    ("crease", "smooth"), [("", False), ('creaseAngle="1.5"', False), ('creaseAngle="1.6"', True)]
)
def test_only_folds_within_the_crease_angle_are_smooth(load_x3d, crease, smooth):
    scene = load_x3d(
        f'<Shape><ElevationGrid xDimension="3" zDimension="2" height="0 1 0 0 1 0" {crease}/></Shape>'
    )
    normal = vw.Viewer(scene, vw.Camera((0.99, 5, 0.5), (0.99, 0, 0.5))).click(319, 240).normal
    assert normal[1] == pytest.approx(1 if smooth else 0.5**0.5, abs=0.01)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("", 4),
        ('spine="0 0 0, 3 0 4"', 20),
        ('spine="0 0 0, 0 -2 0"', 8),
        ('spine="0 0 0, 0 3 0" scale="1 1, 0 0"', 4),
        ('convex="false" crossSection="0 0, 0 2, 1 2, 1 1, 2 1, 2 0, 0 0"', 3),
        ('spine="5 0 0, 0 0 5, -5 0 0, 0 0 -5, 5 0 0" beginCap="false" endCap="false"', 80),
    ],
)
def test_extrusions_enclose_their_volume(load_x3d, fields, expected):
    assert volume(load_x3d(f"<Shape><Extrusion {fields}/></Shape>")) == pytest.approx(
        expected, rel=1e-5
    )


def test_lighting_is_x3ds_equation(load_x3d):
    scene = load_x3d(
        f"""<NavigationInfo headlight="false"/>
        <Transform scale="2 2 2"><PointLight location="0 1.5 2" attenuation="0 0.5 0" intensity="0.8"
            ambientIntensity="0.5" color="1 0.5 1"/></Transform>
        <Shape><Appearance><Material diffuseColor="0.6 0.6 0.2" ambientIntensity="0.4" shininess="0.1"
            specularColor="0.3 0.3 0.3" emissiveColor="0 0 0.1"/></Appearance>{FACE}</Shape>"""
    )
    diffuse = np.array([0.6, 0.6, 0.2])
    n_dot_h = transforms.normalize((0, 0.6, 1.8))[2]
    reflected = 0.5 * 0.4 * diffuse + 0.8 * (diffuse * 0.8 + 0.3 * n_dot_h**12.8)
    expected = np.add((0, 0, 0.1), np.array([1, 0.5, 1]) * reflected / 1.25)
    assert_allclose(center_color(scene, FRONT), expected * 255, atol=1)


@pytest.mark.parametrize(
    ("light", "level"),
    [
        ("<DirectionalLight/>", 204),
        ("<Group><DirectionalLight/></Group>", 0),
        ('<Group><DirectionalLight global="true"/></Group>', 204),
        ('<Group><PointLight location="0 0 2" attenuation="0.1 0 0"/></Group>', 204),
        ('<PointLight location="0 0 2" radius="1.5"/>', 0),
        (
            '<SpotLight location="0 0 2" direction="0 1 -1" beamWidth="0.5854" cutOffAngle="0.9854"/>',
            102,
        ),
    ],
)
def test_lights_keep_to_their_scope_radius_and_cone(load_x3d, light, level):
    shape = f"<Shape><Appearance><Material/></Appearance>{FACE}</Shape>"
    assert (
        center_color(load_x3d(f'<NavigationInfo headlight="false"/>{light}{shape}'), FRONT)[0]
        == level
    )


@pytest.mark.parametrize(
    ("version", "image", "expected"),
    [
        ("3.3", "1 1 3 0x00FF00", (0, 255, 0)),
        ("4.0", "1 1 3 0x00FF00", (0, 102, 0)),
        ("3.3", "1 1 1 0x80", (128, 51, 0)),
    ],
)
def test_a_texture_replaces_or_multiplies_the_diffuse_colour_by_version(
    load_x3d, version, image, expected
):
    appearance = f'<Appearance><Material diffuseColor="1 0.4 0"/><PixelTexture image="{image}"/></Appearance>'
    assert (
        center_color(load_x3d(f"<Shape>{appearance}{FACE}</Shape>", version=version), FRONT)
        == expected
    )


def test_texture_transform_and_default_mapping(load_x3d):
    appearance = '<PixelTexture image="1 1 1 9"/><TextureTransform translation="1 0" scale="2 3" rotation="1.5707963"/>'
    mesh = load_x3d(f"<Shape><Appearance>{appearance}</Appearance>{FACE}</Shape>").shapes()[0].mesh
    assert_allclose(mesh.uvs, [(0, 3), (0, 6), (-2, 6), (-2, 3)], atol=1e-5)


def test_the_first_viewpoint_and_background_are_used():
    view = vw.Viewer(vw.load(DATA / "sample.x3d"))
    expected = np.linalg.inv(
        transforms.translation(0, 2, 9) @ transforms.rotation(np.degrees(-0.2), (1, 0, 0))
    )
    assert (view.camera.name, view.camera.fovy) == ("front", 45)
    assert_allclose(view.camera.view_matrix, expected, atol=1e-9)
    assert view.snapshot((8, 8)).color[0, 0].tolist() == [26, 51, 76, 255]


def test_unsupported_nodes_get_notes(load_x3d):
    scene = load_x3d("<Shape><NurbsCurve/></Shape><Script/><Sound/><WorldInfo/>")
    assert [note.split()[0] for note in scene.notes] == ["NurbsCurve", "Script", "Sound"]


def test_decimal_commas_are_refused_even_when_they_add_up(load_x3d):
    with pytest.raises(vw.LoadError, match="decimal commas"):
        load_x3d('<Shape><PointSet><Coordinate point="0,5 1,5 2,5"/></PointSet></Shape>')
    for points in "0,0,1 2,3,4", "0 0 1,2 3 4", "0,0,1,2,3,4":
        scene = load_x3d(f'<Shape><PointSet><Coordinate point="{points}"/></PointSet></Shape>')
        assert scene.bounds.tolist() == [[0, 0, 1], [2, 3, 4]]


def test_an_argument_to_a_proto_is_in_the_callers_units(load):
    (load.folder / "b.wrl").write_text(
        "#VRML V2.0 utf8\nPROTO B [ field SFVec3f s 1 1 1 ] { Shape { geometry Box { size IS s } } }"
    )
    scene = load(
        "a.x3dv",
        '#X3D V3.3 utf8\nUNIT length mm 0.001\nEXTERNPROTO B [] "b.wrl"\nB { s 2000 2000 2000 }',
    )
    assert area(scene) == 24


def test_rounding_in_a_straight_spine_does_not_twist_an_extrusion(load_x3d):
    scene = load_x3d(
        '<Shape><Extrusion spine="0 0 0, 0.333333 0.666667 0.142857, 1 2 0.428571"/></Shape>'
    )
    assert volume(scene) == pytest.approx(4 * np.linalg.norm((1, 2, 3 / 7)), rel=1e-4)


def test_a_shift_jis_string_ends_at_its_quote(load):
    text = '#VRML V2.0 utf8\nWorldInfo { title "表" } Shape { geometry Box {} } WorldInfo { title "表" }'
    assert area(load("a.wrl", text.encode("shift_jis"))) == 24
    assert area(load("a.wrl", text.replace("表", 'le \\"café\\" ici').encode("latin-1"))) == 24
