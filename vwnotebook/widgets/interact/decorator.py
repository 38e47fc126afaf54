"""`interact`, which makes and displays an Interactive, and may be used as a decorator."""

import functools
from collections.abc import Callable
from typing import Any, overload

from .interactive import Interactive


@overload
def interact(function: Callable[..., object], /, **keywords: Any) -> Interactive: ...
@overload
def interact(**keywords: Any) -> Callable[[Callable[..., object]], Interactive]: ...
def interact(function: Callable[..., object] | None = None, /, **keywords: Any) -> object:
    """Display one live view of what a function returns, with a control for each parameter.

        @vw.interact(radius=(0.1, 2.0), color=["gold", "teal"], look="paper")
        def cone(radius, color, edges=False):
            return vw.Shape(vw.Cone(radius), color, edges=edges)

    The camera stays where it is, and only what changes is sent. An error appears under the view.

    Parameters
    ----------
    function : callable, optional
        It returns one thing that `show` takes, or a (positions, faces) pair. Without it, this
        returns a decorator.
    **keywords
        A keyword that names a parameter chooses its control, as for `ipywidgets.interact`.
        A range, a number, (min, max) or (min, max, step) is a slider, a list or dict is a menu, a
        boolean is a checkbox and a string is a text box. A widget or an `ipywidgets.fixed` is used
        as it is. A parameter that is not named gets its control from its default.
        Any other keyword is one of `show`, such as `size`, `look` or `camera`, or a field of
        `Interactive`.

    Returns
    -------
    Interactive
        The view, whose `set` moves the controls.
    """
    if function is None:
        return functools.partial(interact, **keywords)
    view = Interactive(function, **keywords)
    view._display_now()  # noqa: SLF001
    return view
