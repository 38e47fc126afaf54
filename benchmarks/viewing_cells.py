"""The notebook cells and page scripts that viewing.py times."""

from pathlib import Path

TESTS = Path(__file__).parent.parent / "tests"

# This records the time and the triangle count of each frame, for any of the three libraries.
# Reading a pixel makes it wait until WebGL has finished drawing a whole frame. Ours also
# reports each of its pictures, once that has been copied to its canvas.
PROBE = """
window.probe = { frames: [], pictures: [], triangles: 0, start: 0 };
addEventListener("vwnotebook:drawn", ({ detail }) => probe.pictures.push({ time: performance.now(), ...detail }));
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  for (const name of ["drawElements", "drawArrays", "drawElementsInstanced"]) {
    const original = prototype[name];
    if (original) prototype[name] = function (mode, ...rest) {
      if (!probe.triangles) queueMicrotask(() => {
        if (probe.triangles >= probe.minTriangles) this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
        probe.frames.push([performance.now(), probe.triangles]);
        probe.triangles = 0;
      });
      probe.triangles += (name === "drawArrays" ? rest[1] : rest[0] * (rest[3] ?? 1)) / (mode === this.POINTS ? 1 : 3);
      return original.call(this, mode, ...rest);
    };
  }
}
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  probe.start ||= new TextDecoder().decode(data).includes("execute_request") && performance.now();
  return send.call(this, data);
};
"""
SET_UP = """
import time, warnings
import k3d, numpy as np, pythreejs as three, trimesh, vwnotebook as vw
warnings.simplefilter("ignore")
rng = np.random.default_rng(0)
cube = trimesh.creation.box()
corners, faces = cube.vertices.astype("f4"), cube.faces.astype("u4")
def random_positions(count):
    return (rng.uniform(-2, 2, (count, 3)) * count ** (1 / 3)).tolist()
def show_in_pythreejs(*meshes, eye=(0, 35, 75)):
    camera = three.PerspectiveCamera(position=eye, aspect=4 / 3)
    scene = three.Scene(children=[camera, three.DirectionalLight(position=(1, 2, 3)), *meshes])
    return three.Renderer(scene, camera, [three.OrbitControls(camera)], width=640, height=480, antialias=True)
def show_in_k3d(*meshes, eye=(0, 35, 75)):
    global plot
    plot = k3d.plot(height=480, grid_visible=False, render_on_change=False, camera_auto_fit=False)
    plot.camera = [*eye, 0, 0, 0, 0, 1, 0]
    for mesh in meshes:
        plot += mesh
    plot.display()
    plot.render()
"""
# Each of these maps a library to the cell that does the work with it. `count` is the work's size.
FIRST_VIEW = {
    "vwnotebook": "import vwnotebook as vw\nvw.show(vw.Box(), size=(640, 480))",
    "pythreejs": """import pythreejs as three
camera = three.PerspectiveCamera(position=(1, 0.75, 1.5), aspect=4 / 3)
box = three.Mesh(three.BoxBufferGeometry(), three.MeshPhongMaterial())
scene = three.Scene(children=[camera, three.DirectionalLight(position=(1, 2, 3)), box])
three.Renderer(scene, camera, [three.OrbitControls(camera)], width=640, height=480, antialias=True)""",
}
ONE_BOX = {
    "vwnotebook": "vw.show(vw.Box(), size=(640, 480))",
    "pythreejs": "show_in_pythreejs(three.Mesh(three.BoxBufferGeometry(), three.MeshPhongMaterial()), eye=(1, 0.75, 1.5))",
    "k3d": "show_in_k3d(k3d.mesh(corners, faces))",
}
SHARED_MESH = {
    "vwnotebook": """box = vw.Box(1)
material = vw.Material()
shapes = [vw.Shape(box, material).translate(*position) for position in random_positions(count)]
view = vw.show(vw.Scene(*shapes), size=(640, 480)); view""",
    "pythreejs": """box = three.BoxBufferGeometry()
material = three.MeshPhongMaterial()
shapes = [three.Mesh(box, material, position=position) for position in random_positions(count)]
show_in_pythreejs(*shapes)""",
    "k3d": """shapes = [k3d.mesh(corners, faces, translation=position) for position in random_positions(count)]
show_in_k3d(*shapes)""",
}
SEPARATE_MESHES = {
    "vwnotebook": """shapes = [vw.Shape(vw.Mesh(corners * (1 + i / count), faces), vw.Material(diffuse=f"#{i:06x}")).translate(*position)
    for i, position in enumerate(random_positions(count))]
view = vw.show(vw.Scene(*shapes), size=(640, 480)); view""",
    "pythreejs": """shapes = [three.Mesh(three.BoxBufferGeometry(*[1 + i / count] * 3), three.MeshPhongMaterial(color=f"#{i:06x}"), position=position)
    for i, position in enumerate(random_positions(count))]
show_in_pythreejs(*shapes)""",
    "k3d": """shapes = [k3d.mesh(corners * (1 + i / count), faces, color=i, translation=position) for i, position in enumerate(random_positions(count))]
show_in_k3d(*shapes)""",
}
MOVE_SHAPES = {
    "vwnotebook": "for shape, position in zip(shapes, random_positions(1000)): shape.translation = position",
    "pythreejs": "for shape, position in zip(shapes, random_positions(1000)): shape.position = position",
    "k3d": "for shape, position in zip(shapes, random_positions(1000)): shape.transform.translation = position\nplot.render()",
}
SHOW_ARRAYS = {
    "pythreejs": """shape = three.BufferGeometry(attributes={"position": three.BufferAttribute(vertices)}, index=three.BufferAttribute(triangles.ravel()))
show_in_pythreejs(three.Mesh(shape, three.MeshPhongMaterial(flatShading=True)), eye=(13, 15, 19))""",
    "k3d": "show_in_k3d(k3d.mesh(vertices, triangles), eye=(13, 15, 19))",
}
CLOTH = {
    "vwnotebook": """x, z = np.meshgrid(*[np.linspace(-1, 1, count)] * 2)
cloth = vw.Mesh.grid(x, 0 * x, z)
view = vw.show(cloth, size=(640, 480))
@view.on_frame
def flap(time, dt):
    cloth.positions = np.stack([x, np.sin(4 * x + 3 * time) * np.cos(3 * z) / 5, z], -1).reshape(-1, 3)
view"""
}
CHARACTER = {
    "vwnotebook": f"""import sys; sys.path.append({str(TESTS)!r}); import animated_scenes
view = vw.show(*animated_scenes.arm(125, 201), size=(640, 480)); view"""
}
ORBIT = """canvas => {
  canvas.focus();
  const turn = () => {
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
    requestAnimationFrame(turn);
  };
  turn();
}"""
