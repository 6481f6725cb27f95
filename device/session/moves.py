"""What a client can send to a session."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from device.engine.answers import quoted
from device.engine.messages import Message
from device.engine.scenes import (
    Aside,
    Choose,
    Number,
    Outcome,
    Quickfire,
    Scene,
    Spell,
    Squares,
    Ticks,
)
from device.errors import Refused

ON_A = "a"
"""Picks what A does in a Quickfire."""
Path = Sequence[int | str]
"""The picks that lead from a question's first scene to a further one."""


class Move(Enum):
    """An answer that needs no more than its name."""

    GO_ON = "has read the page, hurries the bot, starts the clock, or passes the token on"
    PASS_BACK = "returns a relay's token"
    UNDO = "takes back the last thing that a person did, unless that would be a peek"
    PEEK = "takes it back even so"


class Picks(NamedTuple):
    """One pick for each scene on the way to an answer: a choice's index, a number or a text.

    Ticks are a number too, with one bit for each player.
    """

    path: Path


class Spelt(NamedTuple):
    """An answer as the referee spells it."""

    value: object


class Called(NamedTuple):
    """An act, such as joining."""

    act: object
    name: object
    bot: bool = False


Answer = Move | Picks | Spelt | Called


class Stale(Refused):
    """The match has moved on since the view that this answer was meant for."""

    def __init__(self) -> None:
        super().__init__("that answer was meant for an earlier page")


def follow(scene: Scene, path: Path) -> Outcome:
    """Where the picks lead: to an answer, an `Aside`, or a function that gives a further scene."""
    outcome: Outcome = lambda: scene  # noqa: E731
    for pick in path:
        if not leads_further(outcome):
            raise Refused(f"there is nothing left to pick with {quoted(pick)}")
        outcome = _outcome_of(outcome(), pick)  # type: ignore[operator]
    return outcome


def leads_further(outcome: Outcome) -> bool:
    return callable(outcome) and not isinstance(outcome, str)


def is_an_answer(outcome: Outcome) -> bool:
    """As against a further scene or an `Aside`."""
    return not (leads_further(outcome) or isinstance(outcome, Aside))


def starting_on(scene: Squares, answer: object, spell: Callable[[Outcome], object]) -> Squares:
    """With its cursor on the spot that gives this answer, if one does."""
    for n, spot in enumerate(scene.spots):
        if is_an_answer(spot.then) and spell(spot.then) == answer:
            return scene._replace(start=n)
    return scene


def _outcome_of(scene: Scene, pick: int | str) -> Outcome:
    match scene, pick:
        case _, bool():
            pass
        case Choose(choices=entries) | Squares(spots=entries) | Quickfire(choices=entries), int(n):
            if 0 <= n < len(entries):
                return entries[n].then
        case Quickfire(on_a=outcome), str() if pick == ON_A:
            return outcome
        case Number(values=values, then=then), int(number) if number in values:
            return then(number) if then else number
        case Spell(longest=longest), str(typed) if len(typed) <= longest:
            return typed
        case Spell(instead=entries), int(n) if 0 <= n < len(entries):
            return entries[n].then
        case Ticks(players=players, least=least), int(bits):
            if 0 <= bits < 2 ** len(players) and bits.bit_count() >= least:
                return tuple(player for n, player in enumerate(players) if bits >> n & 1)
        case Message(), 0:
            return None
    raise Refused(f"{quoted(pick)} is not one of the choices")
