"""The GLSL language: what runs, what is refused, and `Shader.call`."""

import time

import numpy as np
import pytest
from glsl import cases
from numpy.testing import assert_allclose

import vwnotebook as vw

FILL_PICTURE = "void main() { gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0); }"


@pytest.mark.parametrize("case", cases.VALID)
def test_valid_code_computes_the_right_values(case):
    shader = vw.Shader(cases.shader_code(case), FILL_PICTURE)
    assert shader.errors == ()
    frame = vw.render(vw.Shape(vw.Plane(), shader=shader), size=(30, 20))
    assert (frame.color == (0, 255, 0, 255)).all()


@pytest.mark.parametrize(("case", "message"), cases.INVALID)
def test_invalid_code_is_refused_with_its_cause(case, message):
    (error,) = vw.Shader(cases.shader_code(case)).errors
    assert message in error.splitlines()[0]


def test_an_error_has_the_users_line_and_column():
    code = "#define HALF 0.5\n/* two\nlines */ void main() {\n\tfloat x = HALF * max(HALF, 0);\n}"
    assert vw.Shader(code).errors == (
        "fragment shader, line 4, column 19: max(float, int): write 0.0\n"
        "    float x = HALF * max(HALF, 0);\n"
        "                     ^",
    )


@pytest.mark.parametrize(
    ("fragment", "vertex", "uniforms", "message"),
    [
        ("", None, {}, "needs a void main"),
        ("void main() { surfaceNormal; }", "void main() { discard; }", {}, "vertex shader, line 1"),
        ("in vec3 a; void main() { a; }", "void main() {}", {}, "has no out vec3 a"),
        ("in vec3 a; void main() {}", "out vec2 a; void main() {}", {}, "a is vec2"),
        ("uniform vec2 a; void main() {}", None, {"a": 1}, "its value is float"),
        ("void main() { vPositon; }", None, {}, "did you mean vPosition"),
    ],
)
def test_the_stages_and_the_uniforms_must_fit(fragment, vertex, uniforms, message):
    assert message in vw.Shader(fragment, vertex, uniforms).errors[0]


@pytest.mark.parametrize(
    "code",
    [
        "#define A0 x x x x\n"
        + "".join(f"#define A{i + 1} A{i} A{i} A{i}\n" for i in range(40))
        + "A40",
        "float x = " + "(" * 5000 + "1." + ")" * 5000 + ";",
        "float x[100000000];",
        "struct S0 { mat4 a, b; };"
        + "".join(f"struct S{i + 1} {{ S{i} a, b; }};" for i in range(60)),
        " " * 300_000,
    ],
    ids=range(5),
)
def test_oversized_code_is_refused_quickly(code):
    start = time.process_time()
    assert vw.Shader(code + "\nvoid main() {}").errors
    assert time.process_time() - start < 20


def test_damaged_code_gives_an_error_or_a_picture(rng):
    for _ in range(40):
        words = cases.shader_code(str(rng.choice(cases.VALID))).split(" ")
        for _ in range(rng.integers(1, 3)):
            words[rng.integers(len(words))] = str(rng.choice([*words, ""]))
        shader = vw.Shader(" ".join(words).replace("while", "if"), FILL_PICTURE)
        frame = vw.render(vw.Shape(vw.Plane(), shader=shader), size=(4, 2))
        assert frame.errors == shader.errors


def test_call_runs_a_function_on_arrays(rng):
    shader = vw.Shader(
        """
        struct Ball { vec3 centre; float radius; };
        float sdf(vec3 p, Ball ball) { return distance(p, ball.centre) - ball.radius * size; }
        int steps(int n) { int k = 0; for (; n != 1; k++) n = n % 2 == 0 ? n / 2 : 3 * n + 1; return k; }
        float steps(float x) { return -x; }
        bool turn(mat2 m, inout vec2 v, out float x) { v = m * v; x = v.x; return true; }
        """,
        uniforms={"size": 2},
    )
    points = rng.normal(size=(4, 5, 3))
    distances = shader.call("sdf", points, {"centre": (1, 0, 0), "radius": np.arange(5)})
    assert_allclose(
        distances, np.linalg.norm(points - (1, 0, 0), axis=2) - 2 * np.arange(5), atol=1e-5
    )
    assert shader.call("steps", np.arange(1, 1000))[[0, 26, 870]].tolist() == [0, 111, 178]
    assert shader.call("steps", 2.0) == -2
    result, turned, x = shader.call("turn", [(0, -1), (1, 0)], (1, 2))
    assert (result, turned.tolist(), x) == (True, [-2, 1], -2)

    for arguments, message in (
        (("sfd",), "no function"),
        (("sdf", 1), "takes"),
        (("steps", 0), "line 4.*does not end"),
    ):
        with pytest.raises(ValueError, match=message):
            shader.call(*arguments)


def test_call_takes_an_array_along_its_last_axis():
    shader = vw.Shader("float f(float a[3]) { return a[1]; }")
    assert shader.call("f", [[1, 2, 3], [4, 5, 6]]).tolist() == [2, 5]
