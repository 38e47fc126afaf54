"""The memory that a shader stage needs, which is limited and decides how many lanes run at once.

A stage is the vertex shader or the fragment shader. A lane is one vertex or fragment, of the many
that the interpreter runs together.
"""

from dataclasses import dataclass, field

from ..tree import Variable
from ..types import Type

MAX_SCALARS_IN_TYPE = 16_384
MAX_VARIABLE_SCALARS = 65_536
MAX_UNIFORM_SCALARS = 262_144
_MAX_ARRAY_ELEMENTS = 1_000_000  # This is for all the distinct array types together.


@dataclass
class MemoryUse:
    """Counts of the scalars that a shader stage stores.

    Each `add_` method returns the error message for a limit that is now exceeded, or "".
    """

    variables: int = 0
    """The scalars in variables, parameters and results, which every lane stores for itself."""
    temporaries: int = 0
    """The scalars in the arrays and structures that expressions build for each lane.

    The checker in expressions.py adds to this directly, for each such expression. It has no limit.
    """
    uniforms: int = 0
    """The scalars in uniforms, which all lanes share."""
    _array_elements: int = 0
    _array_types: set[tuple[Type, int]] = field(default_factory=set)

    @property
    def per_lane(self) -> int:
        """The number of scalars that one vertex or fragment may need at once."""
        return self.variables + self.temporaries

    def add_variable(self, variable: Variable) -> str:
        """Count a declaration. A constant is stored once for all lanes, and is not counted."""
        if variable.storage == "uniform":
            self.uniforms += variable.type.size
        elif variable.storage != "const":
            self.variables += variable.type.size

        if self.uniforms > MAX_UNIFORM_SCALARS:
            return f"a shader's uniforms may hold up to {MAX_UNIFORM_SCALARS:,} numbers in all"
        if self.variables > MAX_VARIABLE_SCALARS:
            return f"a shader's variables may hold up to {MAX_VARIABLE_SCALARS:,} numbers in all"
        return ""

    def add_array_type(self, element: Type, length: int) -> str:
        """Count the elements of an array type, unless that type has been counted before.

        A `Type` holds an entry for each element. So array types take up the checker's own memory,
        even if no variable is declared with them.
        """
        if (element, length) not in self._array_types:
            self._array_types.add((element, length))
            self._array_elements += length

        if self._array_elements > _MAX_ARRAY_ELEMENTS:
            return f"a shader's arrays may have up to {_MAX_ARRAY_ELEMENTS:,} elements in all"
        return ""
