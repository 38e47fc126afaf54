"""Write records.ts and records.glsl from the declarations in vwnotebook/drawlist/."""

import json
import re
from pathlib import Path

from tracing import typescript_compute

from vwnotebook import sequence
from vwnotebook.drawlist import colorbar_layout, constants, outlines, records, studio
from vwnotebook.drawlist.columns import Link, Options
from vwnotebook.fields import values
from vwnotebook.geometry import caps, directions, lens
from vwnotebook.geometry.algorithms import adjacency, cell_tables
from vwnotebook.glsl.run import watchdog
from vwnotebook.render.occlusion import surface_buffer
from vwnotebook.scene.materials.material import SRGB_MAPS
from vwnotebook.scene.nodes import orbit
from vwnotebook.scene.nodes.group import Scene
from vwnotebook.shading import color_mapping, environment
from vwnotebook.view import clock, pointing
from vwnotebook.view.wire import compression, store

TYPESCRIPT_PATH = Path(__file__).parent / "src" / "generated" / "records.ts"
GLSL_PATH = Path(watchdog.__file__).parent.parent / "declared" / "records.glsl"
NOTICE = "// Made by generate.py from vwnotebook/drawlist/records.py. Do not edit.\n"
TONE_MAPPINGS = Scene.tone_mapping.convert.options


def camel_case(name):
    return re.sub("_(.)", lambda match: match[1].upper(), name)


def constants_of(module, *names):
    return {name: getattr(module, name) for name in names}


def typescript_constants():
    """Return the constants that the front end shares with Python, by name."""
    return {
        **constants_of(constants, "MAX_LIGHTS", "MIN_POINT_RADIUS", "CAPTION_LAYOUT"),
        **constants_of(constants, "CLIP_TOLERANCE", "EDGE_LIFT", "MAX_EDGE_LIFT"),
        **constants_of(
            color_mapping, "NAN_ROW", "MAX_COLORMAP_COORDINATE", "COLORMAP_SIZE", "BORDER_MARGIN"
        ),
        **constants_of(adjacency, "WELD_STEPS", "ANGLE_TOLERANCE"),
        **constants_of(sequence, "FRAME_HEAD_START"),
        **constants_of(caps, "CONTAINMENT_SAMPLES"),
        **constants_of(directions, "SIDES"),
        "CUTS": {camel_case(name): value for name, value in constants.CUTS.items()},
        **constants_of(outlines, "OUTLINE_WIDTH"),
        **constants_of(pointing, "ORBIT_PER_PIXEL", "MAX_ORBIT_ELEVATION"),
        "CAMERA_ORBIT": {
            "maxElevation": orbit.MAX_ELEVATION,
            "minCosineAlongZ": orbit.MIN_COSINE_ALONG_Z,
        },
        **constants_of(store, "IMAGE", "TRANSLUCENT"),
        **constants_of(compression, "COMPRESSED_PACK"),
        "MAPS": records.MAPS,
        "SRGB_MAPS": SRGB_MAPS,
        "MAP_COLUMNS": [camel_case(f"{name}_map") for name in records.MAPS],
        "SHADER_REACH": lens.SHADER_REACH,
        "MAX_PLANES": values.MAX_PLANES,
        "MAX_FRAME_SECONDS": clock.MAX_FRAME_SECONDS,
        "SHADOWS": {camel_case(name): value for name, value in constants.SHADOWS.items()},
        "COORDINATES": records.COORDINATES.options,
        "TONE_MAPPINGS": TONE_MAPPINGS,
        "COLORBAR_LAYOUT": colorbar_layout.COLORBAR_LAYOUT,
        "STUDIO": {camel_case(name): value for name, value in studio.STUDIO.items()},
    }


def typescript_cell_tables():
    """Return the edges, and the polygons of each case, of cells by their numbers of corners."""
    tables = {}
    for corner_count in cell_tables.CELL_FACES:
        table = cell_tables.marching_table(corner_count)
        tables[corner_count] = {"edges": table.edges.tolist(), "polygons": table.polygons}
    table_type = "Record<number, { edges: number[][]; polygons: number[][][] }>"
    return f"export const CELL_TABLES: {table_type} = {json.dumps(tables)};\n"


def typescript_value(record, column):
    """Return the expression that reads a column of the row that starts at `offset`."""
    start = record.slices[column.name].start
    numbers = [f"rows[offset + {start + i}]" for i in range(column.size)]
    if isinstance(column.type, Options):
        return f"({json.dumps(column.type)} as const)[{numbers[0]}]"
    if isinstance(column.type, Link) or column.type in ("float", "int"):
        return numbers[0]
    if column.type == "bool":
        return f"{numbers[0]} > 0"
    return f"[{', '.join(numbers)}]"


