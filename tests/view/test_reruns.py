"""Reruns, as each front end announces them to an IPython kernel."""

import asyncio
import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest

import vwnotebook as vw
from vwnotebook import hosts


class Shell:
    """What the host uses of IPython's shell, its events and its kernel."""

    def __init__(self):
        self.events = self.kernel = self
        self.listeners, self.request, self.numbers = {}, {}, itertools.count()

    def register(self, event, listener):
        self.listeners[event] = listener

    def get_parent(self):
        return self.request

    def start(self, metadata, by_hand=True):
        header = {"msg_type": "execute_request", "msg_id": next(self.numbers)}
        self.request = {"header": header, "metadata": metadata, "content": {"allow_stdin": by_hand}}
        self.listeners["pre_run_cell"](None)


@pytest.fixture
def shell():
    hosts.use(hosts.IPythonHost(shell := Shell()))
    yield shell
    hosts.use(None)


@pytest.mark.parametrize(
    ("metadata", "by_hand", "runs"),
    [
        ({"cellId": "a"}, True, [2]),
        ({"colab": {"cell_id": "a"}}, True, [2]),
        ({}, True, [2]),
        ({}, False, [0, 1, 2]),
    ],
    ids=["JupyterLab", "Colab", "no ids", "a grader, which runs each cell once"],
)
def test_only_the_last_runs_handlers_stay(shell, metadata, by_hand, runs):
    view, heard = vw.View(vw.Box()), []
    shell.start(metadata and {"cellId": "other"}, by_hand)
    view.on_key(lambda event: heard.append("other"))
    for run in range(3):
        shell.start(metadata, by_hand)
        for _ in range(2):
            view.on_key(lambda event, run=run: heard.append(run))
    view.press("a")
    assert heard == ["other", *sorted(runs * 2)]


def test_on_an_event_loop_a_cell_that_awaits_ends_with_its_task():
    async def cell(host):
        shell.start({})
        host.after_cell(lambda: log.append("after"))
        await asyncio.sleep(0)
        log.append("cell")

    async def session():
        await asyncio.create_task(cell(hosts.EventLoopHost(shell)))
        await asyncio.sleep(0)

    shell, log = Shell(), []
    with ThreadPoolExecutor() as pool:  # Playwright may have this thread's event loop
        pool.submit(asyncio.run, session()).result()
    assert log == ["cell", "after"]
