"""Tools for driving a real Jupyter server and its notebooks in Chromium."""

import base64
import contextlib
import io
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import textwrap
import time
import urllib.request

import nbformat
import numpy as np
from PIL import Image

CANVAS = ".vw-stage canvas"
CHROMIUM_ARGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--enable-unsafe-swiftshader",
    "--disable-gpu-compositing",  # This is how a machine with no GPU runs.
    "--use-angle=swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
]
QUIET_SETTINGS = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
}
COUNT_FRAMES = """
    window.framesDrawn = 0;
    addEventListener("vwnotebook:drawn", () => { window.framesDrawn++; });
"""
# Tracks vwnotebook's timers. Its code is imported from blob URLs, and JupyterLab's is not.
WATCH_TIMERS = """{
    const { setTimeout, clearTimeout } = window;
    const timers = (window.vwTimers = { started: 0, running: new Set() });
    window.setTimeout = (callback, ms, ...rest) => {
        if (!new Error().stack.split("\\n").slice(1, 3).join().includes("blob:")) return setTimeout(callback, ms, ...rest);
        const id = setTimeout(() => { timers.running.delete(id); callback(...rest); }, ms);
        timers.started++;
        timers.running.add(id);
        return id;
    };
    window.clearTimeout = (id) => { timers.running.delete(id); clearTimeout(id); };
    // A saved picture is encoded after its timer has ended, which on a busy machine takes long.
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (callback, ...rest) {
        const job = {};
        timers.running.add(job);
        toBlob.call(this, async (blob) => {
            await callback(blob);
            timers.started++;
            timers.running.delete(job);
        }, ...rest);
    };
}"""
EVALUATE = """async ([code, expression]) => {
    const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
    const request = { code, user_expressions: { value: expression }, store_history: false };
    return (await kernel.requestExecute(request).done).content;
}"""


def launch(playwright, *extra_args):
    """Launch the system's Chromium, or else Playwright's, confined to the loopback address."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=path, args=[*CHROMIUM_ARGS, *extra_args])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    """Return whether something accepts connections at this port of the loopback address."""
    with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def wait_until(condition, seconds=60):
    """Poll `condition()` until its result is true, and return that result."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return result


class Server:
    """A Jupyter application on the loopback address, with settings of its own."""

    def __init__(self, folder, python=sys.executable, settings=None):
        self.folder = folder
        self.token = secrets.token_hex(8)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        for name, values in (QUIET_SETTINGS | (settings or {})).items():
            path = folder / ".settings" / (name.replace(":", "/") + ".jupyterlab-settings")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        subfolders = {
            "JUPYTERLAB_SETTINGS_DIR": ".settings",
            "JUPYTERLAB_WORKSPACES_DIR": ".workspaces",
            "JUPYTER_CONFIG_DIR": ".config",
            "JUPYTER_DATA_DIR": ".data",
            "IPYTHONDIR": ".ipython",
        }
        self.environment = os.environ | {
            key: str(folder / name) for key, name in subfolders.items()
        }
        self.log = folder / "server.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [python, "-m", *self.command()],
                cwd=folder,
                env=self.environment,
                stdout=log,
                stderr=log,
            )
        wait_until(self._has_started, 90)

    def command(self):
        """Return the module and arguments that follow `python -m`. Other hosts override this."""
        return [
            "jupyterlab",
            "--no-browser",
            "--allow-root",
            "--ip=127.0.0.1",
            f"--port={self.port}",
            f"--IdentityProvider.token={self.token}",
            "--expose-app-in-browser",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]

    def _has_started(self):
        assert self.process.poll() is None, self.log.read_text()
        return is_listening(self.port)

    def api(self, path, method="GET"):
        """Call the server's REST API, and return its decoded reply."""
        request = urllib.request.Request(f"{self.url}/api/{path}?token={self.token}", method=method)
        with urllib.request.urlopen(request) as response:
            return json.loads(response.read() or "null")

    def write(self, *sources):
        """Write a new notebook with these code cells, and return its file name."""
        name = f"n{secrets.token_hex(4)}.ipynb"
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(
            nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}),
            self.folder / name,
        )
        return name

    def end_session(self, name):
        """Shut down the kernel of the named notebook."""
        for session in self.api("sessions"):
            if session["path"] == name:
                self.api(f"sessions/{session['id']}", "DELETE")

    def stop(self):
        self.process.terminate()
        self.process.wait(30)


