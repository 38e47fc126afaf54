"""Telling a student's own function from the library's, called or pasted."""

import difflib
import dis
import re
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

from .failure import require

_LEAST = 40  # instructions; anyone might write a shorter function in just the same way
_RUN = 8
_SHARE = 0.9
# Some depend on a function's arguments, or on how Python caches a call.
_SKIPPED = ("RESUME", "PUSH_NULL", "PRECALL", "NOP", "EXTENDED_ARG", "MAKE_CELL", "COPY_FREE_VARS")


def own_work(answer: Any, *references: Any) -> None:
    """A function neither uses nor is a copy of any of these; or GLSL text is not a copy of theirs.

    A copy is still one if its names, comments or layout are changed.
    """
    if isinstance(answer, str):
        for text in references:
            copied = _share(_words(text), _words(answer)) > _SHARE
            require(not copied, "this is a copy of the library's shader; write your own")
        return
    title = getattr(answer, "__name__", "your function")
    reached = _reached(answer)
    steps = [step for own in reached if not _is_ours(own) for step in _steps(own.__code__)]
    for reference in references:
        name, theirs = reference.__name__, list(_steps(reference.__code__))
        require(
            reference not in reached,
            f"{title} calls the library's {name}; the task is to write your own",
        )
        require(
            len(theirs) < _LEAST or _share(theirs, steps) < _SHARE,
            f"{title} is a copy of the library's {name}; the task is to write your own",
        )


def _is_ours(function: FunctionType) -> bool:
    return str(function.__globals__.get("__name__")).startswith("vwnotebook.")


def _reached(function: Callable[..., Any]) -> list[FunctionType]:
    """It, and the functions that it and its helpers name."""
    found = [function] if isinstance(function, FunctionType) else []
    for own in found:
        if own.__globals__ is not found[0].__globals__ or _is_ours(own):
            continue
        names = {name for code in _nested(own.__code__) for name in code.co_names}
        things = [own.__globals__.get(name) for name in names]
        for thing in things:  # such as vw.pipeline.clip_line
            if isinstance(thing, ModuleType) and thing.__name__.startswith("vwnotebook"):
                inner = (vars(thing).get(name) for name in names)
                things += [one for one in inner if not any(one is seen for seen in things)]
        found += [one for one in things if isinstance(one, FunctionType) and one not in found]
    return found


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _nested(inner)


def _steps(code: CodeType) -> Iterator[str]:
    """Its instructions, without the names."""
    for own in _nested(code):
        for step in dis.get_instructions(own):
            if step.opname.endswith("_OP"):
                yield step.argrepr
            elif step.opname not in _SKIPPED:
                yield step.opname.replace("METHOD", "ATTR").replace("DEREF", "FAST")


def _words(text: str) -> list[str]:
    bare = re.sub(r"//.*|/\*(?s:.*?)\*/", "", text)
    return re.findall(r"\S", re.sub(r"[A-Za-z_]\w*", "a", bare))


def _share(reference: list[str], answer: list[str]) -> float:
    """How much of the reference is in the answer, in long runs."""
    runs = difflib.SequenceMatcher(None, reference, answer, autojunk=False).get_matching_blocks()
    return sum(run.size for run in runs if run.size >= _RUN) / max(len(reference), 1)
