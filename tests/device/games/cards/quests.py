"""Games of Trading Card Dungeon in which the test decides every card and die."""

from device.engine.report import report
from device.engine.scenes import Obvious, Squares
from device.games.cards.card import MANA
from tests.support.box import scene_of
from tests.support.table import play, start

LANDS = [f"land:{mana}" for mana in MANA]


def begin(players=1, life=4, character="creature:3/2", **options):
    """Ada starts in the south."""
    match = start("cards", players, **options)
    return play(match, 6, *[1] * (players - 1), *[life] * players, *[character] * players)


def hero(match, name="Ada"):
    return next(p for p in report(match)["state"]["players"] if p["name"] == name)


def rooms(match):
    return report(match)["state"]["rooms"]


def level(match):
    return report(match)["state"]["level"]


def rolling(match):
    prompt = report(match)["prompt"]
    assert prompt["id"] == "roll"
    return prompt["for"], prompt["dice"]


def offered(match, verb):
    return {o.partition(":")[2] for o in match.prompt.options if o.partition(":")[0] == verb}


def clear(match, room, tile="cross", *then, card="land:plains", keep="no"):
    """Take a room that holds no creature."""
    play(match, f"try:{room}", card)
    if match.prompt.id == "keep":
        match.answer(keep)
    return play(match, tile, *then)


def collect(match, room, card, tile="cross"):
    return clear(match, room, tile, card=card, keep="yes")


def lose(match, room, card="creature:1/1"):
    """Attack with three dice and no items. Give no card for a creature that is face up."""
    return play(match, f"try:{room}", *[card] * bool(card), "attack", 3, 6)


def skip_to(match, name):
    while match.prompt.player.name != name:
        match.answer("end")
    return match


def descend(match):
    return clear(match, "E3", "shrine", "descend")


def under_the_cursor(match):
    """The answer that pressing only A gives."""
    scene = scene_of(match)
    while not isinstance(scene, Obvious):
        then = (scene.spots if isinstance(scene, Squares) else scene.choices)[scene.start].then
        if not callable(then):
            return match.spell(then)
        scene = then()
    return match.spell(scene.answer)


def opened(scene, label):
    """The further scene behind a row, or behind the player's own square."""
    entries = scene.spots if isinstance(scene, Squares) else scene.choices
    return next(entry for entry in entries if label in (entry.label, entry[1])).then()
