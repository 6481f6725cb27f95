"""Telling the box about real cards and dice."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from device.engine.dealer import WhatTotal, WhichCard
from device.engine.scenes import Choice, Choose, Number, Obvious, Outcome, Scene
from device.games.cards.card import MANA, Card
from device.games.cards.rules import pile
from device.games.cards.rules.odds import MOST_DICE
from device.games.cards.rules.questions import FlipFor, RealProp, RollFor
from device.games.cards.rules.state import Quest
from device.games.cards.screens import board, text
from device.games.cards.screens.lessons import LESSONS
from device.language import translated

# No side rolls more than eight dice, so a higher number would change nothing.
NUMBERS = range(MOST_DICE + 1)


def scene(quest: Quest, question: RealProp) -> Scene:
    return _roll(quest, question) if isinstance(question, WhatTotal) else _card(quest, question)


def _card(quest: Quest, question: WhichCard[FlipFor]) -> Scene:
    purpose, room = question.about.purpose, question.about.room
    title = text.FLIPS[purpose](name=(question.player or quest.current).name, room=room)
    lit = board.spotlight(room) if room else []
    lands = [Choice(text.KINDS[mana](), pile.land(mana), lights=lit) for mana in MANA]
    match purpose:
        case "character":
            return _numbers(quest, "creature", title)
        case "tile" | "spare tile":
            tiles = question.possible()
            return Choose(
                title,
                [Choice(translated(LESSONS[t].title), t, lights=lit) for t in tiles],
                text.WHAT_IS_IT(),
            )
        case "mana":
            return Choose(title, lands, text.WHAT_IS_IT(), start=2)
        case "room" | "extra" | "box":
            creature, instant, artifact = [
                Choice(
                    text.KINDS[kind](),
                    partial(_numbers, quest, kind, text.KINDS[kind]()),
                    lights=lit,
                )
                for kind in ("creature", "instant", "artifact")
            ]
            # In three columns the lands form a cross, so each is at most one arrow away.
            grid = [creature, lands[0], instant, *lands[1:4], artifact, lands[4]]
            return Choose(title, grid, text.WHAT_IS_IT(), start=4)
        case _:
            assert_never(purpose)


def _numbers(quest: Quest, kind: str, title: str) -> Number:
    usual = 2 if kind == "creature" else 1

    def card(attack: int, defence: int) -> Outcome:
        walker = Card(kind, attack, defence)
        if kind != "creature" or not quest.variant.flying:
            return walker.key
        flyer = walker._replace(flying=True)
        choices = [Choice(text.NO(), walker.key), Choice(text.YES(), flyer.key)]
        return lambda: Choose(text.DOES_IT_FLY(), choices)

    def second(attack: int) -> Callable[[], Scene]:
        return lambda: Number(title, NUMBERS, usual, text.SECOND_NUMBER(), partial(card, attack))

    return Number(title, NUMBERS, usual, text.FIRST_NUMBER(), second)


def _roll(quest: Quest, question: WhatTotal[RollFor]) -> Scene:
    hero, about, dice = question.player or quest.current, question.about, question.roll.dice
    if about.purpose == "first" and len(quest.seated) == 1:
        return Obvious(1)
    # A middling total, chosen so that pressing only A never ties or waits for ever.
    start = 7 * dice // 2 + (about.purpose != "defence")
    start = {"pit": 1, "first": max(4 - hero.id, 1)}.get(about.purpose, start)
    title = text.ROLL(name=hero.name, count=dice)
    return Number(title, question.options, start, _why(about))


def _why(about: RollFor) -> str:
    """After a tie or a 6 it says so, or the same question would seem to have come back."""
    if about.again and about.foe:
        return (text.TIED_FOR_THE_FOE if about.is_the_foes else text.TIED)(total=about.again)
    if about.again:
        return text.A_SIX()
    if about.caught:
        return text.CAUGHT_ROLL()
    why = text.FOR_THE_FOE if about.is_the_foes else text.ROLLS[about.purpose]
    return why(attempt=about.attempt)
