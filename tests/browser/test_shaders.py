"""Custom shaders in a live view: uniforms, errors, the examples and the debugger."""

import numpy as np
import pytest
from browser.lab import center_pixel, pixels, wait_until
from measures import agreement, foreground_mask

TINT_CODE = "// mine\\nvoid main() {\\n  fragColor = vec4(tint, 1.0);\\n}"
TINT_SHADER_CELL = f"shader = vw.Shader('{TINT_CODE}', uniforms={{'tint': 'lime'}})\n"


def test_uniforms_are_live_and_an_error_keeps_the_last_good_picture(notebook):
    canvas = notebook.show(TINT_SHADER_CELL + "vw.show(ball(shader=shader), size=(200, 150))")
    assert center_pixel(canvas) == (0, 255, 0)
    notebook.execute("shader.uniforms['tint'] = (0, 0, 1)")
    wait_until(lambda: center_pixel(canvas) == (0, 0, 255))
    notebook.execute("shader.fragment = shader.fragment.replace('(tint', '(tnit')")
    message = "fragment shader, line 3, column 20: tnit is not declared; did you mean tint?"
    notebook.page.locator(".vw-error", has_text=message).wait_for()
    assert notebook.evaluate("shader.errors")[0].startswith(message)
    assert center_pixel(canvas) == (0, 0, 255)
    notebook.execute(
        "shader.fragment = 'uniform vec3 tint; void main() { gl_FragColor = vec4(tint.bbr, 1.0); }'"
    )
    wait_until(
        lambda: center_pixel(canvas) == (255, 255, 0) and notebook.evaluate("shader.errors") == []
    )
    assert notebook.page.locator(".vw-error").count() == 0


@pytest.mark.parametrize("call", ["per_pixel()", "x3d_lights()"])
def test_the_written_out_phong_is_the_standard_lighting(notebook, call):
    canvas = notebook.show(
        f"scene, camera = scenes.{call}; scene.set_style(shader=vw.shaders.phong())\n"
        "view = vw.Viewer(scene, camera, size=(200, 150), antialias=False); view"
    )
    assert agreement(pixels(canvas), notebook.snapshot()) > 0.99
    assert notebook.page.locator(".vw-error").count() == 0


@pytest.mark.parametrize(
    ("name", "are_typical"),
    [
        ("toon", lambda colors: len(np.unique(colors, axis=0)) in (3, 4)),
        ("brick", lambda colors: 0.5 < (colors[:, 0] > 2.0 * colors[:, 1]).mean() < 0.9),
        (
            "normals",
            lambda colors: np.allclose(np.linalg.norm(colors / 127.5 - 1, axis=1), 1, atol=0.02),
        ),
    ],
)
def test_the_toon_brick_and_normals_examples_have_their_typical_colours(
    notebook, name, are_typical
):
    picture = pixels(
        notebook.show(
            f"vw.show(vw.Shape(vw.Sphere(), shader=vw.shaders.{name}()), size=(200, 150), antialias=False, look='plain')"
        )
    )
    assert are_typical(picture[foreground_mask(picture)][:, :3])


def test_a_vertex_shader_gets_the_matrices_and_time_runs(notebook):
    canvas = notebook.show(
        '''
        vertex = """out vec3 world;
        void main() {
          world = (modelMatrix * vec4(position, 1.0)).xyz;
          gl_Position = projectionMatrix * viewMatrix * vec4(world + shift, 1.0);
        }"""
        fragment = "in vec3 world; void main() { fragColor = vec4(world.x / 10.0, step(0.5, time), material.diffuse.r, 1.0); }"
        shader = vw.Shader(fragment, vertex, {"shift": (-4, 0, 0)})
        vw.Viewer(ball(shader=shader).translate(4, 0, 0), vw.Camera(), size=(201, 151))
        '''
    )
    wait_until(lambda: center_pixel(canvas) == (102, 255, 255))


def test_the_solution_of_lab_5_compiles_and_is_phong(notebook):
    notebook.execute(
        """
        lab = vw.labs.handouts.load_course(solutions=True)["lab5_lighting_and_shaders.ipynb"]
        cells = {cell["id"]: "".join(cell["source"]) for cell in lab["cells"]}
        exec(cells["phong"] + "\\n" + cells["own_shader"])
        scene, camera = scenes.per_pixel()
        """
    )
    canvas = notebook.show(
        "view = vw.Viewer(scene.set_style(shader=vw.Shader(PHONG)), camera, size=(200, 150), antialias=False); view"
    )
    standard_picture = notebook.snapshot()
    assert agreement(pixels(canvas), standard_picture) > 0.99
    notebook.execute("scene.set_style(shader=vw.Shader(MINE))")
    wait_until(lambda: agreement(pixels(canvas), standard_picture) < 0.9)
    assert notebook.page.locator(".vw-error").count() == 0


def test_redeclared_builtins_and_common_uniform_names_compile(notebook):
    canvas = notebook.show(
        '''
        code = """#version 300 es
        precision highp float;
        uniform mat4 viewMatrix; in vec3 vNormal; out vec4 result;
        void main() { result = vec4(color * viewMatrix[3].w, 1.0); }"""
        vw.show(ball(shader=vw.Shader(code, uniforms={"color": "cyan"})), size=(100, 80))
        '''
    )
    assert center_pixel(canvas) == (0, 255, 255)


def test_alt_click_steps_through_a_pixel_and_paints_a_variable(notebook):
    code = "void main() {\\n  vec3 c = vec3(0, 0, 1);\\n  fragColor = vec4(c.bgr, 1);\\n}"
    canvas = notebook.show(
        f"shader = vw.Shader('{code}'); vw.show(ball(shader=shader), size=(200, 150))"
    )
    canvas.click(modifiers=["Alt"])
    for color in (0, 0, 255), (255, 0, 0):
        notebook.page.locator(".vw-paint[data-name=c]").click()
        wait_until(lambda color=color: center_pixel(canvas) == color)
    assert notebook.evaluate("shader.watch") is None
