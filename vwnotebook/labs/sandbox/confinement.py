"""The steps by which the worker process that runs a student's notebook sandboxes itself.

The *marker* is the grading process, which starts the worker.

On Linux the process that the marker started stays outside as a supervisor, and a descendant runs
the cells. The supervisor kills all its descendants when that descendant ends, when it gets
SIGTERM, or when the marker dies.
"""

import os
import signal
import sys
from contextlib import suppress
from typing import NoReturn

import psutil

from . import landlock, namespaces, syscalls

_NOT_CONFINED_WARNING = (
    "Notebooks cannot be confined on this system, as that takes Linux with Landlock. Their code "
    "runs with your rights, so it can read or change your files. Mark other people's work in a "
    "container or in an account of its own."
)
_ANY_CHILD = -1
_SIGNAL_EXIT_BASE = 128  # Shells report a process that a signal killed as this plus the signal.


def enter(readable: list[str], writable: str, max_memory_bytes: int) -> str:
    """Confine the calling process. On Linux, the call returns in a descendant of that process.

    Parameters
    ----------
    readable
        The files and folders that the process may read.
    writable
        The one folder that the process may change.
    max_memory_bytes
        The address space that each process may have, and the size of its largest file.

    Returns
    -------
    str
        A warning that says what could not be confined, or an empty string.
    """
    if sys.platform != "linux":
        return _NOT_CONFINED_WARNING

    _fork_under_supervisor()
    writable_paths = [writable, os.devnull]
    has_namespaces = namespaces.can_enter(writable)
    if has_namespaces:
        namespaces.enter(writable)
        if namespaces.replace_shared_memory(writable):
            writable_paths.append(namespaces.SHARED_MEMORY)
        _fork_and_wait()  # Only a child enters the new PID namespace.
        _fork_and_wait()  # A namespace's first process ignores signals, so it does not run cells.

    os.setsid()
    _set_resource_limits(max_memory_bytes)
    try:
        syscalls.drop_privileges()
        landlock_version = landlock.restrict([*readable, "/proc/self"], writable_paths)
    except OSError:
        return _NOT_CONFINED_WARNING
    return "" if has_namespaces else _warning_without_namespaces(landlock_version)


def _warning_without_namespaces(landlock_version: int) -> str:
    """Return the warning that lists what a notebook can still do under Landlock alone."""
    gaps = ["change your files' permissions and times"]
    if landlock_version < landlock.VERSION_WITH_TRUNCATE:
        gaps.append("empty your files")
    if landlock_version < landlock.VERSION_WITH_SIGNALS:
        gaps.append("signal your processes and reach the network")
    return (
        "Notebooks are only partly confined, as this system does not allow user namespaces. "
        f"They cannot read your files, but they can {', and '.join(gaps)}."
    )


def _set_resource_limits(max_memory_bytes: int) -> None:
    """Limit the address space and the size of files, and forbid core dumps, for good."""
    import resource  # Windows has no such module.

    limits = {
        resource.RLIMIT_AS: max_memory_bytes,
        resource.RLIMIT_FSIZE: max_memory_bytes,
        resource.RLIMIT_CORE: 0,
    }
    for kind, limit in limits.items():
        current_limit, _ = resource.getrlimit(kind)
        if current_limit != resource.RLIM_INFINITY:
            limit = min(limit, current_limit)
        resource.setrlimit(kind, (limit, limit))


def _fork_under_supervisor() -> None:
    """Fork, and return in the child. The parent becomes its supervisor, and never returns."""
    awaited_signals = {signal.SIGCHLD, signal.SIGTERM}
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_BLOCK, awaited_signals)
    syscalls.prctl(syscalls.PR_SET_PDEATHSIG, signal.SIGTERM)
    syscalls.prctl(syscalls.PR_SET_CHILD_SUBREAPER, 1)  # Orphans become its children.
    child_pid = os.fork()
    if child_pid == 0:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, awaited_signals)
        return

    wait_status = 0
    while signal.sigwait(awaited_signals) == signal.SIGCHLD:
        statuses_by_pid = _reap_children()
        if child_pid in statuses_by_pid:
            wait_status = statuses_by_pid[child_pid]
            break
    _kill_descendants()
    _exit_like_child(wait_status)


def _reap_children() -> dict[int, int]:
    """Collect the children that have ended, and return the wait status of each by its PID."""
    statuses_by_pid = {}
    with suppress(ChildProcessError):
        while True:
            pid, wait_status = os.waitpid(_ANY_CHILD, os.WNOHANG)
            if pid == 0:
                break  # The remaining children are still running.
            statuses_by_pid[pid] = wait_status
    return statuses_by_pid


def _kill_descendants() -> None:
    """Kill all descendants, repeatedly until none is left, as one may start another meanwhile."""
    with suppress(ChildProcessError):
        while True:
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    process.kill()
            os.waitpid(_ANY_CHILD, os.WNOHANG)  # This raises once there are no children.
            _reap_children()


def _fork_and_wait() -> None:
    """Fork, and return in the child. The parent waits for the child, and then exits as it did."""
    child_pid = os.fork()
    if child_pid == 0:
        syscalls.prctl(syscalls.PR_SET_PDEATHSIG, signal.SIGKILL)
        return
    while True:
        pid, wait_status = os.wait()
        if pid == child_pid:
            _exit_like_child(wait_status)


def _exit_like_child(wait_status: int) -> NoReturn:
    """Exit with a child's exit code, or as shells do, with 128 plus the signal that killed it."""
    if os.WIFSIGNALED(wait_status):
        os._exit(_SIGNAL_EXIT_BASE + os.WTERMSIG(wait_status))
    os._exit(os.WEXITSTATUS(wait_status))
