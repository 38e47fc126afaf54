"""The encoding of a caption for js/src/ui/captions.ts."""

from ...scene.graph.captions import Caption
from .protocol import State


def encode_caption(caption: Caption) -> State:
    """Return a caption as the browser's `Caption`."""
    return caption._asdict()
