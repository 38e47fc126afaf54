"""Waits that end on an event, for tests that check that nothing else has happened by then."""

import contextlib

from browser.lab import wait_until

KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
COUNT_WIDGET_MESSAGES = f"""() => {{
    const kernel = {KERNEL};
    if (kernel.widgetMessages === undefined) {{
        kernel.widgetMessages = 0;
        kernel.anyMessage.connect((_, {{ msg }}) => {{
            kernel.widgetMessages += msg.header.msg_type === "comm_msg";
        }});
    }}
    return kernel.widgetMessages;
}}"""

HOLD_MESSAGES = """() => {
    const { send } = WebSocket.prototype;
    const held = [];
    WebSocket.prototype.send = function (data) { held.push([this, data]); };
    window.releaseMessages = () => {
        WebSocket.prototype.send = send;
        for (const [socket, data] of held) socket.send(data);
    };
}"""


def let_frames_pass(notebook, count):
    """Wait for the page's animation frames, in each of which a view may draw and tick."""
    notebook.page.evaluate(
        "async (count) => { while (count--) await new Promise(requestAnimationFrame); }", count
    )


def wait_for_quiet(notebook):
    """Wait for a kernel round trip and two frames during which no widget message passes."""

    def is_quiet():
        before = notebook.page.evaluate(COUNT_WIDGET_MESSAGES)
        notebook.evaluate()  # The kernel sends all its changes at the end of any request.
        let_frames_pass(notebook, 2)
        return notebook.page.evaluate(COUNT_WIDGET_MESSAGES) == before

    wait_until(is_quiet)


def wait_for_rest(notebook):
    """Wait as `wait_for_quiet` does, and for the timers that antialias and save pictures."""

    def read_timers():
        return notebook.page.evaluate("[vwTimers.started, vwTimers.running.size]")

    def is_at_rest():
        # A timer that ends meanwhile may ask for a frame or send a message, so none may be running.
        started, running = read_timers()
        wait_for_quiet(notebook)
        return running == 0 and read_timers() == [started, 0]

    wait_until(is_at_rest)


def queue_code(notebook, code):
    """Send code to the kernel, behind what it has been sent already, and do not wait for it."""
    notebook.page.evaluate(f"(code) => {{ {KERNEL}.requestExecute({{ code }}); }}", code)


@contextlib.contextmanager
def busy_kernel(notebook, index=None):
    """Keep the kernel busy in cell `index`, or a new one, for as long as the `with` block runs."""
    started_flag = notebook.server.folder / "started"
    done_flag = notebook.server.folder / "done"
    notebook.start(
        """
        import os
        open("started", "w").close()
        while not os.path.exists("done"):
            time.sleep(0.02)
        """,
        index,
    )
    wait_until(started_flag.exists)
    try:
        yield
    finally:
        done_flag.touch()
        notebook.finish()
        started_flag.unlink()
        done_flag.unlink()


@contextlib.contextmanager
def unanswered(notebook):
    """Hold back all that the page sends to the kernel, for as long as the `with` block runs."""
    notebook.page.evaluate(HOLD_MESSAGES)
    try:
        yield
    finally:
        notebook.page.evaluate("releaseMessages()")
