"""The limits on a shader's loops, calls, memory and macros."""

import tracemalloc

import numpy as np
import pytest

import vwnotebook as vw
from vwnotebook.glsl.run import chunks, watchdog
from vwnotebook.render.custom import fragments

ADD_LIGHTING = "sum += standardColor(vPosition, surfaceNormal);"


def peak_memory(job):
    """Return the result of a job, and the most megabytes that it held at once."""
    vw.Shader("void main() {}")  # This builds the parser, which must not be measured.
    tracemalloc.start()
    try:
        return job(), tracemalloc.get_traced_memory()[1] / 2**20
    finally:
        tracemalloc.stop()


def shader_with_loop(loop):
    return vw.Shader(f"void main() {{ vec4 sum = vec4(0); int i = 0;\n{loop}\nfragColor = sum; }}")


@pytest.mark.parametrize(
    "loop",
    [
        f"while (i < 4) {{ {ADD_LIGHTING} }}",
        f"for (; i < 4; i--) {{ {ADD_LIGHTING} }}",
        f"for (; i != 7; i += 2) {{ {ADD_LIGHTING} }}",
        f"for (; i < 100000000; i++) {{ {ADD_LIGHTING} }}",
        f"while (i < 4) {{ {ADD_LIGHTING} if (sum.a > 0.0) continue; i++; }}",
        f"while (sum.r > -1.0) {{ {ADD_LIGHTING} }}",
        f"do {{ {ADD_LIGHTING} }} while (sin(sum.a) < 2.0);",
        f"while (i < 4) for (int j = 0; j < 20; j++) {{ {ADD_LIGHTING} }}",
        f"for (int j = 0; j < 20; j++) while (i < 4) {{ {ADD_LIGHTING} }}",
        f"while (vUv.x > 0.5) {{ {ADD_LIGHTING} sum += fwidth(sum); }}",
    ],
)
def test_an_endless_loop_is_stopped_after_little_work(loop, monkeypatch):
    lane_counts = []
    standard_color = fragments.standard_color

    def counting_standard_color(shaded_fragments):
        lane_counts.append(len(shaded_fragments.x))
        return standard_color(shaded_fragments)

    monkeypatch.setattr(fragments, "standard_color", counting_standard_color)
    (error,) = vw.render(shader_with_loop(loop), size=(200, 200)).errors
    assert "line 2" in error and "this loop does not end" in error
    assert len(lane_counts) < 3500
    assert sum(count > 3 for count in lane_counts) < 50  # A trial has three lanes at most.


@pytest.mark.parametrize(
    "loop",
    [
        "for (; i < 3000; i++) sum += step(0.0, vUv.x) / 3000.0;",
        "while (i++ < 3000) sum += step(0.0, vUv.x) / 3000.0;",
        "while (true) { sum += step(0.0, vUv.x) / 3000.0; if (++i == 3000) break; }",
        "bool done = false; while (!done) { sum += 1e-4 + 1e-3 * sum.r; done = sum.r >= 1.0; }",
        "while (sum.r < 1.0) sum += 2e-4 * (2.0 + sin(1e3 * sum.r + vUv.x));",
        "for (int j = 0; j < 3; j++) for (i = 0; i < 1000; i++) sum += step(0.0, vUv.x) / 3000.0;",
    ],
)
def test_a_converging_loop_may_take_any_amount_of_work(loop, monkeypatch):
    monkeypatch.setattr(watchdog, "MAX_TRIAL_OPERATIONS", 2000)
    monkeypatch.setattr(watchdog, "_OPERATIONS_BEFORE_FIRST_TRIAL", 500)
    frame = vw.render(shader_with_loop(loop), size=(9, 9))
    assert frame.errors == ()
    assert frame.color[4, 4].tolist() == [255, 255, 255, 255]


def test_the_trial_of_a_loop_changes_nothing(monkeypatch):
    shader = vw.Shader(
        "int calls = 0; int next(int n) { calls++; return n % 2 == 0 ? n / 2 : 3 * n + 1; }"
        "int steps(int n) { while (n != 1) n = next(n); return calls; }"
    )
    expected = shader.call("steps", np.arange(1, 1000))
    monkeypatch.setattr(watchdog, "_OPERATIONS_BEFORE_FIRST_TRIAL", 10)
    assert (shader.call("steps", np.arange(1, 1000)) == expected).all()
    assert expected[26] == 111


def test_an_endless_loop_in_a_vertex_shader_is_stopped_early():
    vertex = (
        "void main() { int i = 0;\nwhile (i < 4) for (int j = 0; j < 1; j++) {"
        + "gl_Position += sin(gl_Position);" * 50
        + "} }"
    )
    (error,) = vw.render(vw.Shader("void main() {}", vertex), size=(9, 9)).errors
    assert "vertex shader, line 2" in error and "no end in sight" in error


