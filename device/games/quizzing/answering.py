"""The rules of one question for all. Phones answer first, and then those with none, in the open."""

from collections.abc import Generator, Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from device.engine.items import Item
from device.engine.state import MAX_SEATS, Player
from device.engine.steps import Together, groups
from device.games.quizzing.marking import closest, number_in
from device.games.quizzing.steps import NO_ANSWER, ByTheBox, Given, Verdict, WhoWasRight
from device.games.quizzing.wording import Entry, Numeric, in_english, number_of

P = TypeVar("P", bound=Player)
T = TypeVar("T")
Ticking = Generator[WhoWasRight, Any, T]
_IN_WORDS: dict[Given, Given] = {ByTheBox.PASS: "pass", ByTheBox.LATE: "late"}


def gather(round: Together[Given]) -> Generator[Together[Given], Any, dict[Any, Given]]:
    answers = yield from round.ask()
    return {player: _IN_WORDS.get(given, given) for player, given in answers.items()}


def with_the_last_below(entry: Entry, order: Sequence[int]) -> tuple[int, ...]:
    """Such as "All of the above"."""
    last, answers = entry.last if isinstance(entry, Item) else (), in_english(entry).answers
    return tuple(sorted(order, key=lambda n: answers[n] in last))


def sealed_among(answers: Mapping[P, Given]) -> dict[P, str]:
    """The answers that the box itself was given."""
    return {p: a for p, a in answers.items() if isinstance(a, str) and a not in NO_ANSWER}


def guesses_in(sealed: Mapping[P, str], entry: Numeric | Item) -> dict[P, Fraction]:
    has_decimals = number_of(entry).denominator > 1
    return {p: number_in(given, has_decimals) or Fraction() for p, given in sealed.items()}


def screenfuls(players: Sequence[P]) -> list[Sequence[P]]:
    """A question of ticks has an option for each way to tick, so it cannot take a whole room."""
    return [players[at : at + MAX_SEATS] for at in range(0, len(players), MAX_SEATS)]


def find_the_closest(
    entry: Numeric | Item, rivals: Sequence[P], sealed: Mapping[P, str], in_the_open: Sequence[P]
) -> Ticking[list[P]]:
    """The box measures what was typed, and is told whether any guess in the open was as near."""
    guesses = guesses_in(sealed, entry)
    winners = closest({p: guesses[p] for p in rivals if p in guesses}, number_of(entry))
    for challengers in screenfuls(in_the_open):
        holders = winners[: MAX_SEATS + 1 - len(challengers)]
        judged = [p for p in rivals if p in challengers or p in holders]
        to_beat = [(p, sealed[p]) for p in holders if p in sealed]
        ticked = yield from WhoWasRight(
            None, groups(judged), judged, entry, "", to_beat, True
        ).ask()
        # The holders are as near as each other, and win unless only somebody else is ticked.
        they_hold = not ticked or any(p in holders for p in ticked)
        winners = [p for p in rivals if p in ticked or (they_hold and p in winners)]
    return winners


def verdict_on(given: Given, is_right: bool, is_wrong: bool) -> Verdict:
    if is_right or is_wrong:
        return "right" if is_right else "wrong"
    return "late" if given == "late" else "pass"
