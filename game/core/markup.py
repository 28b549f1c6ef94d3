"""HTML and SVG in which text stays text: whatever is not an element is escaped."""

from base64 import b64encode
from html import escape

EMPTY = frozenset({"img", "meta"})  # elements that have no end tag


class Markup(str):
    """Already escaped."""


def tag(element: str, *children: object, **attributes: object) -> Markup:
    """
    >>> print(tag("p", "<Sam> & ", tag("b", "Frodo"), None, class_='a"b', aria_label=0.125))
    <p class="a&quot;b" aria-label="0.125">&lt;Sam&gt; &amp; <b>Frodo</b></p>
    """
    said = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{_escaped(value)}"'
        for name, value in attributes.items()
    )
    if element in EMPTY:
        return Markup(f"<{element}{said}>")
    inside = "".join(_escaped(child) for child in children if child is not None)
    return Markup(f"<{element}{said}>{inside}</{element}>")


def data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def _escaped(value: object) -> str:
    if isinstance(value, Markup):
        return value
    return escape(f"{round(value, 3):g}" if isinstance(value, float) else str(value))
