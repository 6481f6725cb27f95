"""A game of Dungeons & Drinking that turns every card and that nobody wins."""

import random

from device.engine.report import report

SQUARES = 50


def unexplored(match):
    return SQUARES - len(report(match)["state"]["board"])


def explore(match, face_up_turns):
    """Yields answers until the board has been all face up for that many turns."""
    rng, end = random.Random(1), None
    while end is None or match.state.turns < end:
        state, options = report(match)["state"], match.prompt.options
        if end is None and not unexplored(match):
            end = match.state.turns + face_up_turns
        if match.prompt.id == "turn":
            [player] = [p for p in state["players"] if p["name"] == state["turn"]]
            # Reading the dealer's cards is cheating, which is how this game avoids its end.
            [deck] = match.runner.dealer.decks.values()
            board = deck.places | state["board"]
            safe = [o for o in options if not player["treasures"] or board.get(o[5:]) != "portal"]
            options = [o for o in safe if o[5:] in deck.places] or safe
        yield rng.choice(options)
