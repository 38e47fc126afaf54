"""Telling the keywords of `interact` that make controls from those that are for the view."""

from collections.abc import Callable
from typing import Any

from ...scene_arguments import KEYWORDS, check_keywords
from ...view.view import View
from .parameters import named_parameters, takes_any_keyword

PAGE_FIELDS = "page_megabytes", "page_seconds"


def split_keywords(
    function: Callable[..., object], keywords: dict[str, Any]
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return the keywords that are for the function's parameters, and those for the view."""
    if not callable(function):
        raise TypeError(f"interact takes a function, not a {type(function).__name__}")
    names = named_parameters(function)
    view_names = {*View.class_trait_names(), *PAGE_FIELDS, "layout", "controls", "root"} - {"scene"}
    if not takes_any_keyword(function):
        check_keywords("interact", keywords, [*names, *view_names])

    option_names = (view_names | KEYWORDS) - names.keys()
    abbreviations = {name: keywords[name] for name in keywords if name not in option_names}
    return abbreviations, {name: keywords[name] for name in keywords if name in option_names}
