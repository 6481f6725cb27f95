"""What an action on the owner's page may return. Anything else means only that it is done.

An action that raises Refused has its words shown beside the control.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from device.files.backups.contents import Contents


class Say(NamedTuple):
    """It is done, and the page says this. With a `place`, the page also goes there."""

    words: str
    place: tuple[str, ...] | None = None
    """Within the section."""


class Work(NamedTuple):
    """`job` runs in another thread, so it may not use the store. It may raise Refused.

    `then` is given its result on the loop's thread, and returns the next outcome. It runs even if
    the page has closed meanwhile.
    """

    job: Callable[[], Any]
    then: Callable[[Any], object] = lambda outcome: outcome


class Ask(NamedTuple):
    """A question over the page, with an action for each answer. The page adds Cancel."""

    question: str
    answers: Mapping[str, Callable[[], object]]


class Download(NamedTuple):
    """The browser saves this. `Contents` are read a piece at a time, in another thread."""

    name: str
    data: bytes | Contents


class Received(NamedTuple):
    """What an upload's action is given. The file lasts until that action's last outcome."""

    name: str
    """As the browser gave it, so it may hold anything. It is never to be used as a path."""
    path: Path
    """In a folder of its own."""
    size: int
