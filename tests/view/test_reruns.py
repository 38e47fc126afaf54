"""Running a cell again removes its handlers, however the front end identifies the cell."""

import asyncio
import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest

import vwnotebook as vw
from vwnotebook import hosts


class FakeShell:
    """A fake of the parts that the host uses of IPython's shell, its events and its kernel."""

    def __init__(self):
        self.events = self.kernel = self
        self.listeners = {}
        self.request = {}
        self.message_ids = itertools.count()

    def register(self, event, listener):
        self.listeners[event] = listener

    def get_parent(self):
        return self.request

    def start_cell(self, metadata, is_interactive=True):
        header = {"msg_type": "execute_request", "msg_id": next(self.message_ids)}
        self.request = {
            "header": header,
            "metadata": metadata,
            "content": {"allow_stdin": is_interactive},
        }
        self.listeners["pre_run_cell"](None)


@pytest.fixture
def shell():
    shell = FakeShell()
    hosts.use(hosts.IPythonHost(shell))
    yield shell
    hosts.use(None)


@pytest.mark.parametrize(
    ("metadata", "is_interactive", "runs"),
    [
        ({"cellId": "a"}, True, [2]),
        ({"colab": {"cell_id": "a"}}, True, [2]),
        ({}, True, [2]),
        ({}, False, [0, 1, 2]),
    ],
    ids=["JupyterLab", "Colab", "no ids", "a grader, which runs each cell once"],
)
def test_only_the_last_runs_handlers_stay(shell, metadata, is_interactive, runs):
    view = vw.View(vw.Box())
    calls = []
    shell.start_cell({"cellId": "other"} if metadata else {}, is_interactive)
    view.on_key(lambda event: calls.append("other"))
    for run in range(3):
        shell.start_cell(metadata, is_interactive)
        for _ in range(2):
            view.on_key(lambda event, run=run: calls.append(run))
    view.press("a")
    assert calls == ["other", *sorted(runs * 2)]


def test_on_an_event_loop_a_cell_that_awaits_ends_with_its_task():
    async def cell(host):
        shell.start_cell({})
        host.after_cell(lambda: log.append("after"))
        await asyncio.sleep(0)
        log.append("cell")

    async def session():
        await asyncio.create_task(cell(hosts.EventLoopHost(shell)))
        await asyncio.sleep(0)

    shell = FakeShell()
    log = []
    with ThreadPoolExecutor() as pool:  # Playwright may have this thread's event loop.
        pool.submit(asyncio.run, session()).result()
    assert log == ["cell", "after"]