class Notebook:
    """A notebook open in a page: in JupyterLab, or at the `url` of another host."""

    def __init__(self, page, server, name, url=None):
        self.page = page
        self.server = server
        self.name = name
        self.page_errors = []
        page.on("pageerror", lambda error: self.page_errors.append(str(error)))
        page.add_init_script(COUNT_FRAMES + WATCH_TIMERS)
        workspace = f"lab/workspaces/{secrets.token_hex(4)}"
        page.goto(url or f"{server.url}/{workspace}/tree/{name}?token={server.token}")
        if not url:
            self.wait_for_kernel()
            self.page.evaluate("jupyterapp.shell.collapseLeft()")

    def wait_for_kernel(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'",
            timeout=90_000,
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def command(self, name, **arguments):
        """Run a JupyterLab command, and wait for it to finish."""
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }",
            [name, arguments],
        )

    def start(self, source, index=None):
        """Start running cell `index`, or a new last cell. A `source` of None keeps its text."""
        if source is not None:
            source = textwrap.dedent(source).strip()
        self.page.evaluate(
            """([source, index]) => {
                const notebook = jupyterapp.shell.currentWidget.content;
                const cells = notebook.model.sharedModel;
                if (index === null) cells.addCell({ cell_type: "code", metadata: { trusted: true } });
                notebook.activeCellIndex = index ?? cells.cells.length - 1;
                if (source !== null) notebook.activeCell.model.sharedModel.setSource(source);
                window.runningCell = notebook.activeCell;
                window.running = jupyterapp.commands.execute("notebook:run-cell");
            }""",
            [source, index],
        )

    def finish(self):
        """Wait for the started cell, and return its outputs."""
        return self.page.evaluate(
            "async () => { await window.running; return runningCell.model.outputs?.toJSON() ?? []; }"
        )

    def run(self, source, index=None):
        """Run a cell as `start` does, and return its outputs. It must not fail or use stderr."""
        self.start(source, index)
        outputs = self.finish()
        for output in outputs:
            assert output["output_type"] != "error", "\n".join(output["traceback"])
            assert output.get("name") != "stderr", output["text"]
        return outputs

    def show(self, source):
        """Run a cell that displays a view, and return the canvas once it has drawn."""
        before = self.page.locator(CANVAS).count()
        self.run(source)
        return self.wait_for_picture(self.page.locator(CANVAS).nth(before))

    def wait_for_picture(self, canvas):
        """Scroll a canvas into view, wait until it has a picture, and return the canvas."""
        canvas.scroll_into_view_if_needed()
        wait_until(lambda: pixels(canvas)[..., 3].any())
        return canvas

    def evaluate(self, expression="None", after=""):
        """Run the code `after` in the kernel, and return an expression's value through JSON."""
        as_json = f"__import__('json').dumps({expression}, default=lambda array: array.tolist())"
        # The kernel replies with a repr, and that of hexadecimal text has no escapes to undo.
        as_hex = f"{as_json}.encode().hex()"
        reply = self.page.evaluate(EVALUATE, [textwrap.dedent(after), as_hex])
        result = reply["user_expressions"]["value"] if reply["status"] == "ok" else reply
        assert result["status"] == "ok", "\n".join(result["traceback"])
        return json.loads(bytes.fromhex(result["data"]["text/plain"].strip("'")))

    def execute(self, code):
        """Run code in the kernel without adding a cell."""
        self.evaluate(after=code)

    def snapshot(self, view="view", antialias=False):
        """Return the RGBA that the NumPy renderer draws for the view in this kernel variable."""
        frame = f"{view}.snapshot(antialias={antialias})"
        png = bytes.fromhex(self.evaluate(f"{frame}._repr_png_().hex()"))
        return np.asarray(Image.open(io.BytesIO(png)))

    def frame_count(self):
        """Return the number of frames that all views on the page have drawn."""
        return self.page.evaluate("framesDrawn")

    def drag(self, target, dx, dy, *, button="left", steps=6, release=True):
        """Drag the mouse from the centre of an element by (dx, dy) CSS pixels."""
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.move(x, y)
        self.page.mouse.down(button=button)
        self.page.mouse.move(x + dx, y + dy, steps=steps)
        if release:
            self.page.mouse.up(button=button)

    def slider(self, label):
        """Return the locator of the first slider with this label."""
        name = self.page.locator("label").get_by_text(label, exact=True)
        return self.page.locator(".widget-slider").filter(has=name).first

    def readout(self, label):
        """Return the number that is shown beside a slider."""
        return float(self.slider(label).locator(".widget-readout").inner_text().replace("−", "-"))

    def slider_handle(self, label):
        """Return the locator of the part of a slider that is dragged and takes keys."""
        return self.slider(label).locator(".noUi-handle")

    def save_and_read(self):
        """Save the notebook, and return the file as nbformat reads it."""
        self.command("docmanager:save")
        return nbformat.read(self.server.folder / self.name, as_version=4)

    def restart_kernel(self):
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self.wait_for_kernel()

    def reload(self):
        """Save the notebook, reload the page, and wait for the kernel."""
        self.command("docmanager:save")
        self.page.reload()
        self.wait_for_kernel()


