"""The rules of Dungeons & Drinking: set-up, a turn, the cards, battles, the dragon, the end."""

from collections.abc import Generator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar, assert_never, get_args

from device.engine.items import Item, with_names
from device.engine.steps import YES_OR_NO, Flip, Pick, Shuffle, Together, drink
from device.engine.stock import due, history_of
from device.games.dungeon import events, questions
from device.games.dungeon.grid import OUTSIDE, SQUARES, route
from device.games.dungeon.moves import Battle, Favour, Move, Run, Step, has_battled, legal_moves
from device.games.dungeon.questions import Fighter, Throwing
from device.games.dungeon.refusals import why_not
from device.games.dungeon.state import Adventurer, Card, Dungeon

T = TypeVar("T")
Chance = Shuffle | Flip | Pick
Steps = Generator[questions.DungeonQuestion | Together[Any] | events.DungeonEvent | Chance, Any, T]
DEFEATS: dict[Fighter, Fighter] = {"warrior": "archer", "mage": "warrior", "archer": "mage"}


def setup(dungeon: Dungeon) -> Steps[None]:
    variant = dungeon.variant
    dungeon.oldest_first = True
    cards = [card for card, count in variant.tiles.items() for _ in range(count)]
    yield Shuffle("dungeon", cards, onto=SQUARES)
    yield events.LaidOut(None)
    dungeon.current = yield from questions.WhoStarts(None, dungeon.seated).ask()
    yield events.Starts(dungeon.current)


def turn(dungeon: Dungeon) -> Steps[None]:
    player, goes_on = dungeon.current, True
    done: list[Move] = []
    while goes_on:
        legal, explain = legal_moves(dungeon, player, done), partial(why_not, dungeon, player, done)
        move = yield from questions.Turn(player, legal, explain).ask()
        goes_on = False
        match move:
            case Step(square):
                start = player.at
                yield from step(dungeon, player, square)
                if player.at != start and not has_battled(done) and not dungeon.over:
                    yield from offer_battle(dungeon, player)
            case Run(square):
                yield from run(dungeon, player, square)
                goes_on = not player.treasures
            case Battle(rival):
                goes_on = yield from battle(dungeon, player, rival)
            case Favour(victim):
                yield from favour(dungeon, player, victim)
            case "end":
                pass
            case _:
                assert_never(move)
        done.append(move)
    if not dungeon.over:
        yield from pass_turn(dungeon)


def pass_turn(dungeon: Dungeon) -> Steps[None]:
    resting = []
    while (player := dungeon.after(dungeon.current)).wounded:
        player.wounded = False
        dungeon.current = player
        resting.append(player)
        yield events.Rests(player)
    dungeon.current = player
    if resting:
        yield events.PassedOver(None, resting)


# Turn actions


def step(dungeon: Dungeon, player: Adventurer, square: str) -> Steps[None]:
    known = "path" if square == OUTSIDE else dungeon.board.get(square)
    card: Card = known or (yield from turn_over(dungeon, player, square))
    match card:
        case "path":
            yield from enter(dungeon, player, square)
        case "wall":
            yield from wall(dungeon, player, square, new=not known)
        case "thief":
            yield from thief(dungeon, player, square)
        case "crone":
            yield from crone(dungeon, player, square)
        case "king":
            yield from king(dungeon, player, square)
        case "treasure":
            yield from treasure(dungeon, player, square)
        case "portal":
            yield from portal(dungeon, player, square, new=not known)
        case _:
            assert_never(card)


def turn_over(dungeon: Dungeon, player: Adventurer, square: str) -> Steps[Card]:
    if player.at == OUTSIDE:
        yield drink(player, 1, "courage")
    card: Card = yield Flip("card", "dungeon", square, player, kinds=get_args(Card), about=square)
    dungeon.board[square] = card
    yield events.Turned(player, square, card)
    return card


def run(dungeon: Dungeon, player: Adventurer, square: str) -> Steps[None]:
    yield events.Ran(player, square, route(player.at, square, dungeon.safe))
    yield drink(player, 1, "run")
    yield from enter(dungeon, player, square)


def enter(dungeon: Dungeon, player: Adventurer, square: str) -> Steps[None]:
    origin, player.at = player.at, square
    yield events.Moved(player, square, origin)
    if square in dungeon.dropped:
        player.treasures += dungeon.dropped.pop(square)
        yield events.GotTreasure(player, square)


# Cards


