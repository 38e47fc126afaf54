"""The 3DXML reader: product structure, tessellation and library materials."""

import io

import pytest
from formats.writers import CUBE, SIDES, instance, three_dxml
from measures import area, area_vectors, volume
from PIL import EpsImagePlugin, Image

import vwnotebook as vw

TILE = [(0, 0, 0), (2, 0, 0), (0, 1, 0), (2, 1, 0)]


def test_instances_share_their_part(load):
    structure = (
        '<Reference3D id="3"/>'
        + instance(1, 3, "pair", 10)
        + instance(3, 2, "left", -2)
        + instance(3, 2, "right", 2)
    )
    scene = load("a.3dxml", three_dxml(CUBE, {"red": SIDES}, structure))
    assert scene.find("top/pair/left/tile") is scene.find("top/pair/right/tile")
    assert scene.bounds.tolist() == [[7, -1, -1], [13, 1, 1]]
    assert volume(scene) == pytest.approx(16)
    assert scene.shapes()[0].material.diffuse == (1, 0, 0, 1)


def test_triangles_and_strips_are_read_but_not_coarser_levels(load):
    coarser_level = (
        '</Faces><PolygonalLOD><Faces><Face triangles="0 1 2"/></Faces></PolygonalLOD><Faces>'
    )
    scene = load(
        "a.3dxml",
        three_dxml(
            TILE, {}, faces=f'<Face triangles="0 1 2" strips="0 1 2 3,0 1 3"/>{coarser_level}'
        ),
    )
    assert area(scene) == area_vectors(scene)[:, 2].sum() == 4


def textured_model(image_bytes):
    face = '<Face triangles="0 1 2"><SurfaceAttributes><MaterialApplication><MaterialId id="urn:3DXML:M.3dxml#7"/></MaterialApplication></SurfaceAttributes></Face>'
    members = {
        "M.3dxml": """<Model><Library><CATMatReference id="7" name="wood"/><MaterialDomain id="9" associatedFile="urn:3DXML:look.3DRep"/>
            <MaterialDomainInstance><IsAggregatedBy>7</IsAggregatedBy><IsInstanceOf>9</IsInstanceOf></MaterialDomainInstance>
            <CATRepresentationImage id="8" associatedFile="urn:3DXML:image.bmp"/></Library></Model>""",
        "look.3DRep": '<Osm><Feature><Attr Name="DiffuseColor" Value="[0,0.5,1]"/><Attr Name="TextureImage" Value="urn:3DXML:M.3dxml#8"/></Feature></Osm>',
        "image.bmp": image_bytes,
    }
    return three_dxml(TILE, {}, faces=face, **members)


def test_an_image_is_read_unless_that_would_start_another_program(load, monkeypatch, tmp_path):
    monkeypatch.setattr(EpsImagePlugin, "Ghostscript", lambda *_: pytest.fail("Ghostscript ran"))
    files = {image_format: io.BytesIO() for image_format in ("BMP", "EPS")}
    for image_format, file in files.items():
        Image.new("RGB", (2, 2), "red").save(file, image_format)
    material = load("a.3dxml", textured_model(files["BMP"].getvalue())).shapes()[0].material
    assert (material.name, material.texture.getpixel((0, 0))) == ("wood", (255, 0, 0, 255))

    scene = load("a.3dxml", textured_model(files["EPS"].getvalue()))
    assert scene.notes == ("The texture 'image.bmp' is not an image that can be read.",)
    assert scene.shapes()[0].material.diffuse == (0, 0.5, 1, 1)

    path = tmp_path / "image.png"
    path.write_bytes(files["EPS"].getvalue())
    with Image.open(path) as lazy_image:
        for image in path, lazy_image:
            with pytest.raises(ValueError, match="texture cannot be"):
                vw.Material(texture=image)
    with pytest.raises(OSError, match="cannot identify"):
        vw.labs.resembles(path, path)


def test_an_assembly_inside_itself_is_refused(load):
    with pytest.raises(vw.LoadError, match="contains itself"):
        load("a.3dxml", three_dxml(CUBE, {"red": SIDES}, instance(1, 2) + instance(2, 1)))
