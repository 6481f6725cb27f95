"""Trading Card Dungeon on a phone or a TV: the level, each player's cards, and the foes."""

from collections.abc import Iterable
from functools import cache, lru_cache

from device.engine.dealer import WhatTotal
from device.engine.measure import Measure
from device.engine.touch import Held, Square, Touch
from device.games.cards.card import MANA, Card
from device.games.cards.rules import pile, questions
from device.games.cards.rules.board import CORRIDORS, EDGE, ROOMS, STEP_TO
from device.games.cards.rules.fights import USES
from device.games.cards.rules.questions import Fighter, Pass, Prospects, Reroll, RollFor, Try
from device.games.cards.rules.state import ITEMS, Hero, Quest, Tile
from device.games.cards.screens import faces, text
from device.games.cards.screens.board import CLOCKWISE, MARKS
from device.games.cards.screens.lessons import LESSONS
from device.language import lines, listed, phrase

CORRIDOR = phrase("Corridor")
SIDES = {"N": phrase("north"), "E": phrase("east"), "S": phrase("south"), "W": phrase("west")}
DOORS = phrase("doors: {sides}")
FLIES = phrase("{card} (flies)")
STRENGTHENED = phrase("{card} {printed}, extra cards {added}")
GIVES_UP = phrase("You give up: {cards}")


# The board


def _corridor(side: str) -> list[Square]:
    """A square outside each of its five rooms. People stand, and tap, on the middle one."""
    (east, south), name = STEP_TO[side], listed([CORRIDOR, SIDES[side]])
    marks = (MARKS[room] for room in EDGE[CORRIDORS[side]])
    return [Square(x + east, y + south, name, "floor", label=CORRIDOR) for x, y in marks]


_UNEXPLORED = [
    *(square for side in CORRIDORS for square in _corridor(side)),
    *(
        Square(*MARKS[room], listed([room, text.KEY_UNEXPLORED]), "down", label=room)
        for room in ROOMS
    ),
]
_NEW_LEVEL = {
    (square.column, square.row): square
    for square in sorted(_UNEXPLORED, key=lambda square: (square.row, square.column))
}
"""By mark, in the order that a screen reader should take them."""


def board(quest: Quest, say: Measure) -> list[Square]:
    squares = dict(_NEW_LEVEL)
    for room, card in quest.face_up.items():
        squares[MARKS[room]] = _face_up(room, *pile.shown(quest, card), quest.variant.flying)
    for room, tile in quest.tiles.items():
        squares[MARKS[room]] = _cleared(room, tile, quest.doors[room])
    for hero in quest.seated:
        if hero.life:
            here = squares[MARKS[hero.at]]
            squares[MARKS[hero.at]] = here._replace(players=(*here.players, hero))
    return list(squares.values())


@lru_cache(maxsize=256, typed=True)
def _face_up(room: str, card: Card, printed: str, flying: bool) -> Square:
    shown = _held(card, printed, flying)
    name = listed([room, shown.name, "" if card.mana else faces.numbers(card)])
    return Square(*MARKS[room], name, picture=shown.picture, label=shown.detail)


@cache
def _cleared(room: str, tile: Tile, doors: str) -> Square:
    name = listed([room, LESSONS[tile].title, DOORS(sides=listed(SIDES[side] for side in doors))])
    picture, turns = f"cards/{tile}", 0
    if doors in CLOCKWISE.get(tile, ()):
        turns = CLOCKWISE[tile].index(doors)
    elif tile in CLOCKWISE:
        # It has yet to be rotated, and its picture would show doors that it may not get.
        picture = ""
    return Square(*MARKS[room], name, picture=picture, turns=turns, doors=doors)


# Cards


def _held(card: Card | Fighter, printed: str, flying: bool) -> Held:
    """`flying` is whether this match has the rule that makes it matter."""
    if isinstance(card, Fighter):
        card = Card("creature", card.attack, card.defence, flying=card.flying)
    name = faces.name(card, printed)
    return Held(
        faces.picture(card, printed),
        FLIES(card=name) if flying and card.flying else name,
        "" if card.mana else faces.figures(card),
    )


