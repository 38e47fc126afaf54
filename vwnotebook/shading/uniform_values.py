"""The binding of the values in `Shader.uniforms` to the uniforms that the code declares."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from ..glsl.errors import GlslError
from ..glsl.run.values import PythonValue, zeros
from ..glsl.stage import Stage, UniformTypes
from ..glsl.tree import Value
from ..glsl.types import Type
from .sampling import SamplerSource, sampler_of
from .uniform_types import convert_uniform, infer_uniform_type

UserUniforms = Mapping[str, PythonValue]
"""The user's values by their paths. A path is a name, or a member such as "lamps[0].color"."""

_SELECTOR = re.compile(r"\.\w+|\[\d+\]")  # This is one step of a path: a field or an index.


def infer_uniform_types(uniforms: UserUniforms) -> UniformTypes:
    """Return the name and GLSL type of each uniform that is given whole, not member by member."""
    return tuple(
        (path, infer_uniform_type(value)) for path, value in uniforms.items() if path.isidentifier()
    )


def bind_uniforms(uniforms: UserUniforms, stage: Stage) -> tuple[dict[str, Value], list[str]]:
    """Return the run-time values of a stage's uniforms, and the paths that it reads with no value.

    A value that does not fit its declaration raises a GlslError.
    """
    uniforms = dict(uniforms)
    bound_values = {}
    unset_paths = []
    for name, variable in stage.user_variables("uniform").items():
        if variable.is_computed:
            continue
        missing_paths: list[str] = []
        try:
            value = _build_value(name, variable.type, uniforms, missing_paths)
        except ValueError as error:
            raise GlslError(str(error), *variable.position, stage.name) from None

        # A sampler is bound even with no value, or the browser would read whichever texture it has.
        is_wholly_unset = missing_paths == [name]
        if not is_wholly_unset or variable.type.has_sampler:
            bound_values[name] = value
        if stage.uses(variable):
            unset_paths += missing_paths
    return bound_values, unset_paths


def _build_value(path: str, type: Type, uniforms: UserUniforms, missing_paths: list[str]) -> Value:
    """Return the run-time value of a uniform or of one of its fields or elements.

    Whatever has no value is zero, and its path is appended to `missing_paths`.
    """
    if path in uniforms:
        try:
            return convert_uniform(type, uniforms[path])
        except ValueError:
            cause = f"{path} is {type} here, and its value is {infer_uniform_type(uniforms[path])}"
            raise ValueError(cause) from None

    # Each member gets only the values under its path, which keeps a long array from being slow.
    uniforms_by_selector: dict[str, dict[str, PythonValue]] = defaultdict(dict)
    for other_path, value in uniforms.items():
        if not other_path.startswith(path):
            continue
        selector = _SELECTOR.match(other_path, len(path))
        if selector:
            uniforms_by_selector[selector[0]][other_path] = value
    if not type.is_aggregate or not uniforms_by_selector:
        missing_paths.append(path)
        return zeros(type)

    if type.base == "struct":
        selectors = [f".{name}" for name in type.field_names]
    else:
        selectors = [f"[{i}]" for i in range(type.array_length)]
    return tuple(
        _build_value(path + selector, member_type, uniforms_by_selector[selector], missing_paths)
        for selector, member_type in zip(selectors, type.member_types)
    )


def snapshot_textures(uniforms: dict[str, Value]) -> dict[str, Value]:
    """Return run-time values with each Texture replaced by a sampler of its present state."""
    return {name: _snapshot_value(value) for name, value in uniforms.items()}


def _snapshot_value(value: Value) -> Value:
    if type(value) is tuple:  # A Sampler is a named tuple, so `isinstance` will not do.
        return tuple(map(_snapshot_value, value))
    return sampler_of(value) if isinstance(value, SamplerSource) else value


def leaf_values(value: Value) -> Iterator[Value]:
    """Yield the scalars, vectors, matrices and samplers in a value, however it is nested."""
    if type(value) is tuple:  # It is an array or a structure. A Sampler is a subclass of tuple.
        for member in value:
            yield from leaf_values(member)
    else:
        yield value
