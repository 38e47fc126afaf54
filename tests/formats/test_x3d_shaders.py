"""X3D's ComposedShader, with the built-in names of several X3D browsers."""

import pytest

import vwnotebook as vw

VERTEX_SHADERS = {
    "x_ite": "uniform mat4 x3d_ProjectionMatrix;\nuniform mat4 x3d_ModelViewMatrix;\nin vec4 x3d_Vertex;\n"
    "void main() { gl_Position = x3d_ProjectionMatrix * x3d_ModelViewMatrix * x3d_Vertex; }",
    "x3dom": "attribute vec3 position;\nuniform mat4 modelViewProjectionMatrix;\n"
    "void main() { gl_Position = modelViewProjectionMatrix * vec4(position, 1.0); }",
    "opengl": "#version 120\nvoid main() { gl_Position = ftransform(); }",
}
FRAGMENT_SHADER = """uniform vec3 tint; uniform bool on; uniform sampler2D image; uniform mat2 turn;
void main() { gl_FragColor = vec4(on ? tint + texture2D(image, vec2(0)).rgb * turn[0].y : vec3(0), 1); }"""


def load_shaded_box(folder, vertex, fragment=FRAGMENT_SHADER):
    (folder / "a.fs").write_text(fragment)
    (folder / "a.x3d").write_text(f"""<X3D><Scene><Shape><Box/><Appearance><Material/>
    <ComposedShader language="GLSL">
      <field name="tint" type="SFColor" value="1 0 0"/><field name="on" type="SFBool" value="true"/>
      <field name="turn" type="MFFloat" value="0 1 0 0"/>
      <field name="image" type="SFNode"><PixelTexture image="1 1 3 0x0000FF"/></field>
      <ShaderPart type="VERTEX"><![CDATA[{vertex}]]></ShaderPart>
      <ShaderPart type="FRAGMENT" url='"gone.fs" "a.fs"'/>
    </ComposedShader></Appearance></Shape></Scene></X3D>""")
    return vw.load(folder / "a.x3d")


@pytest.mark.parametrize("dialect", VERTEX_SHADERS)
def test_a_composed_shader_is_drawn(tmp_path, dialect):
    scene = load_shaded_box(tmp_path, VERTEX_SHADERS[dialect])
    assert not scene.notes
    assert vw.render(scene, size=(20, 20)).color[10, 10].tolist() == [255, 0, 255, 255]


def test_a_shader_that_cannot_run_leaves_the_material_and_a_note(tmp_path):
    scene = load_shaded_box(
        tmp_path,
        VERTEX_SHADERS["opengl"],
        "void main() { gl_FragColor = gl_LightSource[0].diffuse; }",
    )
    assert scene.shapes()[0].shader is None
    assert "gl_LightSource is not declared" in scene.notes[0]
