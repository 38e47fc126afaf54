"""A pytest plugin for Pyodide, which leaves out the tests that need what cannot be had there.

The wasm builds of Pillow and lxml are only on Pyodide's CDN. Their compiled modules are replaced
by ones that import, and that end a test as soon as it calls them, so no result rests on them.
"""

import sys
import types

import PIL
import pytest


class SkippingModule(types.ModuleType):
    """A stand-in for a compiled module. Calling any of its attributes skips the running test."""

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)

        def skip_test(*_args, **_options):
            pytest.skip(f"needs {self.__name__}", allow_module_level=True)

        # The attribute is an exception class, because it may be named in an `except`.
        return type(name, (Exception,), {"__new__": skip_test})


for name in "PIL._imaging", "PIL._imagingft", "lxml.etree":
    sys.modules[name] = SkippingModule(name)
sys.modules["PIL._imaging"].PILLOW_VERSION = PIL.__version__
