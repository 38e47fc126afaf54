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
    assert (scene.bounds.tolist(), volume(scene)) == ([[7, -1, -1], [13, 1, 1]], pytest.approx(16))
    assert scene.shapes()[0].material.diffuse == (1, 0, 0, 1)


def test_triangles_and_strips_but_not_coarser_levels(load):
    coarse = '</Faces><PolygonalLOD><Faces><Face triangles="0 1 2"/></Faces></PolygonalLOD><Faces>'
    scene = load(
        "a.3dxml",
        three_dxml(TILE, {}, faces=f'<Face triangles="0 1 2" strips="0 1 2 3,0 1 3"/>{coarse}'),
    )
    assert area(scene) == area_vectors(scene)[:, 2].sum() == 4


def textured(picture):
    face = '<Face triangles="0 1 2"><SurfaceAttributes><MaterialApplication><MaterialId id="urn:3DXML:M.3dxml#7"/></MaterialApplication></SurfaceAttributes></Face>'
    members = {
        "M.3dxml": """<Model><Library><CATMatReference id="7" name="wood"/><MaterialDomain id="9" associatedFile="urn:3DXML:look.3DRep"/>
            <MaterialDomainInstance><IsAggregatedBy>7</IsAggregatedBy><IsInstanceOf>9</IsInstanceOf></MaterialDomainInstance>
            <CATRepresentationImage id="8" associatedFile="urn:3DXML:image.bmp"/></Library></Model>""",
        "look.3DRep": '<Osm><Feature><Attr Name="DiffuseColor" Value="[0,0.5,1]"/><Attr Name="TextureImage" Value="urn:3DXML:M.3dxml#8"/></Feature></Osm>',
        "image.bmp": picture,
    }
    return three_dxml(TILE, {}, faces=face, **members)


def test_a_picture_is_read_unless_that_would_start_another_program(load, monkeypatch, tmp_path):
    monkeypatch.setattr(EpsImagePlugin, "Ghostscript", lambda *_: pytest.fail("Ghostscript ran"))
    files = {kind: io.BytesIO() for kind in ("BMP", "EPS")}
    for kind, file in files.items():
        Image.new("RGB", (2, 2), "red").save(file, kind)
    material = load("a.3dxml", textured(files["BMP"].getvalue())).shapes()[0].material
    assert (material.name, material.texture.getpixel((0, 0))) == ("wood", (255, 0, 0, 255))

    scene = load("a.3dxml", textured(files["EPS"].getvalue()))
    assert scene.notes == ("The texture 'image.bmp' is not an image that can be read.",)
    assert scene.shapes()[0].material.diffuse == (0, 0.5, 1, 1)
    (path := tmp_path / "image.png").write_bytes(files["EPS"].getvalue())
    with Image.open(path) as unread:
        for picture in path, unread:
            with pytest.raises(ValueError, match="texture cannot be"):
                vw.Material(texture=picture)
    with pytest.raises(OSError, match="cannot identify"):
        vw.labs.resembles(path, path)


def test_an_assembly_inside_itself_is_refused(load):
    with pytest.raises(vw.LoadError, match="contains itself"):
        load("a.3dxml", three_dxml(CUBE, {"red": SIDES}, instance(1, 2) + instance(2, 1)))
