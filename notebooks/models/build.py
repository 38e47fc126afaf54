"""Write the sample models into vwnotebook/models:  python notebooks/models/build.py"""

import struct
from pathlib import Path

import designs
import numpy as np

import vwnotebook as vw
from vwnotebook.geometry.draw_styles import DrawStyle, styled
from vwnotebook.geometry.mesh import surface_of

FOLDER = Path(vw.__file__).parent / "models"
Z_UP = vw.transforms.rotation(90, (1, 0, 0))


def pieces(model, matrix):
    """(part's name, material, positions, normals, triangles) of each shape, in the file's space."""
    for node, path, placed in model.instances():
        if isinstance(node, vw.Shape):
            (surface,) = styled([(surface_of(node.mesh), DrawStyle())])
            used, triangles = np.unique(surface.triangles, return_inverse=True)
            positions = vw.transforms.transform_points(matrix @ placed, surface.positions[used])
            normals = surface.normals[used] @ vw.transforms.normal_matrix(matrix @ placed).T
            yield path[0], node.material, positions, vw.transforms.normalize(normals), triangles


def numbers(values, decimals=3):
    return " ".join(f"{round(float(value), decimals) + 0.0:g}" for value in np.ravel(values))


def write_obj(name, model, matrix, remark):
    tables, faces, materials = {"v": {}, "vn": {}}, [], {}
    for part, material, positions, normals, triangles in pieces(model, matrix):
        materials[material.name] = material
        v, vn = (
            [table.setdefault(numbers(row), len(table) + 1) for row in rows]
            for table, rows in zip(tables.values(), (positions, normals))
        )
        faces += [f"g {part}", f"usemtl {material.name}"]
        faces += ["f " + " ".join(f"{v[i]}//{vn[i]}" for i in corners) for corners in triangles]
    lines = [f"{keyword} {row}" for keyword, table in tables.items() for row in table]
    text = "\n".join([f"# {remark}", f"mtllib {name}.mtl", *lines, *faces, ""])
    (FOLDER / f"{name}.obj").write_text(text)
    keys = {"Ka": "ambient", "Kd": "diffuse", "Ks": "specular", "Ke": "emission"}
    (FOLDER / f"{name}.mtl").write_text(
        "\n".join(
            f"newmtl {m.name}\nNs {m.shininess:g}\n"
            + "".join(f"{key} {numbers(getattr(m, field)[:3])}\n" for key, field in keys.items())
            for m in materials.values()
        )
    )


def chunk(id, *contents):
    body = b"".join(contents)
    return struct.pack("<HI", id, len(body) + 6) + body


def write_3ds(name, model):
    materials, objects = {}, []
    for i, (part, material, positions, _, triangles) in enumerate(pieces(model, Z_UP)):
        label, count = material.name.encode() + b"\0", struct.pack("<H", len(triangles))
        color = chunk(0x11, bytes(round(255 * c) for c in material.diffuse[:3]))
        materials[label] = chunk(
            0xAFFF, chunk(0xA000, label), chunk(0xA010, color), chunk(0xA020, color)
        )
        wearing = chunk(0x4130, label, count, np.arange(len(triangles), dtype="<u2").tobytes())
        faces = chunk(0x4120, count, np.insert(triangles, 3, 7, 1).astype("<u2").tobytes(), wearing)
        points = chunk(
            0x4110, struct.pack("<H", len(positions)), positions.round(4).astype("<f4").tobytes()
        )
        objects.append(chunk(0x4000, f"{part}{i or ''}\0".encode(), chunk(0x4100, points, faces)))
    version = chunk(0x0002, struct.pack("<I", 3))
    (FOLDER / f"{name}.3ds").write_bytes(
        chunk(0x4D4D, version, chunk(0x3D3D, *materials.values(), *objects))
    )


_TEAPOT = """<?xml version="1.0" encoding="UTF-8"?>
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
{}</Group>
</Scene>
</X3D>
"""


def write_teapot():
    shapes = []
    for part, m, positions, _, triangles in pieces(designs.teapot(), np.eye(4)):
        points, vertex = np.unique(positions.round(3) + 0.0, axis=0, return_inverse=True)
        shapes.append(
            f'  <Shape DEF="{"knob" if (part, m.name) == ("lid", "gold") else part}">\n'
            f'    <Appearance><Material diffuseColor="{numbers(m.diffuse[:3])}" ambientIntensity="0.5"'
            f' specularColor="{numbers(m.specular[:3])}" shininess="{m.shininess / 128:g}"/></Appearance>\n'
            f'    <IndexedFaceSet solid="false" creaseAngle="0.9"'
            f' coordIndex="{numbers(np.insert(vertex[triangles], 3, -1, 1))}">\n'
            f'      <Coordinate point="{numbers(points)}"/>\n'
            f"    </IndexedFaceSet>\n  </Shape>\n"
        )
    (FOLDER / "teapot.x3d").write_text(_TEAPOT.format("".join(shapes)))


if __name__ == "__main__":
    scale, move = vw.transforms.scale, vw.transforms.translation
    write_obj("car", designs.car(), move(0, -0.6, 0), "A small car, in metres, facing +X.")
    write_obj("house", designs.house(), scale(100) @ move(5, 1.2, -4), "A house, in centimetres.")
    inches = Z_UP @ scale(1 / 0.0254) @ move(0, -0.9, 0)
    write_obj("figure", designs.figure(), inches, "A figure, in inches, with Z up, facing -Y.")
    write_3ds("tree", designs.tree())
    write_teapot()
