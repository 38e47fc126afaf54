"""A fixture that records what widgets send."""

import json

import ipywidgets
import pytest

from vwnotebook.widgets.sync.sender import sender


class MessageLog(list):
    """A list of the state in each message that is sent. `size` is their total in bytes."""

    size = 0

    def record(self, data, buffers):
        paths = (path[0] for path in data.get("buffer_paths", ()))
        self.append(data.get("state", {}) | dict(zip(paths, buffers or ())))
        self.size += len(json.dumps(data)) + sum(map(len, buffers or ()))

    def cost(self, step):
        """Return the number of messages and of bytes that a step sends."""
        with sender.locked():
            sender.flush()
            count = len(self)
            size = self.size
            step()
            sender.flush()
            sender.flush()  # This sends what the first flush released.
            return len(self) - count, self.size - size


@pytest.fixture
def sent(monkeypatch):
    log = MessageLog()

    def publish(_, message, buffers=None):
        log.record(message, buffers)

    monkeypatch.setattr(ipywidgets.Widget, "_send", publish)
    return log
