"""Interface blocks, whose members become ordinary uniforms or varyings."""

from ..parse import SyntaxNode
from ..tree import Variable
from .context import Context
from .emit import emit_type, mangle_name
from .qualifiers import (
    INTERPOLATIONS,
    Qualifiers,
    check_variable,
    is_varying,
    read_qualifiers,
    resolve_storage,
)
from .type_specifiers import TypeResolver

_UNIFORM_BLOCK_QUALIFIERS = frozenset(("layout", "uniform"))


def declare_interface_block(context: Context, types: TypeResolver, node: SyntaxNode) -> None:
    """Declare the members of a `uniform`, `in` or `out` block."""
    allowed = _UNIFORM_BLOCK_QUALIFIERS
    if not context.is_strict:
        allowed |= {"in", "out", *INTERPOLATIONS}
    qualifiers = read_qualifiers(context, node.children[0], allowed, "a block")
    storage = resolve_storage(context, qualifiers, node)
    if not context.is_global:
        raise context.error(node, "a block must be declared outside all functions")

    if storage == "uniform":
        _declare_uniform_block(context, types, node, qualifiers)
    elif is_varying(storage, context.stage):
        _declare_varying_block(context, types, node, qualifiers, storage)
    else:
        raise context.error(node, "a block must be uniform, or go between the two stages")


def _declare_uniform_block(
    context: Context, types: TypeResolver, node: SyntaxNode, qualifiers: Qualifiers
) -> None:
    """Declare a block as a structure, and its instance or else each member as a uniform."""
    _, block_name, *members, instance = node.children
    struct = types.build_struct(str(block_name), members, _UNIFORM_BLOCK_QUALIFIERS)
    if struct.has_sampler or qualifiers.location is not None:
        raise context.error(node, "a block of uniforms cannot have a location or samplers")
    context.declare(block_name, struct)

    if instance is not None:
        instance_name, array_size, _ = instance.children
        uniforms = [(instance_name, types.apply_array_size(struct, array_size))]
    else:
        member_names = []
        for member in members:
            _, _, *declarators = member.children
            member_names += [declarator.children[0] for declarator in declarators]
        uniforms = list(zip(member_names, struct.member_types))

    variables = []
    for name, type in uniforms:
        variable = Variable(str(name), type, "uniform", position=context.position_of(name))
        context.declare(name, variable)
        variables.append(variable)

    fields = [
        f"{emit_type(type)} {name};" for name, type in zip(struct.field_names, struct.member_types)
    ]
    struct_text = f"struct {mangle_name(block_name)} {{ {' '.join(fields)} }};"
    context.rewrite_declaration(node, variables, struct_text)


def _declare_varying_block(
    context: Context,
    types: TypeResolver,
    node: SyntaxNode,
    block_qualifiers: Qualifiers,
    storage: str,
) -> None:
    """Declare each member of an `in` or `out` block as a varying.

    The stages match a block by its name, so each variable is named "Block_member". If the block
    has an instance name, the symbol table has the variable as "instance.member".
    """
    _, block_name, *members, instance = node.children
    if block_name == "gl_PerVertex":  # It only declares gl_Position and the like again.
        context.rewrite_declaration(node, [])
        return

    symbol_prefix = ""
    if instance is not None:
        instance_name, instance_size, _ = instance.children
        if instance_size is not None:
            cause = "a block that goes between the stages cannot be an array"
            raise context.error(instance_size, cause)
        symbol_prefix = f"{instance_name}."

    variables = []
    allowed = {"layout", storage, *INTERPOLATIONS}
    for member in members:
        qualifiers_node, specifier, *declarators = member.children
        qualifiers = read_qualifiers(context, qualifiers_node, allowed, "a field")
        for declarator in declarators:
            name, array_size, initializer = declarator.children
            variable = Variable(
                f"{block_name}_{name}",
                types.resolve(specifier, qualifiers, array_size),
                storage,
                is_flat="flat" in qualifiers.keywords or "flat" in block_qualifiers.keywords,
                position=context.position_of(name),
            )
            check_variable(context, name, variable, qualifiers, initializer is not None)
            context.declare(name.update(value=f"{symbol_prefix}{name}"), variable)
            variables.append(variable)
    context.rewrite_declaration(node, variables)
