"""Shaders that are written for other hosts and other versions of GLSL."""

import numpy as np
import pytest
from glsl import pasted

import vwnotebook as vw

pytestmark = pytest.mark.usefixtures("plain_look")


def snapshot(scene, camera=None, size=(40, 40)):
    view = vw.View(scene, camera, size=size, antialias=False)
    view.time = pasted.TIME
    return view.snapshot()


@pytest.mark.parametrize("name", pasted.CHECKS)
def test_a_pasted_shader_has_the_right_values_and_no_notes(name):
    frame = snapshot(*pasted.in_a_row([name]))
    assert frame.color[20, 20].tolist() == [0, 255, 0, 255]
    assert frame.notes == ()


@pytest.mark.parametrize("name", pasted.CANVASES)
def test_a_shader_made_for_a_canvas_fills_the_picture(name):
    frame = snapshot(vw.shaders.preview_shape(vw.Shader(pasted.CANVASES[name])), size=(80, 60))
    assert np.abs(frame.color[..., :3] - pasted.ramp(80, 60)).max() <= 1
    assert frame.notes == ()


def test_a_shader_made_for_a_canvas_stays_on_a_shape_that_is_given_it():
    shader = vw.Shader(pasted.CANVASES["The Book of Shaders"])
    frame = snapshot(vw.Shape(vw.Sphere(), shader=shader), size=(80, 60))
    covered = frame.depth < 1
    assert (covered != (vw.render(vw.Sphere(), size=(80, 60)).depth < 1)).sum() < 3
    assert np.abs(frame.color[..., :3] - pasted.ramp(80, 60))[covered].max() <= 1
    assert frame.notes == ()


def test_mesh_data_comes_before_the_usual_meaning_of_a_name():
    squashed = pasted.lit_object()[0].shapes()[-1]
    frame = vw.render(squashed, vw.Camera(eye=(-2, 0, 9), target=(-2, 0, 0)))
    rows, columns = np.nonzero(frame.depth < 1)
    assert np.ptp(rows) / np.ptp(columns) == pytest.approx(0.3, abs=0.03)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("#version 33\nvoid main() {}", "no GLSL 33"),
        ("void main() { float x = 1; }", "write 1.0"),
        ("#version 330\nvoid main() { int i = 1.0; }", "must be int"),
        ("#version 330\nvoid main() { int i; i += 0.5; }", "int + float"),
        ("#version 330\nvoid f(out float x) {} void main() { int i; f(i); }", "f(int)"),
        ("#version 420\nvoid main() { vec3 v = {1, 2}; }", "not a list of 2"),
        ("float a[2] = {1., 2.}; void main() {}", "write a constructor"),
        ("#version 330\nlayout(origin_upper_left) in vec4 p; void main() {}", "no such layout"),
        ("#version 330\n#extension GL_ARB_gpu_shader_fp64 : require\n", "no extensions"),
        ("#version 330\nin B { int n; } b; void main() {}", "write flat in"),
        ("#version 330\nout ivec4 n; void main() {}", "one output, a vec4"),
        ("float f(); float x = f(); void main() {}", "has no body"),
    ],
)
def test_untranslatable_code_is_refused_with_its_cause(code, message):
    assert message in vw.Shader(code).errors[0]


def test_only_a_time_that_is_read_keeps_the_view_drawing():
    def is_animated(body, **uniforms):
        shader = vw.Shader(f"uniform float u_time; void main() {{ {body} }}", uniforms=uniforms)
        return vw.Viewer(vw.shaders.preview_shape(shader)).get_state()["_shaders"][0]["animated"]

    assert is_animated("fragColor.r = u_time;") and is_animated("fragColor = iDate;")
    assert not is_animated("") and not is_animated("fragColor.r = u_time;", u_time=1)


def test_functions_can_be_called_and_variables_watched_in_a_desktop_shader():
    shader = vw.Shader(
        "#version 330\nuniform float k = 2; float g = k * 3; out vec3 color;\n"
        "float f(float x) { return g * x; }\nvoid main() { float y = f(0.1); color = vec3(1); }"
    )
    assert shader.call("f", [1.0, 2.0]).tolist() == [6, 12]
    shader.watch = "y"
    assert vw.render(shader, size=(9, 9)).color[4, 4].tolist() == [153, 153, 153, 255]


def test_a_uniform_that_is_read_with_no_value_has_a_note_until_it_is_given_one():
    shader = vw.Shader("uniform float gain, unread; void main() { fragColor.r = gain; }")
    ball = vw.shaders.preview_shape(shader)
    viewer = vw.Viewer(ball)
    note = "The uniform gain has no value, so it reads as 0. Set it in shader.uniforms."
    frame = vw.render(ball, size=(9, 9))
    assert (frame.notes, frame.errors) == ((note,), ())
    assert viewer.get_state()["_status"]["notes"] == [note]
    shader.uniforms["gain"] = 0
    assert vw.render(ball, size=(9, 9)).notes == ()
    viewer._send_state_now()
    assert viewer.get_state()["_status"]["notes"] == []


@pytest.mark.parametrize(
    ("fragment", "vertex", "uniforms", "phrase"),
    [
        ("void main() { fragColor = texture(iChannel2, vUv); }", None, {}, "iChannel2 has"),
        ("void main() {}", "uniform mat4 m; void main() { gl_Position *= m; }", {}, "m has"),
        ("uniform B { float a, b; }; void main() { fragColor.r = a + b; }", None, {}, "a, b have"),
        ("uniform vec3 u_time; void main() { fragColor.rgb = u_time; }", None, {}, "u_time has"),
        ("uniform vec2 u_tex0Resolution; void main() { u_tex0Resolution; }", None, {}, "u_tex0Res"),
        ("struct S { float a, b; }; uniform S s; void main() { s; }", None, {"s.a": 1}, "s.b has"),
    ],
)
def test_every_kind_of_uniform_with_no_value_is_named(fragment, vertex, uniforms, phrase):
    (note,) = vw.render(vw.Shader(fragment, vertex, uniforms), size=(9, 9)).notes
    assert f" {phrase}" in note


def test_a_field_of_the_wrong_type_is_named():
    shader = vw.Shader(
        "struct S { vec3 a; }; uniform S s; void main() {}", uniforms={"s": {"a": 1}}
    )
    assert "s.a is vec3 here, and its value is float" in shader.errors[0]
