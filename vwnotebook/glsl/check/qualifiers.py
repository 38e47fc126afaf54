"""The qualifiers of a declaration, and the rules for which may go together."""

from collections.abc import Set
from typing import NamedTuple

from lark import Token

from ..parse import Syntax, SyntaxNode
from ..tree import NO_STORAGE, Variable
from ..types import DTYPES, VOID
from .context import Context

PRECISIONS = frozenset(("highp", "mediump", "lowp"))
INTERPOLATIONS = frozenset(("flat", "smooth", "centroid"))
INTERFACE_STORAGES = frozenset(("uniform", "in", "out"))
"""The kinds of storage whose values come from, or go to, outside the stage."""

_STORAGE_KEYWORDS = frozenset(("in", "out", "inout", "uniform", "varying", "attribute"))
# In GLSL ES 3.00, qualifiers come in this order, and there is at most one from each group.
_ORDERED_GROUPS: tuple[Set[str], ...] = (
    {"layout"},
    {"invariant"},
    {"flat", "smooth"},
    {"centroid"},
    {"const"},
    _STORAGE_KEYWORDS,
    PRECISIONS,
)
_RANKS = {keyword: rank for rank, group in enumerate(_ORDERED_GROUPS) for keyword in group}

GLOBAL_QUALIFIERS = frozenset(_RANKS) - {"inout"}
"""The qualifiers that a global variable may have."""

# These names stand alone in `layout(...)`, with no number.
_FLAG_LAYOUTS = ("shared", "packed", "std140", "row_major", "column_major")
# Later versions add these. They say how values are bound, which here is always by name.
_LATER_FLAG_LAYOUTS = ("std430", "push_constant", "early_fragment_tests")
_LATER_NUMBER_LAYOUTS = ("binding", "set", "offset", "align", "index")
_MAX_LAYOUT_DIGITS = 9

_LayoutId = tuple[str, int | None]


class Qualifiers(NamedTuple):
    """The qualifiers of one declaration, as they are written."""

    keywords: frozenset[str] = frozenset()
    layout: tuple[_LayoutId, ...] = ()
    """Each name in `layout(...)`, with its number or None."""
    node: SyntaxNode | None = None

    @property
    def location(self) -> int | None:
        """The number in `layout(location = ...)`, if there is one."""
        return dict(self.layout).get("location")


def read_qualifiers(
    context: Context, node: SyntaxNode | None, allowed: Set[str], description: str
) -> Qualifiers:
    """Return the qualifiers in a node, and refuse any but a precision and those `allowed`.

    `description` names what is declared in the error, as "a parameter" does.
    """
    if node is None:
        return Qualifiers()

    keywords = [str(child) if isinstance(child, Token) else "layout" for child in node.children]
    # Only declarations that may have a layout are rewritten, which puts their qualifiers in order.
    must_be_ordered = context.is_strict or "layout" not in allowed or "const" in keywords
    ranks: list[int] = []
    layout: list[_LayoutId] = []
    for child, keyword in zip(node.children, keywords):
        if keyword not in allowed and keyword not in PRECISIONS:
            raise context.error(child, f"{description} cannot be {keyword}")

        rank = _RANKS[keyword]
        is_out_of_order = must_be_ordered and rank < max(ranks, default=rank)
        if rank in ranks or is_out_of_order:
            raise context.error(child, f"{keyword} is out of order, or one too many")
        ranks.append(rank)

        if keyword == "layout":
            layout += [_read_layout_id(context, *item.children) for item in child.children]
    return Qualifiers(frozenset(keywords), tuple(layout), node)


def _read_layout_id(context: Context, name: Token, number: Token | None) -> _LayoutId:
    """Return one item of `layout(...)`, and refuse one that the dialect does not have."""
    allows_later_versions = not context.is_strict
    if number is None:
        if name in _FLAG_LAYOUTS or (allows_later_versions and name in _LATER_FLAG_LAYOUTS):
            return str(name), None
    elif name == "location" or (allows_later_versions and name in _LATER_NUMBER_LAYOUTS):
        digits = number.rstrip("uU")
        if digits.isdigit() and len(digits) <= _MAX_LAYOUT_DIGITS:
            return str(name), int(digits)
    raise context.error(name, f"there is no such layout as {name}")


