"""How a user's names, types and global variables are written in the text for browsers."""

from ..tree import Variable
from ..types import Type


def mangle_name(name: str) -> str:
    """Return a name of the user's with a prefix, so that it cannot clash with a built-in name."""
    if name.startswith("_"):  # GLSL reserves names that have two underscores in a row.
        return f"u0{name}"
    return f"u_{name}"


def emit_type(type: Type) -> str:
    """Return the text of a type, with a user's structure mangled and a sampler's precision."""
    if type.base == "array":
        return f"{emit_type(type.element_type)}[{type.array_length}]"
    if type.base == "struct" and not type.is_builtin:
        return mangle_name(type.name)
    if type.base == "sampler":
        return f"highp {type}"
    return type.name


def emit_declaration(variable: Variable, stage: str) -> str:
    """Return the declaration of a global variable.

    Attributes and computed uniforms are assigned by generated code, so they lose their storage
    qualifier.
    """
    is_attribute = variable.storage == "in" and stage == "vertex"
    storage = "" if is_attribute or variable.is_computed else variable.storage
    interpolation = "flat " if variable.is_flat else ""
    return f"{interpolation}{storage} {emit_type(variable.type)} {mangle_name(variable.name)};"
