"""The checker for declarations of variables, structures, blocks and defaults."""

from lark import Token

from .. import tree
from ..dialect import Dialect
from ..parse import SyntaxNode, span
from ..run import operators
from ..source import Edit
from ..tree import NO_STORAGE, Constant, Expression, Variable
from ..types import Type, basic_type
from .blocks import declare_interface_block
from .context import Context, GlobalAssignment
from .conversions import coerce
from .emit import emit_type
from .expressions import ExpressionChecker
from .folding import make_operation
from .qualifiers import (
    GLOBAL_QUALIFIERS,
    INTERFACE_STORAGES,
    Qualifiers,
    check_variable,
    read_qualifiers,
    resolve_storage,
)
from .type_specifiers import TypeResolver, defines_struct


class DeclarationChecker:
    """A checker for every declaration but a function's, which adds the names to the scope."""

    def __init__(
        self, context: Context, expressions: ExpressionChecker, types: TypeResolver
    ) -> None:
        self._context = context
        self._expressions = expressions
        self._types = types
        self.color_output: Variable | None = None
        """The output that a fragment shader has declared for the colour that is drawn."""

    def check(self, node: SyntaxNode) -> list[tree.Statement]:
        """Check a declaration, and return a statement for each local variable that it declares."""
        match node.data:
            case "variable_declaration":
                return self._declare_variables(node)
            case "struct_declaration":
                self._types.declare_struct(node.children[0])
            case "interface_block":
                declare_interface_block(self._context, self._types, node)
            case "precision_declaration":
                self._check_default_precision(node)
            case "qualifier_declaration":
                self._check_qualifier_declaration(node)
        return []

    def _declare_variables(self, node: SyntaxNode) -> list[tree.Statement]:
        """Declare a list of variables that share their qualifiers and type specifier."""
        context = self._context
        qualifiers_node, specifier, *declarators = node.children
        if context.is_global:
            qualifiers = read_qualifiers(
                context, qualifiers_node, GLOBAL_QUALIFIERS, "a global variable"
            )
        else:
            qualifiers = read_qualifiers(context, qualifiers_node, {"const"}, "a local variable")
        if defines_struct(specifier):  # It is declared first, since an initializer may name it.
            self._types.declare_struct(specifier.children[0])

        first_edit = len(context.edits)
        declarations = [
            self._declare_variable(specifier, qualifiers, declarator) for declarator in declarators
        ]
        if context.is_global:
            self._translate_globals(node, qualifiers, declarations, first_edit)
            return []
        return list(declarations)

    def _declare_variable(
        self, specifier: SyntaxNode, qualifiers: Qualifiers, declarator: SyntaxNode
    ) -> tree.Declaration:
        context = self._context
        name, _, initializer_node = declarator.children
        type, initializer = self._check_declarator(specifier, qualifiers, declarator)
        storage = resolve_storage(context, qualifiers, name)
        variable = Variable(
            str(name),
            type,
            storage,
            is_builtin=context.is_builtin,
            is_flat="flat" in qualifiers.keywords,
            position=context.position_of(name),
            location=qualifiers.location,
        )
        check_variable(context, name, variable, qualifiers, initializer is not None)
        if initializer is not None:
            self._set_constant_value(variable, initializer_node, initializer)

        if not context.is_builtin:
            if storage == "out" and context.stage == "fragment":
                variable = self._resolve_fragment_output(name, variable)
            elif storage in INTERFACE_STORAGES and initializer is None:
                variable = self._resolve_redeclaration(variable)

        context.declare(name, variable)
        if initializer is not None and storage != "const":
            context.assigned_variables.append(variable)
        return tree.Declaration(context.position_of(name), variable, initializer)

    def _check_declarator(
        self, specifier: SyntaxNode, qualifiers: Qualifiers, declarator: SyntaxNode
    ) -> tuple[Type, Expression | None]:
        """Return a variable's type and its initializer, which may give an array its length."""
        context = self._context
        name, array_size, initializer_node = declarator.children
        if initializer_node is None:
            return self._types.resolve(specifier, qualifiers, array_size), None

        description = f"the value of {name}"
        is_list = initializer_node.data == "initializer_list"
        if is_list and context.source.dialect is Dialect.DESKTOP:
            item_count = len(initializer_node.children)
            type = self._types.resolve(specifier, qualifiers, array_size, item_count)
            return type, self._check_initializer_list(initializer_node, type, description)

        initializer = self._expressions.check(initializer_node)
        implied_length = initializer.type.array_length if initializer.type.base == "array" else None
        type = self._types.resolve(specifier, qualifiers, array_size, implied_length)
        return type, coerce(context, initializer_node, initializer, type, description)

    def _check_initializer_list(self, node: SyntaxNode, type: Type, description: str) -> Expression:
        """Check a list in braces, or one of its items. Browsers get a list as a constructor."""
        context = self._context
        if node.data != "initializer_list":
            return self._expressions.check_as(node, type, description)

        item_types = _initializer_item_types(type)
        if len(item_types) != len(node.children):
            raise context.error(node, f"{type} is not a list of {len(node.children)}")
        items = [
            self._check_initializer_list(child, item_type, description)
            for child, item_type in zip(node.children, item_types)
        ]

        start, end = span(node)
        _, last_item_end = span(node.children[-1])
        context.edits.append(Edit(start, start + 1, f"{emit_type(type)}("))
        context.edits.append(Edit(last_item_end, end, ")"))  # This also drops a trailing comma.
        try:
            return make_operation(type, operators.resolve_constructor(type, item_types), items)
        except TypeError as error:
            raise context.error(node, f"{type}: {error}") from None

    def _set_constant_value(
        self, variable: Variable, initializer_node: SyntaxNode, initializer: Expression
    ) -> None:
        """Store a constant initializer as the value of a `const` or an ordinary global.

        Refuse an initializer that is not constant where GLSL requires it to be.
        """
        context = self._context
        is_const = variable.storage == "const"
        if isinstance(initializer, Constant):
            if is_const or (context.is_global and variable.storage == NO_STORAGE):
                variable.value = initializer.value
            return

        cause = f"the value of {variable.name} must be worked out from constants"
        if is_const:
            raise context.error(initializer_node, cause)
        if context.is_global and context.is_strict:
            raise context.error(initializer_node, f"{cause}; assign it in main")

    def _resolve_redeclaration(self, variable: Variable) -> Variable:
        """Return the built-in variable that a declaration repeats, or else `variable`."""
        builtin = self._context.outer_symbols.get(variable.name)
        if not isinstance(builtin, Variable) or not builtin.is_builtin:
            return variable
        has_same_direction = (variable.storage == "out") == (builtin.storage == "out")
        return builtin if builtin.type is variable.type and has_same_direction else variable

    def _resolve_fragment_output(self, name: Token, output: Variable) -> Variable:
        """Return the variable that stands for an output of a fragment shader.

        The output for the first draw buffer is the colour, and is `fragColor` itself if it is a
        vec4. Any other output becomes an ordinary global variable.
        """
        context = self._context
        if context.is_strict and self.color_output is not None:
            raise context.error(name, "a fragment shader has only one output")
        is_first_buffer = context.is_strict or output.location in (None, 0)
        if self.color_output is not None or not is_first_buffer:
            output.storage = NO_STORAGE
            return output

        frag_color = context.outer_symbols["gl_FragColor"]
        assert isinstance(frag_color, Variable)
        if output.type is frag_color.type:
            self.color_output = frag_color
            return frag_color

        can_be_padded = output.type.base == "float" and not output.type.is_matrix
        if context.is_strict or not can_be_padded:
            raise context.error(name, "a fragment shader has one output, a vec4")
        output.storage = NO_STORAGE
        self.color_output = output
        return output

    def _translate_globals(
        self,
        node: SyntaxNode,
        qualifiers: Qualifiers,
        declarations: list[tree.Declaration],
        first_edit: int,
    ) -> None:
        """Rewrite a declaration of global variables as GLSL ES 3.00 needs it.

        That version has no initializers that are not constant, and none for uniforms. Such values
        are assigned before `main` instead. `first_edit` indexes the declarators' first edit.
        """
        context = self._context
        _, specifier, *declarators = node.children
        is_interface = resolve_storage(context, qualifiers, node) in INTERFACE_STORAGES
        defers_initializers = any(
            is_interface or not isinstance(declaration.initializer, Constant)
            for declaration in declarations
            if declaration.initializer is not None
        )
        if defers_initializers:
            if defines_struct(specifier):
                raise context.error(specifier, "declare this structure apart from its variables")
            for declaration, declarator in zip(declarations, declarators):
                self._defer_initializer(declaration, declarator, first_edit)

        if context.is_builtin or defines_struct(specifier):
            return
        if is_interface or defers_initializers:
            variables = [declaration.variable for declaration in declarations]
            user_variables = [variable for variable in variables if not variable.is_builtin]
            context.rewrite_declaration(node, user_variables)

    def _defer_initializer(
        self, declaration: tree.Declaration, declarator: SyntaxNode, first_edit: int
    ) -> None:
        """Have a global's initializer, if it has one, run before `main`."""
        context = self._context
        variable = declaration.variable
        if declaration.initializer is None:
            return
        if variable.storage == "uniform":
            if variable.name in context.supplied_uniforms:  # The user's value comes first.
                return
            variable.is_computed = True

        _, _, initializer_node = declarator.children
        text = context.translated_text(initializer_node, first_edit)
        context.initializers.append(GlobalAssignment(variable, declaration.initializer, text))

    def _check_qualifier_declaration(self, node: SyntaxNode) -> None:
        """Check `invariant name;`, a default layout, or a qualified type that has no variable."""
        context = self._context
        qualifiers_node, specifier = node.children
        allowed = GLOBAL_QUALIFIERS if context.is_global else frozenset(["const"])
        keywords = read_qualifiers(context, qualifiers_node, allowed, "this declaration").keywords

        if specifier is None:
            is_early_fragment_tests = keywords == {"layout", "in"} and not context.is_strict
            if keywords != {"layout", "uniform"} and not is_early_fragment_tests:
                raise context.error(node, "this declares nothing")
            context.replace(node, "")
        elif keywords == {"invariant"}:  # What the grammar reads as a type is an output's name.
            target = self._expressions.check(specifier.children[0])
            if not isinstance(target, tree.VariableRef) or target.variable.storage != "out":
                raise context.error(specifier, "only an output can be invariant")
            context.replace(node, "")
        else:
            self._types.resolve(specifier, Qualifiers())

    def _check_default_precision(self, node: SyntaxNode) -> None:
        """Check a `precision` statement and drop it, since everything has high precision."""
        _, specifier = node.children
        type = self._types.resolve(specifier, Qualifiers())
        if type.name not in ("float", "int") and type.base != "sampler":
            cause = f"a default precision is for float, int or a sampler, not {type}"
            raise self._context.error(node, cause)
        self._context.replace(node, "")


def _initializer_item_types(type: Type) -> list[Type]:
    """Return the type of each item of a list in braces: fields, elements, columns or scalars."""
    if type.shape:
        return [basic_type(type.base, *type.shape[1:])] * type.shape[0]
    return list(type.member_types)
