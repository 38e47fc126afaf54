"""Making the HTML of a cell or an output fit for a page that has no network."""

from collections import Counter
from collections.abc import Callable

from bs4 import BeautifulSoup, Tag

from .links import Attachments, Links, is_remote
from .sanitizing import EMBEDDING_TAGS, sanitize

_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]


class Fragments:
    """Cleans the pieces of one page, and learns from them what the page needs."""

    def __init__(self, links: Links, note: Callable[[str], None]) -> None:
        self.title = ""
        """The text of the first heading."""
        self.has_views = False
        self.has_formulas = False
        self._links = links
        self._note = note
        self._heading_counts: Counter[str] = Counter()

    def clean(self, markup: str, attachments: Attachments | None = None) -> str:
        """Return HTML with its pictures inside it, links that work, and nothing that runs."""
        soup = BeautifulSoup(f"<div>{markup}</div>", "html.parser")  # Bare text draws a warning.
        soup.div.unwrap()  # type: ignore[union-attr]
        for tag in soup.find_all(["img", "video", "audio", "source", *EMBEDDING_TAGS]):
            self._resolve_source(soup, tag, attachments or {})
        for link in soup.select("a[href]"):
            _set_or_remove(link, "href", self._links.link_url(str(link["href"])))
        for heading in soup.find_all(_HEADINGS):
            self._name_heading(heading)
        for scrolling in soup.select("pre, table, span.formula"):
            scrolling["tabindex"] = "0"  # The keyboard can then scroll one that is too wide.
        for checkbox in soup.select("input[type=checkbox]"):
            checkbox.replace_with("☑ " if checkbox.has_attr("checked") else "☐ ")

        if soup.select_one("script:not([data-vw-script])"):
            self._note("a script is left out, as pages run none but that of the views")
        for failure in soup.select("[data-vw-error]"):
            self._note(f"a view is only a picture: {failure['data-vw-error']}")
        self.has_views |= soup.select_one("[data-vw-state]") is not None
        self.has_formulas |= soup.find("math") is not None
        return sanitize(str(soup))  # This comes last, so that nothing can undo it.

    def _resolve_source(self, soup: BeautifulSoup, tag: Tag, attachments: Attachments) -> None:
        """Point an element at what the page may have. If that is elsewhere, link to it instead."""
        url = str(tag.get("src") or tag.get("data") or "")
        if not url:
            return
        label = str(tag.get("alt") or tag.get("title") or "")
        if is_remote(url) or tag.name in EMBEDDING_TAGS:
            self._note(f"{url[:200]} is a link, as pages load nothing from elsewhere")
            link = soup.new_tag("a", href=url)
            link.string = label or (url if is_remote(url) else "Open the embedded page")
            player = tag.find_parent(["video", "audio"])
            is_in_link = tag.find_parent("a") is not None
            if player is not None:
                player.insert_after(link)
            if player is not None or is_in_link:
                tag.replace_with(label or url)
            else:
                tag.replace_with(link)
        elif tag.name != "img":
            _set_or_remove(tag, "src", self._links.link_url(url))
        elif image_url := self._links.image_url(url, attachments):
            tag.attrs |= {"src": image_url, "alt": label}
        else:
            tag.replace_with(f"[{label or 'A picture is missing.'}]")

    def _name_heading(self, heading: Tag) -> None:
        """Give a heading the id that Jupyter does, so that a notebook's links to it still work."""
        text = " ".join(heading.get_text().split())
        self.title = self.title or text
        name = text.replace(" ", "-")
        self._heading_counts[name] += 1
        count = self._heading_counts[name]
        if name and not heading.has_attr("id"):
            heading["id"] = name if count == 1 else f"{name}-{count}"


def _set_or_remove(tag: Tag, attribute: str, value: str | None) -> None:
    if value is None:
        del tag[attribute]
    else:
        tag[attribute] = value
