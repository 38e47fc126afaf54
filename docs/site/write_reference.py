"""Rewrite the API reference in docs/reference/api from the package's fields and docstrings.

python docs/site/write_reference.py
"""

import inspect
import re
import textwrap
from pathlib import Path

from public_names import (
    Docstring,
    Entry,
    attribute_docstrings,
    members,
    parse_docstring,
    public_bases,
)

import vwnotebook as vw

FOLDER = Path(__file__).resolve().parents[1] / "reference" / "api"
MAX_SIGNATURE_WIDTH = 88
INTRODUCTION = """# API

These pages have every public name of `import vwnotebook as vw`, and are written from the docstrings that Shift+Tab shows in a notebook.

A class also has all that its base class has. Where a signature ends in `**fields`, any attribute that can be assigned may be given by keyword. An object with fields also has `update`, `observe` and [the rest of traitlets](../conventions.md#fields), and a view has all that an ipywidgets widget has.

## Pages
"""
NAMES_BY_TITLE = {
    "Functions": """show render load save describe sliders interact to_html set_display cast_rays
        sample nodes read_obj register_loader from_trimesh to_trimesh to_pythreejs LoadError""",
    "Views": "View Viewer Figure Frame Interactive Explorer FrustumView ShaderEditor SoftwareView",
    "Nodes": """Node Group Scene Shape Copies Arrows Polyline Label Billboard Splats Camera Light
        Message""",
    "Geometry": "Mesh Box Sphere Cylinder Cone Plane Text Isosurface",
    "Materials": "Material PhysicalMaterial Texture Shader Fog",
    "Animation": "Track Animation Sequence Skin",
}
MODULES = "helpers", "shaders", "transforms", "pipeline", "labs"


def pages() -> dict[Path, str]:
    """Return the text of each page of the reference, by its path."""
    texts = {}
    index_lines = [INTRODUCTION]
    for title, names in NAMES_BY_TITLE.items():
        path = FOLDER / f"{title.lower()}.md"
        sections = [section(name, getattr(vw, name)) for name in names.split()]
        texts[path] = "\n\n".join([f"# API: {title.lower()}", *sections]) + "\n"
        listed_names = ", ".join(f"`{name}`" for name in names.split())
        index_lines.append(f"- [{title}]({path.name}): {listed_names}")

    for module_name in MODULES:
        module = getattr(vw, module_name)
        path = FOLDER / f"{module_name}.md"
        description = prose(parse_docstring(module).text)
        sections = [section(name, getattr(module, name)) for name in members(module)]
        texts[path] = "\n\n".join([f"# `vw.{module_name}`", description, *sections]) + "\n"
        index_lines.append(f"- [`vw.{module_name}`]({path.name}): {description.splitlines()[0]}")
    return texts | {FOLDER / "index.md": "\n".join(index_lines) + "\n"}


def section(name: str, value: object) -> str:
    """Return the section about a function or a class."""
    docstring = parse_docstring(value)
    blocks = [f"## `{name}`", signature(name, value), prose(docstring.text)]
    if inspect.isclass(value):
        return join(blocks + class_blocks(value, docstring))
    return join(blocks + call_blocks(docstring, docstring.entries("Parameters")))


def class_blocks(cls: type, docstring: Docstring) -> list[str]:
    """Return a class's parameters, attributes and methods, without those of its public bases."""
    bases = public_bases(cls)
    inherited = {name for base in bases for name in members(base)} - set(members(cls))
    methods = [name for name in members(cls) if inspect.isroutine(getattr(cls, name, None))]

    # A constructor's own parameter stays, though it may set a field of a base class.
    omitted = inherited - set(inspect.signature(cls.__init__).parameters)
    parameters = [entry for entry in docstring.entries("Parameters") if entry.name not in omitted]
    attributes = [entry for entry in docstring.entries("Attributes") if entry.name not in inherited]
    described = {entry.name for entry in parameters + attributes}
    attributes += [
        attribute_entry(cls, name) for name in members(cls) if name not in {*described, *methods}
    ]

    blocks = (
        [f"It is a kind of {link(bases[0].__name__)}, and takes that class's fields too."]
        if bases
        else []
    )
    blocks += [*call_blocks(docstring, parameters), table("attribute", attributes)]
    for name in methods:
        blocks += method_blocks(cls.__name__, name, getattr(cls, name))
    return blocks


def method_blocks(class_name: str, name: str, method: object) -> list[str]:
    docstring = parse_docstring(method)
    return [
        f"### `{class_name}.{name}`",
        signature(name, method),
        prose(docstring.text),
        *call_blocks(docstring, docstring.entries("Parameters")),
    ]


def call_blocks(docstring: Docstring, parameters: list[Entry]) -> list[str]:
    """Return a table of parameters, and a paragraph for each result and each error."""
    blocks = [table("parameter", parameters)]
    for heading in "Returns", "Yields", "Raises":
        for name, accepted_values, description in docstring.entries(heading):
            kind = f"`{name}`, {accepted_values}" if accepted_values else name
            blocks.append(escape(f"**{heading}** {kind}. {description}".strip()))
    return blocks


def attribute_entry(cls: type, name: str) -> Entry:
    """Return the entry of a property or of a dataclass's field."""
    text = attribute_docstrings(cls).get(name) or parse_docstring(getattr(cls, name, None)).text
    return Entry(name, "", " ".join(text.split()))


def signature(name: str, value: object) -> str:
    """Return a block of code that shows how to call a function or class, with no annotations."""
    # A named tuple has no `__init__`, and any other class's signature lists all its fields.
    has_constructor = inspect.isclass(value) and not issubclass(value, tuple)
    function = value.__init__ if has_constructor else value
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name != "self"
    ]
    text = name + str(inspect.Signature(parameters))
    text = re.sub(r"<(?:function )?([^ >]+)[^>]*>", r"\1", text)  # An address differs in each run.
    lines = textwrap.wrap(text, MAX_SIGNATURE_WIDTH, subsequent_indent="    ")
    return "\n".join(["```py", *lines, "```"])


def prose(text: str) -> str:
    """Return a docstring's paragraphs as Markdown, in which an indented one is an example."""
    paragraphs = re.split(r"\n\n+", text)
    return "\n\n".join(
        paragraph
        if paragraph.startswith("    ")
        else escape(re.sub(r"\n(?!- )\s*", " ", paragraph))
        for paragraph in paragraphs
    )


def table(kind: str, entries: list[Entry]) -> str:
    if not entries:
        return ""
    lines = [f"| {kind} | description |", "|---|---|"]
    for name, accepted_values, description in entries:
        text = f"*{accepted_values}.* {description}" if accepted_values else description
        lines.append(f"| `{name}` | " + escape(text).replace("|", "\\|") + " |")
    return "\n".join(lines)


def escape(text: str) -> str:
    """Keep Markdown from reading a "<" outside backticks as the start of a tag."""
    return re.sub(r"(`[^`]*`)|<(?=\w)", lambda match: match[1] or "&lt;", text)


def link(name: str) -> str:
    [title] = [title for title, names in NAMES_BY_TITLE.items() if name in names.split()]
    return f"[`{name}`]({title.lower()}.md#{name.lower()})"


def join(blocks: list[str]) -> str:
    return "\n\n".join(filter(None, blocks))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, text in pages().items():
        path.write_text(text, "utf-8")
