"""Sessions with many views, large scenes, many reruns, interrupts and lost contexts."""

import json

import pytest
from browser.barriers import let_frames_pass, wait_for_rest
from browser.lab import CANVAS, center_pixel, pixels, screenshot, wait_until
from measures import agreement

pytestmark = pytest.mark.slow

# Counts what WebGL holds and does, and what the kernel sends.
SPY = """
window.spy = { buffers: 0, textures: 0, draws: 0, contexts: new Set(), messages: 0, bundles: 0 };
const gl = WebGL2RenderingContext.prototype;
for (const [name, key, step] of [
    ["createBuffer", "buffers", 1], ["deleteBuffer", "buffers", -1],
    ["createTexture", "textures", 1], ["deleteTexture", "textures", -1],
    ["drawElementsInstanced", "draws", 1], ["drawElements", "draws", 1], ["drawArrays", "draws", 1],
]) {
    const original = gl[name];
    gl[name] = function (...values) {
        spy[key] += step;
        spy.contexts.add(this);
        return original.apply(this, values);
    };
}
const Socket = WebSocket;
window.WebSocket = class extends Socket {
    constructor(url, ...rest) {
        super(url, ...rest);
        if (url.includes("/channels")) this.addEventListener("message", ({ data }) => {
            spy.messages++;
            // Only the front end's bundle is this large and has this GLSL name in it.
            if (data.byteLength > 400000 && new TextDecoder().decode(data).includes("vw_firstSlot")) spy.bundles++;
        });
    }
};
"""


@pytest.fixture
def notebook(open_notebook):
    """Open a new notebook whose page runs `SPY`, in place of the shared notebook."""
    return open_notebook(script=SPY)


def test_forty_views_share_one_bundle_and_one_context_and_rest_in_silence(notebook):
    notebook.execute("shape = ball(); views = []")
    for _ in range(4):
        notebook.run(
            "for _ in range(10):\n    views.append(vw.show(shape, size=(120, 90))); display(views[-1])"
        )
    notebook.execute("shape.material.diffuse = 'lime'")
    for canvas in (notebook.page.locator(CANVAS).nth(i) for i in range(40)):
        canvas.scroll_into_view_if_needed()
        wait_until(lambda canvas=canvas: center_pixel(canvas) == (0, 255, 0))
    for i in 39, 0:
        notebook.drag(notebook.wait_for_picture(notebook.page.locator(CANVAS).nth(i)), 30, 0)
        wait_until(lambda i=i: notebook.evaluate(f"views[{i}].camera.azimuth") < 25)
    assert notebook.page.evaluate("[spy.bundles, spy.contexts.size]") == [1, 1]
    widgets_with_bundle = notebook.evaluate(
        "sum('vw_firstSlot' in str(widget.get_state()) for widget in ipywidgets.widgets.widget._instances.values())"
    )
    assert widgets_with_bundle == 1

    def is_silent_for_90_frames():
        wait_for_rest(notebook)
        counts = notebook.page.evaluate("[framesDrawn, spy.messages]")
        let_frames_pass(notebook, 90)  # This outlasts the second that a saved picture waits.
        return notebook.page.evaluate("[framesDrawn, spy.messages]") == counts

    wait_until(is_silent_for_90_frames)
    frames = notebook.frame_count()
    notebook.execute("views[39].camera.fovy = 20")  # This view is far off screen.
    wait_for_rest(notebook)
    assert notebook.frame_count() == frames


def test_twenty_thousand_shapes_take_a_handful_of_draw_calls(notebook):
    notebook.show(
        """
        box = vw.Box().mesh
        shapes = [vw.Shape(box if i % 2 else box.copy(), vw.Material(diffuse=(1, i / 2e4, 0))) for i in range(20_000)]
        vw.show(vw.Scene(*(shape.translate(i % 200 * 3, i // 200 * 3, 0) for i, shape in enumerate(shapes))), size=(200, 150))
        """
    )
    # The studio look's ground and occlusion take most of these.
    assert notebook.page.evaluate("spy.draws / framesDrawn") <= 12


COUNT_WIDGETS = "len(ipywidgets.widgets.widget._instances)"
KERNEL_USAGE = f"[{COUNT_WIDGETS}, len(vw.nodes()), psutil.Process().memory_info().rss // 2**20]"


def test_reruns_and_mesh_churn_leave_memory_widgets_and_buffers_flat(notebook):
    notebook.execute("import psutil; runs = 0")
    notebook.show(
        """
        view = vw.show(vw.Shape(vw.Sphere(slices=300).mesh.copy()), size=(40, 30), controls=runs % 20 == 0)
        runs += 1
        view
        """
    )
    wait_for_rest(notebook)  # A page's first finished frame does not use the shared targets.

    def usage_after(reruns):
        """Rerun the cell, and return the kernel's usage and WebGL's."""
        for _ in range(reruns):
            notebook.run(None, 1)
        notebook.wait_for_picture(notebook.page.locator(CANVAS))
        wait_for_rest(notebook)
        kernel_usage = notebook.evaluate(KERNEL_USAGE, after="gc.collect()")
        return kernel_usage, notebook.page.evaluate("[spy.buffers, spy.textures]")

    (widgets, nodes, megabytes), gpu_objects = usage_after(20)
    (later_widgets, later_nodes, later_megabytes), later_gpu_objects = usage_after(100)
    assert (later_widgets, later_nodes, later_gpu_objects) == (widgets, nodes, gpu_objects)
    assert later_megabytes < megabytes + 25

    notebook.run(
        """
        for i in range(100):
            extra = vw.Shape(vw.Sphere(slices=100 + i).mesh.copy())
            view.scene.add(extra)
            time.sleep(0.02)
            view.scene.remove(extra)
        del extra
        """
    )
    notebook.wait_for_picture(notebook.page.locator(CANVAS))
    wait_until(lambda: notebook.page.evaluate("[spy.buffers, spy.textures]") == gpu_objects)
    assert notebook.evaluate(COUNT_WIDGETS) == widgets


