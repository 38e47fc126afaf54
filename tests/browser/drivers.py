"""Ways to open the harness on other WebGL drivers: Mesa in Chromium, Firefox and WebKit."""

import contextlib
import json
import os
import shutil
import subprocess
import urllib.request
from unittest import mock
from urllib.parse import urlsplit

from browser.harness import CALL, Harness, in_chromium
from browser.lab import CHROMIUM_ARGS, free_port, is_listening, wait_until

MESA_AS_A_PHONE = [
    "--use-gl=angle",
    "--use-angle=gles-egl",
    "--enable-gpu",
    "--ignore-gpu-blocklist",
    "--enable-angle-features=limitWebglMaxTextureSizeTo4096",
]
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "webgl.force-enabled": True,
    # The limit is 30 million. At the size that we split draws to, a smaller mesh can pass it.
    "webgl.max-vert-ids-per-draw": 3_000_000,
}
ASYNC_CALL = f"({CALL})(arguments[0]).then(arguments[1])"
TIMEOUT_SECONDS = 180


@contextlib.contextmanager
def on_mesa(browser):
    """Open the harness in a second Chromium, on llvmpipe with a phone's texture limit."""
    mesa_browser = browser.browser_type.launch(
        executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"),
        args=[*CHROMIUM_ARGS, *MESA_AS_A_PHONE],
        env=os.environ | {"EGL_PLATFORM": "surfaceless"},
    )
    with mesa_browser, in_chromium(mesa_browser) as harness:
        yield harness


@contextlib.contextmanager
def launch_firefox(folder):
    """Run Debian's Firefox on a virtual screen, with its log in `folder`. Yield its Marionette."""
    from marionette_driver.marionette import Marionette

    program = os.environ.get("FIREFOX", "/usr/lib/firefox-esr/firefox-esr")
    log = str(folder / "firefox.log")
    with _virtual_screen():
        firefox = Marionette(
            bin=program, port=free_port(), prefs=FIREFOX_PREFERENCES, gecko_log=log
        )
        try:
            firefox.start_session()
            yield firefox
        finally:
            firefox.cleanup()


@contextlib.contextmanager
def in_firefox(folder):
    """Open the harness in Debian's Firefox, which writes its log in `folder`."""
    with Harness() as harness, launch_firefox(folder) as firefox:
        firefox.timeout.script = TIMEOUT_SECONDS
        firefox.navigate(harness.url)
        harness.call = lambda pixels: firefox.execute_async_script(
            ASYNC_CALL, [pixels], sandbox=None
        )
        yield harness


@contextlib.contextmanager
def in_webkit(folder):
    """Open the harness in WebKitGTK's MiniBrowser, which keeps its files in `folder`."""
    port = free_port()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def request(path, body=None, method="POST"):
        """Send a WebDriver command, and return its value."""
        data = None if body is None else json.dumps(body).encode()
        message = urllib.request.Request(f"http://127.0.0.1:{port}/{path}", data, method=method)
        with opener.open(message, timeout=TIMEOUT_SECONDS + 10) as response:
            return json.load(response)["value"]

    xdg_folders = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
    with _virtual_screen(), Harness() as harness, contextlib.ExitStack() as stack:
        command = ["WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"]
        driver = stack.enter_context(subprocess.Popen(command, env=os.environ | xdg_folders))
        stack.callback(driver.terminate)
        wait_until(lambda: is_listening(port))
        # Requests for any other host go to the harness, which has nothing for them.
        proxy = {"proxyType": "manual", "noProxy": ["127.0.0.1"]}
        proxy |= dict.fromkeys(("httpProxy", "sslProxy"), urlsplit(harness.url).netloc)
        capabilities = {"proxy": proxy, "timeouts": {"script": 1000 * TIMEOUT_SECONDS}}
        reply = request("session", {"capabilities": {"alwaysMatch": capabilities}})
        session = f"session/{reply['sessionId']}"
        stack.callback(request, session, method="DELETE")
        request(f"{session}/url", {"url": harness.url})
        harness.call = lambda pixels: request(
            f"{session}/execute/async", {"script": ASYNC_CALL, "args": [pixels]}
        )
        yield harness


@contextlib.contextmanager
def _virtual_screen():
    """Point DISPLAY at a new X server, without which Firefox and WebKit have no WebGL."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as screen:
        try:
            with mock.patch.dict(os.environ, DISPLAY=f":{int(screen.stdout.readline())}"):
                yield
        finally:
            screen.terminate()
