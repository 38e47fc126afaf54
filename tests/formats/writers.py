"""The same coloured polygons, written in each format."""

import io
import struct
import zipfile

import numpy as np
from formats import tds_files as tds

RGB = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255)}


def words(numbers):
    return " ".join(f"{n:.9g}" for n in np.ravel(numbers))


def fans(polygons):
    return [(face[0], face[i], face[i + 1]) for face in polygons for i in range(1, len(face) - 1)]


def _colored(sides):
    return [(face, RGB[name]) for name, faces in sides.items() for face in faces]


MTL = "".join(f"newmtl {name}\nKd {words(np.divide(rgb, 255))}\n" for name, rgb in RGB.items())


def obj(points, sides):
    lines = ["mtllib a.mtl", *(f"v {words(point)}" for point in points)]
    for name, faces in sides.items():
        lines += [f"usemtl {name}", *(f"f {words(np.add(face, 1))}" for face in faces)]
    return "\n".join(lines) + "\n"


def _rows(points, sides):
    faces = [(len(face), *face, *rgb) for face, rgb in _colored(sides)]
    return len(faces), "".join(f"{words(row)}\n" for row in [*points, *faces])


def off(points, sides):
    return "OFF\n{} {} 0\n{}".format(len(points), *_rows(points, sides))


def ply(points, sides):
    count, body = _rows(points, sides)
    return (
        f"ply\nformat ascii 1.0\nelement vertex {len(points)}\nproperty float x\nproperty float y\n"
        f"property float z\nelement face {count}\nproperty list uchar int vertex_indices\n"
        f"property uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n{body}"
    )


def binary_ply(points, sides):
    header = ply(points, sides).partition("end_header")[0].replace("ascii", "binary_little_endian")
    faces = (struct.pack(f"<B{len(f)}i3B", len(f), *f, *rgb) for f, rgb in _colored(sides))
    return b"".join([f"{header}end_header\n".encode(), np.array(points, "<f4").tobytes(), *faces])


def binary_stl(points, sides):
    facets = [
        np.float32([(0, 0, 0), *np.take(points, triangle, 0)]).tobytes()
        + struct.pack("<H", 0x8000 | r >> 3 << 10 | g >> 3 << 5 | b >> 3)
        for face, (r, g, b) in _colored(sides)
        for triangle in fans([face])
    ]
    return b"solid, but binary".ljust(80) + struct.pack("<I", len(facets)) + b"".join(facets)


def ascii_stl(points, sides):
    facet = "facet normal 0 0 0\n outer loop\n" + "  vertex {}\n" * 3 + " endloop\nendfacet\n"
    return "".join(
        f"solid {name}\n"
        + "".join(facet.format(*(words(points[i]) for i in triangle)) for triangle in fans(faces))
        + f"endsolid {name}\n"
        for name, faces in sides.items()
    )


def x3d(points, sides, extra=""):
    shapes = "".join(
        f'<Shape><Appearance><Material diffuseColor="{words(np.divide(RGB[name], 255))}"/></Appearance>'
        f'<IndexedFaceSet solid="false" convex="false" coordIndex="{" ".join(f"{words(f)} -1" for f in faces)}">'
        f'<Coordinate point="{words(points)}"/></IndexedFaceSet></Shape>'
        for name, faces in sides.items()
    )
    return f"<X3D><Scene>{extra}{shapes}</Scene></X3D>"


def dae(points, sides, libraries="", nodes="", primitives=None):
    looks = "".join(
        f'<library_effects><effect id="{name}-fx"><profile_COMMON><technique><lambert><diffuse><color>'
        f"{words(np.divide(rgb, 255))} 1</color></diffuse></lambert></technique></profile_COMMON></effect></library_effects>"
        f'<library_materials><material id="{name}"><instance_effect url="#{name}-fx"/></material></library_materials>'
        for name, rgb in RGB.items()
    )
    primitives = primitives or "".join(
        f'<polylist material="{name}"><input semantic="VERTEX" source="#v" offset="0"/>'
        f"<vcount>{words(list(map(len, faces)))}</vcount><p>{' '.join(map(words, faces))}</p></polylist>"
        for name, faces in sides.items()
    )
    bindings = "".join(f'<instance_material symbol="{name}" target="#{name}"/>' for name in RGB)
    return f"""<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema">{looks}{libraries}
        <library_geometries><geometry id="part"><mesh><source id="p"><float_array id="a">{words(points)}</float_array>
        <technique_common><accessor source="#a" stride="3"/></technique_common></source>
        <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>{primitives}</mesh></geometry></library_geometries>
        <library_visual_scenes><visual_scene id="s">{nodes}<node id="part"><instance_geometry url="#part"><bind_material>
        <technique_common>{bindings}</technique_common></bind_material></instance_geometry></node>
        </visual_scene></library_visual_scenes></COLLADA>"""


def three_ds(points, sides, *more):
    z_up = [(x, -z, y) for x, y, z in points]
    chunks = []
    for name, faces in sides.items():
        color = tds.chunk(0xA020, tds.chunk(0x11, bytes(RGB[name])))
        count = len(fans(faces))
        members = tds.chunk(0x4130, name, tds.shorts(count, *range(count)))
        chunks += [
            tds.chunk(0xAFFF, tds.chunk(0xA000, name), color),
            tds.mesh(name, z_up, fans(faces), inside_faces=members),
        ]
    return tds.file([*chunks, *more])


def three_dxml(points, sides, structure=None, faces=None, **members):
    faces = faces or "".join(
        f'<Face fans="{",".join(map(words, polygons))}"><SurfaceAttributes>'
        '<Color red="{}" green="{}" blue="{}"/></SurfaceAttributes></Face>'.format(
            *np.divide(RGB[name], 255)
        )
        for name, polygons in sides.items()
    )
    structure = structure or instance(1, 2)
    members |= {
        "Manifest.xml": "<Manifest><Root>a.3dxml</Root></Manifest>",
        "a.3dxml": f"""<Model_3dxml><ProductStructure root="1"><Reference3D id="1" name="top"/><Reference3D id="2"/>
            <ReferenceRep id="rep" name="tile" associatedFile="urn:3DXML:t.3DRep"/>{structure}
            <InstanceRep id="r"><IsAggregatedBy>2</IsAggregatedBy><IsInstanceOf>rep</IsInstanceOf></InstanceRep>
            </ProductStructure></Model_3dxml>""",
        "t.3DRep": f"""<XMLRepresentation><Root><Rep><Faces>{faces}</Faces><VertexBuffer>
            <Positions>{",".join(map(words, points))}</Positions></VertexBuffer></Rep></Root></XMLRepresentation>""",
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return file.getvalue()


def instance(owner, part, name="part", x=0):
    return (
        f'<Instance3D name="{name}"><IsAggregatedBy>{owner}</IsAggregatedBy><IsInstanceOf>{part}</IsInstanceOf>'
        f"<RelativeMatrix>1 0 0 0 1 0 0 0 1 {x} 0 0</RelativeMatrix></Instance3D>"
    )


CUBE = [(x, y, z) for z in (-1, 1) for y in (-1, 1) for x in (-1, 1)]
SIDES = [(0, 2, 3, 1), (4, 5, 7, 6), (0, 1, 5, 4), (2, 6, 7, 3), (0, 4, 6, 2), (1, 3, 7, 5)]