def test_floods_interrupts_lost_contexts_moves_and_tabs_all_end_in_the_right_picture(
    notebook, open_notebook
):
    canvas = notebook.show(
        "shape = vw.Shape(vw.Box()); view = vw.show(vw.Scene(shape), size=(160, 120), antialias=False, controls=True); view"
    )

    def wait_for_right_picture(canvas=canvas):
        canvas.scroll_into_view_if_needed()
        expected = notebook.snapshot()
        wait_until(lambda: agreement(pixels(notebook.wait_for_picture(canvas)), expected) > 0.995)

    notebook.run(
        """
        def flood():
            for i in range(100_000):
                shape.rotate(0.0013, (1, 1, 0))
                if i % 20 == 0:
                    view.camera.azimuth = i / 1000
        flood()
        """
    )
    wait_for_right_picture()
    notebook.run("thread = threading.Thread(target=flood); thread.start()")
    wait_until(lambda: not notebook.evaluate("thread.is_alive()"), 90)
    wait_for_right_picture()
    assert notebook.evaluate("view.camera.azimuth") == 99.98
    wait_until(lambda: notebook.readout("azimuth") == 100)
    assert "rate exceeded" not in notebook.server.log.read_text()

    before = notebook.frame_count()
    notebook.start(
        "while True:\n    shape.rotate(1, (1, 0, 0)); shape.geometry = vw.Cone(slices=np.random.randint(3, 300))"
    )
    canvas.scroll_into_view_if_needed()
    wait_until(lambda: notebook.frame_count() > before + 5)
    notebook.command("notebook:interrupt-kernel")
    assert "KeyboardInterrupt" in json.dumps(notebook.finish())
    wait_for_right_picture()

    notebook.page.evaluate(
        "for (const gl of spy.contexts) gl.getExtension('WEBGL_lose_context').loseContext()"
    )
    notebook.execute("shape.material.diffuse = 'orange'")
    wait_for_right_picture()

    notebook.page.evaluate("jupyterapp.shell.currentWidget.content.moveCell(1, 4)")
    notebook.execute("shape.material.diffuse = 'pink'")
    wait_for_right_picture()

    notebook.command("docmanager:save")
    other_tab = open_notebook(notebook.name)
    other_canvas = other_tab.wait_for_picture(other_tab.page.locator(CANVAS))
    other_tab.drag(other_canvas, 40, 20)
    wait_until(lambda: notebook.readout("azimuth") == 84)
    wait_for_right_picture(other_canvas)
    wait_for_right_picture()


def test_ten_million_triangles_arrive_in_pieces_under_a_bar(open_notebook):
    notebook = open_notebook(
        script="""
        Object.assign(window, { largest: 0, fractions: new Set() });
        window.WebSocket = class extends WebSocket {
            constructor(...args) {
                super(...args);
                this.addEventListener("message", ({ data }) => {
                    largest = Math.max(largest, data.byteLength ?? 0);
                    fractions.add(document.querySelector(".vw-stage progress:not([hidden])")?.value ?? 0);
                });
            }
        };"""
    )
    notebook.run(
        """
        from vwnotebook.geometry.algorithms.triangulation import grid_quads
        z, x = np.indices((2238, 2238), np.float32).reshape(2, -1)
        triangles = grid_quads(2238, 2238)[:, [0, 2, 1, 0, 3, 2]].reshape(-1, 3)
        sheet = vw.Mesh(np.column_stack([x, 0 * x, z]), triangles, crease_angle=0)
        vw.show(vw.Shape(sheet, vw.Material(diffuse="lime", lit=False)), size=(160, 120), antialias=False)
        """
    )
    assert notebook.evaluate("len(sheet.triangles)") > 10_000_000
    wait_until(notebook.frame_count, 120)
    assert center_pixel(notebook.page.locator(CANVAS)) == (0, 255, 0)
    notebook.page.locator("progress").wait_for(state="detached")
    largest, fractions = notebook.page.evaluate("[largest, [...fractions]]")
    assert largest < 3e6
    assert any(0 < fraction < 1 for fraction in fractions)


def test_a_scene_that_is_too_large_is_refused_with_a_message_above_its_picture(notebook):
    notebook.execute(
        "from vwnotebook.view.wire import scene as wire; real_limit = wire.MAX_BYTES; wire.MAX_BYTES = 9"
    )
    notebook.run("vw.show(ball('lime'), size=(160, 120))")
    notebook.execute("wire.MAX_BYTES = real_limit")
    notebook.page.get_by_text("a live view takes up to").wait_for()
    assert screenshot(notebook.page.locator(".jp-OutputArea img"))[60, 80].tolist() == [0, 255, 0]
