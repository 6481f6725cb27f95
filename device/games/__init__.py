"""The games on offer. Each is a folder here that defines GAME."""

from importlib import import_module

from device.engine.answers import match_option, quoted
from device.engine.game import AnyGame
from device.errors import Refused

GAMES = (
    "deal",
    "dungeon",
    "cards",
    "tally",
)


def load(game_id: object) -> AnyGame:
    """Games are imported when first wanted, so that none delays the first screen."""
    known = match_option(game_id, GAMES)
    if known is None:
        raise Refused(f"unknown game {quoted(game_id)}: there are {', '.join(GAMES)}")
    game: AnyGame = import_module(f"device.games.{known}").GAME
    return game