def resolve_storage(context: Context, qualifiers: Qualifiers, syntax: Syntax) -> str:
    """Return a variable's storage, with `attribute` and `varying` read as "in" or "out".

    Errors are reported at `syntax`.
    """
    is_vertex = context.stage == "vertex"
    keywords = sorted(qualifiers.keywords & {"const", *_STORAGE_KEYWORDS})
    if len(keywords) > 1 or ("attribute" in keywords and not is_vertex):
        raise context.error(syntax, f"a variable cannot be {' and '.join(keywords)} here")

    if not keywords:
        return NO_STORAGE
    if keywords == ["attribute"]:
        return "in"
    if keywords == ["varying"]:
        return "out" if is_vertex else "in"
    return keywords[0]


def is_varying(storage: str, stage: str) -> bool:
    """Return whether a variable of this storage goes from the vertex to the fragment stage."""
    return (storage, stage) in (("out", "vertex"), ("in", "fragment"))


def check_variable(
    context: Context, name: Token, variable: Variable, qualifiers: Qualifiers, has_initializer: bool
) -> None:
    """Refuse a variable whose type, qualifiers and initializer do not go together."""
    storage = variable.storage
    if variable.type is VOID:
        raise context.error(name, "a variable cannot be void")
    if storage == "const" and not has_initializer:
        raise context.error(name, "a const needs a value")

    can_have_initializer = storage not in INTERFACE_STORAGES or (
        storage == "uniform" and not context.is_strict
    )
    if has_initializer and not can_have_initializer:
        raise context.error(name, f"a variable that is {storage} cannot be given a value here")
    if variable.type.has_sampler and storage != "uniform":
        raise context.error(name, "a sampler must be a uniform")

    _check_auxiliary_qualifiers(context, name, storage, qualifiers)
    if storage in ("in", "out"):
        _check_input_or_output_type(context, name, variable)


def _check_auxiliary_qualifiers(
    context: Context, name: Token, storage: str, qualifiers: Qualifiers
) -> None:
    """Refuse an interpolation, `invariant` or a layout that this storage cannot have."""
    is_interpolated = is_varying(storage, context.stage)
    if qualifiers.keywords & INTERPOLATIONS and not is_interpolated:
        cause = "only what goes between the stages can be flat, smooth or centroid"
        raise context.error(name, cause)
    if "invariant" in qualifiers.keywords and storage != "out":
        raise context.error(name, "only an output can be invariant")

    if context.is_strict:
        has_only_location = all(layout_name == "location" for layout_name, _ in qualifiers.layout)
        can_have_layout = storage in ("in", "out") and not is_interpolated and has_only_location
    else:
        can_have_layout = storage in INTERFACE_STORAGES
    if qualifiers.layout and not can_have_layout:
        cause = "only a vertex input or fragment output has a layout, its location"
        raise context.error(name, cause)


def _check_input_or_output_type(context: Context, name: Token, variable: Variable) -> None:
    """Refuse an input or output of a type that cannot be passed or interpolated."""
    type = variable.type
    is_interpolated = is_varying(variable.storage, context.stage)
    if is_interpolated:  # A varying may be an array or a structure, but not a nested one.
        has_valid_form = not any(member.is_aggregate for member in type.member_types)
    else:
        has_valid_form = type.base in DTYPES
    if not variable.is_builtin and ("bool" in type.bases or not has_valid_form):
        raise context.error(name, f"{type} cannot go in or out of a shader")

    has_integers = "int" in type.bases or "uint" in type.bases
    if is_interpolated and has_integers and not variable.is_flat:
        cause = f"whole numbers cannot be interpolated: write flat {variable.storage}"
        raise context.error(name, cause)
