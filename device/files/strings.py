"""People's text: what may be shown of it, and which spellings are the same."""

import re
import unicodedata

LONGEST_IN_A_MESSAGE = 40

# What Unicode's own decomposition leaves apart.
_SAME = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "꞉": ":", "®": ""}
    | dict.fromkeys("‘’‚‛ʼ´`′", "'")
    | dict.fromkeys("“”„«»″", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
)
_TAGS = "a|b|i|u|p|em|strong|span|div|font|small|big|sub|sup|code|li|ul|ol"
_CLOSING_TAG = re.compile(rf"</({_TAGS})>", re.IGNORECASE)
# A question may well ask what <b> or <br> means, so only a pair is markup, or a break in a text.
_BREAK = re.compile(r"(?<=[^\s\"'])<br ?/?>|<br ?/?>(?=\w)", re.IGNORECASE)
_BOLD = re.compile(r"(?<![\w*])\*\*(\w[^*]*)\*\*(?![\w*])")
_ENTITY = re.compile(r"&(amp;)?#?\w{1,30};")
_IN_PLACE_OF = {"<sup": "^", "</p": " ", "</div": " ", "</li": " "}


def as_text(cell: str) -> str:
    """HTML as the text that it shows. Most cells have none, and come back at once."""
    if "<" in cell:
        closed = "|".join({tag.lower() for tag in _CLOSING_TAG.findall(cell)})
        tags = rf"(?i)(</?(?:{closed or '$^'}))(?: [^<>]*)?>"
        shown = re.sub(tags, lambda tag: _IN_PLACE_OF.get(tag[1].lower(), ""), cell)
        cell = printable(_BREAK.sub(" ", shown)) or cell
    if "&" in cell:
        from html import unescape

        cell = _ENTITY.sub(lambda entity: printable(unescape(unescape(entity[0]))) or " ", cell)
    return _BOLD.sub(r"\1", cell).strip() if "**" in cell else cell.strip()


def without_controls(text: str) -> str:
    """Line breaks and spaces of any kind stay."""
    if text.isprintable():
        return text
    return "".join(char for char in text if char.isprintable() or char.isspace())


def printable(text: str) -> str:
    """One line with single spaces, and nothing that a terminal would obey."""
    return unicodedata.normalize("NFC", " ".join(without_controls(text).split()))


def simplified(text: str) -> str:
    """Without case, accents, curly quotes or ligatures.

    Punctuation stays, because it is all that tells some names apart.
    """
    if text.isascii():
        return " ".join(text.lower().replace("`", "'").split())
    parts = unicodedata.normalize("NFKD", text.casefold().translate(_SAME))
    return " ".join("".join(char for char in parts if not unicodedata.combining(char)).split())


def letters(heading: str) -> str:
    """All that counts in a heading. The # tells "Question #" from "Question"."""
    return re.sub(r"[^\w#]|_", "", simplified(heading)).lstrip("#") or "#" * ("#" in heading)


def excerpt(text: str, longest: int = LONGEST_IN_A_MESSAGE) -> str:
    """As much of somebody's text as belongs in a message."""
    text = printable(text)
    return text if len(text) <= longest else text[: longest - 3] + "..."
