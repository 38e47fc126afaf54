"""The live view beside pythreejs and k3d in JupyterLab, timed inside the page."""

import functools
import sys
import tempfile
from pathlib import Path

import models
import numpy as np
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(TESTS := Path(__file__).parent.parent / "tests"))
from browser.lab import CANVAS, Notebook, Server, launch

# The same probe for all three: a frame counts when WebGL has finished drawing all the triangles.
PROBE = """
window.probe = { frames: [], triangles: 0, start: 0 };
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  for (const name of ["drawElements", "drawArrays", "drawElementsInstanced"]) {
    const original = prototype[name];
    if (original) prototype[name] = function (mode, ...rest) {
      if (!probe.triangles) queueMicrotask(() => {
        if (probe.triangles >= probe.wanted) this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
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
def places(n): return (rng.uniform(-2, 2, (n, 3)) * n ** (1 / 3)).tolist()
def in_three(*meshes, eye=(0, 35, 75)):
    camera = three.PerspectiveCamera(position=eye, aspect=4 / 3)
    scene = three.Scene(children=[camera, three.DirectionalLight(position=(1, 2, 3)), *meshes])
    return three.Renderer(scene, camera, [three.OrbitControls(camera)], width=640, height=480, antialias=True)
def in_k3d(*meshes, eye=(0, 35, 75)):
    global plot
    plot = k3d.plot(height=480, grid_visible=False, render_on_change=False, camera_auto_fit=False)
    plot.camera = [*eye, 0, 0, 0, 0, 1, 0]
    for mesh in meshes: plot += mesh
    plot.display()
    plot.render()
"""
WARM_UP = {
    "vwnotebook": "vw.show(vw.Box(), size=(640, 480))",
    "pythreejs": "in_three(three.Mesh(three.BoxBufferGeometry(), three.MeshPhongMaterial()), eye=(1, 0.75, 1.5))",
    "k3d": "in_k3d(k3d.mesh(corners, faces))",
}
SHARED = {
    "vwnotebook": """box, look = vw.Box(1), vw.Material()
shapes = [vw.Shape(box, look).translate(*p) for p in places(n)]
view = vw.show(vw.Scene(*shapes), size=(640, 480)); view""",
    "pythreejs": """box, look = three.BoxBufferGeometry(), three.MeshPhongMaterial()
shapes = [three.Mesh(box, look, position=p) for p in places(n)]
in_three(*shapes)""",
    "k3d": """shapes = [k3d.mesh(corners, faces, translation=p) for p in places(n)]
in_k3d(*shapes)""",
}
OWN = {
    "vwnotebook": """shapes = [vw.Shape(vw.Mesh(corners * (1 + i / n), faces), vw.Material(diffuse=f"#{i:06x}")).translate(*p)
    for i, p in enumerate(places(n))]
view = vw.show(vw.Scene(*shapes), size=(640, 480)); view""",
    "pythreejs": """shapes = [three.Mesh(three.BoxBufferGeometry(*[1 + i / n] * 3), three.MeshPhongMaterial(color=f"#{i:06x}"), position=p)
    for i, p in enumerate(places(n))]
in_three(*shapes)""",
    "k3d": """shapes = [k3d.mesh(corners * (1 + i / n), faces, color=i, translation=p) for i, p in enumerate(places(n))]
in_k3d(*shapes)""",
}
MOVE = {
    "vwnotebook": "for shape, p in zip(shapes, places(1000)): shape.translation = p",
    "pythreejs": "for shape, p in zip(shapes, places(1000)): shape.position = p",
    "k3d": "for shape, p in zip(shapes, places(1000)): shape.transform.translation = p\nplot.render()",
}
READ = 'mesh = trimesh.load_mesh("big.obj"); v, f = mesh.vertices.astype("f4"), mesh.faces.astype("u4")\n'
BIG = {
    "vwnotebook": 'vw.show("big.obj", size=(640, 480))',
    "pythreejs": READ
    + """shape = three.BufferGeometry(attributes={"position": three.BufferAttribute(v)}, index=three.BufferAttribute(f.ravel()))
in_three(three.Mesh(shape, three.MeshPhongMaterial(flatShading=True)), eye=(13, 15, 19))""",
    "k3d": READ + "in_k3d(k3d.mesh(v, f), eye=(13, 15, 19))",
}
CLOUD = {"vwnotebook": "vw.show(rng.normal(size=(n, 3)), size=(640, 480))"}
COPIES = {
    "vwnotebook": "vw.show(vw.Copies(vw.Box(1), rng.uniform(-90, 90, (n, 3))), size=(640, 480))"
}
CLOTH = {
    "vwnotebook": """x, z = np.meshgrid(*[np.linspace(-1, 1, n)] * 2)
cloth = vw.Mesh.grid(x, 0 * x, z); view = vw.show(cloth, size=(640, 480))
@view.on_frame
def flap(time, dt):
    cloth.positions = np.stack([x, np.sin(4 * x + 3 * time) * np.cos(3 * z) / 5, z], -1).reshape(-1, 3)
view"""
}
CHARACTER = {
    "vwnotebook": f"""import sys; sys.path.append({str(TESTS)!r}); import moving
view = vw.show(*moving.arm(125, 201), size=(640, 480)); view"""
}
ORBIT = """canvas => {
  canvas.focus();
  const turn = () => {
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
    requestAnimationFrame(turn);
  };
  turn();
}"""
STEP = """
from vwnotebook.widgets.sync.sender import sender
sizes = []
for comm in view.comm, view._bundle.comm:
    comm.send = lambda data, buffers, send=comm.send: sizes.append(len(str(data)) + sum(map(len, buffers))) or send(data, buffers=buffers)
def cost(step):
    times = []
    for _ in range(30):
        with sender.sending():
            sizes.clear()
            start = time.thread_time(); step(); sender.flush()
            times.append(time.thread_time() - start)
    return f"{np.median(times) * 1000:.2f} ms, {sum(sizes):,} bytes"
azimuth = vw.sliders(view.camera)["azimuth"]
shapes[6].geometry = mesh = vw.Box().mesh.copy()
costs = list(map(cost, [
    lambda: shapes[5].translate(0.1, 0, 0),
    lambda: azimuth.show(azimuth.value + 1),
    lambda: mesh.update(positions=mesh.positions + 1),
    lambda: view.scene.add(vw.Shape(vw.Box())),
]))
"""


