"""Tally's screens and lights."""

from collections.abc import Sequence

from device.engine.measure import Measure
from device.engine.scenes import (
    SEAT_COLOURS,
    Beat,
    Choice,
    Choose,
    Light,
    Number,
    Scene,
    Score,
    Spot,
    Squares,
    Throw,
    block,
)
from device.engine.steps import Ask, Event
from device.games.tally import words
from device.games.tally.rules import MOST_DICE, MOST_DRINKS, Tally

# Spots with no cells have no cursor on the matrix, and the arrows go through them in order.
MOVES = Squares([Spot(label, verb, move, ()) for move, (label, verb) in words.MOVES.items()])


def scene(tally: Tally, prompt: Ask, say: Measure) -> Scene:
    match prompt.id, prompt.player:
        case "who", _:
            return Choose(words.WHO, [Choice(str(name), name) for name in prompt.options or ()])
        case "count", player if player:
            return Number(words.HOW_MANY.format(name=player.name), range(1, MOST_DRINKS + 1), 1)
        case "dice", _:
            return Number(words.HOW_MANY_DICE, range(1, MOST_DICE + 1), 2)
    return MOVES


def beats(tally: Tally, events: Sequence[Event], say: Measure) -> list[Beat]:
    told = []
    for kind, player, facts in events:
        if player and kind == "drink":
            text = words.GETS.format(name=player.name, drinks=say.got(player, facts["count"]))
            told.append(Beat(player.name, text, cue="drink", wait=False, player=player))
        if player and kind == "dice":
            throw = Throw(facts["faces"], facts["total"], SEAT_COLOURS[player.seat])
            told.append(Beat(words.ROLLS.format(name=player.name), throws=[throw]))
    return told


def scores(tally: Tally) -> list[Score]:
    return [Score(player, str(player.drinks)) for player in tally.seated]


def lights(tally: Tally) -> list[Light]:
    return [Light(block(6, 6, 4, 4), [SEAT_COLOURS[tally.current.seat]])]


def story(tally: Tally, say: Measure) -> str:
    return words.STORY.format(drinks=say(sum(player.drinks for player in tally.players)))