def typescript_record(record):
    """Return the declarations of a record's layout and of the type of its rows."""
    offsets = {camel_case(name): columns.start for name, columns in record.slices.items()}
    members = "".join(
        f"    {camel_case(column.name)}: {typescript_value(record, column)},\n"
        for column in record.columns
    )
    return f"""
export const {record.name.upper()} = {{
  Kind: {record.dtype.name.capitalize()}Array,
  width: {record.width},
  vec4s: {record.vec4_count},
  at: {json.dumps(offsets)},
  read: (rows: ArrayLike<number>, offset: number) => ({{
{members}  }}),
{typescript_compute(record)}}};
export type {record.name.capitalize()}Row = ReturnType<typeof {record.name.upper()}.read>;
"""


def glsl_literal(value):
    """Return a number as it is, and a tuple of numbers as a vector."""
    if isinstance(value, tuple):
        return f"vec{len(value)}({', '.join(str(float(number)) for number in value)})"
    return value


def glsl_constants():
    """Return the macros that the shaders share with Python, by name."""
    macros = constants_of(constants, "OPAQUE", "SAME_DEPTH", "MIN_GGX_ALPHA", "MAX_LIGHTS")
    macros |= constants_of(constants, "MIN_POINT_RADIUS")
    macros |= constants_of(constants, "MIN_SHEEN_ROUGHNESS")
    macros["SHEEN_ALBEDO_FIT"] = f"mat3({', '.join(map(glsl_literal, constants.SHEEN_ALBEDO_FIT))})"
    macros |= {f"GLASS_{name}": float(value) for name, value in constants.GLASS.items()}
    macros |= {f"SPLATS_{name}": float(value) for name, value in constants.SPLATS.items()}
    for name in "lights", "size", "lift", "alpha", "sky":
        macros[f"SHADOWS_{name}"] = constants.SHADOWS[name]
    macros |= {
        "MAX_PLANES": values.MAX_PLANES,
        "MAX_ROUNDS": watchdog.MAX_TOTAL_ITERATIONS,
        "MAPS": len(records.MAPS),
        "LEVELS": len(environment.ROUGHNESSES),
        "ROUGHNESSES": ", ".join(str(float(value)) for value in environment.ROUGHNESSES),
    }
    for name in "SURFACE", "POINT", "SCALARS":
        macros[f"KIND_{name}"] = getattr(surface_buffer, name)
    macros |= {f"STUDIO_{name}": glsl_literal(value) for name, value in studio.STUDIO.items()}
    macros |= {f"{name}_SLOT": slot for slot, name in enumerate(records.MAPS)}
    enumerations = {
        "EQUATION": records.EQUATIONS.options,
        "COORDINATES": records.COORDINATES.options,
        "TONE_MAPPING": TONE_MAPPINGS,
    }
    for prefix, options in enumerations.items():
        macros |= {f"{prefix}_{option}": index for index, option in enumerate(options)}
    return macros


def glsl_type(column):
    return "int" if isinstance(column.type, Options) else column.type


def glsl_value(record, column):
    """Return the expression that reads a column from the vec4s of its row."""
    columns = record.slices[column.name]
    swizzles = {}
    for index in range(columns.start, columns.stop):
        vec4, component = divmod(index, 4)
        swizzles[vec4] = swizzles.get(vec4, "") + "xyzw"[component]
    parts = ", ".join(f"vec4At({vec4}).{swizzle}" for vec4, swizzle in swizzles.items())
    return f"{parts} > 0.5" if column.type == "bool" else f"{glsl_type(column)}({parts})"


def glsl_record(record):
    """Return a record's struct, and the macro that reads one."""
    columns = [column for column in record.columns if column.in_glsl]
    members = "".join(f"  {glsl_type(column)} {camel_case(column.name)};\n" for column in columns)
    arguments = ", ".join(glsl_value(record, column) for column in columns)
    struct, macro = record.name.capitalize(), record.name.upper()
    return f"""
struct {struct} {{
{members}}};
#define VW_{macro}_VEC4S {record.vec4_count}
#define VW_READ_{macro}(vec4At) {struct}({arguments})
"""


def main():
    typescript, glsl = [NOTICE], [NOTICE]
    for name, value in typescript_constants().items():
        typescript.append(f"export const {name} = {json.dumps(value)} as const;\n")
    typescript.append(typescript_cell_tables())
    for name, value in glsl_constants().items():
        glsl.append(f"#define VW_{name.upper()} {value}\n")
    for record in records.TABLES.values():
        if record.columns:
            typescript.append(typescript_record(record))
        if record.vec4_count:
            glsl.append(glsl_record(record))
    TYPESCRIPT_PATH.parent.mkdir(exist_ok=True)
    TYPESCRIPT_PATH.write_text("".join(typescript))
    GLSL_PATH.write_text("".join(glsl))


if __name__ == "__main__":
    main()
