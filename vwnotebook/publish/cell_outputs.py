"""A cell's outputs as HTML."""

import html
from collections.abc import Callable, Mapping
from typing import Any

from nbconvert.filters import ansi2html, strip_ansi

from .formulas import Formulas
from .links import data_url
from .markdown import markdown_html
from .private_paths import PrivatePaths

_Json = Mapping[str, Any]

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
_IMAGE_TYPES = "image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp"
_MODEL_PREFIX = "IPY_MODEL_"


class CellOutputs:
    """Chooses the best form of each output of one notebook that needs no script."""

    def __init__(
        self,
        notebook_metadata: _Json,
        formulas: Formulas,
        paths: PrivatePaths,
        note: Callable[[str], None],
    ) -> None:
        self._models = notebook_metadata.get("widgets", {}).get(_WIDGET_STATE, {}).get("state", {})
        self._formulas = formulas
        self._paths = paths
        self._note = note

    def to_html(self, output: _Json) -> str:
        """Return an output as HTML, which has yet to be sanitised."""
        if output["output_type"] == "error":  # Its traceback has paths, and code of other cells.
            message = strip_ansi(f"{output['ename']}: {output['evalue']}")
            return _preformatted(self._paths.cut_all(message), "error")
        if output["output_type"] != "stream":
            return self._bundle_html(output["data"], output.get("metadata", {}))
        if output["name"] == "stderr":
            return _preformatted(self._paths.cut_all(output["text"]), "stderr")
        return _preformatted(self._paths.cut_known(output["text"]))

    def _bundle_html(self, data: _Json, metadata: _Json) -> str:
        if _WIDGET_VIEW in data:
            return self._widget_html(data[_WIDGET_VIEW].get("model_id", ""))

        image_type = next((name for name in _IMAGE_TYPES if name in data), None)
        markup = data.get("text/html", "")
        needs_script = "<script" in markup and "data-vw-script" not in markup
        if markup and not (needs_script and image_type):
            return self._paths.cut_known(markup)
        if "text/markdown" in data:
            return markdown_html(self._paths.cut_known(data["text/markdown"]), self._formulas)
        if "text/latex" in data:
            return self._latex_html(data["text/latex"])
        if image_type:
            return _image_html(image_type, data[image_type], metadata)
        if "application/javascript" in data:
            return "<script></script>"  # `Fragments` removes this, with its note.
        return _preformatted(self._paths.cut_known(data.get("text/plain", "")))

    def _latex_html(self, text: str) -> str:
        markup = self._formulas.convert_in_text(text)
        return f'<span class="formula">{markup}</span>' if text.startswith("$\\") else markup

    def _state_of(self, model_id: str) -> _Json:
        state: _Json = self._models.get(model_id.removeprefix(_MODEL_PREFIX), {}).get("state", {})
        return state

    def _widget_html(self, model_id: str) -> str:
        """Return what can be shown of a widget that is not ours: its text and captured outputs."""
        state = self._state_of(model_id)
        layout = self._state_of(state.get("layout", ""))
        is_hidden = layout.get("display") == "none" or layout.get("visibility") == "hidden"
        if not state or is_hidden:  # One that has been closed has no state.
            return ""

        model_name = state.get("_model_name", "")
        if model_name == "StackModel":
            index = state.get("selected_index")
            return "" if index is None else self._widget_html(state["children"][index])
        if "children" in state:
            return "".join(map(self._widget_html, state["children"]))
        if model_name == "OutputModel":
            return "".join(map(self.to_html, state.get("outputs", ())))
        if model_name in ("HTMLModel", "HTMLMathModel"):
            return f"<div>{self._paths.cut_known(state.get('value', ''))}</div>"
        if model_name == "LabelModel":
            return f"<p>{html.escape(self._paths.cut_known(state.get('value', '')))}</p>"
        if model_name.endswith("ProgressModel"):
            return ""

        self._note(f"a widget ({model_name.removesuffix('Model')}) needs a kernel, and is left out")
        label = state.get("description")
        subject = f"The control “{html.escape(label)}”" if label else "What is shown here"
        return f'<p class="notice">{subject} works only in the notebook itself.</p>'


def _preformatted(text: str, css_class: str = "") -> str:
    """Return text as a block, in the colours of its terminal codes."""
    text = text.rstrip("\n")
    return f'<pre class="{css_class}"><samp>{ansi2html(text)}</samp></pre>' if text else ""


def _image_html(mime_type: str, content: str, metadata: _Json) -> str:
    """Return a picture. An SVG file is one too, since no script runs in an image."""
    if mime_type == "image/svg+xml":
        url = data_url(mime_type, content.encode(errors="replace"))
    else:
        url = f"data:{mime_type};base64,{''.join(content.split())}"
    options = {"alt": "The picture that this code makes", **metadata, **metadata.get(mime_type, {})}
    attributes = {"src": url} | {name: options.get(name) for name in ("alt", "width", "height")}
    pairs = [f'{name}="{html.escape(str(value))}"' for name, value in attributes.items() if value]
    return f"<img {' '.join(pairs)}>"
