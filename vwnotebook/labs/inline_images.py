"""The moving of a Markdown cell's pictures into its text, since Colab shows no attachments."""

import base64
import mimetypes
import re
from pathlib import Path
from urllib.parse import unquote

from ..stripping import JsonObject

_IMAGE = re.compile(
    r"(?P<ticks>`+).*?(?P=ticks)"  # This passes over code, which may quote an image.
    r'|!\[(?P<alt>[^]]*)\]\((?P<address><[^>]+>|[^()\s]+)(?: +"[^"]*")?\)'
    r"""|(?P<tag><img\b[^>]*?\bsrc=["'])(?P<source>[^"']+)""",
    re.DOTALL,
)
_URL = re.compile(r"(?!attachment:)[A-Za-z][A-Za-z0-9+.-]+:|//")


def inline_images(text: str, attachments: JsonObject, folder: Path) -> str:
    """Return Markdown with data URLs for the pictures that are attached, or are files."""
    urls_by_address: dict[str, str] = {}

    def inline(match: re.Match[str]) -> str:
        address = (match["address"] or match["source"] or "").strip("<>")
        if not address or _URL.match(address):
            return match[0]
        url = _data_url(unquote(address), attachments, folder)
        if match["tag"]:
            return match["tag"] + url
        if "BEGIN " in text:  # The picture may be part of a solution, and must go with that.
            return f"![{match['alt']}]({url})"
        urls_by_address[address] = url
        return f"![{match['alt']}][{address}]"

    # The URLs go at the end where they can, so that the text can still be read and edited.
    inlined = _IMAGE.sub(inline, text)
    return inlined + "".join(f"\n\n[{address}]: {url}" for address, url in urls_by_address.items())


def _data_url(address: str, attachments: JsonObject, folder: Path) -> str:
    """Return the data URL of a picture that is attached to a cell, or is a file."""
    if attachment := attachments.get(address.removeprefix("attachment:")):
        media_type, lines = next(iter(attachment.items()))
        return f"data:{media_type};base64,{''.join(''.join(lines).split())}"

    media_type = mimetypes.guess_type(address)[0] or ""
    if not (media_type.startswith("image/") and (folder / address).is_file()):
        raise ValueError(f"shows {address}, but there is no such picture in {folder.resolve()}")
    return f"data:{media_type};base64,{base64.b64encode((folder / address).read_bytes()).decode()}"
