"""Test files that hold the same coloured polygons in each format.

Each writer takes (n, 3) points, and a dict of polygons by the name of their colour in `RGB`.
"""

import io
import struct
import zipfile

import numpy as np
from formats import tds_files as tds

RGB = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255)}
CUBE = [(x, y, z) for z in (-1, 1) for y in (-1, 1) for x in (-1, 1)]
SIDES = [(0, 2, 3, 1), (4, 5, 7, 6), (0, 1, 5, 4), (2, 6, 7, 3), (0, 4, 6, 2), (1, 3, 7, 5)]

# These are the identifiers of 3DS chunks.
_MATERIAL = 0xAFFF
_MATERIAL_NAME = 0xA000
_DIFFUSE = 0xA020
_COLOR_24 = 0x0011
_MATERIAL_GROUP = 0x4130


def words(numbers):
    """Return numbers as text, separated by spaces."""
    return " ".join(f"{number:.9g}" for number in np.ravel(numbers))


def fans(polygons):
    """Cut each polygon into a fan of triangles."""
    return [(face[0], face[i], face[i + 1]) for face in polygons for i in range(1, len(face) - 1)]


def _faces_with_colors(faces_by_color):
    return [(face, RGB[name]) for name, faces in faces_by_color.items() for face in faces]


def _color_text(name):
    return words(np.divide(RGB[name], 255))


MTL = "".join(f"newmtl {name}\nKd {_color_text(name)}\n" for name in RGB)


def obj(points, faces_by_color):
    lines = ["mtllib a.mtl", *(f"v {words(point)}" for point in points)]
    for name, faces in faces_by_color.items():
        lines += [f"usemtl {name}", *(f"f {words(np.add(face, 1))}" for face in faces)]
    return "\n".join(lines) + "\n"


def _face_count_and_body(points, faces_by_color):
    """Return the number of faces, and the rows of vertices and faces that OFF and PLY share."""
    faces = [(len(face), *face, *rgb) for face, rgb in _faces_with_colors(faces_by_color)]
    return len(faces), "".join(f"{words(row)}\n" for row in [*points, *faces])


def off(points, faces_by_color):
    face_count, body = _face_count_and_body(points, faces_by_color)
    return f"OFF\n{len(points)} {face_count} 0\n{body}"


def ply(points, faces_by_color):
    face_count, body = _face_count_and_body(points, faces_by_color)
    return (
        f"ply\nformat ascii 1.0\nelement vertex {len(points)}\nproperty float x\nproperty float y\n"
        f"property float z\nelement face {face_count}\nproperty list uchar int vertex_indices\n"
        f"property uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n{body}"
    )


def binary_ply(points, faces_by_color):
    ascii_header, _, _ = ply(points, faces_by_color).partition("end_header")
    header = ascii_header.replace("ascii", "binary_little_endian") + "end_header\n"
    faces = (
        struct.pack(f"<B{len(face)}i3B", len(face), *face, *rgb)
        for face, rgb in _faces_with_colors(faces_by_color)
    )
    return b"".join([header.encode(), np.array(points, "<f4").tobytes(), *faces])


def binary_stl(points, faces_by_color):
    has_color = 0x8000
    facets = []
    for face, rgb in _faces_with_colors(faces_by_color):
        red, green, blue = (level >> 3 for level in rgb)  # A facet has five bits for each.
        color = struct.pack("<H", has_color | red << 10 | green << 5 | blue)
        for triangle in fans([face]):
            facets.append(np.float32([(0, 0, 0), *np.take(points, triangle, 0)]).tobytes() + color)
    return b"solid, but binary".ljust(80) + struct.pack("<I", len(facets)) + b"".join(facets)


def ascii_stl(points, faces_by_color):
    lines = []
    for name, faces in faces_by_color.items():
        lines.append(f"solid {name}")
        for triangle in fans(faces):
            vertices = [f"  vertex {words(points[i])}" for i in triangle]
            lines += ["facet normal 0 0 0", " outer loop", *vertices, " endloop", "endfacet"]
        lines.append(f"endsolid {name}")
    return "".join(f"{line}\n" for line in lines)


