"""For the referee: the rule that forbids a move. The box offers only legal ones."""

from device.games.cards.rules.board import BEYOND, EDGE, ROOMS, ways
from device.games.cards.rules.moves import TurnSoFar


def why_not(turn: TurnSoFar, answer: str) -> str | None:
    verb, _, rest = answer.strip().lower().partition(":")
    if verb in ("go", "try", "reach"):
        return _why_not_there(turn, verb, rest if rest in EDGE else rest.upper())
    if verb in ("exit", "descend", "reroll") and not turn.at_shrine:
        return "that can be done only at a shrine"
    if verb in ("give", "take") and not turn.quest.cooperative:
        return "rivals do not pass cards"
    if verb == "mill" and not turn.quest.variant.milling:
        return "milling is off"
    who = "every partner" if turn.quest.cooperative else "you"
    return {
        "exit": f"{who} must hold all five mana first",
        "descend": "the goal is met, so exit instead",
        "reroll": "a re-roll costs a mana that you hold, as in reroll:forest",
        "vote": "a vote is for someone who has entered this level and is not at a shrine",
        "redeal": "a redeal is for someone who has not entered and faces five face-up creatures",
        "give": "a partner in your room can have an instant or a land that they lack",
        "take": "a partner in your room can hand you an instant or a land that you lack",
        "mill": "one face-down card can be milled a turn, as in mill:C3",
    }.get(verb)


def _why_not_there(turn: TurnSoFar, verb: str, space: str) -> str:
    quest, here = turn.quest, turn.hero.at
    if space not in ROOMS and space not in EDGE:
        return "the spaces are A1 to E5, north, east, south and west"
    if space == here:
        return f"you are already at {space}"
    uncleared = space in ROOMS and space not in quest.tiles
    if uncleared == (verb == "go"):
        return f"{space} is not cleared, so try it" if uncleared else f"{space} is clear: go there"
    if space in turn.barred:
        return "disease keeps you out of another player's room"
    walks, tries, _ = ways(quest, here, turn.barred)
    cost = walks.get(space) or tries.get(space)
    if cost is None:
        if here in EDGE and space in EDGE:
            return "the corners between corridors are blocked"
        beside = space in (EDGE.get(here) or BEYOND[here].values())
        return "a wall is in the way" if beside else f"no open way leads to {space}"
    if cost > turn.moves:
        return f"{space} is {cost} moves away and you have {turn.moves} left"
    if verb == "try":
        return f"{space} is not next door by an open side: reach:{space} walks there first"
    return f"{space} is next door: answer try:{space}"
