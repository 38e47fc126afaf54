"""Drawing with a Shader: pictures, errors, explanations and watched variables."""

import pickle

import numpy as np
import pytest
import scenes
import shader_scenes
from measures import agreement, center_color

import vwnotebook as vw

pytestmark = pytest.mark.usefixtures("plain_look")

TINT = "void main() { fragColor = vec4(tint, 1.0); }"
HALVING_LOOP = """float half_of(float x) { return x / 2.0; }
void main() {
  float x = 8.0;
  for (int i = 0; i < 3; i++)
    x = half_of(x);
  if (x > 5.0) x = 0.0;
  else fragColor.rg = vec2(x, sqrt(-x));
  fragColor.b = fragColor.g * 2.0;
}"""


@pytest.mark.parametrize(
    "make_scene",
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
def test_a_shader_of_the_standard_color_draws_the_standard_picture(make_scene):
    scene, camera = make_scene()
    scene.set_style(shading="phong")
    expected = vw.render(scene, camera, (80, 60)).color
    shader = vw.Shader(
        "void main() { fragColor = standardColor(vPosition, surfaceNormal); }",
        "void main() { gl_Position *= 2.0; }",
    )
    scene.set_style(shader=shader)
    assert agreement(vw.render(scene, camera, (80, 60)).color, expected) > 0.99


def preview(code):
    return vw.View(vw.shaders.preview_shape(vw.Shader(code)), size=(21, 21))


def test_an_error_draws_the_error_pattern_or_else_the_last_good_code():
    shader = vw.Shader("void main() { oops; }", uniforms={"tint": "lime"})
    ball = vw.shaders.preview_shape(shader)
    frame = vw.render(ball, size=(40, 40))
    colors = np.unique(frame.color[frame.depth < 1], axis=0)
    assert colors.tolist() == [[0, 0, 0, 255], [255, 0, 255, 255]]
    assert "oops" in frame.notes[0]
    with pytest.raises(vw.labs.CheckFailed, match="oops"):
        vw.labs.resembles(frame, frame)

    changes = []
    shader.observe(changes.append, "errors")
    shader.fragment = TINT
    shader.fragment = TINT.replace("1.0", "")
    assert center_color(ball) == (0, 255, 0)
    assert [len(change.new) for change in changes] == [0, 1]


def test_an_endless_loop_is_stopped_and_reported():
    shader = vw.Shader(TINT, uniforms={"tint": "lime"})
    ball = vw.shaders.preview_shape(shader)
    shader.fragment = "void main() {\n  float x = vUv.x;\n  while (x < 2.0) x *= 0.5;\n}"
    frame = vw.render(ball, size=(21, 21))
    assert "line 3, column 3: this loop does not end" in frame.notes[0]
    assert frame.notes[0] == shader.errors[0]
    assert frame.color[10, 10].tolist() == [0, 255, 0, 255]

    viewer = vw.Viewer(vw.shaders.preview_shape(vw.Shader(shader.fragment)))
    assert "while" not in viewer.get_state()["_shaders"][0]["fragment"]


def test_time_uniforms_and_textures_are_live_and_survive_a_pickle():
    texture = vw.Texture(np.array([[0, 255]], np.uint8), filter="nearest")
    code = "void main() { fragColor = vec4(time, texture(stripes, vec2(1.2, 0)).r, blue, 1); }"
    ball = vw.shaders.preview_shape(vw.Shader(code, uniforms={"stripes": texture, "blue": 0}))
    view = vw.View(ball, size=(9, 9))
    view.advance(0.2)
    ball.shader.uniforms["blue"] = 1
    texture.wrap = "clamp"
    assert view.snapshot().color[4, 4].tolist() == [51, 255, 255, 255]
    assert view.follows(texture)

    ball.shader.uniforms["stripes"] = np.ones((2, 9)) / 5
    assert center_color(pickle.loads(pickle.dumps(ball))) == (0, 51, 255)


def test_missing_mesh_data_is_named_in_a_note():
    frame = vw.render(vw.Shader("in float heat; void main() { fragColor.r = heat; }"), size=(9, 9))
    assert "no mesh.data['heat']" in frame.notes[0]


def test_explain_steps_through_a_pixel():
    trace = preview(HALVING_LOOP).explain(10, 10)

    def steps_on(line):
        return [step for step in trace.steps if step.line == line]

    assert [(step.rounds, step.values) for step in steps_on(5)] == [
        ((1,), {"x": 4}),
        ((2,), {"x": 2}),
        ((3,), {"x": 1}),
    ]
    branches = [step.branch for step in steps_on(4) + steps_on(6) if step.branch is not None]
    assert branches == [True, True, True, False, False]
    assert [step.values for step in steps_on(1)][:2] == [{"x": 8}, {"return": 4}]
    assert [step.line for step in trace.steps if step.makes_nan] == [7]
    assert "Line 7 is the first to make a NaN" in trace.causes[0]
    assert "fragColor.rg = (1, NaN)" in repr(trace)
    assert "3 rounds" in trace._repr_html_()


def test_a_discarded_pixel_is_explained_and_clicks_pass_through_it():
    view = preview("void main() {\n  if (true) // <b>\n    discard;\n}")
    trace = view.explain(10, 10)
    assert "discarded" in trace.causes[0]
    assert trace.steps[-1].line == 3
    assert view.click(10, 10).node is None
    assert "<b>\n" not in trace._repr_html_()
    assert "&lt;b&gt;" in trace._repr_html_()


def test_watch_paints_a_variable_as_a_line_left_it():
    shader = vw.Shader(HALVING_LOOP.replace("8.0", "0.8"))
    ball = vw.shaders.preview_shape(shader)
    for watch, expected_color in (
        (("x", 3), (204, 204, 204)),
        ("x", (26, 26, 26)),
        (("x", 6), (51, 64, 89)),
        ("fragColor", (255, 0, 255)),
    ):
        shader.watch = watch
        assert center_color(ball) == expected_color

    shader.watch = "y"
    assert "cannot be watched" in shader.errors[0]


def test_a_vertex_shader_moves_what_is_picked_and_its_shadow():
    scene, camera = shader_scenes.bricks()
    before = vw.render(scene, camera, (80, 60))
    scene.shapes()[0].shader.vertex = "void main() { gl_Position = vec4(0, 0, -2, 1); }"
    view = vw.View(scene, camera, size=(80, 60))
    assert view.click(40, 30).node is scene.shapes()[3]
    assert agreement(before.color, view.snapshot().color) < 0.9

    scene.remove(*scene.shapes()[:3])
    assert agreement(vw.render(scene, camera, (80, 60)).color, view.snapshot().color) == 1


def test_a_power_of_a_negative_number_is_marked_as_nan():
    code = "void main() {\nfloat x = pow(-vUv.x, 2.0);\nfragColor = vec4(x, 0, 0, 1);\n}"
    trace = preview(code).explain(10, 10)
    assert [step.line for step in trace.steps if step.makes_nan] == [2]


@pytest.mark.parametrize(
    "code",
    [
        "void f(out float x) { x = 1.0; } void main() { float i = 0.0; f(i); }",
        "void main() { for (int i = 0; i < 9; i++) if (i == 1) break; }",
    ],
)
def test_counters_and_out_arguments_can_be_watched(code):
    view = preview(code)
    view.scene.shapes()[0].shader.watch = "i"
    assert view.explain(10, 10).color == (255, 255, 255, 255)


def test_a_side_that_is_not_taken_makes_no_nan():
    view = preview("void main() { float x = -vUv.x, y = x > 0. ? sqrt(x) : 0.; }")
    assert not view.explain(10, 10).causes


def test_a_shader_with_an_error_is_explained():
    assert "line 1" in repr(preview("void main() { oops }").explain(10, 10))


def test_discard_ends_a_loop_in_a_shader_with_derivatives():
    view = preview("void main() { float w = fwidth(vUv.x); while (true) discard; }")
    assert not view.snapshot().errors


def test_a_loop_on_one_line_counts_its_iterations():
    view = preview("void main() { float x;\nfor (int i = 0; i < 3; i++) x += 1.0;\n}")
    assert "3 rounds" in view.explain(10, 10)._repr_html_()
