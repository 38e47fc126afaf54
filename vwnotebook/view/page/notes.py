"""What a page tells its reader about a view. That reader may have no notebook."""

import re

from ...animation.track import long_turn_note
from ..descriptions import join_words
from ..input_dispatcher import InputDispatcher
from ..wire.scene import SceneWire

_QUOTED_PATH = re.compile(
    r"""
    (?<!\w) (?P<quote>['"])            # an opening quote, and not an apostrophe in a word
    (?:(?!(?P=quote)).)* [\\/]         # the folders, up to the last separator
    (?: (?P<file>[^\\/]*?\.\w+)        # a file's name, which has an extension
      | [^\\/]*? )                     # or else one more folder
    (?P=quote)
    """,
    re.VERBOSE,
)


def scene_notes(wire: SceneWire) -> list[str]:
    """Return the notes that a page shows under the picture.

    A page may be published, so folders are cut from paths, and warnings about the rotation tracks
    of hidden nodes are left out.
    """
    draw_list = wire.draw_list
    notes_on_hidden_nodes = {
        long_turn_note(track)
        for animation in draw_list.animations
        for track in animation.tracks
        if not draw_list.follows(track.target)
    }
    notes = [note for note in wire.notes if note not in notes_on_hidden_nodes]
    notes += [needs_python(f"Moving {track_name}") for track_name in wire.motion.kernel_track_names]
    return [remove_folders(note) for note in notes]


def handler_notes(dispatcher: InputDispatcher) -> tuple[str, ...]:
    """Return the notes that say what a view's handlers would do, if the page could run them."""
    handlers_by_input = {
        "keys": dispatcher.key_bindings,
        "clicks": dispatcher.pointer_handlers["click"],
        "hovering": dispatcher.pointer_handlers["hover"],
        "dragging": dispatcher.pointer_handlers["drag"],
    }
    inputs = [name for name, handlers in handlers_by_input.items() if handlers]
    notes = []
    if inputs:
        notes.append(needs_python(f"This view's own response to {join_words(inputs)}"))
    if dispatcher.frame_handlers:
        notes.append(needs_python("This view's programmed motion"))
    return tuple(notes)


def needs_python(subject: str) -> str:
    """Return the sentence that says that something does not work in a page."""
    return f"{subject} needs Python, which this page does not run."


def remove_folders(note: str) -> str:
    """Cut each path that a note quotes down to its file's name, since folders can name people."""
    return _QUOTED_PATH.sub(r"\g<quote>…\g<file>\g<quote>", note)
