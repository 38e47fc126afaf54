"""The types that declarations name, and the structures that they define."""

from collections.abc import Sequence, Set

from ..parse import SyntaxNode
from ..types import VOID, Type
from .context import Context
from .expressions import ExpressionChecker
from .memory import MAX_SCALARS_IN_TYPE
from .qualifiers import PRECISIONS, Qualifiers, read_qualifiers


def defines_struct(specifier: SyntaxNode) -> bool:
    """Return whether a type specifier defines a structure, as in `struct S { ... } s;`."""
    first_child: SyntaxNode = specifier.children[0]
    return first_child.data == "struct_specifier"


class TypeResolver:
    """A resolver of the type specifiers and array sizes in declarations."""

    def __init__(self, context: Context, expressions: ExpressionChecker) -> None:
        self._context = context
        self._expressions = expressions
        # Several declarators may share a specifier, whose structure must be declared only once.
        self._structs_by_node_id: dict[int, Type] = {}

    def resolve(
        self,
        specifier: SyntaxNode,
        qualifiers: Qualifiers,
        array_size: SyntaxNode | None = None,
        implied_length: int | None = None,
    ) -> Type:
        """Return the type that a specifier and a declarator's `array_size` name together.

        Empty brackets take the `implied_length`, which is that of the initializer.
        """
        type = self._resolve_specifier(specifier, implied_length)
        element = type.element_type if type.base == "array" else type
        if qualifiers.keywords & PRECISIONS and element.base in ("bool", "struct", "void"):
            assert qualifiers.node is not None
            raise self._context.error(qualifiers.node, f"{type} has no precision")
        return self.apply_array_size(type, array_size, implied_length)

    def apply_array_size(
        self, type: Type, array_size: SyntaxNode | None, implied_length: int | None = None
    ) -> Type:
        """Return an array of a type if a declarator has brackets, and otherwise the type itself."""
        if array_size is None:
            return type
        length_node = array_size.children[0]
        return self._expressions.resolve_array_type(array_size, type, length_node, implied_length)

    def _resolve_specifier(self, specifier: SyntaxNode, implied_length: int | None) -> Type:
        if defines_struct(specifier):
            struct_node, array_size = specifier.children
            struct = self.declare_struct(struct_node)
            if array_size is None:
                return struct
            length_node = array_size.children[0]
            return self._expressions.resolve_array_type(
                specifier, struct, length_node, implied_length
            )

        type = self._expressions.resolve_type(specifier.children[0], implied_length)
        if type is None:
            cause = f"{self._context.text_of(specifier)} is not a type"
            raise self._context.error(specifier, cause)
        return type

    def declare_struct(self, node: SyntaxNode) -> Type:
        """Return the type that a `struct` defines. The first call for a node declares its name."""
        if id(node) not in self._structs_by_node_id:
            name, *members = node.children
            type_name = "struct" if name is None else str(name)
            struct = self.build_struct(type_name, members, allowed_qualifiers=set())
            if name is not None:
                self._context.declare(name, struct)
            self._structs_by_node_id[id(node)] = struct
        return self._structs_by_node_id[id(node)]

    def build_struct(
        self, type_name: str, members: Sequence[SyntaxNode], allowed_qualifiers: Set[str]
    ) -> Type:
        """Return the type that has the members of a structure or a uniform block as its fields."""
        context = self._context
        fields: dict[str, Type] = {}
        for member in members:
            qualifiers_node, specifier, *declarators = member.children
            if defines_struct(specifier):
                raise context.error(specifier, "declare this structure outside the other")

            for declarator in declarators:
                name, array_size, initializer = declarator.children
                context.check_name(name)
                qualifiers = read_qualifiers(
                    context, qualifiers_node, allowed_qualifiers, "a field"
                )
                field_type = self.resolve(specifier, qualifiers, array_size)
                if name in fields or initializer is not None or field_type is VOID:
                    cause = "a field has a name of its own, a type that is not void, and no value"
                    raise context.error(name, cause)
                fields[str(name)] = field_type

        struct = Type(
            type_name,
            "struct",
            member_types=tuple(fields.values()),
            field_names=tuple(fields),
            is_builtin=context.is_builtin,
        )
        if struct.size > MAX_SCALARS_IN_TYPE:
            cause = f"a structure may hold up to {MAX_SCALARS_IN_TYPE:,} numbers"
            raise context.error(members[0], cause)
        return struct
