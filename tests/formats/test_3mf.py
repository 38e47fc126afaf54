"""3MF: its objects, components, colours, textures and unit."""

import io
import zipfile

import numpy as np
import pytest
from formats.test_fbx import png
from measures import area, world_triangles
from numpy.testing import assert_allclose

import vwnotebook as vw

BASE_MATERIALS = """<basematerials id="5">
<base name="a" displaycolor="#FF0000"/><base name="b" displaycolor="#0000FF"/></basematerials>"""
COLORS = """<m:colorgroup id="6">
<m:color color="#FF0000"/><m:color color="#00FF00"/><m:color color="#0000FFFF"/></m:colorgroup>"""
TEXTURE = """<m:texture2d id="7" path="/3D/a.png" tilestyleu="mirror"/>
<m:texture2dgroup id="8" texid="7">
<m:tex2coord u="0" v="0"/><m:tex2coord u="1" v="0"/><m:tex2coord u="0" v="1"/></m:texture2dgroup>"""


def triangle(attributes="", triangle_attributes=""):
    """Return the object 1, which is a triangle of area 2."""
    return f"""<object id="1" {attributes}><mesh><vertices>
<vertex x="0" y="0" z="0"/><vertex x="2" y="0" z="0"/><vertex x="0" y="2" z="0"/></vertices>
<triangles><triangle v1="0" v2="1" v3="2" {triangle_attributes}/></triangles></mesh></object>"""


def model(resources, items='<item objectid="1"/>', attributes=""):
    return f"""<model {attributes} xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02"
xmlns:m="http://schemas.microsoft.com/3dmanufacturing/material/2015/02"
xmlns:p="http://schemas.microsoft.com/3dmanufacturing/production/2015/06"
xmlns:s="http://schemas.microsoft.com/3dmanufacturing/slice/2015/07">
<resources>{resources}</resources><build>{items}</build></model>"""


def package(root, members=None, method=zipfile.ZIP_DEFLATED):
    """Return a 3MF file with a root part, and other members by name."""
    relationships = """<Relationships><Relationship Target="/3D/root.model"
Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>"""
    members = {"_rels/.rels": relationships, "3D/root.model": root} | (members or {})
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(("attributes", "unit"), [("", "mm"), ('unit="inch"', "in")])
def test_the_unit_scales_nothing(load, attributes, unit):
    scene = load("a.3mf", package(model(triangle(), attributes=attributes)))
    assert (scene.unit, scene.up, area(scene)) == (unit, "z", 2)


@pytest.mark.parametrize("member", ["3D/a part.model", "3D/a%20part.model"])
def test_components_share_an_object_of_another_part(load, member):
    assembly = """<object id="1" name="pair"><components>
<component objectid="1" p:path="/3D/a%20part.model"/>
<component objectid="1" p:path="/3D/a%20part.model" transform="0 1 0 -1 0 0 0 0 1 0 0 3"/>
</components></object>"""
    item = '<item objectid="1" transform="1 0 0 0 1 0 0 0 1 10 0 0"/>'
    scene = load("a.3mf", package(model(assembly, item), {member: model(triangle(), "")}))
    assert len(scene.find("pair")) == 2
    assert len({shape.mesh for shape in scene.shapes()}) == 1
    assert_allclose(world_triangles(scene)[:, 1], [(12, 0, 0), (10, 2, 3)])


def test_one_colour_goes_to_the_material(load):
    (shape,) = load(
        "a.3mf", package(model(BASE_MATERIALS + triangle('pid="5" pindex="1"')))
    ).shapes()
    assert shape.material.diffuse == (0, 0, 1, 1)
    assert shape.mesh.colors is None


def test_corners_have_their_own_colours(load):
    resources = BASE_MATERIALS + COLORS + triangle('pid="5"', 'pid="6" p1="0" p2="1" p3="2"')
    (shape,) = load("a.3mf", package(model(resources))).shapes()
    assert_allclose(shape.mesh.colors[:, :3], np.eye(3))


def test_a_composite_mixes_its_materials(load):
    mixture = """<m:compositematerials id="6" matid="5" matindices="0 1">
<m:composite values="1 3"/></m:compositematerials>"""
    scene = load("a.3mf", package(model(BASE_MATERIALS + mixture + triangle('pid="6"'))))
    assert scene.shapes()[0].material.diffuse == (0.25, 0, 0.75, 1)


def test_a_texture(load):
    root = model(TEXTURE + triangle("", 'pid="8" p1="0" p2="1" p3="2"'))
    (shape,) = load("a.3mf", package(root, {"3D/a.png": png("lime")})).shapes()
    assert shape.material.texture.wrap == ("mirror", "repeat")
    assert_allclose(shape.mesh.uvs, shape.mesh.positions[:, :2] / 2)
    assert "was not found" in load("a.3mf", package(root)).notes[0]


@pytest.mark.parametrize(
    ("paint", "color"), [("", (0, 0, 1, 1)), ('paint_color="4"', (1, 0, 0, 1))]
)
def test_a_slicers_filaments(load, paint, color):
    settings = {
        "Metadata/project_settings.config": '{"filament_colour": ["#FF0000", "#0000FF"]}',
        "Metadata/model_settings.config": """<config><object id="1">
<metadata key="name" value="tag"/><metadata key="extruder" value="2"/></object></config>""",
    }
    scene = load("a.3mf", package(model(triangle("", paint)), settings))
    assert scene.find("tag/tag").material.diffuse == color


@pytest.mark.parametrize("attributes", ['pid="9"', 'pid="5" pindex="2"'])
def test_a_missing_colour_is_a_note(load, attributes):
    scene = load("a.3mf", package(model(BASE_MATERIALS + triangle(attributes))))
    assert area(scene) == 2
    assert "property group" in scene.notes[0]


def test_slices_are_skipped(load):
    slices = '<s:slicestack id="2"><s:slice><s:vertex x="1" y="1"/></s:slice></s:slicestack>'
    assert area(load("a.3mf", package(model(slices + triangle())))) == 2


@pytest.mark.parametrize(
    ("root", "message"),
    [
        (model("", ""), "a sliced file has only G-code"),
        (model('<object id="1"><mesh/></object>'), "no triangles"),
        (model('<object id="1"><mesh><beamlattice/></mesh></object>'), "Beam lattices"),
        (model(""), "there is no object 1"),
        (model('<object id="1"><component objectid="1"/></object>'), "contains itself"),
        (model(triangle().replace('v3="2"', 'v3="3"')), "not among the 3 vertices"),
        (model(triangle().replace('v3="2"', "")), "'v3' is missing"),
        (model(triangle())[:-20], "not well-formed"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_broken_model_is_an_error(load, root, message):
    with pytest.raises(vw.LoadError, match=message):
        load("a.3mf", package(root))


def test_a_method_that_unpacks_without_a_bound_is_refused(load):
    with pytest.raises(vw.LoadError, match="only Deflate"):
        load("a.3mf", package(model(triangle()), method=zipfile.ZIP_BZIP2))


def test_truncation_is_an_error(load):
    data = package(model(triangle()))
    for size in range(0, len(data), 53):
        with pytest.raises(vw.LoadError, match="cut short"):
            load("a.3mf", data[:size])
