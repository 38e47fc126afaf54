"""The lock under which live objects change, which an interrupted cell must not leave held."""

import threading

# It is a bare RLock: one wrapped in Python could be interrupted while it is being released.
lock = threading.RLock()

# Nothing waits on this condition. It is the public way to ask who holds an RLock.
_ownership_probe = threading.Condition(lock)


def is_held_by_this_thread() -> bool:
    """Return whether the calling thread holds the lock, without taking or releasing it."""
    try:
        _ownership_probe.notify()
    except RuntimeError:  # Only the thread that holds a condition's lock may notify it.
        return False
    return True


def release_if_left_held() -> None:
    """Release the lock as many times as this thread has acquired it.

    Python 3.14 can raise KeyboardInterrupt inside a `with` block and skip its exit. Call this only
    where no edit is under way on this thread, such as after a cell.
    """
    while is_held_by_this_thread():
        lock.release()
