"""The rules for l-values, which are the expressions that can be assigned."""

from .. import tree
from ..parse import SyntaxNode
from .context import Context

_READ_ONLY_DESCRIPTIONS = {"uniform": "a uniform", "in": "an input"}


def check_assignable(context: Context, node: SyntaxNode, target: tree.Expression) -> None:
    """Refuse a target that cannot be assigned, and otherwise record its variable as assigned."""
    while isinstance(target, tree.Selection):
        if isinstance(target.key, list) and len(set(target.key)) < len(target.key):
            raise context.error(node, "a swizzle that is assigned must have each component once")
        target = target.operand

    if not isinstance(target, tree.VariableRef):
        reason = "constant" if isinstance(target, tree.Constant) else "not a variable"
        raise context.error(node, f"{context.text_of(node)} is {reason}, so it cannot be assigned")

    variable = target.variable
    if variable.storage not in ("", "out") or variable.type.has_sampler:
        reason = _READ_ONLY_DESCRIPTIONS.get(variable.storage, "read only")
        cause = f"{variable.name} is {reason}; copy it to a variable to change it"
        raise context.error(node, cause)
    context.assigned_variables.append(variable)