def hand(quest: Quest, hero: Hero) -> list[Held]:
    """Life is left to the scores, which are always in sight."""

    def card(key: str) -> Held:
        return _held(*pile.shown(quest, key), quest.variant.flying)

    held = [card(hero.character)] if hero.character else []
    if hero.deaths and not hero.life:
        held.append(Held("cards/death", text.DEAD))
    held += [card(hero.items[item]) for item in ITEMS if item in hero.items]
    for mana in MANA:
        count = hero.mana.count(mana)
        several = str(count) if count > 1 else ""
        held.append(Held(f"cards/{mana}", text.KINDS[mana], several, missing=not count))
    if hero.in_pit:
        held.append(Held("cards/pit", LESSONS["pit"].title))
    if hero.sick_turns:
        held.append(Held("cards/disease", LESSONS["disease"].title, str(hero.sick_turns)))
    return held


def facing(quest: Quest, question: object) -> list[Held]:
    match question:
        case questions.AttackOrFlee(prospects=fight) | questions.WhichItems(prospects=fight):
            others = (_held(foe, foe.name, quest.variant.flying) for foe in fight.foes[1:])
            return [_first_foe(quest, fight), *others]
        case WhatTotal(about=RollFor(foe=Fighter() as foe)):
            return [_held(foe, foe.name, quest.variant.flying)]
    return []


def _first_foe(quest: Quest, fight: Prospects) -> Held:
    """The map has its printed numbers, so its name says what a deep level's draws add to them."""
    foe, printed = fight.foes[0], pile.face(quest.face_up[fight.room])
    shown = _held(foe, foe.name, quest.variant.flying)
    attack, defence = foe.attack - printed.attack, foe.defence - printed.defence
    if not attack and not defence:
        return shown
    name = STRENGTHENED(
        card=shown.name,
        printed=f"{printed.attack}/{printed.defence}",
        added=f"{attack:+}/{defence:+}",
    )
    return shown._replace(name=name)


# Costs


def cost(quest: Quest, question: object, answer: object, say: Measure) -> str:
    """The cards that an answer gives up, or the life that it stakes."""
    match question, answer:
        case questions.AttackOrFlee(hero, prospects=fight), "attack" | "flee":
            if answer == "attack" or fight.odds.escape < 1:
                return _stakes(hero)
        case questions.WhichItems(hero), "instant" | "artifact" | "both" as use:
            return _gives_up(quest, hero, USES[use])
        case questions.WhichItemIsLost(hero), str(item):
            return _gives_up(quest, hero, [item])
        case questions.Keep(hero, _, card), True if hero.holding(card.kind):
            return _gives_up(quest, hero, [card.kind])
        case questions.Turn(hero), Try(room) if room in quest.face_up:
            return _stakes(hero) if pile.face(quest.face_up[room]).kind == "creature" else ""
        case questions.Turn(hero), Reroll(mana):
            return lines(_gives_up(quest, hero, [mana]), text.NEW_LIVES)
        case questions.Turn(hero) | questions.Trade(hero), Pass(what=what, giving=True):
            return _gives_up(quest, hero, [what])
    return ""


def _stakes(hero: Hero) -> str:
    return text.LOSE_AND_DIE() if hero.life == 1 else text.LOSE_A_LIFE(life=hero.life)


def _gives_up(quest: Quest, hero: Hero, kinds: Iterable[str]) -> str:
    """Each of `kinds` is a land, or a kind of card of which the hero holds one."""
    cards = (hero.holding(kind) or pile.land(kind) for kind in kinds)
    return GIVES_UP(cards=listed(faces.name(*pile.shown(quest, card)) for card in cards))


TOUCH = Touch(board, hand, facing, cost)