def wall(dungeon: Dungeon, player: Adventurer, square: str, new: bool) -> Steps[None]:
    if new:
        yield drink(player, 1, "bump")
        if not (yield from questions.Dig(player, YES_OR_NO, square).ask()):
            return
    # The card stays a wall, which is all that caving in amounts to.
    yield drink(player, 1, "dig")
    yield from enter(dungeon, player, square)


def thief(dungeon: Dungeon, player: Adventurer, square: str) -> Steps[None]:
    yield from enter(dungeon, player, square)
    if not (yield from questions.Befriend(player, YES_OR_NO, square).ask()):
        return
    dungeon.board[square] = "path"
    player.favours += 1
    yield events.Befriended(player, square)
    yield drink(player, 1, "thief")
    if victim := (yield from questions.WhomToRob(player, [*dungeon.holders(player), None]).ask()):
        yield from favour(dungeon, player, victim)


def favour(dungeon: Dungeon, player: Adventurer, victim: Adventurer) -> Steps[None]:
    player.favours -= 1
    player.treasures.append(victim.treasures.pop())
    dungeon.thefts += 1
    yield events.Stole(player, victim)


def crone(dungeon: Dungeon, player: Adventurer, square: str) -> Steps[None]:
    asker, *_ = dungeon.company(player) or [dungeon.after(player)]
    second = dungeon.second_guesser(player)
    spare = None if player.bot else (yield from spare_question(dungeon, player, read_out=asker.bot))
    meeting = questions.Meeting(square, asker, spare, second)
    yield events.MetCrone(player, meeting)
    drinker: Adventurer | None
    if (yield from knows(player, meeting)):
        yield events.Passed(player, square)
        yield from enter(dungeon, player, square)
        # A bot answers by lot, and that must cost no person a drink.
        drinker = None if player.bot and not asker.bot else asker
    elif second is None:
        # Nobody can show whether the question was fair.
        yield events.Barred(player, square)
        drinker = player if player.bot else None
    elif (yield from knows(second, meeting)):
        yield events.Barred(player, square)
        drinker = player
    else:
        yield events.TooHard(player, square)
        drinker = asker
    if drinker:
        yield drink(drinker, 1, "crone")


def knows(player: Adventurer, meeting: questions.Meeting) -> Steps[bool]:
    return (yield from questions.RightOrWrong(player, ["right", "wrong"], meeting).ask()) == "right"


def spare_question(dungeon: Dungeon, player: Adventurer, read_out: bool) -> Steps[int | Item]:
    """The question that the box holds ready, in case the crone wants one. A pack's come first."""
    if left := dungeon.variant.items[dungeon.items_used :]:
        dungeon.items_used += 1
        asked = yield from with_names(left[0].text, player, dungeon.others(player))
        return replace(left[0], text=asked)
    listed = dungeon.variant.questions
    unused = set(range(len(listed))).difference(dungeon.questions_used)
    earlier = history_of(dungeon.variant.used, "questions", listed) if dungeon.oldest_first else []
    number: int = yield Pick("question", due(sorted(unused), earlier), unseen=not read_out)
    dungeon.questions_used = [*dungeon.questions_used, number] if len(unused) > 1 else []
    return number


def king(dungeon: Dungeon, player: Adventurer, square: str) -> Steps[None]:
    yield from enter(dungeon, player, square)
    yield events.Toasted(player)
    for mourner in (player, *dungeon.company(player)):
        yield drink(mourner, 1, "king")


def treasure(dungeon: Dungeon, player: Adventurer, square: str) -> Steps[None]:
    dungeon.board[square] = "path"
    dungeon.finders[square] = player.id
    player.treasures.append(square)
    yield from enter(dungeon, player, square)
    yield events.GotTreasure(player, square)


def portal(dungeon: Dungeon, player: Adventurer, square: str, new: bool) -> Steps[None]:
    if not new:
        yield drink(player, 1, "trolls")
    if player.treasures:
        yield from win(dungeon, player, square)
    else:
        player.at = OUTSIDE
        yield events.ThrownOut(player, square)


# Battles


class Victory(NamedTuple):
    """Who won, and with which throw if the box saw it."""

    winner: Adventurer
    thrown: Fighter | None = None


def offer_battle(dungeon: Dungeon, player: Adventurer) -> Steps[None]:
    options = [*dungeon.rivals_here(player), None]
    if rival := (yield from questions.WhomToBattle(player, options).ask()):
        yield from battle(dungeon, player, rival)


