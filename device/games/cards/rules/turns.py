"""The rules of Trading Card Dungeon: preparation, a turn, and clearing a room.

Combat is in fights, traps and treasures in charts, respawning in party, and descending in levels.
"""

from functools import partial
from typing import assert_never, get_args

from device.engine.steps import Flip, Reshuffle
from device.games.cards.rules import charts, events, fights, hands, levels, moves, party, pile
from device.games.cards.rules.board import (
    EDGE,
    PLAIN,
    ROOMS,
    SIDE_TOWARD,
    TURNINGS,
    settled_turning,
)
from device.games.cards.rules.questions import (
    FlipFor,
    Go,
    Mill,
    Pass,
    PlainMove,
    Reroll,
    RollFor,
    Rotate,
    Steps,
    Try,
    Turn,
    roll,
)
from device.games.cards.rules.refusals import why_not
from device.games.cards.rules.state import Hero, Quest, Tile


def setup(quest: Quest) -> Steps[None]:
    heroes = quest.seated
    yield from levels.lay_out(quest)
    for hero, home in zip(heroes, party.HOMES[len(heroes)], strict=True):
        hero.home = hero.at = home
    yield events.LaidOut(quest.current)
    quest.current = yield from highest_roller(heroes)
    for hero in heroes:
        yield from party.roll_life(hero)
    for hero in heroes:
        yield from party.draw_character(quest, hero)
    yield Reshuffle(pile.DECK)
    yield events.Began(quest.current)


def highest_roller(heroes: list[Hero]) -> Steps[Hero]:
    while True:
        rolls = []
        for hero in heroes:
            rolls.append((yield from roll(hero, RollFor("first"))))
        heroes = [hero for hero, rolled in zip(heroes, rolls, strict=True) if rolled == max(rolls)]
        if len(heroes) == 1:
            return heroes[0]
        yield events.TiedToStart(None, heroes)


def turn(quest: Quest) -> Steps[None]:
    hero = quest.current
    if not hero.life:
        yield events.Respawned(hero)
        yield from party.arrive(quest, hero)
    sick = hero.sick_turns > 0
    if sick:
        hero.sick_turns -= 1
    if hero.in_pit:
        yield from charts.climb(hero)
    if not hero.in_pit:
        yield from spend_moves(quest, hero, sick)
    if not quest.over and levels.exhausted(quest):
        yield from levels.descend(quest, hero, "exhausted")
    if not quest.over:
        for other in quest.others(hero):
            other.dead_turns = max(other.dead_turns - 1, 0)
        party.pass_turn(quest)


def spend_moves(quest: Quest, hero: Hero, sick: bool) -> Steps[None]:
    left, may_mill = 1 if sick else hero.life, quest.variant.milling
    while left:
        now = moves.TurnSoFar(quest, hero, left, sick, may_mill)
        near = now.ways().within(left)
        move = yield from Turn(
            hero, moves.offers(now, near), left, sick, partial(why_not, now)
        ).ask()
        match move:
            case Go(space):
                left -= near.walks[space]
                yield from walk(hero, space, near.before)
                if not left and now.at_shrine:
                    yield events.OutOfMoves(hero)
            case Mill(room):
                left, may_mill = left - 1, False
                if card := (yield from pile.turn_over(quest, hero, room)):
                    yield events.Milled(hero, room, *pile.shown(quest, card))
            case Pass(giver, what, taker):
                yield from hands.hand_over(giver, what, taker)
            case Try(room, next_door):
                if not next_door:
                    yield from walk(hero, near.before[room], near.before)
                yield from try_room(quest, hero, room)
                if now.at_shrine and hero.at != near.before[room] and quest.goal_met(hero):
                    yield events.OutOfMoves(hero)
                return
            case _:
                yield from last_move(quest, hero, move)
                return


def walk(hero: Hero, to: str, before: dict[str, str]) -> Steps[None]:
    path = [to]
    while path[0] != hero.at:
        path.insert(0, before[path[0]])
    hero.at = to
    hero.entered = hero.entered or any(space in ROOMS for space in path)
    yield events.Walked(hero, path)


def last_move(quest: Quest, hero: Hero, move: Reroll | PlainMove) -> Steps[None]:
    """Each of these ends the turn."""
    match move:
        case "end":
            pass
        case "redeal":
            pile.discard(quest, *(quest.face_up.pop(room) for room in EDGE[hero.home]))
            for room in EDGE[hero.home]:
                yield from pile.lay(quest, room)
            yield events.Redealt(hero, EDGE[hero.home])
        case "exit":
            if quest.cooperative or not hero.leaving:
                quest.finish(quest.seated if quest.cooperative else [hero], "exit")
        case "descend":
            yield from levels.descend(quest, hero, "shrine")
        case "vote":
            yield from levels.call_vote(quest, hero)
        case Reroll(mana):
            was = hero.life
            hands.lose_mana(quest, hero, mana)
            yield from party.roll_life(hero)
            yield events.Rerolled(hero, mana, was, hero.life)
        case _:
            assert_never(move)


def try_room(quest: Quest, hero: Hero, room: str) -> Steps[None]:
    known = room in quest.face_up
    if card := (yield from pile.turn_over(quest, hero, room)):
        yield events.Met(hero, room, known, *pile.shown(quest, card))
        if pile.face(card).kind != "creature":
            yield from hands.collect(quest, hero, card)
        elif (yield from fights.fight(quest, hero, room, known)):
            pile.discard(quest, card)
        else:
            return
        del quest.face_up[room]
    yield from enter(quest, hero, room)


def enter(quest: Quest, hero: Hero, room: str) -> Steps[None]:
    way_in = SIDE_TOWARD[room][hero.at]
    tile: Tile = yield Flip(
        "tile", "tiles", room, hero, kinds=get_args(Tile), about=FlipFor("tile", room)
    )
    quest.tiles[room], quest.doors[room] = tile, way_in
    hero.at, hero.entered = room, True
    quest.rooms_cleared += 1
    yield events.Entered(hero, room, tile)
    if tile in ("trap", "treasure"):
        yield from (charts.spring_trap if tile == "trap" else charts.open_treasure)(quest, hero)
        tile = quest.tiles[room] = yield spare_tile(hero, room)
    turnings = [sides for sides in TURNINGS[tile] if way_in in sides]
    settled = settled_turning(quest, room, turnings, finder_lives=hero.life > 0)
    quest.doors[room] = yield from Rotate(hero, turnings, room, tile, settled=settled).ask()
    yield events.Placed(hero, room, tile, quest.doors[room], len(turnings), chosen=not settled)


def spare_tile(hero: Hero, room: str) -> Flip:
    """The first plain tile in the pile takes the place of a trap or a treasure."""
    about = FlipFor("spare tile", room)
    return Flip(
        "tile",
        "tiles",
        None,
        hero,
        lambda tile: tile in PLAIN,
        facts={"room": room},
        kinds=PLAIN,
        about=about,
    )
