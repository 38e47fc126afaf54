"""The table of GLSL's standard functions, which are in chapter 8 of the specification."""

import re
from collections.abc import Iterator

from ..tree import Function, Variable
from ..types import TYPES, Type, vector
from .definitions import Definition
from .math_functions import math_definitions
from .texture_functions import texture_definitions

# In a signature, each of these letters stands for a scalar or any vector of one scalar type.
_GENERIC_BASES = {"F": "float", "I": "int", "U": "uint", "B": "bool"}
_SIGNATURE_ITEM = re.compile(r"(?:out )?\w+")


def _resolve_type(name: str, generic_size: int) -> Type:
    """Return the type for a name in a signature, where F, I, U and B have `generic_size`."""
    if name in _GENERIC_BASES:
        return vector(_GENERIC_BASES[name], generic_size)
    return TYPES[name]


def _expand_overloads(definition: Definition) -> Iterator[Function]:
    """Yield an overload for each signature of a definition, at each size of its generic types."""
    for signature in definition.signatures.split(";"):
        return_type, name, *parameters = _SIGNATURE_ITEM.findall(signature)
        directions = tuple("out" if text.startswith("out ") else "in" for text in parameters)
        type_names = [text.removeprefix("out ") for text in parameters]
        is_generic = not _GENERIC_BASES.keys().isdisjoint(type_names)
        sizes = definition.sizes if is_generic else (1,)
        for size in sizes:
            yield Function(
                name,
                _resolve_type(return_type, size),
                [
                    Variable(name="", type=_resolve_type(type_name, size))
                    for type_name in type_names
                ],
                directions,
                implementation=definition.implementation,
                needs_machine=definition.needs_machine,
                is_builtin=True,
            )


def _build_table() -> dict[str, list[Function]]:
    """Return the overloads of every standard function, by its name."""
    table: dict[str, list[Function]] = {}
    # Signatures can coincide, as mod(F, F) and mod(F, float) do for scalars. The first one counts.
    seen_signatures = set()
    for definition in (*math_definitions(), *texture_definitions()):
        for function in _expand_overloads(definition):
            signature = (function.name, *function.parameter_types)
            if signature not in seen_signatures:
                seen_signatures.add(signature)
                table.setdefault(function.name, []).append(function)
    return table


STANDARD_FUNCTIONS = _build_table()
"""The overloads of each standard function, by its name."""
