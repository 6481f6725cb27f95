"""Where a good player goes next."""

from collections.abc import Sequence

from device.games.cards.card import MANA
from device.games.cards.rules import pile
from device.games.cards.rules.board import Ways, ways
from device.games.cards.rules.fights import armed, side_of, uses
from device.games.cards.rules.moves import TurnSoFar
from device.games.cards.rules.odds import chance_to_beat
from device.games.cards.rules.questions import Go, Move, Pass, Try, Turn
from device.games.cards.rules.state import Hero, Quest

# Worth is counted in rooms cleared.
UNKNOWN_ROOM = 1.0
NEEDED_LAND = 3.0
A_TURN = 0.5
HOPELESS = -0.5


def next_move(quest: Quest, turn: Turn) -> Move:
    hero, options, moves = turn.player, turn.options, turn.moves
    if "exit" in options:
        return "exit"
    if trade := useful_trade(options):
        return trade
    far = TurnSoFar(quest, hero, moves, turn.sick, False).ways()
    shrine = next((space for space in far.walks if quest.is_shrine(space)), None)
    deeper = not quest.on_last_level
    if quest.goal_met(hero):
        if shrine:
            return toward(shrine, far, moves)
    elif quest.cooperative and quest.has_enough(hero):
        partners = [p for p in quest.partners(hero) if _can_trade(hero, p)]
        if meeting := next((s for s in far.walks if any(p.at == s for p in partners)), None):
            return toward(meeting, far, moves)
        if partners and deeper and quest.house_rules and "descend" in options:
            return "descend"
    elif "descend" in options and deeper and _rival_is_leaving(quest, hero, far):
        return "descend"

    room, worth = _best_room(quest, hero, far, moves)
    if "redeal" in options and worth < UNKNOWN_ROOM / 2:
        return "redeal"
    if room and (worth > HOPELESS or not deeper):
        return toward(room, far, moves)
    if deeper and shrine and not quest.goal_met(hero):
        return "descend" if "descend" in options else toward(shrine, far, moves)
    # A vote that is lost costs the turn, so it is not called every time.
    if deeper and "vote" in options and quest.turns % 5 < 2:
        return "vote"
    return toward(room, far, moves) if room else "end"


def useful_trade(options: Sequence[Move]) -> Pass | None:
    """One that moves a spare land to someone who lacks it."""
    passes = (move for move in options if isinstance(move, Pass))
    return next((move for move in passes if move.giver.mana.count(move.what) > 1), None)


def is_stuck(quest: Quest, hero: Hero) -> bool:
    """Whether this level has nothing left for the player."""
    far = ways(quest, hero.at)
    if quest.goal_met(hero) and any(room in far.walks for room in quest.rooms_with("shrine")):
        return False
    return not quest.on_last_level and _best_room(quest, hero, far, hero.life)[1] <= HOPELESS


def cost_of_losing(hero: Hero) -> float:
    """The last life takes every land with it."""
    return 0.6 if hero.life > 1 else 0.6 + len(hero.mana)


def _can_trade(hero: Hero, partner: Hero) -> bool:
    counts = [sorted((hero.mana.count(mana), partner.mana.count(mana))) for mana in MANA]
    return any(fewer == 0 and more > 1 for fewer, more in counts)


def _rival_is_leaving(quest: Quest, hero: Hero, far: Ways) -> bool:
    return not quest.cooperative and any(
        not rival.lacks and rival.at in far.walks for rival in quest.others(hero)
    )


def _best_room(quest: Quest, hero: Hero, far: Ways, moves: int) -> tuple[str | None, float]:
    """The room to head for, and its worth once there."""
    best: tuple[float, str | None, float] = (-99, None, HOPELESS)
    attack = None
    for room, cost in far.tries.items():
        worth = UNKNOWN_ROOM
        if card := quest.face_up.get(room):
            face = pile.face(card)
            if face.kind == "creature":
                if attack is None:
                    attack = armed(side_of(hero, []), hero, uses(hero)[-1]).attack
                wins = chance_to_beat(attack, face.defence)
                worth = 0.8 * wins - (1 - wins) * cost_of_losing(hero)
            elif face.mana and quest.shortfall(hero, face.mana) > 0:
                worth = NEEDED_LAND
        # How many further turns the walk takes, rounded up.
        turns = max(cost - moves + hero.life - 1, 0) // hero.life
        rank = worth - min(A_TURN * turns, 1.2) - cost / 100
        if rank > best[0]:
            best = rank, room, worth
    return best[1:]


def toward(space: str, far: Ways, moves: int) -> Move:
    """As far along the way to a space, or to trying a room, as these moves go."""
    if cost := far.tries.get(space):
        if cost <= moves:
            return Try(space, next_door=cost == 1)
        space = far.before[space]
    while far.walks[space] > moves:
        space = far.before[space]
    return Go(space) if far.walks[space] else "end"
