"""Faults in an owner's files, in words for the journal, which the box can never wipe.

Any line of any file may be the Wi-Fi's password, saved in the wrong place. The box's screen, the
owner's page and the commands that check a file still quote it, since they keep nothing.
"""

import traceback

from device.language import Filled, Phrase

SHORTEST_PASSWORD = 8
_OUR_FIELDS = {
    *("choices", "example", "nearest", "section", "where", "wanted", "found", "file"),
    *("key", "keys", "switch", "one", "other"),
}
"""These hold the box's own words, or the name of a file."""


def unquoted(words: str) -> str:
    """With dots for whatever is long enough to be a password, and is not known to be ours."""
    if isinstance(words, Filled) and isinstance(words.phrase, Phrase):
        fields = words.fields.items()
        return Filled(words.phrase, {name: _field(name, value) for name, value in fields})
    is_short = len(words.encode(errors="replace").strip(b'"')) < SHORTEST_PASSWORD
    return words if is_short or isinstance(words, Phrase) else "..."


def _field(name: str, value: object) -> object:
    is_a_limit = isinstance(value, int) and name in ("count", "most", "low", "high")
    if is_a_limit or name in _OUR_FIELDS:
        return value
    return unquoted(value if isinstance(value, str) else str(value))


def where_it_failed(bug: BaseException) -> str:
    """Its traceback and its kind. Its message often repeats what was being read."""
    frames = "".join(traceback.format_tb(bug.__traceback__))
    return f"Traceback (most recent call last):\n{frames}{type(bug).__name__}"
