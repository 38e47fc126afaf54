"""The widget through which a kernel's views share their code, meshes and textures."""

import hashlib

from traitlets import Unicode

from ... import hosts
from ...view.page import front_end
from .publisher import Publisher
from .resource_sender import ResourceSender


class Bundle(Publisher):
    """An invisible widget that holds the front end's code and the views' resources.

    A kernel's views share one, so that everything in it is sent only once.
    """

    code = Unicode().tag(sync=True)  # the JavaScript that draws a view
    digest = Unicode().tag(sync=True)  # the SHA-256 of `code`

    _current: "Bundle | None" = None  # the one that new views are given

    def __init__(self) -> None:
        self.resources = ResourceSender(self._publish)
        self.front_end_id = hosts.current().front_end
        """An id for the page or editor that was connected when the bundle was made."""
        self.view_count = 0
        code = front_end()
        super().__init__(code=code, digest=hashlib.sha256(code.encode()).hexdigest())

    @classmethod
    def acquire(cls) -> "Bundle":
        """Return the bundle for a new view, which must `release` it when it closes.

        A front end that has newly connected gets a new one, as VS Code knows no earlier widgets.
        """
        bundle = cls._current
        front_end_id = hosts.current().front_end
        if bundle is None or bundle.comm is None or bundle.front_end_id != front_end_id:
            previous = bundle
            bundle = cls._current = cls()
            if previous is not None:
                previous.close_if_unused()

        bundle.view_count += 1
        return bundle

    def release(self) -> None:
        """Record that a view no longer needs the bundle."""
        self.view_count -= 1
        self.close_if_unused()

    def close_if_unused(self) -> None:
        """Close the bundle if it has no views, and no new view would be given it."""
        if self.view_count == 0 and self is not self._current:
            self.close()
            self._forget_state()
