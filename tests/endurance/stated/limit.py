"""A limit in the manual: how to make an input of any size, and who reads it."""

from collections.abc import Callable
from typing import NamedTuple

from device.errors import Refused
from device.updates.progress import Failed
from tests.support.packs import put

MB = 1_000_000


class Limit(NamedTuple):
    """`read` returns any complaint. Past `most` by `step`, that must hold the `cause`.

    The step is larger where the box counts in pieces, and so takes a little more than it promises.
    """

    name: str
    most: int
    write: Callable
    read: Callable
    cause: str
    step: int = 1


def file(name, make):
    return lambda folder, size: put(folder, name, make(size))


def files(make):
    return lambda folder, size: [put(folder, *each) for each in make(size).items()]


def refusal_of(read):
    def complaint(folder):
        try:
            read(folder)
        except (Refused, Failed) as refusal:
            return str(refusal)
        return ""

    return complaint


def padded(head, size, line=9000, filler=" "):
    """With blank lines, to exactly so many bytes."""
    return (head + (filler * (line - 1) + "\n") * (size // line + 1))[:size]
