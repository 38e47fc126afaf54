"""The checker for statements and function definitions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from lark import Token

from .. import tree
from ..parse import SyntaxNode, span
from ..source import Edit, SourcePosition
from ..tree import Constant, Expression, Statement, Variable
from ..types import BOOL, INT, UINT, VOID, Type
from .context import Context
from .declarations import DeclarationChecker
from .expressions import ExpressionChecker
from .folding import make_scalar
from .prototypes import declare_function
from .qualifiers import read_qualifiers
from .termination import is_counted_loop
from .type_specifiers import TypeResolver

LOOP_GUARD = "vw_goesOn()"
"""The call that a browser makes before each iteration of a loop that may not end.

It returns false once the loops have run for too long.
"""

SiteKind = Literal["expression", "declaration", "loop_body"]
_SITE_KINDS: dict[str, SiteKind] = {
    "expression_statement": "expression",
    "variable_declaration": "declaration",
}


class AssignmentSite(NamedTuple):
    """A statement that assigns a variable, at which `Shader.watch` can show that variable."""

    variable: Variable
    line: int
    start: int
    end: int
    kind: SiteKind
    """The kind of statement in the span. A counter is shown at the start of its "loop_body"."""


class StatementChecker:
    """A visitor that makes typed statements of parse trees.

    The rule `x` of grammar.lark is handled by `_check_x`, which takes the node and its children,
    and returns a statement or None. Rules with no such method are declarations.
    """

    def __init__(self, context: Context) -> None:
        self._context = context
        self._expressions = ExpressionChecker(context)
        self._types = TypeResolver(context, self._expressions)
        self.declarations = DeclarationChecker(context, self._expressions, self._types)
        self.sites: list[AssignmentSite] = []
        # This has "loop" or "switch" for each one that is around the current statement.
        self._enclosing: list[str] = []
        self._has_return = False
        self._loop_count = 0

    def check(self, node: SyntaxNode) -> list[Statement]:
        """Check a statement or declaration, and return the statements that run for it."""
        context = self._context
        first_assignment = len(context.assigned_variables)
        handler: Callable[..., Statement | None] | None = getattr(self, f"_check_{node.data}", None)
        if handler is None:
            statements = self.declarations.check(node)
        else:
            statement = handler(node, *node.children)
            statements = [] if statement is None else [statement]

        if node.data in _SITE_KINDS and not context.is_global:
            line, _ = context.position_of(node)
            start, end = span(node)
            for variable in context.assigned_variables[first_assignment:]:
                self.sites.append(
                    AssignmentSite(variable, line, start, end, _SITE_KINDS[node.data])
                )
        return statements

    def _check_in_new_scope(self, node: SyntaxNode) -> Statement:
        """Check the branch of an `if` or the body of a `do`, which is a scope even if unbraced."""
        with self._context.scope():
            return tree.Block(self._context.position_of(node), self.check(node))

    def _check_in_current_scope(self, body: SyntaxNode) -> tree.Block:
        """Check a body whose braces open no scope, as is so for functions, `for` and `while`."""
        nodes = body.children if body.data == "compound_statement" else [body]
        statements = []
        for node in nodes:
            statements += self.check(node)
        return tree.Block(self._context.position_of(body), statements)

    @contextmanager
    def _inside(self, construct: Literal["loop", "switch"]) -> Iterator[None]:
        """Note that the `with` block checks the body of a loop or of a switch."""
        self._enclosing.append(construct)
        yield
        self._enclosing.pop()

    # Functions

    def _check_function_definition(
        self, _: SyntaxNode, header: SyntaxNode, body: SyntaxNode
    ) -> None:
        context = self._context
        function, name, parameter_names = declare_function(context, self._types, header)
        if function.body is not None:
            raise context.error(name, f"{function.name} already has a body")

        context.function = function
        self._has_return = False
        context.reserve_memory(name, function.return_variable)
        with context.scope():
            for parameter_name, parameter in zip(parameter_names, function.parameters):
                if parameter_name is not None:
                    parameter.name = str(parameter_name)
                    context.declare(parameter_name, parameter)
            statements = self._check_in_current_scope(body).statements
        function.body = tree.Block(context.position_of(header), statements)

        if function.return_type is not VOID and not self._has_return:
            raise context.error(name, f"{function.name} must return {function.return_type}")
        context.function = context.global_code

    def _check_function_prototype(self, node: SyntaxNode, header: SyntaxNode) -> None:
        if not self._context.is_global:
            raise self._context.error(node, "a function must be declared outside all others")
        declare_function(self._context, self._types, header)

    # Simple statements

    def _check_compound_statement(self, node: SyntaxNode, *_: SyntaxNode) -> Statement:
        with self._context.scope():
            return self._check_in_current_scope(node)

    def _check_expression_statement(
        self, node: SyntaxNode, expression_node: SyntaxNode | None
    ) -> Statement | None:
        if expression_node is None:
            return None
        if expression_node.data == "identifier" and self._expressions.resolve_type(expression_node):
            return None  # A type alone, as in `float;`, is an empty declaration.
        expression = self._expressions.check(expression_node)
        return tree.ExpressionStatement(self._context.position_of(node), expression)

    def _check_jump_statement(self, node: SyntaxNode, keyword: Token) -> Statement:
        context = self._context
        if keyword == "discard" and context.stage != "fragment":
            raise context.error(node, "discard goes only in a fragment shader")
        if keyword == "break" and not self._enclosing:
            raise context.error(node, "break goes only in a loop or a switch")
        if keyword == "continue" and "loop" not in self._enclosing:
            raise context.error(node, "continue goes only in a loop")
        return tree.Jump(context.position_of(node), str(keyword))

    def _check_return_statement(self, node: SyntaxNode, value_node: SyntaxNode | None) -> Statement:
        context = self._context
        function = context.function
        self._has_return = True
        if value_node is None:
            if function.return_type is not VOID:
                raise context.error(node, f"{function.name} returns {function.return_type}")
            return tree.Jump(context.position_of(node), "return", function)

        if function.return_type is VOID:
            raise context.error(node, f"{function.name} returns nothing")
        description = f"what {function.name} returns"
        value = self._expressions.check_as(value_node, function.return_type, description)
        return tree.Jump(context.position_of(node), "return", function, value)

    # Branches

    def _check_if_statement(
        self,
        node: SyntaxNode,
        condition_node: SyntaxNode,
        then_node: SyntaxNode,
        else_node: SyntaxNode | None,
    ) -> Statement:
        condition = self._expressions.check_condition(condition_node)
        then_branch = self._check_in_new_scope(then_node)
        else_branch = None if else_node is None else self._check_in_new_scope(else_node)
        return tree.If(self._context.position_of(node), condition, then_branch, else_branch)

    def _check_switch_statement(
        self, node: SyntaxNode, selector_node: SyntaxNode, body: SyntaxNode
    ) -> Statement:
        context = self._context
        selector = self._expressions.check(selector_node)
        if selector.type not in (INT, UINT):
            raise context.error(selector_node, f"a switch takes an int, not {selector.type}")

        cases: dict[int | None, tree.Block] = {}
        current_case = None
        with self._inside("switch"), context.scope():
            for child in body.children:
                if child.data == "case_label":
                    label = self._evaluate_case_label(child, selector.type)
                    if label in cases:
                        raise context.error(child, "this case comes twice")
                    current_case = tree.Block(context.position_of(child), [])
                    cases[label] = current_case
                elif current_case is None:
                    raise context.error(child, "a switch starts with a case")
                else:
                    current_case.statements += self.check(child)

        if body.children and body.children[-1].data == "case_label":
            raise context.error(body.children[-1], "the last case needs a statement, such as break")
        return tree.Switch(context.position_of(node), selector, list(cases.items()))

    def _evaluate_case_label(self, node: SyntaxNode, selector_type: Type) -> int | None:
        """Return the number of a `case` label, or None for `default`."""
        if not node.children:
            return None
        label = self._expressions.check_as(node.children[0], selector_type, "a case")
        if not isinstance(label, Constant):
            raise self._context.error(node, "a case must be constant")
        return int(label.value[0])

    def _check_case_label(self, node: SyntaxNode, *_: SyntaxNode) -> None:
        """Refuse a label that is out of place. A switch handles its own labels."""
        raise self._context.error(node, "a case goes directly inside a switch")

    # Loops

    def _check_do_statement(
        self, node: SyntaxNode, body_node: SyntaxNode, condition_node: SyntaxNode
    ) -> Statement:
        with self._inside("loop"):
            body = self._check_in_new_scope(body_node)
        condition = self._expressions.check_condition(condition_node)
        self._add_loop_guard(condition_node)
        position = self._context.position_of(node)
        return tree.Loop(
            position,
            counters=[],
            condition_declaration=None,
            condition=condition,
            body=body,
            is_do_while=True,
        )

    def _check_while_statement(
        self, node: SyntaxNode, condition_node: SyntaxNode, body_node: SyntaxNode
    ) -> Statement:
        with self._context.scope():
            return self._build_loop(
                node,
                init_statements=[],
                condition_node=condition_node,
                step_node=None,
                body_node=body_node,
            )

    def _check_for_statement(
        self,
        node: SyntaxNode,
        init_node: SyntaxNode,
        condition_node: SyntaxNode,
        step_node: SyntaxNode | None,
        body_node: SyntaxNode,
    ) -> Statement:
        with self._context.scope():
            first_site = len(self.sites)
            init_statements = self.check(init_node)
            # No statement can be added to the loop's header, so its sites move to the body.
            body_start, body_end = span(body_node)
            self.sites[first_site:] = [
                AssignmentSite(site.variable, site.line, body_start, body_end, "loop_body")
                for site in self.sites[first_site:]
            ]
            loop = self._build_loop(node, init_statements, condition_node, step_node, body_node)
        return tree.Block(loop.position, [*init_statements, loop])

    def _build_loop(
        self,
        node: SyntaxNode,
        init_statements: list[Statement],
        condition_node: SyntaxNode,
        step_node: SyntaxNode | None,
        body_node: SyntaxNode,
    ) -> tree.Loop:
        """Check the rest of a `for` or `while` loop, and guard it unless it surely ends."""
        context = self._context
        position = context.position_of(node)
        counter_initializers = {
            statement.variable: statement.initializer
            for statement in init_statements
            if isinstance(statement, tree.Declaration)
        }
        declaration, condition = self._resolve_loop_condition(condition_node, position)
        step = None
        if step_node is not None:
            step_expression = self._expressions.check(step_node)
            step = tree.ExpressionStatement(context.position_of(step_node), step_expression)

        self._loop_count += 1
        loops_before_body = self._loop_count
        first_assignment = len(context.assigned_variables)
        with self._inside("loop"):
            body = self._check_in_current_scope(body_node)
        has_inner_loop = self._loop_count > loops_before_body
        assigned_in_body = context.assigned_variables[first_assignment:]

        loop = tree.Loop(position, list(counter_initializers), declaration, condition, body, step)
        if has_inner_loop or not is_counted_loop(loop, counter_initializers, assigned_in_body):
            self._add_loop_guard(condition_node)
        return loop

    def _resolve_loop_condition(
        self, node: SyntaxNode, position: SourcePosition
    ) -> tuple[tree.Declaration | None, Expression]:
        """Return the declaration in a loop's condition, if it has one, and the condition."""
        context = self._context
        if node.data == "for_condition":
            if node.children[0] is None:
                return None, make_scalar(BOOL, True)
            node = node.children[0]
        if node.data != "condition_declaration":
            return None, self._expressions.check_condition(node)

        qualifiers_node, specifier, name, initializer_node = node.children
        qualifiers = read_qualifiers(context, qualifiers_node, {"const"}, "a condition")
        if self._types.resolve(specifier, qualifiers) is not BOOL:
            raise context.error(specifier, "a condition must be bool")
        initializer = self._expressions.check_condition(initializer_node)
        variable = Variable(str(name), BOOL)
        context.declare(name, variable)
        return tree.Declaration(position, variable, initializer), tree.VariableRef(BOOL, variable)

    def _add_loop_guard(self, condition_node: SyntaxNode) -> None:
        """Mark a loop as one that may not end, and add the guard to its condition for browsers."""
        context = self._context
        context.function.uses.add("endless")
        if condition_node.data == "for_condition":
            if condition_node.children[0] is None:
                _, end = span(condition_node)
                semicolon = end - 1
                context.edits.append(Edit(semicolon, semicolon, LOOP_GUARD))
                return
            condition_node = condition_node.children[0]
        if condition_node.data == "condition_declaration":
            condition_node = condition_node.children[-1]
        context.wrap(condition_node, f"{LOOP_GUARD} && (", ")")
