"""Shaders written as for other hosts: desktop OpenGL, WebGL 1, Shadertoy and glslCanvas.

Each of the `CHECKS` has the arguments of a Shader that draws green if its values are right.
"""

import numpy as np

import vwnotebook as vw

TIME = 3
IMAGE = np.full((10, 40, 3), (0, 0, 255), np.uint8)
DESKTOP = "#version 330 core\n"


def self_check(declarations, condition, body="", vertex=None, output="gl_FragColor", **uniforms):
    """Return the arguments of a Shader that draws green if a condition holds, and else red."""
    color = f"({condition}) ? vec4(0.0, 1.0, 0.0, 1.0) : vec4(1.0, 0.0, 0.0, 1.0)"
    fragment = f"{declarations}\nvoid main() {{ {body}\n{output} = {color}; }}"
    return fragment, vertex, uniforms


def desktop_shader(declarations, body):
    """Return a stage in desktop GLSL, with this body of main."""
    return f"{DESKTOP}{declarations}\nvoid main() {{ {body} }}"


VERSIONS = [
    "100",
    "110",
    "120",
    "150 core",
    "300 es",
    "310 es",
    "330",
    "410 core",
    "460 compatibility",
]
CHECKS = {
    **{
        f"version {version}": self_check(
            f"// mine\n#version {version}\nout vec4 Out;", "true", output="Out"
        )
        for version in VERSIONS
    },
    "integers become floats": self_check(
        DESKTOP + "float twice(float x) { return 2 * x; } float one() { return 1; }"
        "struct S { float x; vec2 v; }; const float HALF = 1 / 2.0;",
        "a == 3 && b == vec2(2, 4) && twice(n) == 6 && one() / 2 == HALF && pow(a, 2) > 8.9"
        "&& s.x + s.v.y == 3 && clamp(a, 0, 1) == 1 && (n > 0 ? 1 : .5) == 1. && 7 / 2 * 1. == 3."
        "&& n + 1u == 4u && (mat2(1) * 2)[0].x == 2 && float[](1, 2)[1] == 2 && i == 3 && max(1, 2) % 2 == 0",
        "int n = 3, i = 0; float a = n; vec2 b = ivec2(1, 2); b *= 2; S s = S(1, ivec2(2));"
        "while (i < 2.5) i++;",
    ),
    "a texel's size": self_check(
        DESKTOP + "uniform sampler2D image;",
        "distance(texel, vec2(0.025, 0.1)) < 1e-6",
        "vec2 texel = 1.0 / textureSize(image, 0);",
        image=IMAGE,
    ),
    "layouts": self_check(
        "#version 450\n#extension GL_ARB_separate_shader_objects : require\n"
        "layout(early_fragment_tests) in; layout(binding = 1) uniform sampler2D image;"
        "uniform layout(location = 3) float k; layout(std140, binding = 0) uniform B { float j; };"
        "layout(location = 1) out vec4 Bright; layout(location = 0, index = 0) out vec4 Out;",
        "texture(image, vec2(0.5)).b + k + j == 6.0",
        "Bright = vec4(1);",
        output="Out",
        image=IMAGE,
        k=2,
        j=3,
    ),
    "an output of three numbers": (
        DESKTOP + "out vec3 color; void main() { color = vec3(0, 1, 0); return; }",
        None,
        {},
    ),
    "defaults of uniforms": self_check(
        DESKTOP + "uniform float weights[2] = float[](0.25, 0.5), supplied = 1, time = 9.0;",
        "weights[1] == 0.5 && supplied == 4.0 && time == 9.0",
        supplied=4,
    ),
    "lists in braces": self_check(
        "#version 420\nstruct S { float x; vec2 v; }; const float A[] = {1, 2, 3,};",
        "A.length() == 3 && s.v.y == 3. && m[1].x == 3.",
        "S s = {1, {2, A[2]}}; mat2 m = {vec2(1, 2), {3, 4}};",
    ),
    "globals that are not constant": self_check(
        "uniform float u_time; float next(float x) { return x + 1.0; }"
        "float a = 2.0, b = a * u_time, c[] = float[](next(b), 0.0);",
        "c[0] == 7.0",
    ),
    "blocks between the stages": self_check(
        DESKTOP + "in VS_OUT { vec2 pair; flat int n; } fs_in; in More { float loose; };",
        "abs(fs_in.pair.y + loose - 7.) < 1e-3 && fs_in.n == 4",
        vertex=desktop_shader(
            "out VS_OUT { vec2 pair; flat int n; } vs_out; out More { float loose; } more;"
            "out gl_PerVertex { vec4 gl_Position; };",
            "vs_out.pair = vec2(1, 2); vs_out.n = 4; more.loose = 5;",
        ),
    ),
    "varyings linked by location": self_check(
        "#version 450\nlayout(location = 0) in float inA; layout(location = 1) flat in int inB;",
        "abs(inA - 2.0) < 1e-3 && inB == 3",
        "float outA = 0.0;",
        desktop_shader(
            "layout(location = 1) out flat int outB; layout(location = 0) out float outA;",
            "outA = 2.0; outB = 3;",
        ),
    ),
    "a tutorial's attributes and matrices": self_check(
        DESKTOP + "in vec3 FragPos, Normal; in vec2 TexCoords; uniform vec3 viewPos;",
        "distance(FragPos, (modelMatrix * vec4(vObjectPosition, 1)).xyz) < 1e-3 && Normal.y > 0.99"
        "&& distance(TexCoords, vUv) < 1e-3 && distance(viewPos, vec3(0, 5, 0)) < 1e-3",
        vertex=desktop_shader(
            "layout (location = 0) in vec3 aPos; layout (location = 1) in vec3 aNormal;"
            "layout (location = 2) in vec2 aTexCoords; uniform mat4 model, view, projection;"
            "out vec3 FragPos, Normal; out vec2 TexCoords;",
            "FragPos = vec3(model * vec4(aPos, 1.0)); Normal = aNormal; TexCoords = aTexCoords;"
            "gl_Position = projection * view * vec4(FragPos, 1.0);",
        ),
    ),
    "a position of four numbers": self_check(
        "",
        "true",
        vertex="attribute vec4 position; uniform mat4 MVP; void main() { gl_Position = MVP * position; }",
    ),
    "structures as uniforms": self_check(
        DESKTOP
        + "struct Material { sampler2D diffuse; float shininess; }; struct Lamp { vec3 color; int n; };"
        "uniform Material material; uniform Lamp lamps[2]; uniform vec2 offsets[3]; uniform sampler2D images[2];",
        "texture(material.diffuse, vUv).b == 1. && material.shininess == 32. && lamps[1].color.r == 1."
        "&& lamps[0].n + lamps[1].n == 5 && offsets[2].y == 7. && texture(images[1], vUv).b == 1.",
        material={"diffuse": IMAGE, "shininess": 32},
        lamps=[{"color": "blue", "n": 2}, {"color": "red", "n": 3}],
        **{f"offsets[{i}]": (0, 5 + i) for i in range(3)},
        **{"images[0]": IMAGE // 2, "images[1]": IMAGE},
    ),
    "OpenGL 2": self_check(
        "#version 120\nvarying vec3 N;",
        "distance(gl_TexCoord[0].st, vUv) < 1e-3 && N.z > 0.9 && distance(gl_Color, vec4(0.5)) < 1e-3",
        vertex="#version 120\nvarying vec3 N; void main() { gl_TexCoord[0] = gl_MultiTexCoord0;"
        "N = normalize(gl_NormalMatrix * gl_Normal); gl_FrontColor = gl_Color / 2; gl_Position = ftransform(); }",
        output="gl_FragData[0]",
    ),
    "OpenGL 2 with no vertex shader": self_check(
        "#version 120", "distance(gl_TexCoord[0].st, vUv) < 1e-3"
    ),
    "WebGL 1": self_check(
        "precision mediump float;\n#extension GL_OES_standard_derivatives : require\n"
        "#ifndef GL_OES_standard_derivatives\n#error\n#endif\nuniform sampler2D texture;"
        "float round(float x) { return 7.0; } float max(vec2 v) { return max(v.x, v.y); }",
        "sample.b == 1.0 && round(time) == 7.0 && max(vec2(time, 4)) == 4.0 && max(time, 5.0) == 5.0",
        "vec4 sample = texture2D(texture, vUv) * texture2DLodEXT(texture, vUv, 0.0);",
        texture=IMAGE,
    ),
    "an undefined macro on the desktop": self_check(DESKTOP + "#if UNSET\n#error\n#endif", "true"),
    "Shadertoy's inputs": self_check(
        "#if HW_PERFORMANCE == 0\n#define AA 1\n#endif",
        "iChannelResolution[1] == vec3(40, 10, 1) && iChannelResolution[0].x == 0. && iChannelTime[1] == 0."
        "&& iDate.x > 2020. && iDate.y < 12. && iDate.z >= 1. && iDate.w == 3. && iGlobalTime == 3."
        "&& abs(iFrameRate - 60.) < 1e-3 && iSampleRate == 44100. && iFrame == 180 * AA",
        iChannel1=IMAGE,
    ),
    "Shadertoy's inputs, declared": self_check(
        "uniform vec3 iResolution, iChannelResolution[4]; uniform float iTime, iTimeDelta, iFrameRate;"
        "uniform int iFrame; uniform float iChannelTime[4], iSampleRate; uniform vec4 iMouse, iDate;"
        "uniform sampler2D iChannel0, iChannel1;",
        "iResolution.y == 40. && iChannelResolution[0].y == 10. && iTime + iDate.w == 6."
        "&& abs(iTimeDelta * iFrameRate - 1.) < 1e-3 && iMouse == vec4(0) && iFrame == 180",
        iChannel0=IMAGE,
    ),
    "built-in names with other types": self_check(
        "uniform vec2 iResolution, iMouse; uniform float iFrame; uniform mat4 normalMatrix;",
        "iResolution == resolution && iMouse == vec2(0) && iFrame == 180. && normalMatrix[3].w == 1.",
    ),
    "glslCanvas": self_check(
        "uniform vec2 u_resolution, u_mouse, u_tex0Resolution; uniform float u_time, u_delta;"
        "uniform vec4 u_date; uniform sampler2D u_tex0; varying vec2 v_texcoord;",
        "u_resolution == resolution && u_mouse == vec2(0) && u_time == 3. && u_delta > 0."
        "&& u_date.w == 3. && u_tex0Resolution == vec2(40, 10) && distance(v_texcoord, vUv) < 1e-3",
        u_tex0=IMAGE,
    ),
    "the size of a texture that is named like a function": self_check(
        "uniform sampler2D texture; uniform vec2 textureResolution;",
        "textureResolution == vec2(40, 10)",
        texture=IMAGE,
    ),
    "values of the user's come first": self_check(
        "uniform vec2 u_resolution; uniform float u_time; uniform vec3 viewPos;",
        "u_resolution == vec2(7, 8) && u_time == 1. && iDate.x == 1. && viewPos.y == 2. && gl_FragCoord.x > 0.",
        u_resolution=(7, 8),
        u_time=1,
        iDate=(1, 2, 3, 4),
        viewPos=(1, 2, 3),
    ),
    "the user's own names hide those of hosts": self_check(
        "float iDate = 2.0, view = 1.0; uniform float u_time; float iFrameRate(float x) { return x; }",
        "iFrameRate(iDate + view) == u_time",
        "float time = 8.0;",
    ),
}

CANVASES = {
    "The Book of Shaders": """#ifdef GL_ES
        precision mediump float;
        #endif
        uniform vec2 u_resolution; uniform vec2 u_mouse; uniform float u_time;
        void main() { gl_FragColor = vec4(gl_FragCoord.xy / u_resolution + u_mouse, u_time / 5.0, 1.0); }""",
    "GLSL Sandbox": """uniform float time; uniform vec2 mouse; uniform vec2 resolution;
        void main(void) { gl_FragColor = vec4(gl_FragCoord.xy / resolution.xy + mouse, time / 5.0, 1.0); }""",
    "GLSL Sandbox's surface": """uniform vec2 surfaceSize; varying vec2 surfacePosition;
        void main() { gl_FragColor = vec4(surfacePosition / surfaceSize + 0.5, 0.6, 1.0); }""",
    "Shadertoy": """void mainImage(out vec4 O, vec2 U) { O = vec4(U / iResolution.xy, iDate.w / 5., 0); }""",
}


def ramp(width, height):
    """Return the RGB picture that each of the `CANVASES` draws at `TIME`."""
    x, y = np.meshgrid((np.arange(width) + 0.5) / width, (np.arange(height)[::-1] + 0.5) / height)
    return 255 * np.dstack([x, y, np.full_like(x, 0.6)])


def in_a_row(names):
    """Return a scene and camera with a square for each of these checks, from left to right."""
    shaders = [vw.Shader(*CHECKS[name]) for name in names]
    assert [shader.errors for shader in shaders if shader.errors] == []
    squares = [
        vw.Shape(vw.Plane(2), shader=shader).translate(2 * i - len(names) + 1, 0, 0)
        for i, shader in enumerate(shaders)
    ]
    fovy = 2 * np.degrees(np.arctan(1 / 5))
    return vw.Scene(*squares), vw.Camera(eye=(0, 5, 0), target=(0, 0, 0), up=(0, 0, -1), fovy=fovy)


def lit_object():
    """Return a scene and no camera, with a desktop tutorial's shader on copies and mesh data."""
    vertex = desktop_shader(
        "layout (location = 0) in vec3 aPos; layout (location = 1) in vec3 aNormal;"
        "out vec3 FragPos, Normal; uniform mat4 model, view, projection;",
        "FragPos = vec3(model * vec4(aPos, 1.0)); Normal = mat3(transpose(inverse(model))) * aNormal;"
        "gl_Position = projection * view * vec4(FragPos, 1.0);",
    )
    fragment = desktop_shader(
        "out vec4 FragColor; in vec3 FragPos, Normal; uniform vec3 lightPos, viewPos;",
        "vec3 N = normalize(Normal), L = normalize(lightPos - FragPos);"
        "float gloss = pow(max(dot(normalize(viewPos - FragPos), reflect(-L, N)), 0), 32);"
        "FragColor = vec4((0.1 + max(dot(N, L), 0)) * vec3(1, 0.5, 0.3) + gloss / 2, 1);",
    )
    shader = vw.Shader(fragment, vertex, {"lightPos": (2, 3, 4)})
    ball = vw.Sphere().mesh
    squashed = vw.Mesh(ball.positions, ball.faces, data={"aPos": ball.positions * (1, 0.3, 1)})
    scene = vw.Scene(
        vw.Shape(vw.Box(), shader=shader).rotate(30, (1, 1, 0)),
        vw.Copies(vw.Sphere(), [(2, 0, 0), (2, 2, 0)], shader=shader),
        vw.Shape(squashed, shader=shader).translate(-2, 0, 0),
    )
    return scene, None