def timed(notebook, source, triangles):
    """Seconds from the cell's leaving the page to each whole frame, until they stop."""
    page = notebook.page
    page.evaluate(f"Object.assign(probe, {{ frames: [], start: 0, wanted: {triangles} }})")
    notebook.start(source)

    page.wait_for_function(
        f"probe.frames.some(([, n]) => n >= {triangles})", timeout=150_000, polling=250
    )
    notebook.finish()
    while page.evaluate("performance.now() - probe.frames.at(-1)[0]") < 3000:
        page.wait_for_timeout(1000)
    times = page.evaluate(
        f"probe.frames.filter(([, n]) => n >= {triangles}).map(([t]) => t - probe.start)"
    )
    return [time / 1000 for time in times]


def rate(notebook, triangles, seconds=5):
    """Whole frames a second, of a view that draws only when it has news."""
    page = notebook.page
    page.evaluate(f"probe.wanted = {triangles}")
    page.wait_for_timeout(2000)
    page.evaluate("probe.frames = []")
    page.wait_for_timeout(1000 * seconds)
    times = page.evaluate(f"probe.frames.filter(([, n]) => n >= {triangles}).map(([t]) => t)")
    return 1000 * (len(times) - 1) / (times[-1] - times[0])


def measure(browser, server, who, source, count, triangles, *, move=False):
    """The figures of one cell, run in a new page and kernel after a first small view."""
    with browser.new_context(viewport={"width": 1280, "height": 1300}) as context:
        context.add_init_script(PROBE)
        notebook = Notebook(context.new_page(), server, server.write(f"{SET_UP}n = {count}"))
        notebook.run(None, 0)
        timed(notebook, WARM_UP[who], 12)
        notebook.command("notebook:clear-cell-output")
        if source is CLOTH:
            notebook.show(source[who])
            found = {"rate": rate(notebook, triangles)}
            notebook.do("view.size = 160, 120")
            found["small"] = rate(notebook, triangles)
        elif source is CHARACTER:
            notebook.show(source[who])
            found = {"rate": rate(notebook, triangles)}
            notebook.do("view.scene.animations.clear()")
            notebook.page.locator(CANVAS).evaluate(ORBIT)
            found["orbit"] = rate(notebook, triangles)
        else:
            times = timed(notebook, source[who], triangles)
            found = {"first": times[0], "last": times[-1]}
        if move:
            times = timed(notebook, MOVE[who], 100)
            # Long after a quick frame, ours draws the same again with antialiasing.
            is_again = who == "vwnotebook" and len(times) > 1 and times[-1] - times[-2] > 0.7
            found["move"] = times[-1 - is_again]
        if who == "vwnotebook" and source is SHARED:
            found["steps"] = notebook.value("costs", after=STEP)
        server.end_session(notebook.name)
    return found


