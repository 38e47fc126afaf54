"""A proxy on the loopback address that makes a test's own server seem far away."""

import asyncio
import contextlib
import copy
import threading
import time

from browser.lab import free_port

_BLOCK_BYTES = 1 << 15


class SlowLink:
    """Passes connections on to a Server. `server` is a copy of that, with the proxy's address."""

    def __init__(self, server):
        self.received_bytes = 0
        """The bytes that have gone from the server to the browser."""
        self._bytes_per_second = float("inf")
        self._one_way_seconds = 0
        self._server_port = server.port
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

        port = free_port()
        self._listener = self._run(asyncio.start_server(self._connect, "127.0.0.1", port))
        self.server = copy.copy(server)
        self.server.url = f"http://127.0.0.1:{port}"

    def slow_down(self, megabits_per_second, round_trip_seconds):
        """Limit each connection from now on. Until this is called, the link is fast."""
        self._bytes_per_second = megabits_per_second * 1e6 / 8
        self._one_way_seconds = round_trip_seconds / 2

    def close(self):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _close(self):
        self._listener.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _connect(self, from_browser, to_browser):
        with contextlib.suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            await asyncio.gather(
                self._relay(from_browser, to_server, is_counted=False),
                self._relay(from_server, to_browser, is_counted=True),
            )

    async def _relay(self, reader, writer, is_counted):
        """Copy a stream, with each block as late as the link would make it."""
        in_flight = asyncio.Queue()

        async def transmit():
            free_at = 0
            while block := await reader.read(_BLOCK_BYTES):
                free_at = max(free_at, time.monotonic()) + len(block) / self._bytes_per_second
                in_flight.put_nowait((free_at + self._one_way_seconds, block))
            in_flight.put_nowait(None)

        async def deliver():
            while entry := await in_flight.get():
                due_time, block = entry
                await asyncio.sleep(due_time - time.monotonic())
                writer.write(block)
                self.received_bytes += len(block) if is_counted else 0

        with contextlib.closing(writer):
            await asyncio.gather(transmit(), deliver())
