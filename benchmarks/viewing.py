"""The live view beside pythreejs and k3d in JupyterLab, timed inside the page."""

import sys
import tempfile
from pathlib import Path

import models
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from browser.lab import Notebook, Server, launch

# The same probe for all three: a frame counts when WebGL has finished drawing all the triangles.
PROBE = """
window.probe = { frames: [], triangles: 0, start: 0 };
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  for (const name of ["drawElements", "drawArrays", "drawElementsInstanced"]) {
    const original = prototype[name];
    if (original) prototype[name] = function (mode, ...rest) {
      if (!probe.triangles) queueMicrotask(() => {
        this.getError();
        this.finish();
        probe.frames.push([performance.now(), probe.triangles]);
        probe.triangles = 0;
      });
      probe.triangles += (name === "drawArrays" ? rest[1] : rest[0] * (rest[3] ?? 1)) / 3;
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
def in_three(*meshes):
    camera = three.PerspectiveCamera(position=(0, 40, 90), aspect=4 / 3)
    scene = three.Scene(children=[camera, three.DirectionalLight(position=(1, 2, 3)), *meshes])
    return three.Renderer(scene, camera, [three.OrbitControls(camera)], width=640, height=480, antialias=True)
def in_k3d(*meshes):
    plot = k3d.plot(height=480, grid_visible=False)
    for mesh in meshes: plot += mesh
    return plot
"""
WARM_UP = {
    "vwnotebook": "vw.show(vw.Box(), size=(640, 480))",
    "pythreejs": "in_three(three.Mesh(three.BoxBufferGeometry(), three.MeshPhongMaterial()))",
    "k3d": "in_k3d(k3d.mesh(corners, faces))",
}
OUR_SHAPES = """box, look = vw.Box(1), vw.Material()
shapes = [vw.Shape({}, look).translate(*p) for p in places({})]
view = vw.show(vw.Scene(*shapes), size=(640, 480)); view"""
SHAPES = {
    "vwnotebook": OUR_SHAPES.format("box", 1000),
    "pythreejs": """box, look = three.BoxBufferGeometry(), three.MeshPhongMaterial()
shapes = [three.Mesh(box, look, position=p) for p in places(1000)]
in_three(*shapes)""",
    "k3d": """shapes = [k3d.mesh(corners, faces, translation=p) for p in places(1000)]
in_k3d(*shapes)""",
}
MOVE = {
    "vwnotebook": "for shape, p in zip(shapes, places(1000)): shape.translation = p",
    "pythreejs": "for shape, p in zip(shapes, places(1000)): shape.position = p",
    "k3d": "for shape, p in zip(shapes, places(1000)): shape.transform.translation = p",
}
READ = 'mesh = trimesh.load_mesh("big.obj"); v, f = mesh.vertices.astype("f4"), mesh.faces.astype("u4")\n'
BIG = {
    "vwnotebook": 'vw.show("big.obj", size=(640, 480))',
    "pythreejs": READ
    + """shape = three.BufferGeometry(attributes={"position": three.BufferAttribute(v)}, index=three.BufferAttribute(f.ravel()))
in_three(three.Mesh(shape, three.MeshPhongMaterial(flatShading=True)))""",
    "k3d": READ + "in_k3d(k3d.mesh(v, f))",
}
STEP = """
from vwnotebook.widgets.sync import throttle
sizes, send = [], view.comm.send
view.comm.send = lambda data, buffers: sizes.append(len(str(data)) + sum(map(len, buffers))) or send(data, buffers=buffers)
def cost(step):
    times = []
    for _ in range(30):
        with throttle.lock:
            start = time.thread_time(); step(); throttle.flush()
            times.append(time.thread_time() - start)
    return f"{np.median(times) * 1000:.2f} ms, {sizes[-1]:,} bytes"
azimuth = vw.sliders(view.camera)["azimuth"]
costs = cost(lambda: shapes[5].translate(0.1, 0, 0)), cost(lambda: azimuth.show(azimuth.value + 1))
"""


def timed(notebook, source, triangles, *, settled=False):
    """Seconds from the cell's leaving the page to its first whole frame, or if `settled`, its last."""
    page = notebook.page
    page.evaluate("Object.assign(probe, { frames: [], start: 0 })")
    notebook.start(source)

    page.wait_for_function(f"probe.frames.some(([, n]) => n >= {triangles})", timeout=600_000, polling=250)
    notebook.finish()
    while page.evaluate("performance.now() - probe.frames.at(-1)[0]") < 3000:
        page.wait_for_timeout(1000)
    times = page.evaluate(f"probe.frames.filter(([, n]) => n >= {triangles}).map(([t]) => t - probe.start)")
    return times[-1 if settled else 0] / 1000


def measure(browser, server, who, *jobs):
    """The times of jobs run in a new page and kernel, after a first small view has been shown."""
    with browser.new_context(viewport={"width": 1280, "height": 1300}) as context:
        context.add_init_script(PROBE)
        notebook = Notebook(context.new_page(), server, server.write(SET_UP))
        notebook.run(None, 0)
        timed(notebook, WARM_UP[who], 12)
        notebook.command("notebook:clear-cell-output")
        results = [job(notebook) for job in jobs]
        server.end_session(notebook.name)
    return results


def _row(title, times):
    ours, *others = times
    return [title, f"{ours:.2f} s", *(f"{t:.2f} s ({t / ours:.1f}x)" for t in others)]


def _steps(notebook):
    return notebook.value("costs", after=STEP)


def table(peers=tuple(WARM_UP)):
    yield ["work", *peers]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        models.plain_obj(Path(folder, "big.obj"), 1_000_000)
        server, browser = Server(Path(folder)), launch(playwright)
        blank = [""] * (len(peers) - 1)
        try:
            found = [
                measure(
                    browser,
                    server,
                    who,
                    lambda nb, who=who: timed(nb, SHAPES[who], 12_000),
                    lambda nb, who=who: timed(nb, MOVE[who], 12_000, settled=True),
                    *[_steps] * (who == "vwnotebook"),
                )
                for who in peers
            ]
            yield _row("1,000 shapes to first frame", [times[0] for times in found])
            yield _row("moving them all", [times[1] for times in found])
            for title, geometry in ("sharing a mesh", "box"), ("each with its own", "vw.Mesh(corners * p[0] / 40, faces)"):
                source = OUR_SHAPES.format(geometry, 10_000)
                seconds, steps = measure(browser, server, peers[0], lambda nb, s=source: timed(nb, s, 120_000), _steps)
                yield _row(f"10,000 shapes to first frame, {title}", [seconds]) + blank
            big = (measure(browser, server, who, lambda nb, who=who: timed(nb, BIG[who], 990_000))[0] for who in peers)
            yield _row("million-triangle OBJ to first frame", list(big))
            for i, title in enumerate(("moving one node", "a camera slider step")):
                yield [f"{title}, among 1,000", found[0][2][i], *blank]
                yield [f"{title}, among 10,000", steps[i], *blank]
        finally:
            server.stop()
