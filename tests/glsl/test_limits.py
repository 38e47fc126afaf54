import tracemalloc

import numpy as np
import pytest

import vwnotebook as vw
from vwnotebook.glsl.run import chunks, watchdog
from vwnotebook.render.custom import fragments

LIT = "sum += standardColor(vPosition, surfaceNormal);"


def peak_memory(job):
    """The result of a job, and the most megabytes that it held at once."""
    vw.Shader("void main() {}")  # the parser is built once
    tracemalloc.start()
    try:
        return job(), tracemalloc.get_traced_memory()[1] / 2**20
    finally:
        tracemalloc.stop()


def looping(loop):
    return vw.Shader(f"void main() {{ vec4 sum = vec4(0); int i = 0;\n{loop}\nfragColor = sum; }}")


@pytest.mark.parametrize(
    "loop",
    [
        f"while (i < 4) {{ {LIT} }}",
        f"for (; i < 4; i--) {{ {LIT} }}",
        f"for (; i != 7; i += 2) {{ {LIT} }}",
        f"for (; i < 100000000; i++) {{ {LIT} }}",
        f"while (i < 4) {{ {LIT} if (sum.a > 0.0) continue; i++; }}",
        f"while (sum.r > -1.0) {{ {LIT} }}",
        f"do {{ {LIT} }} while (sin(sum.a) < 2.0);",
        f"while (i < 4) for (int j = 0; j < 20; j++) {{ {LIT} }}",
        f"for (int j = 0; j < 20; j++) while (i < 4) {{ {LIT} }}",
        f"while (vUv.x > 0.5) {{ {LIT} sum += fwidth(sum); }}",
    ],
)
def test_an_endless_loop_is_stopped_after_little_work(loop, monkeypatch):
    lanes, standard_color = [], fragments.standard_color

    def counted(spots):
        lanes.append(len(spots.x))
        return standard_color(spots)

    monkeypatch.setattr(fragments, "standard_color", counted)
    (error,) = vw.render(looping(loop), size=(200, 200)).errors
    assert "line 2" in error and "this loop does not end" in error
    assert len(lanes) < 3500 and sum(count > 3 for count in lanes) < 50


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
def test_a_loop_that_is_closing_in_may_take_any_amount_of_work(loop, monkeypatch):
    monkeypatch.setattr(watchdog, "MAX_TRIAL_OPERATIONS", 2000)
    monkeypatch.setattr(watchdog, "_OPERATIONS_BEFORE_FIRST_TRIAL", 500)
    frame = vw.render(looping(loop), size=(9, 9))
    assert (frame.errors, frame.color[4, 4].tolist()) == ((), [255] * 4)


def test_trying_a_loop_ahead_changes_nothing(monkeypatch):
    shader = vw.Shader(
        "int calls = 0; int next(int n) { calls++; return n % 2 == 0 ? n / 2 : 3 * n + 1; }"
        "int steps(int n) { while (n != 1) n = next(n); return calls; }"
    )
    expected = shader.call("steps", np.arange(1, 1000))
    monkeypatch.setattr(watchdog, "_OPERATIONS_BEFORE_FIRST_TRIAL", 10)
    assert (shader.call("steps", np.arange(1, 1000)) == expected).all() and expected[26] == 111


def test_an_endless_loop_in_a_vertex_shader_is_stopped_early():
    vertex = (
        "void main() { int i = 0;\nwhile (i < 4) for (int j = 0; j < 1; j++) {"
        + "gl_Position += sin(gl_Position);" * 50
        + "} }"
    )
    (error,) = vw.render(vw.Shader("void main() {}", vertex), size=(9, 9)).errors
    assert "vertex shader, line 2" in error and "no end in sight" in error


def arrays(count, value):
    """Statements that fill arrays of 200 vec4, after which `total` is `value`."""
    filled = "".join(
        f"vec4 a{k}[200]; for (int i = 0; i < 200; i++) a{k}[i] = vec4({value});"
        for k in range(count)
    )
    return f"{filled} vec4 total = (a0[0] + a{count - 1}[199]) / 2.0;"


def test_large_variables_are_run_a_few_lanes_at_a_time(monkeypatch):
    def shader(count):
        return vw.Shader(
            f"vec4 f(vec2 p) {{ {arrays(count, 'p, 0, 1')} return total; }}"
            "void main() { fragColor = f(vUv) + 0.1 * fwidth(vUv.x); }",
            f"void main() {{ {arrays(count, 'uv.yx, 0, 1')} vUv = total.xy; }}",
        )

    def results(shader):
        shape = vw.Shape(vw.Plane(divisions=70), shader=shader)
        return vw.render(shape, size=(120, 90)).color, shader.call("f", points)

    points = np.linspace((0, 0), (1, 2), 5000)
    expected = results(shader(1))
    monkeypatch.setattr(chunks, "MAX_SCALARS_PER_CHUNK", 1 << 21)
    large = shader(2)
    (picture, called), megabytes = peak_memory(lambda: results(large))
    assert (picture == expected[0]).all() and (called == expected[1]).all()
    assert megabytes < 20  # all at once, each stage would take over 30


def test_an_element_does_not_keep_the_matrix_that_it_came_from():
    code = "float f(float x) { float a[200]; for (int i = 0; i < 200; i++) a[i] = mat4(x)[0][0]; return a[7]; }"
    shader = vw.Shader(code)
    result, megabytes = peak_memory(lambda: shader.call("f", np.ones(10_000)))
    assert (result == 1).all() and megabytes < 16


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (f"void f() {{ {arrays(100, '0')} }}", "variables may hold up to 65,536 numbers"),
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
def test_what_is_too_large_is_refused_in_little_memory(code, words):
    errors, megabytes = peak_memory(lambda: vw.Shader(code + "\nvoid main() {}").errors)
    assert words in errors[0] and megabytes < 50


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
def test_conditions_are_worked_out_as_in_c(condition):
    code = f"#define N 3\n#define F(x) x + 1\n#if {condition}\nvoid main() {{}}\n#endif"
    assert vw.Shader(code).errors == ()
    assert vw.Shader(code.replace(f"#if {condition}", f"#if !({condition})")).errors
