"""Holds all that is hidden and throws the dice, or asks the table when those are real."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from device.engine.luck import Luck
from device.engine.steps import (
    Ask,
    Chance,
    Facts,
    Flip,
    Happening,
    Hide,
    Lay,
    Pick,
    Question,
    Reshuffle,
    Reveal,
    Roll,
    Shuffle,
    T,
    Value,
)

REAL: dict[str, tuple[str, ...]] = {
    "box": (),
    "table": ("cards", "dice"),
    "table-cards": ("cards",),
    "table-dice": ("dice",),
}
"""For each kind of chance, what lies on the table instead of in the box."""

Dealing = Generator[Question[Any] | Happening, Any, Any]


def chance_with(real: Iterable[str]) -> str:
    """The kind of chance in which just these lie on the table."""
    return {frozenset(props): kind for kind, props in REAL.items()}[frozenset(real)]


class Rolled(Happening, Generic[T]):
    """Dice fell. Real dice have no `faces`, since the box is told only their total."""

    kind = "dice"
    roll: Roll
    about: T
    faces: Sequence[int]
    total: int

    def facts(self) -> Facts:
        return {**_roll_facts(self.roll), "faces": self.faces, "total": self.total}


class WhatTotal(Question[int], Generic[T]):
    """What did the real dice show?"""

    id, chance = "roll", True
    options: Sequence[int]
    roll: Roll
    about: T

    def facts(self) -> Facts:
        return _roll_facts(self.roll)


class WhichCard(Question[Any], Generic[T]):
    """What is on the real card? The options are what our own deck would still hold."""

    chance = True
    flip: Flip
    about: T
    in_the_deck: Sequence[str] = ()
    """The options again, in the deck's own order and not the commonest first."""

    def facts(self) -> Facts:
        return {**self.flip.facts, "place": self.flip.place}

    def possible(self) -> Sequence[Any]:
        return self.flip.kinds or self.options or ()

    def as_ask(self) -> Ask:
        left = ", ".join(self.in_the_deck)
        return Ask(
            self.flip.id,
            self.player,
            self.options,
            self.facts(),
            check=self.flip.check,
            why_not=lambda _: f"the deck holds no such card now, only {left}",
            chance=True,
        )


def _roll_facts(roll: Roll) -> Facts:
    return {**roll.facts, "for": roll.purpose, "dice": roll.dice}


@dataclass
class Deck:
    """Cards that nobody has seen: a pile, and those laid out face down."""

    pile: list[str]
    """With real cards: every card not yet seen, in no particular order."""
    places: dict[str, str] = field(default_factory=dict)


class Dealer:
    """Serves the requests to chance of one match."""

    def __init__(
        self, seed: int, chance: str, decks: dict[str, Deck], secrets: dict[int, list[Value]]
    ) -> None:
        self.decks = decks
        self.secrets = secrets
        """By player id."""
        self.has_hidden = False
        """Whether this step gave anybody a new secret."""
        self.outcomes: list[list[Any]] = []
        """What chance has decided in this step."""
        self.revealed = False
        """Whether the table gets to see any of that."""
        self._seed = seed
        self._real = REAL[chance]
        self._moment = ""
        self._uses: Counter[str] = Counter()

    def begin(self, moment: str) -> None:
        """Start a turn, or an act between turns."""
        self._moment = moment
        self._uses.clear()

    def begin_step(self) -> None:
        self.outcomes, self.revealed, self.has_hidden = [], False, False

    def serve(self, request: Chance) -> Dealing:
        if isinstance(request, Roll):
            return (yield from self._roll(request))
        if isinstance(request, Pick):
            picked = self._luck(request.purpose).choice(request.among)
            self._note(request.purpose, picked, seen=not request.unseen)
            return picked
        if isinstance(request, Hide):
            self.secrets[request.player.id], self.has_hidden = list(request.things), True
            return None
        if isinstance(request, Reveal):
            self._note("secret", request.player.id)
            return self.secrets.pop(request.player.id, [])
        if "cards" in self._real:
            return (yield from self._real_cards(request))
        return self._own_cards(request)

    def _note(self, purpose: str, outcome: object, seen: bool = True) -> None:
        self.outcomes.append([purpose, outcome])
        self.revealed |= seen

    def _luck(self, purpose: str) -> Luck:
        self._uses[purpose] += 1
        return Luck(self._seed, self._moment, purpose, self._uses[purpose])

    def _roll(self, roll: Roll) -> Dealing:
        if "dice" in self._real:
            faces: list[int] = []
            totals = range(roll.dice, 6 * roll.dice + 1)
            total = yield WhatTotal(roll.player, totals, roll, roll.about)
        else:
            faces = self._luck(roll.purpose).dice(roll.dice)
            total = sum(faces)
            self._note(roll.purpose, faces)
        yield Rolled(roll.player, roll, roll.about, faces, total)
        return total

    def _own_cards(self, request: Shuffle | Reshuffle | Lay | Flip) -> str | bool | None:
        if isinstance(request, Shuffle):
            self.decks[request.deck] = self._lay_out(request)
            return None
        deck = self.decks[request.deck]
        if isinstance(request, Reshuffle):
            deck.pile = self._luck(request.deck).shuffled([*deck.pile, *request.cards])
            return None
        if isinstance(request, Lay):
            top = _take(deck.pile, None)
            if top:
                deck.places[request.place] = top
            return top is not None
        if request.place is None:
            card = _take(deck.pile, request.only)
        else:
            card = deck.places.pop(request.place, None)
        self._note(request.id, card)
        return card

    def _lay_out(self, shuffle: Shuffle) -> Deck:
        """A card that must be laid out but fell into the pile swaps with one that need not be."""
        cards = self._luck(shuffle.deck).shuffled(shuffle.cards)
        laid, pile = cards[: len(shuffle.onto)], cards[len(shuffle.onto) :]
        missing = (Counter(shuffle.including) - Counter(laid)) & Counter(pile)
        if missing:
            spare = Counter(laid) - Counter(shuffle.including)
            swaps = self._luck(shuffle.deck).shuffled(list(spare.elements()))
            for wanted, unwanted in zip(missing.elements(), swaps, strict=False):
                laid[laid.index(unwanted)], pile[pile.index(wanted)] = wanted, unwanted
            laid = self._luck(shuffle.deck).shuffled(laid)
        return Deck(pile, dict(zip(shuffle.onto, laid, strict=False)))

    def _real_cards(self, request: Shuffle | Reshuffle | Lay | Flip) -> Dealing:
        if isinstance(request, Shuffle):
            self.decks[request.deck] = Deck(list(request.cards))
            return None
        unseen = self.decks[request.deck].pile
        if isinstance(request, Reshuffle):
            unseen.extend(request.cards)
            return None
        if isinstance(request, Lay):
            return True
        if request.check:
            return (yield WhichCard(request.player, None, request, request.about))
        left = Counter(filter(request.only, unseen))
        if not left:
            return None
        options = [card for card, _ in left.most_common()]
        card = yield WhichCard(request.player, options, request, request.about, list(left))
        if card in unseen:
            # From the end, so that equally common cards keep their order in the question.
            del unseen[len(unseen) - 1 - unseen[::-1].index(card)]
        return card


def _take(pile: list[str], only: Callable[[str], bool] | None) -> str | None:
    card = next(filter(only, pile), None)
    if card is not None:
        pile.remove(card)
    return card
