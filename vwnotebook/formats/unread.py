"""What to do with a file in a format that is not read."""

from pathlib import Path

_REMEDIES = {
    ".usd .usda .usdc .usdz .abc": "import it into Blender, and export it as glTF (.glb)",
    ".blend": "open it in Blender, and choose File > Export > glTF 2.0",
    ".max .ma .mb .c4d .ztl .zpr .skp": "export it as FBX or glTF from the program that made it",
    ".sldprt .sldasm .ipt .iam .f3d .f3z .catpart .catproduct .prt .x_t .x_b .3dm .fcstd": (
        "export it as STEP from the CAD program that made it"
    ),
    ".igs .iges .brep .dxf .dwg .ifc .amf": "open it in FreeCAD, and export it as STEP or STL",
    ".scad": "export it as STL or 3MF from OpenSCAD",
    ".gcode .bgcode": "it has a printer's moves and no model, so save the project as 3MF instead",
    ".e57 .ptx .fls .rcp": "open it in CloudCompare, and save it as LAZ or PLY",
    ".ksplat .sog": "convert it to PLY with PlayCanvas's splat-transform",
    ".npz": "pick one of its arrays, as in vw.show(np.load(path)['points'])",
    ".zip .7z .rar .tar": "unpack it, and load the model that is in it",
}
_REMEDY_BY_SUFFIX = {
    suffix: remedy for suffixes, remedy in _REMEDIES.items() for suffix in suffixes.split()
}


def remedy_for(path: Path) -> str | None:
    """Return that a file's format is not read and what to do, or None if it is not a known one."""
    suffix = path.suffix.lower()
    remedy = _REMEDY_BY_SUFFIX.get(suffix)
    return remedy and f"no loader reads {suffix} files; {remedy}"


def unread_format_cause(path: Path, readable_suffixes: list[str]) -> str:
    """Return why a file is not read, with a way round if its format is a known one."""
    suffixes = ", ".join(readable_suffixes)
    return remedy_for(path) or f"no loader reads this suffix; there are loaders for {suffixes}"
