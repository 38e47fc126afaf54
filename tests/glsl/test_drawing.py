import pickle

import numpy as np
import pytest
import scenes
import shaded
from measures import agreement, middle

import vwnotebook as vw

TINT = "void main() { fragColor = vec4(tint, 1.0); }"
STEPS = """float half_of(float x) { return x / 2.0; }
void main() {
  float x = 8.0;
  for (int i = 0; i < 3; i++)
    x = half_of(x);
  if (x > 5.0) x = 0.0;
  else fragColor.rg = vec2(x, sqrt(-x));
  fragColor.b = fragColor.g * 2.0;
}"""


@pytest.mark.parametrize(
    "make",
    [
        scenes.per_pixel,
        scenes.x3d_lights,
        scenes.textured,
        scenes.physical_maps,
        scenes.shadows,
        scenes.copies,
        scenes.sliced,
        scenes.translucent,
        scenes.foggy,
    ],
)
def test_a_shader_of_the_standard_colour_draws_the_standard_picture(make):
    scene, camera = make()
    scene.set_style(shading="phong")
    plain = vw.render(scene, camera, (80, 60)).color
    shader = vw.Shader(
        "void main() { fragColor = standardColor(vPosition, surfaceNormal); }",
        "void main() { gl_Position *= 2.0; }",
    )
    assert (
        agreement(vw.render(scene.set_style(shader=shader), camera, (80, 60)).color, plain) > 0.99
    )


def test_a_mistake_keeps_the_last_good_picture_and_one_from_the_start_is_unmistakable():
    ball = vw.shaders.preview_shape(
        shader := vw.Shader("void main() { oops; }", uniforms={"tint": "lime"})
    )
    frame = vw.render(ball, size=(40, 40))
    assert np.unique(frame.color[frame.depth < 1], axis=0).tolist() == [
        [0, 0, 0, 255],
        [255, 0, 255, 255],
    ]
    assert "oops" in frame.notes[0]
    with pytest.raises(vw.labs.CheckFailed, match="oops"):
        vw.labs.resembles(frame, frame)
    heard = []
    shader.observe(heard.append, "errors")
    shader.fragment = TINT
    shader.fragment = TINT.replace("1.0", "")
    assert (middle(ball), [len(change.new) for change in heard]) == ((0, 255, 0), [0, 1])


def test_a_loop_that_does_not_end_is_stopped_and_named():
    ball = vw.shaders.preview_shape(shader := vw.Shader(TINT, uniforms={"tint": "lime"}))
    shader.fragment = "void main() {\n  float x = vUv.x;\n  while (x < 2.0) x *= 0.5;\n}"
    frame = vw.render(ball, size=(21, 21))
    assert "line 3, column 3: this loop does not end" in frame.notes[0] == shader.errors[0]
    assert frame.color[10, 10].tolist() == [0, 255, 0, 255]
    view = vw.Viewer(vw.shaders.preview_shape(vw.Shader(shader.fragment)))
    assert "while" not in view.get_state()["_shaders"][0]["fragment"]


def test_time_uniforms_and_textures_are_live_and_survive_a_pickle():
    texture = vw.Texture(np.array([[0, 255]], np.uint8), filter="nearest")
    code = "void main() { fragColor = vec4(time, texture(stripes, vec2(1.2, 0)).r, blue, 1); }"
    view = vw.View(
        ball := vw.shaders.preview_shape(vw.Shader(code, uniforms={"stripes": texture, "blue": 0})),
        size=(9, 9),
    )
    view.advance(0.2)
    ball.shader.uniforms["blue"], texture.wrap = 1, "clamp"
    assert view.snapshot().color[4, 4].tolist() == [51, 255, 255, 255]
    assert view.follows(texture)
    ball.shader.uniforms["stripes"] = np.ones((2, 9)) / 5
    assert middle(pickle.loads(pickle.dumps(ball))) == (0, 51, 255)


def test_data_that_is_missing_is_named():
    frame = vw.render(vw.Shader("in float heat; void main() { fragColor.r = heat; }"), size=(9, 9))
    assert "no mesh.data['heat']" in frame.notes[0]