def battle(dungeon: Dungeon, attacker: Adventurer, defender: Adventurer) -> Steps[bool]:
    """Returns whether the attacker won."""
    dungeon.battles += 1
    yield events.Attacked(attacker, defender)
    if attacker.bot or defender.bot:
        winner, thrown = yield from battle_by_lot(attacker, defender)
    else:
        winner, thrown = yield from battle_of_two_people(attacker, defender)
    loser = defender if winner is attacker else attacker
    loser.wounded = True
    yield events.Wounded(loser, winner, attacked=loser is attacker)
    # Nobody drinks for a fight that a bot picked.
    if loser.bot or not attacker.bot:
        yield drink(loser, 1, "battle")
    if loser.treasures and (yield from questions.Loot(winner, YES_OR_NO, loser, thrown).ask()):
        winner.treasures.append(loser.treasures.pop())
        yield events.Looted(winner, loser)
    return winner is attacker


def battle_of_two_people(attacker: Adventurer, defender: Adventurer) -> Steps[Victory]:
    """They throw by hand and the table says who won, unless both throw on their phones."""
    may_use_phones = True
    while True:
        verdict = yield from questions.WhoWon(None, [attacker, defender], may_use_phones).ask()
        if isinstance(verdict, Adventurer):
            return Victory(verdict)
        if victory := (yield from battle_in_secret(attacker, defender)):
            return victory
        may_use_phones = False


def battle_in_secret(attacker: Adventurer, defender: Adventurer) -> Steps[Victory | None]:
    """Returns None if a phone did not throw. What the other threw then stays a secret."""
    after_a_tie = False
    while True:
        throws = yield from Together(
            [
                questions.WhichThrow(attacker, list(DEFEATS), defender, after_a_tie),
                questions.WhichThrow(defender, list(DEFEATS), attacker, after_a_tie),
            ]
        ).ask()
        thrown, met = throws[attacker], throws[defender]
        if isinstance(thrown, Throwing) or isinstance(met, Throwing):
            return None
        if victory := (yield from clash(attacker, thrown, defender, met)):
            return victory
        after_a_tie = True


def battle_by_lot(attacker: Adventurer, defender: Adventurer) -> Steps[Victory]:
    """A bot has no hands, so the box throws for it and a person throws with the buttons."""
    if attacker.bot and defender.bot:
        name = yield Pick("winner", [attacker.name, defender.name])
        return Victory(attacker if name == attacker.name else defender)
    bot, person = (attacker, defender) if attacker.bot else (defender, attacker)
    after_a_tie = False
    while True:
        thrown = yield from questions.WhichThrow(person, list(DEFEATS), bot, after_a_tie).ask()
        assert not isinstance(thrown, Throwing)
        drawn = yield Pick("throw", list(DEFEATS))
        if victory := (yield from clash(person, thrown, bot, drawn)):
            return victory
        after_a_tie = True


def clash(
    player: Adventurer, thrown: Fighter, rival: Adventurer, met: Fighter
) -> Steps[Victory | None]:
    """Returns None for a tie."""
    if thrown == met:
        yield events.Tied(player, thrown)
        return None
    wins = DEFEATS[thrown] == met
    yield events.Showed(player, thrown, wins)
    yield events.Showed(rival, met, not wins)
    yield events.Threw(player, thrown, rival, met)
    return Victory(player, thrown) if wins else Victory(rival, met)


# The dragon, the win, and comings and goings


def dragon(dungeon: Dungeon, player: Adventurer) -> Steps[None]:
    yield events.Scorched(player)
    yield drink(player, 1, "dragon")


def win(dungeon: Dungeon, player: Adventurer, square: str) -> Steps[None]:
    player.at = square
    yield events.Escaped(player, square)
    for stranded in dungeon.company(player):
        yield drink(stranded, 1, "sorrow")
    # Someone who has called leave is still in until this turn is over, so their win stands.
    player.leaving = False
    dungeon.finish([player], "escaped")


def join(dungeon: Dungeon, player: Adventurer) -> Steps[None]:
    yield events.Moved(player, player.at, player.at)


def leave(dungeon: Dungeon, player: Adventurer) -> Steps[None]:
    for found in player.treasures:
        square = found if player.at == OUTSIDE else player.at
        dungeon.dropped.setdefault(square, []).append(found)
        yield events.Dropped(player, square)
    player.treasures = []
    if len(dungeon.seated) < 2 or (not player.bot and all(p.bot for p in dungeon.seated)):
        dungeon.finish([], "deserted")
    elif player is dungeon.current:
        yield from pass_turn(dungeon)
