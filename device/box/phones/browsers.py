"""What the box keeps in memory of each phone's or TV's open page."""

from dataclasses import dataclass, field
from typing import Any

from device.box.phones.draft import Draft
from device.box.phones.table import Browsing

LONGEST_TEXT = 256
"""Whatever a browser sends is cut to this."""


@dataclass
class Shown:
    """The page that one viewer has. Two tabs of one phone share it."""

    browsing: Browsing = field(default_factory=Browsing)
    draft: Draft | None = None
    number: int = 0
    last_tap: str | None = None
    """The id of the latest that counted."""


@dataclass
class Client:
    """One open page."""

    address: str
    is_tv: bool
    language: str
    key: str = ""
    """Of its token, if it has a good one."""
    knows_the_code: bool = False
    is_claiming: bool = False
    sent: object = None
    words_in: object = None
    more: dict[str, Any] = field(default_factory=dict)
    """What goes out with its next page."""