def test_explain_steps_through_a_pixel():
    trace = vw.View(vw.shaders.preview_shape(vw.Shader(STEPS)), size=(21, 21)).explain(10, 10)
    of = lambda line: [step for step in trace.steps if step.line == line]  # noqa: E731
    assert [(step.rounds, step.values) for step in of(5)] == [
        ((1,), {"x": 4}),
        ((2,), {"x": 2}),
        ((3,), {"x": 1}),
    ]
    assert [step.branch for step in of(4) + of(6) if step.branch is not None] == [True] * 3 + [
        False
    ] * 2
    assert [step.values for step in of(1)][:2] == [{"x": 8}, {"return": 4}]
    assert [step.line for step in trace.steps if step.makes_nan] == [7]
    assert "Line 7 is the first to make a NaN" in trace.causes[0]
    assert "fragColor.rg = (1, NaN)" in repr(trace) and "3 rounds" in trace._repr_html_()


def test_a_discarded_pixel_is_explained_and_clicks_pass_through_it():
    view = vw.View(
        vw.shaders.preview_shape(vw.Shader("void main() {\n  if (true) // <b>\n    discard;\n}")),
        size=(21, 21),
    )
    trace = view.explain(10, 10)
    assert ("discarded" in trace.causes[0], trace.steps[-1].line, view.click(10, 10).node) == (
        True,
        3,
        None,
    )
    assert "<b>\n" not in trace._repr_html_() and "&lt;b&gt;" in trace._repr_html_()


def test_watching_paints_a_variable_as_a_line_left_it():
    ball = vw.shaders.preview_shape(shader := vw.Shader(STEPS.replace("8.0", "0.8")))
    colors = [middle(ball) for shader.watch in (("x", 3), "x", ("x", 6), "fragColor")]
    assert colors == [(204,) * 3, (26,) * 3, (51, 64, 89), (255, 0, 255)]
    shader.watch = "y"
    assert "cannot be watched" in shader.errors[0]


def test_a_vertex_shader_moves_what_is_picked_and_its_shadow():
    scene, camera = shaded.bricks()
    before = vw.render(scene, camera, (80, 60))
    scene.shapes()[0].shader.vertex = "void main() { gl_Position = vec4(0, 0, -2, 1); }"
    view = vw.View(scene, camera, size=(80, 60))
    assert view.click(40, 30).node is scene.shapes()[3]
    assert agreement(before.color, view.snapshot().color) < 0.9
    assert (
        agreement(
            vw.render(scene.remove(*scene.shapes()[:3]), camera, (80, 60)).color,
            view.snapshot().color,
        )
        == 1
    )


def test_a_power_of_a_negative_number_is_pointed_out():
    code = "void main() {\nfloat x = pow(-vUv.x, 2.0);\nfragColor = vec4(x, 0, 0, 1);\n}"
    trace = vw.View(vw.shaders.preview_shape(vw.Shader(code)), size=(21, 21)).explain(10, 10)
    assert [step.line for step in trace.steps if step.makes_nan] == [2]


def square(code):
    return vw.View(vw.shaders.preview_shape(vw.Shader(code)), size=(21, 21))


@pytest.mark.parametrize(
    "code",
    [
        "void f(out float x) { x = 1.0; } void main() { float i = 0.0; f(i); }",
        "void main() { for (int i = 0; i < 9; i++) if (i == 1) break; }",
    ],
)
def test_counters_and_out_arguments_can_be_watched(code):
    view = square(code)
    view.scene.shapes()[0].shader.watch = "i"
    assert view.explain(10, 10).color == (255, 255, 255, 255)


def test_a_side_that_is_not_taken_makes_no_nan_and_a_broken_shader_is_explained():
    assert (
        not square("void main() { float x = -vUv.x, y = x > 0. ? sqrt(x) : 0.; }")
        .explain(10, 10)
        .causes
    )
    assert "line 1" in repr(square("void main() { oops }").explain(10, 10))


def test_discard_ends_a_loop_beside_derivatives():
    assert (
        not square("void main() { float w = fwidth(vUv.x); while (true) discard; }")
        .snapshot()
        .errors
    )


def test_calls_that_multiply_are_refused_and_arrays_are_called_by_their_last_axis():
    calls = "".join(f"float f{i + 1}() {{ return f{i}() + f{i}(); }}" for i in range(30))
    assert "calls" in vw.Shader(f"float f0() {{ return 1.; }} {calls} void main() {{}}").errors[0]
    second = vw.Shader("float f(float a[3]) { return a[1]; }")
    assert second.call("f", [[1, 2, 3], [4, 5, 6]]).tolist() == [2, 5]


def test_a_loop_on_one_line_counts_its_rounds():
    view = square("void main() { float x;\nfor (int i = 0; i < 3; i++) x += 1.0;\n}")
    assert "3 rounds" in view.explain(10, 10)._repr_html_()