def decode_png(encoded):
    """Return the RGBA of a base64 PNG or of a PNG data URL, as (height, width, 4)."""
    png = base64.b64decode(encoded.rpartition(",")[2])
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))


def pixels(canvas):
    """Return the RGBA that a canvas holds, as (height, width, 4)."""
    return decode_png(canvas.evaluate("canvas => canvas.toDataURL()"))


def screenshot(locator):
    """Return an element's RGB as the page shows it, as (height, width, 3)."""
    return np.asarray(Image.open(io.BytesIO(locator.screenshot())).convert("RGB"))


def center_pixel(canvas):
    """Return the RGB of a canvas's centre pixel."""
    return center_pixel_of_picture(pixels(canvas))


def center_pixel_of_picture(picture):
    """Return the RGB of the centre pixel of a (height, width, channels) array."""
    height, width = picture.shape[:2]
    return tuple(picture[height // 2, width // 2, :3].tolist())


# This cell is the product's main use: showing a model file with sliders.
MAIN_JOB = 'import vwnotebook as vw\nvw.show(vw.sample("car.obj"), controls=True)'


def check_main_job(notebook):
    """Check that the car is red, that sliders follow a drag, and that the picture follows them."""
    canvas = notebook.page.locator(CANVAS)
    canvas.wait_for(timeout=90_000)
    first_picture = pixels(notebook.wait_for_picture(canvas)).astype(int)
    assert (first_picture[..., 0] > 2 * first_picture[..., 1]).mean() > 0.05
    notebook.drag(canvas, -100, 0, release=False)
    wait_until(lambda: notebook.readout("azimuth") == 75)
    notebook.page.mouse.up()
    orbited_picture = pixels(canvas)
    notebook.drag(notebook.slider_handle("distance"), 30, 0)
    wait_until(lambda: (pixels(canvas) != orbited_picture).any(-1).mean() > 0.1)
    still = notebook.page.locator("[class*=vw-still] img")
    still.wait_for(state="attached")
    assert not still.is_visible()
