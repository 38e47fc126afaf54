"""Writes records.ts and records.glsl from what vwnotebook/drawlist/records.py declares."""

import json
import re
from pathlib import Path

from vwnotebook.drawlist import colorbars, records
from vwnotebook.drawlist.columns import Link, Options
from vwnotebook.fields import values
from vwnotebook.geometry import lens
from vwnotebook.glsl.run import watchdog
from vwnotebook.scene.nodes.group import Scene
from vwnotebook.shading import color_mapping, environment
from vwnotebook.view import clock, pointing
from vwnotebook.view.wire import store

FOLDER = Path(__file__).parent / "src" / "generated"
DECLARED = Path(watchdog.__file__).parent.parent / "declared"
NOTICE = "// Made by generate.py from vwnotebook/drawlist/records.py. Do not edit.\n"
CONSTANTS = (
    "MAX_LIGHTS",
    "MIN_RADIUS",
    "LETTERING",
    "OPAQUE",
    "MAPS",
    "CUT_SLACK",
    "EDGE_LIFT",
    "MAX_EDGE_LIFT",
)
CHOICES = {
    "EQUATION": records.EQUATIONS,
    "COORDINATES": records.COORDINATES,
    "TONE_MAPPING": Scene.tone_mapping.convert,
}


def camel(name):
    return re.sub("_(.)", lambda found: found[1].upper(), name)


def typescript_value(record, column):
    start = record.places[column.name].start
    numbers = [f"rows[at + {start + i}]" for i in range(column.size)]
    if isinstance(column.type, Options):
        return f"({json.dumps(column.type)} as const)[{numbers[0]}]"
    if isinstance(column.type, Link) or column.type in ("float", "int"):
        return numbers[0]
    return f"{numbers[0]} > 0" if column.type == "bool" else f"[{', '.join(numbers)}]"


def typescript(record):
    starts = {camel(name): place.start for name, place in record.places.items()}
    values = "".join(
        f"    {camel(c.name)}: {typescript_value(record, c)},\n" for c in record.columns
    )
    return f"""
export const {record.name.upper()} = {{
  Kind: {record.dtype.name.capitalize()}Array,
  width: {record.width},
  vec4s: {record.vec4s},
  at: {json.dumps(starts)},
  read: (rows: ArrayLike<number>, at: number) => ({{
{values}  }}),
}};
export type {record.name.capitalize()}Row = ReturnType<typeof {record.name.upper()}.read>;
"""


def glsl_type(column):
    return "int" if isinstance(column.type, Options) else column.type


def glsl_constants():
    roughnesses = environment.ROUGHNESSES
    yield from ((name, getattr(records, name)) for name in ("OPAQUE", "SAME_DEPTH", "MIN_ALPHA"))
    yield from ((f"SHADOWS_{n}", records.SHADOWS[n]) for n in ("lights", "size", "lift", "alpha"))
    yield "SHADOWS_SKY", records.SHADOWS["sky"]
    yield from (
        ("MAX_PLANES", values.MAX_PLANES),
        ("MAX_LIGHTS", records.MAX_LIGHTS),
        ("MAX_ROUNDS", watchdog.MAX_IN_ALL),
        ("MAPS", len(records.MAPS)),
        ("LEVELS", len(roughnesses)),
    )
    yield "ROUGHNESSES", ", ".join(str(float(r)) for r in roughnesses)
    yield from ((f"{name}_SLOT", i) for i, name in enumerate(records.MAPS))
    for prefix, choice in CHOICES.items():
        yield from ((f"{prefix}_{name}", i) for i, name in enumerate(choice.options))


def glsl_value(record, column):
    place = record.places[column.name]
    swizzles = {}
    for i in range(place.start, place.stop):
        swizzles[i // 4] = swizzles.get(i // 4, "") + "xyzw"[i % 4]
    parts = ", ".join(f"vec4At({i}).{swizzle}" for i, swizzle in swizzles.items())
    return f"{parts} > 0.5" if column.type == "bool" else f"{glsl_type(column)}({parts})"


def glsl(record):
    shaded, name = [column for column in record.columns if column.shaded], record.name
    members = "".join(f"  {glsl_type(column)} {camel(column.name)};\n" for column in shaded)
    values = ", ".join(glsl_value(record, column) for column in shaded)
    return f"""
struct {name.capitalize()} {{
{members}}};
#define VW_{name.upper()}_VEC4S {record.vec4s}
#define VW_READ_{name.upper()}(vec4At) {name.capitalize()}({values})
"""


if __name__ == "__main__":
    laid_out = [record for record in records.TABLES.values() if record.columns]
    constants = {name: getattr(records, name) for name in CONSTANTS}
    FOLDER.mkdir(exist_ok=True)
    constants |= {"NAN_ROW": color_mapping.NAN_ROW, "FARTHEST": color_mapping.FARTHEST}
    constants |= {"STEPS": color_mapping.STEPS, "BORDER_MARGIN": color_mapping.BORDER_MARGIN}
    constants["MAP_COLUMNS"] = [camel(f"{name}_map") for name in records.MAPS]
    constants["SHADER_REACH"] = lens.SHADER_REACH
    constants["MAX_PLANES"] = values.MAX_PLANES
    constants["ORBIT_PER_PIXEL"] = pointing.ORBIT_PER_PIXEL
    constants["STEEPEST"] = pointing.STEEPEST
    constants["LONGEST_FRAME"] = clock.LONGEST_FRAME
    constants["IMAGE"], constants["TRANSLUCENT"] = store.IMAGE, store.TRANSLUCENT
    constants["SHADOWS"] = {camel(name): value for name, value in records.SHADOWS.items()}
    constants |= {
        "COORDINATES": records.COORDINATES.options,
        "TONE_MAPPINGS": CHOICES["TONE_MAPPING"].options,
    }
    constants["COLORBAR_LAYOUT"] = colorbars.LAYOUT
    (FOLDER / "records.ts").write_text(
        NOTICE
        + "".join(
            f"export const {name} = {json.dumps(value)} as const;\n"
            for name, value in constants.items()
        )
        + "".join(map(typescript, laid_out))
    )
    (DECLARED / "records.glsl").write_text(
        NOTICE
        + "".join(f"#define VW_{name.upper()} {value}\n" for name, value in glsl_constants())
        + "".join(glsl(record) for record in laid_out if record.vec4s)
    )
