"""A match as the JSON that other programs read."""

from typing import Any

from device.engine.match import Match
from device.engine.state import Player
from device.engine.steps import Ask


def report(match: Match) -> dict[str, Any]:
    game, state, prompt = match.game, match.state, match.prompt
    players = [
        {"name": p.name, "drinks": p.drinks, **game.player_view(state, p)} for p in state.seated
    ]
    events = [{**e.facts, "event": e.kind, "player": _name(e.player)} for e in match.events]
    if match.restarted:
        events.append({"event": "restarted", "player": None})
    winners = [state.players[winner].name for winner in state.winners or ()]
    return {
        "prompt": prompt and _question(prompt),
        "state": {"turn": state.current.name, "players": players, **game.view(state)},
        "events": events,
        "over": {"winners": winners, "ending": state.ending} if state.over else None,
        **({"waiting": [call.entry for call in match.queued]} if match.queued and prompt else {}),
    }


def _question(prompt: Ask) -> dict[str, Any]:
    return {
        **prompt.facts,
        "id": prompt.id,
        "player": _name(prompt.player),
        "options": None if prompt.options is None else list(prompt.options),
        "chance": prompt.chance,
    }


def _name(player: Player | None) -> str | None:
    return player.name if player else None
