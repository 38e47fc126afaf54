"""What happens when a user's shader fails while it runs: its fallback is drawn in its place.

The fallback is the previous version of the shader, or else a pattern of stripes.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from ...glsl.errors import GlslError
from ...scene.materials.shader import abandon_version

if TYPE_CHECKING:  # These import the GLSL parser, which is slow to load.
    from ...shading.compiled_shader import CompiledShader


_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")


class _ShaderReplaced(Exception):
    """A shader has been replaced by its fallback, so drawing must start again."""


@contextmanager
def fall_back_on_error(compiled: CompiledShader, stage_name: str) -> Iterator[None]:
    """Guard the running of a stage. If it fails, replace the shader and abandon the picture.

    `compiled` is one picture's snapshot of a shader. The picture's items all refer to it, so it is
    overwritten in place. The user's Shader is told of the error too.
    """
    try:
        yield
    except GlslError as error:
        error.stage = stage_name
        message = error.message(compiled.code[stage_name])
        failed_version = compiled.original
        assert failed_version is not None
        # Every field of `compiled` is overwritten with the fallback's, apart from the errors.
        vars(compiled).update(vars(compiled.fallback.snapshot()), errors=(message,))
        shader = compiled.shader()  # The reference is weak, so the Shader may be gone.
        if shader is not None:
            abandon_version(shader, failed_version, message)
        raise _ShaderReplaced from None


def retry_on_shader_failure(draw: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
    """Decorate a function so that it starts again whenever a shader is replaced by its fallback."""

    @functools.wraps(draw)
    def retrying(*args: _Parameters.args, **kwargs: _Parameters.kwargs) -> _Result:
        while True:
            try:
                return draw(*args, **kwargs)
            except _ShaderReplaced:
                continue

    return retrying
