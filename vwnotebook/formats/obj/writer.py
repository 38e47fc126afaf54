"""Writing OBJ and MTL."""

import numpy as np

from ...geometry.normals import creased_normals
from ...geometry.surface import Surface
from ...geometry.triangulation import triangulate
from ...scene.group import Scene
from ...scene.material import AnyMaterial, Material, PhysicalMaterial, color_of, textures_of
from ...scene.texture import Texture
from ...transforms import Array
from ..export.baking import digits, polygons_of, rows_of
from ..export.merging import placed_shapes
from ..export.writing import SIGNATURE, Writing
from ..naming import unique

_MAPS = {
    "color": "map_Kd",
    "opacity": "map_d",
    "emission": "map_Ke",
    "specular": "map_Ks",
    "normal": "norm",
}


def write(scene: Scene, writing: Writing) -> bytes:
    """An object for each placed shape."""
    names: dict[AnyMaterial, str] = {}
    materials, objects = dict[str, int](), dict[str, int]()  # the names that are taken
    parts, counts = [], np.ones(3, int)

    def word(name: str, taken: dict[str, int]) -> str:
        plain = "_".join(name.replace("#", " ").replace("\\", " ").split())
        return unique(plain or "material", taken, ".")

    for shape, surface in placed_shapes(scene, writing):
        if shape.material not in names:
            names[shape.material] = word(shape.material.name, materials)
        if len(shape.mesh.data):
            writing.leave_out("mesh.data")
        parts += [
            f"o {word(shape.name, objects)}\nusemtl {names[shape.material]}\n",
            _mesh(surface, counts),
        ]
    library = [
        f"\nnewmtl {name}\n{_material(material, writing)}" for material, name in names.items()
    ]
    name = writing.side_file(".mtl", "".join(library).encode(errors="replace"), signed=True)
    return "".join([f"# {SIGNATURE}\nmtllib {name}\n", *parts]).encode(errors="replace")


def _mesh(surface: Surface, counts: Array) -> str:
    """`counts` has the next number of a position, a uv and a normal, and is moved on."""
    positions, faces = surface.positions, polygons_of(surface)
    colors = np.empty((len(positions), 0)) if surface.colors is None else surface.colors[:, :3]
    parts = [
        rows_of(
            "v" + f" {digits(positions)}" * 3 + " %.5g" * colors.shape[1] + "\n",
            np.hstack([positions, colors]),
        )
    ]
    normals, normal_rows = surface.normals, faces.corners
    if normals is None and surface.crease_angle and len(faces):
        normals, normal_rows = _creased(surface, faces.corners, faces.sizes)
    rows, corner = [faces.corners + counts[0]], " %d"
    for i, (keyword, table, own) in enumerate(
        [("vt", surface.uvs, faces.corners), ("vn", normals, normal_rows)], 1
    ):
        corner += "/" if table is None else "/%d"
        if table is not None:
            parts.append(rows_of(keyword + " %.7g" * table.shape[1] + "\n", table))
            rows.append(own + counts[i])
            counts[i] += len(table)
    lines = {size: f"f{corner.rstrip('/') * size}\n" for size in np.unique(faces.sizes).tolist()}
    parts += [
        "s off\n",
        "".join(map(lines.__getitem__, faces.sizes.tolist()))
        % tuple(np.column_stack(rows).ravel().tolist()),
    ]
    parts += [
        rows_of("l %d %d\n", surface.lines + counts[0]),
        rows_of("p %d\n", surface.points + counts[0]),
    ]
    counts[0] += len(positions)
    return "".join(parts)


def _creased(surface: Surface, corners: Array, sizes: Array) -> tuple[Array | None, Array]:
    """The normals that are drawn, and the one at each corner of each polygon."""
    places, _ = triangulate(surface.positions, corners, sizes)
    split = creased_normals(surface.positions, corners[places], surface.crease_angle)
    rows = np.zeros(len(corners), np.int32)
    rows[places] = split.triangles
    return split.normals, rows


def _material(material: AnyMaterial, writing: Writing) -> str:
    *color, opacity = color_of(material)
    writing.leave_out_fields(material, type(material), "alpha_mode")
    numbers = {
        "Kd": color,
        "Ke": material.emission[:3],
        "d": [opacity],
        "illum": [2 * material.lit],
    }
    if isinstance(material, PhysicalMaterial):
        writing.note("Physical materials are saved as the nearest Phong ones, with Pm and Pr.")
        shine = (1 - material.roughness) * (0.5 + (np.array(color) - 0.5) * material.metallic)
        numbers |= {
            "Ka": color,
            "Ks": shine,
            "Ns": [128 * (1 - material.roughness) ** 2],
            "Pm": [material.metallic],
            "Pr": [material.roughness],
        }
    elif isinstance(material, Material):
        numbers |= {
            "Ka": material.ambient[:3],
            "Ks": material.specular[:3],
            "Ns": [material.shininess],
        }
    lines = [" ".join([keyword, *(f"{n:.7g}" for n in own)]) for keyword, own in numbers.items()]
    for name, texture in textures_of(material).items():
        if name not in _MAPS or texture.coordinates != "uvs":
            writing.leave_out(f"{name} maps")
            continue
        writing.leave_out_fields(texture, Texture, "filter")
        (width, a, x), (b, height, y), _ = texture.transform
        if a or b or len(set(texture.wrap)) > 1 or "mirror" in texture.wrap:
            writing.leave_out("the turning and mirroring of textures")
        options = [f"-s {width:.7g} {height:.7g} 1"] * ((width, height) != (1, 1)) + [
            f"-o {x:.7g} {y:.7g} 0"
        ] * bool(x or y)
        options += ["-clamp on"] * (set(texture.wrap) == {"clamp"}) + [
            f"-bm {material.normal_scale:.7g}"
        ] * (name == "normal" and material.normal_scale != 1)
        lines.append(" ".join([_MAPS[name], *options, writing.image_file(texture.image)]))
    return "\n".join([*lines, ""])
