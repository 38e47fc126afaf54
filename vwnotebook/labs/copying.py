"""The check that a student's answer neither calls the library's version nor is pasted from it."""

import difflib
import dis
import re
from collections.abc import Callable, Iterable, Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeVar

from .failure import require

Function = Callable[..., Any]
"""A student's function or a reference for it. It may take and return anything."""
_Answer = TypeVar("_Answer", str, Function)

_MIN_INSTRUCTIONS = 40  # Anyone might write a shorter function in just the same way.
_MIN_MATCH_LENGTH = 8  # Shorter runs of tokens or instructions match by chance.
_MAX_COPIED_FRACTION = 0.9
# These are Python's bookkeeping, which can differ between a function and a copy of it.
_IGNORED_OPCODES = (
    "RESUME",
    "PUSH_NULL",
    "PRECALL",
    "NOP",
    "EXTENDED_ARG",
    "MAKE_CELL",
    "COPY_FREE_VARS",
)
_GLSL_COMMENT = re.compile(r"//.*|/\*(?s:.*?)\*/")
_GLSL_IDENTIFIER = re.compile(r"[A-Za-z_]\w*")


def own_work(answer: _Answer, *references: _Answer) -> None:
    """Check that a function or GLSL text neither calls nor copies any of the references.

    A copy is still found if its names, comments or layout have been changed.

    Parameters
    ----------
    answer : callable or str
        The student's function, or the text of the student's shader. The helpers that a function
        names are checked with it.
    *references : callable or str
        The library's versions: Python functions for a function, and GLSL texts for a text.

    Raises
    ------
    CheckFailed
        If the answer names a reference, or contains about nine tenths of one or more.
    """
    if isinstance(answer, str):
        _check_shader(answer, references)
    else:
        _check_function(answer, references)


def _check_shader(source: str, references: Iterable[str]) -> None:
    """Fail if GLSL text is a copy of any of the references."""
    for reference in references:
        fraction = _copied_fraction(_glsl_tokens(reference), _glsl_tokens(source))
        require(
            fraction <= _MAX_COPIED_FRACTION,
            "this is a copy of the library's shader; write your own",
        )


def _check_function(answer: Function, references: Iterable[Function]) -> None:
    """Fail if a function or its helpers name any of the references, or have its bytecode."""
    name = getattr(answer, "__name__", "your function")
    reachable = _reachable_functions(answer)
    student_instructions: list[str] = []
    for function in reachable:
        if not _is_library_function(function):
            student_instructions += _anonymous_instructions(function.__code__)

    for reference in references:
        require(
            reference not in reachable,
            f"{name} calls the library's {reference.__name__}; the task is to write your own",
        )
        reference_instructions = list(_anonymous_instructions(reference.__code__))
        if len(reference_instructions) < _MIN_INSTRUCTIONS:
            continue
        require(
            _copied_fraction(reference_instructions, student_instructions) < _MAX_COPIED_FRACTION,
            f"{name} is a copy of the library's {reference.__name__}; "
            "the task is to write your own",
        )


def _is_library_function(function: FunctionType) -> bool:
    """Return whether a function was defined in vwnotebook, and so not by a student."""
    return str(function.__globals__.get("__name__")).startswith("vwnotebook.")


def _reachable_functions(root: Function) -> list[FunctionType]:
    """List a function, and the functions that it names directly or through its helpers.

    A helper is a student's function that has the same globals as `root`.
    """
    if not isinstance(root, FunctionType):
        return []

    functions = [root]
    for function in functions:  # The list grows as the loop runs.
        if function.__globals__ is not root.__globals__ or _is_library_function(function):
            continue
        for value in _referenced_values(function):
            if isinstance(value, FunctionType) and value not in functions:
                functions.append(value)
    return functions


def _referenced_values(function: FunctionType) -> list[object]:
    """List the globals that a function names, and any vwnotebook module's members it names.

    The members are needed to follow a dotted name, such as `vw.pipeline.clip_line`.
    """
    names = {name for code in _walk_code(function.__code__) for name in code.co_names}
    values: list[object] = [function.__globals__.get(name) for name in names]
    for value in values:  # The list grows as the loop runs.
        if isinstance(value, ModuleType) and value.__name__.startswith("vwnotebook"):
            listed_ids = set(map(id, values))
            members = [vars(value).get(name) for name in names]
            values.extend(member for member in members if id(member) not in listed_ids)
    return values


def _walk_code(code: CodeType) -> Iterator[CodeType]:
    """Yield a code object, and those of the functions and comprehensions nested in it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _walk_code(constant)


def _anonymous_instructions(code: CodeType) -> Iterator[str]:
    """Yield the bytecode of a function and all that is nested in it, without any names."""
    for nested_code in _walk_code(code):
        for instruction in dis.get_instructions(nested_code):
            opcode = instruction.opname
            if opcode.endswith("_OP"):
                yield instruction.argrepr  # This is the operator, such as "+" or "<".
            elif opcode not in _IGNORED_OPCODES:
                # Methods count as attributes, and a closure's variables count as locals.
                yield opcode.replace("METHOD", "ATTR").replace("DEREF", "FAST")


def _glsl_tokens(source: str) -> list[str]:
    """Split GLSL into characters, with no comments or spaces, and "a" for every identifier."""
    without_comments = _GLSL_COMMENT.sub("", source)
    without_names = _GLSL_IDENTIFIER.sub("a", without_comments)
    return re.findall(r"\S", without_names)


def _copied_fraction(reference: list[str], answer: list[str]) -> float:
    """Return the fraction of the reference's tokens that appear in the answer in long runs."""
    matcher = difflib.SequenceMatcher(None, reference, answer, autojunk=False)
    lengths = [match.size for match in matcher.get_matching_blocks()]
    copied_count = sum(length for length in lengths if length >= _MIN_MATCH_LENGTH)
    return copied_count / max(len(reference), 1)
