"""The rules for l-values, which are the expressions that can be assigned."""

from .. import tree
from ..parse import SyntaxNode
from .context import Context

_READ_ONLY_DESCRIPTIONS = {"uniform": "a uniform", "in": "an input"}


def check_and_record_assignment(
    context: Context, node: SyntaxNode, target: tree.Expression
) -> None:
    """Record that the variable in a target is assigned. Raise an error if it cannot be."""
    while isinstance(target, tree.Selection):
        key = target.key
        is_swizzle_with_repeats = isinstance(key, list) and len(set(key)) < len(key)
        if is_swizzle_with_repeats:
            raise context.error(node, "a swizzle that is assigned must have each component once")
        target = target.operand

    if not isinstance(target, tree.VariableRef):
        reason = "constant" if isinstance(target, tree.Constant) else "not a variable"
        raise context.error(node, f"{context.text_of(node)} is {reason}, so it cannot be assigned")

    variable = target.variable
    if variable.storage not in (tree.NO_STORAGE, "out") or variable.type.has_sampler:
        reason = _READ_ONLY_DESCRIPTIONS.get(variable.storage, "read only")
        cause = f"{variable.name} is {reason}; copy it to a variable to change it"
        raise context.error(node, cause)
    context.assigned_variables.append(variable)