def fill_arrays(count, value):
    """Return statements that fill arrays of 200 vec4, after which `total` is `value`."""
    filled = "".join(
        f"vec4 a{index}[200]; for (int i = 0; i < 200; i++) a{index}[i] = vec4({value});"
        for index in range(count)
    )
    return f"{filled} vec4 total = (a0[0] + a{count - 1}[199]) / 2.0;"


def test_large_variables_are_run_a_few_lanes_at_a_time(monkeypatch):
    def make_shader(count):
        return vw.Shader(
            f"vec4 f(vec2 p) {{ {fill_arrays(count, 'p, 0, 1')} return total; }}"
            "void main() { fragColor = f(vUv) + 0.1 * fwidth(vUv.x); }",
            f"void main() {{ {fill_arrays(count, 'uv.yx, 0, 1')} vUv = total.xy; }}",
        )

    def render_and_call(shader):
        shape = vw.Shape(vw.Plane(divisions=70), shader=shader)
        return vw.render(shape, size=(120, 90)).color, shader.call("f", points)

    points = np.linspace((0, 0), (1, 2), 5000)
    expected_picture, expected_values = render_and_call(make_shader(1))
    monkeypatch.setattr(chunks, "MAX_SCALARS_PER_CHUNK", 1 << 21)
    large = make_shader(2)
    (picture, values), megabytes = peak_memory(lambda: render_and_call(large))
    assert (picture == expected_picture).all()
    assert (values == expected_values).all()
    assert megabytes < 20  # With all lanes at once, each stage would take over 30.


def test_an_element_does_not_keep_the_matrix_that_it_came_from():
    code = "float f(float x) { float a[200]; for (int i = 0; i < 200; i++) a[i] = mat4(x)[0][0]; return a[7]; }"
    shader = vw.Shader(code)
    result, megabytes = peak_memory(lambda: shader.call("f", np.ones(10_000)))
    assert (result == 1).all() and megabytes < 16


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (f"void f() {{ {fill_arrays(100, '0')} }}", "variables may hold up to 65,536 numbers"),
        ("".join(f"void f{i}(vec4 a[4000]) {{}}" for i in range(9)), "variables may hold"),
        ("".join(f"uniform vec4 a{i}[4000];" for i in range(99)), "uniforms may hold up to"),
        (
            "".join(f"struct S{i} {{ float a[{16000 - i}]; }};" for i in range(99)),
            "arrays may have",
        ),
        ("#if 1<<9999999999\n#endif", "by 0 to 63 bits"),
        ("#if 0\n#elif 1 >> -1\n#endif", "by 0 to 63 bits"),
        ("#if 1 / 0\n#endif", "divides by zero"),
        (f"#if {'9' * 50_000}\n#endif", "whole numbers"),
        (f"#if {'(' * 5000}1{')' * 5000}\n#endif", "nested too deeply"),
        (f"#define F(x) {'x ' * 5000}\nF({'1 ' * 5000})", "expand into too much"),
        (f"#define A {'a' * 100_000}\n#define B {'A ' * 50}\n{'B ' * 50}", "expand into too much"),
        (f"#define A {'1' * 100_000}\n#define B {'A ' * 50}\n#if {'B ' * 50}\n#endif", "too much"),
    ],
    ids=range(12),
)
def test_oversized_code_is_refused_in_little_memory(code, message):
    errors, megabytes = peak_memory(lambda: vw.Shader(code + "\nvoid main() {}").errors)
    assert message in errors[0]
    assert megabytes < 50


def test_calls_that_multiply_are_refused():
    functions = "".join(f"float f{i + 1}() {{ return f{i}() + f{i}(); }}" for i in range(30))
    shader = vw.Shader(f"float f0() {{ return 1.; }} {functions} void main() {{}}")
    assert "calls" in shader.errors[0]


def test_varyings_are_limited():
    shader = vw.Shader("void main() {}", "out vec4 many[1000]; void main() {}")
    assert "outputs may hold up to 128 numbers" in shader.errors[0]


@pytest.mark.parametrize(
    "condition",
    [
        "1 + 2 * 3 == 7 && (1 + 2) * 3 == 9 && 8 - 4 - 2 == 2",
        "-7 / 2 == -3 && -7 % 2 == -1 && ~0 == -1 && !0 && - -N == N",
        "1 << N == 8 && 0x10 >> 2 == 4 && 010 == 8 && 2u <= 2 && (6 & 3 | 8 ^ 1) == 11",
        "(1 << 62) * 4 == 0",
        "defined N && defined(N) && defined ( F ) && !defined M && F(N) == 4",
        "defined M && M > 1 / 0 || (N ? 1 : 1 << 99)",
    ],
)
def test_preprocessor_conditions_are_evaluated_as_in_c(condition):
    code = f"#define N 3\n#define F(x) x + 1\n#if {condition}\nvoid main() {{}}\n#endif"
    assert vw.Shader(code).errors == ()
    assert vw.Shader(code.replace(f"#if {condition}", f"#if !({condition})")).errors
