"""Long, large and unlucky sessions."""

import json

import pytest
from browser.barriers import come_to_rest, let_frames_pass
from browser.lab import CANVAS, centre, pixels, screenshot, until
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
            if (data.byteLength > 400000 && new TextDecoder().decode(data).includes("vw_firstSlot")) spy.bundles++;
        });
    }
};
"""


@pytest.fixture
def nb(open_notebook):
    return open_notebook(script=SPY)


def test_forty_views_share_one_bundle_and_one_context_and_rest_in_silence(nb):
    nb.do("shape, views = ball(), []")
    for _ in range(4):
        nb.run(
            "for _ in range(10):\n    views.append(vw.show(shape, size=(120, 90))); display(views[-1])"
        )
    nb.do("shape.material.diffuse = 'lime'")
    for canvas in (nb.page.locator(CANVAS).nth(i) for i in range(40)):
        canvas.scroll_into_view_if_needed()
        until(lambda canvas=canvas: centre(canvas) == (0, 255, 0))
    for i in 39, 0:
        nb.drag(nb.drawn(nb.page.locator(CANVAS).nth(i)), 30, 0)
        until(lambda i=i: nb.value(f"views[{i}].camera.azimuth") < 25)
    assert nb.page.evaluate("[spy.bundles, spy.contexts.size]") == [1, 1]
    saved = nb.value(
        "sum('vw_firstSlot' in str(w.get_state()) for w in ipywidgets.widgets.widget._instances.values())"
    )
    assert saved == 1

    come_to_rest(nb)
    before = nb.page.evaluate("[framesDrawn, spy.messages]")
    let_frames_pass(nb, 30)
    assert nb.page.evaluate("[framesDrawn, spy.messages]") == before
    nb.do("views[39].camera.fovy = 20")  # far off screen
    come_to_rest(nb)
    assert nb.frames() == before[0]


def test_ten_thousand_shapes_take_a_handful_of_draw_calls(nb):
    nb.show(
        """
        box = vw.Box().mesh
        shapes = [vw.Shape(box if i % 2 else box.copy(), vw.Material(diffuse=(1, i / 2e4, 0))) for i in range(20_000)]
        vw.show(vw.Scene(*(s.translate(i % 200 * 3, i // 200 * 3, 0) for i, s in enumerate(shapes))), size=(200, 150))
        """
    )
    assert nb.page.evaluate("spy.draws / framesDrawn") <= 3


HELD = """(gc.collect(), len(ipywidgets.widgets.widget._instances), len(vw.nodes()),
    psutil.Process().memory_info().rss >> 20)[1:]"""


def test_reruns_and_mesh_churn_leave_memory_widgets_and_buffers_flat(nb):
    cell = "view = vw.show(vw.Shape(vw.Sphere(slices=300).mesh.copy()), size=(40, 30), controls=runs % 20 == 0); runs += 1; view"
    nb.do("import psutil; runs = 0")
    nb.show(cell)

    def held_after(runs):
        for _ in range(runs):
            nb.run(None, 1)
        nb.drawn(nb.page.locator(CANVAS))
        return nb.value(HELD), nb.page.evaluate("[spy.buffers, spy.textures]")

    (*counts, megabytes), gpu = held_after(20)
    (*later_counts, later_megabytes), later_gpu = held_after(200)
    assert (later_counts, later_gpu) == (counts, gpu)
    assert later_megabytes < megabytes + 25

    nb.run(
        """
        for i in range(100):
            view.scene.add(extra := vw.Shape(vw.Sphere(slices=100 + i).mesh.copy()))
            time.sleep(0.02)
            view.scene.remove(extra)
        del extra
        """
    )
    nb.drawn(nb.page.locator(CANVAS))
    until(lambda: nb.page.evaluate("[spy.buffers, spy.textures]") == gpu)
    assert nb.value("len(ipywidgets.widgets.widget._instances)") == counts[0]


def test_floods_interrupts_lost_contexts_moves_and_tabs_all_end_in_the_right_picture(
    nb, open_notebook
):
    canvas = nb.show(
        "shape = vw.Shape(vw.Box()); view = vw.show(vw.Scene(shape), size=(160, 120), antialias=False, controls=True); view"
    )

    def is_right(canvas=canvas):
        canvas.scroll_into_view_if_needed()
        expected = nb.snapshot()
        return until(lambda: agreement(pixels(nb.drawn(canvas)), expected) > 0.995)

    nb.run(
        """
        def flood():
            for i in range(100_000):
                shape.rotate(0.0013, (1, 1, 0))
                if i % 20 == 0:
                    view.camera.azimuth = i / 1000
        flood()
        """
    )
    assert is_right()
    nb.run("thread = threading.Thread(target=flood); thread.start()")
    until(lambda: not nb.value("thread.is_alive()"), 90)
    assert is_right()
    assert nb.value("view.camera.azimuth") == 99.98
    until(lambda: nb.readout("azimuth") == 100)
    assert "rate exceeded" not in nb.server.log.read_text()

    before = nb.frames()
    nb.start(
        "while True:\n    shape.rotate(1, (1, 0, 0)); shape.geometry = vw.Cone(slices=np.random.randint(3, 300))"
    )
    canvas.scroll_into_view_if_needed()
    until(lambda: nb.frames() > before + 5)
    nb.command("notebook:interrupt-kernel")
    assert "KeyboardInterrupt" in json.dumps(nb.finish())
    assert is_right()

    nb.page.evaluate(
        "for (const gl of spy.contexts) gl.getExtension('WEBGL_lose_context').loseContext()"
    )
    nb.do("shape.material.diffuse = 'orange'")
    assert is_right()

    nb.page.evaluate("jupyterapp.shell.currentWidget.content.moveCell(1, 4)")
    nb.do("shape.material.diffuse = 'pink'")
    assert is_right()

    nb.command("docmanager:save")
    other = open_notebook(nb.name)
    second = other.drawn(other.page.locator(CANVAS))
    other.drag(second, 40, 20)
    until(lambda: nb.readout("azimuth") == 84)
    assert is_right(second)
    assert is_right()


def test_ten_million_triangles_arrive_in_pieces_under_a_bar(open_notebook):
    nb = open_notebook(
        script="""
        Object.assign(window, { largest: 0, fractions: new Set() });
        window.WebSocket = class extends WebSocket {
            constructor(...given) {
                super(...given);
                this.addEventListener("message", ({ data }) => {
                    largest = Math.max(largest, data.byteLength ?? 0);
                    fractions.add(document.querySelector(".vw-stage progress:not([hidden])")?.value ?? 0);
                });
            }
        };"""
    )
    nb.run(
        """
        from vwnotebook.geometry.algorithms.triangulation import grid_quads
        z, x = np.indices((2238, 2238), np.float32).reshape(2, -1)
        triangles = grid_quads(2238, 2238)[:, [0, 2, 1, 0, 3, 2]].reshape(-1, 3)
        sheet = vw.Mesh(np.column_stack([x, 0 * x, z]), triangles, crease_angle=0)
        vw.show(vw.Shape(sheet, vw.Material(diffuse="lime", lit=False)), size=(160, 120), antialias=False)
        """
    )
    assert nb.value("len(sheet.triangles)") > 10_000_000
    until(lambda: centre(nb.page.locator(CANVAS)) == (0, 255, 0), 120)
    assert nb.page.locator("progress:visible").count() == 0
    largest, fractions = nb.page.evaluate("[largest, [...fractions]]")
    assert largest < 3e6
    assert any(0 < fraction < 1 for fraction in fractions)


def test_a_scene_that_is_too_large_is_refused_in_words_above_its_picture(nb):
    nb.do(
        "from vwnotebook.view.wire import scene as wire; most, wire.MAX_BYTES = wire.MAX_BYTES, 9"
    )
    nb.run("vw.show(ball('lime'), size=(160, 120))")
    nb.do("wire.MAX_BYTES = most")
    nb.page.get_by_text("a live view takes up to").wait_for()
    assert screenshot(nb.page.locator(".jp-OutputArea img"))[60, 80].tolist() == [0, 255, 0]


def test_a_million_triangles_draw(nb):
    canvas = nb.show(
        "vw.show(ball('lime').update(geometry=vw.Sphere(slices=1000, stacks=501)), size=(160, 120))"
    )
    assert centre(canvas) == (0, 255, 0)