def x3d(points, faces_by_color, extra=""):
    shapes = ""
    for name, faces in faces_by_color.items():
        indices = " ".join(f"{words(face)} -1" for face in faces)
        shapes += (
            f'<Shape><Appearance><Material diffuseColor="{_color_text(name)}"/></Appearance>'
            f'<IndexedFaceSet solid="false" convex="false" coordIndex="{indices}">'
            f'<Coordinate point="{words(points)}"/></IndexedFaceSet></Shape>'
        )
    return f"<X3D><Scene>{extra}{shapes}</Scene></X3D>"


def dae(points, faces_by_color, libraries="", nodes="", primitives=None):
    materials = "".join(
        f'<library_effects><effect id="{name}-fx"><profile_COMMON><technique><lambert><diffuse><color>'
        f"{_color_text(name)} 1</color></diffuse></lambert></technique></profile_COMMON></effect></library_effects>"
        f'<library_materials><material id="{name}"><instance_effect url="#{name}-fx"/></material></library_materials>'
        for name in RGB
    )
    if not primitives:
        primitives = "".join(
            f'<polylist material="{name}"><input semantic="VERTEX" source="#v" offset="0"/>'
            f"<vcount>{words(list(map(len, faces)))}</vcount><p>{' '.join(map(words, faces))}</p></polylist>"
            for name, faces in faces_by_color.items()
        )
    bindings = "".join(f'<instance_material symbol="{name}" target="#{name}"/>' for name in RGB)
    return f"""<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema">{materials}{libraries}
        <library_geometries><geometry id="part"><mesh><source id="p"><float_array id="a">{words(points)}</float_array>
        <technique_common><accessor source="#a" stride="3"/></technique_common></source>
        <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>{primitives}</mesh></geometry></library_geometries>
        <library_visual_scenes><visual_scene id="s">{nodes}<node id="part"><instance_geometry url="#part"><bind_material>
        <technique_common>{bindings}</technique_common></bind_material></instance_geometry></node>
        </visual_scene></library_visual_scenes></COLLADA>"""


def three_ds(points, faces_by_color, *extra_chunks):
    z_up_points = [(x, -z, y) for x, y, z in points]
    chunks = []
    for name, faces in faces_by_color.items():
        triangles = fans(faces)
        color = tds.chunk(_DIFFUSE, tds.chunk(_COLOR_24, bytes(RGB[name])))
        members = tds.chunk(
            _MATERIAL_GROUP, name, tds.shorts(len(triangles), *range(len(triangles)))
        )
        chunks += [
            tds.chunk(_MATERIAL, tds.chunk(_MATERIAL_NAME, name), color),
            tds.mesh(name, z_up_points, triangles, inside_faces=members),
        ]
    return tds.file([*chunks, *extra_chunks])


def three_dxml(points, faces_by_color, structure=None, faces=None, **members):
    if not faces:
        faces = ""
        for name, polygons in faces_by_color.items():
            red, green, blue = np.divide(RGB[name], 255)
            faces += (
                f'<Face fans="{",".join(map(words, polygons))}"><SurfaceAttributes>'
                f'<Color red="{red}" green="{green}" blue="{blue}"/></SurfaceAttributes></Face>'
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
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return file.getvalue()


def instance(owner, part, name="part", x=0):
    """Return a 3DXML Instance3D that places one reference in another, moved along X."""
    return (
        f'<Instance3D name="{name}"><IsAggregatedBy>{owner}</IsAggregatedBy><IsInstanceOf>{part}</IsInstanceOf>'
        f"<RelativeMatrix>1 0 0 0 1 0 0 0 1 {x} 0 0</RelativeMatrix></Instance3D>"
    )
