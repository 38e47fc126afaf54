"""Write the sample models into vwnotebook/models:  python notebooks/models/build.py"""

import struct
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import designs
import numpy as np
from numpy.typing import ArrayLike

import vwnotebook as vw
from vwnotebook.geometry.draw_styles import DrawStyle, apply_styles
from vwnotebook.geometry.mesh import mesh_data_of

FOLDER = Path(vw.__file__).parent / "models"
Y_UP_TO_Z_UP = vw.transforms.rotation(90, (1, 0, 0))
METRES_PER_INCH = 0.0254

MTL_COLOR_FIELDS = {"Ka": "ambient", "Kd": "diffuse", "Ks": "specular", "Ke": "emission"}
MAX_SHININESS = 128  # X3D gives shininess as a fraction of this.
VERSION_OF_3DS = 3
ALL_EDGES_VISIBLE = 0b111  # These are the flags of a face in a 3DS file.
CHUNK_HEADER = struct.Struct("<HI")  # It has the id, and the size with the header included.

TEAPOT_TEMPLATE = """<?xml version="1.0" encoding="UTF-8"?>
<X3D profile="Immersive" version="3.3">
<Scene>
<NavigationInfo headlight="false"/>
<Viewpoint description="front" position="0 2.8 5.4" orientation="1 0 0 -0.42" fieldOfView="0.68"/>
<Viewpoint description="above" position="0 7 3.5" orientation="1 0 0 -1.05" fieldOfView="0.68"/>
<Transform DEF="stand" rotation="0 1 0 -0.6">
  <Transform DEF="shade" translation="0 4 5">
    <PointLight DEF="lamp" color="1 0.96 0.9" ambientIntensity="0.4"/>
  </Transform>
</Transform>
<PointLight DEF="window" location="6 2 2" color="0.7 0.8 1" intensity="0.45"/>
<Transform DEF="tray" translation="0 -0.05 0">
  <Shape>
    <Appearance><Material diffuseColor="0.72 0.53 0.36" ambientIntensity="0.5"/></Appearance>
    <Cylinder radius="1.9" height="0.1"/>
  </Shape>
</Transform>
<Group DEF="teapot">
{shapes}</Group>
</Scene>
</X3D>
"""


class ChunkId(IntEnum):
    """The kinds of chunk in a 3DS file."""

    MAIN = 0x4D4D
    VERSION = 0x0002
    EDITOR = 0x3D3D
    MATERIAL = 0xAFFF
    MATERIAL_NAME = 0xA000
    AMBIENT = 0xA010
    DIFFUSE = 0xA020
    COLOR_24 = 0x0011
    OBJECT = 0x4000
    TRIANGLE_MESH = 0x4100
    VERTICES = 0x4110
    FACES = 0x4120
    FACE_MATERIAL = 0x4130


class PlacedMesh(NamedTuple):
    """The triangles of one shape, in the space of the file that is being written."""

    part_name: str
    """The name of the model's top-level node that the shape is in."""
    material: vw.Material
    positions: np.ndarray
    normals: np.ndarray
    triangles: np.ndarray


def placed_meshes(model: vw.Node, to_file_space: np.ndarray) -> Iterator[PlacedMesh]:
    """Yield each shape of a model, with only the vertices that its triangles use."""
    for node, path, to_model_space in model.instances():
        if not isinstance(node, vw.Shape):
            continue
        (mesh_data,) = apply_styles([(mesh_data_of(node.mesh), DrawStyle())])
        used_vertices, triangles = np.unique(mesh_data.triangles, return_inverse=True)

        matrix = to_file_space @ to_model_space
        positions = vw.transforms.transform_points(matrix, mesh_data.positions[used_vertices])
        normals = mesh_data.normals[used_vertices] @ vw.transforms.normal_matrix(matrix).T
        normals = vw.transforms.normalize(normals)
        yield PlacedMesh(path[0], node.material, positions, normals, triangles)


def format_numbers(values: ArrayLike) -> str:
    """Return numbers as text, to three decimal places and separated by spaces."""
    # Adding zero turns -0.0 into 0.0.
    return " ".join(f"{round(float(value), 3) + 0.0:g}" for value in np.ravel(values))


def obj_indices(rows: np.ndarray, index_by_text: dict[str, int]) -> list[int]:
    """Return the index from 1 of each row in an OBJ file's table, adding those that are new."""
    return [index_by_text.setdefault(format_numbers(row), len(index_by_text) + 1) for row in rows]


def write_obj(name: str, model: vw.Node, to_file_space: np.ndarray, comment: str) -> None:
    """Write a model as an OBJ file and its MTL file."""
    position_table, normal_table = {}, {}
    material_by_name = {}
    face_lines = []
    for mesh in placed_meshes(model, to_file_space):
        material_by_name[mesh.material.name] = mesh.material
        position_indices = obj_indices(mesh.positions, position_table)
        normal_indices = obj_indices(mesh.normals, normal_table)
        face_lines += [f"g {mesh.part_name}", f"usemtl {mesh.material.name}"]
        for triangle in mesh.triangles:
            corners = [f"{position_indices[i]}//{normal_indices[i]}" for i in triangle]
            face_lines.append(f"f {' '.join(corners)}")

    lines = [f"# {comment}", f"mtllib {name}.mtl"]
    lines += [f"v {position}" for position in position_table]
    lines += [f"vn {normal}" for normal in normal_table]
    lines += face_lines
    (FOLDER / f"{name}.obj").write_text("\n".join(lines) + "\n")
    (FOLDER / f"{name}.mtl").write_text("\n".join(map(format_mtl, material_by_name.values())))