def typical(*arguments, **options):
    """Of three runs, the one in the middle; but a slow one is not repeated."""
    runs = [measure(*arguments, **options)]
    if runs[0].get("first", np.inf) < 3:
        runs += [measure(*arguments, **options) for _ in range(2)]
    return sorted(runs, key=lambda found: found.get("first"))[len(runs) // 2]


def _row(title, figures, key="first"):
    ours, *others = (found[key] for found in figures)
    cells = [f"{ours:.2f} s", *(f"{t:.2f} s ({t / ours:.1f}x)" for t in others)]
    if key == "first":
        cells[0] += f"; {figures[0]['last']:.2f} s antialiased"
    return [title, *cells, *[""] * (len(WARM_UP) - len(cells))]


def _rows(run):
    yield ["work", *WARM_UP]
    yield _row(
        "one box, to first frame", [run(who, WARM_UP, 1, 12) for who in ("vwnotebook", "pythreejs")]
    )
    shared = [run(who, SHARED, 1000, 12_000, move=True) for who in WARM_UP]
    yield _row("1,000 shapes sharing a mesh and material, to first frame", shared)
    yield _row("moving them all", shared, "move")
    own = [run(who, OWN, 1000, 12_000) for who in WARM_UP]
    yield _row("1,000 shapes, each with its own, to first frame", own)
    many = run("vwnotebook", SHARED, 10_000, 120_000)
    yield _row("10,000 shapes sharing, to first frame", [many])
    yield _row(
        "10,000 shapes with their own, to first frame", [run("vwnotebook", OWN, 10_000, 120_000)]
    )
    yield _row(
        "million-triangle OBJ to first frame", [run(who, BIG, 1, 990_000) for who in WARM_UP]
    )
    yield from data_rows(run)
    for i, step in enumerate(
        ("moving one node", "a camera slider step", "editing one mesh", "adding one shape")
    ):
        for count, found in ("1,000", shared[0]), ("10,000", many):
            yield [f"{step} among {count}: kernel time and update", found["steps"][i], "", ""]


def data_rows(run):
    yield _row("a million points, to first frame", [run("vwnotebook", CLOUD, 10**6, 10**6)])
    yield _row(
        "100,000 Copies of a box, to first frame", [run("vwnotebook", COPIES, 10**5, 1_200_000)]
    )
    cloth = run("vwnotebook", CLOTH, 100, 2 * 99 * 99)
    rates = "{rate:.0f} frames a second; {small:.0f} at 160x120".format(**cloth)
    yield ["a 100x100 cloth assigned each frame", rates, "", ""]
    character = run("vwnotebook", CHARACTER, 1, 50_000)
    rates = "{rate:.1f} frames a second; {orbit:.1f} orbiting at rest".format(**character)
    yield ["a skinned character of 50,000 triangles, playing", rates, "", ""]


def table(rows=_rows):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        models.plain_obj(Path(folder, "big.obj"), 1_000_000)
        server = Server(Path(folder))
        try:
            yield from rows(functools.partial(typical, launch(playwright), server))
        finally:
            server.stop()
