"""Where the cursor starts on a turn: on a move that risks nothing, and need not be the best.

It explores the nearest room, and leaves the race for the exit to the player. Taking it every time
must still end the game, so it makes a move that matters once no other is left.
"""

from device.games.cards import route
from device.games.cards.rules import pile
from device.games.cards.rules.board import Ways, ways
from device.games.cards.rules.moves import TurnSoFar
from device.games.cards.rules.questions import Move, Turn
from device.games.cards.rules.state import Hero, Quest

LONG_GAME = 160
"""After so many turns, the cursor moves on even for the only player with all five lands."""


def harmless_move(quest: Quest, turn: Turn) -> Move:
    hero, options = turn.player, turn.options
    # Nobody would turn these down.
    if "exit" in options:
        return "exit"
    if trade := route.useful_trade(options):
        return trade
    if must_steer(quest, hero):
        return "end"
    far = TurnSoFar(quest, hero, turn.moves, turn.sick, False).ways()
    if room := _nearest_new_room(quest, far):
        return route.toward(room, far, turn.moves)
    if "redeal" in options:
        return "redeal"
    if has_run_out(quest, hero):
        way_down = next((move for move in options if move in ("descend", "vote")), None)
        if way_down and is_time_to_go_down(quest):
            return way_down
        if any(p.lacks and _nearest_new_room(quest, ways(quest, p.at)) for p in quest.party):
            return "end"
    return route.next_move(quest, turn)


def must_steer(quest: Quest, hero: Hero) -> bool:
    """A head start is the player's own to use. If two waited so, the whole table would stall."""
    rivals = [] if quest.cooperative else [p for p in quest.party if p is not hero]
    is_alone_ahead = bool(rivals) and not hero.lacks and all(rival.lacks for rival in rivals)
    return is_alone_ahead and quest.turns < LONG_GAME


def is_time_to_go_down(quest: Quest) -> bool:
    """Whether the rooms have run out for enough players to carry a vote."""
    living = [hero for hero in quest.party if hero.life]
    run_out = sum(has_run_out(quest, hero) for hero in living)
    return 2 * run_out > len(living) and not quest.on_last_level


def has_run_out(quest: Quest, hero: Hero) -> bool:
    """Whether all that this level has left for the player is creatures, if anything."""
    far = ways(quest, hero.at)
    can_leave = quest.has_enough(hero) and any(map(quest.is_shrine, far.walks))
    return not (can_leave or _nearest_new_room(quest, far))


def _nearest_new_room(quest: Quest, far: Ways) -> str | None:
    """One that is not known to hold a creature."""
    for room in far.tries:
        if room not in quest.face_up or pile.face(quest.face_up[room]).kind != "creature":
            return room
    return None