def format_mtl(material: vw.Material) -> str:
    """Return a material's entry in an MTL file."""
    lines = [f"newmtl {material.name}", f"Ns {material.shininess:g}"]
    for keyword, field in MTL_COLOR_FIELDS.items():
        lines.append(f"{keyword} {format_numbers(getattr(material, field)[:3])}")
    return "\n".join(lines) + "\n"


def chunk(chunk_id: ChunkId, *contents: bytes) -> bytes:
    """Return a chunk of a 3DS file."""
    body = b"".join(contents)
    return CHUNK_HEADER.pack(chunk_id, CHUNK_HEADER.size + len(body)) + body


def null_terminated(text: str) -> bytes:
    return text.encode() + b"\0"


def material_chunk(material: vw.Material) -> bytes:
    """Return a 3DS material whose ambient and diffuse colours are both the diffuse colour."""
    color = chunk(ChunkId.COLOR_24, bytes(round(255 * channel) for channel in material.diffuse[:3]))
    return chunk(
        ChunkId.MATERIAL,
        chunk(ChunkId.MATERIAL_NAME, null_terminated(material.name)),
        chunk(ChunkId.AMBIENT, color),
        chunk(ChunkId.DIFFUSE, color),
    )


def object_chunk(name: str, mesh: PlacedMesh) -> bytes:
    """Return a 3DS object with one mesh, all of whose faces have one material."""
    vertex_count = struct.pack("<H", len(mesh.positions))
    positions = mesh.positions.round(4).astype("<f4").tobytes()
    vertices = chunk(ChunkId.VERTICES, vertex_count, positions)

    face_count = struct.pack("<H", len(mesh.triangles))
    face_indices = np.arange(len(mesh.triangles), dtype="<u2").tobytes()
    material_name = null_terminated(mesh.material.name)
    face_material = chunk(ChunkId.FACE_MATERIAL, material_name, face_count, face_indices)
    face_records = np.insert(mesh.triangles, 3, ALL_EDGES_VISIBLE, axis=1).astype("<u2").tobytes()
    faces = chunk(ChunkId.FACES, face_count, face_records, face_material)

    triangle_mesh = chunk(ChunkId.TRIANGLE_MESH, vertices, faces)
    return chunk(ChunkId.OBJECT, null_terminated(name), triangle_mesh)


def write_3ds(name: str, model: vw.Node) -> None:
    """Write a model as a 3DS file, which has Z up."""
    material_chunks = {}
    object_chunks = []
    for index, mesh in enumerate(placed_meshes(model, Y_UP_TO_Z_UP)):
        material_chunks[mesh.material.name] = material_chunk(mesh.material)
        object_name = f"{mesh.part_name}{index}" if index > 0 else mesh.part_name
        object_chunks.append(object_chunk(object_name, mesh))

    version = chunk(ChunkId.VERSION, struct.pack("<I", VERSION_OF_3DS))
    editor = chunk(ChunkId.EDITOR, *material_chunks.values(), *object_chunks)
    (FOLDER / f"{name}.3ds").write_bytes(chunk(ChunkId.MAIN, version, editor))


def format_x3d_shape(name: str, mesh: PlacedMesh) -> str:
    """Return a mesh as an X3D Shape element, with its coincident vertices welded."""
    rounded_positions = mesh.positions.round(3) + 0.0  # Adding zero turns -0.0 into 0.0.
    points, point_of_vertex = np.unique(rounded_positions, axis=0, return_inverse=True)
    coord_index = np.insert(point_of_vertex[mesh.triangles], 3, -1, axis=1)  # -1 ends a face.
    material = mesh.material
    return (
        f'  <Shape DEF="{name}">\n'
        f'    <Appearance><Material diffuseColor="{format_numbers(material.diffuse[:3])}"'
        f' ambientIntensity="0.5" specularColor="{format_numbers(material.specular[:3])}"'
        f' shininess="{material.shininess / MAX_SHININESS:g}"/></Appearance>\n'
        '    <IndexedFaceSet solid="false" creaseAngle="0.9"'
        f' coordIndex="{format_numbers(coord_index)}">\n'
        f'      <Coordinate point="{format_numbers(points)}"/>\n'
        "    </IndexedFaceSet>\n"
        "  </Shape>\n"
    )


def write_teapot() -> None:
    """Write the teapot as an X3D file, with a tray, lights and viewpoints."""
    shapes = []
    for mesh in placed_meshes(designs.teapot(), np.eye(4)):
        is_knob = mesh.part_name == "lid" and mesh.material.name == "gold"
        shapes.append(format_x3d_shape("knob" if is_knob else mesh.part_name, mesh))
    (FOLDER / "teapot.x3d").write_text(TEAPOT_TEMPLATE.format(shapes="".join(shapes)))


def main() -> None:
    scale, translation = vw.transforms.scale, vw.transforms.translation
    car_matrix = translation(0, -0.6, 0)
    house_matrix = scale(100) @ translation(5, 1.2, -4)
    figure_matrix = Y_UP_TO_Z_UP @ scale(1 / METRES_PER_INCH) @ translation(0, -0.9, 0)

    write_obj("car", designs.car(), car_matrix, "A small car, in metres, facing +X.")
    write_obj("house", designs.house(), house_matrix, "A house, in centimetres.")
    write_obj(
        "figure", designs.figure(), figure_matrix, "A figure, in inches, with Z up, facing -Y."
    )
    write_3ds("tree", designs.tree())
    write_teapot()


if __name__ == "__main__":
    main()
