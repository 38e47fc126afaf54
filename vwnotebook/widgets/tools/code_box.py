"""The text box of a ShaderEditor. js/src/parts/code.ts is the browser's side."""

import hashlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import traitlets

from ...view.page import Control, PageBuilder
from ...view.page.builder import column, note
from ...view.page.notes import needs_python
from ...view.protocol import Report, State
from ..sync.publisher import HtmlWidget
from .autosave import Autosave

# These environment variables tell apart the users and servers behind one web address.
_IDENTITY_VARIABLES = "JUPYTERHUB_USER", "JUPYTERHUB_SERVER_NAME", "NB_PREFIX", "USER", "USERNAME"
_STORAGE_KEY_DIGITS = 16


class _SaveStatus(NamedTuple):
    """What the footer says about the text."""

    state: str
    """One of "saved", "unsaved" and "unedited"."""
    note: str
    is_warning: bool = False


class CodeBox(HtmlWidget):
    """A text box with line numbers, over a footer that says whether its text is saved.

    Assigning `value` does what typing does: it saves the text, and passes it to `on_edit`.
    """

    value = traitlets.Unicode().tag(sync=True)
    # The browser's latest edit has the new "text", the "base" text that it was typed over, and the
    # texts that it "replaced" whole. "author" names the browser's box, and "serial" counts edits.
    _edit = traitlets.Dict().tag(sync=True, echo_update=False)
    _receipt = traitlets.Dict().tag(sync=True)  # which edit was last handled, and if it was saved
    _footer = traitlets.Dict().tag(sync=True)  # the save status, and a menu of other saved texts

    def __init__(
        self, autosave: Autosave, label: str, rows: int, on_edit: Callable[[str], None]
    ) -> None:
        self.original = autosave.starting_code
        """The starting code, which the footer's "Start again" puts back."""
        self._autosave = autosave
        self._on_edit = on_edit
        self._text = autosave.text  # It differs from `value` only while an assignment is handled.
        self._author: str | None = None  # the box in a browser that the text came from
        self._save_error = ""

        file = {
            "storageKey": _storage_key(autosave.path),
            "name": autosave.path.name,
            "formerName": autosave.former_name,
        }
        self._publish({"_label": label, "_lines": rows, "_original": self.original, "_file": file})
        super().__init__(kind="code", value=autosave.text, _footer=self._footer_state())

    def _describe_for_page_(self, page: PageBuilder) -> Control:
        """Return the code alone. The footer would name files."""
        listing = {"kind": "code", "value": self.value, "description": self._published["_label"]}
        return column(listing, note(needs_python("Editing this code")))

    def show_code(self, text: str) -> None:
        """Show code that the shader was given elsewhere, without saving it."""
        if text == self._text:
            return

        self._text = text
        self._author = None
        self._save_error = ""
        footer = self._footer_state()
        with self.hold_sync():
            self.value = text
            self._footer = footer

    def close(self) -> None:
        """Take the box off the page. Its file stays."""
        if self.comm is not None:
            self._autosave.close()
        super().close()

    @traitlets.observe("value")
    def _on_value_assigned(self, change: traitlets.Bunch) -> None:
        if change.new != self._text:
            self._author = None
            self._accept_text(change.new)

    @traitlets.observe("_edit")
    def _on_typing(self, change: traitlets.Bunch) -> None:
        edit = change.new
        texts_to_back_up = list(edit["replaced"])
        was_edited_elsewhere = edit["author"] != self._author and edit["base"] != self._text
        if was_edited_elsewhere:  # Someone has typed in another window meanwhile.
            texts_to_back_up.append(self._autosave.text)

        self._author = edit["author"]
        receipt = {"author": edit["author"], "serial": edit["serial"]}
        self._accept_text(edit["text"], texts_to_back_up, receipt)

    def _on_event(self, event: Report, buffers: list[memoryview]) -> None:
        if event["type"] == "refresh":
            self._footer = self._footer_state()
        elif event["type"] == "open":
            self._open_other_file(event["name"])

    def _open_other_file(self, name: str) -> None:
        """Replace the text with that of a file from the footer's menu."""
        try:
            text = self._autosave.read_other_file(name)
        except OSError as error:
            self._footer = self._footer_state(f"That text cannot be opened: {error}.")
        else:
            self._author = None
            self._accept_text(text, [self._autosave.text, self._text])

    def _accept_text(
        self, text: str, texts_to_back_up: Iterable[str] = (), receipt: State | None = None
    ) -> None:
        """Save a new text, tell the browser how that went, and then pass it to `on_edit`."""
        autosave = self._autosave
        replaces_assigned_code = self._text != autosave.text and not self._save_error
        if replaces_assigned_code:
            texts_to_back_up = [*texts_to_back_up, autosave.text]
        was_changed_outside = autosave.was_changed_outside and autosave.path.is_file()

        self._text = text
        self._save_error = ""
        warning = ""
        try:
            backups = autosave.save(text, texts_to_back_up)
        except OSError as error:
            self._save_error = f"Edits cannot be saved, so copy them into a cell: {error}"
        else:
            if was_changed_outside:
                warning = (
                    "The file had been changed outside this editor. "
                    f"That text is now in {backups[-1].name}."
                )

        footer = self._footer_state(warning)
        with self.hold_sync():
            self.value = text
            self._footer = footer
            if receipt:
                self._receipt = receipt | {"saved": not self._save_error}
        self._on_edit(text)

    def _footer_state(self, warning: str = "") -> State:
        """Return the value of `_footer`. A `warning` takes the place of the usual note."""
        other_files = self._autosave.other_files()
        status = self._save_status(has_other_files=bool(other_files))
        if warning:
            status = _SaveStatus(status.state, warning, is_warning=True)

        return {
            "state": status.state,
            "note": status.note,
            "isWarning": status.is_warning,
            "others": [{"name": name, "time": time} for name, time in other_files.items()],
        }

    def _save_status(self, has_other_files: bool) -> _SaveStatus:
        autosave = self._autosave
        if self._save_error:
            return _SaveStatus("unsaved", self._save_error, is_warning=True)

        if self._text != autosave.text:
            note = "This code was assigned in Python."
            if autosave.saved_path:
                note += f" What you typed before is in {autosave.saved_path.name}."
            return _SaveStatus("unsaved", note)

        if autosave.was_changed_outside:
            note = f"{autosave.path.name} has been changed outside this editor, or removed."
            return _SaveStatus("unsaved", note, is_warning=True)

        if autosave.saved_path:
            note = (
                f"Your edits are in {autosave.saved_path.name}. "
                "Keep it, and hand it in, with the notebook."
            )
            return _SaveStatus("saved", note)

        if has_other_files:
            note = (
                "Nothing is saved for this cell and this starting code. "
                "The menu has other saved text."
            )
            return _SaveStatus("unedited", note, is_warning=True)
        return _SaveStatus("unedited", "What you type is saved in a file beside the notebook.")


def _storage_key(path: Path) -> str:
    """Return the key under which a browser stores unsaved text.

    It differs by user, server, folder and shader stage.
    """
    identity = [os.environ.get(name, "") for name in _IDENTITY_VARIABLES]
    digest = hashlib.sha256(ascii([*identity, str(path.parent)]).encode()).hexdigest()
    return digest[:_STORAGE_KEY_DIGITS] + path.suffix
