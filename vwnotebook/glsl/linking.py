"""Linking, which matches the inputs of a fragment stage with the outputs of a vertex stage."""

from .errors import GlslError
from .stage import Stage
from .tree import Variable


def link_stages(vertex: Stage | None, fragment: Stage) -> dict[str, Variable]:
    """Check that the stages fit, and return the vertex output for each fragment input's name.

    An input is matched by its location if an output has the same one, and otherwise by its name.
    """
    vertex_uniforms = vertex.user_variables("uniform") if vertex else {}
    for name, uniform in fragment.user_variables("uniform").items():
        if name in vertex_uniforms:
            _check_declarations_match(uniform, vertex_uniforms[name])

    outputs_by_name = vertex.user_variables("out") if vertex else {}
    outputs_by_location = {
        output.location: output
        for output in outputs_by_name.values()
        if output.location is not None
    }
    linked_outputs = {}
    for name, fragment_input in fragment.user_variables("in").items():
        output = outputs_by_name.get(name)
        if fragment_input.location is not None:
            output = outputs_by_location.get(fragment_input.location, output)

        if output is not None:
            _check_declarations_match(fragment_input, output)
            linked_outputs[name] = output
        elif fragment.uses(fragment_input):
            cause = f"the vertex shader has no out {fragment_input.type} {name}"
            raise GlslError(cause, *fragment_input.position)
    return linked_outputs


def _check_declarations_match(in_fragment: Variable, in_vertex: Variable) -> None:
    """Refuse a variable whose type or interpolation differs between the two stages."""
    # Each stage declares its structures itself, so types are compared by name.
    has_same_type = in_vertex.type.name == in_fragment.type.name
    has_same_interpolation = in_vertex.is_flat == in_fragment.is_flat
    if has_same_type and has_same_interpolation:
        return

    cause = f"in the vertex shader, {in_vertex.name} is {in_vertex.type}"
    if not has_same_interpolation:
        cause += ", and flat" if in_vertex.is_flat else ", and not flat"
    raise GlslError(cause, *in_fragment.position)
