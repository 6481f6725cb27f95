"""The trap chart and the treasure chart."""

from typing import assert_never, get_args

from device.engine.steps import Pick
from device.games.cards.rules import events, hands, party, pile, questions
from device.games.cards.rules.board import TURNINGS
from device.games.cards.rules.questions import RollFor, Steps, roll
from device.games.cards.rules.state import ITEMS, Hero, Quest

TRAPS: tuple[events.Trap, ...] = get_args(events.Trap)
TREASURES: tuple[events.Treasure, ...] = get_args(events.Treasure)
CRUSH_TRIES = 6


def spring_trap(quest: Quest, hero: Hero) -> Steps[None]:
    rolled = yield from roll(hero, RollFor("trap"))
    trap = TRAPS[rolled - 1]
    yield events.Trapped(hero, trap, rolled)
    match trap:
        case "pit":
            hero.in_pit = True
        case "poison":
            mana = (yield Pick("poison", hero.mana)) if hero.mana else None
            if mana:
                hands.lose_mana(quest, hero, mana)
            yield events.Poisoned(hero, mana)
        case "disease":
            hero.sick_turns = max(hero.sick_turns, (yield from roll(hero, RollFor("disease"))))
            yield events.Sickened(hero, hero.sick_turns)
        case "arrow":
            hit = (yield from roll(hero, RollFor("arrow"))) <= 4
            yield events.ShotAt(hero, hit, hero.life, hero.life - hit)
            if hit:
                yield from party.lose_life(quest, hero)
        case "explosion":
            held = [item for item in ITEMS if item in hero.items]
            item = (yield from questions.WhichItemIsLost(hero, held).ask()) if held else None
            if item:
                pile.discard(quest, hero.items.pop(item))
            yield events.Exploded(hero, item)
        case "crush":
            rolls: list[int] = []
            while len(rolls) < CRUSH_TRIES and 6 not in rolls:
                rolls.append((yield from roll(hero, RollFor("crush", attempt=len(rolls) + 1))))
            hit = 6 not in rolls
            yield events.Squeezed(hero, hit, hero.life, hero.life - hit)
            if hit:
                yield from party.lose_life(quest, hero)
        case _:
            assert_never(trap)


def climb(hero: Hero) -> Steps[None]:
    hero.in_pit = (yield from roll(hero, RollFor("pit"))) != 1
    yield events.Climbed(hero, free=not hero.in_pit)


def open_treasure(quest: Quest, hero: Hero) -> Steps[None]:
    rolled = yield from roll(hero, RollFor("treasure"))
    while rolled == 6:
        rolled = yield from roll(hero, RollFor("treasure", again=rolled))
    treasure = TREASURES[rolled - 1]
    yield events.Opened(hero, treasure, rolled)
    match treasure:
        case "gem":
            was = hero.life
            party.gain_life(hero)
            yield events.Healed(hero, was, hero.life)
        case "mana" if card := (yield from pile.draw(quest, hero, "mana", "land")):
            yield from hands.collect(quest, hero, card, forced=True)
        case "wand" if rooms := turnable(quest):
            if room := (yield from questions.WhichTileToTurn(hero, [*rooms, None]).ask()):
                tile = quest.tiles[room]
                rotate = questions.Rotate(hero, TURNINGS[tile], room, tile, by_wand=True)
                quest.doors[room] = yield from rotate.ask()
                yield events.TurnedTile(hero, room, quest.doors[room])
        case "box" if card := (yield from pile.draw(quest, hero, "box")):
            yield from hands.collect(quest, hero, card)
        case "potion" if shrines := quest.rooms_with("shrine"):
            hero.at = yield from questions.WhichShrine(hero, shrines).ask()
            yield events.Jumped(hero, hero.at)
        case _:
            yield events.NoUse(hero, treasure)


def turnable(quest: Quest) -> list[str]:
    return sorted(room for room, tile in quest.tiles.items() if len(TURNINGS.get(tile, ())) > 1)
